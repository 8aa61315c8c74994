"""The page as its visitors use it."""

import os
import time
from pathlib import Path
from typing import ClassVar

from playwright.sync_api import expect

from ..conftest import ROOT
from ..samples import CLASSROOM

# No test is timed. This only ends the wait for something that will never come.
PATIENCE_SECONDS = float(os.environ.get("BOGGLE_PATIENCE", 90))
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
WORKINGS = ("Improve this board", "See the tree work", "Lab: running time")
CLASSROOM_LINK = f"#board={CLASSROOM}&rules=orthogonal&dict=enable"
CLASSIC_LINK = f"#board={CLASSROOM}&rules=classic&dict=enable"


class Visitor:
    """Records script errors, policy violations and requests to other origins as `faults`."""

    of_this_test: ClassVar[list] = []  # any fault of theirs fails it

    def __init__(self, context, url):
        self.url = url
        self.page = page = context.new_page()
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        self.faults = []
        self.of_this_test.append(self)
        self.origin = "/".join(url.split("/")[:3])
        ours = (f"{self.origin}/", f"blob:{self.origin}/")
        page.on("pageerror", lambda error: self.faults.append(f"{error.name}: {error.message}"))
        page.on(
            "console", lambda line: "Security Policy" in line.text and self.faults.append(line.text)
        )
        page.on(
            "request", lambda asked: asked.url.startswith(ours) or self.faults.append(asked.url)
        )
        self.box = page.get_by_role("textbox", name="Board")
        self.summary = page.get_by_test_id("summary")
        self.words = page.get_by_test_id("word")
        self.alert = page.get_by_role("alert")
        self.dialog = page.get_by_role("dialog")
        self.card = page.get_by_role("region", name="Meaning")
        self.keypad = page.get_by_role("group", name="Keypad")
        self.game_button = page.get_by_role("button", name="Game:")
        self.toast = page.locator(".toast")

    def open(self, link=""):
        self.page.goto(self.url + link)
        return self

    def wait_for(self, look, wanted=True):
        """For what `expect` cannot watch: asks `look()` until it gives `wanted`."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while (seen := look()) != wanted and time.monotonic() < deadline:
            self.page.wait_for_timeout(20)
        assert seen == wanted

    def sees(self, count, score=None):
        expect(self.summary).to_have_attribute("data-count", str(count))
        if score is not None:
            expect(self.summary).to_have_attribute("data-score", str(score))

    def sees_tiles(self, line):
        """Compares the first grid with rows such as `a(qu)/.?`."""

        def drawn():
            rows = self.page.evaluate(
                """[...document.querySelector("main .dice")?.children ?? []]
                    .map(row => [...row.children].map(die => die.dataset.tile))"""
            )
            return "/".join("".join(t if len(t) == 1 else f"({t})" for t in row) for row in rows)

        self.wait_for(drawn, line)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tab(self, name):
        return self.page.get_by_role("tab", name=name)

    def menu(self, name):
        self.button("Menu").click()
        if name in WORKINGS:
            self.button("How it works").click()
        self.dialog.get_by_role("button", name=name, exact=True).click()

    def wait_until_loaded(self):
        """Or a check would be of what stands in for a feature while its script is fetched."""
        expect(self.page.get_by_text("Loading…", exact=True)).to_have_count(0)

    def close_sheet(self):
        self.wait_until_loaded()
        self.dialog.get_by_role("button", name="Close").click()

    def open_setup(self):
        self.game_button.click()
        self.dialog.get_by_text("Size and rules").click()

    def choose_game(self, name):
        """Such as "Word Hunt 4×4"."""
        self.game_button.click()
        self.button(name).click()

    def set_option(self, label, value):
        """Any field of the game's sheet: "Word list", "Rules", "Shortest word" and so on."""
        self.open_setup()
        field = self.dialog.get_by_label(label, exact=True)
        is_select = field.evaluate("field => field.tagName") == "SELECT"
        field.select_option(value) if is_select else field.fill(value)
        self.close_sheet()

    def tap_keys(self, keys):
        """On the page's keypad: a string of letters, or a list of the keys' names."""
        for key in keys:
            name = key.upper() if len(key) == 1 else key
            self.keypad.get_by_role("button", name=name, exact=True).tap()

    def type_tiles(self, letters):
        """On a keyboard, which takes a fraction of the time of `tap_keys`."""
        expect(self.keypad).to_be_visible()
        self.page.keyboard.type(letters)

    def tile(self, row, column):
        return self.page.locator(f'main .die[data-row="{row}"][data-column="{column}"]')

    def word(self, text):
        return self.words.get_by_text(text, exact=True)

    def path(self, length):
        """The tiles numbered 1 to `length`, once that many are."""
        expect(self.page.locator("[data-step]:visible")).to_have_count(length)
        dice = [self.page.locator(f'[data-step="{n + 1}"]:visible') for n in range(length)]
        return [
            (int(d.get_attribute("data-row")), int(d.get_attribute("data-column"))) for d in dice
        ]

    def clipboard(self):
        return self.page.evaluate("navigator.clipboard.readText()")

    def choose_file(self, label, name, data):
        file = {"name": name, "mimeType": "text/plain", "buffer": data}
        self.page.get_by_label(label, exact=True).set_input_files(file)

    def add_list(self, name, data):
        self.menu("Your word lists")
        self.choose_file("Add a word list", name, data)
        expect(self.button(f"Remove {name}")).to_be_visible()
        expect(self.dialog.get_by_role("progressbar")).to_have_count(0)
        self.close_sheet()

    def export(self, name):
        self.menu("Copy or save words")
        self.dialog.get_by_role("button", name=name).click()

    def download(self, action):
        with self.page.expect_download() as started:
            action()
        return started.value.suggested_filename, Path(started.value.path()).read_text("utf-8")

    def wait_until_all_is_saved(self):
        expect(self.page.locator(".offline")).to_have_attribute("data-settled", "true")

    def check_accessibility(self, also_dark=False):
        self.wait_until_loaded()
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
        self._passes_axe()
        if also_dark:
            self.page.emulate_media(color_scheme="dark")
            self._passes_axe(runOnly=["color-contrast", "link-in-text-block"])
            self.page.emulate_media(color_scheme="light")
        overflow = self.page.evaluate(
            """() => [document.documentElement, ...document.querySelectorAll('dialog[open]')]
                .map(box => box.scrollWidth - box.clientWidth)"""
        )
        assert max(overflow) <= 0

    def _passes_axe(self, **options):
        self.page.evaluate("Promise.allSettled(document.getAnimations().map(a => a.finished))")
        options |= {"preload": False, "resultTypes": ["violations"]}
        violations = self.page.evaluate("it => axe.run(it).then(r => r.violations)", options)
        assert [(v["id"], [node["html"] for node in v["nodes"][:3]]) for v in violations] == []
