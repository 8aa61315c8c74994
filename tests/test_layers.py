"""Imports run one way: from the doors to the core, and from the core to the standard library."""

import ast
import subprocess
import sys
from importlib.util import resolve_name

from .conftest import ROOT

# A package may import only from the lines above its own.
LAYERS = [
    {"model"},
    {"reading"},
    {"words"},
    {"search"},
    {"picture"},
    {"making"},
    {"play", "lab", "strands"},
    {"bridge"},
    {"site"},
    {"cli"},
]
DEPTH = {package: depth for depth, layer in enumerate(LAYERS) for package in layer}
LIBRARIES = {"reading": {"chardet"}, "picture": {"numpy", "PIL"}}
PACKAGE = ROOT / "py" / "boggle"


def imports_of(package):
    """Each module that a file of `package` imports, at its top or inside a function."""
    for path in (PACKAGE / package).rglob("*.py"):
        home = ".".join(path.parent.relative_to(PACKAGE.parent).parts)
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((path, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                module = resolve_name("." * node.level + (node.module or ""), home)
                yield from ((path, f"{module}.{alias.name}") for alias in node.names)


def test_every_module_is_in_a_layer():
    found = {path.relative_to(PACKAGE).parts[0] for path in PACKAGE.rglob("*.py")}
    assert found - DEPTH.keys() == {"__init__.py", "__main__.py"}


def test_imports_point_only_upwards():
    for package, depth in DEPTH.items():
        for path, name in imports_of(package):
            top, _, rest = name.partition(".")
            other = rest.partition(".")[0]
            if top == "boggle" and other not in (package, "__version__"):
                assert DEPTH.get(other, depth) < depth, f"{path} imports {name}"


def test_the_core_imports_only_the_standard_library():
    for package in DEPTH.keys() - {"site", "cli"}:
        allowed = {"boggle", *sys.stdlib_module_names, *LIBRARIES.get(package, ())}
        for path, name in imports_of(package):
            assert name.partition(".")[0] in allowed, f"{path} imports {name}"


def test_importing_the_library_loads_no_door_and_no_dependency():
    program = "import sys; was = set(sys.modules); import boggle; print(*set(sys.modules) - was)"
    imported = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert {name.partition(".")[0] for name in imported} - sys.stdlib_module_names == {"boggle"}
    assert not {"boggle.cli", "boggle.site", "boggle.bridge"} & set(imported)
