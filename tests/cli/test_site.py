import gzip
import marshal
import re
import runpy
import shutil
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest

from boggle.site import archives, build, notices, server, tools
from boggle.site.cache import cached
from boggle.site.library import as_table, library_for, whole_library
from boggle.site.sitecustomize import Library

from ..processes import hear_ctrl_c
from .conftest import BOGGLE


def test_build_replaces_its_own_files_and_no_others(run, tmp_path, site):
    (tmp_path / "class list.txt").write_text("dam\ncan't\n")
    assert "dict=class-list" in run("build", "out", "--add-dict", "class list.txt").err
    (tmp_path / "out" / "CNAME").write_text("mine")
    run("build", "out")
    built = [{path.relative_to(f) for path in f.rglob("*")} for f in (tmp_path / "out", site)]
    assert {path.name for path in built[0] ^ built[1]} == {"CNAME"}


def test_build_leaves_other_folders_alone(run, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    for target in (".", "index.html"):
        assert "left alone" in run("build", target, expect=2).err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_build_refuses_a_list_that_would_change_what_links_mean(run, tmp_path):
    (tmp_path / "enable.txt").write_text("cat")
    assert "Rename" in run("build", "out", "--add-dict", "enable.txt", expect=2).err
    assert not (tmp_path / "out").exists()


def test_node_is_needed_only_until_the_cache_is_filled(run, tmp_path, site):
    run("build", "out", env={"PATH": ""})
    empty = {"PATH": "", "BOGGLE_CACHE": str(tmp_path / "cache")}
    assert "Node.js 20" in run("build", "out", env=empty, expect=2).err
    assert (tmp_path / "out" / "index.html").read_bytes() == (site / "index.html").read_bytes()


def test_the_site_carries_its_notices(site):
    notices = (site / "licences.txt").read_text("utf-8")
    holders = ["Kevin Atkinson", "J Ross Beresford", "Princeton", "Alan Beale", "Mozilla Public"]
    holders += ["Python Software Foundation", "SIL OPEN FONT", "NumPy Developers", "stackframe"]
    holders += ["comlink", "idb-keyval", "uplot", "uqr", "preact", "brotli-dec-wasm"]
    holders += ["Zstandard bindings"]  # new in Python 3.14
    assert [holder for holder in holders if holder not in notices] == []


def test_the_site_carries_the_dated_recipes_of_its_word_lists(site):
    text = (site / "licences.txt").read_text("utf-8")
    for name in ("recipes.py", "review/words-de.txt"):
        assert (notices.ROOT / "scripts/word_lists" / name).read_text("utf-8") in text
    changed = re.findall(r"last\schanged\sit\son\s20\d\d-\d\d-\d\d", text)
    assert len(changed) == len([*notices.DATA.glob("*/words.bin"), "webster.txt"])


def test_serve_sends_compressed_files_with_the_right_types(site):
    with subprocess.Popen(
        [*BOGGLE, "serve", "--port", "0"], stdout=subprocess.PIPE, preexec_fn=hear_ctrl_c
    ) as process:
        try:
            url = process.stdout.readline().decode().strip()
            assert url.startswith("http://127.0.0.1:")
            for pattern, kind, unpack in [
                ("index.html", "text/html", gzip.decompress),
                ("*/pyodide.asm.js", "text/javascript", gzip.decompress),
                ("*/pyodide.asm.wasm.bin", "application/octet-stream", bytes),
            ]:
                file = next(site.glob(pattern))
                headers = {"Accept-Encoding": "gzip"}
                with urlopen(Request(f"{url}{file.relative_to(site)}", headers=headers)) as reply:
                    assert reply.headers.get_content_type() == kind
                    assert unpack(reply.read()) == file.read_bytes()
            with pytest.raises(HTTPError, match="404"):
                urlopen(f"{url}data/")
        finally:
            process.send_signal(signal.SIGINT)
    assert process.returncode == 0


def test_a_busy_port_is_explained(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "--port" in run("serve", "--port", taken.getsockname()[1], expect=2).err


def test_on_windows_a_busy_port_is_not_shared(monkeypatch):
    """There, SO_REUSEADDR lets a second server listen on a port that is in use."""
    monkeypatch.setattr("sys.platform", "win32")
    there = runpy.run_path(server.__file__, run_name="boggle.site.on_windows")
    with there["SiteServer"](".", 0) as listening:
        assert not listening.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)


def test_every_file_has_an_ending_that_every_host_serves(site):
    in_nginx_and_iis = {".html", ".js", ".css", ".json", ".txt", ".bin", ".png", ".svg", ".woff2"}
    served = [path for path in site.rglob("[!.]*") if path.is_file()]
    assert {path.suffix for path in served} <= in_nginx_and_iis <= set(server.TYPES)


def test_litter_from_a_file_manager_changes_nothing(site, tmp_path, monkeypatch):
    shutil.copytree(build.WEB, tmp_path / "web")
    shutil.copytree(notices.DATA / "notices", tmp_path / "data/notices")
    (tmp_path / "out").mkdir()
    for folder in ("web", "web/icons", "data/notices", "out"):
        (tmp_path / folder / ".DS_Store").write_bytes(b"\0\0\0\1Bud1\xff")
    monkeypatch.setattr(build, "WEB", tmp_path / "web")
    build.build_site(tmp_path / "out")
    assert (tmp_path / "out/sw.js").read_bytes() == (site / "sw.js").read_bytes()
    monkeypatch.setattr(notices, "DATA", tmp_path / "data")
    assert b"DS_Store" not in notices.build_notices()


def test_pyodide_runs_from_a_cache_with_parentheses_in_its_path(tmp_path, monkeypatch):
    modules = tmp_path / "Program Files (x86)" / "node_modules"
    shutil.copytree(tools.node_modules() / "pyodide", modules / "pyodide")
    (modules / "ws").symlink_to(tools.node_modules() / "ws")
    library = whole_library()
    monkeypatch.setenv("BOGGLE_CACHE", str(modules.parent))
    monkeypatch.setattr(tools, "node_modules", lambda: modules)
    assert list(archives.compiled({"a.py": b"x = 1"}, library)) == ["a.pyc"]


def test_builds_at_the_same_time_make_a_step_once_and_see_it_whole(tmp_path, monkeypatch):
    monkeypatch.setenv("BOGGLE_CACHE", str(tmp_path))
    made = []

    def make(folder):
        made.append(folder)
        time.sleep(0.05)
        (folder / "result").write_text("whole")

    with ThreadPoolExecutor(6) as pool:
        texts = pool.map(lambda key: (cached("step", [key], make) / "result").read_text(), "aaabbb")
    assert (set(texts), len(made)) == ({"whole"}, 2)


def test_the_library_has_what_the_core_imports_late_and_little_else():
    source = (
        b"def late(data):\n    from colorsys import ONE_THIRD\n    return data.decode('koi8-r')"
    )
    library = library_for({"core.py": source}, {})
    assert {"colorsys.pyc", "encodings/koi8_r.pyc"} <= library.keys()
    assert not {"argparse.pyc", "encodings/big5.pyc"} & library.keys()


def test_the_library_is_imported_from_memory(monkeypatch):
    def table(sources):
        codes = {name: compile(text, name, "exec") for name, text in sources.items()}
        return as_table({name: bytes(16) + marshal.dumps(code) for name, code in codes.items()})

    library = Library()
    library.add(table({"shelf/__init__.pyc": "x = 1", "shelf/bare/early.pyc": "y = 2"}))
    library.add(table({"shelf/late.pyc": "from . import x; from .bare.early import y; z = x + y"}))
    monkeypatch.setattr(sys, "meta_path", [library, *sys.meta_path])
    assert import_module("shelf.late").z == 3
    with pytest.raises(ModuleNotFoundError):
        import_module("shelf.absent")
