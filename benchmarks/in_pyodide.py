"""The search benchmark inside Pyodide, under Node. It takes the same names of sections."""

import sys

from scripts.pyodide import run_in_pyodide

from .search import PUBLIC_DATA

PROGRAM = f"""
os.environ["BOGGLE_TEST_DATA"] = "/mnt/2"
from benchmarks.search import main
main({sys.argv[1:]!r})
"""

if __name__ == "__main__":
    folders = [PUBLIC_DATA] if PUBLIC_DATA.is_dir() else []
    run_in_pyodide(PROGRAM, *folders).check_returncode()
