import re
from datetime import datetime
from itertools import pairwise
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

import boggle

from ..unit.test_judging import ONE_LETTER
from .pages import CLASSIC_LINK, PHONE, Visitor
from .waits import keep_toasts, move_clock, on_new_year_s_day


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


def second_tab(user):
    return Visitor(user.page.context, user.url).open(user.page.url.removeprefix(user.url))


def shared_result(user):
    user.button("Share result").click()
    user.button("Copy").click()
    return user.clipboard()


def suits_a_finger(user):
    user.check_accessibility()
    small = user.page.locator("main :is(button, select, input, textarea):visible").evaluate_all(
        """all => all.filter(each => {
            const box = (each.closest("label") ?? each).getBoundingClientRect();
            return Math.min(box.width, box.height) < 43.5 && !each.closest(".keypad, .die");
        }).map(each => each.outerHTML)"""
    )
    assert small == []
    sizes = user.page.locator("main :is(select, input:not([type]), textarea)").evaluate_all(
        "all => all.map(each => parseFloat(getComputedStyle(each).fontSize))"
    )
    assert min(sizes, default=16) >= 16  # or an iPhone zooms in


def test_a_timed_game_by_keyboard(user):
    on_new_year_s_day(user).open(CLASSIC_LINK + "&play=180")
    expect(user.button("Start")).to_be_visible()
    assert set(user.page.locator(".die").all_text_contents()) == {""}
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
    expect(user.page.get_by_test_id("hint")).to_contain_text("letters")
    gives_nothing_away(user)

    move_clock(user, minutes=1)
    user.page.reload()
    scores(user, 3)
    expect(user.page.get_by_role("timer")).to_have_text(re.compile("1:[3-5]"))
    enter(user, "dam", "already found")
    move_clock(user, minutes=2)
    expect(user.page.get_by_role("heading", name="Time is up")).to_be_focused()
    expect(user.page.get_by_test_id("play-score")).to_have_text("3 of 86 points")
    expect(user.words).to_have_count(61)
    rare = user.words.evaluate_all("words => words.map(w => !!w.closest('.rare'))")
    assert rare == sorted(rare)
    assert len(set(rare)) == 2
    user.word("clang").click()
    assert len(user.path(5)) == 5
    assert shared_result(user) == (
        "I scored 3 of 86 points (2 of 63 words) in 3:00. I used 1 hint. Can you beat that?\n"
        f"{user.url}{CLASSIC_LINK}&play=180"
    )
    user.button("Play again").click()
    expect(user.button("Start")).to_be_visible()
    scores(user, 0)
    user.button("Start").click()
    move_clock(user, seconds=40)
    user.button("Finish").click()
    expect(user.page.get_by_role("heading", name="Finished")).to_be_visible()
    expect(user.page.get_by_test_id("rank")).to_have_text("Beginner")
    expect(user.page.get_by_test_id("best")).to_have_text("Your best is 3 points.")
    assert re.search(r"in 0:4.\. That was after seeing the answers", shared_result(user))


def test_a_timed_game_by_touch(returning):
    user = with_a_controlled_clock(returning(**PHONE)).open(CLASSIC_LINK + "&play=60")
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

    again = user.button("Play again").bounding_box()
    for _ in range(4):  # the finger goes on tapping where the tiles were
        user.page.touchscreen.tap(again["x"] + 20, again["y"] + 20)
    expect(user.page.get_by_role("heading", name="Time is up")).to_be_visible()
    user.button("Play again").tap()
    scores(user, 0)
    user.open()
    expect(user.button("Today's board")).to_be_visible()
    user.button("Recent").tap()
    expect(user.dialog).to_contain_text("Challenge, 4 points")


def test_a_friend_enters_words_before_python_is_up(user, newcomer, host):
    user.open(CLASSIC_LINK).sees(63)
    user.tab("Play").click()
    user.button("Challenge a friend").click()
    link = user.page.get_by_role("textbox", name="Link").input_value()
    assert link == f"{user.url}{CLASSIC_LINK}&play=180"

    host.held.append("*/worker.js")
    friend = with_a_controlled_clock(newcomer(**PHONE))
    friend.page.goto(friend.url + link.removeprefix(user.url), wait_until="commit")
    friend.button("Start").click()
    enter(friend, "zebra", "noted")
    swipe(friend, [(2, 2), (3, 2), (3, 3)])
    enter(friend, "ATLAS", "noted")
    expect(friend.page.get_by_text("to be checked")).to_have_count(3)
    scores(friend, 0)
    gives_nothing_away(friend)
    friend.page.clock.set_system_time(datetime(2030, 1, 2))
    expect(friend.page.get_by_role("heading", name="Time is up")).to_be_visible()
    host.released.set()
    expect(friend.page.get_by_test_id("play-score")).to_have_text("3 of 86 points")


