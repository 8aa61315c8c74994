"""What is kept for offline use, and how a visitor gets to a new release."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from boggle.reading.list_ids import list_ids
from boggle.site.build import build_site

from ..samples import CLASSROOM_ENABLE, RICHEST
from .pages import CLASSROOM_LINK, PHONE, WORKINGS

CLASS_LINK = "#board=da/mx&dict=class"
STRANDS_LINK = "#view=strands&board=" + "/".join(["planet", "stream"] * 4)
KEPT = """async () => {
    const names = (await caches.keys()).filter(name => name.startsWith('boggle-release'));
    const keys = await Promise.all(names.map(async name => (await caches.open(name)).keys()));
    return keys.flat().map(key => key.url).join(' ');
}"""
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.active;
    while (!['activated', 'redundant'].includes(worker.state)) {
        await new Promise((resolve) => { worker.onstatechange = resolve; });
    }
    return worker.state;
}"""
COME_BACK = "document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))"


@pytest.fixture(scope="module")
def next_site(tmp_path_factory):
    """A later release, which has one more word list."""
    folder = tmp_path_factory.mktemp("next")
    (folder / "class.txt").write_text("dam\nmad\n")
    build_site(folder / "site", [folder / "class.txt"])
    return folder / "site"


def test_one_visit_keeps_what_is_small_or_used_and_one_control_keeps_the_rest(newcomer, host):
    user = newcomer().open(CLASSROOM_LINK)
    expect(user.words).to_have_text(CLASSROOM_ENABLE)
    user.wait_until_all_is_saved()
    assert not any(map(host.was_asked_for, ["*/large-*", "*/definitions-*", "*/picture-*/*"]))
    host.unavailable = ["*"]
    user.open(f"index.html?board={RICHEST}&dict=enable").sees(1044, 3623)
    user.add_list("mine.txt", "clang\nrôle\n".encode("cp1252"))
    user.open(f"#board=ro/el&dict={list_ids('clang rôle'.encode())[0]}").sees(1)
    user.page.reload()
    user.sees(1)
    user.open("#view=lab")
    expect(user.button("Run")).to_be_visible()

    user.open("#board=zeb/xar&dict=large")
    expect(user.alert).to_contain_text("“English with rare words” is not saved on this device")
    user.page.get_by_role("button", name="Save the rest").click()
    expect(user.page.locator(".offline")).to_contain_text("Some of it could not be saved")
    host.unavailable = []
    user.button("Try again").click()
    expect(user.page.get_by_test_id("offline-ready")).to_contain_text("with every word list")
    host.stop()
    user.page.reload()
    expect(user.word("zebra")).to_be_visible()


def test_every_screen_works_offline_after_one_visit(returning, usual_host):
    user = returning(**PHONE)
    page = user.page
    usual_host.stop()
    user.open().button("Menu").tap()
    items = user.dialog.locator(".choices button").all_inner_texts()
    assert {"Worksheet", "Your word lists", "Help"} < set(items)
    for item in [*items, *WORKINGS]:
        user.open(CLASSROOM_LINK).sees(19)
        user.menu(item)
        expect(user.dialog.or_(user.button("Back to the solver"))).to_be_visible()
        expect(page.get_by_text("Loading…")).to_have_count(0)
        expect(user.alert).to_have_count(0)
        page.go_back()
    for keys, shown in [
        ("view=run", user.button("Next nine")),
        ("view=sheet", page.get_by_test_id("worksheet")),
        ("view=tree&words=tea,ten", page.get_by_text("5 nodes")),
        ("view=table", page.get_by_test_id("player").first),
        ("view=daily", page.get_by_role("textbox", name="Word")),
        ("play=0", page.get_by_role("textbox", name="Word")),
    ]:
        user.open(f"{CLASSROOM_LINK}&{keys}")
        expect(shown).to_be_visible()
        expect(user.alert).to_have_count(0)

    games = json.loads(page.locator("#config").get_attribute("content"))["games"]
    for name in {game["dict"] for game in games} | {"standard"}:
        user.open(f"#board=ca/ts&dict={name}")
        expect(user.word("cats")).to_be_visible()
    user.add_list("mine.txt", "cast\ncafé\n".encode("cp1252"))
    expect(user.words).to_have_text(["cast"])

    user.open(STRANDS_LINK)
    expect(user.alert).to_contain_text("The Strands solver is not saved on this device")
    user.open("#board=ca/ts&dict=fr")
    expect(user.alert).to_contain_text("The word list “Français” is not saved on this device")
    user.button("Use the standard list").tap()
    expect(user.word("cats")).to_be_visible()
    user.tab("Hints").tap()
    expect(user.button("Words left")).to_be_visible()


def test_a_file_is_kept_only_if_it_has_the_right_hash(newcomer, host):
    host.flipped = ["*/lab-*"]
    user = newcomer(**PHONE).open(CLASSROOM_LINK)
    again = user.toast.get_by_role("button", name="Try again")
    expect(again).to_be_in_viewport()
    assert "/lab-" not in user.page.evaluate(KEPT)
    host.flipped = ["*/large-*"]
    again.tap()
    expect(user.page.get_by_test_id("offline-ready")).to_be_visible()

    user.open("#board=ca/ts&dict=large")
    expect(user.alert).to_contain_text("It arrived damaged")
    assert "/large-" not in user.page.evaluate(KEPT)
    host.flipped = []
    user.button("Retry").tap()
    expect(user.word("cats")).to_be_visible()


