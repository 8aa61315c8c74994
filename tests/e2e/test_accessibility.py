from functools import partial

import pytest
from playwright.sync_api import expect

from .pages import CLASSIC_LINK

SPECIAL_TILES = "#board=(qu)ies/a?tr/(th)e.o/slam"
WITH_BONUSES = f"{SPECIAL_TILES}&rules=ruzzle&bonus=r0c1:dl,r1c0:tw,r3c3:9"


@pytest.fixture(params=["phone", "user"])
def visitor(request):
    return request.getfixturevalue(request.param)


def test_the_solver_and_the_lab(visitor):
    visitor.open(SPECIAL_TILES).words.nth(3).click()
    expect(visitor.card).to_contain_text("Path")
    visitor.check_accessibility(also_dark=True)
    visitor.button("Filter").click()
    visitor.open(WITH_BONUSES)
    visitor.tile(0, 0).click()
    expect(visitor.summary).to_be_visible()
    visitor.check_accessibility(also_dark=True)
    visitor.box.fill("ab/" + "c" * 90)
    expect(visitor.alert).to_be_visible()
    visitor.check_accessibility(also_dark=True)

    visitor.open(CLASSIC_LINK + "&view=lab")
    visitor.page.get_by_label("Sizes").fill("2-5")
    visitor.button("Run").click()
    expect(visitor.page.get_by_test_id("lab-status")).to_have_text("Done.")
    visitor.check_accessibility(also_dark=True)


def test_the_sheets(visitor):
    visitor.open(WITH_BONUSES)
    sheets = [visitor.open_setup, visitor.button("Menu").click, visitor.button("Share").click]
    items = ["Examples", "Your word lists", "Copy or save words", "Save my data, or restore it"]
    for show in [*sheets, *(partial(visitor.menu, item) for item in items)]:
        show()
        expect(visitor.dialog).to_be_visible()
        visitor.check_accessibility(also_dark=True)
        visitor.close_sheet()
    visitor.open("#board=ca/ts").menu("Improve this board")  # small, since it runs all the while
    expect(visitor.dialog).to_be_visible()
    visitor.check_accessibility(also_dark=True)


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
