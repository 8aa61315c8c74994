"""Results survive streams and paths that fail."""

import os
import resource
from pathlib import Path

import pytest

from ..samples import CLASSROOM, ENDLESS_BOARD, ENDLESS_WORDS
from .test_solve import on_a_terminal

SOLVE = ["solve", "--board", "pers/latg/sine/ters"]
needs_dev_full = pytest.mark.skipif(not Path("/dev/full").exists(), reason="no /dev/full here")


def files_of_at_most(size):
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def send(stream, path):
    os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT), stream)


def test_an_incomplete_result_keeps_every_earlier_file(run, tmp_path):
    (tmp_path / "list").write_text("\n".join(ENDLESS_WORDS))
    stopped = ["solve", "--board", ENDLESS_BOARD, "--dict=list", "--time-limit=0.1", "-o", "out"]
    for earlier in ("good", "better"):
        (tmp_path / "out").write_text(earlier)
        assert "kept as out.previous" in run(*stopped, expect=3).err
        assert (tmp_path / "out").read_text() != earlier
    run(*SOLVE, "-o", "out")
    kept = {path.name: path.read_text() for path in tmp_path.glob("out.*")}
    assert kept == {"out.previous": "better", "out.previous.1": "good"}


def test_ctrl_c_in_an_experiment_keeps_the_earlier_file(tmp_path):
    (tmp_path / "out").write_text("good")
    arguments = ["experiment", "--sizes", "2,900", "--boards", "3", "-o", "out"]
    code, shown = on_a_terminal(tmp_path, *arguments, interrupt_at="Measuring")
    assert (code, "out.previous" in shown) == (3, True)
    assert (tmp_path / "out.previous").read_text() == "good"


@pytest.mark.parametrize("unbuffered", ["1", ""])
def test_output_that_is_cut_short_is_an_error(run, tmp_path, unbuffered):
    def cut_short():
        send(1, tmp_path / "out")
        files_of_at_most(512)

    env = {"PYTHONUNBUFFERED": unbuffered, "PYTHONDONTWRITEBYTECODE": "1"}
    assert "standard output" in run(*SOLVE, env=env, preexec_fn=cut_short, expect=2).err


def test_a_result_that_cannot_be_saved_is_printed(run, tmp_path):
    (tmp_path / "out").write_text("earlier")
    options = {"env": {"PYTHONDONTWRITEBYTECODE": "1"}, "preexec_fn": lambda: files_of_at_most(512)}
    assert "replastering" in run(*SOLVE, "-o", "out", expect=2, **options).out
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]


@pytest.mark.parametrize("name", ["x" * 300, "x" * 300 + "/out", "loop", "loop/out"], ids=len)
def test_an_impossible_path_gets_one_message(run, tmp_path, name):
    (tmp_path / "loop").symlink_to("loop")
    for arguments in (["-o", name], ["--dict", name]):
        (message,) = run(*SOLVE, *arguments, expect=2).err.splitlines()
        assert name[:4] in message


def test_closed_streams(run, tmp_path):
    def closed(stream):
        return {"preexec_fn": lambda: os.close(stream)}

    assert "standard input: it is closed" in run("solve", expect=2, **closed(0)).err
    assert "standard output: it is closed" in run(*SOLVE, expect=2, **closed(1)).err
    for stream in range(3):
        run("solve", "--board", f"Title\n4\n{CLASSROOM}", "-o", stream, **closed(stream))
        assert "atlas" in (tmp_path / str(stream)).read_text()


@needs_dev_full
def test_notes_that_cannot_be_written_do_not_cost_the_result(run):
    full = {"preexec_fn": lambda: send(2, "/dev/full")}
    assert "atlas" in run("solve", "--board", f"Title\n4\n{CLASSROOM}", **full).out
    run("solve", "--board", "abc", expect=2, **full)
    run("solve", "--nonsense", expect=2, **full)


@needs_dev_full
def test_help_that_cannot_be_written(run):
    assert "No space" in run("--help", expect=2, preexec_fn=lambda: send(1, "/dev/full")).err
