"""From a word list's bytes to its text: gzip, and the encodings of older dictionaries."""

import re

from ...model.errors import WordListError
from ...model.language import Language
from ...model.limits import MAX_WORD_LIST_BYTES
from ..text import decode

# A Hunspell dictionary names its encoding in another file, so its letters have to show it.
_COMMONEST_LETTERS = {
    "Windows-1251": "оеаинтсрв",
    "KOI8-R": "оеаинтсрв",
    "ISO-8859-7": "αοειτνσρμ",
    "ISO-8859-8": "יוהמלרתבנ",
}
_ACCENTED_LETTERS = {
    "Windows-1252": "àáâãäåæçèéêëìíîïñòóôõöøùúûüßœšž",
    "ISO-8859-2": "ąćęłńóśźżáčďéěíňřšťúůýžľäôöüőűđ",
    "Windows-1250": "ąćęłńóśźżáčďéěíňřšťúůýžľäôöüőűđ",
}
_SAMPLE_BYTES = 400_000
_ENOUGH_EVIDENCE = 20


def text_of(data: bytes, language: Language) -> tuple[str, list[str]]:
    usual = "Windows-1254" if language.code == "tr" else "Windows-1252"
    return decode(unzip(data), "word list", WordListError, lambda raw: _encoding(raw) or usual)


def unzip(data: bytes) -> bytes:
    if len(data) <= MAX_WORD_LIST_BYTES and data.startswith(b"\x1f\x8b"):
        import gzip
        import io
        import zlib

        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_WORD_LIST_BYTES + 1)
        except (OSError, EOFError, zlib.error):
            raise WordListError("The gzip file is damaged or cut short. Get it again.") from None
    if len(data) > MAX_WORD_LIST_BYTES:
        raise WordListError(
            f"The word list is over {MAX_WORD_LIST_BYTES >> 20} MB, the limit, compressed or not. "
            "Use a shorter one, or keep only its column of words."
        )
    return data


def _encoding(data: bytes) -> str | None:
    """The encoding in which `data` is clearly better text than in the usual one."""
    middle = max(0, (len(data) - _SAMPLE_BYTES) // 2)
    sample = data[middle : middle + _SAMPLE_BYTES]
    high = sample.translate(None, bytes(range(128)))
    if len(high) < _ENOUGH_EVIDENCE:
        return None
    in_long_runs = sum(map(len, re.findall(rb"[\x80-\xff]{3,}", sample)))
    if in_long_runs > len(high) / 2:  # not Latin letters, among which accents are scattered
        shares = {name: _share(high, name, common) for name, common in _COMMONEST_LETTERS.items()}
        best = max(shares, key=shares.__getitem__)
        if shares[best] > 0.4:
            return best
    shares = {name: _share(high, name, letters) for name, letters in _ACCENTED_LETTERS.items()}
    best = max(shares, key=shares.__getitem__)
    # These bytes are signs such as ³ in Windows-1252, and letters in Central Europe.
    has_signs_in_words = re.search(rb"[a-z][\xb1\xb3\xb6\xb9\xbe\xbf][a-z]", sample)
    return best if has_signs_in_words and shares[best] > shares["Windows-1252"] + 0.05 else None


def _share(data: bytes, encoding: str, letters: str) -> float:
    try:
        text = data.decode(encoding, "replace")
    except LookupError:  # a trimmed Python
        return 0
    return sum(map(text.count, letters)) / len(data)
