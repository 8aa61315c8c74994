"""Save my data and Restore. tests/js/saved-data.test.js has the merging and the file's checks."""

from playwright.sync_api import expect

from .pages import CLASSIC_LINK
from .test_compatibility import STORED

MENU = "Save my data, or restore it"
STORE = "all => { for (const key in all) localStorage[key] = JSON.stringify(all[key]) }"


def test_one_file_takes_everything_to_another_browser_and_loses_nothing_there(user, phone):
    user.open().page.evaluate(STORE, STORED)
    user.open("?board=ca/ts").add_list("mine.txt", b"cast\n")
    user.menu(MENU)
    name, text = user.download(user.button("Save my data").click)
    assert name.startswith("boggle-data-20")

    phone.open("#board=ca/ts").add_list("theirs.txt", b"cats\n")
    phone.menu(MENU)
    for wrong, data, message in [
        ("words.txt", b"cat\n", "words.txt is not a file from Save my data"),
        (name, text[:-200].encode(), "is damaged or cut short"),
    ]:
        phone.choose_file("Restore", wrong, data)
        expect(phone.alert).to_contain_text(message)
    phone.choose_file("Restore", name, text.encode())
    expect(phone.dialog).to_contain_text("Games: 1. Tables: 1. Word lists: 1.")
    expect(phone.alert).to_have_count(0)
    phone.close_sheet()

    phone.menu("Your word lists")  # all of it is there with no reload
    expect(phone.button("Remove theirs.txt")).to_be_visible()
    phone.button("Use mine.txt").tap()
    phone.close_sheet()
    expect(phone.game_button).to_contain_text("mine.txt")
    phone.open(f"{CLASSIC_LINK}&play=0")
    expect(phone.page.get_by_test_id("play-score")).to_have_attribute("data-score", "3")
    phone.open(f"{CLASSIC_LINK}&view=table")
    expect(phone.page.get_by_test_id("player")).to_have_text(["Ann2", "Player 21"])
    phone.open()
    expect(phone.game_button).to_contain_text("Ruzzle")
