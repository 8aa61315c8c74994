"""Help for someone who is still playing: what is left, and one word a little at a time."""

from collections import Counter
from collections.abc import Container, Generator, Iterable
from math import inf
from time import perf_counter
from typing import Literal, TypedDict

from ..model.board import Position
from ..model.language import Language
from ..reading.pasted import read_pasted
from ..search.solution import Solution


class Count(TypedDict):
    remaining: int
    by_length: dict[str, int]


class TileCounts(TypedDict):
    """For each tile, the words that can start on it, and that can use it, along any path."""

    starts: list[list[int]]
    through: list[list[int]]
    complete: bool


class Rung(TypedDict):
    """What one hint shows: how the word begins, and perhaps its path."""

    kind: Literal["letter", "meaning", "letters", "path", "word"]
    shown: str
    path: list[Position]


def read_found(text: str, language: Language) -> list[str]:
    """The words in what a player typed or pasted, each once, without its headings."""
    return list(dict.fromkeys(map(language.fold, read_pasted(text).entries)))


def is_likely(solution: Solution, word: str) -> bool:
    """Whether a game will expect `word`. Puzzles require neither rare words nor offensive ones."""
    dictionary = solution.dictionary
    # Squaredle makes bonus words of many that are common enough for other games.
    expected = dictionary.familiar if solution.rules.name == "squaredle" else dictionary.common
    return (expected is None or word in expected) and not dictionary.is_offensive(word)


def words_left(solution: Solution, found: Container[str]) -> tuple[list[str], list[str]]:
    """The common words that are not `found`, and the rare ones."""
    common: list[str] = []
    rare: list[str] = []
    for word in solution.words:
        if word not in found:
            (common if is_likely(solution, word) else rare).append(word)
    return common, rare


def count(words: list[str]) -> Count:
    lengths = sorted(Counter(map(len, words)).items())
    return {"remaining": len(words), "by_length": {str(size): many for size, many in lengths}}


def count_on_tiles(
    solution: Solution, words: Iterable[str], seconds: float = inf
) -> Generator[None, None, TileCounts]:
    """After `seconds`, the counts so far."""
    starts: Counter[Position] = Counter()
    through: Counter[Position] = Counter()
    complete, deadline = solution.complete, perf_counter() + seconds
    for word in words:
        try:
            if (seconds := deadline - perf_counter()) <= 0:
                raise TimeoutError
            tiles = yield from solution.paths.tiles(word, seconds=seconds)
        except TimeoutError:
            complete = False
            break
        starts.update(tiles.starts)
        through.update(tiles.used)
        yield

    def grid(counts: Counter[Position]) -> list[list[int]]:
        rows, columns = range(solution.board.height), range(solution.board.width)
        return [[counts[row, column] for column in columns] for row in rows]

    return {"starts": grid(starts), "through": grid(through), "complete": complete}


def ladder(word: str, spelling: str, path: list[Position]) -> list[Rung]:
    """The hints for one word, each giving more than the last. Only the last has every letter."""
    letters = spelling if len(spelling) == len(word) else word
    begun = letters[:-1][:1]
    rungs: list[Rung] = [
        {"kind": "letter", "shown": begun, "path": []},
        {"kind": "meaning", "shown": begun, "path": []},
    ]
    for many in sorted({2, (len(word) + 1) // 2}):
        if 1 < many < len(word):
            begun = letters[:many]
            rungs.append({"kind": "letters", "shown": begun, "path": []})
    rungs.append({"kind": "path", "shown": begun, "path": path})
    rungs.append({"kind": "word", "shown": spelling, "path": path})
    return rungs
