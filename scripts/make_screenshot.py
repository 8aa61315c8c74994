"""Take the README's screenshot."""

from base64 import b64encode

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.startup import served_site
from boggle.model.resources import ROOT

from .chromium import launch_options

HEIGHT = 664
BOARD = "#board=tape/inol/grds/wemu&rules=wordhunt&dict=modern"


def framed(page: Page) -> str:
    page.wait_for_timeout(1000)
    source = f"data:image/png;base64,{b64encode(page.screenshot()).decode()}"
    return f'<img src="{source}" style="border-radius:14px;outline:1px solid #8886">'


def solved(browser: Browser, url: str) -> str:
    page = browser.new_page(viewport={"width": 1070, "height": HEIGHT})
    page.goto(url + BOARD)
    page.get_by_test_id("word").get_by_text("tandems").click()
    page.get_by_role("region", name="Meaning").get_by_text("noun").first.wait_for()
    return framed(page)


def being_entered(browser: Browser, url: str) -> str:
    page = browser.new_page(
        viewport={"width": 390, "height": HEIGHT}, color_scheme="dark", is_mobile=True
    )
    page.goto(url)
    page.get_by_role("button", name="Enter your board").click()
    page.keyboard.type("sertqianlt")
    page.get_by_test_id("summary").wait_for()
    return framed(page)


def main() -> None:
    with served_site() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(playwright))
        both = solved(browser, server.url) + being_entered(browser, server.url)
        page = browser.new_page(viewport={"width": 1496, "height": HEIGHT + 16})
        page.set_content(f'<body style="display:flex;gap:20px">{both}')
        page.screenshot(path=ROOT / "docs" / "screenshot.png", omit_background=True)


if __name__ == "__main__":
    main()
