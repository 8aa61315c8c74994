"""Finds a Chromium for Playwright. Run as a program, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from typing import Any

from playwright.sync_api import Playwright, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
HELP = (
    "No Chromium was found. Install one (`.venv/bin/playwright install --with-deps chromium`, or "
    "your system's chromium package), or set BOGGLE_CHROMIUM to its path."
)


def find_chromium(playwright: Playwright) -> str | None:
    choices = [os.environ.get("BOGGLE_CHROMIUM", ""), *NAMES, playwright.chromium.executable_path]
    return next(filter(None, map(shutil.which, choices)), None)


def launch_options(playwright: Playwright) -> dict[str, Any]:
    path = find_chromium(playwright)
    if not path:
        raise RuntimeError(HELP)
    # With no graphics card, an emulated one costs more than drawing without it.
    return {"executable_path": path, "args": ["--disable-quic", "--disable-gpu"]}


def install() -> None:
    attempts = [[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]
    if shutil.which("apt-get") and os.geteuid() == 0:
        attempts.append(["sh", "-c", "apt-get update -qq && apt-get install -y -qq chromium"])
    for command in [*attempts, None]:
        with sync_playwright() as playwright:
            if find_chromium(playwright):
                return
        if command is None:
            sys.exit(HELP)
        subprocess.run(command, check=False)


if __name__ == "__main__":
    install()
