from playwright.sync_api import expect

import boggle

from ..samples import CLASSROOM, CLASSROOM_ENABLE, RICHEST
from ..unit.oracle import all_paths
from .pages import CLASSIC_LINK, CLASSROOM_LINK
from .waits import keep_toasts


def test_hover_focus_and_tap_draw_a_path(user, phone):
    user.open(CLASSROOM_LINK)
    user.word("clang").hover()
    assert user.path(5) == [(0, 1), (1, 1), (1, 0), (2, 0), (3, 0)]
    expect(user.page.locator(".tray svg path")).to_have_count(4)
    user.page.mouse.move(0, 0)
    user.page.get_by_role("listbox").press("Escape")
    user.page.keyboard.press("Shift+Tab")
    user.page.keyboard.press("Tab")
    assert user.path(3) == [(1, 0), (1, 1), (1, 2)]
    expect(user.card).to_contain_text("Path: row 2 column 1, row 2 column 2")
    user.page.keyboard.press("ArrowRight")
    expect(user.page.get_by_role("listbox").get_by_role("option", selected=True)).to_have_text(
        "atlas"
    )
    user.page.keyboard.press("Escape")
    assert user.path(0) == []
    phone.open(CLASSROOM_LINK)
    phone.word("dam").tap()
    assert phone.path(3) == [(2, 2), (3, 2), (3, 3)]


def test_a_blank_shows_what_it_stands_for(user):
    user.open("#board=(qu)?/xz&dict=enable")
    user.word("quiz").click()
    expect(user.card).to_contain_text("blank as I")
    expect(user.page.locator("[data-stands-for]")).to_have_attribute("data-stands-for", "I")


def test_sorting_and_filtering(user):
    user.open(CLASSROOM_LINK).button("Filter").click()
    expect(user.summary).to_contain_text("Longest: atlas")
    for order in ("length", "points"):
        user.page.get_by_label("Order").select_option(order)
        expect(user.words.nth(1)).to_have_text("clang")
        user.page.get_by_label("Order").select_option("alphabet")
        expect(user.words).to_have_text(CLASSROOM_ENABLE)
    user.button("5 letters 2 words").click()
    expect(user.words).to_have_text(["atlas", "clang"])
    user.button("Show all").click()
    user.page.get_by_label("Find a word").fill("LÁN")
    expect(user.words).to_have_text(["clan", "clang", "flan", "lang"])
    expect(user.page.get_by_test_id("why-not")).to_contain_text("“lan” is on the board, but not")
    expect(user.page.locator(".rare")).to_have_text(["lang"])
    weights = [
        user.word(w).evaluate("e => getComputedStyle(e).fontWeight") for w in ("clan", "lang")
    ]
    assert weights[0] != weights[1]
    user.page.get_by_label("Common words only").check()
    expect(user.words).to_have_text(["clan", "clang", "flan"])


def test_a_filter_shows_while_it_acts_takes_the_card_along_and_ends_with_its_board(phone):
    keep_toasts(phone).open(CLASSROOM_LINK).word("alt").tap()
    phone.button("Filter").tap()
    phone.button("5 letters 2 words").tap()
    expect(phone.card).to_have_count(0)
    assert phone.path(0) == []
    phone.button("Filter").tap()
    expect(phone.page.get_by_text("2 of 19 words · 5 letters")).to_be_visible()
    phone.export("Copy the words")
    expect(phone.toast).to_have_text("Copied 2 of 19 words")
    phone.page.get_by_label("Find a word").fill("dam")
    expect(phone.page.get_by_test_id("why-not")).to_contain_text("a filter hides it")
    phone.box.fill("ca/tx")
    expect(phone.words).to_have_text(["act"])


