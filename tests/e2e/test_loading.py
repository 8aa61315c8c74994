"""Start-up, failed downloads, offline use and updates."""

import re

import pytest
from playwright.sync_api import expect

from boggle.site.build import build_site

from ..samples import CLASSROOM_ENABLE, RICHEST
from .pages import CLASSROOM_LINK


def started_by(user):
    expect(user.summary).to_be_visible()
    return user.page.locator("html").get_attribute("data-started-by")


def test_one_visit_is_enough_to_solve_new_boards_with_the_server_stopped(newcomer, host):
    user = newcomer().open(CLASSROOM_LINK)
    expect(user.words).to_have_text(CLASSROOM_ENABLE)
    assert started_by(user) == "micropip"
    user.wait_until_all_is_saved()
    host.stop()
    user.open(f"index.html?board={RICHEST}&dict=enable").sees(1044, 3623)
    assert started_by(user) == "snapshot"
    user.open("#board=zeb/xar&dict=large")
    user.word("zebra").click()
    expect(user.card).to_contain_text("striped")
    expect(user.page.get_by_test_id("offline-ready")).to_be_visible()
    user.button("Play this board").click()
    expect(user.button("Start")).to_be_visible()
    user.menu("Score the table")
    expect(user.button("Add a player")).to_be_visible()
    user.menu("Lab: running time")
    expect(user.button("Run")).to_be_visible()


def test_the_board_is_drawn_and_takes_input_while_python_loads(newcomer, host):
    host.held = ["*.wasm"]
    user = newcomer().open("#board=ca/tx&dict=enable")
    user.sees_tiles("ca/tx")
    user.tile(1, 1).press("s")
    expect(user.box).to_have_value("ca/ts")
    expect(user.page.get_by_text("Loading Python…")).to_be_visible()
    expect(user.summary).to_have_count(0)
    for _ in range(100):
        if fetched := [k for k in (".whl", "stdlib", "enable") if k not in "".join(host.requests)]:
            user.page.wait_for_timeout(100)
    assert fetched == [], "these waited for the WebAssembly"
    assert not re.search("challenge-|table-|lab-|definitions-", "".join(host.requests))
    host.released.set()
    expect(user.word("cats")).to_be_visible()


@pytest.mark.parametrize(
    ("fault", "files"),
    [
        ("missing", ["*worker.js", "*.asm.mjs", "*.wasm", "*stdlib.pack", "*.whl", "*/enable-*"]),
        ("garbled", ["*.wasm", "*micropip.pack", "*/enable-*"]),
    ],
)
def test_each_failed_download_gives_a_message_and_a_retry(newcomer, host, fault, files):
    setattr(host, fault, files[:1])
    user = newcomer().open(CLASSROOM_LINK)
    for number, pattern in enumerate(files):
        if "enable" in pattern:  # it was fetched at the very start, when it was still there
            user.page.reload()
        expect(user.alert).to_contain_text(pattern.strip("*/"))
        expect(user.page.get_by_role("progressbar")).to_have_count(0)
        setattr(host, fault, files[number + 1 : number + 2])
        user.button("Retry").click()
    user.sees(19)


def test_a_broken_snapshot_falls_back_to_micropip(newcomer):
    user = newcomer().open(CLASSROOM_LINK)
    user.wait_until_all_is_saved()
    user.page.evaluate(
        """async () => {
            const names = await caches.keys();
            const cache = await caches.open(names.find(name => name.includes('snapshot')));
            const [key] = await cache.keys();
            const memory = new Uint8Array(await (await cache.match(key)).arrayBuffer());
            await cache.put(key, new Response(memory.fill(7, 100_000)));
        }"""
    )
    user.page.reload()
    user.sees(19)
    assert started_by(user) == "micropip"


def test_the_app_can_be_installed(user):
    user.open()
    devtools = user.page.context.new_cdp_session(user.page)
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["scope"] == user.url
    for icon in manifest["manifest"]["icons"]:
        assert user.page.request.get(icon["url"]).body().startswith(b"\x89PNG")
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    const found = new Promise((resolve) => { registration.onupdatefound = resolve; });
    registration.update();
    await found;
    const worker = registration.installing;
    while (!['activated', 'redundant'].includes(worker.state)) {
        await new Promise((resolve) => { worker.onstatechange = resolve; });
    }
    return worker.state;
}"""


def test_an_update_is_whole_or_not_at_all(newcomer, host, tmp_path):
    (tmp_path / "class.txt").write_text("dam\nmad\n")
    build_site(tmp_path / "next", [tmp_path / "class.txt"])
    user = newcomer().open(CLASSROOM_LINK)
    user.add_list("mine.txt", b"clang\n")
    user.wait_until_all_is_saved()
    neighbours = ["another app", f"boggle-release {host.url}copy/ 123"]
    user.page.evaluate("names => Promise.all(names.map(name => caches.open(name)))", neighbours)
    published = user.page.locator("#dict option[value=class]")

    host.folder, host.missing = tmp_path / "next", ["*/class-*"]
    assert user.page.evaluate(UPDATE) == "redundant"
    user.page.reload()
    expect(user.words).to_have_text(["clang"])
    expect(published).to_have_count(0)

    host.missing = []
    host.requests.clear()
    user.page.evaluate("navigator.serviceWorker.getRegistration().then(r => { r.update() })")
    expect(user.button("Reload")).to_be_visible()
    assert not any("wasm" in path for path in host.requests)
    host.stop()
    user.button("Reload").click()
    expect(published).to_have_count(1)
    expect(user.words).to_have_text(["clang"])
    user.page.get_by_label("Word list", exact=True).select_option("class")
    expect(user.words).to_have_text(["dam", "mad"])
    user.wait_until_all_is_saved()
    names = user.page.evaluate("caches.keys()")
    assert set(neighbours) < set(names)
    assert sum(name.startswith(f"boggle-release {host.url} ") for name in names) == 1
