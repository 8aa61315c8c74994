import gzip
import json
import os
import pty
import re
import resource
import shutil
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

import boggle

from ..conftest import ROOT
from ..processes import hear_ctrl_c
from ..samples import (
    CLASSROOM,
    CLASSROOM_5DESK,
    CLASSROOM_ENABLE,
    ENDLESS_BOARD,
    ENDLESS_WORDS,
    HARD,
    cases,
    square,
)
from .conftest import BOGGLE

ORTHOGONAL = ["--rules", "orthogonal", "--dict", "enable"]


@pytest.fixture
def words(tmp_path):
    def write(entries):
        (tmp_path / "words.txt").write_text("\n".join(entries), "utf-8")
        return ["--dict", "words.txt"]

    return write


def on_a_terminal(folder, *arguments, interrupt_at=None, env=None):
    """The exit code and all that is shown. Ctrl-C is pressed once that matches `interrupt_at`."""
    screen, terminal = pty.openpty()
    streams = {"stdin": terminal, "stdout": terminal, "stderr": terminal}
    env = os.environ | {"TERM": "xterm", "NO_COLOR": "1"} | (env or {})
    process = subprocess.Popen(
        [*BOGGLE, *arguments], cwd=folder, env=env, preexec_fn=hear_ctrl_c, **streams
    )
    os.close(terminal)
    shown = b""
    with suppress(OSError):
        while chunk := os.read(screen, 4096):
            shown += chunk
            if interrupt_at and re.search(interrupt_at.encode(), shown):
                process.send_signal(signal.SIGINT)
                interrupt_at = None
    os.close(screen)
    return process.wait(), shown.decode()


def test_a_board_comes_from_a_file_standard_input_or_a_flag(run):
    board = ROOT / "examples" / "board"
    for source in ([board], ["-"], [], ["--board", CLASSROOM]):
        done = run("solve", *source, *ORTHOGONAL, stdin=board.read_bytes(), process=True)
        assert (done.out, done.err) == ("\n".join(CLASSROOM_ENABLE) + "\n", "")


@cases("boards")
def test_board_cases(run, words, case):
    options = ["--rules", case.get("rules", "classic"), "--format", "json", *words(["cat"])]
    done = run("solve", *options, stdin=case["text"].encode(), expect=2 if "error" in case else 0)
    if "error" in case:
        assert any(part in done.err for part in case["error"])
        assert (done.out, done.err.count("\n")) == ("", 1)
    else:
        assert json.loads(done.out)["board"] == case["board"]


@cases("solutions")
def test_solution_cases(run, words, case):
    flags = [f"--{key}={value}" for key, value in case.get("options", {}).items()]
    done = run("solve", "--board", case["board"], "--format=json", *flags, *words(case["words"]))
    found = json.loads(done.out)["words"]
    for key, name in (("word", "found"), ("spelling", "spelled")):
        assert name not in case or [each[key] for each in found] == case[name]
    assert case.get("scores", {}).items() <= {each["word"]: each["score"] for each in found}.items()


@cases("word_lists")
def test_word_list_cases(run, tmp_path, case):
    (tmp_path / "list").write_bytes(case["text"].encode(case["encoding"]))
    done = run("solve", "--board", square("?", 3), "--dict", "list", expect=2 * ("error" in case))
    assert done.out.split() == case.get("words", [])
    assert any(part in done.err for part in case.get("error", [""]))


def test_hard_boards(run, words):
    for _, board, entries, found in HARD:
        assert run("solve", "--board", board, *words(entries)).out.split() == found


def test_json_and_csv(run, words, tmp_path):
    quit_board = ["solve", "--board", "qi/t.", *words(["quit"])]
    assert json.loads(run(*quit_board, "--format", "json").out) == {
        "board": [["qu", "i"], ["t", "."]],
        "rules": "classic",
        "dictionary": "words.txt",
        "complete": True,
        "count": 1,
        "score": 1,
        "notes": [],
        "bonus": "",
        "words": [
            {"word": "quit", "spelling": "quit", "score": 1, "path": [[0, 0], [0, 1], [1, 0]]}
        ],
    }
    assert run(*quit_board, "--format", "csv", "-o", "out.csv").out == ""
    assert (
        tmp_path / "out.csv"
    ).read_text() == "word,score,path,complete,spelling\nquit,1,r0c0 r0c1 r1c0,true,quit\n"


def test_a_terminal_gets_the_board_grouped_words_and_totals(tmp_path):
    code, shown = on_a_terminal(tmp_path, "solve", "--board", CLASSROOM, *ORTHOGONAL)
    assert code == 0
    for part in ("S C V S", "5 letters, 2 points each (2)", "atlas  clang", "19 words, 21 points"):
        assert part in shown
    assert on_a_terminal(tmp_path, "solve")[0] == 2


def test_output_is_utf8_in_any_locale(run, words):
    ascii_locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert run("solve", "--board", "мо/йд", *words(["дом"]), env=ascii_locale).out == "дом\n"
    assert "'☺'" in run("solve", "--board", "a☺/bc", env=ascii_locale, expect=2).err


