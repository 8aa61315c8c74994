"""The form in which the site serves a bundled list: small on any host, and quick to load.

It is a gzip file of: a line with `_MAGIC` and a JSON heading; a byte for each word, which is
its mark; then the spellings, front-coded. Each spelling is a control byte, which says how many
letters to cut from the end of the one before, and the letters to add. Cutting from the end makes
the inflections of most words the same run of bytes, which gzip then stores once.
"""

import json
import zlib
from collections.abc import Iterator
from os.path import commonprefix

from ..model.errors import WordListError
from ..model.language import Language, get_language
from ..model.limits import MAX_WORD_LIST_BYTES
from ..model.wording import t
from .entries import Entries

_MAGIC = b"\0words1 "
_GZIP = 31  # zlib's `wbits` for the gzip format

_CUT_ALL = 31
_CUTS = [slice(None), *(slice(-count) for count in range(1, _CUT_ALL)), slice(0)]
_LETTER_BYTES = bytes(range(len(_CUTS), 256))
_CUTS_TO_LINE_ENDS = b"\n" * len(_CUTS) + _LETTER_BYTES


def pack(entries: Entries, language: Language) -> bytes:
    spellings = entries.spellings or entries.words
    marks = entries.marks or b""
    heading = {
        "language": language.code,
        "characters": "".join(sorted(set("".join(spellings)))),
        "marks": len(marks),
        "variants": "".join(_front_coded(entries.variants)),
    }
    line = json.dumps(heading, ensure_ascii=False).encode()
    body = "".join(_front_coded(spellings)).encode()
    return zlib.compress(_MAGIC + line + b"\n" + marks + body, 9, wbits=_GZIP)


def is_packed(data: bytes) -> bool:
    try:
        return zlib.decompressobj(_GZIP).decompress(data[:1024], len(_MAGIC)) == _MAGIC
    except zlib.error:
        return False


def unpack(data: bytes) -> tuple[Entries, Language]:
    try:
        unzipper = zlib.decompressobj(_GZIP)
        line, _, rest = unzipper.decompress(data, MAX_WORD_LIST_BYTES).partition(b"\n")
        if not (unzipper.eof and line.startswith(_MAGIC)):
            raise ValueError
        heading = json.loads(line.removeprefix(_MAGIC))
        marks, spellings = rest[: heading["marks"]], _expanded(rest[heading["marks"] :])
        variants = tuple(_expanded(heading["variants"].encode()))
        language = get_language(heading["language"])
        words = _folded(spellings, heading["characters"], language)
    except (zlib.error, ValueError, LookupError, TypeError):
        raise WordListError(t("The word list is damaged or cut short. Get it again.")) from None
    spelled = None if words is spellings else spellings
    return Entries(words, spelled, marks or None, variants), language


def _front_coded(words: list[str] | tuple[str, ...]) -> Iterator[str]:
    before = ""
    for word in words:
        shared = len(commonprefix((before, word)))  # noqa: RUF071 (letters are meant)
        cut = len(before) - shared
        yield chr(cut) + word[shared:] if cut < _CUT_ALL else chr(_CUT_ALL) + word
        before = word


def _expanded(body: bytes) -> list[str]:
    cuts = map(_CUTS.__getitem__, body.translate(None, _LETTER_BYTES))
    endings = body.translate(_CUTS_TO_LINE_ENDS).decode().split("\n")[1:]
    word = ""
    return [word := word[cut] + ending for cut, ending in zip(cuts, endings, strict=True)]


def _folded(spellings: list[str], characters: str, language: Language) -> list[str]:
    """A few passes over one text are many times quicker than folding word by word."""
    changes = {each: plain for each in characters if (plain := language.fold(each)) != each}
    if not changes:
        return spellings
    text = "\n".join(spellings)
    for character, plain in changes.items():
        text = text.replace(character, plain)
    return text.split("\n")
