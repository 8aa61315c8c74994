"""Fetching, once, the pinned third-party parts of the site."""

import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from ..model.errors import BoggleError
from ..model.resources import ROOT
from .cache import cached

NPM_FILES = [ROOT / "package.json", ROOT / "package-lock.json"]
MICROPIP = (
    "micropip==0.11.1 "
    "--hash=sha256:768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"
)
_OLDEST_NODE = 20


def node_modules() -> Path:
    def install(folder: Path) -> None:
        for file in NPM_FILES:
            shutil.copy(file, folder)
        flags = ["--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
        _run("Fetching Pyodide with npm", [_node_program("npm"), "ci", *flags], folder)

    return cached("npm", NPM_FILES, install) / "node_modules"


def micropip_wheel() -> Path:
    """npm's Pyodide comes without micropip, so it is taken from the Python index."""

    def download(folder: Path) -> None:
        (folder / "wanted.txt").write_text(MICROPIP)
        flags = ["--no-deps", "--only-binary=:all:", "--python-version=3.14", "-r", "wanted.txt"]
        _run("Fetching micropip", [sys.executable, "-m", "pip", "download", *flags], folder)

    return next(cached("micropip", [MICROPIP], download).glob("*.whl"))


def run_script(name: str, *arguments: Path) -> None:
    """Run one of this package's Node scripts. Its first argument is the npm packages' folder."""
    paths = [Path(__file__).with_name(name), node_modules(), *arguments]
    _run(f"Running {name}", [_node_program("node"), *paths], None)


def _node_program(name: str) -> str:
    node, program = shutil.which("node"), shutil.which(name)
    version = node and _run("Starting Node.js", [node, "--version"], None).strip()
    if not program or not version or int(version[1:].partition(".")[0]) < _OLDEST_NODE:
        found = f" This is {version}." if version and program else ""
        raise BoggleError(
            f"Building the site needs Node.js {_OLDEST_NODE} or later, with npm.{found} "
            "Install it from nodejs.org or with your package manager, then run this again."
        )
    return program


def _run(task: str, command: Sequence[str | Path], folder: Path | None) -> str:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        last_lines = "\n".join((done.stderr or done.stdout).strip().splitlines()[-12:])
        advice = " Check the network, and run this again." if task.startswith("Fetching") else ""
        raise BoggleError(f"{task} failed.{advice}\n{last_lines}")
    return done.stdout
