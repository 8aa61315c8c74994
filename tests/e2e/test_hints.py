import re

import pytest
from playwright.sync_api import expect

import boggle

from .pages import Visitor

BOARD = "sert/qian/lted/omsh"
NEXT_BOARD = "rtsc/dnia/eglp/bmou"
HINTS = f"#board={BOARD}&rules=classic&dict=standard&view=hints"
PAGE_WORDS = {"entries"}  # on the board, and in the options
# Every word that is ever in the page, even for one frame, and whether a path was drawn.
WATCH = """
window.seen = new Set();
const note = (text) => (text ?? "").toLowerCase().match(/[a-z]+/g)?.forEach((it) => seen.add(it));
new MutationObserver(() => {
  const texts = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    if (!texts.currentNode.parentElement?.closest("script, style")) note(texts.currentNode.data);
  }
  for (const each of document.querySelectorAll("[aria-label], [title]")) {
    note(`${each.ariaLabel} ${each.title}`);
  }
  if (document.querySelector("[data-step], [data-testid=word]")) seen.add("AN ANSWER");
}).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
"""
REQUESTS = """
window.sent = [];
const { postMessage } = BroadcastChannel.prototype; // which leads to the borrowed worker
BroadcastChannel.prototype.postMessage = function (message) {
  sent.push(JSON.stringify(message));
  postMessage.call(this, message);
};
"""


class Player:
    def __init__(self, visitor):
        self.visitor, self.page = visitor, visitor.page
        self.entry = self.page.get_by_role("textbox", name="Words you have found")
        self.found = self.page.get_by_test_id("found")
        self.hint = self.page.get_by_test_id("hint")
        self.left = self.page.get_by_test_id("words-left")
        self.page.add_init_script(WATCH)

    def add(self, text):
        self.entry.fill(text)
        self.visitor.button("Add").click()

    def answers_seen(self, *boards):
        """Words of six letters or more, since the page's own sentences have shorter ones."""
        words = {word for board in boards for word in boggle.solve(board).words if len(word) > 5}
        return (words - PAGE_WORDS | {"AN ANSWER"}) & set(self.page.evaluate("[...seen]"))

    def is_unspoiled(self, board):
        self.visitor.sees_tiles(board.replace("q", "(qu)"))
        expect(self.visitor.summary).to_be_visible()
        expect(self.visitor.tab("Hints")).to_have_attribute("aria-selected", "true")
        assert self.answers_seen(BOARD, NEXT_BOARD) == set()


@pytest.fixture
def player(phone):
    return Player(phone)


def test_no_answer_shows_on_this_board_or_the_next_until_asked_for(player, phone):
    page = phone.open(HINTS).page
    phone.button("Words left").tap()
    phone.button("Counts on tiles").tap()
    expect(phone.tile(0, 0).get_by_role("img")).to_be_visible()
    phone.tile(1, 1).tap()
    phone.button("Done").tap()
    player.is_unspoiled(BOARD)

    phone.button("New board").tap()
    phone.type_tiles(NEXT_BOARD.replace("/", ""))
    player.is_unspoiled(NEXT_BOARD)
    expect(player.left).to_have_count(0)
    page.go_back()
    player.is_unspoiled(BOARD)
    phone.box.fill(NEXT_BOARD.replace("/", "\n"))
    phone.set_option("Word list", "enable")
    phone.tab("Play").tap()
    phone.tab("Hints").tap()
    player.is_unspoiled(NEXT_BOARD)

    phone.open(f"#board={BOARD}")
    player.is_unspoiled(BOARD)
    for view in ("run", "tree", "sheet"):
        phone.open(f"#board={BOARD}&view={view}")
        expect(phone.button("Show the answers")).to_be_visible()
        phone.button("Back to the solver").tap()
        player.is_unspoiled(BOARD)
    page.reload()
    player.is_unspoiled(BOARD)

    phone.tab("Words").tap()
    expect(phone.words.first).to_be_visible()
    assert len(player.answers_seen(BOARD)) > 1