def test_a_hard_word_holds_up_no_other(user):
    user.open().add_list("as.txt", b"aaa\n" + b"a" * 40)
    own = re.search("dict=(own-[0-9a-f]+)", user.page.url)[1]
    user.open(f"#board={ONE_LETTER}&dict={own}&play=0")
    enter(user, "a" * 40, "noted")
    enter(user, "aaa", "1 point")
    expect(user.page.get_by_text("to be checked")).to_have_count(1)
    expect(user.page.locator(".answer")).to_contain_text("too hard")


def test_a_new_game_never_shows_its_words(user):
    user.open(CLASSIC_LINK).sees(63)
    user.page.evaluate(
        """() => new MutationObserver(() => {
            const isNew = !location.hash.includes('scvs');
            window.leaked ||= isNew && !!document.querySelector('[data-testid=word]');
        }).observe(document.body, {subtree: true, childList: true})"""
    )
    user.tab("Play").click()
    user.page.get_by_label("Time").select_option("0")
    user.button("New game").click()
    scores(user, 0)
    assert re.search(r"#board=(?!scvs).*&play=0$", user.page.url)
    expect(user.page.get_by_role("timer")).to_have_count(0)
    assert user.page.evaluate("window.leaked") is False
    user.button("Finish").click()
    expect(user.page.get_by_role("heading", name="Finished")).to_be_visible()
    finished = user.page.url
    user.button("New game").click()
    expect(user.button("Finish")).to_be_visible()
    assert user.page.url != finished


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
    expect(user.alert).to_contain_text(re.compile("row", re.I))
    user.open("#board=ab/cd&dict=own-0a1b2c3d&play=60")
    expect(user.alert).to_contain_text("not on this device")
    expect(user.button("Start")).to_have_count(0)


def test_a_swiped_word_scores_by_its_best_path(phone):
    phone.open("#board=ca/at&bonus=r1c0:tl&rules=ruzzle&play=0")
    swipe(phone, [(0, 0), (0, 1), (1, 1)])
    scores(phone, 4 + 3 + 1)
    phone.open("#board=(x|c)a/t(-er)&rules=wordament&play=0")
    swipe(phone, [(0, 0), (0, 1), (1, 0), (1, 1)])
    expect(phone.page.locator(".answer")).to_have_text("cater: 54 points")


def test_a_game_follows_its_language_and_outlasts_the_rewriting_of_its_link(newcomer, host):
    host.held.append("*/worker.js")
    user = newcomer()
    user.page.goto(user.url + "#board=CÁF/ñoe&dict=es&play=0", wait_until="commit")
    enter(user, "cafe", "noted")
    host.released.set()
    expect(user.page.get_by_role("list", name="Found")).to_have_text("café")
    expect(user.page).to_have_url(re.compile("board=c%C3%A1f/"))
    enter(user, "CAÑO", "caño: 1 point")
    scores(user, 2)


def test_a_game_that_was_left_is_offered_again(user):
    user.open(CLASSIC_LINK + "&play=300").button("Start").click()
    enter(user, "atlas", "2 points")
    user.button("Finish").click()
    user.button("Undo").click()
    user.open()
    user.page.reload()
    user.page.get_by_role("button", name="Continue: Challenge, 2 points").click()
    scores(user, 2)
    user.button("Back to the solver").click()
    user.tab("Play").click()
    user.page.get_by_role("button", name="Remove Challenge").click()
    expect(user.button("Play this board")).to_be_visible()
    user.button("Undo").click()
    user.button("Continue game").click()
    scores(user, 2)
    expect(user.page.get_by_role("timer")).to_have_text(re.compile("[45]:"))


