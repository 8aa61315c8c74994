"""Words in JSON and its kin: an array, an array of records, or an object."""

import re
from collections.abc import Iterable, Iterator
from typing import cast

from ...model.errors import WordListError
from ...model.wording import excerpt, t
from .. import nested
from ..nested import Value
from . import headings
from .entries import Batches, Report, in_batches, is_word, share, tidy_entry
from .tables import choose_column

_SECTION_NAME = re.compile(r"\s*+\[[\w ]++\] *+\n\s*+\w")
_PLAIN_ARRAY = re.compile(r'\s*+\[(?:[\s,]*+"[^"\\]*+")++[\s,]*+\]\s*+')
_STRING = re.compile(r'"([^"]*+)"')
_WRAPPER = re.compile(r"data|items|list|results?|dictionary|rows", re.IGNORECASE)
_FACT = re.compile(
    "name|title|description|version|id|count|size|total|lang(?:uage)?|source|author|date",
    re.IGNORECASE,
)
_TREE_ROOTS = ("root", "trie", "tree", "children")
_FEW_KEYS = 30


def read(text: str, report: Report) -> Batches | None:
    if not nested.is_nested(text) or _SECTION_NAME.match(text):
        return None
    if _PLAIN_ARRAY.fullmatch(text):
        return in_batches(tidy_entry(match[1]) for match in _STRING.finditer(text))
    is_code = re.match(r'\s*+(?:\{|\[\s*+[\[{"]|(?:export|const|let|var) )', text)
    if not is_code and not re.search(r"[\]})][\s;]*+(?:(?://|#).*+\s*+)*+$", text[-1000:]):
        return None
    values = nested.parse(text, WordListError)
    entries = _entries(values[0] if len(values) == 1 else values, report)
    return in_batches(tidy_entry(entry) for entry in entries if isinstance(entry, str))


def _entries(value: Value, report: Report) -> Iterable[Value]:
    while isinstance(value, dict):
        if any(_is_letter_tree(each) for each in (value, *map(value.get, _TREE_ROOTS))):
            raise WordListError(
                t(
                    "The JSON is a nested tree of letters, not a list. Give its words as an array "
                    'of strings, such as ["cat", "dog"].'
                )
            )
        if (key := _key_of_list(value, report)) is None:
            return _of_object(value, report)
        value = value[key]
    assert isinstance(value, list)
    if all(isinstance(item, str | None) for item in value):
        return value
    return _of_records(value, report)


def _is_letter_tree(value: Value, levels: int = 2) -> bool:
    if not isinstance(value, dict) or not levels:
        return isinstance(value, dict)
    branches = [inner for key, inner in value.items() if len(key) == 1 and key.isalpha()]
    return len(branches) >= len(value) / 2 and any(
        _is_letter_tree(each, levels - 1) for each in branches
    )


def _key_of_list(data: dict[str, Value], report: Report) -> str | None:
    """The key that holds the words, if the others only describe them."""
    holders = [key for key, value in data.items() if isinstance(value, list | dict)]
    if len(data) > _FEW_KEYS and not isinstance(data.get("words"), list):
        return None
    lists = [key for key in holders if isinstance(data[key], list)]
    named = [key for key in holders if headings.names_words(key) or _WRAPPER.fullmatch(key)]
    if "words" in lists and (len(data) <= _FEW_KEYS or len(lists) < len(data) / 2):
        return "words"
    if len(named) == 1 and (len(holders) < len(data) or len(data) <= 2):
        return named[0]
    if len(lists) != 1:
        return None
    others = [key for key in data if key not in lists and is_word(key) and not _FACT.fullmatch(key)]
    if others and len(cast(list[Value], data[lists[0]])) <= len(others):
        return None  # {"cat": ["feline"], "dog": 1}
    if others:
        report.notes.append(
            t(
                "Read the words under {key}. For the keys, give them as an array.",
                key=excerpt(lists[0]),
            )
        )
    return lists[0]


def _of_object(data: dict[str, Value], report: Report) -> Iterable[Value]:
    """Keys are the words, unless they only number them or sort them into groups."""
    keys = list(data)[:200]
    groups = [value for value in data.values() if isinstance(value, list)]
    are_labels = share(lambda key: len(key) > 1 and is_word(key), keys) < 0.2 and len(keys) > 1
    if len(groups) == len(data):
        members = [item for group in groups[:200] for item in group[:50]]
        are_words = (
            share(is_word, [each if isinstance(each, str) else "" for each in members]) > 0.8
        )
        if are_words and (are_labels or (len(data) <= _FEW_KEYS and len(members) >= 4 * len(data))):
            report.notes.append(
                t(
                    "Read the words listed under each key, such as {key}. "
                    "If the keys are the words, give them as an array.",
                    key=excerpt(keys[0]),
                )
            )
            return (item for group in groups for item in group)
        if are_words:
            report.notes.append(
                t("Read the keys as the words. For those listed under them, give one array.")
            )
    if all(key.isdigit() for key in keys) and keys:
        return _entries(list(data.values()), report)
    return data


def _of_records(records: list[Value], report: Report) -> Iterator[Value]:
    objects = [record for record in records[:200] if isinstance(record, dict)]
    header = list(dict.fromkeys(key for record in objects for key in record))[:60]
    rows = [_cells(record, header) for record in records[:200]]
    if not any(is_word(cell) for row in rows for cell in row):
        raise WordListError(
            t('The JSON holds no list of words. Give an array of strings, such as ["cat", "dog"].')
        )
    if not header and headings.is_header(rows[0], rows[1:]):
        header, records = rows.pop(0), records[1:]
        report.skip("heading", ",".join(header))
    quiet = Report() if objects and any(map(headings.names_words, header)) else report
    column = choose_column(rows, header, quiet)
    for record in records:
        cells = _cells(record, header)
        if isinstance(record, str) or not cells[column:] or not cells[column]:
            yield record if isinstance(record, str) else ",".join(cells) + ","
        else:
            report.counts["columns"] += column == 0 and len(cells) > 1 and not objects
            yield cells[column]


def _cells(record: Value, keys: list[str]) -> list[str]:
    values: Iterable[Value] = record if isinstance(record, list) else [record]
    if isinstance(record, dict):
        values = map(record.get, keys)
    return [value if isinstance(value, str) else "" for value in values]
