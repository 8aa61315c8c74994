"""Typesets docs/report.md and docs/report.pdf from the committed data."""

import re
import tempfile
from pathlib import Path
from string import Template

from markdown_it import MarkdownIt
from playwright.sync_api import sync_playwright

from ..chromium import launch_options
from . import FOLDER, load
from .facts import facts
from .figures import draw_figures, draw_tree

HERE = Path(__file__).parent
DOCS = FOLDER.parent


def markdown() -> str:
    template = Template((HERE / "template.md").read_text("utf-8"))
    text = template.substitute(
        facts(load("results") | {"switches": load("switches")}, load("prediction"))
    )
    text = re.sub(r"\^([^^\s]+)\^", r"<sup>\1</sup>", text)
    return f"<!-- Written by `make report` from scripts/report/. -->\n\n{text}"


def main() -> None:
    draw_figures(load("results")["runs"], load("prediction"))
    draw_tree()
    text = markdown()
    (DOCS / "report.md").write_text(text, "utf-8")
    head = f'<meta charset="utf-8"><base href="{DOCS.as_uri()}/"><title>Report</title>'
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        source = Path(scratch) / "report.html"
        source.write_text(
            f"<!doctype html>{head}{MarkdownIt().enable('table').render(text)}", "utf-8"
        )
        page = playwright.chromium.launch(**launch_options(playwright)).new_page()
        page.goto(source.as_uri())
        page.add_style_tag(content=(HERE / "print.css").read_text())
        page.pdf(path=DOCS / "report.pdf", prefer_css_page_size=True)


if __name__ == "__main__":
    main()
