"""Running one board optimiser on each core."""

import multiprocessing
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from time import monotonic

from ..making.best import BoardOptimiser
from ..making.generate import Size
from ..model.board import Board
from ..model.pausing import advance
from ..model.rules import Rules
from ..words.dictionary import Dictionary

_REPORT_SECONDS = 0.1


def optimise(
    size: Size,
    rules: Rules,
    dictionary: Dictionary,
    seed: int | None,
    seconds: float,
    jobs: int,
    show: Callable[[float, str], None],
) -> tuple[Board, int]:
    """The best board found in `seconds`, or until Ctrl-C, and the number of boards tried."""
    seeds = [None if seed is None else f"{seed}/{job}" for job in range(jobs)]
    optimisers = [BoardOptimiser(size, rules, dictionary, each) for each in seeds]
    best, best_score, tried = optimisers[0].best, 0, {}
    workers = {}
    start = monotonic()
    try:
        for optimiser in optimisers:
            reports, sender = multiprocessing.Pipe(duplex=False)
            process = multiprocessing.Process(target=_work, args=(optimiser, sender), daemon=True)
            process.start()
            sender.close()
            workers[reports] = process
        while (elapsed := monotonic() - start) < seconds:
            ready = wait(list(workers), min(_REPORT_SECONDS, seconds - elapsed))
            for reports in filter(ready.__contains__, workers):
                board, score, tried[reports] = reports.recv()
                if score > best_score:
                    best, best_score = board, score
            show(elapsed / seconds, f"Best found: {best_score:,} points")
    except (KeyboardInterrupt, EOFError):
        pass  # stopped by the user, or a worker was: keep the best so far
    finally:
        for process in workers.values():
            process.terminate()
            process.join()
    return best, sum(tried.values())


def _work(optimiser: BoardOptimiser, reports: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent, steps = multiprocessing.parent_process(), optimiser.steps()
    with suppress(BrokenPipeError):
        while parent and parent.is_alive() and not advance(steps, _REPORT_SECONDS):
            reports.send((optimiser.best, optimiser.best_score, optimiser.boards_tried))
