"""Take the README's screenshot."""

from base64 import b64encode

from playwright.sync_api import Browser, sync_playwright

from benchmarks.startup import served_site
from boggle.model.resources import ROOT

from .chromium import launch_options

HEIGHT = 700


def picture(browser: Browser, url: str, width: int, is_phone: bool) -> str:
    page = browser.new_page(
        viewport={"width": width, "height": HEIGHT},
        color_scheme="dark" if is_phone else "light",
        is_mobile=is_phone,
    )
    page.goto(url)
    page.locator(".rare").first.wait_for()
    if not is_phone:
        page.get_by_label("Order").select_option("length")
        page.get_by_test_id("word").get_by_text("tandems").click()
    page.wait_for_timeout(1000)
    source = f"data:image/png;base64,{b64encode(page.screenshot()).decode()}"
    return f'<img src="{source}" style="border-radius:14px;outline:1px solid #8886">'


def main() -> None:
    with served_site() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(playwright))
        both = picture(browser, server.url, 1100, False) + picture(browser, server.url, 360, True)
        page = browser.new_page(viewport={"width": 1496, "height": HEIGHT + 16})
        page.set_content(f'<body style="display:flex;gap:20px">{both}')
        page.screenshot(path=ROOT / "docs" / "screenshot.png", omit_background=True)


if __name__ == "__main__":
    main()
