import os
import subprocess
import sys

import pytest

BOGGLE = [sys.executable, "-m", "boggle"]


@pytest.fixture
def run(tmp_path):
    """Runs `boggle` in an empty folder, and checks its exit code."""

    def run(*arguments, expect=0, stdin=b"", env=None, **options):
        done = subprocess.run(
            [*BOGGLE, *map(str, arguments)],
            input=stdin,
            capture_output=True,
            cwd=tmp_path,
            env=os.environ | (env or {}),
            timeout=120,
            **options,
        )
        done.out, done.err = done.stdout.decode(), done.stderr.decode()
        assert "Traceback" not in done.err, done.err
        assert done.returncode == expect, done.err
        return done

    return run
