"""The word lists that a site publishes."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from ..model.errors import BoggleError
from ..model.language import fold
from ..model.resources import DATA
from ..words.dictionary import BUNDLED, load_dictionary
from .cache import digest
from .folder import Files


def add_word_lists(
    files: Files, extra: Sequence[Path], say: Callable[[str], None]
) -> list[dict[str, Any]]:
    sources = {name: (title, DATA / f"{name}.txt") for name, title in BUNDLED.items()}
    for path in extra:
        dictionary = load_dictionary(path)
        name = "-".join(re.findall(r"[^\W_]+", fold(path.name.partition(".")[0]))) or "list"
        if name in sources or name.startswith("own-"):
            raise BoggleError(f"Links would call {path} {name!r}, which is taken. Rename the file.")
        say(f"Publishing {path.name} as dict={name}, with {len(dictionary):,} words.")
        for note in dictionary.notes:
            say(f"Note: {note}")
        sources[name] = (path.name, path)
    lists = []
    for name, (title, path) in sources.items():
        data = path.read_bytes()
        url = f"data/{name if name.isascii() else 'list'}-{digest([data])}.txt"
        files[url] = data
        facts = {"id": name, "title": title, "url": url, "size": len(data)}
        lists.append(facts | {"bundled": name in BUNDLED})
    return lists