def test_a_closed_pipe_ends_quietly(run):
    def into_a_closed_pipe():
        reader, writer = os.pipe()
        os.close(reader)
        os.dup2(writer, 1)

    done = run("solve", "--board", CLASSROOM, preexec_fn=into_a_closed_pipe)
    assert (done.out, done.err) == ("", "")


def test_a_long_search_shows_progress_and_ctrl_c_leaves_the_file_alone(tmp_path, words):
    (tmp_path / "out").write_text("earlier")
    arguments = ["solve", "--board", ENDLESS_BOARD, *words(ENDLESS_WORDS), "-o", "out"]
    code, shown = on_a_terminal(tmp_path, *arguments, interrupt_at="Searching")
    assert (code, "Traceback" in shown) == (130, False)
    assert (tmp_path / "out").read_text() == "earlier"


def test_a_time_limit_gives_the_words_so_far_and_exit_3(run, words, steady_clock):
    options = [*words(ENDLESS_WORDS), "--time-limit", "0.2", "--format", "json"]
    done = run("solve", "--board", ENDLESS_BOARD, *options, expect=3)
    assert "Incomplete" in done.err
    assert [json.loads(done.out)[key] for key in ("complete", "count")] == [False, 1]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["nowhere"], "No such file"),
        (["."], "directory"),
        (["file", "--board", "ab/cd"], "Two boards"),
        (["--board", "ab/cd", "--dict", "twl"], "common, enable, large"),
        (["--board", "ab/cd", "--rules", "chess"], "wordhunt"),
        (["--board", "ab/cd", "--time-limit", "0"], "above 0"),
        (["--board", "ab/cd", "-o", "no/such/folder"], "folder does not exist"),
        (["--board", CLASSROOM, "-o", "/dev/full"], "No space"),
    ],
)
def test_bad_input_gets_one_message_and_exit_2(run, arguments, message):
    if "/dev/full" in arguments and not Path("/dev/full").exists():
        pytest.skip("this system has no /dev/full")
    assert message in run("solve", *arguments, expect=2).err


def capped(megabytes):
    return lambda: resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20,) * 2)


OVERSIZED_BOARDS = {
    "one row too many": lambda: ("a" * 1000 + "\n") * 1001,
    "a size line": lambda: "100000\nab",
    "one long run": lambda: "ab" * 10_000_000,
    "short rows": lambda: "ab\n" * 7_000_000,
    "rows on one line": lambda: "ab/" * 7_000_000,
    "groups on one line": lambda: "ab " * 7_000_000,
    "commas": lambda: "," * 20_000_000,
    "brackets": lambda: "(th)" * 5_000_000,
    "JSON": lambda: "[" + '"ab",' * 4_000_000 + '"ab"]',
    "sheer bytes": lambda: "a" * 60_000_000,
}


@pytest.mark.parametrize("kind", OVERSIZED_BOARDS)
def test_an_oversized_board_is_refused_under_a_memory_cap(run, kind):
    board = OVERSIZED_BOARDS[kind]().encode()
    assert "1,000,000 tiles" in run("solve", stdin=board, expect=2, preexec_fn=capped(300)).err


def test_an_oversized_word_list_is_refused_under_a_memory_cap(run, tmp_path):
    (tmp_path / "bomb.gz").write_bytes(gzip.compress(b"cat\n" * 4_000_000) * 100)
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(2 << 30)
    for name in ("bomb.gz", "huge.txt"):
        done = run("solve", "--board", "ab/cd", "--dict", name, expect=2, preexec_fn=capped(300))
        assert "64 MB" in done.err


def test_the_largest_board_is_solved_under_a_memory_cap(run, words):
    board = (("x" * 1000 + "\n") * 999 + "x" * 997 + "cat").encode()
    done = run("solve", *words(["cat", "act"]), stdin=board, preexec_fn=capped(300))
    assert done.out == "cat\n"


def test_the_assignment_gives_the_committed_foundwords(run, tmp_path, public_data):
    shutil.copy(ROOT / "examples" / "board", tmp_path)
    shutil.copy(public_data / "5desk.txt", tmp_path)
    run("assignment")
    assert (tmp_path / "foundwords").read_bytes() == (ROOT / "examples" / "foundwords").read_bytes()
    assert (tmp_path / "foundwords").read_text().split() == CLASSROOM_5DESK
    run("assignment", "--no-proper-nouns")
    assert len((tmp_path / "foundwords").read_text().split()) == 14


def test_the_assignment_without_its_files(run, tmp_path, words):
    assert "boggle generate" in run("assignment", expect=2).err
    shutil.copy(ROOT / "examples" / "board", tmp_path)
    assert "standard word list" in run("assignment").err
    found = (tmp_path / "foundwords").read_text()
    assert found.split() == boggle.solve(CLASSROOM, "orthogonal", "standard").words
    (tmp_path / "board").write_text("4\nscvs\n")
    run("assignment", expect=2)
    (tmp_path / "board").write_text(ENDLESS_BOARD)
    run("assignment", *words(ENDLESS_WORDS), "--neighbours=8", "--time-limit=0.1", expect=3)
    assert (tmp_path / "foundwords").read_text() == found
