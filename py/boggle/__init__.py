"""Find every word on a word grid.

>>> solve("scvs/alta/nfdt/gtam", rules="orthogonal", dictionary="enable").words[:3]
['alt', 'atlas', 'atma']
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .model.board import Board
from .model.errors import BoardError, BoggleError, OptionError, WordListError
from .model.rules import Rules, get_rules
from .reading.boards import read_board
from .search.find_words import find_words
from .search.solution import Solution
from .search.solver import Search, solve
from .words.dictionary import Dictionary, load_dictionary
from .words.patricia import PatriciaTree

if TYPE_CHECKING:
    from .picture import NoGridError, PictureError, PictureReading, read_picture

__version__ = "1.1.0"

__all__ = [
    "Board",
    "BoardError",
    "BoggleError",
    "Dictionary",
    "NoGridError",
    "OptionError",
    "PatriciaTree",
    "PictureError",
    "PictureReading",
    "Rules",
    "Search",
    "Solution",
    "WordListError",
    "find_words",
    "get_rules",
    "load_dictionary",
    "read_board",
    "read_picture",
    "solve",
]


def __getattr__(name: str) -> object:
    """The picture reader's names. The page fetches that package only when it is used."""
    if name not in __all__:
        raise AttributeError(f"module 'boggle' has no attribute {name!r}")
    return getattr(import_module(".picture", __name__), name)
