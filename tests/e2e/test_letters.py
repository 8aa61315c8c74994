"""Umlauts, letters of another language, and letter values, on the page."""

import re

from playwright.sync_api import expect


def test_german_follows_its_board_but_an_old_link_keeps_its_meaning(phone):
    phone.open("#board=oel/..f&rules=classic&dict=de")
    expect(phone.page.get_by_text("were read as A, O and U")).to_be_visible()
    phone.tile(1, 0).tap()
    phone.tap_keys("T")
    expect(phone.word("Öl")).to_be_visible()
    expect(phone.page).to_have_url(re.compile("accents=spell"))
    phone.tile(1, 1).tap()
    phone.tap_keys("Ä")
    expect(phone.page).to_have_url(re.compile("accents=keep"))


def test_a_letter_that_english_lacks_offers_its_language_even_after_a_reload(phone):
    phone.open("#board=ni/ño&rules=classic&dict=modern")
    expect(phone.page.get_by_text("Ñ was read as N")).to_be_visible()
    phone.page.reload()
    phone.button("Find words in Spanish").tap()
    expect(phone.word("niño")).to_be_visible()


def test_a_corrected_value_is_remembered_for_its_letter_game_and_language(phone):
    phone.open("#board=do/sd&bonus=r0c0:dl&rules=wordblitz&dict=fr")
    expect(phone.page.get_by_text("English letter values stand in for D,")).to_be_visible()
    expect(phone.tile(1, 1)).to_have_text("D 2")
    phone.tile(0, 0).tap()
    phone.button("Value").tap()
    phone.tap_keys("6")
    expect(phone.tile(1, 1)).to_have_text("D 3")
    expect(phone.page).to_have_url(re.compile("values=d:3&"))
    phone.button("Done").tap()
    phone.choose_game("Ruzzle 4×4")
    expect(phone.page).not_to_have_url(re.compile("values"))
    phone.choose_game("Word Blitz 4×4")
    expect(phone.page).to_have_url(re.compile("values=d:3&"))
