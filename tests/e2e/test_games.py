"""The help that each game's player gets."""

from playwright.sync_api import expect

from ..samples import CLASSROOM, STRANDS, STRANDS_ANSWERS
from .pages import CLASSIC_LINK


def swipe(visitor, path):
    mouse = visitor.page.mouse
    for step, position in enumerate(path):
        box = visitor.tile(*position).bounding_box()
        mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        if not step:
            mouse.down()
    mouse.up()


def test_strands_spoils_nothing_until_asked_and_then_one_step_at_a_time(phone):
    page = phone.open().page
    phone.choose_game("Strands 8×6")
    phone.box.fill(STRANDS.replace("/", ""))
    phone.button("Solve it").tap()
    page.get_by_label("Answers", exact=True).fill("7")
    page.get_by_label("Clue").fill("Ripe for the picking")
    status, answers = page.get_by_test_id("strands-status"), page.get_by_test_id("strands-answer")
    expect(status).to_have_text("Solved, probably.")
    assert not [word for word in STRANDS_ANSWERS if word in page.content()]
    phone.check_accessibility()

    def step(name):
        phone.button(name).press("Enter")

    step("Hint")
    tiles = page.locator("[data-mark=chosen]").all_inner_texts()
    step("Show its first letter")
    step("Show the word")
    word = answers.inner_text().lower()
    assert word in STRANDS_ANSWERS[1:]
    assert sorted(word.upper()) == sorted(tiles)
    path = phone.path(len(word))
    step(f"That is not it: {word}")
    expect(phone.button("Hint")).to_be_visible()
    expect(answers).to_have_count(0)
    step(f"Allow {word} again")
    swipe(phone, path)
    page.reload()
    expect(page.locator("[data-mark=strand-0]")).to_have_count(len(word))
    for name in ("Hint", "Show its first letter", "Show the word", "Show the spangram"):
        step(name)
    expect(answers).to_have_text("fruitbasket")
    step("Show the whole board")
    expect(page.locator("[data-mark^=strand-]")).to_have_count(48)
    assert {word, *answers.all_text_contents()} == set(STRANDS_ANSWERS)


def test_a_link_of_the_earlier_strands_choice_lists_words_and_offers_the_solver(user):
    user.open(f"#board={STRANDS}&rules=squaredle&dict=common")
    expect(user.word("apricot")).to_be_visible()
    user.button("Solve this Strands puzzle").click()
    expect(user.button("Hint")).to_be_visible()


def test_squaredle_opens_on_hints_but_a_link_shows_its_words(phone):
    phone.open().choose_game("Squaredle 3×3")
    phone.type_tiles("strecalpo")
    expect(phone.button("Words left")).to_be_visible()
    phone.page.reload()
    expect(phone.tab("Hints")).to_have_attribute("aria-selected", "true")
    phone.open(CLASSIC_LINK)
    expect(phone.words).to_have_count(63)


def test_squaredle_stays_on_hints_and_leaves_other_games_on_words(user):
    hints = user.tab("Hints")
    user.open("#board=str/eca/lpo&rules=squaredle&dict=modern&view=hints")
    user.menu("See the tree work")
    expect(user.button("Show the answers")).to_be_visible()
    user.button("Back to the solver").click()
    user.menu("Random board")
    user.button("Roll a board").click()
    expect(user.toast).to_contain_text("Board replaced")
    expect(hints).to_have_attribute("aria-selected", "true")
    user.choose_game("Word Hunt 4×4")
    expect(hints).to_have_attribute("aria-selected", "false")
    user.page.go_back()
    expect(hints).to_have_attribute("aria-selected", "true")
    user.page.go_forward()
    expect(hints).to_have_attribute("aria-selected", "false")


def test_clues_find_words_and_found_words_are_ticked_or_hidden(user):
    user.open(f"#board={CLASSROOM}&rules=orthogonal&dict=enable")
    finder = user.page.get_by_label("Find a word")
    for clue, words in [("cl**", ["clan"]), ("?a?g", ["lang", "sang"])]:
        finder.fill(clue)
        expect(user.words).to_have_text(words)
    user.word("sang").click()
    user.button("I found this").click()
    expect(user.page.get_by_role("option", name="found")).to_have_text("sang")
    user.button("Filter").click()
    user.page.get_by_label("Hide the words I found").check()
    expect(user.words).to_have_text(["lang"])


def test_my_games_words_count_for_that_game_alone_and_stay_out_of_links(phone):
    phone.open(CLASSIC_LINK).word("alt").tap()
    phone.button("My game refuses this").tap()
    phone.sees(62, 85)
    phone.page.get_by_label("Find a word").fill("atlc")
    phone.button("My game accepts this").tap()
    phone.page.reload()
    expect(phone.word("atlc")).to_be_visible()
    expect(phone.word("alt")).to_have_count(0)
    assert phone.page.url == phone.url + CLASSIC_LINK
    phone.choose_game("Word Hunt 4×4")
    expect(phone.word("alt")).to_be_visible()
    phone.page.go_back()
    phone.button("My game's words: 1 refused, 1 accepted").tap()
    phone.button("Take back atlc").tap()
    phone.sees(62, 85)
    phone.open(f"{CLASSIC_LINK}&play=0")
    phone.page.get_by_role("textbox", name="Word").fill("alt")
    phone.page.keyboard.press("Enter")
    expect(phone.page.get_by_test_id("play-score")).to_have_attribute("data-score", "1")
