"""Python's memory in the page while the word list keeps changing: python -m benchmarks.memory"""

from itertools import cycle
from random import Random

from playwright.sync_api import sync_playwright

from boggle.making.generate import random_board
from boggle.model.language import get_language
from boggle.words.catalogue import BUNDLED

from .startup import new_profile, served_site, visit

CHANGES = 70
SHOWN = (1, 14, 28, 42, 56, 70)


def main() -> None:
    random, sizes = Random(0), []
    with served_site() as server, sync_playwright() as playwright, new_profile(playwright) as page:
        visit(page, server.url + "#board=scvs/alta/nfdt/gtam&dict=enable")
        for change, name in zip(range(1, CHANGES + 1), cycle(BUNDLED), strict=False):
            language = get_language(BUNDLED[name].language)
            board = random_board((4, 4), random, language=language).to_line()
            page.evaluate("stopwatch.follow", f"#board={board}&dict={name}")
            if change in SHOWN:
                sizes.append(f"{page.workers[0].evaluate('pythonMemoryBytes()') / 1e6:.0f} MB")
    print(f"| Changes of list | {' | '.join(map(str, SHOWN))} |\n|---|{'---|' * len(SHOWN)}")
    print(f"| Python's memory | {' | '.join(sizes)} |")


if __name__ == "__main__":
    main()
