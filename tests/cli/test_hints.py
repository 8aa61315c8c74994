import json
import re

import boggle

BOARD = "sert/qian/lted/omsh"


def test_json_counts_what_is_left(run, tmp_path):
    (tmp_path / "words").write_text("cat\ncats\nact\nscat")
    (tmp_path / "found").write_text("4 letters\nCATS, dog", "utf-16")
    done = run("hints", "--board=ca/ts", "--dict=words", "--found=found", "--format=json")
    left = json.loads(done.out)
    assert (left["remaining"], left["by_length"], left["found"]) == (3, {"3": 2, "4": 1}, 1)
    assert (left["starts"], left["through"]) == ([[1, 1], [0, 1]], [[3, 3], [3, 1]])
    assert "Skipped 1 entry" in done.err


def test_text_names_no_word(run):
    done = run("hints", "--board", BOARD, "--found", "-", stdin=b"ailment")
    words = boggle.solve(BOARD).words
    assert done.out.startswith(f"{len(words) - 1} to find")
    assert set(re.findall(r"[a-z]+", done.out + done.err)) & set(words) <= {"tile"}


def test_a_search_that_was_cut_short_says_so(run, steady_clock):
    board = "/".join(["sert?ian" * 8] * 64)
    done = run("hints", "--board", board, "--time-limit=0.01", "--format=json", expect=3)
    assert json.loads(done.out)["complete"] is False


def test_a_missing_file_or_board_is_named(run):
    assert "'gone'" in run("hints", "--board", BOARD, "--found=gone", expect=2).err
    assert "No board" in run("hints", "--found=-", expect=2).err
