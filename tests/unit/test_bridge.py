"""The bridge's own machinery, and the operations that make boards, take files and run the Lab."""

import json

import pytest

import boggle
from boggle.model.pausing import finish

from ..samples import ENDLESS_BOARD, ENDLESS_WORDS
from .bridge import Page, Refused, conforms, declared, game, served


@pytest.fixture(scope="module")
def page():
    return Page()


def test_the_type_check_of_these_tests_can_fail():
    reply = declared()["files.decode_board"].reply
    assert conforms({"text": "", "notes": ["a"]}, reply)
    for wrong in ({"text": ""}, {"text": 1, "notes": []}, {"text": "", "notes": [1]}):
        assert not conforms(wrong, reply)


def test_a_missing_file_is_asked_for():
    job = Page().bridge.start("making.generate", json.dumps({"game": game(), "size": "4"}))
    assert json.loads(job.advance(1)) == {"over": True, "needs": "standard"}


def bench_with(**lists):
    bench = Page().bridge.bench
    for name, data in {"common": served("common"), **lists}.items():
        bench.add_file(name, name, data)
    return bench


def test_an_answer_does_not_depend_on_what_was_asked_before():
    bench = bench_with()
    asked = game("pers/latg/sine/ters", dict="common")
    whole = boggle.solve(asked["board"], dictionary="common").words
    for seconds, words in [(0, []), (60, whole), (0, []), (60, whole)]:
        solution = finish(bench.solution({"game": asked, "seconds": seconds}))
        assert (solution.words, solution.complete) == (words, bool(words))


def test_a_paused_search_stays_as_it_is_until_more_time_is_given():
    bench = bench_with(own="\n".join(ENDLESS_WORDS).encode())
    request = {"game": game(ENDLESS_BOARD, dict="own"), "seconds": 0.05}
    paused = finish(bench.solution(request))
    assert not paused.complete
    assert finish(bench.solution(request)) is paused
    assert finish(bench.solution(request | {"seconds": 0.5})) is not paused


def test_a_published_list_with_a_bundled_name_is_the_one_used():
    bench = bench_with(es="año\n".encode())
    asked = game("añ/xo", dict="es")
    assert finish(bench.solution({"game": asked})).words == ["ano"]


def test_family_safe_errs_on_the_safe_side():
    bench = bench_with()
    for value, is_safe in [("yes", True), ("true", True), ("no", False)]:
        assert bench.dictionary(game(dict="common", family_safe=value)).is_family_safe == is_safe


def test_new_boards(page):
    def generate(asked, **order):
        return page.ask("making.generate", game=asked | {"dict": "common"}, size="4", **order)

    assert generate(game(), seed="7", lively=True) == "oste/wdoe/aeor/lntm"
    assert generate(game(), seed="7", source="frequency") == "aile/tren/eree/rgis"
    assert generate(game(), lively=True) != generate(game(), lively=True)
    donut = generate(game(".ab./cdef/ghij/.kl.", rules="wordhunt"), keep_holes=True)
    assert [tile == "." for tile in donut] == [tile == "." for tile in ".ab./cdef/ghij/.kl."]
    with pytest.raises(Refused, match="seed: use a whole number"):
        generate(game(), seed="x")


def test_improving_reports_boards_with_their_true_scores(page):
    replies = page.replies("making.improve", game=game("ab/cd", dict="common"))
    best = next(
        each["progress"] for each in replies if each.get("progress", {}).get("score", 0) > 3
    )
    assert best["score"] == boggle.solve(best["line"], dictionary="common").score
    with pytest.raises(Refused, match="no letters"):
        page.ask("making.improve", game=game("../.."))


def test_the_lab_takes_an_empty_seed(page):
    report = page.ask("lab.experiment", game=game(dict="common"), sizes="3,4", boards="2", seed="")
    assert ([row["k"] for row in report["rows"]], report["complete"]) == ([3, 4], True)
    assert report["csv"].startswith("k,boards,")


def test_files_of_the_users():
    page = Page(board="añ\nxo".encode("cp1252"), words=b"word,part of speech\ncat,noun\ndig,verb\n")
    assert page.ask("files.decode_board", file="board")["text"] == "añ\nxo"
    facts = page.ask("files.inspect_list", file="words")
    assert (facts["count"], len(facts["ids"])) == (2, 2)


def test_a_word_that_is_found_is_also_accepted_with_a_published_list_named_like_a_language():
    page, spanish = Page(es="año\noso".encode()), game("año/xxx", dict="es")
    assert page.ask("words.solve", game=spanish)["words"] == ["ano"]
    assert page.ask("games.judge", game=spanish, entry="año", claimed=[])["points"] == 1