@pytest.mark.parametrize("peek", ["Worksheet", "Copy or save words"])
def test_answers_are_held_back_during_a_game_and_a_look_is_told(user, peek):
    user.open(CLASSIC_LINK + "&play=0")
    enter(user, "atlas", "2 points")
    user.menu(peek)
    expect(user.button("Show the answers")).to_be_visible()
    assert "clang" not in user.page.locator("body").inner_text()  # a key is still there to print
    expect(user.button("Copy the words")).to_have_count(0)
    user.button("Show the answers").click()
    expect(user.button("Show the answers")).to_have_count(0)
    user.page.go_back()
    user.button("Finish").click()
    assert "after seeing the answers" in shared_result(user)
    user.page.keyboard.press("Escape")
    assert "clang" in user.download(lambda: user.export("Download foundwords"))[1]


def test_undo_ends_with_its_game(user):
    keep_toasts(user).open(CLASSIC_LINK + "&play=0").button("Finish").click()
    expect(user.button("Undo")).to_be_visible()
    user.button("Play again").click()
    expect(user.button("Undo")).to_have_count(0)


def test_two_tabs_play_one_game(user):
    user.open(CLASSIC_LINK + "&play=0")
    other = second_tab(user)
    enter(user, "atlas", "2 points")
    enter(other, "dam", "1 point")
    for tab, word in ((user, "atlas"), (other, "dam")):
        scores(tab, 3)
        expect(tab.page.locator(".answer")).to_contain_text(word)
    other.button("Finish").click()
    expect(user.page.get_by_role("heading", name="Finished")).to_be_visible()
    other.page.close()


def test_a_large_board_scrolls_under_a_finger(phone):
    phone.open("#board=" + "/".join(["stare" * 4] * 20) + "&play=0")
    swipe(phone, [(4, 5), (3, 4), (2, 3), (1, 2), (0, 1)])
    expect(phone.tile(0, 0)).not_to_be_in_viewport()
    for column in (16, 17, 18):
        phone.tile(19, column).tap()
    phone.button("Enter").tap()
    scores(phone, 1)


def test_todays_board(user):
    on_new_year_s_day(user).open().tab("Play").click()
    boards = []
    for day in (1, 2):
        user.page.get_by_role("button", name="Today's board").click()
        expect(user.page.get_by_test_id("rank")).to_contain_text("Beginner")
        boards.append(re.search("board=([^&]+)", user.page.url)[1])
        solved = boggle.solve(boards[-1], dictionary="common")
        words = sorted(solved.words, key=len)[-8:]
        for word in words:
            enter(user, word, f"{word}: {solved.points(word)} point")
        expect(user.page.get_by_test_id("rank")).not_to_contain_text("Beginner")
        result = shared_result(user)
        assert result.endswith(f"{day}-day streak\n{user.url}#view=daily")
        assert (f"January {day}" in result, any(word in result for word in words)) == (True, False)
        user.open("#view=daily")
        scores(user, sum(map(solved.points, words)))
        user.check_accessibility()
        move_clock(user, hours=36)
        user.open().tab("Play").click()
    assert boards[0] != boards[1]


def test_a_daily_board_left_open_overnight(user):
    on_new_year_s_day(user).open("#view=daily")
    expect(user.page.get_by_role("heading", name="Board of January 1")).to_be_visible()
    expect(user.button("Play today's board")).to_have_count(0)
    word = boggle.solve(re.search("board=([^&]+)", user.page.url)[1], dictionary="common").words[0]
    move_clock(user, days=1)
    enter(user, word, "point")
    user.button("Play today's board").click()
    expect(user.page.get_by_role("heading", name="Board of January 2")).to_be_visible()
    user.button("Finish").click()
    expect(user.page.get_by_test_id("rank")).to_contain_text("1-day streak")
    user.button("Back to the solver").click()
    expect(user.page.get_by_label("Time")).to_have_value("180")
    user.page.go_back()
    user.button("New game").click()
    expect(user.page.get_by_role("timer")).to_have_text("3:00")
    expect(user.page.get_by_text("must touch")).to_be_visible()
    expect(user.open().button("Today's board · 1-day streak")).to_be_visible()


