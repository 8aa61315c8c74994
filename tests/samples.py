"""Boards and cases that several test files share."""

import json
from itertools import product
from pathlib import Path
from string import ascii_lowercase

import pytest

CLASSROOM = "scvs/alta/nfdt/gtam"
RICHEST = "pers/latg/sine/ters"
CLASSROOM_ENABLE = [
    "alt",
    "atlas",
    "atma",
    "clan",
    "clang",
    "dam",
    "flan",
    "lang",
    "las",
    "mad",
    "mat",
    "sal",
    "salt",
    "sang",
    "sat",
    "tad",
    "tam",
    "tas",
    "tat",
]
CLASSROOM_5DESK = [
    "atlas",
    "atm",
    "atv",
    "clan",
    "clang",
    "dam",
    "flan",
    "lan",
    "mad",
    "mat",
    "sal",
    "salt",
    "san",
    "sang",
    "sat",
    "tad",
    "tam",
    "tat",
]


def square(tile, side):
    return "/".join([tile * side] * side)


# Name, board, words, and those to be found.
HARD = [
    (
        "676 words with one stem",
        square("a", 12),
        ["a" * 8 + a + b for a, b in product(ascii_lowercase, repeat=2)],
        ["a" * 10],
    ),
    ("too long, and a missing letter", square("a", 6), ["a" * 37, "a" * 20 + "b"], []),
    ("one letter too few", square("a", 6)[:-1] + "b", ["a" * 36, "a" * 35 + "b"], ["a" * 35 + "b"]),
    ("two letters that never touch", "b" + square("a", 7)[1:-1] + "c", ["a" * 30 + "bc"], []),
    ("an end inside a tile", square("(qu)", 5), ["qu" * 20 + "q", "qu" * 25], ["qu" * 25]),
    ("the longest word", square("a", 16), ["a" * 255], ["a" * 255]),
]

# Three dead ends, of which a path can visit only two. No count of letters shows that.
ENDLESS_BOARD = "a...a...a/a...a...a/" + square("a", 9)
ENDLESS_WORDS = ["aaa", "a" * 87]


def cases(name):
    loaded = json.loads((Path(__file__).parent / "cases" / f"{name}.json").read_text("utf-8"))
    return pytest.mark.parametrize("case", loaded, ids=[case["name"] for case in loaded])


STRANDS = "tuocpa/nocary/paycir/panore/ogathn/ktmcaa/sebanf/abtiur"
"""A puzzle of our own. The spangram comes first."""
STRANDS_ANSWERS = ["fruitbasket", "apricot", "banana", "cherry", "coconut", "mango", "papaya"]
