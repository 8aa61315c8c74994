from playwright.sync_api import expect

from ..samples import CLASSROOM
from .pages import CLASSIC_LINK, PHONE
from .test_play import gives_nothing_away, second_tab, with_a_controlled_clock
from .waits import keep_toasts

TABLE_LINK = CLASSIC_LINK + "&view=table"


def write(user, *lists):
    for number, words in enumerate(lists, 1):
        user.page.get_by_label(f"Words of player {number}").fill(words)


def ranks(user, *lines):
    expect(user.page.get_by_test_id("player")).to_have_text(list(lines))


def test_a_three_player_table(user):
    user.open(CLASSIC_LINK).tab("Play").click()
    user.page.get_by_role("button", name="Score the table").click()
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
            "scv not in the word listAllow it",
        ]
    )
    expect(user.page.get_by_test_id("winner")).to_have_text("Player 3 wins")
    expect(user.words).to_have_count(0)
    user.button("Show words that nobody found").click()
    expect(user.words).to_have_count(12)
    expect(user.word("atlas")).to_have_count(0)
    user.page.get_by_label("cancel").uncheck()
    user.page.reload()
    expect(user.page.get_by_test_id("winner")).to_have_text("Ann and Player 3 tie")


def test_rounds_add_up_under_house_rules(phone):
    phone.open(TABLE_LINK)
    write(phone, "atlas scv", "at")
    phone.button("Allow it").tap()
    phone.page.get_by_label("Shortest word of player 2").select_option("2")
    ranks(phone, "Player 13", "Player 21")
    phone.button("Next round").tap()
    phone.type_tiles("sertqianltedomsh")
    phone.button("Use this board").tap()
    write(phone, "", "ailment")
    ranks(phone, "Player 2+5 6", "Player 1+0 3")
    phone.button("Remove round 2").tap()
    ranks(phone, "Player 13", "Player 21")
    phone.button("Undo").tap()
    phone.button("Next round").tap()
    phone.button("Roll a board").tap()
    expect(phone.button("Round 3")).to_have_attribute("aria-pressed", "true")
    phone.button("Round 1").tap()
    phone.sees_tiles(CLASSROOM)
    phone.open("licences.txt").open()
    phone.button("Continue: Table of 2 players, 3 rounds").tap()
    ranks(phone, "Player 2+1 6", "Player 1+3 3")


def test_correcting_the_board_keeps_the_lists(phone):
    phone.open(TABLE_LINK)
    write(phone, "dam", "dab")
    phone.button("Edit board").tap()
    phone.tile(3, 0).tap()
    phone.tap_keys("xxab")
    phone.button("Use this board").tap()
    ranks(phone, "Player 21", "Player 10")
    phone.page.go_back()
    ranks(phone, "Player 11", "Player 20")
    phone.page.go_forward()
    ranks(phone, "Player 21", "Player 10")
    phone.open(TABLE_LINK)  # as when the tile is changed in the solver
    ranks(phone, "Player 11", "Player 20")
    phone.open("#board=sert/qian/lted/omsh&view=table")
    ranks(phone, "Player 10", "Player 20")
    phone.button("Make this round 2 of the last table").tap()
    ranks(phone, "Player 1+0 1", "Player 2+0 0")


def test_a_table_asks_for_its_board_and_back_leaves_an_edit(phone):
    phone.open("#view=table").type_tiles("scvsaltanfdtgtam")
    phone.button("Use this board").tap()
    write(phone, "atlas")
    phone.button("Next round").tap()
    phone.tap_keys("abc")
    phone.page.reload()
    expect(phone.page.get_by_role("heading", name="Round 2")).to_be_visible()
    phone.page.go_back()
    ranks(phone, "Player 12", "Player 20")


def test_a_double_tap_removes_one_player_who_can_be_brought_back(user):
    user.open(TABLE_LINK).button("Add a player").click()
    write(user, "atlas", "dam")
    user.button("Remove player 1").dblclick()
    ranks(user, "Player 11", "Player 20")
    user.button("Undo").click()
    ranks(user, "Player 12", "Player 21", "Player 30")


def test_two_tabs_score_one_table(user):
    write(user.open(TABLE_LINK), "atlas")
    other = second_tab(user)
    other.page.get_by_label("Words of player 2").fill("dam")
    for tab in (user, other):
        ranks(tab, "Player 12", "Player 21")
    other.button("Next round").click()
    other.button("Roll a board").click()
    expect(user.button("Round 2")).to_have_attribute("aria-pressed", "true")
    expect(user.page).to_have_url(other.page.url)
    other.page.close()


