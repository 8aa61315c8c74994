"""Python for the browser: Pyodide, its library, this package's wheel, and the extras."""

import gzip
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from .. import __version__
from ..model.resources import DATA
from ..strands.lexicon import FILE as LEXICON
from . import archives, tools
from .cache import Inputs, cached, files_in
from .folder import Files, add_folder, describe, read_folder
from .library import as_table, for_the_browser, library_for, whole_library

_HERE = Path(__file__).parent
_PACKAGE = _HERE.parent
_RECIPE = [_HERE / f"{name}.py" for name in ("archives", "library", "runtime", "sitecustomize")]
_NOT_FOR_THE_BROWSER = re.compile(r"boggle/(cli/|site/|bundled/|__main__\.py)")
# These packages, with their modules of the bridge, are wheels of their own.
_EXTRA = re.compile(r"boggle/(?:bridge/)?(picture|strands)\b")
_NOT_OF_NUMPY = re.compile(r"/tests/|^numpy/(f2py|random|testing)/|_tests\.|\.(a|h|pxd|pyi)$")
_NOT_OF_CHARDET = re.compile(r"/(cli|__main__|evaluation|equivalences)\.py$|\.yaml$")


def add_runtime(files: Files) -> dict[str, Any]:
    """Add Python to `files`, and return the RUNTIME of web/engine/runtime.d.ts."""
    urls: dict[str, str] = {}
    for name, folder in _build_folders().items():
        contents = read_folder(folder)
        prefix = add_folder(files, name, contents)
        urls |= {name if len(contents) == 1 else file: prefix + file for file in contents}

    def file(name: str) -> dict[str, object]:
        return {"url": urls[name], **describe(files[urls[name]])}

    return {
        "python": tools.pyodide_python(),
        "script": urls["pyodide.asm.js"],
        "decoder": file("brotli.wasm.gz.bin"),
        "wasm": file("pyodide.asm.wasm.bin"),
        "library": file("library"),
        "wheel": file("wheel"),
        "extras": {
            "picture": [file("picture-library"), file("picture-numpy"), file("picture")],
            "decoding": [file("decoding-library"), file("decoding")],
            "strands": [file("strands"), file("strands-lexicon")],
        },
    }


def _build_folders() -> dict[str, Path]:
    """The site's folders, by name. Each is made again only when what it comes from changes."""
    sources = _sources()
    core, reader = sources["core"], sources["picture"]
    pins: Inputs = [
        tools.pinned("pyodide", "brotli-dec-wasm"),
        tools.MICROPIP,
        tools.UNDER_NODE,
        *_RECIPE,
    ]

    def make_core(folder: Path) -> None:
        _write_packed(folder / "wheel", [_wheel("boggle", core)])
        sample = tools.download_wheel(tools.MICROPIP)  # any wheel shows what installing takes
        library = library_for(core, {sample.name: sample.read_bytes()})
        _write_packed(folder / "library", [("library.zip", for_the_browser(library))])

        def write_additions(name: str, requirement: str, importers: Files) -> None:
            wheel = tools.download_wheel(requirement)
            wanted = library_for(importers, {wheel.name: wheel.read_bytes()})
            additions = {module: wanted[module] for module in wanted.keys() - library.keys()}
            _write_packed(folder / name, [("modules", as_table(additions))])

        # Each lazy.py has what is imported only when a function first needs it.
        write_additions("picture", tools.NUMPY, reader | {"lazy.py": b"import numpy.ma"})
        lazy = {"lazy.py": b"import importlib.readers, importlib.resources._adapters"}
        chardet = _wheel_files(tools.CHARDET, _NOT_OF_CHARDET)
        write_additions("decoding", tools.CHARDET, chardet | lazy)

    def own_wheel(name: str) -> Path:
        def make(folder: Path) -> None:
            _write_packed(folder, [_wheel(f"boggle_{name}", sources[name])])

        return cached(name, [*pins, __version__, *_flat(sources[name])], make)

    of_the_core = cached(
        "core", [*pins, tools.NUMPY, tools.CHARDET, *_flat(core), *_flat(reader)], make_core
    )
    return {
        "python": cached("python", pins, _write_pyodide),
        "library": of_the_core / "library",
        "wheel": of_the_core / "wheel",
        "picture-library": of_the_core / "picture",
        "picture-numpy": _trimmed_wheel(tools.NUMPY, _NOT_OF_NUMPY, pins),
        "picture": own_wheel("picture"),
        "strands": own_wheel("strands"),
        "strands-lexicon": own_wheel("lexicon"),
        "decoding-library": of_the_core / "decoding",
        "decoding": _trimmed_wheel(tools.CHARDET, _NOT_OF_CHARDET, pins),
    }


def _sources() -> dict[str, Files]:
    """The files of each of this package's wheels."""
    paths = {path.relative_to(_PACKAGE.parent).as_posix(): path for path in files_in(_PACKAGE)}
    paths = {name: path for name, path in paths.items() if not _NOT_FOR_THE_BROWSER.match(name)}
    for path in sorted([*DATA.glob("*/manifest.json"), *DATA.glob("*/offensive.txt")]):
        paths[f"boggle/bundled/data/{path.relative_to(DATA).as_posix()}"] = path
    wheels = {"lexicon": {"boggle/bundled/data/strands/lexicon.bin": LEXICON.read_bytes()}}
    for name, path in paths.items():
        extra = _EXTRA.match(name)
        wheels.setdefault(extra[1] if extra else "core", {})[name] = path.read_bytes()
    return wheels


def _write_pyodide(folder: Path) -> None:
    modules = tools.node_modules()
    # Some hosts have no type for .mjs, and a browser runs no module without one.
    (folder / "pyodide.asm.js").write_bytes((modules / "pyodide/pyodide.asm.mjs").read_bytes())
    decoder = (modules / "brotli-dec-wasm/pkg/brotli_dec_wasm_bg.wasm").read_bytes()
    (folder / "brotli.wasm.gz.bin").write_bytes(gzip.compress(decoder, mtime=0))
    wasm = modules / "pyodide/pyodide.asm.wasm"
    _write_packed(folder, [(wasm.name, wasm.read_bytes())])


def _trimmed_wheel(requirement: str, unwanted: re.Pattern[str], pins: Inputs) -> Path:
    def make(folder: Path) -> None:
        name, version, tag = tools.download_wheel(requirement).stem.split("-", 2)
        bytecode = archives.compiled(_wheel_files(requirement, unwanted), whole_library())
        _write_packed(folder, [archives.wheel(name, version, bytecode, tag)])

    return cached("trimmed", [*pins, requirement], make)


def _wheel_files(requirement: str, unwanted: re.Pattern[str]) -> Files:
    files = archives.unzipped(tools.download_wheel(requirement))
    return {path: data for path, data in files.items() if not unwanted.search(path)}


def _wheel(name: str, sources: Files) -> tuple[str, bytes]:
    major, minor, _ = tools.pyodide_python()["python"].split(".", 2)
    bytecode = archives.compiled(sources, whole_library())
    return archives.wheel(name, __version__, bytecode, f"py{major}{minor}-none-any")


def _write_packed(folder: Path, files: Iterable[tuple[str, bytes]]) -> None:
    folder.mkdir(exist_ok=True)
    for name, data in files:
        (folder / f"{name}.bin").write_bytes(archives.packed(data))


def _flat(files: Files) -> list[str | bytes]:
    return [part for item in files.items() for part in item]
