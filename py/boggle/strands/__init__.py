"""Solving Strands: the one set of words that covers the board. docs/strands.md describes it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from math import inf

from ..model.board import Position
from ..model.errors import BoardError, OptionError, positive_seconds
from ..model.language import ENGLISH
from ..model.pausing import advance, finish
from ..model.wording import excerpt, t, tn
from ..reading.boards import BoardSource, read_board
from ..reading.pasted import read_pasted
from ..search.grid import Grid
from ..words.patricia import PatriciaTree
from .lexicon import bundled_lexicon
from .result import StrandsResult, result_of
from .search import SHORTEST_ANSWER, StrandsSearch
from .strand import all_strands, spans

__all__ = ["Puzzle", "StrandsResult", "read_answers", "solve_strands"]

_HEIGHT, _WIDTH = 8, 6
_MOST_TILES = 100
_LONGEST_SPANGRAM = 20

Found = Iterable[str] | Mapping[str, Sequence[Position]]


class Puzzle:
    """A search that can be paused: take its `steps`, and ask for the `result` at any time."""

    def __init__(
        self,
        board: BoardSource,
        count: int | None = None,
        clue: str = "",
        found: Found = (),
        ruled_out: Iterable[str] = (),
    ) -> None:
        grid, self._notes = _read(board)
        most = len(grid.tiles) // SHORTEST_ANSWER
        if count is not None and not (isinstance(count, int) and 1 <= count <= most):
            raise OptionError(
                t(
                    "The count of answers must be from 1 to {most}, not {value}. It is the number "
                    "that the game shows, which includes the spangram.",
                    most=most,
                    value=repr(count),
                )
            )
        if isinstance(found, str) or isinstance(ruled_out, str):
            # Not for visitors.
            raise OptionError("Give the answers found or ruled out as a list of strings.")
        paths = found if isinstance(found, Mapping) else dict.fromkeys(found, ())
        self._entered = {
            _letters_of(word): [row * grid.width + column for row, column in path]
            for word, path in paths.items()
        }
        long_enough = {k: path for k, path in self._entered.items() if len(k) >= SHORTEST_ANSWER}
        refused = list(map(_letters_of, ruled_out))
        self.search = StrandsSearch(grid, bundled_lexicon(), count, clue, long_enough, refused)
        self.steps = self.search.run()

    def result(self) -> StrandsResult:
        notes, complete = list(self._notes), self.search.progress == 1
        if self.search.words and (
            unused := [it for it in self._entered if it not in self.search.found]
        ):
            notes.append(
                t(
                    "Left out, as too short or not on the board: {words}.",
                    words=excerpt(", ".join(unused)),
                )
            )
        if not complete:
            notes.append(
                t("Incomplete: the search was stopped, so there may be a likelier solution.")
            )
        return result_of(self.search, complete, notes)


def solve_strands(
    board: BoardSource,
    count: int | None = None,
    clue: str = "",
    *,
    found: Found = (),
    ruled_out: Iterable[str] = (),
    time_limit: float | None = None,
) -> StrandsResult:
    """The sets of answers that cover `board`, the likeliest first.

    `count` is the number of answers, the spangram included. `found` are answers that are known,
    alone or as the keys of their paths, and `ruled_out` are words that are known not to be.
    """
    # Not for visitors.
    seconds = inf if time_limit is None else positive_seconds("The time limit", time_limit)
    puzzle = Puzzle(board, count, clue or "", found, ruled_out)
    advance(puzzle.steps, seconds)
    return puzzle.result()


def read_answers(text: str, board: BoardSource) -> list[str]:
    """The answers that a player typed. A line such as `glove box` is one, if it spans the board."""
    grid, _ = _read(board)
    answers = []
    for line in re.split("[\r\n,;]+", text):
        words = list(map(_letters_of, read_pasted(line).entries))
        joined = "".join(words)
        may_be_one = len(words) > 1 and len(joined) <= _LONGEST_SPANGRAM
        strands = finish(all_strands(grid, PatriciaTree([joined]), 100)) if may_be_one else []
        answers += [joined] if any(spans(each.tiles, grid) for each in strands) else words
    return answers


def _letters_of(answer: str) -> str:
    """A spangram is traced without its spaces and apostrophes."""
    return re.sub(r"[\W\d_]", "", ENGLISH.fold(answer))


def _read(source: BoardSource) -> tuple[Grid, list[str]]:
    text = source.decode("latin-1") if isinstance(source, bytes) else source
    if isinstance(text, str) and re.fullmatch(f"[A-Za-z]{{{_HEIGHT * _WIDTH}}}", text.strip()):
        source = f"{_HEIGHT} {_WIDTH}\n{text}"
    board = read_board(source)
    if len(board.tiles) > _MOST_TILES:
        raise BoardError(
            tn(
                "Strands is solved on up to {count} tile, and this board has {tiles}. "
                "The game's has 8 rows of 6.",
                "Strands is solved on up to {count} tiles, and this board has {tiles}. "
                "The game's has 8 rows of 6.",
                _MOST_TILES,
                tiles=len(board.tiles),
            )
        )
    for at, tile in enumerate(board.tiles):
        if not re.fullmatch("[a-z]", tile):
            row, column = divmod(at, board.width)
            raise BoardError(
                t(
                    "Strands needs one letter from A to Z on every tile. "
                    "Mend row {row}, column {column}.",
                    row=row + 1,
                    column=column + 1,
                )
            )
    return Grid(board.tiles, board.width, 8), list(board.notes)
