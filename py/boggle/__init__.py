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
    from .making.boards import generate_board
    from .picture import NoGridError, PictureError, PictureReading, read_picture
    from .play.rounds import Round, score_round
    from .strands import StrandsResult, solve_strands

__version__ = "1.2.0"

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
    "Round",
    "Rules",
    "Search",
    "Solution",
    "StrandsResult",
    "WordListError",
    "find_words",
    "generate_board",
    "get_rules",
    "load_dictionary",
    "read_board",
    "read_picture",
    "score_round",
    "solve",
    "solve_strands",
]

# Imported when first used: few programs need them, and the page fetches some only then.
_LATER = {
    ".making.boards": ("generate_board",),
    ".picture": ("NoGridError", "PictureError", "PictureReading", "read_picture"),
    ".play.rounds": ("Round", "score_round"),
    ".strands": ("StrandsResult", "solve_strands"),
}


def __getattr__(name: str) -> object:
    for module, names in _LATER.items():
        if name in names:
            return getattr(import_module(module, __name__), name)
    raise AttributeError(f"module 'boggle' has no attribute {name!r}")
