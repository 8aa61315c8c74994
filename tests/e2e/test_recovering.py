"""What a phone does to a page in the background, and files that are damaged on the way."""

import pytest
from playwright.sync_api import expect

import boggle

from ..samples import RICHEST
from .pages import CLASSIC_LINK
from .waits import allow_skips, skip

# As WebKit leaves them: nothing fails, and nothing arrives.
CLOSE_PORTS = "() => { MessagePort.prototype.postMessage = () => {}; }"
LONG_SEARCH = "/".join([RICHEST.replace("/", "")] * 12)


@pytest.mark.own_python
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


@pytest.mark.own_python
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


def test_a_list_that_is_damaged_at_its_full_length_is_not_used_or_kept(returning, usual_host):
    usual_host.caching, usual_host.flipped = "max-age=31536000, immutable", ["*/large-*"]
    user = returning()
    for _ in range(2):  # enough for the list to earn a snapshot
        user.open(f"?board={RICHEST}&dict=large").wait_until_all_is_saved()
        expect(user.alert).to_contain_text("It arrived damaged")
    usual_host.flipped = []
    user.page.reload()
    user.sees(len(boggle.solve(RICHEST, dictionary="large").words))


def test_saving_goes_on_when_its_port_is_closed(user):
    allow_skips(user)
    user.page.add_init_script(
        """const Channel = MessageChannel;
        let made = 0;
        // The first asks for a shared picture, and the second for the site to be saved.
        window.MessageChannel = function () {
            const channel = new Channel();
            if (++made === 2) (window.closed_ = channel.port1).close();
            return channel;
        }"""
    )
    user.open(CLASSIC_LINK).sees(63)
    user.wait_for(lambda: user.page.evaluate("Boolean(window.closed_)"))
    expect(user.page.get_by_test_id("offline-ready")).to_have_count(0)
    skip(user, 20)
    expect(user.page.get_by_test_id("offline-ready")).to_be_visible()


def test_a_style_sheet_that_is_cut_short_is_reported(newcomer, host):
    host.caching, host.halved = "max-age=31536000, immutable", ["*/style.css"]
    host.held = ["*.asm.wasm.bin"]  # Python need not start
    user = newcomer().open()
    expect(user.alert).to_contain_text("a part of the page. It is missing or damaged")
    host.halved = []
    with user.page.expect_navigation():
        user.button("Retry").click()
    expect(user.words.first).to_be_visible()
    expect(user.alert).to_have_count(0)
