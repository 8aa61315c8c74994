import pytest
from playwright.sync_api import expect

from .pages import CLASSIC_LINK


@pytest.fixture(params=["phone light", "phone dark", "user light"])
def visitor(request):
    device, scheme = request.param.split()
    chosen = request.getfixturevalue(device)
    chosen.page.emulate_media(color_scheme=scheme)
    return chosen


def test_the_solver_and_its_dialogs(visitor):
    visitor.open("#board=(qu)ies/a?tr/(th)e.o/slam")
    visitor.words.nth(3).click()
    expect(visitor.card).to_contain_text("Path")
    visitor.check_accessibility()
    visitor.page.keyboard.press("Escape")
    for opener in ["Menu", "Options", "Examples", "Size: 4 × 4"]:
        visitor.button(opener).click()
        visitor.check_accessibility()
        visitor.page.keyboard.press("Escape")
    for item in ["Share or QR code", "Your word lists"]:
        visitor.menu(item)
        expect(visitor.dialog).to_have_attribute("open", "")
        visitor.check_accessibility()
        visitor.page.keyboard.press("Escape")
    visitor.box.fill("ab/" + "c" * 90)
    expect(visitor.alert).to_be_visible()
    visitor.check_accessibility()


def test_the_other_views(visitor):
    visitor.open("#board=scvs/al.a/nfdt/gtam&play=90")
    expect(visitor.button("Start")).to_be_visible()
    visitor.check_accessibility()
    visitor.button("Start").click()
    visitor.page.get_by_role("textbox", name="Word").fill("dam")
    visitor.button("Enter").click()
    expect(visitor.page.get_by_role("list", name="Found")).to_have_text("dam")
    visitor.check_accessibility()
    visitor.button("Finish").click()
    visitor.words.first.click()
    visitor.check_accessibility()
    visitor.open(CLASSIC_LINK + "&view=table")
    visitor.page.get_by_label("Name of player 1").fill("Wolfeschlegelsteinhausenbergerdorff")
    visitor.page.get_by_label("Words of player 1").fill("dam " + "z" * 80)
    expect(visitor.words).to_have_count(12)
    visitor.check_accessibility()
    visitor.menu("Lab: running time")
    visitor.page.get_by_label("Sizes").fill("2-5")
    visitor.button("Run").click()
    expect(visitor.page.get_by_test_id("lab-status")).to_have_text("Done.")
    visitor.check_accessibility()


@pytest.mark.parametrize(("motion", "duration"), [("no-preference", "0.15s"), ("reduce", "0s")])
def test_reduced_motion_is_respected(user, motion, duration):
    user.page.emulate_media(reduced_motion=motion)
    user.open().button("Menu").click()
    expect(user.dialog).to_have_css("animation-duration", duration)


def test_the_policy_stops_injected_scripts(user):
    user.open().page.evaluate(
        "document.head.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))"
    )
    expect(user.summary).to_be_visible()
    assert user.page.evaluate("window.ran") is None
    assert len(user.faults) == 1
    user.faults.clear()
