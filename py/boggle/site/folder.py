"""The site's files, and writing them without touching anything that a build did not put there."""

import base64
import hashlib
import json
from contextlib import suppress
from pathlib import Path

from ..model.errors import BoggleError
from .cache import digest, files_in, is_litter

Files = dict[str, bytes]

_RECORD = ".boggle-site.json"
# These name all the other files, so they are replaced once those are in place.
_WRITTEN_LAST = ("index.html", "sw.js")


def read_folder(folder: Path) -> Files:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files_in(folder)}


def add_folder(files: Files, name: str, contents: Files) -> str:
    """Add `contents` under a name made from them, and return that name."""
    prefix = f"{name}-{digest([*contents, *contents.values()])}/"
    files.update({prefix + path: data for path, data in contents.items()})
    return prefix


def describe(data: bytes) -> dict[str, object]:
    """What a browser checks a download against."""
    return {"size": len(data), "sha256": base64.b64encode(hashlib.sha256(data).digest()).decode()}


def check_destination(folder: Path) -> set[str]:
    """The files of an earlier build in `folder`, which must be one, or empty, or new."""
    try:
        if not folder.exists() or all(is_litter(path.name) for path in folder.iterdir()):
            return set()
        names = set(json.loads((folder / _RECORD).read_bytes()))
        return {name for name in names if folder.resolve() in (folder / name).resolve().parents}
    except (OSError, ValueError, TypeError):
        raise BoggleError(
            f"{folder} exists and was not made by `boggle build`, so it is left alone. "
            "Choose a new or empty folder."
        ) from None


def write_site(folder: Path, files: dict[str, bytes]) -> None:
    earlier = check_destination(folder)
    for name in files.keys() - earlier:
        if (folder / name).exists():
            raise BoggleError(f"{folder / name} is not from `boggle build`. Move it away first.")
    try:
        _put(folder / _RECORD, json.dumps(sorted(earlier | files.keys())).encode())
        for name in sorted(files, key=lambda name: name.endswith(_WRITTEN_LAST)):
            _put(folder / name, files[name])
        for name in earlier - files.keys():
            (folder / name).unlink(missing_ok=True)
            with suppress(OSError):  # not empty yet
                (folder / name).parent.rmdir()
        _put(folder / _RECORD, json.dumps(sorted(files)).encode())
    except OSError as error:
        raise BoggleError(f"Cannot write to {folder}: {error.strerror}. Choose another.") from None


def _put(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")
    draft.write_bytes(data)
    draft.replace(path)
