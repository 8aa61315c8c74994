"""Fetching and unpacking the pinned packages, once, into the user's cache folder."""

import gzip
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import msgpack  # type: ignore[import-untyped,import-not-found,unused-ignore]

from boggle.site.cache import cached

from .family import Zipf

WORDFREQ = "wordfreq==3.1.1"


def npm_package(release: str) -> Path:
    def fetch(folder: Path) -> None:
        _run(["npm", "pack", "--silent", release], folder)
        _run(["tar", "xzf", next(folder.glob("*.tgz")).name], folder)

    return cached("source", [release], fetch) / "package"


def pypi_package(release: str) -> Path:
    def fetch(folder: Path) -> None:
        flags = ["--quiet", "--no-deps", "--only-binary=:all:"]
        _run([sys.executable, "-m", "pip", "download", *flags, release], folder)
        shutil.unpack_archive(next(folder.glob("*.whl")), folder, "zip")

    return cached("source", [release], fetch)


def debian_package(release: str) -> Path:
    """Its /usr/share."""

    def fetch(folder: Path) -> None:
        _run(["apt-get", "download", "-qq", release], folder)
        _run(["dpkg-deb", "--extract", next(folder.glob("*.deb")).name, "."], folder)

    return cached("source", [release], fetch) / "usr" / "share"


@cache
def zipf_frequencies(code: str) -> dict[str, float]:
    """Case-folded words, commonest first. 3 is once in a million words, and 6 once in 1,000."""
    data = pypi_package(WORDFREQ) / "wordfreq" / "data"
    path = min(data.glob(f"*_{code}.msgpack.gz"))  # "large" where there is one, else "small"
    _heading, *bands = msgpack.unpackb(gzip.decompress(path.read_bytes()))
    return {word: 9 - centibels / 100 for centibels, band in enumerate(bands) for word in band}


def zipf_in(code: str) -> Zipf:
    frequency = zipf_frequencies(code)

    def zipf(word: str) -> float:
        word = word.casefold()
        return max(frequency.get(word, 0), frequency.get(word.replace("ё", "е"), 0))

    return zipf


def _run(command: list[str], folder: Path) -> None:
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
