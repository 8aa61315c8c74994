"""What could differ in Pyodide is tested there too: a later Python, 32 bits and a small stack."""

from scripts.pyodide import run_in_pyodide

from .conftest import PUBLIC_DATA, ROOT

SUBJECTS = [
    "compatibility",  # seeded boards, which rest on `random`
    "read_*",  # Unicode's tables, codecs, `re` and the JSON parser
    "language",
    "model",
    "search",  # deep recursion and large integers
    "published_results",
    "bridge*",  # every operation that the page asks for
]
PROGRAM = """
os.environ.update(PYTEST_DISABLE_PLUGIN_AUTOLOAD="1", BOGGLE_TEST_DATA="/mnt/2")
sys.dont_write_bytecode = False  # compiling pytest and the tests anew takes seconds
import pytest
flags = ["-qq", "--capture=sys", "-p", "no:cacheprovider", "-p", "no:faulthandler"]
assert pytest.main([*{files}, *flags]) == 0
"""


def test_the_unit_tests_that_could_differ_pass_inside_pyodide(tmp_path):
    files = []
    for subject in SUBJECTS:
        found = sorted(ROOT.glob(f"tests/unit/**/test_{subject}.py"))
        assert found, f"no unit tests are named test_{subject}.py"
        files += [path.relative_to(ROOT).as_posix() for path in found]
    data = PUBLIC_DATA if PUBLIC_DATA.is_dir() else tmp_path
    assert run_in_pyodide(PROGRAM.format(files=files), data).returncode == 0
