import gc
import json
import pickle
import sys
import weakref
from concurrent import futures
from math import inf
from random import Random

import pytest

import boggle
from boggle import Board, Search, get_rules, load_dictionary
from boggle.making.generate import random_board
from boggle.model.pausing import finish
from boggle.search import bitboard, walk
from boggle.search.formats import render, rendering, to_json
from boggle.search.grid import Grid
from boggle.search.plain import explore
from boggle.search.strategies import STRATEGIES

from ..samples import CLASSROOM, ENDLESS_BOARD, ENDLESS_WORDS, HARD, RICHEST, cases, square
from .oracle import is_path_for, words_on
from .random_games import TILE_SETS, random_games

SEARCHES = [name for name in STRATEGIES if name != "auto"]


def run(board, rules, dictionary, strategy):
    """Solve by `strategy` and by no other."""
    solution = finish(Search(board, rules, dictionary, strategy).steps())
    assert solution.findings.strategy == strategy
    return solution


def check_words_and_paths(solution, words):
    rows, rules = solution.board.rows, solution.rules
    allowed = [word for word in words if rules.min_length <= len(word) <= rules.max_length]
    assert solution.words == words_on(rows, allowed, rules.neighbours), solution.board
    for word in solution.words:
        assert is_path_for(word, solution.path(word), rows, rules.neighbours)


@pytest.fixture
def patient_walk(monkeypatch):
    monkeypatch.setattr(walk, "PATIENCE", inf)


@pytest.mark.parametrize("strategy", SEARCHES)
@pytest.mark.parametrize("kind", TILE_SETS)
def test_each_strategy_equals_the_oracle(kind, strategy, patient_walk):
    for board, rules, words in random_games(kind, 100):
        check_words_and_paths(run(board, rules, load_dictionary(words), strategy), words)


@pytest.mark.parametrize("kind", TILE_SETS)
def test_a_walk_that_pauses_at_every_turn_loses_nothing(kind, patient_walk, monkeypatch):
    monkeypatch.setattr(walk, "STEPS_BETWEEN_PAUSES", 2)
    for board, rules, words in random_games(kind, 30):
        check_words_and_paths(run(board, rules, load_dictionary(words), "walk"), words)


def test_the_walk_equals_the_oracle_on_long_paths_that_could_loop(patient_walk):
    random = Random(0)
    for _ in range(40):
        board = Board(tuple(random.choices("aab.", k=12)), random.choice([2, 3, 4]))
        words = ["".join(random.choices("aab", k=random.randint(3, 11))) for _ in range(40)]
        solution = run(board, get_rules("orthogonal"), load_dictionary(words), "walk")
        check_words_and_paths(solution, words)


def test_one_list_serves_boards_in_and_beyond_a_to_z():
    words = load_dictionary(["ano", "año", "añoso", "oso", "son"], accents="keep")
    for rules in ("classic", "orthogonal"):
        for text in ("ano/xos", "año/xos", "a?o/xos", "ano/xos"):
            board = boggle.read_board(text, accents="keep")
            check_words_and_paths(run(board, get_rules(rules), words, "walk"), words)


def test_the_plain_search_shows_each_step():
    tree = boggle.PatriciaTree(["at", "cat", "cats"])
    steps = [(s.path, s.prefix, s.node.label, s.outcome) for s in explore(tree, Grid("cat", 3, 4))]
    assert steps == [
        ((0,), "c", "cat", "prefix"),
        ((0, 1), "ca", "cat", "prefix"),
        ((0, 1, 2), "cat", "cat", "word"),
        ((1,), "a", "at", "prefix"),
        ((1, 0), "ac", "at", "dead end"),
        ((1, 2), "at", "at", "word"),
        ((2,), "t", "", "dead end"),
    ]


def test_looking_ahead_spares_the_walk_some_of_the_plain_searchs_steps(enable):
    board, rules = random_board((6, 6), Random(0)), get_rules("orthogonal")
    plain, walked = (run(board, rules, enable, name).findings.steps for name in ("plain", "walk"))
    assert 36 < walked < 0.8 * plain


def test_a_first_walk_builds_only_nodes_that_a_path_reaches(enable):
    board, tree = boggle.read_board(RICHEST), boggle.Dictionary.from_sorted(enable.words)
    first = run(board, get_rules(), tree, "walk").findings.steps
    reached = {step.node for step in explore(enable, Grid(board.tiles, 4, 8))}
    assert tree.nodes_built <= len(reached) + 1
    assert run(board, get_rules(), tree, "walk").findings.steps == first


