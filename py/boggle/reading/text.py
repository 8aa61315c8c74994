"""From bytes to tidy text."""

import codecs
import unicodedata

from ..model.errors import BoggleError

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
_QUOTES = str.maketrans("‘’‚“”„", "'''\"\"\"")


def decode(data: bytes, what: str, error: type[BoggleError]) -> tuple[str, list[str]]:
    """The text in `data`, and a note if its encoding had to be assumed."""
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
    try:
        return data.decode("cp1252"), [f"The {what} is not UTF-8, so it was read as Windows-1252."]
    except UnicodeDecodeError:
        raise error(f"The {what} is neither UTF-8 nor Windows-1252. {remedy}") from None


def tidy(text: str) -> str:
    """Make look-alikes the same: full-width letters, odd spaces, curly quotes, line ends."""
    if not text.isascii():
        changes = {ord(each): plain for each in set(text) if (plain := _tidy(each)) != each}
        text = unicodedata.normalize("NFC", text.translate(changes) if changes else text)
    text = text.replace("\r\n", "\n")
    for line_end in "\r\v\f\x1a\x85\u2028\u2029":
        text = text.replace(line_end, "\n")
    return text


def _tidy(character: str) -> str:
    if unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f":
        return ""  # invisible: zero-width spaces, direction marks, variation selectors
    if "\u3131" <= character <= "\u318e" or character in "\u0e33\u0eb3":
        return character  # Korean, Thai and Lao letters that NFKC would join or split
    return unicodedata.normalize("NFKC", character).translate(_QUOTES)


def unquote(text: str) -> str:
    """`text` without the spaces and the pair of quotes around it."""
    text = text.strip()
    is_quoted = len(text) > 1 and text[0] == text[-1] and text[0] in "\"'`"
    return text[1:-1].strip() if is_quoted else text
