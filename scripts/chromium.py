"""Finds a Chromium for Playwright. Run as a program, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from typing import Any

from playwright.sync_api import Playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
SHELL = "chromium-headless-shell"
# A test's page is closed before optimising its code has paid for itself.
OPTIMISE_NOTHING = "--js-flags=--no-maglev --no-turbofan --liftoff-only"
# For a browser whose Python serves many tests. Only its hottest functions earn the cost.
OPTIMISE_PYTHON = "--js-flags=--no-maglev --no-turbofan --wasm-tiering-budget=60000000"
HELP = (
    "No Chromium was found. Install one (`.venv/bin/playwright install --with-deps chromium`, or "
    "your system's chromium package), or set BOGGLE_CHROMIUM to its path."
)


def _system_chromium() -> str | None:
    choices = [os.environ.get("BOGGLE_CHROMIUM", ""), *NAMES]
    return next(filter(None, map(shutil.which, choices)), None)


def launch_options(playwright: Playwright) -> dict[str, Any]:
    path = _system_chromium() or shutil.which(playwright.chromium.executable_path)
    if not path:
        raise RuntimeError(HELP)
    # With no graphics card, an emulated one costs more than drawing without it.
    return {"executable_path": path, "args": ["--disable-quic", "--disable-gpu"]}


def quickest_launch_options(playwright: Playwright) -> dict[str, Any]:
    """Chromium without its windows opens pages much sooner. Benchmarks use the whole browser."""
    options = launch_options(playwright)
    if (shell := shutil.which(SHELL)) and not os.environ.get("BOGGLE_CHROMIUM"):
        options["executable_path"] = shell
        options["args"] += [
            OPTIMISE_NOTHING,
            # With few cores, each further process only adds messages to pass.
            "--process-per-site",
            "--in-process-gpu",
            "--enable-features=NetworkServiceInProcess2",
        ]
    return options


def install() -> None:
    """Debian's packages come first: they bring their libraries, and the quicker shell."""
    if not _system_chromium() and shutil.which("apt-get") and os.geteuid() == 0:
        script = f"apt-get update -qq && apt-get install -y -qq chromium {SHELL}"
        subprocess.run(["sh", "-c", script], check=False)
    if not _system_chromium():  # Playwright fetches nothing that it has
        command = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
        if subprocess.run(command, check=False).returncode:
            sys.exit(HELP)


if __name__ == "__main__":
    install()
