"""Scores published by Peter Norvig, Dan Vanderkam and Princeton, and ones from a plain trie."""

from functools import cache

import pytest

import boggle

from ..samples import CLASSROOM, CLASSROOM_5DESK, CLASSROOM_ENABLE, RICHEST

load = cache(boggle.load_dictionary)


def check(solution, words, points):
    assert solution.complete
    assert words in (None, len(solution.words))
    assert points in (None, solution.score)


@pytest.mark.parametrize(
    ("board", "words", "points"),
    [
        ("puzzl/worde/boggl/searc/findh", 252, None),
        ("rstcs/deiae/gnlrp/eates/mssid", 2290, 10112),
        (CLASSROOM, 63, 86),
        (RICHEST, 1044, 3623),
    ],
)
def test_enable(enable, board, words, points):
    check(boggle.solve(board, dictionary=enable), words, points)


@pytest.mark.parametrize(
    ("board", "words", "points"),
    [
        ("str/eae/dlp", None, 545),
        ("pers/late/sind", None, 1651),
        (RICHEST, 1045, 3625),
        ("ligdr/manes/ietil/dsrac/sepes", None, 10406),
    ],
)
def test_enable2k(public_data, board, words, points):
    check(boggle.solve(board, dictionary=load(public_data / "enable2k.txt")), words, points)


@pytest.mark.parametrize(
    ("name", "words", "points"),
    [
        *[(f"points{points}", None, points) for points in (0, 100, 1000, 4540, 13464)],
        ("q", 259, 621),
        ("antidisestablishmentarianisms", 40, 172),
        ("dichlorodiphenyltrichloroethanes", 27, 68),
        ("pneumonoultramicroscopicsilicovolcanoconiosis", 65, 129),
    ],
)
def test_princeton(public_data, name, words, points):
    board = (public_data / "princeton" / f"board-{name}.txt").read_bytes()
    check(boggle.solve(board, dictionary=load(public_data / "yawl.txt")), words, points)


def test_sixteen_qu_tiles(public_data):
    folder = public_data / "princeton"
    board = (folder / "board-16q.txt").read_bytes()
    found = boggle.solve(board, dictionary=folder / "dictionary-16q.txt").words
    assert found == ["qu" * count for count in range(2, 17)]


def test_the_classroom_board(enable):
    assert boggle.solve(CLASSROOM, "orthogonal", enable).words == CLASSROOM_ENABLE


def test_the_classroom_list(public_data):
    path = public_data / "5desk.txt"
    assert boggle.solve(CLASSROOM, "orthogonal", path).words == CLASSROOM_5DESK
    no_names = boggle.solve(CLASSROOM, "orthogonal", load(path, proper_nouns=False))
    assert no_names.words == [w for w in CLASSROOM_5DESK if w not in ("atm", "atv", "lan", "san")]
