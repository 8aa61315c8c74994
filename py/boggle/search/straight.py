"""The walk for the classroom's case: no diagonals, and one letter on each tile.

Here paths are few and short, so calls, marks on used tiles and look-ahead all cost more than they
save. Nearly all end within five tiles, which are nested loops. On a chessboard each move changes
colour, so a path can only meet itself an even number of tiles back.
"""

from collections.abc import Generator, Sequence
from functools import lru_cache
from itertools import repeat

from ..model.tiles import BLANK
from ..words.patricia import PatriciaTree
from . import walk
from .findings import Findings
from .grid import links_of
from .tables import NO_LETTER, Place, Tables

_SMALL = 36
_STARTS_AT_ONCE = 36


def suits(findings: Findings) -> bool:
    grid = findings.grid
    if grid.neighbours != 4 or findings.min_length < 3:
        return False
    letters = "".join(grid.tiles)
    return len(letters) == len(grid.tiles) and BLANK not in letters


def walk_straight(tree: PatriciaTree, findings: Findings) -> Generator[None, None, bool]:
    """Returns whether it got to the end. If not, the sweep must take over."""
    grid = findings.grid
    tables = Tables.of(tree, findings)
    if tables is None:
        return False
    codes = [*map(tables.codes.get, grid.tiles, repeat(NO_LETTER))]
    count = len(codes)
    avoiding = _links_avoiding(count // grid.width, grid.width)
    starts: Sequence[int] = range(count)
    if count > _SMALL:
        yield
        # Letter by letter, the part of the tables in use is small enough for the fastest caches.
        starts = sorted(starts, key=codes.__getitem__)
    for first in range(0, count, _STARTS_AT_ONCE):
        if first:
            findings.progress = first / count
            yield
        batch = starts[first : first + _STARTS_AT_ONCE]
        longer = _first_five_tiles(batch, codes, avoiding, tables, findings)
        if longer and not _go_on(longer, codes, avoiding, tables, findings):
            return False
    return True


Links = list[tuple[int, ...]]
Longer = list[tuple[Place, tuple[int, ...]]]
"""Paths of six tiles or more, each with its place in the tree."""


def _first_five_tiles(
    starts: Sequence[int],
    codes: list[int],
    avoiding: list[Links],
    tables: Tables,
    findings: Findings,
) -> Longer:
    words, open_row, total = findings.words, tables.open, 0
    row0 = tables.root.row or open_row(tables.root)
    longer: Longer = []
    for tile1 in starts:
        if (place := row0[codes[tile1]]) is None:
            continue
        steps = 1
        row1 = place.row or open_row(place)
        links1 = avoiding[tile1]
        for tile2 in links1[tile1]:
            if (place := row1[codes[tile2]]) is None:
                continue
            steps += 1
            row2 = place.row or open_row(place)
            links2 = avoiding[tile2]
            for tile3 in links1[tile2]:
                if (place := row2[codes[tile3]]) is None or tile3 == tile1:
                    continue
                steps += 1
                if place.word is not None:
                    words[place.word] = tile3
                row3 = place.row or open_row(place)
                for tile4 in links2[tile3]:
                    if (place := row3[codes[tile4]]) is None or tile4 == tile2:
                        continue
                    steps += 1
                    if place.word is not None:
                        words[place.word] = tile4
                    row4 = place.row or open_row(place)
                    for tile5 in avoiding[tile3][tile4]:
                        if row4[codes[tile5]] is None or not tile3 != tile5 != tile1:
                            continue
                        steps += 1
                        place = row4[codes[tile5]]
                        if place.word is not None:
                            words[place.word] = tile5
                        row5 = place.row or open_row(place)
                        for tile6 in avoiding[tile4][tile5]:
                            if row5[codes[tile6]] is not None and tile4 != tile6 != tile2:
                                path = (tile1, tile2, tile3, tile4, tile5, tile6)
                                longer.append((row5[codes[tile6]], path))
        total += steps  # apart, since small integers take no allocating
    findings.steps += total
    return longer


def _go_on(
    longer: Longer, codes: list[int], avoiding: list[Links], tables: Tables, findings: Findings
) -> bool:
    """Follow paths to their ends. Returns False if they are too many."""
    most = walk.PATIENCE * _STARTS_AT_ONCE
    for place, path in longer:  # the list grows as it is read
        last = path[-1]
        if place.word is not None:
            findings.words[place.word] = last
        row = place.row or tables.open(place)
        for tile in avoiding[path[-2]][last]:
            if row[codes[tile]] is not None and tile not in path:
                longer.append((row[codes[tile]], (*path, tile)))
                if len(longer) > most:
                    return False
    findings.steps += len(longer)
    return True


@lru_cache(maxsize=4)
def _links_avoiding(height: int, width: int) -> list[Links]:
    """For each tile, links that spare a path the look back at it: if the board is small enough."""
    links = links_of(height, width, 4)
    if len(links) > _SMALL:
        return [links] * len(links)
    return [
        [tuple(other for other in near if other != tile) for near in links]
        for tile in range(len(links))
    ]
