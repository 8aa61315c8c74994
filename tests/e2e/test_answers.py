"""When a board's answers are shown, and that the page remembers it."""

from playwright.sync_api import expect

from ..samples import RICHEST
from .pages import CLASSIC_LINK, Visitor
from .test_play import shared_result
from .test_worksheet import printed


def test_a_running_challenge_hides_its_words_in_every_tab_until_they_are_asked_for(user):
    user.open(f"{CLASSIC_LINK}&play=0")
    user.page.get_by_role("textbox", name="Word").fill("salt")
    user.page.keyboard.press("Enter")
    other = Visitor(user.page.context, user.url).open(CLASSIC_LINK)
    other.sees(63)
    expect(other.words).to_have_count(0)
    expect(other.summary).not_to_contain_text("Longest")
    other.button("Show the answers").click()
    other.page.reload()
    expect(other.words).to_have_count(63)
    user.page.reload()
    user.button("Finish").click()
    assert "after seeing the answers" in shared_result(user)


def test_run_asks_a_player_of_hints_once_until_they_go_back_to_hints(user):
    user.open(f"{CLASSIC_LINK}&view=hints").sees(63)
    user.open(f"{CLASSIC_LINK}&view=run").button("Show the answers").click()
    user.open(f"#board={RICHEST}&view=run").page.reload()
    expect(user.page.get_by_test_id("run-word").first).to_be_visible()
    user.button("Back to the solver").click()
    user.page.go_back()
    expect(user.button("Show the answers")).to_be_visible()


def test_a_ticked_key_is_printed_while_the_screen_holds_it_back(user):
    user.open(f"{CLASSIC_LINK}&view=hints").sees(63)
    user.open(f"{CLASSIC_LINK}&view=sheet")
    expect(user.button("Show the answers")).to_be_visible()
    expect(user.page.get_by_test_id("answer-key")).to_have_count(0)
    assert "atlas" in printed(user, "A4")[1]


def test_new_words_are_kept_and_stop_the_old_sheet_from_printing(user):
    user.open(f"{CLASSIC_LINK}&view=sheet")
    expect(user.button("Print 1 sheet")).to_be_enabled()
    user.page.get_by_label("Words to hide").fill("cat dog")
    user.page.reload()
    expect(user.button("Print 1 sheet")).to_be_disabled()
    user.button("Make a new board").click()
    expect(user.button("Print 1 sheet")).to_be_enabled()
    expect(user.page.get_by_test_id("answer-key")).to_contain_text("dog")
