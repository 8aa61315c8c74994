"""Find every word on a word grid.

>>> solve("scvs/alta/nfdt/gtam", rules="orthogonal", dictionary="enable").words[:3]
['alt', 'atlas', 'atma']
"""

from .model.board import Board
from .model.errors import BoardError, BoggleError, OptionError, WordListError
from .model.rules import Rules, get_rules
from .reading.boards import read_board
from .search.solution import Solution
from .search.solver import Search, solve
from .search.textbook import find_words
from .words.dictionary import Dictionary, load_dictionary
from .words.patricia import PatriciaTree

__version__ = "1.0.0"

__all__ = [
    "Board",
    "BoardError",
    "BoggleError",
    "Dictionary",
    "OptionError",
    "PatriciaTree",
    "Rules",
    "Search",
    "Solution",
    "WordListError",
    "find_words",
    "get_rules",
    "load_dictionary",
    "read_board",
    "solve",
]
