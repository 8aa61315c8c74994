"""The search benchmark inside Pyodide, under Node."""

from scripts.pyodide import run_in_pyodide

if __name__ == "__main__":
    run_in_pyodide("from benchmarks.search import main; main()").check_returncode()
