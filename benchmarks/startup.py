"""The site's start-up, typing latency and memory, in Chromium, against stock Pyodide."""

import shutil
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Page, Playwright, sync_playwright

from boggle.making.generate import random_board
from boggle.site import tools
from boggle.site.build import build_site
from boggle.site.server import SiteServer, compressed
from scripts.chromium import launch_options

ROUNDS = 7
RICHEST = "pers/latg/sine/ters"
HERE = Path(__file__).parent

# Named like the site's own folders, so that the browser may cache it just as long.
STOCK = "stock-000000000000"


@contextmanager
def served_site() -> Iterator[SiteServer]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "site"
        build_site(folder)
        shutil.copytree(tools.node_modules() / "pyodide", folder / STOCK)
        shutil.copytree(HERE / "stock", folder / STOCK, dirs_exist_ok=True)
        with SiteServer(folder, 0) as server:
            server.compress_ahead()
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


def measure_visits(playwright: Playwright, server: SiteServer) -> None:
    rows: dict[str, list[tuple[float, float]]] = {"First visit": [], "Later visit, new board": []}
    drawn = []
    for _ in range(ROUNDS):
        with new_profile(playwright) as page:
            stock = [visit(page, f"{server.url}{STOCK}/index.html")["answer"] for _ in rows]
        with new_profile(playwright) as page:
            first = visit(page, f"{server.url}#board=scvs/alta/nfdt/gtam&dict=enable")
            page.locator('[data-stage="everything"]').wait_for()
            while len(page.workers) > 1:  # the one that makes the snapshot
                page.wait_for_timeout(100)
            later = visit(page, f"{server.url}#board=tape/inol/grds/wemu&dict=enable")
        drawn.append(first["board"])
        for pairs, theirs, ours in zip(rows.values(), stock, (first, later), strict=True):
            pairs.append((theirs, ours["answer"]))
    print("| Visit | Stock Pyodide | Ours | Ratio |\n|---|---|---|---|")
    for name, pairs in rows.items():
        theirs, mine = (median(column) for column in zip(*pairs, strict=True))
        ratio = median(b / a for a, b in pairs)
        print(f"| {name} | {theirs:,.0f} ms | {mine:,.0f} ms | {ratio:.2f}× |")
    print(f"\nBoard drawn on a first visit: {median(drawn):.0f} ms")


def measure_download(playwright: Playwright, server: SiteServer) -> None:
    with new_profile(playwright) as page:
        asked: list[tuple[Any, str]] = []
        page.context.on("request", lambda request: asked.append((request, request.url)))
        answered = visit(page, f"{server.url}#board={RICHEST}&dict=enable")["answer"]
        deadline = page.evaluate("performance.timeOrigin") + answered
        paths = {
            server.folder / (urlsplit(url).path[1:] or "index.html")
            for request, url in asked
            if 0 < request.timing["startTime"] < deadline - 20
        }
    total = sum(len(compressed(path) or path.read_bytes()) for path in paths)
    print(f"Download before the first answer: {total / 1e6:.2f} MB in {len(paths)} files")


def measure_typing_and_memory(playwright: Playwright, server: SiteServer) -> None:
    with new_profile(playwright) as page:
        visit(page, f"{server.url}#board={RICHEST[:-1]}x&dict=enable")
        page.locator('[data-stage="everything"]').wait_for()
        page.wait_for_timeout(4000)
        times = []
        for _ in range(15):
            times.append(page.evaluate("stopwatch.type", RICHEST))
            page.wait_for_timeout(100)
            page.evaluate("stopwatch.type", RICHEST[:-1] + "x")
            page.wait_for_timeout(100)
        print(f"Keystroke to updated list: {median(times):.0f} ms (the first: {times[0]:.0f} ms)")

        visit(page, f"{server.url}#board={RICHEST}&dict=large")
        random, sizes = Random(0), []
        for count in range(1, 1001):
            page.evaluate("stopwatch.type", random_board((4, 4), random).to_line())
            if count in (1, 250, 500, 1000):
                size = page.workers[0].evaluate("pythonMemoryBytes()")
                sizes.append(f"{size / 1e6:.0f} MB after {count:,}")
        print(f"Worker's WebAssembly memory with `large`: {', '.join(sizes)} solves")


def main() -> None:
    with served_site() as server, sync_playwright() as playwright:
        measure_visits(playwright, server)
        measure_download(playwright, server)
        measure_typing_and_memory(playwright, server)


if __name__ == "__main__":
    main()
