"""A tile is a string: letters, a blank, a hole, or one of Wordament's `u|m`, `de-` and `-er`."""

from .language import is_letters

BLANK = "?"
HOLE = "."
SYMBOLS = {"?": BLANK, "*": BLANK, ".": HOLE, "#": HOLE, "_": HOLE, "": HOLE}
"""How people write the two tiles that are no letters."""


def readings(tile: str) -> list[str]:
    """What `tile` can add to a word: two things for `u|m`, else one."""
    return tile.strip("-").split("|")


def only_starts(tile: str) -> bool:
    return tile.endswith("-")


def only_ends(tile: str) -> bool:
    return tile.startswith("-")


def is_special(tile: str) -> bool:
    """Whether this is an either/or, a prefix or a suffix tile."""
    return "|" in tile or "-" in tile


def is_tile(text: str) -> bool:
    if not is_special(text):
        return text in (BLANK, HOLE) or is_letters(text)
    return text.count("|") + text.count("-") == 1 and all(map(is_letters, readings(text)))