@pytest.mark.parametrize("strategy", SEARCHES)
def test_a_longest_word_cuts_the_search_short(enable, strategy):
    board = boggle.read_board("pers/l?tg/sine/ters")
    short, whole = (run(board, get_rules(max_length=n), enable, strategy) for n in (3, 16))
    assert short.words == [word for word in whole.words if len(word) == 3]
    assert short.findings.steps < whole.findings.steps / 3


def test_a_longer_list_is_walked_on_larger_boards(enable):
    board = Board(("x",) * 90 * 90, 90)
    chosen = [boggle.solve(board, dictionary=each).findings.strategy for each in (["cat"], enable)]
    assert chosen == ["sweep", "walk"]


def test_letter_values_are_walked_on_a_board_of_any_size():
    board = Board(tuple("cat" + "x" * (101 * 101 - 3)), 101).with_bonus("r0c1:tw")
    solution = boggle.solve(board, "ruzzle", ["cat"])
    assert (solution.findings.strategy, solution.score) == ("walk", 18)


@pytest.mark.parametrize("kind", TILE_SETS)
def test_rare_letters_are_walked_like_common_ones(kind, patient_walk):
    common = [chr(0x4E00 + number) * 60 for number in range(27)]  # which leave one code over
    for board, rules, words in random_games(kind, 30):
        dictionary = load_dictionary([*words, *(word * 3 for word in common)])
        assert len(dictionary.codes.keys() & set("abc")) == 1
        check_words_and_paths(run(board, rules, dictionary, "walk"), words)


@pytest.mark.parametrize("board", ["pers/l?tg/sine/ters", "pers/l?tg/si?e/ters"])
def test_the_strategies_agree_on_a_real_board_with_blanks(enable, board):
    game = boggle.read_board(board), get_rules(max_length=5), enable
    assert run(*game, "walk").words == run(*game, "sweep").words


@pytest.mark.parametrize("rules", ["classic", "orthogonal"])
def test_the_strategies_agree_on_a_large_real_board(enable, rules):
    board = random_board((24, 36), Random(5))
    walked, swept = (run(board, get_rules(rules), enable, name) for name in ("walk", "sweep"))
    assert walked.words == swept.words
    assert "q" in board.tiles
    for solution in (walked, swept):
        rows, neighbours = solution.board.rows, solution.rules.neighbours
        assert all(is_path_for(w, solution.path(w), rows, neighbours) for w in solution.words)


@pytest.mark.parametrize("kind", TILE_SETS)
def test_the_sweep_as_it_runs_on_the_largest_boards(kind, monkeypatch):
    monkeypatch.setattr(bitboard, "MAX_BITS_FOR_PAIRS", 0)
    for board, rules, words in random_games(kind, 30):
        check_words_and_paths(run(board, rules, load_dictionary(words), "sweep"), words)


def test_an_alphabet_of_hundreds_of_letters():
    random = Random(1)
    letters = [chr(0x4E00 + number) for number in range(400)]
    random.shuffle(letters)
    board = Board(tuple(letters), 20)
    words = ["".join(letters[at : at + 3]) for at in range(0, 398, 9)]
    words += [letters[at] + letters[at + 1] + letters[at + 256] for at in range(20)]
    expected = words_on(board.rows, words, 8)
    assert 0 < len(expected) < len(words)
    assert boggle.solve(board, dictionary=words).words == expected


@cases("solutions")
def test_cases(case):
    options = {key.replace("-", "_"): value for key, value in case.get("options", {}).items()}
    words = load_dictionary(
        case["words"], accents=options.pop("accents", "ignore"), language=options.get("language")
    )
    solved = boggle.solve(case["board"], dictionary=words, **options)
    searches = [Search(solved.board, solved.rules, words, name) for name in SEARCHES]
    for solution in [solved, *(finish(search.steps()) for search in searches)]:
        result = {
            "found": solution.words,
            "spelled": [solution.spelling(word) for word in solution.words],
            "scores": {word: solution.points(word) for word in case.get("scores", ())},
        }
        expected = {key: case[key] for key in result if key in case}
        assert expected
        assert {key: result[key] for key in expected} == expected


@pytest.mark.parametrize(
    ("board", "words", "found"), [h[1:] for h in HARD], ids=[h[0] for h in HARD]
)
def test_hard_boards(board, words, found):
    solution = boggle.solve(board, dictionary=words)
    assert (solution.words, solution.complete) == (found, True)
    assert all(is_path_for(w, solution.path(w), solution.board.rows, 8) for w in found)


