"""The one word list reader."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from ..model.errors import WordListError
from ..model.language import check_accents, fold, is_letters
from ..model.limits import MAX_WORD_LETTERS, MAX_WORD_LIST_BYTES
from ..model.wording import excerpt, plural
from . import nested
from .text import decode, tidy, unquote

_CHUNK = 1 << 20
_NEXT_COLUMN = re.compile(r"[\t,;]|\s(?=#|[-+]?\d[\d.,eE%+-]*+(?:\s|$))")
_COMMENT = re.compile(r"^[ \t]*+(?:#|//|```).*", re.MULTILINE)
_HEADER = re.compile(
    r"""(?:.*\n){0,6}?[ ]*"?(?:words?|terms?|lemma|entry)"?[ ]*[\t,;][ ]*"?"""
    r"(?:count|freq\w*|rank|definitions?|meaning|score|points|length|pos|notes?|translation)"
    r'"?[ ]*(?:[\t,;].*)?\n',
    re.IGNORECASE,
)
_NOTES = {
    "columns": ("line has more than one column", "lines have more than one column"),
    "symbols": ("entry that is not all letters", "entries that are not all letters"),
    "long": (
        f"word of over {MAX_WORD_LETTERS} letters",
        f"words of over {MAX_WORD_LETTERS} letters",
    ),
    "capitals": ("capitalised entry", "capitalised entries"),
}


def too_large() -> WordListError:
    return WordListError(
        f"The word list is over {MAX_WORD_LIST_BYTES >> 20} MB, the limit, compressed or not. "
        "Use a shorter one, or keep only its column of words."
    )


def read_word_list(
    source: bytes | Iterable[str], *, accents: str = "ignore", proper_nouns: bool = True
) -> tuple[list[str], list[str]]:
    """The sorted words of a file's bytes or of a list of entries, and notes on the rest."""
    check_accents(accents)
    sieve = _Sieve(accents)
    notes: list[str] = []
    if isinstance(source, bytes | bytearray):
        text, notes = decode(_unzip(bytes(source)), "word list", WordListError)
        batches = _batches_of_text(tidy(text), sieve, notes)
    else:
        batches = _batches(map(_tidy_entry, source))
    for batch in batches:
        sieve.add(batch)
    words = sieve.words(proper_nouns)
    notes += sieve.notes(len(words))
    # With numbers in the first column, its one "word" is the column's heading.
    if not words or (len(words) == 1 and min(sieve.counts["columns"], sieve.counts["symbols"]) > 1):
        advice = "Give one word a line, in letters only and in the first column."
        raise WordListError(" ".join(["The word list has no usable word.", *notes, advice]))
    return words, notes


def _tidy_entry(entry: object) -> str:
    if not isinstance(entry, str):
        raise WordListError(f"Every word must be a string, but one is {entry!r}.")
    return tidy(entry).strip()


def _unzip(data: bytes) -> bytes:
    if len(data) <= MAX_WORD_LIST_BYTES and data.startswith(b"\x1f\x8b"):
        import gzip
        import io
        import zlib

        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_WORD_LIST_BYTES + 1)
        except (OSError, EOFError, zlib.error):
            raise WordListError("The gzip file is damaged or cut short. Get it again.") from None
    if len(data) > MAX_WORD_LIST_BYTES:
        raise too_large()
    return data


def _batches(entries: Iterable[str]) -> Iterator[list[str]]:
    """A few entries at a time, so that a list of repeats never fills the memory."""
    iterator = iter(entries)
    while batch := list(islice(iterator, 50_000)):
        yield batch


def _batches_of_text(text: str, sieve: "_Sieve", notes: list[str]) -> Iterator[list[str]]:
    text = _COMMENT.sub("", text) if any(mark in text for mark in "#/`") else text
    start = nested.list_start(text)
    if start is not None and text.rstrip(" \t\n;").endswith(("]", "}", ")")):
        return _batches(_list_entries(text, start, sieve))
    if header := _HEADER.match(text, 0, 2000):
        notes.append(f"Skipped the heading: {excerpt(header[0].strip(), 80)}.")
        return _batches_of_lines(text[header.end() :], sieve)
    text = text.strip()
    if "\n" in text or re.match(r"[^\t ,;]++\t[^\t]* ", text):
        return _batches_of_lines(text, sieve)
    entry = r"[^,;\t]+" if re.search("[,;\t]", text) else r"\S+"
    return _batches(unquote(match[0]) for match in re.finditer(entry, text))


