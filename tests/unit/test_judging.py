import pytest

import boggle
from boggle.model.pausing import finish
from boggle.play import challenge
from boggle.play.judging import judge, split_entries
from boggle.play.table import score_table
from boggle.search.formats import to_csv


@pytest.fixture
def solution():
    return boggle.solve(
        "cat/ser", dictionary=["cat", "cats", "crate", "cater", "sea"], max_length=5
    )


@pytest.mark.parametrize(
    ("entry", "status", "points"),
    [
        (" CÁTER ", "ok", 2),
        ("cat", "repeat", 0),
        ("at", "too_short", 0),
        ("caters", "too_long", 0),
        ("cats", "not_on_board", 0),
        ("dog", "not_on_board", 0),
        ("tear", "not_in_list", 0),
        ("c4t", "not_letters", 0),
    ],
)
def test_verdicts(solution, entry, status, points):
    verdict = finish(judge(solution, entry, claimed=["cat"]))
    assert (verdict.status, verdict.points) == (status, points)


def test_a_word_is_judged_rightly_before_the_search_reaches_it():
    stopped = boggle.solve("ca/tx", dictionary=["cat"], cancel=lambda: True)
    assert (stopped.words, finish(judge(stopped, "cat")).status) == ([], "ok")


def test_any_separator_splits_a_list():
    text = "1. Cat,2) 'sea';dog/hen|a-b\tcan’t\u00a0d0g、किताब • end."
    assert split_entries(text) == [
        "Cat",
        "sea",
        "dog",
        "hen",
        "a",
        "b",
        "can't",
        "d0g",
        "किताब",
        "end",
    ]


def test_a_table(solution):
    players = [("a", "cat cat sea"), ("b", "CAT"), ("a", "")]
    table = finish(score_table(solution, players))
    assert [player["score"] for player in table["players"]] == [1, 0, 0]
    assert [word["status"] for word in table["players"][0]["words"]] == ["shared", "repeat", "ok"]
    assert (table["winners"], table["missed"]) == (["a"], [{"word": "cater", "score": 2}])
    assert finish(score_table(solution, [("a", "cat"), ("b", "cat")]))["winners"] == []
    assert finish(score_table(solution, [("a", "cat"), ("b", "cat")], False))["winners"] == [
        "a",
        "b",
    ]


def test_a_challenge(solution):
    assert challenge.standing(solution, ["cat", "cat", "dog"]) == {
        "score": 1,
        "count": 1,
        "lengths": [{"length": 3, "found": 1, "total": 2}, {"length": 5, "found": 0, "total": 1}],
    }
    assert challenge.missed(solution, ["cat"], common={"sea"}) == ["sea", "cater"]
    assert challenge.hint(solution, ["cat"], {"sea"}, 0) == {
        "start": "s",
        "length": 3,
        "tile": (1, 0),
    }
    assert challenge.hint(solution, solution.words, {"sea"}, 0) is None


def test_a_csv_cell_never_starts_a_formula():
    lines = to_csv(["a"], [["=1"], ["+1"], ["-1"], ["@x"], ["\t=1"], ["cat"], [-1]]).split("\n")
    assert lines[1:-1] == ["'=1", "'+1", "'-1", "'@x", "'\t=1", "cat", "-1"]
