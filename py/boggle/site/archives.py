"""Zip files, wheels, bytecode and Brotli. The same input always gives the same bytes."""

import base64
import hashlib
import io
import zipfile
from pathlib import Path, PurePosixPath

from . import tools
from .cache import cached
from .folder import Files


def zipped(files: Files) -> bytes:
    """Not compressed, since it shrinks more when it is compressed whole."""
    # zipimport finds a package that has no __init__ only by its folder's entry.
    folders = {f"{parent}/": b"" for name in files for parent in PurePosixPath(name).parents[:-1]}
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in sorted((folders | files).items()):
            archive.writestr(zipfile.ZipInfo(name), content)
    return data.getvalue()


def unzipped(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def compiled(sources: Files, library: Path | None = None) -> Files:
    """`sources`, with Pyodide's bytecode in place of each .py file."""
    results = tools.in_pyodide("compile_sources.py", {"sources.zip": zipped(sources)}, library)
    return unzipped(results / "compiled.zip")


def wheel(name: str, version: str, files: Files, tag: str) -> tuple[str, bytes]:
    """A wheel's file name and bytes. Any METADATA and WHEEL among `files` are kept."""
    info = f"{name}-{version}.dist-info"
    files = {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n".encode(),
        f"{info}/WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n".encode(),
        **{path: data for path, data in files.items() if path != f"{info}/RECORD"},
    }
    record = [f"{info}/RECORD,,\n"]
    for path, data in sorted(files.items()):
        checksum = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
        record.append(f"{path},sha256={checksum},{len(data)}\n")
    files[f"{info}/RECORD"] = "".join(record).encode()
    return f"{name}-{version}-{tag}.whl", zipped(files)


def packed(data: bytes) -> bytes:
    """Brotli, which web/engine/packs.js undoes, so that no host need compress anything."""
    script = tools.UNDER_NODE / "brotli.mjs"

    def make(folder: Path) -> None:
        (folder / "plain").write_bytes(data)
        tools.run_script(script, folder / "plain", folder / "packed")
        (folder / "plain").unlink()

    return (cached("brotli", [script, data], make) / "packed").read_bytes()