def test_hints_outlast_the_visit_and_answers_seen_before(player, phone):
    phone.open(f"#board={BOARD}").words.first.tap()
    expect(phone.card).to_contain_text("Path")
    phone.tab("Hints").tap()
    expect(player.entry).to_be_visible()
    phone.page.evaluate("seen.clear()")
    player.add("zzz")
    expect(player.found).to_be_visible()
    player.is_unspoiled(BOARD)
    for link in ("", f"#board={BOARD}"):
        phone.page.goto("about:blank")
        phone.open(link)
        expect(player.entry).to_be_visible()
        tiles = phone.page.get_by_role("gridcell").all_inner_texts()
        assert player.answers_seen(BOARD, " ".join(tiles)) == set()


def test_found_words_are_counted_and_kept_with_the_board(player, phone):
    solution = boggle.solve(BOARD)
    common = solution.dictionary.common.intersection(solution.words)
    phone.open(HINTS)
    player.add("4 letters\nRATE, tail; dog\n+3 words left\n5 letters: Treat")
    expect(player.found).to_have_text("3 found, 1 not counted")
    expect(player.left).to_have_count(0)
    phone.button("Words left").tap()
    rare = len(solution.words) - len(common)
    expect(player.left).to_contain_text(f"{len(common) - 3} words left, and {rare} rare")

    player.found.tap()
    phone.button("Remove rate").tap()
    expect(player.found).to_have_text("2 found, 1 not counted")
    phone.button("Undo").tap()
    other = Player(Visitor(phone.page.context, phone.url))
    other.visitor.open(HINTS)
    other.add("ailment")
    expect(player.found).to_have_text("4 found, 1 not counted")
    other.page.close()

    phone.box.fill(NEXT_BOARD)
    phone.sees_tiles(NEXT_BOARD)
    expect(player.found).to_have_count(0)
    phone.box.fill(BOARD[:-1] + "(th)")
    phone.button("Corrected a tile? Keep your 5 words").tap()
    phone.page.reload()
    expect(player.found).to_have_text("4 found, 1 not counted")


def test_tiles_show_their_counts_and_are_dimmed_when_spent(player, phone):
    phone.open("#board=cat/..s&dict=common&view=hints").button("Counts on tiles").tap()
    expect(phone.tile(0, 0).get_by_role("img")).to_have_accessible_name(re.compile("^[1-9] start"))
    expect(phone.tile(0, 0)).not_to_have_attribute("data-mark", "dim")
    player.add("cat cats cast sac")
    expect(phone.tile(0, 0)).to_have_attribute("data-mark", "dim")
    expect(phone.tile(1, 2)).not_to_have_attribute("data-mark", "dim")


def test_one_word_is_given_a_rung_at_a_time(player, phone):
    phone.open("#board=tiger/&dict=common&view=hints").button("Hint").dblclick()
    expect(player.hint).to_have_text("t 5 letters")
    phone.button("Meaning").dblclick()
    expect(player.hint).to_contain_text("(noun)")
    expect(player.hint.get_by_role("img")).to_have_text("t")
    for letters in ("ti", "tig"):
        phone.button("More letters").tap()
        expect(player.hint.get_by_role("img")).to_have_text(letters)
    expect(phone.page.locator("[data-step]")).to_have_count(0)
    phone.button("Show its path").tap()
    assert phone.path(5) == [(0, column) for column in range(5)]
    assert "tiger" not in player.hint.inner_text().replace("\n", "")
    phone.button("Show the word").tap()
    expect(player.hint.get_by_role("img")).to_have_text("tiger")
    phone.button("Words left").tap()
    phone.button("Counts on tiles").tap()
    phone.check_accessibility(also_dark=True)
    phone.button("Add to found").tap()
    expect(player.found).to_have_text("1 found")
    expect(phone.page.locator("[data-step]")).to_have_count(0)
    player.found.tap()
    phone.check_accessibility(also_dark=True)


def test_hints_follow_the_lists_language(player, phone):
    phone.page.add_init_script(REQUESTS)
    phone.open("#board=año/&dict=es&view=hints")
    phone.button("Words left").tap()
    phone.page.get_by_role("button", name="3 letters").tap()
    phone.button("More letters").tap()
    expect(player.hint.get_by_role("img")).to_have_text("añ")
    # Without the time allowed, Python would start a prolonged search again.
    assert "seconds" in phone.page.evaluate("sent.find((text) => text.includes('hints.ladder'))")
    player.add("AÑO")
    expect(player.hint).to_contain_text("Found")
