import gc
from random import Random

import pytest

import boggle
from boggle import Board, Search, get_rules, load_dictionary
from boggle.making.generate import random_board
from boggle.model.pausing import finish

from ..samples import CLASSROOM, ENDLESS_BOARD, ENDLESS_WORDS, HARD, RICHEST, cases, square
from .oracle import all_paths, is_path_for, words_on

TILE_SETS = {
    "plain": ["a", "b", "c"],
    "holes": ["a", "b", "."],
    "blanks": ["a", "b", "c", "?", "."],
    "longer tiles": ["a", "b", "c", "ab", "ba", "aa", "cab"],
    "everything": ["a", "b", "?", ".", "ab", "bb", "aca"],
}


def random_games(kind, count):
    random = Random(kind)
    for _ in range(count):
        height, width = random.randint(1, 3), random.randint(1, 4)
        board = Board(tuple(random.choices(TILE_SETS[kind], k=height * width)), width)
        words = ["".join(random.choices("abc", k=random.randint(1, 7))) for _ in range(40)]
        rules = get_rules(
            neighbours=random.choice([4, 8]),
            min_length=random.randint(1, 3),
            max_length=random.choice([5, 255]),
        )
        yield board, rules, words


def run(board, rules, dictionary, strategy):
    return finish(Search(board, rules, dictionary, strategy).steps())


@pytest.mark.parametrize("strategy", ["walk", "sweep"])
@pytest.mark.parametrize("kind", TILE_SETS)
def test_each_strategy_equals_the_oracle(kind, strategy):
    for board, rules, words in random_games(kind, 150):
        solution = run(board, rules, load_dictionary(words), strategy)
        allowed = [word for word in words if rules.min_length <= len(word) <= rules.max_length]
        assert solution.words == words_on(board.rows, allowed, rules.neighbours), board
        for word in solution.words:
            assert is_path_for(word, solution.path(word), board.rows, rules.neighbours)


@pytest.mark.parametrize("kind", TILE_SETS)
def test_pruned_and_pinned_tracing_equal_the_oracle(kind):
    for board, rules, words in random_games(kind, 40):
        findings = run(board, rules, load_dictionary(words), "auto").findings
        tracer = finish(findings.tracer())
        tile = divmod(len(board.tiles) // 2, board.width)
        for word in words:
            paths = list(all_paths(board.rows, word, rules.neighbours))
            traced = finish(tracer.trace_with_pruning(word))
            traced = traced and [tracer.board.position(cell) for cell in traced]
            starting = [path for path in paths if path[0] == tile]
            passing = [path for path in paths if tile in path]
            assert traced in (paths or [None])
            assert finish(findings.path_via(word, tile, True)) in (starting or [None])
            assert finish(findings.path_via(word, tile, False)) in (passing or [None])


@pytest.mark.parametrize("rules", ["classic", "orthogonal"])
def test_the_strategies_agree_on_a_large_real_board(enable, rules):
    board = random_board((30, 45), Random(5))
    walked, swept = (run(board, get_rules(rules), enable, name) for name in ("walk", "sweep"))
    assert (walked.findings.strategy, swept.findings.strategy) == ("walk", "sweep")
    assert walked.words == swept.words
    assert "q" in board.tiles
    for solution in (walked, swept):
        rows, neighbours = solution.board.rows, solution.rules.neighbours
        assert all(is_path_for(w, solution.path(w), rows, neighbours) for w in solution.words)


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
    assert boggle.solve(case["board"], dictionary=case["words"], **options).words == case["found"]


@pytest.mark.parametrize(
    ("board", "words", "found"), [h[1:] for h in HARD], ids=[h[0] for h in HARD]
)
def test_hard_boards(board, words, found):
    solution = boggle.solve(board, dictionary=words)
    assert solution.words == found
    assert all(is_path_for(w, solution.path(w), solution.board.rows, 8) for w in found)


def test_a_path_without_diagonals_runs_out_of_one_colour():
    board = "." + square("a", 8)[1:-1] + "."
    assert boggle.solve(board, "orthogonal", ["a" * 61, "a" * 62]).words == ["a" * 61]


def test_a_board_of_blanks_holds_every_word_that_fits(enable):
    solution = boggle.solve(square("?", 4), dictionary=enable)
    assert solution.words == [word for word in enable if 3 <= len(word) <= 16]


def test_a_time_limit_stops_the_search_inside_one_word():
    solution = boggle.solve(ENDLESS_BOARD, dictionary=["aab", *ENDLESS_WORDS], time_limit=1)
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


def test_the_garbage_collector_is_left_as_it_was():
    def solve_another(_fraction):
        boggle.solve("ab/cd", dictionary=["cab"], time_limit=60)
        raise KeyboardInterrupt

    before = gc.get_threshold()
    with pytest.raises(KeyboardInterrupt):
        boggle.solve(CLASSROOM, progress=solve_another)
    assert gc.get_threshold() == before


def test_an_interrupted_search_does_not_pass_for_complete(monkeypatch):
    def interrupt(_node):
        raise KeyboardInterrupt

    words = load_dictionary(["cat"])
    search = Search(boggle.read_board("ca/tx"), get_rules(), words)
    with monkeypatch.context() as patch:
        patch.setattr(words, "expand", interrupt)
        with pytest.raises(KeyboardInterrupt):
            search.advance()
    assert search.advance()
    assert search.solution().words == ["cat"]


def test_paused_searches_share_a_dictionary_and_resume(enable):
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
