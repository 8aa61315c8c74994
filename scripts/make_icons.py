"""Render web/icons/icon.svg as the PNGs that installing the app needs, and a link's preview."""

from base64 import b64encode

from playwright.sync_api import sync_playwright

from boggle.site.build import WEB

from .chromium import launch_options

_FONT = WEB.parent / "node_modules/@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2"
_PREVIEW = """<style>
@font-face {{ font-family: Nunito; font-weight: 200 1000; src: url(data:;base64,{font}) }}
body {{ margin: 0 70px; height: 100vh; display: grid; grid-template-columns: 420px 1fr; gap: 50px;
  align-items: center; background: #1f4a5c; color: #fffaf0; font: 700 44px/1.2 Nunito }}
h1 {{ margin: 0 0 20px; font-size: 84px; font-weight: 900 }}
</style>{icon}<div><h1>Boggle Solver</h1>Every word on your board, for Boggle, Word Hunt,
Squaredle, Strands and Ruzzle</div>"""


def main() -> None:
    drawing = (WEB / "icons" / "icon.svg").read_text()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(**launch_options(playwright)).new_page()
        # The margin keeps the dice inside the circle that launchers may crop to.
        page.set_content(f'<body style="margin:12vw;background:#1f4a5c;line-height:0">{drawing}')
        for side in (192, 512):
            page.set_viewport_size({"width": side, "height": side})
            page.screenshot(path=WEB / "icons" / f"icon-{side}.png")
        page.set_viewport_size({"width": 1200, "height": 630})
        page.set_content(_PREVIEW.format(font=b64encode(_FONT.read_bytes()).decode(), icon=drawing))
        page.evaluate("document.fonts.ready")
        page.screenshot(path=WEB / "preview.png")


if __name__ == "__main__":
    main()
