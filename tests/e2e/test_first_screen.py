"""What a stranger sees first: how plain it is, how small, and how soon."""

import gzip
import re

import pytest
from playwright.sync_api import expect

import boggle

from ..samples import RICHEST
from .pages import CLASSIC_LINK, PHONE
from .tour import catalogue_of

CONTROLS = """() => [...document.querySelectorAll('button, a, input, select, textarea, summary')]
    .filter(control => !control.closest('.dice, .keypad, footer') && control.checkVisibility())
    .map(control => control.getBoundingClientRect()).map(box => Math.min(box.width, box.height))"""


@pytest.mark.parametrize("link", ["", CLASSIC_LINK, "#board=oatrs/ihpse/htnra/eneit/slamd"])
def test_a_phone_has_few_controls_large_targets_and_words_in_sight(phone, link):
    phone.open(link)
    word = phone.page.get_by_role("option").first
    expect(word).to_be_visible()
    sides = phone.page.evaluate(CONTROLS)
    assert len(sides) <= 12
    assert (
        min(*sides, word.bounding_box()["height"], phone.tile(0, 0).bounding_box()["width"]) >= 44
    )
    assert word.bounding_box()["y"] <= 460
    phone.tile(0, 0).tap()
    key = phone.keypad.get_by_role("button", name="Q", exact=True).bounding_box()
    assert key["height"] >= 44
    assert key["width"] >= 38


@pytest.mark.parametrize(("width", "height"), [(390, 664), (360, 560), (740, 340), (1366, 625)])
def test_grid_keypad_word_and_card_never_cover_each_other(phone, width, height):
    def is_uncovered(locator):
        return locator.evaluate(
            """thing => {
                const {left, right, top, bottom} = thing.getBoundingClientRect();
                return [top + 3, bottom - 3].every(
                    y => thing.contains(document.elementFromPoint((left + right) / 2, y)));
            }"""
        )

    phone.page.set_viewport_size({"width": width, "height": height})
    phone.open(f"#board={RICHEST}&rules=ruzzle").tile(0, 0).tap()
    expect(phone.summary).to_be_visible()
    assert is_uncovered(phone.tile(3, 3))
    assert is_uncovered(phone.button("Backspace"))
    phone.tap_keys(["Done"])
    phone.page.evaluate("scrollTo(0, 2000)")
    list_box = phone.page.get_by_role("listbox").bounding_box()
    phone.page.wait_for_function("() => document.querySelector('[role=option]').ariaPosInSet > 1")
    phone.page.touchscreen.tap(list_box["x"] + 30, height - 25)
    expect(phone.card).to_contain_text("=")
    for thing in (
        phone.page.get_by_role("option", selected=True),
        phone.tile(0, 0),
        phone.tile(3, 3),
    ):
        assert is_uncovered(thing)
    expect(phone.card.locator("strong")).to_be_in_viewport()
    assert phone.page.evaluate("document.documentElement.scrollWidth") <= width


def test_the_first_screen_has_under_40_kb_of_script(site):
    (main,) = site.glob("app-*/main.js")
    needed, waiting = set(), [main.name]
    while waiting:
        needed.add(name := waiting.pop())
        imports = re.findall(
            r'(?:from|import)"\./([\w.-]+)"', main.with_name(name).read_text("utf-8")
        )
        waiting += set(imports) - needed
    assert 10_000 < sum(len(gzip.compress(main.with_name(n).read_bytes())) for n in needed) < 40_000


def test_the_example_and_a_link_seen_before_need_no_python(newcomer, host):
    host.held = ["*worker*.js"]
    user = newcomer(**PHONE, service_workers="block").open()
    expected = boggle.solve("tape/inol/grds/wemu", dictionary="modern")
    user.sees(len(expected.words), expected.score)
    user.word("air").tap()
    assert user.path(3) == expected.path("air")

    host.released.set()
    user.open(CLASSIC_LINK).sees(63)
    user.page.wait_for_function("() => localStorage['boggle:setting:results']?.includes('scvs')")
    host.released.clear()
    user.page.reload()
    user.sees(63, 86)
    user.box.fill(RICHEST)
    expect(user.page.get_by_text("Getting the solver ready…")).to_be_visible()
    expect(user.summary).to_have_count(0)

    host.held = []
    host.released.set()
    user.sees(1044)
    host.released.clear()
    host.held = ["*/data/*"]
    user.box.fill("ab/cd")
    user.set_option("Word list", "large")
    expect(user.page.get_by_text("Loading the word list…")).to_be_visible()
    host.released.set()
    expect(user.word("cab")).to_be_visible()


def test_a_slow_feature_says_so_and_can_be_given_up(newcomer, host):
    host.held.append("*/worker.js")
    user = newcomer(service_workers="block")
    user.page.goto(user.url, wait_until="commit")
    expect(user.summary).to_be_visible()
    host.held.append("*.js")
    user.button("Share").click()
    expect(user.dialog).to_have_accessible_name("Loading…")
    user.button("Close").click()
    user.game_button.click()
    expect(user.dialog).to_have_accessible_name("Loading…")
    host.released.set()
    expect(user.dialog).to_have_accessible_name("Game")


def test_a_first_visit_starts_in_the_browsers_language_with_english_a_tap_away(newcomer, host):
    host.held = ["*worker*.js"]
    user = newcomer(**PHONE, locale="de-DE", service_workers="block").open()
    t = catalogue_of("de").t
    in_english = user.button(t("Find words in {language}", language="Englisch"))
    expect(user.button(t("Enter your board"))).to_be_visible()
    expect(user.page.locator(".game-choice")).to_contain_text("Deutsch")
    expect(in_english).to_be_visible()
    user.button(t("Enter your board")).tap()
    expect(user.page).to_have_url(re.compile("accents=spell&dict=de$"))
    expect(user.button("Ä")).to_be_visible()
    user.page.go_back()
    in_english.tap()
    expect(user.page).to_have_url(re.compile("rules=classic&dict=modern$"))
