import csv
import json
import os
import re

import pytest

import boggle

from ..samples import CLASSROOM
from .test_solve import on_a_terminal


def test_version(run):
    assert run("--version").out == f"boggle {boggle.__version__}\n"


@pytest.mark.parametrize(
    ("options", "shape"),
    [
        (["--size", "3x7"], (3, 7)),
        (["--size", "1"], (1, 1)),
        (["--size=6", "--source=dice"], (6, 6)),
    ],
)
def test_a_generated_board_is_read_back(run, options, shape):
    board = run("generate", "--seed", 3, *options)
    assert board.out == run("generate", "--seed", 3, *options, process=True).out
    rows = json.loads(run("solve", "--format", "json", stdin=board.stdout).out)["board"]
    assert (len(rows), len(rows[0])) == shape


def test_dull_boards_are_skipped_or_it_gives_up(run):
    lively = run("generate", "--seed", 1, "--min-words", 300)
    assert len(run("solve", stdin=lively.stdout).out.split()) >= 300
    assert "the most was" in run("generate", "--size", 2, "--min-words", 300, expect=2).err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["generate", "--size", "1001"], "1,000,000"),
        (["generate", "--bonus", "r0c0:dl"], "Add --rules ruzzle"),
        (["generate", "--size", "big"], "3x4"),
        (["generate", "--words", "cat,horse", "--size", "2"], "fit on 3×3"),
        (["generate", "--daily", "2027-02-30"], "no date"),
        (["generate", "--daily", "2027-02-03", "--seed", "1"], "does not go with --seed"),
        (["generate", "--daily", "--language", "tr"], "no daily board"),
        (["generate", "--language", "klingon"], "es, "),
        (["best", "--size", "2", "--bonus", "r0c0:dl"], "ruzzle"),
        (["best", "--seconds", "0"], "above 0"),
        (["experiment", "--sizes", "a"], "2-10"),
        (["experiment", "--sizes", "5000"], "1,000"),
        (["experiment", "--plot", "plot.txt"], ".png"),
        (["score", "ann.txt"], "--board"),
        (["score", "--board", "ab/cd", "ann.txt"], "ann.txt"),
    ],
)
def test_bad_input(run, arguments, message):
    assert message in run(*arguments, expect=2).err


def test_best_reports_a_board_with_its_true_score(run):
    options = ["--size", "2x3", "--seconds", 2, "--seed", 1, "--jobs", 2, "--format", "json"]
    done = run("best", *options)
    best = json.loads(done.out)
    assert best == boggle.solve(best["board"]).to_dict()
    assert f"Best found: {best['score']:,} points" in done.err
    assert "optimal" not in done.err.lower()


@pytest.mark.parametrize("processes", ["fork", "spawn"])
def test_ctrl_c_keeps_the_best_board_so_far(tmp_path, processes):
    program = f"import multiprocessing\nmultiprocessing.set_start_method('{processes}')"
    (tmp_path / "sitecustomize.py").write_text(program)
    env = {"PYTHONPATH": os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])}
    arguments = ["best", "--size", "3", "--seconds", "600", "--jobs", "2", "-o", "board"]
    code, shown = on_a_terminal(tmp_path, *arguments, interrupt_at=r"found: \d\d", env=env)
    assert (code, "Traceback" in shown) == (0, False)
    score = boggle.solve((tmp_path / "board").read_text()).score
    assert f"Best found: {score:,} points, " in shown


def test_best_says_so_if_its_time_is_too_short_for_one_board(run):
    done = run("best", "--size", "500", "--seconds", 0.05, "--jobs", 1, expect=3)
    assert "more --seconds" in done.err
    assert boggle.read_board(done.out).width == 500


def test_a_board_that_holds_some_words(run):
    words = ["because", "friend", "people", "zorp"]
    done = run("generate", "--words", ", ".join(words).upper(), "--seed", 1, "--family-safe")
    assert boggle.solve(done.out, dictionary=words).words == words
    assert "zorp, which the standard list lacks" in done.err


def test_boards_follow_the_language_or_the_list(run, tmp_path):
    (tmp_path / "list").write_text("кот\nдом\n", "utf-8")
    assert re.fullmatch("4\n([котдм]{4}\n){4}", run("generate", "--dict", "list").out)
    assert "ı" in run("generate", "--language", "tr", "--size", 20, "--seed", 1).out


def test_the_experiment_writes_data_and_a_plot(run, tmp_path):
    options = ["experiment", "--sizes", "4-5,16", "--boards", 4]
    done = run(*options, "--plot", "plot.png")
    rows = list(csv.DictReader(done.out.splitlines()))
    assert [row["k"] for row in rows] == ["4", "5", "16"]
    assert [rows[0][key] for key in ("rules", "dictionary", "seed")] == [
        "orthogonal",
        "standard",
        "0",
    ]
    assert "steps grow as k^2." in done.err
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")
    again = json.loads(run(*options, "--format", "json").out)["rows"]
    assert [row["steps_mean"] for row in again] == [float(row["steps_mean"]) for row in rows]


def test_ctrl_c_keeps_the_finished_sizes(tmp_path):
    arguments = ["experiment", "--sizes", "2,900", "--boards", "3", "--format", "json", "-o", "out"]
    code, _ = on_a_terminal(tmp_path, *arguments, interrupt_at="Measuring")
    results = json.loads((tmp_path / "out").read_text())
    assert (code, results["complete"], len(results["rows"])) == (3, False, 1)


def test_scoring_a_table(run, tmp_path):
    (tmp_path / "ann.txt").write_bytes("1. ATLAS\r\n2. dam\r\n3. zebra".encode("utf-16"))
    (tmp_path / "bo.csv").write_text("dam,salt,salt")
    table = ["score", "--board", CLASSROOM, "ann.txt", "bo.csv"]
    for flags, scores in [([], [2, 1]), (["--no-cancel"], [3, 2])]:
        players = json.loads(run(*table, *flags, "--format", "json").out)["players"]
        assert [(p["name"], p["score"]) for p in players] == [("ann", scores[0]), ("bo", scores[1])]
    text = run(*table).out
    for part in ("ann: 2 points", "x zebra", "not on the board", "Winner: ann", "Nobody found: "):
        assert part in text


def test_a_language_without_its_list_gets_a_note(run):
    assert "add --dict es" in run("solve", "--board", "añ/os", "--language", "es").err
    assert not run("solve", "--board", "ca/ts", "--language", "en").err


def test_generate_says_when_it_cannot_make_a_board_family_safe(run, tmp_path):
    (tmp_path / "words.txt").write_text("кот\nсобака\n", "utf-8")
    assert "No word was left out" in run("generate", "--dict", "words.txt", "--family-safe").err
