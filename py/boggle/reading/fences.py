"""Code fences, which come along when text is copied from a chat or from Markdown."""

import re

_FENCE = re.compile(r"```+|^~~~+", re.MULTILINE)
_TAG = re.compile(r"([\w+#-]+) *\n(?= *(\S*))")
_LANGUAGES = re.compile(
    "json5?|text|txt|plain|plaintext|py|python|java|js|javascript|csv|tsv|md|markdown|yaml|ansi"
    "|bash|diff|fix|css|ini"
)
_MOST_FENCES = 2_000


def split_at_fences(text: str) -> tuple[list[str], list[str]]:
    """The pieces of `text` that are inside fences, and those outside."""
    if "`" not in text and "~" not in text:
        return [], [text]
    pieces = _FENCE.split(text, _MOST_FENCES)
    inside = [_without_language(piece) for piece in pieces[1::2] if piece.strip()]
    return inside, pieces[::2]


def _without_language(code: str) -> str:
    """People also start their text straight after the fence, where a language's name goes."""
    if code.startswith(("json [", "json {")):
        return code.removeprefix("json")
    tag = _TAG.match(code)
    if tag is None or tag[1].isdigit():
        return code
    is_like_next_line = len(tag[1]) == len(tag[2]) and tag[2].isalpha()
    return code if is_like_next_line and not _LANGUAGES.fullmatch(tag[1]) else code[tag.end(1) :]
