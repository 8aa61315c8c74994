"""From a word list's bytes to its text: gzip, and the encodings of older dictionaries."""

from ...model.errors import WordListError
from ...model.language import Language
from ...model.limits import MAX_WORD_LIST_BYTES
from ...model.wording import t
from ..text import decode

_OTHER_ENCODINGS = [
    "Windows-1250",
    "ISO-8859-2",
    "Windows-1251",
    "KOI8-R",
    "ISO-8859-7",
    "ISO-8859-8",
]
# With fewer bytes beyond ASCII than this, chardet would take French for Czech.
_ENOUGH_EVIDENCE = 20


def text_of(data: bytes, language: Language) -> tuple[str, list[str]]:
    data = unzip(data)
    legacy = ["Windows-1254" if language.code == "tr" else "Windows-1252"]
    if len(data.translate(None, bytes(range(128)))) >= _ENOUGH_EVIDENCE:
        legacy += _OTHER_ENCODINGS
    # Not for visitors: `decode` words the label.
    return decode(data, "word list", WordListError, legacy)


def unzip(data: bytes) -> bytes:
    if len(data) <= MAX_WORD_LIST_BYTES and data.startswith(b"\x1f\x8b"):
        import gzip
        import io
        import zlib

        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_WORD_LIST_BYTES + 1)
        except (OSError, EOFError, zlib.error):
            raise WordListError(t("The gzip file is damaged or cut short. Get it again.")) from None
    if len(data) > MAX_WORD_LIST_BYTES:
        raise WordListError(
            t(
                "The word list is over {size} MB, the limit, compressed or not. "
                "Use a shorter one, or keep only its column of words.",
                size=MAX_WORD_LIST_BYTES >> 20,
            )
        )
    return data
