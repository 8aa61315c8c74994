from collections import Counter
from itertools import islice
from random import Random

import pytest

import boggle
from boggle import get_rules
from boggle.lab.experiment import Experiment, fit_power_law
from boggle.making.best import BoardOptimiser
from boggle.making.generate import DICE, LETTER_WEIGHTS, random_board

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
    faces = Counter("qu" if face == "q" else face for face in DICE[4].lower().replace(" ", ""))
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
    assert (sorted(optimiser.best.tiles), optimiser.best_score) == (sorted("скот"), 5)


def test_improving_keeps_holes_and_blanks_and_never_loses_points(enable):
    start = boggle.read_board("t.e/ra?")
    optimiser = BoardOptimiser(start, get_rules(), enable, seed=1)
    list(islice(optimiser.steps(), 150))
    assert (optimiser.best.tiles[1], optimiser.best.tiles[5]) == (".", "?")
    assert optimiser.best_score == boggle.solve(optimiser.best, dictionary=enable).score
    assert optimiser.best_score >= boggle.solve(start, dictionary=enable).score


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
