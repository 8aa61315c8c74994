import json
import re
from collections import Counter
from random import Random

import pytest

import boggle
from boggle.model.language import ENGLISH, get_language
from boggle.model.pausing import finish
from boggle.play import hints

from .bridge import Page, game

BOARD = "sert/qian/lted/omsh"
RUDE = "shi/.ot"


@pytest.fixture(scope="module")
def solver():
    return Page()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Rain, TRAIN;tail\train / sail|rôle", "rain train tail sail role"),
        (
            "4 letters\nRAIN\nTAIL\n+3 words left\n\n5 letters\nTRAIN\n+1 word left",
            "rain tail train",
        ),
        ("4-letter words: rain, tail; 5-letter words: train", "rain tail train"),
        ("Bonus words found (2)\nrain\n# Left over\ntail\nFive letters\ntrain", "rain tail train"),
        ("So far: rain\nMine:\ntail\n12 words found", "rain tail"),
        ("rain: 4\ntail: 400 points\ntrain (5 pts)", "rain tail train"),
        ("1. left\n2. letters\n3. words\nbonus found", "left letters words bonus found"),
        ("rain:tail: sail", "rain tail sail"),
        ("rain tail** t***l **train**", "rain train"),
        ("", ""),
    ],
)
def test_found_words_are_read_without_their_headings(text, words):
    assert hints.read_found(text, ENGLISH) == words.split()


def test_found_words_follow_the_language():
    assert hints.read_found("AÑO, asó", get_language("es")) == ["año", "aso"]


def every_path(rows, word, path=()):
    if len(path) == len(word):
        yield path
        return
    for row, tiles in enumerate(rows):
        for column, tile in enumerate(tiles):
            touches = not path or max(abs(row - path[-1][0]), abs(column - path[-1][1])) == 1
            if touches and tile in ("?", word[len(path)]) and (row, column) not in path:
                yield from every_path(rows, word, (*path, (row, column)))


@pytest.mark.parametrize("seed", range(5))
def test_a_tile_counts_each_word_once_over_all_its_paths(seed, enable):
    random = Random(seed)
    rows = [random.choices("aaeettssrn?.", k=3) for _ in range(2)]
    solution = boggle.solve(rows, dictionary=enable)
    words = solution.words[::3]
    starts, through = Counter(), Counter()
    for word in words:
        paths = list(every_path(rows, word))
        starts.update({path[0] for path in paths})
        through.update({tile for path in paths for tile in path})
    assert words
    assert finish(hints.count_on_tiles(solution, words)) == {
        "starts": [[starts[row, column] for column in range(3)] for row in range(2)],
        "through": [[through[row, column] for column in range(3)] for row in range(2)],
        "complete": True,
    }


def test_counts_that_ran_out_of_time_say_so():
    solution = boggle.solve(BOARD)
    assert not finish(hints.count_on_tiles(solution, solution.words, 0))["complete"]


@pytest.mark.parametrize(
    ("word", "spelling", "shown"),
    [
        ("ailments", "ailments", "a a ai ailm ailm ailments"),
        ("rain", "rain", "r r ra ra rain"),
        ("at", "at", "a a a at"),
        ("ecole", "école", "é é éc éco éco école"),
        ("oeuf", "œuf", "o o oe oe œuf"),
    ],
)
def test_the_ladder_gives_the_word_last(word, spelling, shown):
    rungs = hints.ladder(word, spelling, [(0, 0)])
    assert [rung["shown"] for rung in rungs] == shown.split()
    assert [rung["kind"] for rung in rungs if rung["path"]] == ["path", "word"]


def test_what_is_left_names_no_word_and_counts_rare_ones_apart(solver):
    found = ["ailment", "zzz"]
    left = solver.ask("hints.left", game=game(BOARD), found=found)
    tiles = solver.ask("hints.tiles", game=game(BOARD), found=found, rare=False)
    solution = boggle.solve(BOARD)
    common = solution.dictionary.common.intersection(solution.words) - {"ailment"}
    assert [entry["counts"] for entry in left["found"]] == [True, False]
    assert left["common"]["by_length"] == Counter(str(len(word)) for word in common)
    assert left["rare"]["remaining"] == len(solution.words) - len(common) - 1
    values = set(re.findall(r'"(\w+)"(?!:)', json.dumps([left, tiles])))
    assert values == set(found)


def test_a_tile_is_spent_once_its_words_are_found():
    ask, own = Page(own=b"cat\ncats\nact").ask, game("ca/ts", dict="own")
    assert ask("hints.tiles", game=own, found=["cats"], rare=False)["through"] == [[2, 2], [2, 0]]


def test_ladders_take_common_words_first_and_never_an_offensive_one(solver):
    solution, found, rare = boggle.solve(RUDE), [], []
    while ladder := solver.ask("hints.ladder", game=game(RUDE), found=found, number=0):
        found.append(ladder["word"])
        rare.append(ladder["rare"])
    assert rare == sorted(rare)
    assert set(rare) == {False, True}
    assert "shit" in set(solution.words) - set(found)
    assert all(map(solution.dictionary.is_offensive, set(solution.words) - set(found)))
    assert solver.ask("hints.left", game=game(RUDE), found=found)["common"]["remaining"] == 0


def test_a_ladder_can_be_of_one_length_and_can_pass_words_over(solver):
    asked = {"game": game(BOARD), "found": [], "length": 5}
    words = {solver.ask("hints.ladder", **asked, number=number)["word"] for number in range(4)}
    assert list(map(len, words)) == [5] * 4
