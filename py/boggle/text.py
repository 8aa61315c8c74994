"""From bytes to text, and from text to the letters that boards and words are compared by."""

import codecs
import unicodedata
from functools import lru_cache

from .errors import BoggleError, OptionError

ACCENTS = ("ignore", "keep")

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
# Latin letters whose mark Unicode does not count as a separate accent.
_PLAIN_LATIN = str.maketrans(
    {"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ŧ": "t", "ı": "i"}
)
_IOTA_SUBSCRIPT = "\u0345"  # the one mark that case folding changes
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


def check_accents(accents: object) -> None:
    if accents not in ACCENTS:
        raise OptionError(f"Accents must be 'ignore' or 'keep', not {accents!r}.")


def fold(text: str, accents: str = "ignore") -> str:
    """Tidied `text` without case and, unless they are kept, without accents on Latin letters."""
    if text.isascii():
        return text.lower()
    folded = []
    after_latin = False
    for character in text:
        if not is_mark(character) or character == _IOTA_SUBSCRIPT:
            plain, after_latin = _fold(character, accents)
            folded.append(plain)
        elif not after_latin or accents == "keep":
            folded.append(character)
    return unicodedata.normalize("NFC", "".join(folded))


@lru_cache(maxsize=4096)
def _fold(character: str, accents: str) -> tuple[str, bool]:
    # Case folding alone would turn ß into ss, and İ into i with a second dot.
    lower = {"ß": "ß", "ẞ": "ß", "İ": "i"}.get(character) or character.casefold()
    is_latin = unicodedata.name(character, "").startswith("LATIN")
    if is_latin and accents != "keep":
        parts = unicodedata.normalize("NFD", lower)
        lower = "".join(part for part in parts if not is_mark(part)).translate(_PLAIN_LATIN)
    return lower, is_latin


@lru_cache(maxsize=4096)
def is_mark(character: str) -> bool:
    """Whether `character` attaches to the letter before it, as Indic vowel signs do."""
    return unicodedata.category(character).startswith("M")


def is_letters(text: str) -> bool:
    return text.isalpha() or (bool(text) and all(each.isalpha() or is_mark(each) for each in text))


def unquote(text: str) -> str:
    """`text` without the spaces and the pair of quotes around it."""
    text = text.strip()
    is_quoted = len(text) > 1 and text[0] == text[-1] and text[0] in "\"'`"
    return text[1:-1].strip() if is_quoted else text


def plural(count: int, noun: str, nouns: str = "") -> str:
    return f"{count:,} {noun if count == 1 else nouns or noun + 's'}"


def excerpt(text: str, length: int = 24) -> str:
    """A user's text, quoted, short and free of control characters, for a message."""
    return repr(text if len(text) <= length else text[:length] + "…")
