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
  navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
}
"""


@pytest.fixture(scope="module")
def swipes():
    return [each for family in finish(plan_run(boggle.solve(BOARD, "wordhunt"))) for each in family]


def shows(visitor, swipe, points):
    expect(visitor.page.get_by_test_id("run-word")).to_have_text(swipe.word)
    expect(visitor.page.get_by_test_id("run-score")).to_have_attribute("data-score", str(points))
    assert visitor.path(len(swipe.path)) == swipe.path


def test_from_home_it_takes_the_letters_and_one_tap(phone):
    phone.open().choose_game("Word Hunt 4×4")
    phone.page.goto("about:blank")
    phone.page.add_init_script(LOCKS)
    phone.open().tap_keys(BOARD.replace("/", ""))
    expect(phone.button("Run")).to_be_in_viewport(ratio=1)
    phone.button("Run").tap()
    expect(phone.page.get_by_test_id("run-word")).to_be_visible()
    assert phone.page.evaluate("locks") == 1
    phone.button("Back to the solver").tap()
    phone.page.wait_for_function("() => locks === 0")


def test_next_skip_and_back_keep_the_score_through_a_reload(phone, swipes):
    typed = RUN.replace("/", "+")  # which the address then shortens
    page, (first, second, third, *later) = phone.open(typed).page, swipes
    shows(phone, first, 0)
    ahead = page.get_by_role("list", name="Next words").get_by_role("listitem")
    expect(ahead).to_have_text([second.word, third.word, later[0].word])
    phone.button("Next").tap()
    shows(phone, second, first.points)
    expect(page.get_by_role("list", name="Done")).to_have_text(f"✓ {first.word}")
    phone.button("Skip").tap()
    shows(phone, third, first.points)
    phone.button("Back").tap()
    page.keyboard.press("Space")
    shows(phone, third, first.points + second.points)
    page.reload()
    shows(phone, third, first.points + second.points)
    phone.button("Start again").tap()
    shows(phone, first, 0)
    phone.button("Undo").tap()
    shows(phone, third, first.points + second.points)


def test_a_run_ends_and_leaves_masked_words_out_until_they_are_shown(user):
    def words_of_run():
        user.button("Run").click()
        word, words = user.page.get_by_test_id("run-word"), []
        expect(word).to_be_visible()
        while word.count():
            words.append(word.inner_text())
            user.button("Next").click()
        expect(user.page.get_by_text("All done")).to_be_visible()
        user.button("Back to the solver").click()
        return set(words)

    user.open("#board=sh/ti&dict=standard")
    without = words_of_run()
    user.button("Filter").click()
    user.page.get_by_label("offensive word").check()
    assert words_of_run() - without == {"shit"}
    user.open("#board=xx/zz&view=run")
    expect(user.page.get_by_text("no words to run through")).to_be_visible()
    user.sees_tiles("xx/zz")
    expect(user.page.get_by_test_id("picture")).to_be_attached()


@pytest.mark.parametrize(
    ("width", "height", "scheme"), [(390, 664, "light"), (360, 560, "dark"), (740, 340, "light")]
)
def test_all_of_it_fits_the_screen(phone, width, height, scheme):
    phone.page.set_viewport_size({"width": width, "height": height})
    phone.page.emulate_media(color_scheme=scheme)
    phone.open(RUN).button("Next").tap()
    word = phone.page.get_by_test_id("run-word")
    for part in (word, phone.page.get_by_role("grid"), phone.button("Next")):
        expect(part).to_be_in_viewport(ratio=0.99)
    phone.check_accessibility()
