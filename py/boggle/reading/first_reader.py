"""The words that the first release found in a file, for the checksum in its links.

Frozen, misreadings and all: a change here breaks links. Nothing else may use it.
"""

import json
import re
import unicodedata
from collections.abc import Iterable, Iterator

from ..model.errors import WordListError
from ..model.language import is_letters
from .text import decode, tidy, unquote
from .word_lists.entries import pieces_of
from .word_lists.files import unzip

_COMMENT = re.compile(r"^[ \t]*+(?:#|//|```).*", re.MULTILINE)
_LIST = re.compile(r"""\s*+(?:[\w\[\] ]++=\s*+)?(?=\[|\{\s*+[{"']|\(\s*+[(\["'])""")
_OBJECTS = re.compile(r"""\{\s*"(?:[^"\\]|\\.)*+"\s*:|\[\s*\{""")
_TOKEN = re.compile(r"""[\[\]{}()]|(["'])((?:\\.|(?!\1)[^\\\n])*+)\1|[^\s,;\[\]{}()"']+""")
_HEADER = re.compile(
    r"""(?:.*\n){0,6}?[ ]*"?(?:words?|terms?|lemma|entry)"?[ ]*[\t,;][ ]*"?"""
    r"(?:count|freq\w*|rank|definitions?|meaning|score|points|length|pos|notes?|translation)"
    r'"?[ ]*(?:[\t,;].*)?\n',
    re.IGNORECASE,
)
_NEXT_COLUMN = re.compile(r"[\t,;]|\s(?=#|[-+]?\d[\d.,eE%+-]*+(?:\s|$))")


def words_of(data: bytes) -> list[str]:
    # Not for visitors: `decode` words the label.
    text = _COMMENT.sub("", tidy(decode(unzip(data), "word list", WordListError)[0]))
    words = {_fold(entry[:1020]) for entry in _entries(text) if is_letters(entry)}
    return sorted(word for word in words if len(word) <= 255)


def _fold(entry: str) -> str:
    parts = entry.replace("İ", "i").replace("ẞ", "ß").split("ß")
    return unicodedata.normalize("NFC", "ß".join(map(str.casefold, parts)))


def _entries(text: str) -> Iterable[str]:
    start = _LIST.match(text)
    if start and text.rstrip(" \t\n;").endswith(("]", "}", ")")):
        text = text[start.end() :]
        strings = _of_objects(text) if _OBJECTS.match(text[:1000]) else _of_array(text)
        return (tidy(string).strip() for string in strings)
    if header := _HEADER.match(text, 0, 2000):
        return _first_columns(text[header.end() :])
    text = text.strip()
    if "\n" in text or re.match(r"[^\t ,;]++\t[^\t]* ", text):
        return _first_columns(text)
    entry = r"[^,;\t]+" if re.search("[,;\t]", text) else r"\S+"
    return (unquote(match[0]) for match in re.finditer(entry, text))


def _of_objects(text: str) -> list[str]:
    data = json.loads(text)
    if isinstance(data, dict) and isinstance(data.get("words"), list):
        data = data["words"]
    elif isinstance(data, dict) and len(data) == 1:
        [inner] = data.values()
        data = inner if isinstance(inner, list) else data
    items = [item["word"] if isinstance(item, dict) else item for item in data]
    return items if all(isinstance(item, str) for item in items) else []


def _of_array(text: str) -> Iterator[str]:
    depth = column = 0
    for token in _TOKEN.finditer(text):
        if token[0] in ("[", "{", "(", "]", "}", ")"):
            depth, column = depth + (1 if token[0] in "[{(" else -1), 0
            continue
        column += 1
        if (depth == 1 or column == 1) and token[0] not in ("null", "None"):
            yield _unescape(token[2]) if token[1] else token[0]


def _unescape(value: str) -> str:
    try:
        as_json = re.sub(r"\\x(?=[0-9a-fA-F]{2})", r"\\u00", value)
        return str(json.loads(f'"{as_json}"')) if "\\" in value else value
    except ValueError:
        return value


def _first_columns(text: str) -> Iterator[str]:
    for piece in pieces_of(text):
        for line in map(str.strip, piece.split("\n")):
            start = line.find('"', 1) + 1 if line.startswith('"') else 0
            rest = _NEXT_COLUMN.search(line, start)
            yield unquote(line[: rest.start()] if rest else line)
