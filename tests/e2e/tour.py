"""A visit to every screen, in any of the site's languages."""

from pathlib import Path

from playwright.sync_api import expect

from boggle.site.translations import ENGLISH, catalogues

from ..samples import STRANDS

NARROW_PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
BOARD = "#board=tape/inol/grds/wemu&dict=modern"

CUT_OFF = Path(__file__).with_name("cut_off.js").read_text("utf-8")


def catalogue_of(language):
    return next((it for it in catalogues() if it.language == language), ENGLISH)


def tour(visitor, language):
    """Yields the name of each screen, once it is showing. The browser must ask for `language`."""
    page, said = visitor.page, catalogue_of(language)

    def t(text, context="", **values):
        key = f"{context}\x04{text}" if context else text
        return said.text.get(key, text).format_map(values)

    def tap(text, context="", role="button"):
        scope = page.locator("dialog[open]") if visitor.dialog.is_visible() else page
        scope.get_by_role(role, name=t(text, context)).first.press("Enter")

    def field(text, context="", **values):
        return page.get_by_label(t(text, context, **values), exact=True)

    def screen(name, *selectors):
        for selector in selectors:
            expect(page.locator(selector).first).to_be_visible()
        expect(page.get_by_text(t("Loading…"), exact=True)).to_have_count(0)
        expect(page.locator(".working")).to_have_count(0)
        return name

    def sheet(*way):
        for text in way:
            tap(text)
        yield screen(way[-1], "dialog[open]")
        page.keyboard.press("Escape")
        expect(visitor.dialog).to_have_count(0)

    visitor.open().wait_until_all_is_saved()
    yield screen("home", "[data-testid=summary]")
    tap("Enter your board")
    yield screen("typing", ".keypad")
    visitor.open("#board=ab/cde")
    yield screen("error", "[role=alert]")
    visitor.open("#board=(qu)ies/a?tr/(th)e.o/slam&rules=wordament&bonus=r0c1:dl&dict=modern")
    visitor.words.nth(3).click()
    yield screen("card", ".word-card")
    visitor.tile(0, 1).click()
    yield screen("bonus keypad", ".keypad")
    visitor.open(BOARD)
    tap("Filter")
    field("Find a word").fill("pelt")
    yield screen("filter", "[data-testid=why-not]")
    field("Find a word").fill("")
    tap("Game:")
    visitor.dialog.locator("summary").last.click()
    yield screen("game", "dialog[open]")
    page.keyboard.press("Escape")
    yield from sheet("Share")
    yield from sheet("Menu")
    for item in ("Help", "Language", "Random board", "Examples", "Open a board file"):
        yield from sheet("Menu", item)
    for item in ("Your word lists", "Save my data, or restore it", "Copy or save words"):
        yield from sheet("Menu", item)

    visitor.open(BOARD + "&rules=wordhunt&view=run")
    yield screen("guide", f"text={t('Next nine')}")
    visitor.open(BOARD + "&view=sheet")
    yield screen("worksheet", "[data-testid=worksheet]")
    visitor.open(BOARD + "&view=tree")
    tap("Next word")
    yield screen("tree", "main svg")
    visitor.open(BOARD + "&view=lab")
    field("Sizes k").fill("2-4")
    tap("Run", "start an experiment")
    yield screen("lab", "main table")

    visitor.open(BOARD)
    tap("Play", "a tab's name", role="tab")
    yield screen("play", f"text={t('Play this board')}")
    visitor.open(BOARD + "&view=table")
    field("Words of player {number}", number=1).fill("tape zebra pole")
    field("Words of player {number}", number=2).fill("tape at pino")
    yield screen("table", "li s")
    visitor.open(BOARD + "&play=180")
    yield screen("challenge", f"text={t('Challenge a friend')}")
    tap("Start", "a button that starts the clock")
    for word in ("tape", "pelt"):
        field("Word").fill(word)
        field("Word").press("Enter")
    yield screen("playing")
    tap("Finish", "a button that ends the game")
    yield screen("result", "[data-testid=word]")
    yield from sheet("Share result")
    visitor.open("#view=daily")
    yield screen("daily", "main .die")
    visitor.open()
    yield screen("home again", "[data-testid=summary]")

    visitor.open(BOARD + "&rules=squaredle&view=hints")
    for text in ("Words left", "Counts on tiles", "Hint"):
        tap(text)
    yield screen("hints", ".ladder")
    visitor.open(f"#board={STRANDS}&rules=squaredle&dict=common&view=strands&count=7")
    expect(page.get_by_test_id("strands-status")).to_be_visible()  # the last screen had Hint too
    tap("Hint")
    yield screen("strands", "[data-mark=chosen]")
