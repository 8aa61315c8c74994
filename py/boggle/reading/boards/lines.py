"""The three ways that a text lays a board out: a tile a line, all on one line, or a row a line."""

import re
from collections.abc import Iterator
from itertools import islice
from math import isqrt

from ...model.language import is_letters
from ...model.limits import MAX_TILE_LETTERS
from ...model.wording import t, tn
from ..text import unquote
from . import spaces, too_large
from .rows import Layout, Row, Size, collect, is_row, split_row, split_run

_GROUP = re.compile(r"(?:\([^()]{0,40}+\)|[^\s,;|\-\u2010-\u2015\u2212])++")
_EMPTY_HEADER = re.compile(r"\s*\|[ |]*\n[ |:]*-")
_DASHES = re.compile(r"^ *+-(?: ?-)*+ *+$", re.MULTILINE)

Lines = list[tuple[int, str]]
"""Each with its number in the text, for messages."""


def read(text: str, size: Size | None, limit: int, notes: list[str]) -> Layout:
    # Tabs may be only indentation, or they may be all that marks a row of holes.
    tabs = "\t" in text and bool(re.search(r"\S *\t[ \t]*\S", text) or _tabs_mark_holes(text))
    lines = [
        (number, line)
        for number, line in _numbered(text)
        if is_row(line) or (tabs and "\t" in line and not line.strip())
    ]
    if size and (rows := _a_tile_a_line(lines, size, notes)):
        return Layout(rows, size)
    if len(lines) == 1 and "/" not in lines[0][1]:
        return _one_line(lines[0][1], size, limit, notes)
    parts = [
        (number if len(lines) > 1 else None, part)
        for number, line in lines
        for part in line.split("/", limit + 1)
        if part.strip() or "/" not in line
    ]
    if len(parts) > 1 and _EMPTY_HEADER.match(text):
        notes.append(t("Skipped the table's empty header row."))
        del parts[0]
    written = spaces.as_holes([part for _, part in parts], size, notes, is_exact=False)
    numbers = (number for number, _ in parts)
    rows = collect(map(split_row, written, numbers, [tabs] * len(parts)), limit)
    if rows and not size and "/" not in text:
        _note_other_readings(rows, text, notes)
    return Layout(rows, size)


def _numbered(text: str) -> Iterator[tuple[int, str]]:
    """Unlike `split`, this spends nothing on empty lines."""
    number, position = 1, 0
    for match in re.finditer(".+", text):
        number += match.start() - position
        position = match.end()
        yield number, match[0]


def _tabs_mark_holes(text: str) -> bool:
    """Whether lines with one tile each have as many tabs, but in different places."""
    lines = [line.strip(" ") for line in text.lstrip("\n").split("\n", 1000)[:1000] if line.strip()]
    indents = {len(line) - len(line.lstrip()) for line in lines}
    return len({line.count("\t") for line in lines}) == 1 < len(indents)


def _a_tile_a_line(lines: Lines, size: Size, notes: list[str]) -> list[Row]:
    height, width = size
    cells = [unquote(line.strip(" \t,;|")) for _, line in lines]
    if len(cells) != height * width or re.search("[ \t,;|/]", "".join(cells)):
        return []
    like_rows = sum(len(cell) > 1 and cell.isalpha() and cell.lower() != "qu" for cell in cells)
    if width > 1 and like_rows >= len(cells) / 2:
        return []  # too many rows, more likely
    if width not in (1, height) and height > 1:
        notes.append(
            tn(
                "Read as {count} row of {width}. If the width was given first, swap the numbers.",
                "Read as {count} rows of {width}. If the width was given first, swap the numbers.",
                height,
                width=width,
            )
        )
    starts = range(0, len(cells), width)
    return [Row(cells[at : at + width], lines[at][0], delimiter=" ") for at in starts]


def _one_line(line: str, size: Size | None, limit: int, notes: list[str]) -> Layout:
    """Groups of letters that are rows, or else tiles that are to fill a shape."""
    whole = split_row(line, tabs="\t" in line.strip())
    if len(whole.joined or whole.cells) > limit + 1:  # a separator may follow the last tile
        raise too_large(limit)
    if not size or size[0] > 1:
        parts = [cell.strip() for cell in whole.cells if cell.strip()] if whole.delimiter else []
        if len(parts) > 1 and all(re.search(r"[\s,]", part) for part in parts):  # a b, c d
            return Layout(collect(map(split_row, parts), limit), size)
        groups = [match[0].strip("\"'") for match in islice(_GROUP.finditer(line), limit + 1)]
        if len(groups) == 1 and whole.delimiter and len(groups[0]) > 3:
            whole = split_run(groups[0])  # such as "cats,": the separator divides nothing
        elif len(groups) > 1 and _are_rows(
            rows := collect(map(split_run, groups), limit), whole, size
        ):
            side = isqrt(count := sum(len(row.cells) for row in rows))
            if not size and side**2 == count and side != len(rows):
                notes.append(
                    t(
                        "Each group was read as a row. For a {side}×{side} board, run the letters "
                        "together.",
                        side=str(side),
                    )
                )
            return Layout(rows, size)
    return Layout([whole], size, is_run=True)


def _are_rows(groups: list[Row], whole: Row, size: Size | None) -> bool:
    lengths = [len(row.cells) for row in groups if is_letters("".join(row.cells))]
    if max(lengths, default=0) > MAX_TILE_LETTERS:
        return True
    if size and len(whole.cells) == size[0] * size[1]:
        return lengths.count(MAX_TILE_LETTERS) == len(groups)
    has_many_long = lengths.count(MAX_TILE_LETTERS) >= len(groups) / 2
    return has_many_long or all(len(row.cells) > 1 for row in groups)


def _note_other_readings(rows: list[Row], text: str, notes: list[str]) -> None:
    height, width = len(rows), min(rows[0].widths())
    note_column(rows, notes)
    if width in (9, 16, 25, 36) and height not in (1, width) and rows[0].delimiter is None:
        notes.append(
            tn(
                "Read as one board of {count} row. If this is {count} board of {side}×{side}, give "
                "one line at a time.",
                "Read as one board of {count} rows. If these are {count} boards of {side}×{side}, "
                "give one line at a time.",
                height,
                side=isqrt(width),
            )
        )
    dashes = [line for line in _DASHES.findall(text) if line.count("-") == width]
    if 0 < len(dashes) < max(2, height - 1) and height != width:
        notes.append(
            # Translators: a rule is a line drawn across a table.
            t("A line of dashes was skipped as a rule. If it is a row of holes, write . for each.")
        )


def note_column(rows: list[Row], notes: list[str]) -> None:
    if min(rows[0].widths()) == 1 and (side := isqrt(len(rows))) ** 2 == len(rows) > 1:
        notes.append(
            t(
                "Read as one column. For a {side}×{side} board, put the size, {side}, above it.",
                side=str(side),
            )
        )