def test_an_open_tab_finds_a_release_which_is_whole_or_not_at_all(returning, usual_host, next_site):
    user, host = returning().open(CLASSROOM_LINK), usual_host
    user.add_list("mine.txt", b"clang\n")
    user.wait_until_all_is_saved()
    neighbours = ["another app", f"boggle-release {host.url}copy/ 123"]
    user.page.evaluate("names => Promise.all(names.map(name => caches.open(name)))", neighbours)

    host.folder, host.halved = next_site, ["*/worker.js"]
    assert user.page.evaluate(UPDATE) == "redundant"
    expect(user.button("Reload")).to_have_count(0)

    host.halved = []
    host.requests.clear()
    place = user.box.bounding_box()
    user.page.evaluate(COME_BACK)
    expect(user.button("Reload")).to_be_in_viewport()
    assert user.box.bounding_box() == place
    assert not host.was_asked_for("*wasm*")
    host.stop()
    with user.page.expect_navigation():
        user.button("Reload").click()
    expect(user.words).to_have_text(["clang"])
    user.wait_until_all_is_saved()
    user.open(CLASSROOM_LINK).sees(19)  # its list was in use, so the update kept it
    assert "class" in user.page.locator("#config").get_attribute("content")
    names = user.page.evaluate("caches.keys()")
    assert set(neighbours) < set(names)
    assert sum(name.startswith(f"boggle-release {host.url} ") for name in names) == 1


def test_a_link_to_a_list_of_a_newer_release_gets_that_release(returning, usual_host, next_site):
    user, host = returning().open(CLASSROOM_LINK), usual_host
    user.wait_until_all_is_saved()
    user.open(CLASS_LINK)
    expect(user.alert).to_contain_text("“class”")
    user.open("#board=ca/ts&dict=enable").sees(9)
    host.folder = next_site
    user.open(CLASS_LINK)
    expect(user.words).to_have_text(["dam", "mad"])


def test_after_a_release_retry_reloads(newcomer, host, next_site):
    host.missing = ["*.whl.bin"]
    user = newcomer().open(CLASSROOM_LINK)
    expect(user.alert).to_contain_text(".whl.bin")
    host.folder, host.missing = next_site, []  # the old release's worker.js is gone with it
    with user.page.expect_navigation():
        user.button("Retry").click()
    user.sees(19)


def test_the_offer_of_a_release_waits_for_a_game_to_be_left(returning, usual_host, next_site):
    user, host = returning(**PHONE).open(CLASSROOM_LINK + "&play=0"), usual_host
    user.wait_until_all_is_saved()
    places = "[...document.querySelectorAll('main *')].map(it => it.getBoundingClientRect().top)"
    before = user.page.evaluate(places)
    host.folder = next_site
    user.page.evaluate(COME_BACK)
    expect(user.button("Reload the page")).to_be_attached()
    expect(user.button("Reload")).to_have_count(0)
    assert user.page.evaluate(places) == before
    user.button("Back to the solver").tap()
    expect(user.button("Reload")).to_be_in_viewport()


def test_a_visitor_of_the_first_release_moves_to_this_one(newcomer, host, site, tmp_path):
    """Its service worker kept whatever the host gave it, and kept every list."""
    old, large = tmp_path / "old", "data/large-000000000000.txt"
    shared = next(site.glob("icons-*/icon.svg")).relative_to(site).as_posix()
    for name, text in {large: "zebra", shared: "half uplo", "index.html": "release 1"}.items():
        (old / name).parent.mkdir(parents=True, exist_ok=True)
        (old / name).write_text(text)
    plan = {"release": "release 1", "first": [shared, large], "lists": [], "definitions": []}
    worker = (Path(__file__).parent / "first_release/sw.js").read_text("utf-8")
    (old / "sw.js").write_text(f"const PLAN = {json.dumps(plan)};\n{worker}", "utf-8")
    host.folder = old
    user = newcomer().open()
    user.page.evaluate("navigator.serviceWorker.register('sw.js').then(() => {})")
    user.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    user.page.evaluate(
        "async url => (await caches.open(`boggle-snapshot ${url}`)).put(url, new Response('old'))",
        host.url,
    )

    host.folder = site
    assert user.page.evaluate(UPDATE) == "activated"
    host.stop()
    user.open("?board=zeb/xar&dict=large")
    expect(user.word("zebra")).to_be_visible()
    user.wait_until_all_is_saved()
    icon = user.page.evaluate("url => fetch(url).then(icon => icon.text())", shared)
    assert icon == (site / shared).read_text("utf-8")
    assert large not in user.page.evaluate(KEPT)


def test_storage_is_asked_to_persist_only_once_it_holds_something_of_the_user_s(user):
    user.page.add_init_script(
        "if (isSecureContext) navigator.storage.persist = async () => (window.asked = true)"
    )
    user.open(CLASSROOM_LINK).sees(19)
    assert not user.page.evaluate("window.asked")
    user.add_list("mine.txt", b"clang\n")
    expect(user.words).to_have_text(["clang"])
    assert user.page.evaluate("window.asked")

    devtools = user.page.context.new_cdp_session(user.page)
    evicted = {"origin": user.page.evaluate("origin"), "storageTypes": "indexeddb"}
    devtools.send("Storage.clearDataForOrigin", evicted)
    user.page.reload()
    expect(user.alert).to_contain_text("If you added it here")


def test_the_app_can_be_installed(user):
    user.open()
    devtools = user.page.context.new_cdp_session(user.page)
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["scope"] == user.url
    for icon in manifest["manifest"]["icons"]:
        assert user.page.request.get(icon["url"]).body().startswith(b"\x89PNG")
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert errors == []
