"""What a phone does to a page in the background, and files that are damaged on the way."""

from playwright.sync_api import expect

from ..samples import RICHEST
from .pages import CLASSIC_LINK, CLASSROOM_LINK

# As WebKit leaves them: nothing fails, and nothing arrives.
CLOSE_PORTS = "() => { MessagePort.prototype.postMessage = () => {}; }"
LONG_SEARCH = "/".join([RICHEST.replace("/", "")] * 12)


def test_searches_go_on_when_the_worker_s_ports_are_closed(user):
    user.open(CLASSIC_LINK).sees(63)
    (worker,) = user.page.workers
    worker.evaluate(CLOSE_PORTS)
    user.box.fill(LONG_SEARCH)
    user.sees_tiles(LONG_SEARCH)
    expect(user.summary).to_have_attribute("data-complete", "true")
    user.box.fill(RICHEST)
    user.sees(1044)
    assert user.page.workers == [worker]


def test_a_worker_that_dies_without_a_word_is_replaced(user):
    # Stands in for half a minute.
    user.page.add_init_script(
        """const every = setInterval;
        window.setInterval = (tick, time) => {
            if (time !== 2000) return every(tick, time);
            window.tick = tick;
        }"""
    )
    user.open(CLASSIC_LINK).sees(63)
    with user.page.workers[0].expect_event("close"):
        user.page.evaluate("boot.first.worker.terminate()")
    user.box.fill(RICHEST)
    user.page.evaluate("for (let ticks = 0; ticks < 20; ticks++) tick()")
    user.sees(1044)
    expect(user.alert).to_have_count(0)


def test_a_list_that_is_damaged_at_its_full_length_is_not_used_or_kept(newcomer, host):
    host.caching, host.flipped = "max-age=31536000, immutable", ["*/enable-*"]
    user = newcomer().open(CLASSROOM_LINK)
    expect(user.alert).to_contain_text("“ENABLE”")
    expect(user.alert).to_contain_text("it arrived damaged")
    user.wait_until_all_is_saved()
    host.flipped = []
    user.page.reload()
    user.sees(19)


def test_a_style_sheet_that_is_cut_short_is_reported(newcomer, host):
    host.caching, host.halved = "max-age=31536000, immutable", ["*/style.css"]
    host.held = ["*.asm.wasm.bin"]  # Python need not start
    user = newcomer().open()
    expect(user.alert).to_contain_text("a part of the page: it is missing or damaged")
    host.halved = []
    with user.page.expect_navigation():
        user.button("Retry").click()
    expect(user.words.first).to_be_visible()
    expect(user.alert).to_have_count(0)
