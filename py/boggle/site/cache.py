"""The user's cache folder, where each slow build step keeps its result."""

import hashlib
import os
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from ..model.errors import BoggleError

Inputs = list[Path | bytes | str]
"""What a step's result depends on."""

_LITTER = {"__pycache__", ".DS_Store", ".directory", "Thumbs.db", "desktop.ini"}


def digest(parts: Iterable[Path | bytes | str]) -> str:
    """A short name that changes when any of `parts` does. A folder stands for its files."""
    total = hashlib.sha256()
    for part in parts:
        if isinstance(part, Path):
            for path in files_in(part) if part.is_dir() else [part]:
                total.update(path.relative_to(part).as_posix().encode() + path.read_bytes())
        else:
            total.update(part if isinstance(part, bytes) else part.encode())
    return total.hexdigest()[:12]


def files_in(folder: Path) -> list[Path]:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return sorted(path for path in paths if not any(map(is_litter, path.relative_to(folder).parts)))


def is_litter(name: str) -> bool:
    """Whether a file manager or Python left it there."""
    return name.startswith("._") or name in _LITTER


def cached(name: str, inputs: Iterable[Path | bytes | str], make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills, made once for these inputs, whole or not at all."""
    root = Path(os.environ.get("BOGGLE_CACHE") or user_cache_path("boggle")).absolute()
    folder = root / f"{name}-{digest(inputs)}"
    if folder.is_dir():
        return folder
    try:
        (root / "locks").mkdir(parents=True, exist_ok=True)
        # Builds that want the same thing wait for one another. Others run side by side.
        with FileLock(root / "locks" / folder.name):
            if not folder.is_dir():
                draft = folder.with_name(f"{folder.name}.draft")
                shutil.rmtree(draft, ignore_errors=True)
                draft.mkdir()
                make(draft)
                draft.rename(folder)
    except OSError as error:
        raise BoggleError(
            f"Cannot build in the cache folder {root}: {error}. Set BOGGLE_CACHE to another."
        ) from None
    return folder
