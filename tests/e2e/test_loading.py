"""Start-up, and what is said when a part of the site does not arrive."""

import pytest
from playwright.sync_api import expect

from scripts.chromium import launch_options

from ..samples import CLASSROOM_ENABLE, RICHEST
from .pages import CLASSROOM_LINK
from .waits import allow_skips, skip


def started_by(user):
    html = user.page.locator("html[data-started-by]")
    return html.get_attribute("data-started-by")


def wait_for_requests(user, host, patterns):
    user.wait_for(lambda: [each for each in patterns if not host.was_asked_for(each)], [])


def first_chunk(site):
    """One that main.js cannot run without."""
    page = (site / "index.html").read_text("utf-8")
    return next(path.name for path in site.glob("app-*/chunk-*.js") if path.name in page)


def test_python_is_fetched_before_the_page_s_own_script_has_come(newcomer, host):
    host.held = ["*/main.js"]
    user = newcomer()
    user.page.goto(host.url + CLASSROOM_LINK, wait_until="commit")
    wait_for_requests(user, host, ["*.asm.wasm.bin", "*.asm.js", "*/library-*", "*.whl.bin"])
    host.released.set()
    expect(user.words).to_have_text(CLASSROOM_ENABLE)
    assert started_by(user) == "micropip"


def test_the_board_is_drawn_and_takes_input_while_python_loads(newcomer, host):
    host.held = ["*.asm.wasm.bin"]
    user = newcomer().open("#board=ca/tx&dict=enable")
    user.sees_tiles("ca/tx")
    user.box.fill("ca/ts")
    user.sees_tiles("ca/ts")
    expect(user.page.get_by_text("Getting the solver ready…")).to_be_visible()
    expect(user.summary).to_have_count(0)
    wait_for_requests(user, host, ["*.whl.bin", "*/library-*", "*/enable-*"])
    assert not any(map(host.was_asked_for, ["*/lab-*", "*/definitions-*", "*/picture-*", "*sw.js"]))
    host.released.set()
    expect(user.word("cats")).to_be_visible()
    assert started_by(user) == "micropip"


def test_a_later_visit_starts_from_a_snapshot_that_holds_the_word_list(returning):
    user = returning()
    user.page.add_init_script(
        """const original = fetch;
        window.fetch = (url, init) =>
            `${url}`.includes('data/') ? Promise.reject(new TypeError()) : original(url, init);"""
    )
    user.open(f"?board={RICHEST}&dict=enable").sees(1044, 3623)
    assert started_by(user) == "snapshot"


def test_a_broken_snapshot_falls_back_to_micropip(returning, playwright):
    # The whole browser throws an error at a stray WebAssembly address. The quicker shell crashes.
    user = returning(**launch_options(playwright)).open("licences.txt")
    user.page.evaluate(
        """async () => {
            const names = await caches.keys();
            const cache = await caches.open(names.find(name => name.includes('snapshot')));
            const key = (await cache.keys()).find(key => key.url.endsWith('heap'));
            const memory = new Uint8Array(await (await cache.match(key)).arrayBuffer());
            await cache.put(key, new Response(memory.fill(7, 100_000)));
        }"""
    )
    user.open(f"?board={RICHEST}&dict=enable").sees(1044)
    assert started_by(user) == "micropip"


def test_each_failure_in_turn_gives_a_message_and_a_retry(newcomer, host, site):
    page = "a part of the page. It is missing or damaged"
    turns = [
        ("unavailable", "*/main.js", page),
        ("unavailable", f"*/{first_chunk(site)}", page),
        ("unavailable", "*/style.css", page),
        ("unavailable", "*/worker.js", "worker.js"),
        ("missing", "*/brotli.*", "brotli.wasm.gz.bin. The server answered 404"),
        ("halved", "*.asm.js", "pyodide.asm.js"),
        ("flipped", "*.asm.wasm.bin", "pyodide.asm.wasm.bin. It arrived damaged"),
        ("garbled", "*/library.zip.bin", "library.zip.bin. It arrived damaged"),
        ("halved", "*.whl.bin", ".whl.bin. It arrived damaged"),
        (
            "halved",
            "*/enable-*",
            "“ENABLE” is not saved on this device, and could not be downloaded",
        ),
    ]
    host.halved = ["*/enable-*"]  # it is fetched at the very start
    user = newcomer()
    for number, (fault, pattern, message) in enumerate(turns):
        host.held = ["*.asm.wasm.bin"] if message == page else []  # so that Python need not start
        getattr(host, fault).append(pattern)
        if number:
            user.button("Retry").first.click()
        else:
            user.open(CLASSROOM_LINK)
        wait_for_requests(user, host, [pattern])
        expect(user.alert.first).to_contain_text(message)
        if message != page:
            expect(user.page.get_by_role("progressbar")).to_have_count(0)
        getattr(host, fault).remove(pattern)
        host.requests.clear()
    host.halved = []
    user.button("Retry").click()
    user.sees(19)


