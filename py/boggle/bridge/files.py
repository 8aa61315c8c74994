"""Files that the user chose. Each is sent first, under the key that its request names."""

from typing import TypedDict

from ..model.errors import BoardError
from ..reading.list_ids import list_ids
from ..reading.text import decode
from ..words.dictionary import load_dictionary
from .workbench import Workbench


class Sent(TypedDict):
    file: str


class Decoded(TypedDict):
    text: str
    notes: list[str]


class ListFacts(TypedDict):
    ids: list[str]
    """What links call the list. New links use the first."""
    count: int
    notes: list[str]


def decode_board(bench: Workbench, request: Sent) -> Decoded:
    text, notes = decode(bench.take_file(request["file"]), "board", BoardError)
    return {"text": text, "notes": notes}


def inspect_list(bench: Workbench, request: Sent) -> ListFacts:
    """Check a word list before it is kept."""
    data = bench.take_file(request["file"])
    dictionary = load_dictionary(data, accents="keep")
    return {"ids": list_ids(data), "count": len(dictionary), "notes": list(dictionary.notes)}
