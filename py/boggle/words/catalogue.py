"""The bundled word lists, as the manifests in data/ describe them."""

from dataclasses import dataclass
from pathlib import Path

from ..model.language import get_language, manifests
from ..model.resources import DATA
from .entries import Entries
from .packing import pack, unpack

DEFAULT_DICTIONARY = "standard"
"""For the library, the command line and links that name no list."""
NEWCOMERS_DICTIONARY = "modern"
"""The page's choice for a new visitor."""
EVERYDAY_DICTIONARY = "common"
"""Says which words of a user's own English list are common."""
RESERVED_NAMES = ("standard", "common", "enable", "large")
"""These have always meant the bundled list. A user's own file keeps any other name."""


@dataclass(frozen=True)
class BundledList:
    name: str
    title: str
    language: str
    files: tuple[Path, ...]
    """Text files of one spelling a line, or one packed file."""
    common_files: tuple[Path, ...]

    def read(self) -> Entries:
        if self.files[0].suffix == ".bin":
            return unpack(self.files[0].read_bytes())[0]
        return self._read_text(self.files)

    def read_common(self) -> frozenset[str] | None:
        """None if the manifest names no common words, or if they are not at hand: in a browser."""
        if self.common_files and all(path.exists() for path in self.common_files):
            return frozenset(self._read_text(self.common_files).words)
        return None

    def read_familiar(self) -> frozenset[str]:
        """Empty if the language has no such file, or it is not at hand."""
        path = DATA / self.language / "familiar.txt"
        return frozenset(path.read_text("utf-8").split() if path.exists() else ())

    def packed(self) -> bytes:
        """The bytes that the site serves."""
        if self.files[0].suffix == ".bin":
            return self.files[0].read_bytes()
        entries, common = self.read(), self.read_common()
        marked = entries.marked(common, self.read_familiar()) if common else entries
        return pack(marked, get_language(self.language))

    def _read_text(self, files: tuple[Path, ...]) -> Entries:
        text = "\n".join(path.read_text("utf-8-sig") for path in files)
        if self.language == "en":  # sorted and folded already, as tests hold them to be
            return Entries(sorted(text.split()) if len(files) > 1 else text.split())
        return Entries.from_spellings(text.split(), get_language(self.language))


BUNDLED = {
    name: BundledList(
        name,
        facts["title"],
        code,
        tuple(DATA / code / file for file in facts["files"]),
        tuple(DATA / code / file for file in facts.get("common", ())),
    )
    for code, manifest in manifests().items()
    for name, facts in manifest.get("lists", {}).items()
}


def names_a_bundled_list(source: object) -> bool:
    if not isinstance(source, str) or source not in BUNDLED:
        return False
    path = Path(source)
    return source in RESERVED_NAMES or not path.exists() or path.is_dir()
