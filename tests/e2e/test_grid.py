"""Entering a board."""

import re

import pytest
from playwright.sync_api import expect

import boggle

from ..samples import CLASSROOM, RICHEST, square
from .pages import CLASSIC_LINK
from .waits import keep_toasts


def paste(user, text):
    user.page.evaluate("text => navigator.clipboard.writeText(text)", text)
    user.page.keyboard.press("Control+V")


def test_a_newcomer_types_over_the_example_with_a_slip(phone):
    phone.open()
    expect(phone.summary).to_contain_text("Example")
    phone.tile(2, 1).tap()
    phone.tap_keys("s")
    phone.sees_tiles("s.../..../..../....")
    phone.tap_keys([*"ek", "Backspace", *"rtquianltedomsh"])
    expect(phone.keypad).to_have_count(0)
    phone.sees(len(boggle.solve("sert/qian/lted/omsh", dictionary="modern").words))
    assert phone.page.url.endswith("#board=sert/qian/lted/omsh&rules=classic&dict=modern")
    phone.page.go_back()
    expect(phone.summary).to_contain_text("Example")


def test_a_keyboard_needs_no_click_and_a_half_filled_grid_is_normal(user):
    user.open().page.keyboard.type("scvsal")
    expect(user.box).to_have_value("scvs/al../..../....")
    expect(user.word("lac")).to_be_visible()
    expect(user.alert).to_have_count(0)
    user.page.keyboard.type("tanfdtgtaxyz")
    user.page.keyboard.press("Backspace")
    user.page.keyboard.type("m")
    user.sees_tiles(CLASSROOM)
    expect(user.tile(3, 3)).to_be_focused()


def test_back_undoes_typing_that_began_with_the_same_letter(user):
    user.open(CLASSIC_LINK).sees(63)
    user.tile(0, 0).click()
    user.page.keyboard.type("sert")
    user.sees_tiles("sert/alta/nfdt/gtam")
    user.page.go_back()
    user.sees_tiles(CLASSROOM)


def test_backspace_retreats_and_arrows_move(user):
    user.open("#board=abc/def")
    user.tile(1, 0).click()
    for key in ["Backspace", "Backspace", "x", "ArrowUp", "ArrowRight", "y", "ArrowDown", "Delete"]:
        user.page.keyboard.press(key)
    user.sees_tiles("ayx/.e.")
    user.page.keyboard.press("Escape")
    expect(user.keypad).to_have_count(0)
    expect(user.tile(1, 2)).to_be_focused()


def test_special_tiles_are_typed_or_tapped(user, phone):
    user.open("#board=abc/def&rules=classic")
    user.tile(0, 0).click()
    user.page.keyboard.type("q(th)? (ing)z")
    user.sees_tiles("(qu)(th)?/.(ing)z")
    user.set_option("Rules", "wordhunt")
    user.sees_tiles("q(th)?/.(ing)z")
    phone.open("#board=abc/def&rules=wordament").tile(0, 0).tap()
    phone.tap_keys(["No tile", "Blank", "Long tile", *"th", "Next tile"])
    phone.tap_keys(["Long tile", "u", "/ either", "m", "Long tile", "- start or end", *"er"])
    phone.tile(1, 2).tap()
    phone.sees_tiles(".?(th)/(u|m)(-er)f")
    expect(phone.word("her")).to_be_visible()


def test_a_bonus_takes_two_taps_and_the_card_shows_the_sum(phone):
    phone.open("#board=ca/ts&rules=ruzzle&dict=common").tile(0, 0).tap()
    phone.tap_keys(["TL: Triple letter"])
    expect(phone.tile(0, 0)).to_have_text("C TL 4")
    phone.tile(1, 1).tap()
    phone.tap_keys(["DW: Double word", "Value", "9", "Done"])
    expect(phone.page).to_have_url(re.compile("&bonus=r0c0:tl,r1c1:9,r1c1:dw&"))
    phone.button("Only this tile").tap()
    phone.word("cats").tap()
    expect(phone.card).to_contain_text("(4×3 + 1 + 1 + 9) × 2 = 46")
    phone.set_option("Rules", "classic")
    expect(phone.tile(0, 0)).to_have_text("C")
    expect(phone.summary).to_be_visible()


