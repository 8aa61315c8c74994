"""Letter emoji, and the `:names:` that a chat gives when they are copied."""

import re
from string import ascii_lowercase

from ...model.wording import excerpt, t
from ..text import replace_each

_FIRST_OF_ALPHABETS = "🇦🅐🅰"
_EMOJI = {
    chr(ord(first) + offset): letter
    for first in _FIRST_OF_ALPHABETS
    for offset, letter in enumerate(ascii_lowercase)
} | {"⭕": "o", "❌": "x", "❓": "?", "❔": "?", "⬛": ".", "⬜": ".", "🆎": "(ab)"}
_OTHER_NAMES = {
    "o2": "o",
    "information_source": "i",
    "parking": "p",
    "question": "?",
    "grey_question": "?",
    "black_large_square": ".",
    "white_large_square": ".",
}
# :regional_indicator_c:, :b:, :alphabet-white-c:, and a server's own <:letter_c:1234>
_NAME = re.compile(
    rf"(?:<a?)?:(?:({'|'.join(_OTHER_NAMES)})|(?:[a-z]{{2,20}}+[_-]){{0,4}}([a-z]|qu)_?):(?:\d++>)?",
    re.IGNORECASE | re.ASCII,
)
_LETTER = re.compile(f"[🇦-🇿🅐-🅩🅰-🆉]|{_NAME.pattern}", re.IGNORECASE)
_PROSE = re.compile(r"[^\W\d_]{3}")
_BONUSES = re.compile(r"[-.\dDTLW ]+")


def as_letters(text: str) -> str:
    if ":" in text:
        text = _NAME.sub(_named_letter, text)
    if text.isascii():
        return text
    return replace_each(text, {each: letter for each, letter in _EMOJI.items() if each in text})


def without_chat(text: str, notes: list[str]) -> str:
    """`text` without what a bot says above and below a board of emoji."""
    if (text.isascii() and ":" not in text) or len(text) > 100_000:
        return text
    lines = text.split("\n")
    rows = [at for at, line in enumerate(lines) if len(_LETTER.findall(line)) > 1]
    if len(rows) < 2:
        return text
    said = []
    for at in (*range(rows[0]), *range(rows[-1] + 1, len(lines))):
        if _PROSE.search(_NAME.sub("", lines[at])) and not _BONUSES.fullmatch(lines[at]):
            said.append(lines[at].strip())
            lines[at] = ""
    if said:
        notes.append(t("Skipped the text around the emoji: {text}.", text=excerpt(said[0], 60)))
    return "\n".join(lines)


def _named_letter(name: re.Match[str]) -> str:
    letters = _OTHER_NAMES[name[1].casefold()] if name[1] else name[2].lower()
    return letters if len(letters) == 1 else f"({letters})"
