"""The page in other languages than English."""

import re

import pytest
from playwright.sync_api import expect

from .pages import CLASSIC_LINK, PHONE
from .tour import CUT_OFF, NARROW_PHONE, catalogue_of, tour

ALL_THAT_IS_SAID = """() => [
    document.title,
    ...[...document.querySelectorAll("body *")].filter((it) => !it.closest("[lang=en]")).flatMap(
        (it) => [
            ...["aria-label", "placeholder", "title", "label"].map((key) => it.getAttribute(key)),
            ...[...it.childNodes].filter((node) => node.nodeType === 3).map((node) => node.data),
        ],
    ),
].join(" ")"""
# Little words that no name, file or Russian sentence has, and that few English sentences lack.
ENGLISH_WORDS = r"\b(?:the|of|an|is|are|to|for|not|or|your?|this|words?|points?|letters?|tiles?)\b"
EVERY_TEXT_SHOWN = """{
    window.shown = new Set();
    const look = () => {
        shown.add(`${document.title} ${document.body?.innerText}`);
        requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
}"""
GERMAN, SPANISH, POLISH = map(catalogue_of, ("de", "es", "pl"))


def choose_language(visitor, said, own_name):
    visitor.button(said.t("Menu")).click()
    visitor.dialog.get_by_role("button", name=said.t("Language")).click()
    visitor.button(own_name).click()


@pytest.mark.parametrize("language", ["de", "ru"])
def test_no_screen_is_cut_off_or_in_english(returning, language):
    visitor, faults = returning(**NARROW_PHONE, locale=language), []
    for screen in tour(visitor, language):
        faults += [(screen, text) for text in visitor.page.evaluate(CUT_OFF)]
        if language == "ru":
            text = visitor.page.evaluate(ALL_THAT_IS_SAID)
            faults += [(screen, word) for word in re.findall(ENGLISH_WORDS, text)]
    assert faults == []


def test_an_english_link_in_madrid_is_in_spanish_from_the_start_and_then_offline(newcomer, host):
    visitor = newcomer(**PHONE, locale="es-ES")
    page = visitor.page
    page.add_init_script(EVERY_TEXT_SHOWN)
    visitor.open(CLASSIC_LINK).sees(63)
    expect(visitor.word("atlas")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(page).to_have_title(SPANISH.t("{game} Solver", game="Boggle"))
    assert not re.search("Boggle Solver|Find every|Share", " ".join(page.evaluate("[...shown]")))
    visitor.wait_until_all_is_saved()
    assert {re.search(r"text/(..)-", it)[1] for it in host.requests if "/text/" in it} == {"es"}

    host.stop()
    visitor.open("word-hunt/#board=a1/cd")
    digit = SPANISH.t("{digit} is a digit. Did you mean I or L?", digit="'1'")
    expect(visitor.alert).to_contain_text(digit)
    choose_language(visitor, SPANISH, "Polski")
    expect(visitor.dialog.get_by_role("alert")).to_contain_text(SPANISH.t("Check the connection."))
    visitor.button("English").click()
    expect(visitor.alert).to_contain_text("'1' is a digit")


def test_the_menu_changes_the_language_and_nothing_else(returning, usual_host):
    visitor = returning().open("#board=pers/latg/sine/ters&dict=enable")
    visitor.sees(1044)
    assert not [it for it in usual_host.requests if re.search("/text/|cyrillic|latin-ext", it)]
    choose_language(visitor, catalogue_of("en"), "Polski")
    expect(visitor.summary).to_contain_text("1044 słowa")
    expect(visitor.summary).to_contain_text("3623 punkty")
    expect(visitor.open("de/" + CLASSIC_LINK).summary).to_contain_text("86 punktów")
    choose_language(visitor, POLISH, "Deutsch")
    expect(visitor.tab(GERMAN.t("Words"))).to_be_visible()
    expect(visitor.open("#board=pers/latg/sine/ters&dict=enable").summary).to_contain_text("1.044")


def test_a_page_in_one_language_shares_links_in_none(newcomer, user):
    page = newcomer(java_script_enabled=False).open("word-hunt/").page
    page.goto(page.locator("link[hreflang=de]").evaluate("link => link.href"))
    title = GERMAN.t("{game} Solver", game="Word Hunt")
    expect(page.get_by_role("heading")).to_have_text(title)
    expect(page.locator("html")).to_have_attribute("lang", "de")

    visitor = user.open("de/word-hunt/#board=cats/dogs")
    expect(visitor.page).to_have_title(title)
    visitor.button(GERMAN.t("Share")).click()
    link = f"{visitor.url}word-hunt/#board=cats/dogs&rules=wordhunt&dict=standard"
    expect(visitor.dialog.get_by_role("textbox")).to_have_value(link)


def test_without_its_catalogue_the_page_says_so_and_works_in_english(returning, usual_host):
    usual_host.halved = ["*/text/*"]
    visitor = returning(locale="de").open(CLASSIC_LINK)
    visitor.sees(63)
    expect(visitor.alert).to_contain_text("Could not download a part of the page")
    expect(visitor.page.locator("html")).to_have_attribute("lang", "en")
    visitor.faults.clear()
    usual_host.halved = []
    visitor.button("Retry").click()
    expect(visitor.tab(GERMAN.t("Words"))).to_be_visible()
