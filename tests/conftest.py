import os
import sys
from itertools import count
from pathlib import Path

import pytest

import boggle

ROOT = Path(__file__).parent.parent
PUBLIC_DATA = Path(os.environ.get("BOGGLE_TEST_DATA", ROOT.parent / "shared" / "data")).resolve()


def pytest_collection_modifyitems(items):
    """The longest test goes first, or the other processes would end up waiting for it."""
    items.sort(key=lambda item: item.path.name != "test_in_pyodide.py")


@pytest.fixture(scope="session")
def public_data():
    if not (PUBLIC_DATA / "5desk.txt").exists():
        pytest.skip(f"no public test files in {PUBLIC_DATA}; point BOGGLE_TEST_DATA at them")
    return PUBLIC_DATA


@pytest.fixture(scope="session")
def enable():
    return boggle.load_dictionary("enable")


@pytest.fixture
def steady_clock(monkeypatch):
    """Each look at the clock takes 2 ms, so a time limit allows the same work on any machine."""
    ticks = count(0, 0.002)
    for name, module in list(sys.modules.items()):
        if name.startswith("boggle.") and hasattr(module, "perf_counter"):
            monkeypatch.setattr(module, "perf_counter", lambda: next(ticks))


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site, which the workers of a run share. Tests that alter it work on a copy."""
    from filelock import FileLock

    from boggle.site.build import build_site

    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "site"
    with FileLock(folder.with_suffix(".lock")):
        if not (folder / "sw.js").exists():  # written last
            build_site(folder)
    return folder
