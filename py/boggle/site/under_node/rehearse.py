"""Runs in Pyodide: does what a visit does, and lists the library's files that it took."""

import codecs
import json
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path

INPUTS, OUTPUTS = Path("/mnt/0"), Path("/mnt/1")
LIBRARY = next(entry for entry in sys.path if entry.endswith(".zip")) + "/"


async def rehearse() -> None:
    micropip = import_module("micropip")
    for wheel in INPUTS.glob("*.whl"):
        await micropip.install(f"emfs:{wheel}", deps=False)
    needs = json.loads((INPUTS / "needs.json").read_text())
    for name in needs["modules"]:
        with suppress(ImportError):  # `from a import b` may name a function
            import_module(name)
    for name in needs["codecs"]:
        codecs.lookup(name)
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    origins = (spec.origin for spec in specs if spec and spec.origin)
    used = {origin.removeprefix(LIBRARY) for origin in origins if origin.startswith(LIBRARY)}
    (OUTPUTS / "used.json").write_text(json.dumps(sorted(used)))


rehearse()  # type: ignore[unused-coroutine]  # the script's last value, which the runner awaits
