import gzip
import signal
import socket
import subprocess
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest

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
    holders += [
        "Python Software Foundation",
        "SIL OPEN FONT",
        "comlink",
        "idb-keyval",
        "uplot",
        "uqr",
    ]
    assert [holder for holder in holders if holder not in notices] == []


def test_serve_sends_compressed_files_with_the_right_types(site):
    with subprocess.Popen(
        [*BOGGLE, "serve", "--port", "0"], stdout=subprocess.PIPE, preexec_fn=hear_ctrl_c
    ) as server:
        try:
            url = server.stdout.readline().decode().strip()
            assert url.startswith("http://127.0.0.1:")
            for pattern, kind in [
                ("index.html", "text/html"),
                ("*/*.wasm", "application/wasm"),
                ("*/*.mjs", "text/javascript"),
                ("data/enable*", "text/plain"),
            ]:
                file = next(site.glob(pattern))
                headers = {"Accept-Encoding": "gzip"}
                with urlopen(Request(f"{url}{file.relative_to(site)}", headers=headers)) as reply:
                    assert reply.headers.get_content_type() == kind
                    assert gzip.decompress(reply.read()) == file.read_bytes()
            with pytest.raises(HTTPError, match="404"):
                urlopen(f"{url}data/")
        finally:
            server.send_signal(signal.SIGINT)
    assert server.returncode == 0


def test_a_busy_port_is_explained(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "--port" in run("serve", "--port", taken.getsockname()[1], expect=2).err
