from playwright.sync_api import expect

from ..samples import CLASSROOM, RICHEST, square
from .pages import CLASSIC_LINK, PHONE


def test_typing_advances_and_a_half_filled_grid_is_normal(user):
    user.open(CLASSIC_LINK).sees(63)
    user.button("Clear").click()
    expect(user.words).to_have_count(0)
    user.page.keyboard.type("scvsal")
    expect(user.tile(1, 2)).to_be_focused()
    expect(user.box).to_have_value("scvs/al../..../....")
    expect(user.word("lac")).to_be_visible()
    expect(user.alert).to_have_count(0)
    user.page.keyboard.type("tanfdtgtam")
    user.sees(63)
    user.page.go_back()
    expect(user.box).to_have_value(CLASSROOM)


def test_backspace_retreats_and_arrows_move(user):
    user.open("#board=abc/def")
    user.tile(1, 0).click()
    for key in ["Backspace", "Backspace", "x", "ArrowUp", "ArrowRight", "y", "ArrowDown", "Delete"]:
        user.page.keyboard.press(key)
    user.sees_tiles("ayx/.e.")
    user.page.keyboard.press("Tab")
    expect(user.page.get_by_label("What tapping a tile does")).to_be_focused()


def test_special_tiles_are_typed_or_tapped(user):
    user.open("#board=abc/def&rules=classic")
    user.tile(0, 0).click()
    user.page.keyboard.type("q(th)? (ingz")
    user.sees_tiles("(qu)(th)?/.(ing)z")
    user.page.get_by_label("Rules", exact=True).select_option("wordhunt")
    user.sees_tiles("q(th)?/.(ing)z")
    user.tile(0, 0).click()
    for key in ["Hole", "Blank", "Qu", "Th: longer tile"]:
        user.button(key).click()
    user.page.keyboard.type("er a")
    user.sees_tiles(".?(qu)/(er)az")


def test_a_whole_board_is_pasted_anywhere(user):
    user.open(CLASSIC_LINK).sees(63)
    for target, text, count in [
        (user.tile(2, 2), RICHEST.replace("/", "\n"), 1044),
        (user.page.get_by_role("heading", level=1), CLASSROOM, 63),
    ]:
        user.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        target.click()
        user.page.keyboard.press("Control+V")
        user.sees(count)


def test_rows_and_columns_change_and_keep_the_tiles(user):
    user.open("#board=abc/def")
    user.button("Size: 2 × 3").click()
    user.page.get_by_label("Rows").fill("3")
    user.page.get_by_label("Columns").fill("2")
    user.button("Resize").click()
    user.sees_tiles("ab/de/..")
    user.button("Size: 3 × 2").click()
    user.button("3 × 3").click()
    user.sees_tiles("ab./de./...")


def test_an_android_keyboard_composes_and_sends_no_keys(newcomer):
    user = newcomer(**PHONE, user_agent="Mozilla/5.0 (Linux; Android 15) Chrome/150 Mobile")
    user.open("#board=ab/cd")
    expect(user.tile(0, 0)).to_have_attribute("autocorrect", "off")
    user.tile(0, 0).tap()
    devtools = user.page.context.new_cdp_session(user.page)
    for letter in "cat":
        devtools.send(
            "Input.imeSetComposition", {"text": letter, "selectionStart": 1, "selectionEnd": 1}
        )
    user.sees_tiles("ca/td")
    user.page.evaluate("document.activeElement.select(); document.execCommand('delete')")
    user.page.keyboard.insert_text("s")
    expect(user.word("cats")).to_be_visible()


def test_a_dead_key_makes_one_letter(user):
    user.open("#board=ab/cd&accents=keep")
    user.tile(0, 0).click()
    devtools = user.page.context.new_cdp_session(user.page)
    devtools.send("Input.imeSetComposition", {"text": "˜", "selectionStart": 1, "selectionEnd": 1})
    user.page.keyboard.insert_text("ñ")
    user.sees_tiles("ñb/cd")


def test_the_largest_board_is_drawn(user):
    user.open("#board=" + square("x", 100)[:-3] + "cat&dict=enable")
    expect(user.word("cat")).to_be_visible()
    user.word("cat").click()
    assert user.path(3) == [(99, 97), (99, 98), (99, 99)]
    expect(user.tile(99, 98)).to_be_in_viewport()
