"""Putting the site together.

Every file but the few at the top sits under a name made from its content. A page therefore asks
only for files of its own release, and a browser reuses those that a new release leaves alone.
"""

import html
import json
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from string import Template

from ..model.resources import ROOT
from ..words.dictionary import DEFAULT_DICTIONARY
from . import tools
from .cache import cached, digest, files_in
from .definitions import build_definitions
from .facts import facts_from_the_core
from .folder import Files, check_destination, write_site
from .notices import build_notices
from .runtime import build_runtime
from .word_lists import add_word_lists

WEB = ROOT / "web"


def build_site(
    folder: Path, extra_lists: Sequence[Path] = (), say: Callable[[str], None] = lambda _: None
) -> None:
    check_destination(folder)
    files: Files = {}
    lists = add_word_lists(files, extra_lists, say)
    say("Building the site. The first time, this downloads Pyodide.")
    runtime, bundle = build_runtime(), _bundle()
    python = _add_folder(files, "python", runtime / "python")
    wheel = _add_folder(files, "wheel", runtime / "wheel")
    app = _add_folder(files, "app", bundle / "app")
    icons = _add_folder(files, "icons", WEB / "icons")
    definitions = _add_folder(files, "definitions", build_definitions())
    files["licences.txt"] = build_notices()
    files["manifest.webmanifest"] = _fill("manifest.webmanifest", icons=icons)

    def under(prefix: str) -> list[str]:
        return [name for name in files if name.startswith(prefix)]

    config = {
        "app": app,
        "python": python,
        "wheel": under(wheel)[0],
        "sizes": {name: len(files[name]) for name in [*under(python), *under(wheel)]},
        "lists": lists,
        "definitions": {"folder": definitions, "firstWords": _stems(under(definitions))},
        **facts_from_the_core(),
    }
    service_worker = (bundle / "sw.js").read_text("utf-8")
    unhashed = [
        files["licences.txt"],
        files["manifest.webmanifest"],
        (WEB / "index.html").read_bytes(),
    ]
    config["release"] = release = digest([*files, *unhashed, json.dumps(config), service_worker])
    embedded = html.escape(json.dumps(config, separators=(",", ":")))
    page = _fill("index.html", app=app, icons=icons, config=embedded)
    files["index.html"] = page.replace(b"<!-- preloads -->", _preloads(files, app).encode())

    other_lists = [each["url"] for each in lists if each["id"] != DEFAULT_DICTIONARY]
    later = {"lists": other_lists, "definitions": under(definitions)}
    not_first = {"index.html", *other_lists, *under(definitions)}
    first = [name for name in files if name not in not_first]
    plan = json.dumps({"release": release, "first": first, **later})
    files["sw.js"] = f"const PLAN = {plan};\n{service_worker}".encode()
    files[".nojekyll"] = b""
    write_site(folder, files)


def _bundle() -> Path:
    inputs = [*tools.NPM_FILES, WEB, Path(__file__).with_name("bundle.mjs")]
    return cached("bundle", inputs, lambda folder: tools.run_script("bundle.mjs", WEB, folder))


def _preloads(files: Files, app: str) -> str:
    """Links for the modules that main.js imports, which saves a round trip."""
    chunks = re.findall(r'(?:from|import)"\./([\w.-]+)"', files[f"{app}main.js"].decode())
    return "".join(f'<link rel="modulepreload" href="{app}{chunk}">' for chunk in chunks)


def _add_folder(files: Files, name: str, source: Path) -> str:
    prefix = f"{name}-{digest([source])}/"
    for path in files_in(source):
        files[prefix + path.relative_to(source).as_posix()] = path.read_bytes()
    return prefix


def _stems(names: list[str]) -> list[str]:
    return sorted(Path(name).stem for name in names)


def _fill(template: str, **values: str) -> bytes:
    return Template((WEB / template).read_text("utf-8")).substitute(values).encode()
