"""A text that holds several boards, of which the first is read."""

import re
from itertools import islice

from ...model.wording import t, tn
from ..text import blanked, lines_of
from . import bonus_grid
from .rows import Size, common_widths, is_row, split_row, split_run
from .surroundings import SIZE_LINE

_TITLE = r"[ \t]*+(?:#++ \w\w.*|[^\W\d]{3,}+ #?\d[\d/-]*+:?|\w[^\n:]{2,60}+:)[ \t]*+"
_GAP = r"[ ,;]*+|[ ]*+(?:-{3,}+|={3,}+)[ ]*+"
_DIVIDERS = (
    re.compile(rf"(?:^{_TITLE}\n)++", re.MULTILINE),
    re.compile(rf"\n(?:(?:{_GAP})\n)++"),
    re.compile(rf"\n(?:(?:{_GAP})\n){{2,}}+"),  # between boards that are double-spaced
)
_GROUP = re.compile(r"[^\s,;|\-\"']+")
_BONUS_CELL = re.compile(r"[^\s,;|\"']+")
_ENOUGH = 20
_LONGEST_BOARD = 20_000


def first_board(text: str, size: Size | None, title: str, notes: list[str]) -> str:
    """`text`, cut down to its first board."""
    found = (size and _by_size_lines(text, title)) or _by_lines(text, size) or _by_gaps(text, size)
    if not found:
        return text
    first, count = found
    notes.append(note(count))
    if not size:
        notes[-1] += " " + t("If they are one board, give it a size line.")
    return first


def note(count: int) -> str:
    return tn(
        "Found {count} board, and read the first. For another, give it alone.",
        "Found {count} boards, and read the first. For another, give it alone.",
        count,
    )


def are_rows(groups: list[str]) -> bool:
    """Whether these are the rows of a square, such as `cat dog ems`, and not one row's tiles."""
    if len(groups) < 3 or len(set(groups)) == 1 or not all(each.isalpha() for each in groups):
        return False
    return len(groups) in common_widths(map(split_run, groups))


def _by_size_lines(text: str, title: str) -> tuple[str, int] | None:
    starts = [match.start() for match in SIZE_LINE.finditer(text) if _heads_a_board(match)]
    if not starts or SIZE_LINE.match(text.lstrip()):
        return None
    board = text[: starts[0]].rstrip()
    above, _, last = board.rpartition("\n")
    if last.strip().isdigit() and not bonus_grid.is_unmistakable(above.rpartition("\n")[2]):
        board = above  # the height, on a line of its own
    if title:  # then the next board has one too
        board = board.rsplit("\n", len(list(lines_of(title))))[0]
    return board, len(starts) + 1


def _heads_a_board(size_line: re.Match[str]) -> bool:
    below = size_line.string[size_line.end() : size_line.end() + 200].lstrip().partition("\n")[0]
    return any(map(str.isalpha, below)) and not bonus_grid.is_grid([below.split()])


def _by_lines(text: str, size: Size | None) -> tuple[str, int] | None:
    """One board a line."""
    lines = list(islice(lines_of(text[:_LONGEST_BOARD]), _ENOUGH))
    if len(lines) < 2:
        return None
    if all(line.count("/") > 1 for line in lines):
        rows = [[split_row(part) for part in line.split("/") if part.strip()] for line in lines]
        widths = [common_widths(each) for each in rows]
        height = sum(map(len, rows))
        if not all(widths) or min(map(len, rows)) < 3 or height in (size or widths[0]):
            return None
    elif size or not all(are_rows(_GROUP.findall(line)) for line in lines):
        return None
    return blanked(text[: text.index(lines[0])]) + lines[0], sum(1 for _ in lines_of(text))


def _by_gaps(text: str, size: Size | None) -> tuple[str, int] | None:
    """Boards under titles, or with blank lines between them, which one board can have too."""
    for divider in _DIVIDERS:
        if not divider.search(text.strip("\n")[:_LONGEST_BOARD]):
            continue
        blocks = [block for block in divider.split(text + "\n", 100_000) if block.strip()]
        boards = [block for block in blocks if not _is_bonus_grid(block)]
        if len(boards) < 2 or len(boards[0]) > _LONGEST_BOARD:
            continue
        has_titles = _shape(boards[0]) is None
        bodies = boards[:_ENOUGH]
        if has_titles:
            bodies = [each.lstrip("\n").partition("\n")[2] for each in bodies]
        shapes = [shape for body in bodies if (shape := _shape(body))]
        is_headed = has_titles or divider is _DIVIDERS[0]
        if len(shapes) == len(bodies) and _are_boards(shapes, size, is_headed):
            own = blocks[blocks.index(boards[0]) + 1 :][:1]
            grid = "\n\n" + own[0] if own and _is_bonus_grid(own[0]) else ""
            return blanked(text[: text.index(bodies[0])]) + bodies[0] + grid, len(boards)
    return None


def _is_bonus_grid(block: str) -> bool:
    rows = (_BONUS_CELL.findall(line) for line in lines_of(block))
    return bonus_grid.is_unmistakable(block) or bonus_grid.is_grid(rows)


def _shape(block: str) -> Size | None:
    lines = [line for line in block[:_LONGEST_BOARD].split("\n") if is_row(line)]
    if len(lines) < 2 or not any(map(str.isalpha, block[:_LONGEST_BOARD])):
        return None
    widths = common_widths(split_row(line, tabs="\t" in line.strip()) for line in lines)
    if not widths and len(set(map(len, lines))) == 1:  # with spaces for holes
        widths = {len(lines[0])}
    return (len(lines), len(lines) if len(lines) in widths else max(widths)) if widths else None


def _are_boards(shapes: list[Size], size: Size | None, is_headed: bool) -> bool:
    if size:
        return shapes[0] == size and size[1] > 1
    if any(width < 2 or (height < 3 and height != width) for height, width in shapes):
        return False
    if is_headed or len({width for _, width in shapes}) > 1:
        return True
    is_square_together = sum(height for height, _ in shapes) == shapes[0][1]
    height, width = shapes[0]
    return len(set(shapes)) == 1 and height >= width - 1 and not is_square_together
