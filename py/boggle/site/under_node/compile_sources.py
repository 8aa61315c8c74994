"""Runs in Pyodide, which alone can compile for itself: sources.zip becomes compiled.zip."""

import marshal
import zipfile
from importlib.util import MAGIC_NUMBER, source_hash
from pathlib import Path

INPUTS, OUTPUTS = Path("/mnt/0"), Path("/mnt/1")


def compiled(source: bytes, name: str) -> bytes:
    # Pyodide's own modules read their docstrings; the others can do without.
    optimise = 1 if "pyodide" in name.partition("/")[0] else 2
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimise)
    unchecked_hash = (1).to_bytes(4, "little") + source_hash(source)
    return MAGIC_NUMBER + unchecked_hash + marshal.dumps(code)


with (
    zipfile.ZipFile(INPUTS / "sources.zip") as sources,
    zipfile.ZipFile(OUTPUTS / "compiled.zip", "w") as results,
):
    for name in sources.namelist():
        if name.endswith(".py"):
            results.writestr(f"{name}c", compiled(sources.read(name), name))
        else:
            results.writestr(name, sources.read(name))
