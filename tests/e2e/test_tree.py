from playwright.sync_api import expect

import boggle

TREE = "#board=ca/ts&rules=classic&dict=standard&view=tree"


def test_typing_a_word_splits_an_edge(phone):
    page = phone.open(TREE).page
    words = page.get_by_label("Type more words")
    edges = page.get_by_role("img", name="Edges").get_by_test_id("edge")
    words.fill("toaster")
    expect(edges).to_have_text(["toaster"])
    words.press_sequentially(" toad")
    expect(edges).to_have_text(["toa", "d", "ster"])
    expect(page.get_by_text("splits the edge “toaster” into “toa” and “ster”")).to_be_visible()
    expect(phone.button("Patricia tree 4 nodes")).to_be_visible()
    phone.button("Plain trie 9 nodes").tap()
    expect(page.get_by_role("img", name="Edges").locator("circle")).to_have_count(9)
    page.reload()
    expect(edges).to_have_text(["toa", "d", "ster"])
    words.fill("a" * 300)
    expect(phone.alert).to_contain_text("255")


def test_the_search_can_be_stepped_and_played_by_keyboard(user):
    page = user.open(TREE).page
    search, place = page.get_by_test_id("search"), page.get_by_role("img", name="from the root")
    user.button("Step").press("Enter")
    page.keyboard.press("Space")
    assert user.path(2) == [(0, 0), (0, 1)]
    expect(place.get_by_test_id("edge")).to_have_text(["c", "a"])
    user.button("Next word").press("Enter")
    expect(search).to_have_attribute("data-found", "1")
    expect(page.get_by_text("a word ends at this node")).to_be_visible()
    user.tile(1, 1).press("Enter")
    assert user.path(1) == [(1, 1)]
    page.get_by_label("Speed").select_option(label="Fast")
    user.button("Play").press("Enter")
    expect(search).to_have_attribute("data-found", str(len(boggle.solve("ca/ts").words)))
    expect(user.button("Play")).to_be_visible()
    page.get_by_role("slider").press("Home")
    expect(search).to_have_attribute("data-number", "0")


def test_a_dead_end_is_marked_on_the_grid_and_in_the_tree(phone):
    phone.open("#board=zx/&view=tree").button("Step").tap()
    phone.button("Step").tap()
    expect(phone.tile(0, 1)).to_have_attribute("data-mark", "dead-end")
    expect(phone.page.get_by_text("no word starts with “zx”")).to_be_visible()
    expect(phone.page.locator(".drawing .missing")).to_have_text("x")
    phone.check_accessibility(also_dark=True)