@pytest.mark.parametrize("rules", ["classic", "orthogonal", "ruzzle"])
def test_a_walk_hands_a_hard_board_over_to_the_sweep(rules):
    solution = boggle.solve(square("a", 7), rules, ["aaa", "a" * 30 + "b"])
    assert (solution.words, solution.findings.strategy) == (["aaa"], "sweep")


@pytest.mark.parametrize("strategy", SEARCHES)
def test_the_longest_word_is_not_too_deep_for_any_strategy(strategy):
    word = "b" + "a" * 254
    solution = run(Board(tuple(word), 255), get_rules(), load_dictionary([word]), strategy)
    assert solution.path(word) == [(0, column) for column in range(255)]


def test_a_path_without_diagonals_runs_out_of_one_colour():
    board = "." + square("a", 8)[1:-1] + "."
    assert boggle.solve(board, "orthogonal", ["a" * 61, "a" * 62]).words == ["a" * 61]


def test_a_board_of_blanks_holds_every_word_that_fits(enable):
    solution = boggle.solve(square("?", 4), dictionary=enable)
    assert solution.words == [word for word in enable if 3 <= len(word) <= 16]


def test_words_too_long_for_a_run_of_blanks_are_still_sought():
    board = boggle.read_board("??.?/?a.?")
    words = ["at", "cat", "cats", "dogs", "tacos"]
    check_words_and_paths(run(board, get_rules(), load_dictionary(words), "sweep"), words)


def test_a_time_limit_stops_the_search_inside_one_word(steady_clock):
    solution = boggle.solve(ENDLESS_BOARD, dictionary=["aab", *ENDLESS_WORDS], time_limit=0.2)
    assert not solution.complete
    assert "Incomplete" in solution.notes[-1]
    assert solution.to_dict()["complete"] is False
    assert solution.words == ["aaa"]


def test_cancelling_stops_the_search():
    fractions = []
    solution = boggle.solve(
        ENDLESS_BOARD,
        dictionary=ENDLESS_WORDS,
        cancel=lambda: len(fractions) == 5,
        progress=fractions.append,
    )
    assert (solution.complete, len(fractions)) == (False, 5)


def test_the_garbage_collector_is_left_alone(monkeypatch):
    touched = []
    for name in ("disable", "enable", "set_threshold", "freeze"):
        monkeypatch.setattr(gc, name, lambda *_, name=name: touched.append(name))
    assert boggle.solve(CLASSROOM).words == boggle.solve(CLASSROOM, time_limit=60).words
    assert not touched


@pytest.mark.skipif(sys.platform == "emscripten", reason="Pyodide has no threads")
def test_threads_can_share_a_new_dictionary(enable):
    boards = [random_board((4, 4), Random(seed)) for seed in range(48)]
    shared, interval = boggle.Dictionary.from_sorted(enable.words), sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with futures.ThreadPoolExecutor(8) as threads:
            found = list(threads.map(lambda it: boggle.solve(it, dictionary=shared).words, boards))
    finally:
        sys.setswitchinterval(interval)
    assert found == [boggle.solve(board, dictionary=enable).words for board in boards]


@pytest.mark.parametrize("strategy", SEARCHES)
@pytest.mark.parametrize("rules", ["classic", "ruzzle"])
def test_a_dictionary_is_freed_without_the_garbage_collector(rules, strategy):
    words = load_dictionary(["cat", "cats", "péché"])
    safe = words.family_safe()
    for each in (words, safe):
        assert run(boggle.read_board("ca/t?"), get_rules(rules), each, strategy).to_dict()["count"]
    references = [weakref.ref(words), weakref.ref(safe)]
    del words, safe, each
    assert [reference() for reference in references] == [None, None]


@pytest.mark.parametrize("strategy", SEARCHES)
def test_an_interrupted_search_is_not_complete_and_keeps_its_strategy(monkeypatch, strategy):
    def interrupt(*_):
        raise KeyboardInterrupt

    words = load_dictionary(["cat"])
    search = Search(boggle.read_board("ca/tx"), get_rules(), words, strategy)
    with monkeypatch.context() as patch:
        patch.setattr(words, "build_child", interrupt)
        with pytest.raises(KeyboardInterrupt):
            search.advance()
    assert not search.complete
    assert search.advance()
    assert (search.solution().words, search.findings.strategy) == (["cat"], strategy)


def test_an_unknown_strategy_is_refused(enable):
    with pytest.raises(boggle.OptionError, match="sweep"):
        Search(boggle.read_board(CLASSROOM), get_rules(), enable, "quick")


