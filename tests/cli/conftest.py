import io
import os
import subprocess
import sys
from contextlib import chdir
from unittest.mock import patch

import pytest

from boggle.cli import main

BOGGLE = [sys.executable, "-m", "boggle"]


def in_this_process(arguments, stdin, folder):
    streams = {
        name: io.TextIOWrapper(io.BytesIO(content), "utf-8", write_through=True)
        for name, content in {"stdin": stdin, "stdout": b"", "stderr": b""}.items()
    }
    with chdir(folder), patch.multiple(sys, **streams):
        code = main(arguments)
    written = (streams[name].buffer.getvalue() for name in ("stdout", "stderr"))
    return subprocess.CompletedProcess(arguments, code, *written)


def in_a_new_process(arguments, stdin, folder, env=None, preexec_fn=None):
    return subprocess.run(
        [*BOGGLE, *arguments],
        input=stdin,
        capture_output=True,
        cwd=folder,
        env=os.environ | (env or {}),
        preexec_fn=preexec_fn,
    )


@pytest.fixture
def run(tmp_path):
    """Runs `boggle` in an empty folder, and checks its exit code.

    Starting Python costs more than most commands do, so only a run with an `env` or a
    `preexec_fn`, or with `process=True`, gets a process of its own.
    """

    def run(*arguments, expect=0, stdin=b"", process=False, **options):
        forks = "best" in arguments[:1]  # which is not safe beside the threads of other tests
        start = in_a_new_process if process or options or forks else in_this_process
        done = start([*map(str, arguments)], stdin, tmp_path, **options)
        done.out, done.err = done.stdout.decode(), done.stderr.decode()
        assert "Traceback" not in done.err, done.err
        assert done.returncode == expect, done.err
        return done

    return run