def test_full_storage_is_said(user):
    user.open(TABLE_LINK)
    ranks(user, "Player 10", "Player 20")
    user.page.evaluate(
        """() => {
            for (let size = 1 << 23; size; size >>= 1)
                try { localStorage.setItem(size, "x".repeat(size)); } catch {}
        }"""
    )
    write(user, "atlas dam salt clang mad")
    expect(user.alert).to_contain_text("Storage is full")
    ranks(user, "Player 17", "Player 20")


def test_no_answer_shows_during_a_challenge(user):
    user.open(CLASSIC_LINK + "&play=180").button("Start").click()
    write(user.open(TABLE_LINK), "dam")
    user.button("Show words that nobody found").click()
    expect(user.page.get_by_text("You have a game going")).to_be_visible()
    gives_nothing_away(user)


# As on an iPhone: a wake lock only within a tap, and sound muted unless it is for playback.
IPHONE = """
    window.locks = [];
    navigator.audioSession = { type: "auto" };
    navigator.wakeLock.request = async () => {
        if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
        locks.push({ released: false, async release() { this.released = true; } });
        return locks.at(-1);
    };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) {
        window.sounded = this.context.state === "running" && navigator.audioSession.type;
        start.call(this, at);
    };"""


def test_the_timer_keeps_a_silenced_phone_awake_and_sounds(returning):
    user = with_a_controlled_clock(returning(**PHONE))
    user.page.add_init_script(IPHONE)

    def holds_locks(count):
        user.wait_for(lambda: user.page.evaluate("locks.filter(it => !it.released).length"), count)

    user.open(TABLE_LINK).page.get_by_label("Length of a round").select_option("90")
    user.button("Start timer").dblclick()
    user.page.clock.fast_forward("00:02")  # a pause in the first second leaves nothing to resume
    user.button("Pause").press("Enter")
    user.page.clock.fast_forward("05:00")
    holds_locks(0)
    user.button("Resume").press("Enter")
    user.page.reload()
    expect(user.button("Pause")).to_be_visible()
    holds_locks(0)
    for _ in range(2):
        user.page.get_by_role("timer").tap()
        holds_locks(1)
    assert user.page.evaluate("window.sounded") is None
    user.page.clock.fast_forward("01:30")
    expect(user.page.get_by_text("Time is up")).to_be_visible()
    assert user.page.evaluate("window.sounded") == "playback"
    holds_locks(0)


def test_a_round_keeps_its_rules_until_they_are_changed_on_purpose(user):
    rules = user.page.get_by_test_id("round-rules")
    write(keep_toasts(user).open(TABLE_LINK), "atlas", "dam mad sat")
    ranks(user, "Player 23", "Player 12")
    user.button("Back to the solver").click()
    user.choose_game("Word Hunt 4×4")
    user.page.get_by_role("button", name="Score the table").click()
    expect(user.toast).to_contain_text("keeps its own rules")
    expect(rules).to_contain_text("Boggle 4×4 · ")
    ranks(user, "Player 23", "Player 12")
    user.button("Use the new ones").click()
    expect(rules).to_contain_text("Word Hunt")
    ranks(user, "Player 1800", "Player 2300")
    user.button("Undo").click()
    ranks(user, "Player 23", "Player 12")


def test_a_table_ends_with_a_winner_and_another_group_takes_its_board(phone):
    winner = phone.page.get_by_test_id("winner")
    write(phone.open(TABLE_LINK), "atlas")
    phone.page.get_by_label("Name of player 1").fill("Ann")
    phone.button("Next round").tap()
    phone.button("Roll a board").tap()
    expect(winner).to_have_text("Ann leads")
    phone.button("Round 1").tap()
    ranks(phone, "Ann+2 2", "Player 2+0 0")
    phone.button("End the table").press("Enter")  # a tap where Round 1 just was is a double tap
    expect(winner).to_have_text("Ann wins")
    phone.page.reload()
    expect(winner).to_have_text("Ann wins")
    expect(phone.page.get_by_label("Words of player 1")).to_be_disabled()
    expect(phone.words).to_have_count(12)
    phone.button("Start a new table").tap()
    ranks(phone, "Player 10", "Player 20")
    write(phone, "", "dam")
    ranks(phone, "Player 21", "Player 10")
    phone.page.go_back()
    ranks(phone, "Ann+2 2", "Player 2+0 0")


def test_a_table_stored_in_format_1_opens(user):
    table = '{"players":[{"name":"Ann","words":"dam"}],"cancel":true,"format":1}'
    stored = {
        f"boggle:table#{CLASSROOM}": table,
        "boggle:players": '{"names":["Cy"],"format":1}',
    }
    user.open("licences.txt")
    user.page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    user.open("#board=ab/cd&view=table")
    expect(user.page.get_by_label("Name of player 1")).to_have_value("Cy")
    user.open(TABLE_LINK)
    expect(user.page.get_by_test_id("winner")).to_have_text("Ann wins")
    expect(user.page.get_by_text("saved without its rules")).to_be_visible()
