"""The site's languages: each a gettext file in locales/, compiled to a script for the page."""

import json
from functools import cache
from gettext import c2py
from pathlib import Path
from typing import NamedTuple

from babel.messages.catalog import Message
from babel.messages.pofile import PoFileError, read_po

from ..model.errors import BoggleError
from ..model.resources import ROOT

LOCALES = ROOT / "locales"


class Catalogue(NamedTuple):
    """As in web/platform/catalogue.d.ts."""

    language: str
    forms: str
    text: dict[str, str | list[str]]

    def t(self, text: str, **values: str) -> str:
        return str(self.text.get(text, text)).format_map(values)

    def script(self) -> bytes:
        """Not a module, so that it can also tell an old browser that it is too old."""
        data = json.dumps(self._asdict(), ensure_ascii=False, separators=(",", ":"))
        return f"self.catalogue={data};\n".encode()


ENGLISH = Catalogue("en", "", {})


@cache
def catalogues() -> list[Catalogue]:
    """All but English."""
    return [compile_catalogue(path) for path in sorted(LOCALES.glob("*.po"))]


def compile_catalogue(path: Path) -> Catalogue:
    """An entry that is unfinished is left out, so the page says it in English."""
    try:
        with path.open("rb") as file:
            messages = read_po(file, abort_invalid=True)
        form_of = c2py(messages.plural_expr)
    except (PoFileError, ValueError) as error:
        raise BoggleError(f"Cannot read {path}: {error}. Mend it, then build again.") from None
    text: dict[str, str | list[str]] = {}
    for message in messages:
        said = message.string or ""
        if message.id and not message.fuzzy and said and all(said):
            text[_key(message)] = said if isinstance(said, str) else list(said)
    return Catalogue(path.stem, "".join(str(form_of(count)) for count in range(200)), text)


def _key(message: Message) -> str:
    english = message.id if isinstance(message.id, str) else message.id[0]
    return f"{message.context}\x04{english}" if message.context else english
