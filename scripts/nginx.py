"""Finds nginx, which the tests host the site on. Run as a program, it installs one if it can."""

import os
import shutil
import subprocess
import sys

HELP = "The tests need nginx. Install it with your package manager (nginx-light on Debian)."


def find_nginx() -> str | None:
    return shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")


def install() -> None:
    if not find_nginx() and shutil.which("apt-get") and os.geteuid() == 0:
        packages = "apt-get install -y -qq --no-install-recommends nginx-light"
        subprocess.run(["sh", "-c", f"apt-get update -qq && {packages}"], check=False)
    if not find_nginx():
        print(HELP, file=sys.stderr)
        sys.exit(1 if os.environ.get("CI") else 0)  # elsewhere, that one test is skipped


if __name__ == "__main__":
    install()