def test_a_pasted_board_replaces_the_board_and_a_row_fills_a_row(user):
    user.open(CLASSIC_LINK).sees(63)
    for target, text, count in [
        (user.tile(2, 2), RICHEST.replace("/", "\n"), 1044),
        (user.page.get_by_role("heading", level=1), CLASSROOM, 63),
        (user.box, RICHEST, 1044),
    ]:
        target.click()
        paste(user, text)
        user.sees(count)
    user.tile(1, 2).click()
    paste(user, "W X Y Z")
    user.sees_tiles("pers/wxyz/sine/ters")


def test_an_emptied_box_keeps_the_shape(user):
    user.open("#board=abc/def").box.click()
    for _ in "abc/def":
        user.page.keyboard.press("Backspace")
    expect(user.box).to_have_value("")
    expect(user.box).to_be_focused()
    user.sees_tiles(".../...")
    user.page.reload()
    user.sees_tiles(".../...")


def test_a_new_board_can_be_undone(phone):
    keep_toasts(phone).open(CLASSIC_LINK).sees(63)
    phone.button("New board").dblclick()
    phone.sees_tiles("..../..../..../....")
    expect(phone.dialog).to_have_count(0)
    phone.button("Undo").tap()
    phone.sees(63)
    phone.button("New board").tap()
    phone.menu("Worksheet")
    expect(phone.button("Undo")).to_have_count(0)


def test_one_choice_sets_the_game_and_is_remembered_but_a_link_overrides_it(phone):
    letters = "abcdefghijklmnoprste"
    phone.open().choose_game("Word Hunt Donut")
    phone.type_tiles(letters)
    phone.sees_tiles(".abc./defgh/ij.kl/mnopr/.ste.")
    found = boggle.solve(".abc./defgh/ij.kl/mnopr/.ste.", "wordhunt", "modern")
    expect(phone.words.first).to_have_text(max(found.words, key=found.points))
    phone.open(CLASSIC_LINK).sees(63)
    expect(phone.game_button).to_contain_text("Boggle 4×4")
    phone.open()
    expect(phone.game_button).to_contain_text("Word Hunt Donut")
    expect(phone.keypad).to_be_visible()
    phone.choose_game("Strands 8×6")
    expect(phone.page.get_by_role("gridcell")).to_have_count(48)
    phone.page.go_back()
    expect(phone.page.get_by_role("gridcell")).to_have_count(25)


def test_rows_and_columns_change_and_keep_the_tiles(user):
    user.open("#board=abc/def&rules=ruzzle&bonus=r0c0:dl,r0c2:tw").open_setup()
    user.page.get_by_label("Rows").fill("3")
    user.page.get_by_label("Columns").fill("2")
    user.button("Resize").click()
    user.sees_tiles("ab/de/..")
    expect(user.page).to_have_url(re.compile("bonus=r0c0:dl&"))


def test_a_dead_key_makes_one_letter(user):
    user.open("#board=ab/cd&accents=keep")
    user.tile(0, 0).click()
    devtools = user.page.context.new_cdp_session(user.page)
    devtools.send("Input.imeSetComposition", {"text": "˜", "selectionStart": 1, "selectionEnd": 1})
    user.page.keyboard.insert_text("ñ")
    user.sees_tiles("ñb/cd")


@pytest.mark.parametrize("source", ["bundled", "own"])
def test_the_keypad_has_the_letters_of_the_list(phone, source):
    phone.open("#board=../..")
    if source == "own":
        phone.add_list("слова.txt", "мой\nдом\n".encode())
    else:
        phone.set_option("Word list", "es")
    letters, word = {"own": ("мойд", "мой"), "bundled": ("añoz", "año")}[source]
    phone.tap_keys(letters)
    expect(phone.word(word)).to_be_visible()


def test_turkish_has_two_letters_i(phone):
    phone.open("#board=../..&language=tr").tap_keys("Iİ")
    phone.page.keyboard.type("Ii")
    phone.sees_tiles("ıi/ıi")
    expect(phone.page.get_by_role("gridcell")).to_have_text(list("IİIİ"))


def test_the_largest_board_is_drawn(user):
    user.open("#board=" + square("x", 100)[:-3] + "cat&dict=enable")
    user.word("cat").click()
    assert user.path(3) == [(99, 97), (99, 98), (99, 99)]
    expect(user.tile(99, 98)).to_be_in_viewport()
