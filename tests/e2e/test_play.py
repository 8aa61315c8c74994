import json
import re
from datetime import datetime
from itertools import pairwise

from playwright.sync_api import expect

from ..samples import CLASSROOM
from .pages import CLASSIC_LINK, PHONE


def scores(user, points):
    expect(user.page.get_by_test_id("play-score")).to_have_attribute("data-score", str(points))


def enter(user, word, answer):
    box = user.page.get_by_role("textbox", name="Word")
    box.fill(word)
    box.press("Enter")
    expect(user.page.locator(".answer")).to_contain_text(answer)


def swipe(user, tiles, sideways=0.0):
    """Drags a finger over `tiles`, bowing to the side by a share of a tile between each two."""
    boxes = [user.tile(*tile).bounding_box() for tile in tiles]
    middles = [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]
    points = middles[:1]
    for (x1, y1), (x2, y2) in pairwise(middles):
        points += [((x1 + x2) / 2 + sideways * boxes[0]["width"], (y1 + y2) / 2), (x2, y2)]
    devtools = user.page.context.new_cdp_session(user.page)
    for number, (x, y) in enumerate(points):
        kind = "touchMove" if number else "touchStart"
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def with_a_controlled_clock(user):
    user.page.clock.install(time=datetime(2030, 1, 1))
    return user


def gives_nothing_away(user):
    expect(user.words).to_have_count(0)
    expect(user.summary).to_have_count(0)
    assert "clang" not in user.page.locator("body").text_content()


def test_a_timed_game_by_keyboard(newcomer):
    user = with_a_controlled_clock(newcomer(permissions=["clipboard-read", "clipboard-write"]))
    user.open(CLASSIC_LINK + "&play=180")
    expect(user.button("Start")).to_be_visible()
    assert set(user.page.locator(".die").all_text_contents()) == {""}
    user.page.clock.fast_forward("10:00")
    expect(user.page.get_by_role("timer")).to_have_text("3:00")
    user.button("Start").press("Enter")
    expect(user.page.get_by_role("textbox", name="Word")).to_be_focused()
    enter(user, "ATLAS", "2 points")
    enter(user, "atlas", "already found")
    enter(user, "at", "too short")
    enter(user, "zebra", "not on the board")
    enter(user, "scv", "not in the word list")
    enter(user, "dam", "1 point")
    scores(user, 3)
    expect(user.page.get_by_role("listitem").filter(has_text="5 letters")).to_contain_text("1 of")
    user.button("Hint").click()
    expect(user.page.locator(".answer")).to_contain_text("letters that start with")
    assert len(user.path(1)) == 1
    gives_nothing_away(user)

    user.page.clock.fast_forward("01:00")
    user.page.reload()
    scores(user, 3)
    expect(user.page.get_by_role("timer")).to_have_text(re.compile("1:[3-5]"))
    enter(user, "dam", "already found")
    user.page.clock.fast_forward("02:00")
    expect(user.page.get_by_role("heading", name="Time is up")).to_be_focused()
    expect(user.page.get_by_test_id("play-score")).to_have_text("3 of 86 points")
    expect(user.words).to_have_count(61)
    rare = user.words.evaluate_all("words => words.map(w => w.parentNode.className === 'rare')")
    assert rare == sorted(rare)
    assert len(set(rare)) == 2
    user.word("clang").click()
    assert len(user.path(5)) == 5
    expect(user.card).to_contain_text("noise")
    user.button("Share result").click()
    user.button("Copy").click()
    assert user.clipboard() == (
        "I scored 3 of 86 points (2 of 63 words) in 3:00, with 1 hint. Can you beat that?\n"
        f"{user.url}{CLASSIC_LINK}&play=180"
    )
    user.button("Play again").click()
    expect(user.button("Start")).to_be_visible()
    scores(user, 0)


def test_a_timed_game_by_touch(newcomer):
    user = with_a_controlled_clock(newcomer(**PHONE)).open(CLASSIC_LINK + "&play=60")
    user.button("Start").tap()
    for tile in [(2, 2), (3, 2), (3, 1), (3, 1), (3, 3)]:  # a wrong tile, tapped again to undo it
        user.tile(*tile).tap()
    expect(user.page.get_by_role("textbox", name="Word")).to_have_value("dam")
    user.button("Enter").tap()
    scores(user, 1)
    swipe(user, [(2, 1), (1, 0), (0, 1), (1, 2)], sideways=0.2)
    expect(user.page.locator(".answer")).to_have_text("fact: 1 point")
    swipe(user, [(0, 1), (1, 1), (1, 2), (1, 1), (1, 0), (2, 0), (3, 0)])  # slides back over the t
    expect(user.page.locator(".answer")).to_have_text("clang: 2 points")
    user.page.clock.fast_forward("01:01")
    expect(user.page.get_by_test_id("play-score")).to_have_text("4 of 86 points")


