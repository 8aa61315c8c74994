import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import boggle

ROOT = Path(__file__).parent.parent

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=150,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def public_data():
    folder = Path(os.environ.get("BOGGLE_TEST_DATA", ROOT.parent / "shared" / "data"))
    if not (folder / "5desk.txt").exists():
        pytest.skip(f"no public test files in {folder}; point BOGGLE_TEST_DATA at them")
    return folder.resolve()


@pytest.fixture(scope="session")
def enable():
    return boggle.load_dictionary("enable")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site. Tests that alter it work on a copy."""
    from boggle.site.build import build_site

    folder = tmp_path_factory.mktemp("built") / "site"
    build_site(folder)
    return folder
