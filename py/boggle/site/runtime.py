"""Python for the browser: Pyodide with a trimmed, compiled library, and this package's wheel."""

import shutil
import tempfile
from pathlib import Path

from .. import __version__
from . import tools
from .cache import cached, files_in

_HERE = Path(__file__).parent
_PACKAGE = _HERE.parent
_NOT_FOR_THE_BROWSER = {"cli", "site", "bundled", "__main__.py"}


def build_runtime() -> Path:
    """A folder with `python/`, which changes with Pyodide, and `wheel/`, which is the core."""
    core = [
        path
        for path in files_in(_PACKAGE)
        if path.relative_to(_PACKAGE).parts[0] not in _NOT_FOR_THE_BROWSER
    ]

    def make(folder: Path) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            inputs = Path(scratch)
            for path in core:
                copy = inputs / "boggle" / path.relative_to(_PACKAGE)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, copy)
            shutil.copyfile(tools.micropip_wheel(), inputs / "micropip.whl")
            (inputs / "version").write_text(__version__)
            tools.run_script("in_pyodide.mjs", _HERE / "pack_runtime.py", inputs, folder)
        for name in ("pyodide.asm.mjs", "pyodide.asm.wasm"):
            shutil.copyfile(tools.node_modules() / "pyodide" / name, folder / "python" / name)

    recipe = [Path(__file__), _HERE / "pack_runtime.py", _HERE / "in_pyodide.mjs"]
    return cached("runtime", [*tools.NPM_FILES, tools.MICROPIP, *recipe, *core], make)