def test_offensive_words_are_masked_until_asked_for_or_left_out(phone):
    phone.open("#board=sh/it&dict=common")
    shown = boggle.solve("sh/it", dictionary="common").words
    expect(phone.words).to_have_text([w if w != "shit" else "s•••" for w in shown])
    assert "shit" not in phone.page.locator("main").inner_html()
    phone.word("s•••").tap()
    assert phone.path(0) == []
    phone.button("Show offensive words").tap()
    expect(phone.words).to_have_text(shown)
    phone.game_button.tap()
    phone.page.get_by_label("Family-safe").check()
    phone.sees(len(shown) - 1)
    assert "&family-safe=yes&" in phone.page.url
    phone.close_sheet()
    phone.open("#board=sh/ti&dict=common&family-safe=true").sees_tiles("sh/ti")
    phone.game_button.tap()
    expect(phone.page.get_by_label("Family-safe")).to_be_checked()


def test_words_show_in_their_true_spelling(user):
    user.open("#board=ca/fe")
    user.add_list("mots.txt", "café\n".encode())
    user.page.get_by_label("Find a word").fill("cafe")
    user.word("café").click()
    assert user.path(4) == [(0, 0), (0, 1), (1, 0), (1, 1)]


def test_printing_gives_every_word_even_if_it_began_before_they_came(user):
    user.page.emulate_media(media="print")
    user.open(f"#board={RICHEST}&dict=enable").sees(1044)
    printed = user.page.locator(".printed-words")
    words = boggle.solve(RICHEST, dictionary="enable").words
    user.wait_for(lambda: printed.inner_text().split()[::2], words)
    user.page.emulate_media(media="screen")
    expect(printed).to_be_empty()
    user.page.emulate_media(media="print")
    expect(printed).to_be_visible()
    assert printed.inner_text().split()[::2] == words
    expect(user.page.get_by_role("listbox")).to_be_hidden()


def test_a_tapped_tile_filters_by_every_path_not_only_the_one_shown(phone):
    solution = boggle.solve(CLASSROOM, dictionary="enable")
    paths = {word: list(all_paths(solution.board.rows, word, 8)) for word in solution.words}
    phone.open(CLASSIC_LINK).sees(63)
    phone.button("Filter").tap()
    phone.button("Starting on a tile").tap()
    phone.tile(2, 3).tap()
    expect(phone.words).to_have_text([w for w in paths if any(p[0] == (2, 3) for p in paths[w])])
    phone.word("tad").tap()
    assert phone.path(3)[0] == (2, 3)
    phone.button("Filter").tap()
    phone.button("Using a tile").tap()
    expect(phone.words).to_have_text([w for w in paths if any((2, 3) in p for p in paths[w])])
    phone.tile(2, 3).press("Enter")
    expect(phone.words).to_have_count(63)


def test_why_not_this_word(user):
    user.open("#board=ema/xil&dict=enable")
    for word, reason in {
        "at": "too short",
        "zebra": "has no path on this board.",
        "email": "not in this word list. It is in Standard, English, Everyday English, and",
        "emaix": "on the board, but not in this word list. No bundled list has it.",
        "<b>x": "“<b>x” is not all letters",
    }.items():
        user.page.get_by_label("Find a word").fill(word)
        expect(user.page.get_by_test_id("why-not")).to_contain_text(reason)


def test_the_board_stays_in_view_while_a_huge_list_scrolls(phone):
    phone.open("#board=???/???/???&dict=enable&max-length=8")
    words = [word for word in boggle.load_dictionary("enable") if 3 <= len(word) <= 8]
    phone.sees(len(words))
    assert len(words) > 50_000
    phone.page.evaluate("scrollTo(0, 400_000)")
    expect(phone.words.first).not_to_have_text(words[0])
    shown = phone.words.all_inner_texts()
    assert 20 < len(shown) < 200
    assert shown == words[words.index(shown[0]) :][: len(shown)]
    expect(phone.words.nth(len(shown) // 2)).to_be_in_viewport()
    expect(phone.tile(2, 2)).to_be_in_viewport(ratio=0.99)
    phone.page.get_by_role("listbox").press("End")
    expect(phone.word(words[-1])).to_be_in_viewport()
