"""The cheapest ways to cover a board with pieces, each tile exactly once."""

from collections.abc import Generator, Iterator, Sequence
from heapq import heappop, heappush
from math import exp, log

_PRICING_ROUNDS = 12

Ways = dict[int, tuple[float, list[int]]]
"""For a set of covered tiles: the least that it costs, and the pieces that can be its last."""


def fair_costs(
    pieces: Sequence[int], costs: Sequence[float], tile_count: int
) -> Generator[None, None, list[float]]:
    """`costs`, less a price for each tile that a piece takes: high where few good pieces reach.

    Every cover pays each price once, so covers keep their order. But partial covers can then be
    compared, since one that has dealt with an awkward tile gets the credit.
    """
    users = [[at for at, it in enumerate(pieces) if it >> tile & 1] for tile in range(tile_count)]
    chances = [exp(-cost) for cost in costs]
    for _ in range(_PRICING_ROUNDS):
        for on_tile in users:
            total = sum(map(chances.__getitem__, on_tile))
            for at in on_tile:
                chances[at] /= total
        yield
    return [-log(chance) if chance else 1000 for chance in chances]


def lay_pieces(
    pieces: Sequence[int], costs: Sequence[float], tile_count: int, beam: int, most: float
) -> Generator[None, None, Ways]:
    """Always covers the first free tile, and goes on from only the `beam` cheapest ways to it.

    No cost is negative, and no way may cost more than `most`.
    """
    starting_on: list[list[tuple[int, float, int]]] = [[] for _ in range(tile_count)]
    for at in sorted(range(len(pieces)), key=costs.__getitem__):
        starting_on[_lowest_bit(pieces[at])].append((pieces[at], costs[at], at))
    ways: Ways = {0: (0, [])}
    by_first_free: list[list[int]] = [[0], *([] for _ in range(tile_count))]
    for reached, fitting in zip(by_first_free, starting_on, strict=False):
        reached.sort(key=lambda covered: ways[covered][0])
        for covered in reached[beam:]:
            del ways[covered]
        for covered in reached[:beam]:
            so_far = ways[covered][0]
            for piece, cost, at in fitting:
                if piece & covered:
                    continue
                if (total := so_far + cost) > most:
                    break
                after = covered | piece
                if known := ways.get(after):
                    known[1].append(at)
                    ways[after] = (min(known[0], total), known[1])
                else:
                    ways[after] = (total, [at])
                    by_first_free[_lowest_bit(~after)].append(after)
            yield
    return ways


def _lowest_bit(number: int) -> int:
    return (number & -number).bit_length() - 1


def cheapest_first(
    ways: Ways, tiles: int, pieces: Sequence[int], costs: Sequence[float]
) -> Iterator[tuple[int, ...]]:
    """The covers of `tiles`, found by taking pieces off again."""
    heap: list[tuple[float, int, float, tuple[int, ...]]] = [(0, tiles, 0, ())]
    while heap and tiles in ways:
        _, covered, spent, taken = heappop(heap)
        if not covered:
            yield taken
        for at in ways[covered][1]:
            before, cost = covered ^ pieces[at], spent + costs[at]
            heappush(heap, (cost + ways[before][0], before, cost, (*taken, at)))
