from itertools import pairwise
from random import Random

import pytest

import boggle
from boggle.making.generate import random_board
from boggle.model.pausing import finish
from boggle.play.run import LAP_TILES, MAX_WORDS, plan_run

from .bridge import Page, game


def swipes_of(solution, **options):
    return [swipe for family in finish(plan_run(solution, **options)) for swipe in family]


def test_a_family_comes_together_on_the_same_tiles():
    words = ["rain", "rains", "train", "trains", "moped", "mope", "dope"]
    solution = boggle.solve("rain./trai./mo.ns/.ped.", "wordhunt", words)
    family = next(each for each in finish(plan_run(solution)) if each[0].word == "rain")
    assert [swipe.word for swipe in family] == ["rain", "rains", "train", "trains"]
    assert all(swipe.moves <= family[-1].moves for swipe in family)


@pytest.mark.parametrize("rules", ["classic", "wordhunt", "ruzzle", "friends"])
def test_every_word_comes_once_on_a_path_that_scores_its_best(rules):
    random = Random(rules)
    bonus = "r0c1:dl,r2c2:tw,r3c0:tl" if rules in ("ruzzle", "friends") else None
    for _ in range(3):
        solution = boggle.solve(random_board((4, 4), random, "dice").with_bonus(bonus), rules)
        swipes, rows = swipes_of(solution, offensive=True), solution.board.rows
        assert sorted(swipe.word for swipe in swipes) == solution.words
        for word, path, points, _ in swipes:
            assert "".join(rows[row][column] for row, column in path) == word
            assert all(abs(a - c) <= 1 >= abs(b - d) for (a, b), (c, d) in pairwise(path))
            assert points == solution.paths.scorer.points(word, path) == solution.points(word)


def test_a_lap_scores_about_as_much_as_order_by_points_with_likely_families_first():
    solution = boggle.solve("trak/wniu/osgb/phoe", "wordhunt")
    lap, tiles = [], 0
    for family in finish(plan_run(solution)):
        if (tiles := tiles + sum(len(swipe.path) for swipe in family)) <= LAP_TILES:
            lap.append(family)
    likely = [family[0].likely for family in lap]
    assert likely == sorted(likely, reverse=True)
    assert set(likely) == {True, False}
    points = [swipe.points for family in lap for swipe in family]
    best = sorted(map(solution.points, solution.words), reverse=True)[: len(points)]
    assert sum(points) >= 0.9 * sum(best)


def test_masked_words_stay_out_unless_asked_for():
    page = Page()
    plans = [page.ask("run.plan", game=game("sh/ti"), offensive=shown) for shown in (False, True)]
    hidden, shown = ({entry["word"] for entry in plan["words"]} for plan in plans)
    assert shown - hidden == {"shit"}


def test_a_rich_board_gives_its_best_words_and_an_empty_one_none(enable):
    solution = boggle.solve("pers/latg/sine/ters", dictionary=enable)
    swipes = swipes_of(solution)
    assert len(swipes) == MAX_WORDS < len(solution.words)
    assert {len(word) for word in set(solution.words) - {it.word for it in swipes}} <= {3, 4}
    assert swipes_of(boggle.solve("xx/xx", dictionary=enable)) == []


def test_a_word_on_one_tile_joins_no_families():
    solution = boggle.solve("cats/dogs/(in)pxx", "friends", ["cat", "cats", "dog", "dogs", "in"])
    families = sorted([swipe.word for swipe in each] for each in finish(plan_run(solution)))
    assert families == [["cat", "cats"], ["dog", "dogs"], ["in"]]
