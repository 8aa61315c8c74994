"""From bytes to tidy text."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from io import IncrementalNewlineDecoder

from ..model.errors import BoggleError
from ..model.language import is_mark
from ..model.limits import MAX_TILE_LETTERS
from ..model.wording import t, translatable

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32")
# chardet weighs only the first 16 kB, so it is not shown ASCII lines at the start or in long runs.
# Nor a first line of я, whose bytes in Windows-1251 it takes for a JPEG XL picture.
_UNTELLING = re.compile(rb"(?m)\A[\1-\x7f]*(?:\n|\Z)|^(?:[\1-\t\v-\x7f]*+\n){10,}+|\A\xff\n")
_DOCUMENTS = {
    # Translators: {label} is "Board" or "Word list", here and in the other messages about files.
    b"PK\x03\x04": translatable("{label}: this is a zip archive or an Office document, not text."),
    b"\xd0\xcf\x11\xe0": translatable("{label}: this is an Office document, not text."),
    b"%PDF-": translatable("{label}: this is a PDF, not text."),
    b"{\\rtf": translatable("{label}: this is a rich-text document, not text."),
}
_QUOTES = dict.fromkeys("‘’‚", "'") | dict.fromkeys("“”„", '"')
_LINE_ENDS = dict.fromkeys("\v\f\x1a\x85\u2028\u2029", "\n")
_FILLED_LINE = re.compile(r"^[^\S\n]*+\S.*", re.MULTILINE)
_FEW_CHANGES = 30
_MOST_MARKS = 16  # on one letter; no script needs half as many
_UNREADABLE = "\ufffd"


def decode(
    data: bytes, what: str, error: type[BoggleError], legacy: Sequence[str] = ("Windows-1252",)
) -> tuple[str, list[str]]:
    """The text in `data`, and a note if it is in one of the `legacy` encodings."""
    import chardet  # late, since the page fetches it only for a file

    def refusal(fault: str, **values: int) -> BoggleError:
        cause = t(fault, label=_label(what), **values)
        return error(cause + " " + t("Save it as plain text in UTF-8."))

    for magic, message in _DOCUMENTS.items():
        if data.startswith(magic):
            raise refusal(message)
    found = chardet.detect(
        _UNTELLING.sub(b"", data),
        max_bytes=len(data) + 1,
        include_encodings=[*_UNICODE, *legacy],
        no_match_encoding=legacy[0],
    )
    encoding = found["encoding"] or "utf-8"  # it names none if control characters are many
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as fault:
        message = translatable("{label}: this is not text, or is damaged at byte {byte}.")
        raise refusal(message, byte=fault.start) from None
    if "\0" in text:
        raise refusal(
            translatable("{label}: this is not text, or is UTF-16 with no byte order mark.")
        )
    if encoding.lower() in _UNICODE:
        return text, []
    note = translatable("{label}: this is not UTF-8, so it was read as {encoding}.")
    return text, [t(note, label=_label(what), encoding=encoding)]


def _label(what: str) -> str:
    if what == "board":
        return t("Board")
    # Not for visitors: only the command line reads other files.
    return t("Word list") if what == "word list" else what[:1].upper() + what[1:]


def tidy(text: str) -> str:
    """Make look-alikes the same: full-width letters, odd spaces, curly quotes, line ends."""
    return straighten_quotes(normalise(text))


def normalise(text: str, keep: str = "") -> str:
    """All of `tidy` but the quotes, which inside a JSON string must stay curly."""
    if not text.isascii():
        text = _normalise_letters(text, keep)
    if "\r" in text:
        text = IncrementalNewlineDecoder(None, translate=True).decode(text, final=True)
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