@pytest.mark.parametrize(
    ("board", "options"),
    [("ca?/dog", {}), (square("?", 3), {}), ("tex/xat", {"rules": "ruzzle", "bonus": "r1c2:tw"})],
)
def test_a_solution_can_be_pickled(board, options):
    solution = boggle.solve(board, dictionary=["cat", "dog", "tea", "coda"], **options)
    as_it_was = solution.to_dict()
    assert finish(solution.paths.best(solution.words[0]))
    assert pickle.loads(pickle.dumps(solution)).to_dict() == as_it_was


def test_a_dictionary_with_a_long_chain_can_be_pickled():
    words = load_dictionary(["a" * length for length in range(1, 256)], name="chain")
    assert len(boggle.solve("a" * 255 + "/", dictionary=words).words) == 253
    copy = pickle.loads(pickle.dumps(words))
    assert (copy.name, list(copy), "a" * 255 in copy) == ("chain", list(words), True)


def test_a_word_is_given_with_its_spelling():
    solution = boggle.solve("ro/le", dictionary=["rôle"])
    assert (solution.words, solution.spelling("role")) == (["role"], "rôle")
    assert json.loads(render(solution, "json"))["words"][0]["spelling"] == "rôle"
    assert render(solution, "csv").splitlines()[1] == "role,1,r0c0 r0c1 r1c0 r1c1,true,rôle"


@pytest.mark.parametrize("board", [RICHEST, "xx/xx"])
def test_a_file_written_in_steps_is_the_whole_result(enable, board):
    solution = boggle.solve(board, dictionary=enable)
    assert render(solution, "json") == to_json(solution.to_dict())
    assert len(render(solution, "csv").splitlines()) == len(solution.words) + 1
    assert len(list(rendering(solution, "json"))) >= len(solution.words)


def test_family_safe_takes_words_out_of_the_game():
    everything, safe = (boggle.solve("sh/it", family_safe=flag).words for flag in (False, True))
    assert "shit" in set(everything) - set(safe)
    assert "this" in safe


def test_paused_searches_share_a_dictionary_and_resume(enable, monkeypatch):
    monkeypatch.setattr(walk, "STEPS_BETWEEN_PAUSES", 100)
    boards = [boggle.read_board(text) for text in (RICHEST, CLASSROOM, "ab?d/efgh")]
    searches = [Search(board, get_rules(), enable) for board in boards]
    pauses = 0
    while not all([search.advance(0) for search in searches]):  # noqa: C419 (advance them all)
        pauses += 1
    assert pauses > 3
    for board, search in zip(boards, searches, strict=True):
        assert search.solution().words == boggle.solve(board, dictionary="enable").words


@pytest.mark.parametrize(
    ("rules", "points"),
    [
        ("classic", [1, 1, 2, 3, 5, 11, 11, 11]),
        ("orthogonal", [1, 1, 2, 3, 5, 11, 11, 11]),
        ("big", [0, 1, 2, 3, 5, 11, 11, 11]),
        ("superbig", [0, 1, 2, 3, 5, 11, 18, 20]),
        ("wordhunt", [100, 400, 800, 1400, 1800, 2200, 2600, 3000]),
        ("squaredle", [0, 4, 5, 6, 7, 8, 9, 10]),
    ],
)
def test_points_for_three_to_ten_letters(rules, points):
    words = ["abcdefghij"[:length] for length in range(3, 11)]
    solution = boggle.solve("abcdefghij/", rules, words)
    assert [solution.points(word) for word in words] == points
    assert solution.score == sum(points)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rules": "chess"}, "classic"),
        ({"neighbours": 6}, "4"),
        ({"min_length": 0}, "shortest"),
        ({"min_length": "3"}, "shortest"),
        ({"max_length": 2}, "below"),
        ({"q": "x"}, "qu"),
        ({"accents": "drop"}, "keep"),
        ({"time_limit": -1}, "seconds"),
        ({"time_limit": float("nan")}, "seconds"),
        ({"dictionary": "nowhere.txt"}, "standard"),
        ({"dictionary": 5}, "name"),
        ({"language": "xx"}, "es"),
        ({"bonus": "r0c0:tw"}, "ruzzle, wordblitz, friends or wordament"),
    ],
)
def test_bad_options_name_the_remedy(options, message):
    with pytest.raises(boggle.BoggleError, match=message):
        boggle.solve(CLASSROOM, **options)


def test_a_loaded_list_decides_about_accents():
    words = load_dictionary(["año", "ano"], accents="keep")
    assert boggle.solve("añ/xo", dictionary=words).words == ["año"]
    with pytest.raises(boggle.WordListError, match="again"):
        boggle.solve("añ/xo", dictionary=words, accents="ignore")
