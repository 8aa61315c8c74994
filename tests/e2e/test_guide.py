import pytest
from playwright.sync_api import expect

import boggle
from boggle.model.pausing import finish
from boggle.play.run import plan_run

BOARD = "sert/qian/lted/omsh"
RUN = f"#board={BOARD}&rules=wordhunt&dict=standard&view=run"
LOCKS = """
window.locks = 0;
if (navigator.wakeLock) {
  navigator.wakeLock.request = async () => (locks++, { released: false, release: () => locks-- });
}
"""


@pytest.fixture(scope="module")
def swipes():
    return [each for family in finish(plan_run(boggle.solve(BOARD, "wordhunt"))) for each in family]


def shows(visitor, swipes, points):
    expect(visitor.page.get_by_test_id("run-word")).to_have_text([each.word for each in swipes])
    expect(visitor.page.get_by_test_id("run-score")).to_have_attribute("data-score", str(points))
    paths = visitor.page.get_by_role("grid").evaluate_all(
        """grids => grids.map(grid => [...grid.querySelectorAll('[data-step]')]
            .map(die => die.dataset).sort((one, other) => one.step - other.step)
            .map(({row, column}) => [+row, +column]))"""
    )
    assert [list(map(tuple, path)) for path in paths] == [each.path for each in swipes]


def test_the_next_round_takes_17_taps_and_the_screen_stays_awake(phone, swipes):
    phone.page.add_init_script(LOCKS)
    phone.open("#board=scvs/alta/nfdt/gtam&rules=wordhunt&dict=standard")
    phone.button("Swipe guide").tap()
    phone.button("New board").tap()
    for special in ("Long tile", "Blank", "No tile"):
        expect(phone.button(special)).to_have_count(0)
    phone.tap_keys(BOARD.replace("/", ""))
    shows(phone, swipes[:9], 0)
    assert phone.page.evaluate("locks") == 1
    phone.button("Back to the solver").tap()
    phone.page.wait_for_function("() => locks === 0")


def test_progress_outlasts_a_reload_and_a_corrected_tile(phone, swipes):
    typed = RUN.replace("/", "+")  # which the address then shortens
    page, points = phone.open(typed).page, sum(each.points for each in swipes[:9])
    phone.button("Next nine").tap()
    page.reload()
    shows(phone, swipes[9:18], points)
    phone.button("Start again").tap()
    shows(phone, swipes[:9], 0)
    phone.button("Undo").tap()
    phone.tile(3, 0).first.tap()
    phone.tap_keys("x")
    corrected = boggle.solve(BOARD.replace("o", "x"), "wordhunt")
    kept = sum(each.points for each in swipes[:9] if each.word in corrected)
    assert kept
    expect(page.get_by_test_id("run-score")).to_have_attribute("data-score", str(kept))
    expect(phone.tile(3, 0).first).to_have_text("X")


def test_one_word_at_a_time_can_be_skipped_and_taken_back(phone, swipes):
    first, second, third = swipes[:3]
    phone.open(RUN).button("One at a time").tap()
    phone.button("Next").tap()
    shows(phone, [second], first.points)
    phone.button("Skip").tap()
    shows(phone, [third], first.points)
    phone.button("Back").tap()
    phone.page.keyboard.press("Space")
    shows(phone, [third], first.points + second.points)


def test_it_ends_and_leaves_masked_words_out_until_they_are_shown(user):
    def words_of_guide():
        user.button("Swipe guide").click()
        shown, words = user.page.get_by_test_id("run-word"), set()
        expect(shown.first).to_be_visible()
        while shown.count():
            words.update(shown.all_inner_texts())
            user.button("Next nine").click()
        expect(user.page.get_by_text("All done")).to_be_visible()
        user.button("Back to the solver").click()
        return words

    user.open("#board=sh/ti&dict=standard")
    assert {"hits", "this"} < words_of_guide()
    user.button("Filter").click()
    user.page.get_by_label("offensive word").check()
    assert words_of_guide() == {"shit"}
    user.open("#board=xx/zz&view=run")
    expect(user.page.get_by_text("This board has no words")).to_be_visible()
    user.sees_tiles("xx/zz")


def test_all_of_it_fits_the_screen(phone):
    grids = phone.open(RUN).page.get_by_role("grid")
    expect(grids).to_have_count(9)
    for width, height in [(390, 664), (360, 560), (740, 340)]:
        phone.page.set_viewport_size({"width": width, "height": height})
        for part in (grids.first, grids.last, phone.button("Next nine")):
            expect(part).to_be_in_viewport(ratio=0.99)
        phone.check_accessibility(also_dark=width == 360)