def test_a_past_board_is_played_and_shared_but_makes_no_streak(user):
    user.open().tab("Play").click()
    user.page.get_by_label("Day", exact=True).fill("2024-02-29")
    user.button("Play that day's board").click()
    expect(user.page.get_by_role("heading", name="Board of February 29")).to_be_visible()
    word = boggle.solve(re.search("board=([^&]+)", user.page.url)[1], dictionary="common").words[0]
    enter(user, word, "point")
    assert shared_result(user).endswith("#view=daily&day=2024-02-29")
    assert user.page.evaluate("localStorage['boggle:record:streak']") is None
    expect(user.open("#view=daily&day=2999-01-01").alert).to_contain_text("today or an earlier")


def test_each_language_has_its_own_daily_board_and_streak(user):
    rank = user.page.get_by_test_id("rank")
    expect(user.open("#view=daily&dict=de").page.get_by_test_id("rank")).to_contain_text("Beginner")
    german = user.page.url
    keys = dict(parse_qsl(urlsplit(german).fragment))
    solved = boggle.solve(keys["board"], dictionary="de", accents=keys["accents"])
    enter(user, solved.words[0], "point")
    assert shared_result(user).endswith(f"1-day streak\n{user.url}#view=daily&dict=de")
    user.page.keyboard.press("Escape")
    user.open("#view=daily")
    expect(user.page).to_have_url(re.compile(f"board=(?!{keys['board'][:4]}).*dict=modern&play=0"))
    user.button("Finish").click()
    expect(rank).to_have_text("Beginner")
    user.open("#view=daily&dict=de")
    expect(user.page).to_have_url(german)


def test_a_double_tap_on_start_picks_no_tile(returning):
    phone = with_a_controlled_clock(returning(**PHONE)).open("#board=cat/sea/rot&play=60")
    phone.wait_until_all_is_saved()  # after which nothing moves Start
    phone.page.clock.pause_at(datetime(2030, 1, 1, 1))
    box = phone.button("Start").bounding_box()
    for _ in range(2):
        phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    phone.page.clock.run_for(1000)
    phone.tile(1, 1).tap()
    expect(phone.page.get_by_role("textbox", name="Word")).to_have_value("e")


def test_a_result_tells_of_answers_seen_in_another_tab_before_the_game(user):
    user.open(CLASSIC_LINK).sees(63)
    other = Visitor(user.page.context, user.url).open(CLASSIC_LINK + "&play=0")
    other.button("Finish").click()
    assert "after seeing the answers" in shared_result(other)


def test_a_game_stored_in_format_1_opens(user):
    record = '{"claimed":["atlas"],"startedAt":null,"ended":false,"hints":0,"format":1}'
    user.open("licences.txt")
    key = f"boggle:game{CLASSIC_LINK}&play=0"
    user.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, record])
    user.open().button("Continue: Challenge, 1 word").click()
    scores(user, 2)
    user.open("licences.txt").open(CLASSIC_LINK + "&play=0")
    scores(user, 2)


@pytest.mark.parametrize(("size", "scheme"), [((360, 664), "light"), ((844, 390), "dark")])
def test_the_screens_suit_a_phone(phone, size, scheme):
    phone.page.set_viewport_size({"width": size[0], "height": size[1]})
    phone.page.emulate_media(color_scheme=scheme)
    phone.open("#board=scvs/al.a/nfdt/gtam&play=90")
    expect(phone.button("Start")).to_be_visible()
    suits_a_finger(phone)
    phone.button("Start").tap()
    enter(phone, "dam", "1 point")
    for part in (phone.tile(3, 3), phone.button("Finish")):
        expect(part).to_be_in_viewport(ratio=1)
    suits_a_finger(phone)
    phone.button("Finish").tap()
    phone.words.first.tap()
    suits_a_finger(phone)
    phone.button("Back to the solver").tap()
    phone.tab("Play").tap()
    expect(phone.page.get_by_role("list", name="Recent games")).to_be_visible()
    suits_a_finger(phone)
    phone.page.get_by_role("button", name="Score the table").tap()
    phone.page.get_by_label("Name of player 1").fill("Wolfeschlegelsteinhausenbergerdorff")
    phone.page.get_by_label("Words of player 1").fill("dam scv " + "z" * 80)
    phone.button("Show words that nobody found").tap()
    expect(phone.words).to_have_count(12)
    suits_a_finger(phone)
    phone.button("Next round").tap()
    expect(phone.keypad).to_be_visible()
    suits_a_finger(phone)
