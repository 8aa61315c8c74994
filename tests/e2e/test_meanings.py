"""What a word's card says that it means."""

from playwright.sync_api import expect

from .pages import CLASSIC_LINK


def test_definitions_follow_inflections_or_point_to_wiktionary(phone):
    phone.open(CLASSIC_LINK)
    phone.word("atlas").tap()
    expect(phone.card).to_contain_text("a collection of maps")
    phone.word("salts").tap()
    expect(phone.card).to_contain_text("plural of salt:")
    phone.check_accessibility()
    phone.open("#board=sa/ez&rules=classic&dict=enable")
    phone.word("sae").tap()
    expect(phone.card).to_contain_text("No definition")
    link = phone.card.get_by_role("link")
    expect(link).to_have_attribute("href", "https://en.wiktionary.org/wiki/sae")


def test_another_language_shows_its_spelling_and_its_own_wiktionary(phone):
    phone.open("#board=str/xxa/ess&rules=classic&dict=de")
    phone.word("Straße").tap()
    link = phone.card.get_by_role("link")
    expect(link).to_have_attribute("href", "https://de.wiktionary.org/wiki/Stra%C3%9Fe")
    phone.open("#board=añ/os&rules=classic&dict=es")
    phone.word("años").tap()
    expect(link).to_have_attribute("href", "https://es.wiktionary.org/wiki/a%C3%B1os")
