"""Render web/icons/icon.svg as the PNGs that installing the app needs."""

from playwright.sync_api import sync_playwright

from boggle.site.build import WEB

from .chromium import launch_options


def main() -> None:
    drawing = (WEB / "icons" / "icon.svg").read_text()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(**launch_options(playwright)).new_page()
        # The margin keeps the dice inside the circle that launchers may crop to.
        page.set_content(f'<body style="margin:12vw;background:#1f4a5c;line-height:0">{drawing}')
        for side in (192, 512):
            page.set_viewport_size({"width": side, "height": side})
            page.screenshot(path=WEB / "icons" / f"icon-{side}.png")


if __name__ == "__main__":
    main()