@pytest.mark.parametrize("files", [["*/main.js"], ["*/worker.js"], ["*.asm.js", "*.bin"]])
def test_retry_gets_past_a_half_uploaded_file_in_the_browser_s_cache(newcomer, host, files):
    host.caching = "max-age=31536000, immutable"
    host.halved = files
    user = newcomer().open(CLASSROOM_LINK)
    expect(user.alert).to_contain_text("damaged")
    host.halved = []
    user.button("Retry").click()
    user.sees(19)
    user.faults = [fault for fault in user.faults if "SyntaxError" not in fault]  # half a script


@pytest.mark.parametrize("fault", ["unavailable", "halved"])
def test_a_feature_s_script_that_fails_gives_a_message_and_a_retry(newcomer, host, fault):
    host.caching, host.missing = "max-age=31536000, immutable", ["*sw.js"]
    setattr(host, fault, ["*/lab-*"])
    user = newcomer().open("#view=lab")
    expect(user.alert).to_contain_text("a part of the page. It is missing or damaged")
    setattr(host, fault, [])
    user.button("Retry").click()
    expect(user.button("Run")).to_be_visible()


def stalls(user, host, pattern, scope="page"):
    """Lets the 20 seconds pass that a download may be silent for."""

    def is_reported():
        skip(user, 20, scope)  # again and again, since the wait may begin after the request
        return user.alert.count() > 0

    wait_for_requests(user, host, [pattern])
    user.wait_for(is_reported)
    expect(user.alert.first).to_contain_text("The download stalled")
    expect(user.alert.first.get_by_role("button", name="Retry")).to_be_visible()


@pytest.mark.parametrize(
    ("pattern", "scope"),
    [
        ("*/{chunk}", "page"),
        ("*/style.css", "page"),
        ("*/lab-*", "page"),
        ("*.asm.js", "worker.js"),
        ("*.asm.wasm.bin", "worker.js"),
    ],
)
def test_a_stall_gives_a_message_and_a_retry(newcomer, host, site, pattern, scope):
    pattern = pattern.format(chunk=first_chunk(site))
    host.held = [pattern, "*.asm.wasm.bin"] if scope == "page" else [pattern]
    user = newcomer()
    allow_skips(user, host, "worker.js")
    link = CLASSROOM_LINK + ("&view=lab" if "lab" in pattern else "")
    user.page.goto(host.url + link, wait_until="commit")
    stalls(user, host, pattern, scope)


def test_a_visit_gets_past_a_stalled_script_and_a_stalled_save(newcomer, host):
    host.held = ["*/main.js"]
    user = newcomer()
    allow_skips(user, host, "sw.js")
    user.page.goto(host.url + CLASSROOM_LINK, wait_until="commit")
    stalls(user, host, "*/main.js")
    host.hold_only("*/licences.txt")  # the page goes on when its script comes after all
    user.sees(19)
    expect(user.alert).to_have_count(0)

    wait_for_requests(user, host, ["*/licences.txt"])
    skip(user, 20, "sw.js")
    offline = user.page.locator(".offline")
    expect(offline).to_contain_text("Could not be saved")
    host.hold_only()
    offline.get_by_role("button", name="Try again").click()
    expect(user.page.get_by_test_id("offline-ready")).to_be_visible()


def test_retry_gets_past_a_stalled_worker_and_a_stalled_list(newcomer, host):
    host.held = ["*/worker.js"]
    user = newcomer(service_workers="block")
    allow_skips(user)
    user.page.goto(host.url + "#board=../..", wait_until="commit")
    user.sees_tiles("../..")
    stalls(user, host, "*/worker.js")
    host.hold_only("*/enable-*")
    user.button("Retry").click()
    assert started_by(user) == "micropip"

    user.open(CLASSROOM_LINK)
    expect(user.page.get_by_text("Loading the word list…")).to_be_visible()
    expect(user.page.get_by_text("Searching…")).to_have_count(0)
    stalls(user, host, "*/enable-*")
    host.hold_only()
    user.button("Retry").click()
    user.sees(19)
    expect(user.alert).to_have_count(0)
