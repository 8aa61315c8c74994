"""Finds a Chromium for Playwright. Run as a program, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from typing import Any

from playwright.sync_api import Playwright, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
SHELL = "chromium-headless-shell"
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


def quickest_launch_options(playwright: Playwright) -> dict[str, Any]:
    """Chromium without its windows opens pages much sooner. Benchmarks use the whole browser."""
    options = launch_options(playwright)
    if (shell := shutil.which(SHELL)) and not os.environ.get("BOGGLE_CHROMIUM"):
        options["executable_path"] = shell
        flags = [
            # Or a stray WebAssembly address crashes its tab, where a browser throws an error.
            "--wasm-enforce-bounds-checks",
            # A test's page is closed before optimising Python's interpreter has paid for itself.
            "--liftoff-only",
        ]
        options["args"].append(f"--js-flags={' '.join(flags)}")
    return options


def install() -> None:
    attempts = [[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]
    if shutil.which("apt-get") and os.geteuid() == 0:
        for packages in (f"chromium {SHELL}", "chromium"):
            script = f"apt-get update -qq && apt-get install -y -qq {packages}"
            attempts.append(["sh", "-c", script])
    for command in [*attempts, None]:
        with sync_playwright() as playwright:
            if find_chromium(playwright):
                return
        if command is None:
            sys.exit(HELP)
        subprocess.run(command, check=False)


if __name__ == "__main__":
    install()
