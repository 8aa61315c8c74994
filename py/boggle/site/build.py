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
from typing import Any

from ..making import daily
from ..model.resources import ROOT
from ..words.catalogue import DEFAULT_DICTIONARY, EVERYDAY_DICTIONARY
from . import pages, tools
from .cache import cached, digest
from .definitions import build_definitions
from .facts import CHOICES, facts_from_the_core
from .folder import Files, add_folder, check_destination, describe, read_folder, write_site
from .notices import build_notices
from .runtime import add_runtime
from .translations import ENGLISH, Catalogue, catalogues
from .word_lists import add_word_lists

WEB = ROOT / "web"
_WORKERS = ("worker.js", "snapshot-worker.js")
# Some screen uses these without the visitor choosing them, so they are always saved for offline.
_UNASKED_LISTS = {DEFAULT_DICTIONARY, EVERYDAY_DICTIONARY, daily.WORD_LIST} | {
    game.dictionary for game in CHOICES
}


def build_site(
    folder: Path,
    extra_lists: Sequence[Path] = (),
    say: Callable[[str], None] = lambda _: None,
    url: str = "",
) -> None:
    """`url` is where the site will be published, if that is known."""
    address = url and pages.site_address(url)
    check_destination(folder)
    files: Files = {}
    say("Building the site. The first time, this fetches Pyodide and takes a minute or two.")
    bundle = _bundle()  # first, so that a missing Node.js is reported at once
    lists = add_word_lists(files, extra_lists, say)
    runtime = add_runtime(files)
    scripts = read_folder(bundle / "app")
    # A snapshot holds Python and a word list, in its worker's own form.
    runtime["id"] = digest([*files, scripts["snapshot-worker.js"]])
    for name in _WORKERS:
        scripts[name] = _with_constant("RUNTIME", runtime, scripts[name])
    app = add_folder(files, "app", scripts)
    icons = add_folder(files, "icons", read_folder(WEB / "icons"))
    shards = read_folder(build_definitions())
    definitions = add_folder(files, "definitions", shards)
    files["licences.txt"] = build_notices()
    files["manifest.json"] = _manifest(ENGLISH, icons)
    texts = {}
    for said in catalogues():
        texts[said.language] = name = f"text/{said.language}-{digest([said.script()])}.js"
        files[name] = said.script()

    config: dict[str, Any] = {
        "app": app,
        "lists": lists,
        "definitions": {"folder": definitions, "firstWords": sorted(Path(n).stem for n in shards)},
        **facts_from_the_core(),
    }
    plan = {
        "files": {name: describe(data) for name, data in files.items()},
        "optional": [
            *(each["url"] for each in lists if each["id"] not in _UNASKED_LISTS),
            *texts.values(),
            *(app + name for name in scripts if re.search("latin-ext|cyrillic", name)),
            *(definitions + name for name in shards),
            *(file["url"] for name in ("picture", "strands") for file in runtime["extras"][name]),
        ],
        "folders": pages.folder_pattern(),
    }
    service_worker = (bundle / "sw.js").read_bytes()
    boot = (bundle / "boot.js").read_text("utf-8").strip()
    release = digest([json.dumps([config, plan]), WEB / "index.html", boot, service_worker])
    shared = _shared_parts(files, config | {"release": release}, boot, texts)
    hashes = {
        name: f"sha256-{describe(data)['sha256']}"
        for name, data in [("boot_hash", boot.encode()), ("style_hash", files[app + "style.css"])]
    }
    english = _fill("index.html", app=app, icons=icons, **hashes)
    for page, said in pages.every_page():
        frame = english.replace('lang="en"', f'lang="{said.language}"')
        parts = shared | pages.own_parts(page, said, address)
        files[f"{page.place(said)}index.html"] = _with_parts(frame, parts)
    for said in catalogues():
        files[f"{said.language}/manifest.json"] = _manifest(said, icons)
    files[pages.PREVIEW] = (WEB / pages.PREVIEW).read_bytes()
    if address:
        files["sitemap.xml"] = pages.sitemap(address)
    files["sw.js"] = _with_constant("PLAN", {"release": release} | plan, service_worker)
    files[".nojekyll"] = b""
    write_site(folder, files)


def _bundle() -> Path:
    inputs = [*tools.NPM_FILES, WEB, Path(__file__).with_name("bundle.mjs")]
    return cached("bundle", inputs, lambda folder: tools.run_script("bundle.mjs", WEB, folder))


def _manifest(said: Catalogue, icons: str) -> bytes:
    texts = {"name": pages.HOME.title(said), "description": said.t(pages.HOME.description)}
    escaped = {key: json.dumps(text)[1:-1] for key, text in texts.items()}
    top = "./" if said is ENGLISH else "../"
    return _fill("manifest.json", icons=icons, top=top, **escaped).encode()


def _shared_parts(
    files: Files, config: dict[str, Any], boot: str, texts: dict[str, str]
) -> dict[str, str]:
    """What every page has, by its mark in index.html."""
    app = config["app"]
    # Naming every module that main.js imports saves round trips.
    modules = ["main.js"]
    for module in modules:
        imported = re.findall(r'(?:from|import)"\./([\w.-]+)"', files[app + module].decode())
        modules += [name for name in dict.fromkeys(imported) if name not in modules]
    content = html.escape(_compact(config), quote=False).replace("'", "&#39;")
    return {
        "boot": f"<script data-folder=\"{app}\" data-text='{_compact(texts)}'>{boot}</script>",
        "preloads": "".join(f'<link rel="modulepreload" href="{app}{name}">' for name in modules),
        "config": f'<meta id="config" name="boggle-config" content=\'{content}\'>',
    }


def _with_parts(frame: str, parts: dict[str, str]) -> bytes:
    return re.sub(r"<!-- (\w+) -->", lambda mark: parts[mark[1]], frame).encode()


def _with_constant(name: str, value: object, script: bytes) -> bytes:
    return f"const {name} = {_compact(value)};\n".encode() + script


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _fill(template: str, **values: str) -> str:
    return Template((WEB / template).read_text("utf-8")).substitute(values)
