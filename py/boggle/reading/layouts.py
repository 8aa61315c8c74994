"""Finding the rows, and the size line, in a board's text."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from string import ascii_letters

from ..model.errors import BoardError
from ..model.language import is_letters
from ..model.limits import MAX_TILES
from ..model.wording import excerpt
from . import old_nested as nested
from .rows import DELIMITERS, Row, split_row, split_run
from .text import tidy

_SIZE_LINE = re.compile(
    r"""^[ \t,;"|]*+(\d++)"?(?:[ \t,;"|]*+(?:[x×*]|by)?[ \t"]*+(\d++))?[ \t,;"|]*+$""",
    re.MULTILINE | re.IGNORECASE,
)
_TITLE_LETTERS = 10_000
_BOX_SIDES = str.maketrans("│┃║", "|||")
_DECORATION = re.compile(
    r"(?=.*[-=\u2500-\u257f])[-=+|:\s\u2500-\u257f]++$"  # a rule of a table or a box
    r"|\s*```\w*\s*$"
    r"|\s*\"?sep=.\"?\s*$"  # Excel's hint
)
_GROUP_SEPARATORS = re.compile(r"[\s,;|\-\u2010-\u2015\u2212]+")
_BOARD_KEY = re.compile(r"""\s*\{.*?["']board["']\s*:\s*(?=\[)""", re.DOTALL)


@dataclass
class Layout:
    """A board's rows. If `is_run`, its one row is all the tiles, still to be given a shape."""

    rows: list[Row]
    size: tuple[int, int] | None = None
    is_run: bool = False
    notes: list[str] = field(default_factory=list)


def too_large(limit: int, subject: str = "The board") -> BoardError:
    remedy = "Use a smaller board."
    if limit < MAX_TILES:
        remedy = f"The command line, `boggle solve`, takes up to {MAX_TILES:,}."
    return BoardError(f"{subject} is over the limit of {limit:,} tiles. {remedy}")


def layout_of_text(text: str, limit: int) -> Layout:
    text = tidy(text)
    if not text.isascii():
        text = text.translate(_BOX_SIDES)
    if (key := _BOARD_KEY.match(text)) is not None:
        return layout_of_lists(islice(_nested_rows(text, key.end(), limit, True), limit + 1), limit)
    if len(text) > limit and _has_too_many_letters(text, limit):
        raise too_large(limit)
    if "\n" not in text.strip() and re.match(r"\s*\d[\dx× ]*/", text):
        text = text.replace("/", "\n")  # a size line, then rows, on one line

    size, notes, first_line = None, [], 1
    if (match := _SIZE_LINE.search(text)) and text[match.end() :].strip():
        size = _read_size(match, limit)
        title = text[: match.start()]
        if title.strip(" \n" + DELIMITERS):
            notes.append(f"Skipped the title above the size line: {excerpt(title.strip(), 60)}.")
        first_line += title.count("\n")
        text = text[match.end() :]

    unfenced = re.sub(r"^\s*```\w*|```\s*$", "", text) if "```" in text else text
    if (start := nested.list_start(unfenced)) is not None:
        layout = layout_of_lists(_nested_rows(unfenced, start, limit, False), limit)
    else:
        layout = _layout_of_lines(text, first_line, size, limit)
    layout.size, layout.notes = size, notes + layout.notes
    return layout


def _has_too_many_letters(text: str, limit: int) -> bool:
    """A count made in C, which spares most oversized boards the splitting into rows."""
    data = text.encode("ascii", "ignore")
    letters = len(data) - len(data.translate(None, ascii_letters.encode()))
    return letters > len("null") * limit + _TITLE_LETTERS


def layout_of_lists(rows: Iterable[object], limit: int) -> Layout:
    """Rows given as strings, or as lists of tiles."""
    return Layout(_collect((_list_row(row, limit) for row in rows), limit))


def _list_row(row: object, limit: int) -> Row:
    if isinstance(row, str):
        return split_row(tidy(row), tabs="\t" in row.strip())
    if isinstance(row, bytes) or not isinstance(row, Iterable):
        raise BoardError(f"A row must be a string or a list of tiles, not {type(row).__name__}.")
    cells = ["" if cell is None else tidy(str(cell)) for cell in islice(row, limit + 1)]
    return Row(cells, delimiter=" ")


def _nested_rows(text: str, start: int, limit: int, first_only: bool) -> Iterator[object]:
    """The rows of `[["a", "b"], ...]`, of `["ab", ...]`, or of one such inner list a line."""
    stack: list[list[object]] = [[]]
    count = 0
    for token in nested.tokens(text, start, BoardError):
        count += token is not nested.CLOSE
        if count > 2 * limit + 1:
            raise too_large(limit)
        if token is nested.OPEN:
            if len(stack) > 2:
                raise BoardError("The lists are nested too deeply. Give one list of rows.")
            stack.append([])
            continue
        item = stack.pop() if token is nested.CLOSE else token
        stack[-1].append(item)
        if first_only and len(stack) == 1:
            break
    outermost = stack[0]
    only = outermost[0] if len(outermost) == 1 else outermost
    assert isinstance(only, list)
    return iter(only)


def _read_size(match: re.Match[str], limit: int) -> tuple[int, int]:
    numbers = [number.lstrip("0")[:12] or "0" for number in (match[1], match[2] or match[1])]
    rows, columns = map(int, numbers)
    line = match.string.count("\n", 0, match.start()) + 1
    claim = f"The size on line {line:,}, {excerpt(match[0].strip())},"
    if rows * columns > limit:
        raise too_large(limit, claim)
    if not rows * columns:
        raise BoardError(f"{claim} leaves no room for a tile. Correct it or remove it.")
    return rows, columns


def _layout_of_lines(text: str, first: int, size: tuple[int, int] | None, limit: int) -> Layout:
    # Tabs may be only indentation, or they may be all that marks a row of holes.
    tabs = bool(re.search(r"\S *\t[ \t]*\S", text)) or _tabs_mark_holes(text)
    lines = list(islice(_lines(text, first, tabs), limit + 2))
    notes = []
    if len(lines) > 1 and re.match(r"\s*\|[ |]*\n[ |:]*-", text):
        notes.append("Skipped the table's empty header row.")
        del lines[0]
    if len(lines) == 1 and "/" not in lines[0][1]:
        return _layout_of_one_line(lines[0][1], size, limit)
    rows = (
        split_row(part, number if len(lines) > 1 else None, tabs)
        for number, line in lines
        for part in line.split("/", limit + 1)
        if part.strip() or "/" not in line
    )
    return Layout(_collect(rows, limit), notes=notes)


def _tabs_mark_holes(text: str) -> bool:
    """Whether lines with one tile each have as many tabs, but in different places."""
    if "\t" not in text:
        return False
    lines = [line.strip(" ") for line in text.split("\n", 1000)[:1000] if line.strip()]
    same_count = len({line.count("\t") for line in lines}) == 1
    indents = {len(line) - len(line.lstrip()) for line in lines}
    return same_count and len(indents) > 1


def _lines(text: str, number: int, tabs: bool) -> Iterator[tuple[int, str]]:
    position = 0
    for match in re.finditer(r"[^\n]+", text):
        line = match[0]
        number += match.start() - position - bool(position)
        position = match.end()
        if (line.strip() or (tabs and "\t" in line)) and not _DECORATION.match(line):
            yield number, line
        number += 1


def _layout_of_one_line(line: str, size: tuple[int, int] | None, limit: int) -> Layout:
    whole = split_row(line, tabs="\t" in line.strip())
    if whole.delimiter and len(whole.cells) > limit + 1:
        raise too_large(limit)
    is_one_row = size is not None and size[0] == 1
    if whole.delimiter and not is_one_row:
        parts = [cell.strip() for cell in whole.cells if cell.strip()]
        if len(parts) > 1 and all(re.search(r"[\s,]", part) for part in parts):  # a b, c d
            return Layout(_collect(map(split_row, parts), limit))
    groups = [group.strip("\"'") for group in _GROUP_SEPARATORS.split(line, limit + 1) if group]
    if len(groups) > 1 and not is_one_row:
        rows = _collect(map(split_run, groups), limit)
        all_long = all(len(row.cells) > 1 for row in rows)
        any_too_long = any(len(row.cells) > 3 and is_letters("".join(row.cells)) for row in rows)
        fills_size = size is not None and len(whole.cells) == size[0] * size[1]
        if any_too_long or (all_long and not fills_size):
            return Layout(rows)
    elif len(groups) == 1 and whole.delimiter and len(groups[0]) > 3:
        whole = split_run(groups[0])  # a run with a separator left at its end
    return Layout(_collect([whole], limit), is_run=True)


def _collect(rows: Iterable[Row], limit: int) -> list[Row]:
    """List the rows, stopping as soon as there are sure to be too many tiles."""
    collected = []
    tiles = 0
    for row in rows:
        collected.append(row)
        if not row.cells:
            raise BoardError(f"Row {len(collected):,} is empty. Give it tiles, or remove it.")
        tiles += len(row.joined or row.cells)
        if tiles > limit:
            raise too_large(limit)
    return collected
