"""Find every word on a word grid.

>>> solve("scvs/alta/nfdt/gtam", rules="orthogonal", dictionary="enable").words[:3]
['alt', 'atlas', 'atma']
"""

from .board import Board
from .dictionary import Dictionary, load_dictionary
from .errors import BoardError, BoggleError, OptionError, WordListError
from .patricia import PatriciaTree
from .reading.boards import read_board
from .rules import Rules, get_rules
from .solution import Solution
from .solver import Search, solve
from .textbook import find_words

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
