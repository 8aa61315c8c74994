from functools import partial

import pytest
from playwright.sync_api import expect

from .pages import CLASSIC_LINK

SPECIAL_TILES = "#board=(qu)ies/a?tr/(th)e.o/slam"


@pytest.mark.parametrize("device", ["phone", "user"])
def test_the_solver_and_the_lab(request, device):
    visitor = request.getfixturevalue(device)
    check = partial(visitor.check_accessibility, also_dark=device == "phone")
    visitor.open(SPECIAL_TILES).words.nth(3).click()
    expect(visitor.card).to_contain_text("Path")
    check()
    visitor.button("Filter").click()
    visitor.open(f"{SPECIAL_TILES}&rules=ruzzle&bonus=r0c1:dl,r1c0:tw,r3c3:9")
    visitor.tile(0, 0).click()
    expect(visitor.summary).to_be_visible()
    check()
    visitor.box.fill("ab/" + "c" * 90)
    expect(visitor.alert).to_be_visible()
    check()

    visitor.open(CLASSIC_LINK + "&view=lab")
    visitor.page.get_by_label("Sizes").fill("2-5")
    visitor.button("Run").click()
    expect(visitor.page.get_by_test_id("lab-status")).to_have_text("Done.")
    check()


def test_the_sheets(phone):
    phone.open(f"{SPECIAL_TILES}&rules=ruzzle")
    sheets = [phone.open_setup, phone.button("Menu").click, phone.button("Share").click]
    items = ["Examples", "Your word lists", "Copy or save words", "Save my data, or restore it"]
    for show in [*sheets, *(partial(phone.menu, item) for item in items)]:
        show()
        expect(phone.dialog).to_be_visible()
        phone.check_accessibility(also_dark=True)
        phone.close_sheet()
    phone.open("#board=ca/ts").menu("Improve this board")  # small, since it runs all the while
    expect(phone.dialog).to_be_visible()
    phone.check_accessibility(also_dark=True)


def test_reduced_motion_is_respected(user):
    user.open().button("Menu").click()
    for motion, duration in [("no-preference", "0.15s"), ("reduce", "0s")]:
        user.page.emulate_media(reduced_motion=motion)
        expect(user.dialog).to_have_css("animation-duration", duration)


def test_the_policy_stops_injected_scripts(user):
    user.open().page.evaluate(
        "document.head.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))"
    )
    expect(user.summary).to_be_visible()
    assert user.page.evaluate("window.ran") is None
    assert len(user.faults) == 1
    user.faults.clear()
