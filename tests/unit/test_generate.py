from collections import Counter
from itertools import islice
from random import Random

import pytest

import boggle
from boggle import get_rules
from boggle.lab.experiment import Experiment, fit_power_law
from boggle.making.best import BoardOptimiser
from boggle.making.draws import DICE
from boggle.making.generate import Roller, random_board
from boggle.model.language import ENGLISH
from boggle.model.pausing import finish

LETTER_WEIGHTS = dict(ENGLISH.weights)
# The 99.9th percentile of chi-squared with 25 degrees of freedom.
CHI_SQUARED_LIMIT = 52.6


def chi_squared(counts, weights):
    scale = counts.total() / sum(weights.values())
    return sum((counts[key] - w * scale) ** 2 / (w * scale) for key, w in weights.items())


def test_letters_follow_their_weights():
    assert sum(LETTER_WEIGHTS.values()) == 363_645
    counts = Counter(random_board((300, 300), Random(1)).tiles)
    assert chi_squared(counts, LETTER_WEIGHTS) < CHI_SQUARED_LIMIT
    assert chi_squared(counts, LETTER_WEIGHTS | {"e": 39_000}) > CHI_SQUARED_LIMIT


def test_every_die_and_face_is_as_likely_in_a_corner():
    random = Random(1)
    boards = [random_board((4, 4), random, "dice").tiles for _ in range(3000)]
    faces = Counter(
        "qu" if face == "q" else face for face in DICE["en", 4].lower().replace(" ", "")
    )
    for corner in (0, -1):
        assert chi_squared(Counter(tiles[corner] for tiles in boards), faces) < CHI_SQUARED_LIMIT
    assert max(tiles.count("b") for tiles in boards) == 1  # both Bs are on one die


def test_the_largest_set_has_longer_tiles_and_holes():
    random = Random(1)
    boards = [random_board((6, 6), random, "dice").tiles for _ in range(60)]
    special = {tile for tiles in boards for tile in tiles if len(tile) > 1 or tile == "."}
    assert special == {"an", "er", "he", "in", "qu", "th", "."}


def test_the_optimiser_finds_the_best_tiny_board_in_any_language():
    words = boggle.load_dictionary(["кот", "ток", "кто", "сток", "скот", "дом", "мод"])
    optimiser = BoardOptimiser((2, 2), get_rules(), words, seed=1)
    list(islice(optimiser.steps(), 2000))
    assert (sorted(optimiser.standing.board.tiles), optimiser.standing.score) == (sorted("скот"), 5)


def test_improving_keeps_holes_and_blanks_and_never_loses_points(enable):
    start = boggle.read_board("t.e/ra?")
    optimiser = BoardOptimiser(start, get_rules(), enable, seed=1)
    list(islice(optimiser.steps(), 150))
    assert (optimiser.standing.board.tiles[1], optimiser.standing.board.tiles[5]) == (".", "?")
    assert (
        optimiser.standing.score == boggle.solve(optimiser.standing.board, dictionary=enable).score
    )
    assert optimiser.standing.score >= boggle.solve(start, dictionary=enable).score


def roller(words, size=(4, 4), source="dice", seed=1, **more):
    return Roller(size, source, Random(seed), get_rules(), words, **more)


def test_boards_follow_the_lists_alphabet():
    russian = boggle.load_dictionary(["кот", "дом"])
    assert set(finish(roller(russian, source="frequency").roll()).tiles) <= set("котдм")
    assert set(finish(roller(russian, source="dice").roll()).tiles) <= set("котдм")


def test_a_seed_gives_its_released_board_with_any_list_in_a_to_z():
    rolls = roller(boggle.load_dictionary(["été", "zèbre"]), source="frequency", seed=7)
    assert finish(rolls.with_words(0)).to_line() == "aile/tren/eree/rgis"


def test_a_game_skips_dull_boards_and_keeps_its_holes():
    common = boggle.load_dictionary("common")

    def counts(way):
        rolls = roller(common, holes={0})
        boards = [finish(way(rolls)) for _ in range(30)]
        assert {board.tiles.index(".") for board in boards} == {0}
        return [len(boggle.solve(board, dictionary=common).words) for board in boards]

    assert min(counts(Roller.roll)) < 30 <= min(counts(Roller.lively))
    assert finish(roller(common, (1, 2), "frequency").lively()).width == 2


def test_family_safe_boards_spell_nothing_offensive(enable):
    def offending(words):
        rolls = [roller(words, seed=seed) for seed in range(20)]
        boards = [finish(each.roll()) for each in [*rolls, roller(words, (15, 15), "frequency")]]
        return sum(bool(boggle.solve(board, dictionary=enable.unsafe).words) for board in boards)

    assert offending(enable) > offending(enable.family_safe()) == 0


@pytest.mark.parametrize("size", [(11, 11), (30, 25), (2, 200)])
def test_a_large_board_can_be_made_family_safe(enable, size):
    board = finish(roller(enable.family_safe(), size, "frequency").roll())
    assert (board.height, board.width) == size
    assert not boggle.solve(board, dictionary=enable.unsafe).words


def test_a_family_safe_best_board_spells_nothing_offensive(enable):
    optimiser = BoardOptimiser(boggle.read_board("shi/tea"), get_rules(), enable.family_safe(), 1)
    list(islice(optimiser.steps(), 300))
    assert optimiser.standing.score > 0
    assert not boggle.solve(optimiser.standing.board, dictionary=enable.unsafe).words


def test_improving_counts_the_bonuses_and_leaves_special_tiles(enable):
    start = boggle.Board(("t", "e", "u|m", "r", "a", "s"), 3).with_bonus("r0c0:tw")
    optimiser = BoardOptimiser(start, get_rules("ruzzle"), enable, seed=1)
    list(islice(optimiser.steps(), 100))
    board, score, *_ = optimiser.standing
    assert (board.tiles[2], board.bonus) == ("u|m", start.bonus)
    assert score == boggle.solve(board, "ruzzle", enable).score


def test_a_power_law_is_recovered():
    rows = [{"k": k, "steps_mean": 3 * k**2.5} for k in (2, 5, 40)] + [{"k": 1, "steps_mean": 0}]
    assert fit_power_law(rows, "steps") == pytest.approx({"exponent": 2.5, "factor": 3})
    assert fit_power_law(rows[:1], "steps") is None


def test_an_experiment_summarises_the_boards_of_its_seed(enable):
    experiment = Experiment([5], 3, get_rules("orthogonal"), enable, seed=2)
    list(experiment.steps())
    random = Random(20_005)
    boards = [random_board((5, 5), random) for _ in range(3)]
    counts = [len(boggle.solve(board, "orthogonal", enable).words) for board in boards]
    (row,) = experiment.rows
    assert (row["words_min"], row["words_max"]) == (min(counts), max(counts))
    assert row["words_mean"] == pytest.approx(sum(counts) / 3)
    assert experiment.progress == pytest.approx(1)


def test_an_experiment_on_quick_boards_can_be_stopped_after_each():
    steps = Experiment([2], 50, get_rules(), boggle.load_dictionary(["cat"])).steps()
    assert len(list(steps)) >= 50


def test_no_best_board_is_sought_for_a_list_that_is_all_left_out():
    with pytest.raises(boggle.WordListError, match="no family-safe word"):
        BoardOptimiser(
            (2, 2),
            get_rules(),
            boggle.load_dictionary(["shit"], language="en", family_safe=True),
            1,
        )
