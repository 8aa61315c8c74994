"""The ids by which a link names a user's own word list: a checksum of its words."""

import zlib
from contextlib import suppress

from ..model.language import get_language
from . import first_reader
from .word_lists import read_word_list


def list_ids(data: bytes) -> list[str]:
    """Every id that a file answers to: today's, then the one that older links gave it."""
    readings = [read_word_list(data, get_language(accents="keep")).words]
    with suppress(ValueError, LookupError, TypeError, RecursionError):  # it was refused then
        readings.append(first_reader.words_of(data))
    ids = (f"own-{zlib.crc32(chr(10).join(words).encode()):08x}" for words in readings if words)
    return list(dict.fromkeys(ids))
