"""Running one board optimiser on each core."""

import multiprocessing
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from time import monotonic

from ..making.best import BoardOptimiser, Standing
from ..model.errors import BoggleError
from ..model.pausing import advance

_REPORT_SECONDS = 0.1


def optimise(
    start: Callable[[str | None], BoardOptimiser],
    seed: int | None,
    seconds: float,
    jobs: int,
    show: Callable[[float, str], None],
) -> Standing:
    """The best of the workers' boards after `seconds`, or at Ctrl-C. `start` must pickle."""
    workers: dict[Connection, multiprocessing.Process] = {}
    standings: dict[Connection, Standing] = {}
    try:
        for job in range(jobs):
            reports, sender = multiprocessing.Pipe(duplex=False)
            arguments = (start, None if seed is None else f"{seed}/{job}", sender)
            process = multiprocessing.Process(target=_work, args=arguments, daemon=True)
            process.start()
            sender.close()
            workers[reports] = process
        # Where processes are spawned, they can take longer to start than the whole search.
        wait(list(workers))
        began, running = monotonic(), list(workers)
        while running and ((left := began + seconds - monotonic()) > 0 or not standings):
            pause = min(left, _REPORT_SECONDS) if left > 0 else _REPORT_SECONDS
            for reports in filter(wait(running, pause).__contains__, running.copy()):
                try:
                    report = reports.recv()
                except EOFError:
                    running.remove(reports)
                    continue
                if isinstance(report, BoggleError):
                    raise report
                standings[reports] = report
            top = max((standing.score for standing in standings.values()), default=0)
            show(1 - left / seconds, f"Best found: {top:,} points")
    except KeyboardInterrupt:
        if not standings:
            raise
    finally:
        for process in workers.values():
            process.terminate()
            process.join()
    if not standings:
        raise BoggleError("The search's processes stopped at once. Try a smaller size or --jobs 1.")
    best = max(standings.values(), key=lambda standing: (standing.score, standing.tried))
    return best._replace(tried=sum(standing.tried for standing in standings.values()))


def _work(
    start: Callable[[str | None], BoardOptimiser], seed: str | None, reports: Connection
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(BrokenPipeError):
        try:
            _search(start(seed), reports)
        except BoggleError as error:
            reports.send(error)


def _search(optimiser: BoardOptimiser, reports: Connection) -> None:
    parent, steps = multiprocessing.parent_process(), optimiser.steps()
    reports.send(sent := optimiser.standing)
    while parent and parent.is_alive() and not advance(steps, _REPORT_SECONDS):
        if optimiser.standing is not sent:
            reports.send(sent := optimiser.standing)
