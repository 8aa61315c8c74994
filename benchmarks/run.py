"""Run's order against plain order by points, on 100 dice boards: python -m benchmarks.run"""

from collections.abc import Iterator
from random import Random

import boggle
from boggle.making.generate import random_board
from boggle.model.pausing import finish
from boggle.play.hints import is_likely
from boggle.play.run import Swipe, plan_run
from boggle.search.solution import Solution

BOARDS = 100
GAMES = {"wordhunt": "", "classic": "", "ruzzle": "r0c1:dl,r1c3:dw,r2c2:tw,r3c0:tl"}
BUDGETS = (200, 100, 400)


def solutions(rules: str) -> Iterator[Solution]:
    random = Random(1)
    for _ in range(BOARDS):
        board = random_board((4, 4), random, "dice").with_bonus(GAMES[rules])
        yield boggle.solve(board, rules)


def by_points(solution: Solution) -> list[Swipe]:
    """The same words as in a run, the most points first, then from A to Z."""
    dictionary = solution.dictionary
    swipes = [
        Swipe(word, solution.path(word), solution.points(word), is_likely(solution, word))
        for word in solution.words
        if not dictionary.is_offensive(word)
    ]
    return sorted(swipes, key=lambda swipe: -swipe.points)


def measure(orders: list[list[Swipe]], budget: int) -> list[float]:
    """A board's mean points, points from common words, and moves that the last word lacked."""
    points = common = new_moves = 0
    for order in orders:
        tiles = 0
        for at, swipe in enumerate(order):
            if (tiles := tiles + len(swipe.path)) > budget:
                break
            points += swipe.points
            common += swipe.points * swipe.likely
            new_moves += len(swipe.moves - order[at - 1].moves if at else swipe.moves)
    return [total / len(orders) for total in (points, common, new_moves)]


def main() -> None:
    print("| Rules | Tiles | Points, by points | Points, guide | Ratio | By points a tile ", end="")
    print("| Common words' points | New moves |\n|---|--:|--:|--:|--:|--:|--:|--:|")
    for rules in GAMES:
        solved = list(solutions(rules))
        plain = [by_points(solution) for solution in solved]
        runs = [[swipe for family in finish(plan_run(it)) for swipe in family] for it in solved]
        densest = [sorted(each, key=lambda it: -it.points / len(it.path)) for each in plain]
        for budget in BUDGETS:
            base, run = measure(plain, budget), measure(runs, budget)
            points, common, moves = (ours / theirs for ours, theirs in zip(run, base, strict=True))
            dense = measure(densest, budget)[0] / base[0]
            print(
                f"| `{rules}` | {budget} | {base[0]:,.1f} | {run[0]:,.1f} | {points:.3f} "
                f"| {dense:.3f} | {common:.2f} | {moves:.2f} |"
            )


if __name__ == "__main__":
    main()