def _list_entries(text: str, start: int, sieve: "_Sieve") -> Iterator[str]:
    """The strings of an array, the first of each inner array, or the keys of an object."""
    if re.match(r"""\{\s*"(?:[^"\\]|\\.)*+"\s*:|\[\s*\{""", text[start : start + 1000]):
        yield from _object_entries(text[start:])
        return
    depth = column = 0
    for token in nested.tokens(text, start, WordListError):
        if isinstance(token, str):
            column += 1
            if depth == 1 or column == 1:
                yield _tidy_entry(token)
            elif column == 2:
                sieve.counts["columns"] += 1
        else:
            depth += 1 if token is nested.OPEN else -1
            column = 0


def _object_entries(text: str) -> Iterator[str]:
    """The words of {"cat": 1}, of {"words": [...]}, or of [{"word": "cat"}]."""
    import json

    try:
        data = json.loads(text)
        if isinstance(data, dict) and isinstance(data.get("words"), list):
            data = data["words"]
        elif isinstance(data, dict) and len(data) == 1:
            inner = next(iter(data.values()))
            data = inner if isinstance(inner, list) else data
        for item in data:
            yield _tidy_entry(item["word"] if isinstance(item, dict) else item)
    except (ValueError, KeyError, RecursionError):
        raise WordListError(
            'The JSON holds no list of words. Give an array of strings, such as ["cat", "dog"].'
        ) from None


def _batches_of_lines(text: str, sieve: "_Sieve") -> Iterator[list[str]]:
    start = 0
    while start < len(text):
        stop = text.find("\n", start + _CHUNK) + 1 or len(text)
        lines = text[start:stop].split("\n")
        yield [line if line.isalpha() else _first_column(line, sieve) for line in lines]
        start = stop


def _first_column(line: str, sieve: "_Sieve") -> str:
    line = line.strip()
    start = line.find('"', 1) + 1 if line.startswith('"') else 0
    if rest := _NEXT_COLUMN.search(line, start):
        further = line[rest.end() :].strip(" \t,;")
        if further and not rest.start():
            return line  # counted as skipped, having no word in its first column
        sieve.counts["columns"] += bool(further) and not further.startswith("#")
        line = line[: rest.start()]
    return unquote(line)


class _Sieve:
    """Sorts entries into words and rejects, and counts the rejects."""

    def __init__(self, accents: str) -> None:
        self.counts: Counter[str] = Counter()
        self._accents = accents
        # Dicts keep a sorted file's order, which makes the final sort nearly free.
        self._lower: dict[str, None] = {}
        self._capitalised: dict[str, None] = {}
        self._example = ""

    def add(self, entries: list[str]) -> None:
        entries = list(filter(None, entries))
        joined = "".join(entries)
        is_plain = joined.isascii() and joined.isalpha() and joined.islower()
        if is_plain and max(map(len, entries)) <= MAX_WORD_LETTERS:
            self._lower.update(dict.fromkeys(entries))
            self.counts["lower"] += len(entries)
            return
        for entry in entries:
            if not is_letters(entry):
                self.counts["symbols"] += 1
                self._example = self._example or entry
            elif len(word := fold(entry[: 4 * MAX_WORD_LETTERS], self._accents)) > MAX_WORD_LETTERS:
                self.counts["long"] += 1
            elif entry == entry.lower():
                self._lower[word] = None
                self.counts["lower"] += 1
            else:
                self._capitalised[word] = None
                self.counts["upper"] += 1

    def words(self, proper_nouns: bool) -> list[str]:
        if proper_nouns or not self._lower:
            self._lower.update(self._capitalised)
        else:
            self.counts["capitals"] = self.counts.pop("upper", 0)
        return sorted(self._lower)

    def notes(self, kept: int) -> list[str]:
        said = {kind: plural(self.counts[kind], *nouns) for kind, nouns in _NOTES.items()}
        repeats = self.counts["lower"] + self.counts["upper"] - kept
        notes = {
            "columns": f"{said['columns']}; only the first was used.",
            "symbols": f"Skipped {said['symbols']}, such as {excerpt(self._example)}.",
            "long": f"Skipped {said['long']}.",
            "capitals": f"Dropped {said['capitals']}.",
        }
        merged = [f"Merged {plural(repeats, 'duplicate')}."] if repeats else []
        return [note for kind, note in notes.items() if self.counts[kind]] + merged
