"""What a person at a terminal sees. rich is slow to import, so it waits until it is needed."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import groupby
from time import monotonic
from typing import TYPE_CHECKING

import click

from ..model.wording import plural
from ..search.solution import Solution
from .streams import is_terminal

if TYPE_CHECKING:
    from rich.console import Console
    from rich.progress import Progress, TaskID

BAD_INPUT = 2
INCOMPLETE = 3
INTERRUPTED = 130

_QUIET_SECONDS = 0.4
_MAX_DRAWN_ROWS = 40


def console(stderr: bool = False) -> "Console":
    from rich.console import Console

    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[..., None]]:
    """Gives `show(fraction, title)`. A bar appears on a terminal, if the work takes a while."""
    start = monotonic()
    with ExitStack() as cleanup:
        bars: list[tuple[Progress, TaskID]] = []

        def show(fraction: float, text: str = title) -> None:
            if not bars and monotonic() - start > _QUIET_SECONDS and is_terminal(sys.stderr):
                from rich import progress

                bar = progress.Progress(console=console(stderr=True), transient=True)
                bars.append((cleanup.enter_context(bar), bar.add_task(text, total=1)))
            for bar, task in bars:
                bar.update(task, completed=fraction, description=text)

        yield show


def show_solution(solution: Solution) -> None:
    """The board, the words grouped by length, and the totals."""
    out, board = console(), solution.board
    cell = max(map(len, set(board.tiles))) + 1
    if board.height <= _MAX_DRAWN_ROWS and board.width * cell < out.width:
        for row in board.rows:
            out.print("".join(tile.title().ljust(cell) for tile in row).rstrip(), style="bold")
    else:
        out.print(f"A board of {plural(board.height, 'row')} by {board.width:,}", style="bold")
    by_length = sorted(solution.words, key=len, reverse=True)
    for length, group in groupby(by_length, key=len):
        words = list(group)
        heading, shown = plural(length, "letter"), list(map(solution.spelling, words))
        if solution.rules.scoring.values:
            words.sort(key=solution.points, reverse=True)
            shown = [f"{solution.spelling(word)} {solution.points(word)}" for word in words]
        else:
            heading += f", {plural(solution.points(words[0]), 'point')} each"
        out.print(f"\n{heading} ({len(words):,})", style="cyan")
        width = max(map(len, shown)) + 2
        per_line = max(1, out.width // width)
        lines = (shown[at : at + per_line] for at in range(0, len(shown), per_line))
        click.echo(
            "\n".join("".join(each.ljust(width) for each in line).rstrip() for line in lines)
        )
    totals = f"{plural(len(solution.words), 'word')}, {plural(solution.score, 'point')}"
    state = "" if solution.complete else " so far: incomplete"
    out.print(
        f"\n{totals}{state} ({solution.rules.name}, {solution.dictionary.name})", style="bold"
    )
