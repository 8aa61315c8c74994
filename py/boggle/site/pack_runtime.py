"""Runs inside Pyodide at build time, since only its own Python can compile bytecode for it.

Start-up in the browser is mostly compiling, so everything ships as .pyc. The library is cut down
to the modules that a real start-up imports here, and those that the core can import later.
"""

import base64
import hashlib
import importlib
import importlib.util
import io
import marshal
import pkgutil
import re
import sys
import zipfile
import zlib
from pathlib import Path

INPUTS, OUTPUTS = Path("/mnt/0"), Path("/mnt/1")
STANDARD_LIBRARY = next(entry for entry in sys.path if entry.endswith(".zip"))

# Loaded by name at run time, or by Pyodide only in a browser or to report an error.
ALSO_NEEDED = [
    *(f"encodings.{name}" for name in ("ascii", "cp437", "cp1252", "latin_1", "unicode_escape")),
    *(
        f"encodings.utf_{name}"
        for name in ("8_sig", "16", "16_le", "16_be", "32", "32_le", "32_be")
    ),
    *("linecache", "traceback", "warnings", "pyodide.http", "pyodide.webloop"),
]
# Imported at start-up if present, and of no use here.
OPTIONAL = {"ssl.py", "bz2.py", "lzma.py"}
# Start-up makes many objects and no garbage. web/engine/python.js turns the collector on again.
PAUSE_COLLECTOR = b"import gc; gc.disable()"


def compiled(source: bytes, name: str) -> bytes:
    # Pyodide's own modules read their docstrings; the others can do without.
    optimise = 1 if "pyodide" in name.partition("/")[0] else 2
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimise)
    unchecked_hash = (1).to_bytes(4, "little") + importlib.util.source_hash(source)
    return importlib.util.MAGIC_NUMBER + unchecked_hash + marshal.dumps(code)


def zipped(files: dict[str, bytes], method: int) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content, method, 9)
    return data.getvalue()


def write_library(name: str, files: dict[str, bytes]) -> None:
    """A stored zip, gzipped whole: smaller than a deflated one, and the browser unpacks it."""
    packed = zlib.compress(zipped(files, zipfile.ZIP_STORED), 9, wbits=31)
    (OUTPUTS / "python" / f"{name}.pack").write_bytes(packed)


def write_wheel() -> Path:
    version = (INPUTS / "version").read_text()
    files = {}
    for path in (INPUTS / "boggle").rglob("*.py"):
        name = path.relative_to(INPUTS).as_posix()
        files[name] = path.read_bytes()
        files[importlib.util.cache_from_source(name)] = compiled(files[name], name)
    info = f"boggle-{version}.dist-info"
    files[f"{info}/METADATA"] = (
        f"Metadata-Version: 2.1\nName: boggle\nVersion: {version}\n".encode()
    )
    files[f"{info}/WHEEL"] = b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    record = [f"{info}/RECORD,,\n"]
    for name, data in sorted(files.items()):
        checksum = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
        record.append(f"{name},sha256={checksum},{len(data)}\n")
    files[f"{info}/RECORD"] = "".join(record).encode()
    wheel = OUTPUTS / "wheel" / f"boggle-{version}-py3-none-any.whl"
    wheel.write_bytes(zipped(files, zipfile.ZIP_DEFLATED))
    return wheel


def import_all_of_the_core() -> None:
    package = importlib.import_module("boggle")
    for module in pkgutil.walk_packages(package.__path__, "boggle."):
        importlib.import_module(module.name)
    for path in (INPUTS / "boggle").rglob("*.py"):
        for name in re.findall(r"^ +import (\w+)$", path.read_text(), re.MULTILINE):
            importlib.import_module(name)


def compiled_modules(archive_path: str | Path, wanted: set[str] | None = None) -> dict[str, bytes]:
    with zipfile.ZipFile(archive_path) as archive:
        folders = {f"{parent}/" for name in archive.namelist() for parent in Path(name).parents}
        names = [name for name in archive.namelist() if name.endswith(".py")]
        names = [name for name in names if wanted is None or name in wanted]
        files = {f"{name}c": compiled(archive.read(name), name) for name in names}
    # zipimport finds a package that has no __init__ only by its folder's entry.
    return files | {each: b"" for each in folders if any(name.startswith(each) for name in names)}


async def main() -> None:
    for folder in ("python", "wheel"):
        (OUTPUTS / folder).mkdir()
    wheel = write_wheel()
    micropip = compiled_modules(INPUTS / "micropip.whl")
    write_library("micropip", micropip)
    Path("/tmp/micropip.zip").write_bytes(zipped(micropip, zipfile.ZIP_STORED))
    sys.path.append("/tmp/micropip.zip")
    await importlib.import_module("micropip").install(f"emfs:{wheel}", deps=False)
    import_all_of_the_core()
    for name in ALSO_NEEDED:
        importlib.import_module(name)
    origins = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    used = {origin.removeprefix(f"{STANDARD_LIBRARY}/") for origin in origins}
    library = compiled_modules(STANDARD_LIBRARY, used - OPTIONAL)
    library["sitecustomize.pyc"] = compiled(PAUSE_COLLECTOR, "sitecustomize.py")
    write_library("stdlib", library)


main()  # type: ignore[unused-coroutine]  # the script's last value, which the runner awaits
