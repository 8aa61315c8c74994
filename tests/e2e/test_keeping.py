"""What was entered or chosen stays, or the page says so and offers Undo."""

import pytest
from playwright.sync_api import expect

from ..samples import CLASSROOM, RICHEST
from .pages import CLASSIC_LINK, CLASSROOM_LINK
from .waits import keep_toasts


def test_letters_that_cannot_be_kept_can_be_had_back(phone):
    def shrink():
        phone.open_setup()
        phone.page.get_by_label("Rows").fill("3")
        phone.button("Resize").tap()

    def open_example():
        phone.menu("Examples")
        phone.page.get_by_role("button", name="The richest").tap()

    keep_toasts(phone).open(CLASSIC_LINK).sees(63)
    for act, message in [
        (shrink, "Letters dropped: 4"),
        (lambda: phone.choose_game("Big Boggle 5×5"), "Board cleared"),
        (open_example, "Board replaced"),
    ]:
        act()
        expect(phone.toast).to_contain_text(message)
        phone.button("Undo").tap()
        phone.sees(63)
    expect(phone.open().summary).to_contain_text("Example")


def test_a_list_a_rule_and_a_size_outlast_a_choice_of_game_and_the_visit(phone):
    keep_toasts(phone).open().set_option("Word list", "enable")
    phone.set_option("Shortest word", "5")
    phone.open_setup()
    phone.page.get_by_label("Rows").fill("3")
    phone.button("Resize").tap()
    phone.choose_game("Word Hunt 4×4")
    expect(phone.toast).to_contain_text("Your 3×4 grid is kept")
    for _ in range(2):
        expect(phone.game_button).to_contain_text("Word Hunt 3×4 ENABLE · 1 rule changed")
        phone.page.goto("about:blank")
        phone.open()
    phone.choose_game("Word Hunt 4×4")
    phone.button("Use 4×4").tap()
    phone.sees_tiles("..../..../..../....")


def test_the_box_takes_the_letters_of_a_shape_and_a_link(user):
    user.open().choose_game("Word Hunt Donut")
    user.box.press_sequentially("abcdefghijklmnoprste")
    user.sees_tiles(".abc./defgh/ij.kl/mnopr/.ste.")
    user.choose_game("Strands 8×6")
    user.box.fill("abcdef" * 8)
    user.sees_tiles("/".join(["abcdef"] * 8))
    user.box.fill(f"Try this: {user.url}{CLASSROOM_LINK}")
    user.sees(19)


def test_pasted_words_are_found_words_and_home_leads_back_to_them(user):
    keep_toasts(user).open(f"{CLASSIC_LINK}&view=hints").sees(63)
    user.page.evaluate("navigator.clipboard.writeText('salt\\nclan\\natlas\\ndam')")
    expect(user.button("Words left")).to_be_visible()
    user.page.keyboard.press("Control+V")
    expect(user.toast).to_contain_text("Added 4 found words")
    user.sees_tiles(CLASSROOM)
    user.open().button("Back to your board, with 4 words found").click()
    user.sees(63)
    expect(user.page.get_by_test_id("found")).to_contain_text("4 found")


def test_a_seed_that_is_no_number_is_refused_with_the_options_open(user):
    user.open(CLASSIC_LINK).menu("Random board")
    user.dialog.get_by_text("Options").click()
    seed = user.page.get_by_label("Seed")
    for key in ["1", "Backspace", *"26-12"]:
        seed.press(key)
        expect(seed).to_be_visible()
    user.button("Roll a board").click()
    expect(user.alert).to_contain_text("whole number, not '26-12'")


@pytest.mark.parametrize("change", ["board", "tile"])
def test_another_list_begins_in_sight(phone, change):
    phone.open(f"#board={RICHEST}&rules=wordhunt&dict=enable").sees(1044)
    if change == "tile":
        phone.button("Filter").tap()
        phone.button("Using a tile").tap()
    phone.page.evaluate("scrollTo(0, 1500)")
    phone.tile(3, 3).tap()
    if change == "board":
        phone.tap_keys("t")
    first = phone.page.locator('[role=option][aria-posinset="1"]')
    expect(first).to_be_in_viewport(ratio=1)
    tiles = phone.page.get_by_role("region", name="Tiles and totals").bounding_box()
    assert first.bounding_box()["y"] >= tiles["y"] + tiles["height"]


def test_a_missing_word_that_is_part_of_a_found_one_gets_its_reason(user):
    user.open("#board=.sta./leric/od.en/muspl/.hea.&rules=squaredle&dict=common")
    for word, reason in [("tricep", "not in this word list"), ("car", "too short")]:
        user.page.get_by_label("Find a word").fill(word)
        expect(user.page.get_by_test_id("why-not")).to_contain_text(reason)


def test_no_field_is_small_enough_for_an_iphone_to_zoom(phone):
    sizes = """() => [...document.querySelectorAll('select, textarea, input:not([type=checkbox])')]
        .map(field => parseFloat(getComputedStyle(field).fontSize))"""
    phone.open(CLASSIC_LINK).open_setup()
    assert min(phone.page.evaluate(sizes)) >= 16
    for view in ("view=hints", "view=sheet", "view=lab", "view=tree", "view=table", "play=0"):
        phone.open(f"{CLASSIC_LINK}&{view}")
        expect(phone.page.get_by_role("progressbar")).to_have_count(0)
        expect(phone.page.get_by_role("textbox").first).to_be_visible()
        assert min(phone.page.evaluate(sizes)) >= 16, view
