"""The first screen's explanations, and each game's own address."""

import re

import pytest
from playwright.sync_api import expect

import boggle
from boggle.site.pages import GAME_PAGES, HOME, own_parts, site_address, sitemap
from boggle.site.translations import ENGLISH

from ..samples import CLASSROOM
from .pages import PHONE


def test_a_stranger_sees_the_name_a_path_and_what_the_words_mean(phone):
    page = phone.open().page
    for text in ("Boggle Solver", "Every word on your board", "Bold words are common"):
        expect(page.get_by_text(text).first).to_be_in_viewport(ratio=1)
    example = boggle.solve("tape/inol/grds/wemu", dictionary="modern")
    longest = max(example, key=len)
    expect(phone.words.first).to_have_text(longest)
    assert phone.path(len(longest)) == example.path(longest)
    phone.menu("Help")
    expect(phone.dialog).to_contain_text("the Qu die counts as two")
    expect(phone.dialog.get_by_role("link")).to_have_attribute("href", "licences.txt")


def test_a_games_page_says_what_it_is_without_scripts_and_starts_python_with_them(newcomer):
    page = newcomer(java_script_enabled=False).open("word-hunt/").page
    expect(page).to_have_title("Word Hunt Solver")
    expect(page.get_by_text("400 for 4")).to_be_visible()
    page.get_by_role("link", name="Strands").click()
    expect(page.get_by_role("heading")).to_have_text("Strands Solver")
    picture = page.locator("meta[property='og:image']").get_attribute("content")
    assert page.request.get(page.url + picture).body().startswith(b"\x89PNG")

    visitor = newcomer().open(f"word-hunt/#board={CLASSROOM}&dict=enable")
    visitor.sees(63, boggle.solve(CLASSROOM, "wordhunt", "enable").score)
    visitor.wait_until_all_is_saved()
    assert (
        visitor.page.evaluate("navigator.serviceWorker.ready.then(it => it.scope)") == visitor.url
    )


def test_the_games_pages_work_offline_and_share_one_store(returning, usual_host):
    visitor = returning(**PHONE)
    usual_host.stop()
    expect(visitor.open("ruzzle").game_button).to_contain_text("Ruzzle 4×4")
    expect(visitor.page).to_have_title("Ruzzle Solver")
    visitor.tap_keys("cats")
    expect(visitor.word("cats")).to_be_visible()
    visitor.choose_game("Word Hunt 4×4")
    expect(visitor.page).to_have_url(re.compile(f"^{visitor.url}#board=cats"))
    expect(visitor.open().game_button).to_contain_text("Word Hunt 4×4")
    visitor.open(f"#board={CLASSROOM}&play=60")
    expect(visitor.page).to_have_title("Challenge · Boggle Solver")


def test_a_known_address_gives_canonical_links_and_a_sitemap():
    address = site_address("https://example.org/a&b")
    places = sitemap(address).count(b"<loc>https://example.org/a&amp;b/")
    assert places == 10 * (1 + len(GAME_PAGES))
    head = own_parts(GAME_PAGES[0], ENGLISH, address)["head"]
    assert '<link rel="canonical" href="https://example.org/a&amp;b/boggle/">' in head
    assert 'hreflang="de" href="https://example.org/a&amp;b/de/boggle/">' in head
    assert 'content="https://example.org/a&amp;b/preview.png"' in head
    assert "canonical" not in own_parts(HOME, ENGLISH, "")["head"]
    with pytest.raises(boggle.BoggleError, match="Write it as https://"):
        site_address("example.org")
