"""The site's start-up, typing latency and memory, in Chromium, against stock Pyodide."""

import shutil
import tempfile
import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import Page, Playwright, sync_playwright

from boggle.making.generate import random_board
from boggle.site import tools
from boggle.site.build import build_site
from boggle.site.server import compressed
from scripts.chromium import launch_options

from .metered_host import MeteredHost

ROUNDS = 7
SLOW_ROUNDS = 3
FIRST_LINK = "#board=scvs/alta/nfdt/gtam&dict=enable"
LATER_LINK = "#board=tape/inol/grds/wemu&dict=enable"
RICHEST = "pers/latg/sine/ters"
HERE = Path(__file__).parent

# Named like the site's own folders, so that the browser may cache it just as long.
STOCK = "stock-000000000000"


@contextmanager
def served_site() -> Iterator[MeteredHost]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "site"
        build_site(folder)
        shutil.copytree(tools.node_modules() / "pyodide", folder / STOCK)
        shutil.copytree(HERE / "stock", folder / STOCK, dirs_exist_ok=True)
        with MeteredHost(folder) as server:
            server.compress_ahead()
            for path in (folder / STOCK).iterdir():
                compressed(path)
            threading.Thread(target=server.serve_forever, daemon=True).start()
            yield server
            server.shutdown()


@contextmanager
def new_profile(playwright: Playwright) -> Iterator[Page]:
    """A browser with an empty profile on disk, as on a first visit."""
    with tempfile.TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(
            profile, **launch_options(playwright)
        )
        context.add_init_script(path=HERE / "stopwatch.js")
        page = context.pages[0]
        page.wait_for_timeout(1000)  # the browser's own start-up is no part of either figure
        yield page
        context.close()


def visit(page: Page, url: str) -> dict[str, float]:
    """Milliseconds from opening `url` to each event that stopwatch.js looks for."""
    page.goto("about:blank")
    page.wait_for_timeout(500)
    page.goto(url, wait_until="commit")
    times: dict[str, float] = page.evaluate("stopwatch.done")
    return times


def wait_until_settled(page: Page) -> None:
    """The site is saved, and the snapshot made."""
    page.locator('[data-settled="true"]').wait_for()


def measure_visits(playwright: Playwright, server: MeteredHost) -> None:
    stock: dict[str, list[float]] = {"first": [], "later": []}
    ours: dict[str, list[float]] = defaultdict(list)
    for number in range(ROUNDS):
        with new_profile(playwright) as page:
            for times in stock.values():
                times.append(visit(page, f"{server.url}{STOCK}/index.html")["answer"])
        with new_profile(playwright) as page:
            first = visit(page, server.url + FIRST_LINK)
            ours["first"].append(first["answer"])
            ours["board"].append(first["board"])
            wait_until_settled(page)
            page.wait_for_timeout(500)  # an answer is kept once it has stood for a moment
            ours["later"].append(visit(page, server.url + LATER_LINK)["answer"])
            ours["seen"].append(visit(page, server.url + FIRST_LINK)["answer"])
        if number < SLOW_ROUNDS:
            server.bits_a_second = 10e6
            for name, link in {"slow home": "", "slow link": FIRST_LINK}.items():
                with new_profile(playwright) as page:
                    ours[name].append(visit(page, server.url + link)["answer"])
            server.bits_a_second = None

    print("| Until | Ours | Stock Pyodide, loopback | Ratio | Range |\n|---|---|---|---|---|")
    for title, name, baseline in [
        ("A link's words, first visit", "first", "first"),
        ("A new board's words, later visit", "later", "later"),
        ("The words of a link seen before", "seen", "later"),
        ("The board takes input, first visit", "board", "first"),
        ("The home page's words, first visit at 10 Mbit/s", "slow home", "first"),
        ("A link's words, first visit at 10 Mbit/s", "slow link", "first"),
    ]:
        ratios = [a / b for a, b in zip(ours[name], stock[baseline], strict=False)]
        print(
            f"| {title} | {median(ours[name]):,.0f} ms | {median(stock[baseline]):,.0f} ms "
            f"| {median(ratios):.2f}× | {min(ratios):.2f}–{max(ratios):.2f} |"
        )


def measure_download(playwright: Playwright, server: MeteredHost) -> None:
    for host, compresses in {"compresses nothing": False, "uses gzip": True}.items():
        server.compresses = compresses
        server.sent.clear()
        with new_profile(playwright) as page:
            answered = visit(page, f"{server.url}#board={RICHEST}")["answer"]
            deadline = (page.evaluate("performance.timeOrigin") + answered) / 1000
        total = sum(size for asked, size in server.sent if asked < deadline)
        print(f"| Before the first answer, from a host that {host} | {total / 1e6:.2f} MB |")


def measure_typing_and_memory(playwright: Playwright, server: MeteredHost) -> None:
    with new_profile(playwright) as page:
        visit(page, f"{server.url}#board={RICHEST[:-1]}x&dict=enable")
        wait_until_settled(page)
        page.wait_for_timeout(2000)
        times = []
        for _ in range(15):
            times.append(page.evaluate("stopwatch.type", RICHEST))
            page.wait_for_timeout(100)
            page.evaluate("stopwatch.type", RICHEST[:-1] + "x")
            page.wait_for_timeout(100)
        print(f"| Keystroke to new list | {median(times):.0f} ms ({times[0]:.0f} ms at first) |")

        visit(page, f"{server.url}#board={RICHEST}&dict=large")
        random, sizes = Random(0), []
        for count in range(1, 301):
            page.evaluate("stopwatch.type", random_board((4, 4), random).to_line())
            if count in (1, 150, 300):
                size = page.workers[0].evaluate("pythonMemoryBytes()")
                sizes.append(f"{size / 1e6:.0f} MB after {count:,}")
        print(f"| Python's memory, with `large` | {', '.join(sizes)} solves |")


def main() -> None:
    with served_site() as server, sync_playwright() as playwright:
        measure_visits(playwright, server)
        print("\n| | |\n|---|---|")
        measure_download(playwright, server)
        measure_typing_and_memory(playwright, server)


if __name__ == "__main__":
    main()
