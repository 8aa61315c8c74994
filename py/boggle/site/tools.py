"""The pinned third-party parts of the site, fetched once, and the Node scripts that use them."""

import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from ..model.errors import BoggleError
from ..model.resources import ROOT
from .cache import Inputs, cached
from .folder import Files

NPM_FILES = [ROOT / "package.json", ROOT / "package-lock.json"]
UNDER_NODE = Path(__file__).with_name("under_node")
MICROPIP = (
    "micropip==0.11.1 "
    "--hash=sha256:768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"
)
CHARDET = (
    "chardet==7.8.0 --hash=sha256:e3cb7e2dd1522269dc1ac66be97f7c15275d302d08038e43d1cf605fbc63bd11"
)
NUMPY = (
    "numpy==2.6.0rc1 --hash=sha256:e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8"
)
_OLDEST_NODE = 20


def node_modules() -> Path:
    def install(folder: Path) -> None:
        for file in NPM_FILES:
            shutil.copy(file, folder)
        flags = ["--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
        _run("Fetching Pyodide with npm", [_node_program("npm"), "ci", *flags], folder)

    return cached("npm", NPM_FILES, install) / "node_modules"


def pinned(*packages: str) -> str:
    """Changes when these npm packages do. As an input of `cached`, it ignores all others."""
    locked = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    return " ".join(locked[f"node_modules/{name}"]["integrity"] for name in packages)


def pyodide_python() -> dict[str, str]:
    """The `python` version and `abi_version` of the Pyodide that package.json pins."""
    return dict(json.loads((node_modules() / "pyodide/pyodide-lock.json").read_bytes())["info"])


def download_wheel(requirement: str) -> Path:
    """npm's Pyodide comes without packages, so they are taken from the Python index."""
    name = requirement.partition("=")[0]

    def download(folder: Path) -> None:
        (folder / "wanted.txt").write_text(requirement)
        target = pyodide_python()
        flags = ["--no-deps", "--only-binary=:all:", "-r", "wanted.txt"]
        flags += [f"--python-version={target['python']}"]
        flags += [f"--platform=pyemscripten_{target['abi_version']}_wasm32"]
        _run(f"Fetching {name}", [sys.executable, "-m", "pip", "download", *flags], folder)

    return next(cached(name, [requirement, pinned("pyodide")], download).glob("*.whl"))


def run_script(script: str | Path, *arguments: Path | str) -> None:
    """Run one of this package's Node scripts. Its first argument is the npm packages' folder."""
    path = Path(__file__).parent / script
    _run(f"Running {path.name}", [_node_program("node"), path, node_modules(), *arguments], None)


def in_pyodide(script: str, inputs: Files, library: Path | None) -> Path:
    """The folder that a Python script fills, given `inputs` in another."""

    def make(folder: Path) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            for name, data in inputs.items():
                Path(scratch, name).write_bytes(data)
            flags = [f"--library={library}"] if library else []
            run_script(UNDER_NODE / "in_pyodide.mjs", UNDER_NODE / script, scratch, folder, *flags)

    key: Inputs = [pinned("pyodide"), MICROPIP, UNDER_NODE, *inputs, *inputs.values()]
    return cached(Path(script).stem, key, make)


@cache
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
