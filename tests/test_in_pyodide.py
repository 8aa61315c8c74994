"""The core's tests again, inside Pyodide. Hypothesis has a compiled part, so it stays out."""

from scripts.pyodide import run_in_pyodide

from .conftest import PUBLIC_DATA

PROGRAM = """
os.environ.update(PYTEST_DISABLE_PLUGIN_AUTOLOAD="1", BOGGLE_TEST_DATA="/mnt/2")
import pytest
flags = ["-qq", "--capture=sys", "-p", "no:cacheprovider", "-p", "no:faulthandler"]
assert pytest.main(["tests/unit", *flags]) == 0
"""


def test_the_unit_tests_pass_inside_pyodide(tmp_path):
    data = PUBLIC_DATA if PUBLIC_DATA.is_dir() else tmp_path
    assert run_in_pyodide(PROGRAM, data).returncode == 0
