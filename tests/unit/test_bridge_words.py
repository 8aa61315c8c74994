import pytest

import boggle

from ..samples import CLASSROOM
from .bridge import Page, Refused, game
from .oracle import all_paths


def test_a_result_has_points_spellings_and_marks():
    page = Page(mine="café\nface\nfec\n".encode())
    result = page.ask("words.solve", game=game("ca/fe", dict="mine", rules="wordhunt"))
    assert result["words"] == ["cafe", "face", "fec"]
    assert (result["points"], result["score"]) == ([400, 400, 100], 900)
    assert result["spellings"] == {"cafe": "café"}
    result = page.ask("words.solve", game=game("sh/it"))
    assert result["offensive"] == ["shit"]
    rare = dict(zip(result["words"], result["rare"], strict=True))
    assert (rare["this"], rare["sith"]) == (0, 1)


def test_a_word_is_traced_by_its_best_path_or_by_a_given_one():
    ruzzle = game("ta/tx", rules="ruzzle", bonus="r1c0:tl")
    best = Page().ask("words.trace", game=ruzzle, word="at", path=None)
    assert best == {"path": [[0, 1], [1, 0]], "sum": "1 + 1×3 = 4"}
    given = Page().ask("words.trace", game=ruzzle, word="at", path=[[0, 1], [0, 0]])
    assert given["sum"] == "1 + 1 = 2"


@pytest.mark.parametrize("start", [True, False])
def test_a_tile_has_every_word_with_some_path_on_it(start):
    solution = boggle.solve(CLASSROOM)
    paths = Page().ask("words.paths_via", game=game(CLASSROOM), tile=[2, 3], start=start)
    assert list(paths) == [
        word
        for word in solution.words
        if any(
            (2, 3) in path[: 1 if start else None]
            for path in all_paths(solution.board.rows, word, 8)
        )
    ]
    assert all([2, 3] in path[: 1 if start else None] for path in paths.values())


def test_a_missing_word_is_explained_and_sought_in_other_lists():
    page = Page()
    found = page.ask("words.look_up", game=game("ema/xil", dict="enable"), word=" ÉMAIL")
    assert found["reason"] == "“email” is on the board, but not in this word list."
    assert page.ask("words.is_listed", game=game(dict="common"), word="email")
    assert not page.ask("words.is_listed", game=game(dict="enable"), word="email")


def test_a_word_that_an_option_leaves_out_names_the_option():
    page = Page(mine=b"Tish\nhits\nshit\n")
    options = {"family-safe": "yes", "proper-nouns": "no"}
    reasons = [
        page.ask("words.look_up", game=game("sh/ti", dict="mine", **options), word=word)["reason"]
        for word in ("shit", "tish", "sith")
    ]
    assert reasons == [
        "Family-safe leaves “shit” out.",
        "“tish” is capitalised, and such entries do not count.",
        "“sith” is on the board, but not in this word list.",
    ]


def test_an_own_list_brings_its_keypad():
    facts = Page(mine="мой\nдом\n".encode()).ask("words.language", game=game(dict="mine"))
    assert sorted("".join(facts["keypad"])) == sorted("мойд")


def test_a_games_own_words_are_added_and_taken_out_for_that_request_alone():
    page, plain = Page(), game("sh/ti", dict="common", **{"family-safe": "yes"})
    amended = plain | {"accepts": "tish,shit", "refuses": "hits"}
    before = set(page.ask("words.solve", game=plain)["words"])
    assert set(page.ask("words.solve", game=amended)["words"]) == before - {"hits"} | {"tish"}
    assert page.ask("words.look_up", game=amended, word="hits")["status"] == "refused"
    assert set(page.ask("words.solve", game=plain)["words"]) == before > {"hits"}


@pytest.mark.parametrize(("rules", "likely"), [("squaredle", False), ("big", True)])
def test_squaredle_expects_only_familiar_words(rules, likely):
    asked = game("ast/xre", rules=rules, dict="modern")
    found = [word for word in Page().ask("words.solve", game=asked)["words"] if word != "aster"]
    left = Page().ask("hints.left", game=asked, found=found)
    assert (left["common"]["remaining"], left["rare"]["remaining"]) == (likely, not likely)


def test_a_stored_list_of_pairs_opens_although_such_a_file_is_now_refused():
    pairs = b"cat gato\nact acto\nhen gallina\ncow vaca\nant hormiga\n"
    page = Page(**{"own-0123abcd": pairs, "new": pairs})
    assert page.ask("words.solve", game=game("ca/tx", dict="own-0123abcd"))["words"] == [
        "act",
        "cat",
    ]
    with pytest.raises(Refused, match="no usable word"):
        page.ask("files.inspect_list", file="new")
