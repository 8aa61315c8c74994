"""From bytes to tidy text."""

import codecs
import re
import unicodedata
from collections.abc import Callable, Iterator

from ..model.errors import BoggleError
from ..model.language import is_mark
from ..model.limits import MAX_TILE_LETTERS

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # begins like UTF-16's mark, so it comes first
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_DOCUMENTS = {
    b"PK\x03\x04": "a zip archive or an Office document",
    b"\xd0\xcf\x11\xe0": "an Office document",
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich-text document",
}
_QUOTES = dict.fromkeys("‘’‚", "'") | dict.fromkeys("“”„", '"')
_LINE_ENDS = dict.fromkeys("\r\v\f\x1a\x85\u2028\u2029", "\n")
_FILLED_LINE = re.compile(r"^[^\S\n]*+\S.*", re.MULTILINE)
_FEW_CHANGES = 30
_MOST_MARKS = 16  # on one letter; no script needs half as many
_UNREADABLE = "\ufffd"


def decode(
    data: bytes,
    what: str,
    error: type[BoggleError],
    assume: Callable[[bytes], str] = lambda _: "Windows-1252",
) -> tuple[str, list[str]]:
    """The text in `data`, and a note if `assume` had to name its encoding."""
    remedy = "Save it as plain text in UTF-8."
    for magic, kind in _DOCUMENTS.items():
        if data.startswith(magic):
            raise error(f"The {what} is {kind}, not text. {remedy}")
    marked = next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), None)
    if marked is None and b"\0" in data:
        raise error(f"The {what} is not text, or is UTF-16 with no byte order mark. {remedy}")
    try:
        return data.decode(marked or "utf-8"), []
    except UnicodeDecodeError as fault:
        if marked:
            raise error(f"The {what} is damaged at byte {fault.start:,}. {remedy}") from None
    encoding = assume(data)
    try:
        return data.decode(encoding), [f"The {what} is not UTF-8, so it was read as {encoding}."]
    except UnicodeDecodeError:
        raise error(f"The {what} is neither UTF-8 nor {encoding}. {remedy}") from None


def tidy(text: str) -> str:
    """Make look-alikes the same: full-width letters, odd spaces, curly quotes, line ends."""
    return straighten_quotes(normalise(text))


def normalise(text: str, keep: str = "") -> str:
    """All of `tidy` but the quotes, which inside a JSON string must stay curly."""
    if not text.isascii():
        text = _normalise_letters(text, keep)
    if "\r" in text:
        text = text.replace("\r\n", "\n")
    return replace_each(text, _LINE_ENDS)


def straighten_quotes(text: str) -> str:
    return text if text.isascii() else replace_each(text, _QUOTES)


def replace_each(text: str, changes: dict[str, str]) -> str:
    """`str.translate`, but many times quicker for a few characters."""
    if len(changes) > _FEW_CHANGES:
        return text.translate(str.maketrans(changes))
    for old, new in changes.items():
        text = text.replace(old, new)
    return text


def characters_of(text: str) -> set[str]:
    """`set(text)`, without making an object of every character of a long text."""
    found: set[str] = set()
    position = 0
    unseen = re.compile(".", re.DOTALL)
    while match := unseen.search(text, position):
        # Steps grow with the alphabet, so that the pattern is compiled only a few times.
        position = match.start() + 4096 + 200 * len(found)
        found.update(text[match.start() : position])
        if position < len(text):
            unseen = re.compile(f"[^{re.escape(''.join(found))}]")
    return found


def _normalise_letters(text: str, keep: str) -> str:
    plain = {each: _plain(each) for each in characters_of(text) - set(keep)}
    text = replace_each(text, {old: new for old, new in plain.items() if old != new})
    if marks := "".join(filter(is_mark, set("".join(plain.values())))):
        # Normalising a run of marks takes time in the square of its length.
        text = re.sub(f"[{marks}][{marks}]{{{_MOST_MARKS},}}", _UNREADABLE, text)
    return unicodedata.normalize("NFC", text)


def _plain(character: str) -> str:
    if unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f":
        return ""  # invisible: zero-width spaces, direction marks, variation selectors
    if "\u3131" <= character <= "\u318e" or character in "\u0e33\u0eb3":
        return character  # Korean, Thai and Lao letters that NFKC would join or split
    plain = unicodedata.normalize("NFKC", character)
    # A few characters stand for a whole phrase: U+FDFA for one of 18 letters.
    return plain if len(plain) <= MAX_TILE_LETTERS else _UNREADABLE


def lines_of(text: str) -> Iterator[str]:
    """The lines that are not blank, one at a time."""
    return (match[0] for match in _FILLED_LINE.finditer(text))


def blanked(text: str) -> str:
    """What stands in for `text` once it is dealt with, so that later lines keep their numbers."""
    return "\n" * text.count("\n")


def unquote(text: str) -> str:
    """`text` without the spaces and the pair of quotes around it."""
    text = text.strip()
    is_quoted = len(text) > 1 and text[0] == text[-1] and text[0] in "\"'`"
    return text[1:-1].strip() if is_quoted else text
