"""The word lists that a site publishes."""

import inspect
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from ..model.errors import BoggleError
from ..model.language import fold
from ..model.resources import DATA
from ..words.catalogue import BUNDLED, RESERVED_NAMES, BundledList
from ..words.dictionary import load_dictionary
from ..words.entries import Entries
from ..words.packing import pack
from .cache import cached, digest
from .folder import Files, describe


def add_word_lists(
    files: Files, extra: Sequence[Path], say: Callable[[str], None]
) -> list[dict[str, Any]]:
    """Add the lists to `files`, and return what the page must know of each."""

    def add(name: str, title: str, data: bytes, ending: str, language: str) -> dict[str, Any]:
        url = f"data/{name if name.isascii() else 'list'}-{digest([data])}{ending}"
        files[url] = data
        facts = {"id": name, "title": title, "url": url, **describe(data)}
        return facts | {"bundled": bool(language), "language": language}

    published = _name_published_lists(extra, say)
    bundled = [each for each in BUNDLED.values() if each.name not in published]
    return [
        *(add(each.name, each.title, packed(each), ".bin", each.language) for each in bundled),
        *(add(name, path.name, path.read_bytes(), ".txt", "") for name, path in published.items()),
    ]


def _name_published_lists(paths: Sequence[Path], say: Callable[[str], None]) -> dict[str, Path]:
    published: dict[str, Path] = {}
    for path in paths:
        dictionary = load_dictionary(path)
        name = "-".join(re.findall(r"[^\W_]+", fold(path.name.partition(".")[0]))) or "list"
        if name in published or name in RESERVED_NAMES or name.startswith("own-"):
            raise BoggleError(f"Links would call {path} {name!r}, which is taken. Rename the file.")
        say(f"Publishing {path.name} as dict={name}, with {len(dictionary):,} words.")
        if name in BUNDLED:
            say(f"Note: It takes the place of the bundled list {name!r}.")
        for note in dictionary.notes:
            say(f"Note: {note}")
        published[name] = path
    return published


def packed(bundled: BundledList) -> bytes:
    def make(folder: Path) -> None:
        (folder / "list.bin").write_bytes(bundled.packed())

    manifest = DATA / bundled.language / "manifest.json"
    code = [Path(inspect.getfile(it)) for it in (pack, BundledList, Entries, fold)]
    inputs = [*code, manifest, *bundled.files, *bundled.common_files]
    inputs += manifest.parent.glob("familiar.txt")
    return (cached(f"list-{bundled.name}", inputs, make) / "list.bin").read_bytes()
