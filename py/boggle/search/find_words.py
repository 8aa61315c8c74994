"""`find_words`: a list of rows and a list of words, with none of Boggle's special rules."""

from collections.abc import Iterable
from itertools import islice

from ..model.errors import BoardError, WordListError
from ..model.limits import MAX_TILES, MAX_WORD_LETTERS
from ..model.wording import excerpt, plural
from ..reading.boards import too_large
from ..words.patricia import PatriciaTree
from .findings import Findings
from .grid import Grid
from .strategies import search


# Not for visitors.
def find_words(board: Iterable[Iterable[str]], words: Iterable[str]) -> list[str]:
    """The `words` that can be traced on `board` in eight directions, sorted.

    Case matters, words may have any length from one, and every character is only itself.
    """
    tiles, width = _flatten(board)
    tree = words if isinstance(words, PatriciaTree) else PatriciaTree(words)
    if len(tree.longest) > MAX_WORD_LETTERS:
        raise WordListError(
            f"The word {excerpt(tree.longest)} has {len(tree.longest):,} letters, and the limit "
            f"is {MAX_WORD_LETTERS}. Leave it out of the list."
        )
    if not tiles or not tree:
        return []
    findings = Findings(Grid(tiles, width, 8, literal=True), 1, MAX_WORD_LETTERS)
    for _ in search(tree, findings):
        pass
    return sorted(findings.words)


# Not for visitors.
def _flatten(board: Iterable[Iterable[str]]) -> tuple[list[str], int]:
    if isinstance(board, str | bytes) or not isinstance(board, Iterable):
        raise BoardError('Give the board as a list of rows, such as [["c", "a"], ["t", "s"]].')
    tiles: list[str] = []
    width = 0
    for number, row in enumerate(board, 1):
        if not isinstance(row, Iterable):
            raise BoardError(f"Row {number:,} is {row!r}. Make it a string or a list of strings.")
        cells = list(islice(row, MAX_TILES + 1))
        if len(tiles) + len(cells) > MAX_TILES:
            raise too_large(MAX_TILES)
        if number > 1 and len(cells) != width:
            raise BoardError(
                f"The board is uneven: row {number:,} has {plural(len(cells), 'tile')}, but row 1 "
                f"has {width:,}. Make every row the same length."
            )
        for cell in cells:
            if not isinstance(cell, str) or not cell:
                raise BoardError(f"Row {number:,} holds {cell!r}. Make each tile a character.")
        width = len(cells)
        tiles += cells
    return tiles, width
