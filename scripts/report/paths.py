"""Counting self-avoiding paths."""

from collections import Counter
from functools import cache

from boggle.search.grid import adjacency, directions

# Walks are enumerated up to this many tiles, by number of neighbours. Longer ones carry almost
# no weight in a prediction, and are extrapolated.
_ENUMERATED = {4: 11, 8: 7}


def all_paths(side: int, neighbours: int) -> int:
    """The exact number of self-avoiding paths, of any length, on a square board."""
    links = adjacency(side, side, neighbours)

    @cache
    def paths_from(tile: int, used: int) -> int:
        free = (other for other in links[tile] if not used >> other & 1)
        return 1 + sum(paths_from(other, used | 1 << other) for other in free)

    return sum(paths_from(tile, 1 << tile) for tile in range(side * side))


@cache
def _shapes(neighbours: int) -> Counter[tuple[int, int, int]]:
    """How many walks from one point have each number of tiles, height and width."""
    shapes: Counter[tuple[int, int, int]] = Counter()

    def extend(path: list[tuple[int, int]]) -> None:
        rows, columns = zip(*path, strict=True)
        shapes[len(path), max(rows) - min(rows) + 1, max(columns) - min(columns) + 1] += 1
        for down, right in directions(neighbours) if len(path) < _ENUMERATED[neighbours] else ():
            if (tile := (rows[-1] + down, columns[-1] + right)) not in path:
                extend([*path, tile])

    extend([(0, 0)])
    return shapes


def paths_by_length(side: int, neighbours: int, longest: int) -> list[float]:
    """Item n is the number of self-avoiding paths of n tiles on a square board."""
    counts = [0.0] * (_ENUMERATED[neighbours] + 1)
    for (tiles, height, width), walks in _shapes(neighbours).items():
        counts[tiles] += walks * max(0, side - height + 1) * max(0, side - width + 1)
    while len(counts) <= longest:
        fits = len(counts) <= side * side
        counts.append(counts[-1] ** 2 / counts[-2] if fits else 0.0)
    return counts
