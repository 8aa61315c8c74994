"""The package as its users get it: installed in a new environment, away from the checkout."""

import shutil
import signal
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

import boggle

from ..conftest import ROOT
from ..processes import hear_ctrl_c
from ..samples import CLASSROOM, CLASSROOM_ENABLE
from .pages import CLASSROOM_LINK, Visitor

UV = [sys.executable, "-m", "uv", "--quiet"]


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    """The working tree as a git repository, an sdist, and a wheel built from that sdist."""
    folder = tmp_path_factory.mktemp("sources")
    clone = folder / "clone"
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).splitlines():
        if (ROOT / name).exists():
            (clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, clone / name)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-q", "--no-gpg-sign", "-m", "test"]):
        subprocess.run([*git, *command], cwd=clone, check=True)
    subprocess.run([*UV, "build", "--out-dir", folder], cwd=clone, check=True)
    return {
        "git": f"git+{clone.as_uri()}",
        "sdist": next(folder.glob("*.tar.gz")),
        "wheel": next(folder.glob("*.whl")),
    }


@pytest.mark.parametrize("kind", ["wheel", "sdist", "git"])
def test_an_installed_package_solves_and_serves(sources, kind, tmp_path, request, site):
    python, program = tmp_path / "env/bin/python", tmp_path / "env/bin/boggle"
    subprocess.run([*UV, "venv", "--python", sys.executable, tmp_path / "env"], check=True)
    subprocess.run([*UV, "pip", "install", "--python", python, sources[kind]], check=True)

    def without_node(*command):
        return subprocess.check_output(command, cwd=tmp_path, env={"PATH": ""}, text=True).split()

    solve = ["solve", "--board", CLASSROOM, "--rules", "orthogonal", "--dict", "enable"]
    assert without_node(program, *solve) == CLASSROOM_ENABLE
    assert without_node(program, "--version") == ["boggle", boggle.__version__]
    (installed,) = without_node(python, "-c", "import boggle; print(boggle.__path__[0])")
    assert installed.startswith(str(tmp_path))
    assert Path(installed, "py.typed").exists()

    serve = [program, "serve", "--port", "0"]
    with subprocess.Popen(
        serve, cwd=tmp_path, stdout=subprocess.PIPE, text=True, preexec_fn=hear_ctrl_c
    ) as server:
        try:
            url = server.stdout.readline().strip()
            assert url, "`boggle serve` stopped"
            with urlopen(f"{url}sw.js") as served:  # it has the hash of every other file
                assert served.read() == (site / "sw.js").read_bytes()
            if kind == "wheel":  # the others were just seen to serve the same site
                with request.getfixturevalue("browser").new_context() as context:
                    user = Visitor(context, url).open(CLASSROOM_LINK)
                    expect(user.words).to_have_text(CLASSROOM_ENABLE)
        finally:
            server.send_signal(signal.SIGINT)
