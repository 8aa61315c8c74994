"""What docs/compatibility.md promises. Add to these tests; never change what they expect."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from .pages import CLASSIC_LINK

STORED = json.loads(Path(__file__).with_name("stored-by-1.1.json").read_text("utf-8"))


@pytest.mark.parametrize(
    ("link", "count", "score"),
    [
        ("board=rech/ulat/aeis/rtlv&bonus=r0c0:tl,r1c0:dl,r2c1:dw,r2c3:tw&rules=ruzzle", 282, 4820),
        ("board=(de-)a/(u|m)(-er)&bonus=r0c1:9&rules=wordament", 1, 24),
        ("board=shi/tea&family-safe=yes", 21, 22),
        ("board=añ/ts&language=es", 2, 2),
    ],
)
def test_a_link_keeps_its_result(user, link, count, score):
    user.open(f"#{link}&dict=modern").sees(count, score)


def test_views_keep_their_names_and_keys(user):
    for keys, shown in [
        ("view=run", user.button("Next nine")),
        ("view=tree&words=tea,ten", user.page.get_by_text("5 nodes")),
        ("view=daily", user.page.get_by_role("textbox", name="Word")),
        (
            "title=Pets&words=atlas&more=atl/xsa&key=no&view=sheet",
            user.page.get_by_text("Pets (2)"),
        ),
        ("view=hints", user.button("Words left")),
    ]:
        user.open(f"{CLASSIC_LINK}&{keys}")
        expect(shown).to_be_visible()


def test_stored_games_and_settings_open_whole(user):
    page = user.open().page
    store = "all => { for (const key in all) localStorage[key] = JSON.stringify(all[key]) }"
    page.evaluate(store, STORED)
    page.reload()
    expect(user.game_button).to_contain_text("Ruzzle")
    expect(user.tab("Hints")).to_have_attribute("aria-selected", "true")
    user.open(CLASSIC_LINK)
    expect(page.get_by_text("1 found")).to_be_visible()
    user.open(f"{CLASSIC_LINK}&play=0")
    expect(page.get_by_test_id("play-score")).to_have_attribute("data-score", "3")
    user.open(f"{CLASSIC_LINK}&view=table")
    expect(page.get_by_test_id("player")).to_have_text(["Ann2", "Player 21"])
    user.open(f"{CLASSIC_LINK}&view=run").button("Show the answers").click()
    expect(page.get_by_test_id("run-score")).to_have_attribute("data-score", "2")
    expect(page.get_by_text("3 of 63")).to_be_visible()
    user.open(f"{CLASSIC_LINK}&view=lab")
    expect(page.get_by_label("Sizes")).to_have_value("3,6")
    expect(page.locator("figcaption").nth(1)).to_contain_text("k2.87")
