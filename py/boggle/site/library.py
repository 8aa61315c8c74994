"""Python's standard library and micropip, compiled and cut down to what some code can import."""

import ast
import codecs
import json
import marshal
from collections.abc import Iterator
from pathlib import Path

from . import archives, tools
from .cache import Inputs, cached
from .folder import Files

# Imported inside the library's own functions, or by Pyodide only in a browser or after an error.
_ALWAYS = ["copy", "heapq", "linecache", "traceback", "warnings", "pyodide.http", "pyodide.webloop"]
_UNICODE = [f"utf-{kind}" for kind in ("8-sig", "16", "16-le", "16-be", "32", "32-le", "32-be")]
_CODECS = ["ascii", "cp437", "latin-1", "unicode-escape", *_UNICODE]
# Imported at start-up if present, and of no use here.
_UNWANTED = {"ssl.pyc", "bz2.pyc", "lzma.pyc"}
# Python imports these before it runs the importer.
_FIRST = [f"encodings/{name}.pyc" for name in ("__init__", "aliases", "utf_8")]
_PYC_HEADER_BYTES = 16
IMPORTER = Path(__file__).with_name("sitecustomize.py")


def whole_library() -> Path:
    """All of it, as a zip. With this one, Pyodide starts several times sooner under Node too."""

    def make(folder: Path) -> None:
        sources = archives.unzipped(tools.node_modules() / "pyodide/python_stdlib.zip")
        sources |= archives.unzipped(tools.download_wheel(tools.MICROPIP))
        sources = {name: data for name, data in sources.items() if name.endswith(".py")}
        (folder / "library.zip").write_bytes(archives.zipped(archives.compiled(sources)))

    inputs: Inputs = [tools.pinned("pyodide"), tools.MICROPIP, tools.UNDER_NODE]
    return cached("library", inputs, make) / "library.zip"


def library_for(sources: Files, wheels: Files) -> Files:
    """What it takes to start, install `wheels`, and import whatever `sources` import."""
    trees = [ast.parse(data, name) for name, data in sources.items() if name.endswith(".py")]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    needs = {
        "modules": sorted({*_ALWAYS, *_imports(nodes)}),
        "codecs": sorted({*_CODECS, *_codecs(nodes)}),
    }
    inputs = wheels | {"needs.json": json.dumps(needs).encode()}
    results = tools.in_pyodide("rehearse.py", inputs, whole_library())
    used = set(json.loads((results / "used.json").read_bytes())) - _UNWANTED
    return {name: data for name, data in archives.unzipped(whole_library()).items() if name in used}


def for_the_browser(library: Files) -> bytes:
    """The zip that Python starts from."""
    importer = archives.compiled({IMPORTER.name: IMPORTER.read_bytes()}, whole_library())
    table = as_table({name: data for name, data in library.items() if name not in _FIRST})
    first = {name: library[name] for name in _FIRST}
    return archives.zipped(first | importer | {"modules.marshal": table})


def as_table(library: Files) -> bytes:
    """By each module's name: whether it is a package, and its code. A bare folder has none."""
    modules: dict[str, tuple[bool, bytes]] = {}
    for path, data in sorted(library.items()):
        *folders, name = path.removesuffix(".pyc").split("/")
        for depth in range(len(folders)):
            modules.setdefault(".".join(folders[: depth + 1]), (True, b""))
        is_package = name == "__init__"
        parts = folders if is_package else [*folders, name]
        modules[".".join(parts)] = (is_package, data[_PYC_HEADER_BYTES:])
    return marshal.dumps(modules, 2)  # every Python writes this version alike


def _imports(nodes: list[ast.AST]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
            yield from (f"{node.module}.{each.name}" for each in node.names if each.name.islower())


def _codecs(nodes: list[ast.AST]) -> Iterator[str]:
    """Codecs are imported by name, so each string that is one's name counts."""
    texts = {node.value for node in nodes if isinstance(node, ast.Constant)}
    for text in texts:
        if isinstance(text, str) and 3 < len(text) < 16 and text.isascii() and text.isprintable():
            try:
                name = codecs.lookup(text).name
            except LookupError:
                continue
            if name not in ("mbcs", "oem"):  # only Windows has them
                yield name
