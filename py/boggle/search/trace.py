"""Finding one path for one word."""

from collections import Counter, defaultdict
from collections.abc import Generator, Iterator, Sequence

from .bitboard import Bitboard, members

Path = Sequence[int]
"""Cells of a bitboard, in the order that spells a word."""

Choices = list[list[tuple[str, int]]]
"""For each position in a word, the tile texts that could start there, and their cells."""


class TooSlow(Exception):
    """Plain backtracking has used up its steps."""


class Tracer:
    """Traces words on one board: by plain backtracking, or with pruning where that drags on."""

    def __init__(self, board: Bitboard) -> None:
        self.board = board
        self._blank = {board.grid.blank} if board.grid.blank and board.blanks else set()
        self._fitting: dict[str, set[str]] = defaultdict(lambda: self._blank)
        for letter, tiles in board.ending_in.items():
            self._fitting[letter] = tiles | self._blank
        # Pruning and picking a cell out of a mask both cost more on a larger board.
        self._quick_steps = min(300 + len(board.cells) // 10, 10_000)
        self._cost_of_an_end = len(board.cells) // 10_000

    def trace(self, word: str, near: int | None = None) -> Generator[None, None, Path | None]:
        """A path for `word`, or None. If given, `near` is at or next to the end of one."""
        if not word or len(word) > self.board.capacity:
            return None
        try:
            if near is not None:
                return self.backtrack(word, 1 << near, (0, *self.board.offsets))
            return self.backtrack(word, self.board[word[-1]].on | self.board.long, (0,))
        except TooSlow:
            return (yield from self.trace_with_pruning(word))

    def trace_with_pruning(self, word: str) -> Generator[None, None, Path | None]:
        return self._prune_and_backtrack(word, self._choices(word))

    def trace_via(self, word: str, cell: int, start: bool) -> Generator[None, None, Path | None]:
        """A path for `word` that starts on `cell`, or that passes through it."""
        tile = self.board.cells[cell]
        for pinned in range(1 if start else len(word)):
            text = word[pinned] if tile in self._blank else tile
            if not word.startswith(text, pinned):
                continue
            choices = self._choices(word)
            for at in range(pinned):
                choices[at] = [each for each in choices[at] if at + len(each[0]) <= pinned]
            choices[pinned] = [(text, 1 << cell)]
            if path := (yield from self._prune_and_backtrack(word, choices)):
                return path
        return None

    def backtrack(self, word: str, origins: int, offsets: Sequence[int]) -> Path | None:
        """Spell `word` backwards, from ends at `offsets` from `origins`. Can raise TooSlow."""
        self._steps_left = self._quick_steps
        cells, fits = self.board.cells, self._fitting[word[-1]]
        while origins:
            origin = origins.bit_length() - 1
            for offset in offsets:
                if cells[origin + offset] in fits and (
                    path := self._extend(word, len(word), (origin + offset,))
                ):
                    return path
            origins ^= 1 << origin
            self._steps_left -= self._cost_of_an_end
            if self._steps_left < 0:
                raise TooSlow
        return None

    def _extend(self, word: str, left: int, path: tuple[int, ...]) -> Path | None:
        """Spell `word[:left]`, whose last letter is on `path[0]`."""
        cells, offsets, fitting = self.board.cells, self.board.offsets, self._fitting
        # Most steps offer one way on, so only a second way costs a call.
        while True:
            cell = path[0]
            tile = cells[cell]
            if len(tile) > 1 and not word.endswith(tile, 0, left):
                return None
            left -= len(tile)
            if not left:
                return path
            fits = fitting[word[left - 1]]
            way = None
            for offset in offsets:
                if cells[cell + offset] in fits and cell + offset not in path:
                    if way is not None:
                        self._steps_left -= 1
                        if self._steps_left < 0:
                            raise TooSlow
                        if found := self._extend(word, left, (way, *path)):
                            return found
                    way = cell + offset
            if way is None:
                return None
            path = (way, *path)

    def _choices(self, word: str) -> Choices:
        board = self.board
        choices: Choices = []
        for at in range(len(word)):
            here = [(word[at], board.holding(word[at]) | board.blanks)]
            for length in sorted(board.tile_lengths)[1:]:
                if at + length <= len(word):
                    text = word[at : at + length]
                    here.append((text, board.holding(text)))
            choices.append([(text, cells) for text, cells in here if cells])
        return choices

    def _prune_and_backtrack(
        self, word: str, choices: Choices
    ) -> Generator[None, None, Path | None]:
        """Backtrack forwards, only over tiles from which the free ones can finish the word."""
        board = self.board
        path: list[int] = []
        used = 0
        first = yield from self._viable(word, choices, 0, -1, 0)
        stack: list[tuple[int, Iterator[int]]] = [(0, _lowest_first(first))]
        while stack:
            at, candidates = stack[-1]
            cell = next(candidates, None)
            if cell is None:
                stack.pop()
                if path:
                    used ^= 1 << path.pop()
                continue
            tile = board.cells[cell]
            if tile not in self._blank and not word.startswith(tile, at):
                yield
                continue
            path.append(cell)
            at += len(tile)
            if at == len(word):
                return path
            used |= 1 << cell
            onward = yield from self._viable(word, choices, at, board.spread(1 << cell), used)
            stack.append((at, iter(self._most_enclosed_first(onward, path))))
        return None

    def _most_enclosed_first(self, candidates: int, path: Path) -> list[int]:
        """Warnsdorff's rule: a path that must fill the board strands fewer tiles this way."""
        cells, offsets, used = self.board.cells, self.board.offsets, set(path)

        def exits(cell: int) -> int:
            return sum(bool(cells[cell + step]) and cell + step not in used for step in offsets)

        return sorted(members(candidates), key=exits)

    def _viable(
        self, word: str, choices: Choices, at: int, reach: int, used: int
    ) -> Generator[None, None, int]:
        """The cells in `reach` on which `word[at:]` might start, with `used` gone.

        A pass forwards and one backwards find the tiles that could play each position if
        tiles could repeat. Those must then be numerous enough to do without repeats.
        """
        spread, free, end = self.board.spread, ~used, len(word)
        reached = {at: reach}
        steps = []
        for position in range(at, end):
            for text, cells in choices[position]:
                if cells := cells & reached.get(position, 0) & free:
                    steps.append((position, text, cells))
                    after = position + len(text)
                    reached[after] = reached.get(after, 0) | spread(cells)
            yield
        if end not in reached:
            return 0
        starts = dict.fromkeys(range(at, end), 0)
        by_text: dict[str, int] = {}
        for position, text, cells in reversed(steps):
            if position + len(text) < end:
                cells &= spread(starts[position + len(text)])
            starts[position] |= cells
            by_text[text] = by_text.get(text, 0) | cells
            yield
        enough = self._has_letters(word[at:], by_text) and self._has_room(list(starts.values()))
        return starts[at] if enough else 0

    def _has_letters(self, letters: str, by_text: dict[str, int]) -> bool:
        """Whether the tiles in `by_text` hold `letters`, with blanks making up the rest."""
        missing, blanks = Counter(letters), 0
        for text, cells in by_text.items():
            its_blanks = cells & self.board.blanks
            blanks |= its_blanks
            count = (cells ^ its_blanks).bit_count()
            for letter in text:
                missing[letter] -= count
        return sum(count for count in missing.values() if count > 0) <= blanks.bit_count()

    def _has_room(self, positions: list[int]) -> bool:
        """Without diagonals a path alternates chessboard colours, and either can run out."""
        if self.board.grid.neighbours == 8 or any(cells & self.board.long for cells in positions):
            return True
        for alternate in (positions[::2], positions[1::2]):
            union = 0
            for cells in alternate:
                union |= cells
            if union.bit_count() < len(alternate):
                return False
        return True


def _lowest_first(mask: int) -> Iterator[int]:
    """The walk's order, so that a word which it found quickly is traced as quickly."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest
