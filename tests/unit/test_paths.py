"""One word at a time: its paths, its tiles, and its best path in games with letter values."""

import json
from math import inf

import pytest

import boggle
from boggle import Search, get_rules, load_dictionary, read_board
from boggle.model.pausing import finish
from boggle.model.scoring import Scorer
from boggle.search import walk
from boggle.search.paths import backtrack
from boggle.search.paths.questions import Paths

from ..samples import ENDLESS_BOARD, ENDLESS_WORDS, RICHEST, square
from .oracle import all_paths
from .random_games import TILE_SETS, random_games

# No path of 25 tiles reaches all four corners, and no count of tiles shows that.
ONE_LETTER, CORNERS = square("a", 12), "r0c0:tw,r0c11:tw,r11c0:tw,r11c11:tw"


@pytest.fixture(params=["backtracking", "pruning"])
def tracing(request, monkeypatch):
    """Both ways to trace, since small boards would never need the second."""
    if request.param == "pruning":
        monkeypatch.setattr(backtrack, "_TRIES", 0)


def most_points(board, rules, word):
    """A word's best score and the paths that give it, by trying every path."""
    scorer, paths = Scorer(board, rules), list(all_paths(board.rows, word, rules.neighbours))
    most = max((scorer.points(word, path) for path in paths), default=None)
    return most, [path for path in paths if scorer.points(word, path) == most]


@pytest.mark.parametrize("kind", TILE_SETS)
def test_paths_and_tiles_equal_the_oracle(kind, tracing):
    for board, rules, words in random_games(kind, 20):
        asked, tile = Paths(board, rules), divmod(len(board.tiles) // 2, board.width)
        for word in words:
            paths = list(all_paths(board.rows, word, rules.neighbours))
            starting = [path for path in paths if path[0] == tile]
            passing = [path for path in paths if tile in path]
            assert (traced.path if (traced := finish(asked.best(word))) else None) in (
                paths or [None]
            )
            assert finish(asked.via(word, tile, start=True)) in (starting or [None])
            assert finish(asked.via(word, tile)) in (passing or [None])
            assert finish(asked.tiles(word)) == ({p[0] for p in paths}, set().union(*paths))


@pytest.mark.parametrize("kind", TILE_SETS)
def test_the_best_path_of_one_word_equals_the_oracle(kind, tracing):
    for board, rules, words in random_games(kind, 25, valued=True):
        asked = Paths(board, rules)
        for word in words:
            points, paths = most_points(board, rules, word)
            assert finish(asked.best(word)) in ([(path, points, True) for path in paths] or [None])


@pytest.mark.parametrize("kind", TILE_SETS)
def test_each_strategy_scores_every_word_by_its_best_path(kind, monkeypatch):
    monkeypatch.setattr(walk, "PATIENCE", inf)
    for board, rules, words in random_games(kind, 40, valued=True):
        allowed = sorted({w for w in words if rules.min_length <= len(w) <= rules.max_length})
        best = {word: most_points(board, rules, word) for word in allowed}
        best = {word: each for word, each in best.items() if each[1]}
        for strategy in ("plain", "walk", "sweep"):
            solution = finish(Search(board, rules, load_dictionary(words), strategy).steps())
            assert (solution.findings.strategy, solution.words) == (strategy, list(best))
            assert solution.score == sum(points for points, _ in best.values())
            for word, (points, paths) in best.items():
                assert (solution.points(word), solution.path(word) in paths) == (points, True)
                assert finish(solution.paths.best(word)) == (solution.path(word), points, True)


def test_scores_recorded_from_word_blitz(public_data):
    game = json.loads((public_data / "wordblitz-scores.json").read_text())
    solution = boggle.solve(game["board"], game["rules"], list(game["scores"]), bonus=game["bonus"])
    assert {word: solution.points(word) for word in solution.words} == game["scores"]
    assert solution.to_dict()["bonus"] == game["bonus"]


def test_a_board_of_one_letter_gets_its_best_path():
    solution = boggle.solve(square("a", 6), "ruzzle", ["a" * 20], bonus="r5c5:tw,r0c5:tl")
    assert (solution.complete, solution.score) == (True, (19 + 3) * 3 + 5 * 16)


def test_a_score_that_is_not_proven_best_is_incomplete(monkeypatch):
    monkeypatch.setattr(walk, "PATIENCE", 1)
    search = Search(
        read_board(ONE_LETTER).with_bonus(CORNERS), get_rules("ruzzle"), load_dictionary(["a" * 25])
    )
    while search.findings.strategy != "sweep":
        search.advance(0)
    assert not search.advance(0.1)
    solution = search.solution()
    assert (solution.complete, solution.words) == (False, ["a" * 25])
    assert "better paths" in solution.notes[-1]
    assert solution.score == solution.paths.scorer.points("a" * 25, solution.path("a" * 25))


def test_a_solution_keeps_its_points_while_the_search_goes_on(enable, monkeypatch):
    monkeypatch.setattr(walk, "STEPS_BETWEEN_PAUSES", 1500)
    search = Search(read_board(RICHEST).with_bonus("r3c3:tw"), get_rules("ruzzle"), enable)
    taken = []
    while not search.advance(0):
        early = search.solution()
        taken.append((early, {word: early.points(word) for word in early.words}))
    final = search.solution()
    assert all(early.points(word) == was[word] for early, was in taken for word in was)
    assert any(final.points(word) > was[word] for _, was in taken for word in was)


def test_out_of_time_the_best_path_so_far_is_not_proven(steady_clock):
    asked = Paths(read_board(ONE_LETTER).with_bonus(CORNERS), get_rules("ruzzle"))
    traced = finish(asked.best("a" * 25, seconds=0.1))
    assert (len(traced.path), traced.proven) == (25, False)


def test_out_of_time_there_is_no_answer():
    asked, word = Paths(read_board(ENDLESS_BOARD), get_rules()), ENDLESS_WORDS[-1]
    for steps in (
        asked.best(word, 0.02),
        asked.via(word, (0, 0), seconds=0.02),
        asked.tiles(word, 0.02),
    ):
        with pytest.raises(TimeoutError):
            finish(steps)


def test_any_string_and_tile_can_be_asked_about():
    solution = boggle.solve("qi/t.", "friends", ["quit"])
    assert finish(solution.paths.best("ti")).path == [(1, 0), (0, 1)]
    assert "ti" not in solution.findings.words
    assert [finish(solution.paths.best(text)) for text in ("", "q", "9", "t" * 999)] == [None] * 4
    assert finish(solution.paths.via("quit", (0, 2))) is None