def test_a_friend_opens_a_challenge_in_another_profile(user, newcomer):
    user.open(CLASSIC_LINK).sees(63)
    user.menu("Challenge a friend")
    link = user.page.get_by_role("textbox", name="Link").input_value()
    assert link == f"{user.url}{CLASSIC_LINK}&play=180"
    friend = newcomer().open(link.removeprefix(user.url))
    friend.button("Start").click()
    enter(friend, "salt", "1 point")
    gives_nothing_away(friend)
    friend.menu("Copy the words")
    expect(friend.alert).to_contain_text("give the game away")


def test_a_new_game_never_shows_its_words(user):
    user.open(CLASSIC_LINK).sees(63)
    user.page.evaluate(
        """() => new MutationObserver(() => {
            const isNew = !location.hash.includes('scvs');
            window.leaked ||= isNew && !!document.querySelector('[data-testid=word]');
        }).observe(document.body, {subtree: true, childList: true})"""
    )
    user.button("Menu").click()
    user.page.get_by_label("Time").select_option("0")
    user.button("New game").click()
    scores(user, 0)
    assert re.search(r"#board=(?!scvs).*&play=0$", user.page.url)
    expect(user.page.get_by_role("timer")).to_have_count(0)
    assert user.page.evaluate("window.leaked") is False
    user.button("Finish").click()
    expect(user.page.get_by_role("heading", name="Finished")).to_be_visible()


def test_a_tapped_blank_asks_for_its_letter(phone):
    phone.open("#board=c?/xt&dict=enable&play=0")
    swipe(phone, [(0, 0), (0, 1), (1, 1)])
    expect(phone.page.locator(".answer")).to_contain_text("blank")
    phone.page.keyboard.type("o\n")
    expect(phone.page.locator(".answer")).to_have_text("cot: 1 point")


def test_a_bad_challenge_link_is_explained(user):
    user.open(CLASSIC_LINK + "&play=soon")
    expect(user.alert).to_contain_text("number of seconds")
    user.open("#board=abc/de&play=0")
    expect(user.alert).to_contain_text("uneven")


def test_a_three_player_table(user):
    user.open(CLASSIC_LINK).menu("Score the table")
    user.button("Add a player").click()
    players = [
        ("Ann", "ATLAS, dam; zebra"),
        ("<b>Bo</b>", "dam\nsalt\nsalt at"),
        ("", "clang scv mad"),
    ]
    for number, (name, words) in enumerate(players, 1):
        user.page.get_by_label(f"Name of player {number}").fill(name)
        user.page.get_by_label(f"Words of player {number}").fill(words)
    ranking = user.page.get_by_test_id("player")
    expect(ranking).to_have_text(["Player 33", "Ann2", "<b>Bo</b>1"])
    expect(user.page.locator("li:has(s)")).to_have_text(
        [
            "dam found by 2 players",
            "zebra not on the board",
            "dam found by 2 players",
            "salt already found",
            "at too short: words need 3 letters",
            "scv not in the word list",
        ]
    )
    expect(user.page.get_by_test_id("winner")).to_have_text("Player 3 wins")
    expect(user.words).to_have_count(12)
    expect(user.word("atlas")).to_have_count(0)
    user.page.get_by_label("cancel").uncheck()
    user.page.reload()
    expect(user.page.get_by_test_id("winner")).to_have_text("Ann and Player 3 tie")


def test_games_and_tables_stored_in_format_1_open(user):
    stored = {
        f"boggle:game{CLASSIC_LINK}&play=0": {
            "claimed": ["atlas"],
            "startedAt": None,
            "ended": False,
            "hints": 0,
        },
        f"boggle:table#{CLASSROOM}": {"players": [{"name": "Ann", "words": "dam"}], "cancel": True},
        "boggle:players": {"names": ["Cy"]},
    }
    user.open("licences.txt")
    for key, record in stored.items():
        text = json.dumps(record | {"format": 1})
        user.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])
    user.open("#board=ab/cd&view=table")
    expect(user.page.get_by_label("Name of player 1")).to_have_value("Cy")
    user.open(CLASSIC_LINK + "&play=0")
    scores(user, 2)
    user.open(CLASSIC_LINK + "&view=table")
    expect(user.page.get_by_test_id("winner")).to_have_text("Ann wins")
