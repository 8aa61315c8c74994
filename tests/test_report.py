"""The report's sums, and that its words follow its data."""

from functools import partial

import pytest
from pypdf import PdfReader

from boggle import Board, Dictionary
from scripts.report import FOLDER, load
from scripts.report.facts import facts
from scripts.report.intervals import Estimate, exponent, student_t
from scripts.report.paths import all_paths, paths_by_length
from scripts.report.switches import PlainTrie, Unpruned, blindly
from scripts.report.timing import boards, solved, with_every_node


@pytest.mark.parametrize(
    ("neighbours", "counts"), [(4, [1, 28, 653, 28_512]), (8, [1, 64, 10_305])]
)
def test_self_avoiding_paths(neighbours, counts):
    assert [all_paths(side, neighbours) for side in range(1, len(counts) + 1)] == counts


def test_paths_by_length_add_up():
    assert sum(paths_by_length(3, 4, 12)) == 653
    assert sum(paths_by_length(2, 8, 12)) == 64


@pytest.mark.parametrize(("freedom", "tabled"), [(3, 3.182), (7, 2.365), (99, 1.984)])
def test_students_t_agrees_with_the_tables(freedom, tabled):
    assert student_t(freedom) == pytest.approx(tabled, rel=0.01)


def test_an_exponent_and_its_interval():
    rows = [{"k": k, "steps_by_round": [k**1.9, 5 * k**2, k**2, k**2.1]} for k in (2, 4, 16)]
    assert exponent(rows, "steps") == pytest.approx((2, 3.182 * (0.02 / 3 / 4) ** 0.5), rel=0.01)
    assert [Estimate(value, 0.1).lies_in(1, 2) for value in (1.5, 2, 3)] == [True, None, False]


@pytest.mark.parametrize(("power", "verdict"), [(2, "H2 holds"), (3, "H2 fails")])
def test_verdicts_follow_the_data(power, verdict):
    results = load("results") | {"switches": load("switches")}
    for row in results["runs"]["walk_4"]:
        row["seconds_by_round"] = [row["k"] ** power for _ in row["seconds_by_round"]]
    said = facts(results, load("prediction"))
    assert said["H2"].startswith(verdict)
    assert str(said["time_exponent"]) == f"{power}.000 ± 0.000"


def test_the_switches_switch_what_they_name():
    words = ["cat", "cats", "dog"]
    assert with_every_node(PlainTrie.from_sorted(words)).nodes_built == 8
    solution = solved(boards(3, 1, 0)[0], 4, Unpruned.from_sorted(words), "plain")
    assert solution.findings.steps == all_paths(3, 4)
    walk = partial(solved, neighbours=4, words=Dictionary(["ca", "co"]), strategy="walk")
    assert [run(Board(tuple("cxdx"), 2)).findings.steps for run in (walk, blindly(walk))] == [0, 1]


def test_the_report_is_within_six_pages():
    assert len(PdfReader(FOLDER.with_suffix(".pdf")).pages) <= 6
