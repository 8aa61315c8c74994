"""The walk for the classroom's case: no diagonals, and one letter on each tile.

Here paths are few and short, so calls, marks on used tiles and look-ahead all cost more than they
save. A path that never turns straight back cannot meet itself before its fifth tile, and nine
in ten end before that. So the first tiles are nested loops that test nothing but the letter.
"""

from collections.abc import Generator
from functools import lru_cache
from itertools import repeat

from ..model.tiles import BLANK
from ..words.patricia import PatriciaTree
from . import walk
from .findings import Findings
from .grid import adjacency
from .tables import NO_LETTER, Place, Tables

Moves = list[tuple[int, "Moves"]]
"""Tiles to go to, each with the moves on from there, which leave out the way back."""


def suits(findings: Findings) -> bool:
    grid = findings.grid
    if grid.neighbours != 4 or findings.min_length < 3:
        return False
    letters = "".join(grid.tiles)
    return len(letters) == len(grid.tiles) and BLANK not in letters


def walk_straight(tree: PatriciaTree, findings: Findings) -> Generator[None, None, bool]:
    """Returns whether it got to the end. If not, the sweep must take over."""
    grid, words = findings.grid, findings.words
    tables = Tables.of(tree, grid)
    if tables is None:
        return False
    codes = list(map(tables.codes.get, grid.tiles, repeat(NO_LETTER)))
    count, open_row = len(codes), tables.open
    row0 = tables.root.row or open_row(tables.root)
    longer: list[tuple[Place, Moves, tuple[int, ...]]] = []
    for tile1, moves1 in _first_moves(count // grid.width, grid.width):
        if (place := row0[codes[tile1]]) is None:
            continue
        steps = 1
        row1 = place.row or open_row(place)
        for tile2, moves2 in moves1:
            if (place := row1[codes[tile2]]) is None:
                continue
            steps += 1
            row2 = place.row or open_row(place)
            for tile3, moves3 in moves2:
                if (place := row2[codes[tile3]]) is None:
                    continue
                steps += 1
                if place.word is not None:
                    words[place.word] = tile3
                row3 = place.row or open_row(place)
                for tile4, moves4 in moves3:
                    if (place := row3[codes[tile4]]) is None:
                        continue
                    steps += 1
                    if place.word is not None:
                        words[place.word] = tile4
                    row4 = place.row or open_row(place)
                    for tile5, moves5 in moves4:
                        if row4[codes[tile5]] is not None and tile5 != tile1:
                            path: tuple[int, ...] = (tile1, tile2, tile3, tile4, tile5)
                            longer.append((row4[codes[tile5]], moves5, path))
        while longer:
            place, moves, path = longer.pop()
            steps += 1
            if place.word is not None:
                words[place.word] = path[-1]
            row = place.row or open_row(place)
            for tile, onward in moves:
                if row[codes[tile]] is not None and tile not in path:
                    longer.append((row[codes[tile]], onward, (*path, tile)))
            if steps > walk.PATIENCE * 10:
                return False
        findings.steps += steps
        findings.progress = tile1 / count
        yield
    return True


@lru_cache(maxsize=4)
def _first_moves(height: int, width: int) -> Moves:
    links = adjacency(height, width, 4)
    firsts: Moves = [(tile, [(other, []) for other in near]) for tile, near in enumerate(links)]
    for tile, moves in firsts:
        for other, onward in moves:
            onward += [move for move in firsts[other][1] if move[0] != tile]
    return firsts
