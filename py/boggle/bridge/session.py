"""The worker's only door into Python. JSON goes in and comes out.

Each operation names its board, rules and word list in a request, so none depends on which came
before it. Operations are generators, which the worker runs in slices and may drop at any time.
"""

import json
import zlib
from collections.abc import Callable, Generator
from dataclasses import asdict
from random import Random
from time import perf_counter
from typing import Any

from ..making.generate import find_lively_board, has_dice, read_size
from ..model.board import Board
from ..model.errors import BoggleError, OptionError
from ..model.limits import MAX_PAGE_TILES
from ..model.pausing import advance
from ..model.rules import Rules, get_rules
from ..play import challenge
from ..play.judging import judge
from ..play.table import score_table
from ..reading.boards import read_board
from ..reading.text import decode
from ..search.formats import render
from ..search.grid import adjacency
from ..search.solution import Solution
from ..search.solver import Search
from ..words.dictionary import BUNDLED, Dictionary, load_dictionary
from .jobs import Bridge

Data = dict[str, Any]
Steps = Generator[Data | None, None, Any]
"""Yields progress to show, or None, and returns the result."""

# Nodes are cheap to build again, and WebAssembly memory is never given back.
_MAX_IDLE_NODES = 25_000


class _FileNeeded(Exception):
    """The page is to send this word list, and ask again."""


class Job:
    """One operation under way."""

    def __init__(self, steps: Steps) -> None:
        self._reply: Data = {}
        self._steps = self._record(steps)

    def _record(self, steps: Steps) -> Generator[None, None, None]:
        try:
            while True:
                if progress := next(steps):
                    self._reply = {"progress": progress}
                yield
        except StopIteration as stop:
            self._reply = {"over": True, "result": stop.value}
        except BoggleError as error:
            self._reply = {"over": True, "error": str(error)}
        except _FileNeeded as needed:
            self._reply = {"over": True, "needs": str(needed)}

    def advance(self, seconds: float) -> str:
        """Work for about `seconds`. Once `over`, the reply has a `result`, `error` or `needs`."""
        self._reply = {}
        advance(self._steps, seconds)
        return json.dumps(self._reply, separators=(",", ":"))


class Session:
    """Keeps the word list in use and the latest search, to be reused by later operations."""

    def __init__(self) -> None:
        self._files: dict[str, tuple[str, bytes]] = {}
        self._loaded: tuple[object, Dictionary] | None = None
        self._latest: tuple[Data, Search] | None = None
        self._common: frozenset[str] = frozenset()
        self._bridge = Bridge()

    def add_file(self, key: str, name: str, buffer: Any) -> None:
        """Hold a word list, or any file that an operation will name. The oldest are let go."""
        data = buffer.to_bytes()  # a JavaScript array
        self._bridge.add_file(key, name, data)
        self._files.pop(key, None)
        self._files[key] = (name, data)
        if key == "common":
            self._common = frozenset(data.decode().split())
        for old in [each for each in self._files if each != "common"][:-2]:
            del self._files[old]

    def start(self, operation: str, arguments: str) -> Any:
        if "." in operation:
            return self._bridge.start(operation, arguments)

        def steps() -> Steps:
            method: Callable[..., Any] = getattr(self, f"do_{operation}")
            result = method(**json.loads(arguments))
            return (yield from result) if isinstance(result, Generator) else result

        return Job(steps())

    def _dictionary(self, request: Data) -> Dictionary:
        key, accents = request["dict"], request.get("accents", "ignore")
        options = (key, accents, request.get("proper-nouns") != "no")
        if self._loaded is None or self._loaded[0] != options:
            if key not in self._files:
                raise _FileNeeded(key)
            self._loaded = self._latest = None  # free the old list before reading the new
            name, data = self._files[key]
            if key in BUNDLED:
                dictionary = Dictionary.from_bundled(key, data)
                dictionary.accents = accents
            else:
                dictionary = load_dictionary(
                    data, accents=accents, proper_nouns=options[2], name=name
                )
            self._loaded = options, dictionary
        return self._loaded[1]

    def _search(self, request: Data) -> Search:
        if self._latest is None or self._latest[0] != request:
            dictionary = self._dictionary(request)
            if dictionary.nodes_built > _MAX_IDLE_NODES:
                dictionary.forget()
            self._latest = request, Search(_board(request), _rules(request), dictionary)
        return self._latest[1]

    def _solution(self, request: Data, seconds: float = 10) -> Generator[Data, None, Solution]:
        """The latest solution if the request has one; otherwise a search of up to `seconds`."""
        search = self._search(request)
        deadline = perf_counter() + (0 if search.findings.strategy else seconds)
        return (yield from _run(search, deadline))

    def do_read(self, request: Data) -> Data:
        return _describe(_board(request), _rules(request))

    def do_solve(self, request: Data, seconds: float) -> Steps:
        """Search, or go on searching, for up to `seconds`."""
        solution = yield from _run(self._search(request), perf_counter() + seconds)
        words, scoring, common = solution.words, solution.rules.scoring, self._common
        is_english = request["dict"] in BUNDLED or not common.isdisjoint(words)
        return {
            "words": words,
            "points": [scoring.points(len(word)) for word in words],
            "rare": [int(word not in common) for word in words] if common and is_english else None,
            "score": solution.score,
            "complete": solution.complete,
            "notes": solution.dictionary.notes,
        }

    def do_judge(self, request: Data, entry: str, claimed: list[str]) -> Steps:
        solution = yield from self._solution(request)
        verdict = yield from judge(solution, entry, claimed)
        return asdict(verdict) | {"listed": verdict.word in solution.dictionary}

    def do_paths_via(self, request: Data, tile: list[int], start: bool) -> Steps:
        """A path for each word that can start on `tile`, or pass through it."""
        solution = yield from self._solution(request)
        paths = []
        for word in solution.words:
            if path := (yield from solution.findings.path_via(word, (tile[0], tile[1]), start)):
                paths.append([word, path])
            yield None
        return paths

    def do_export(self, request: Data, file_format: str) -> Steps:
        return render((yield from self._solution(request)), file_format)

    def do_decode_board(self, file: str) -> Data:
        text, notes = decode(self._files.pop(file)[1], "board", BoggleError)
        return {"text": text, "notes": notes}

    def do_inspect_list(self, file: str) -> Data:
        """Check a list before it is kept. Its id comes from its words, however they were saved."""
        dictionary = load_dictionary(self._files.pop(file)[1], accents="keep")
        checksum = zlib.crc32("\n".join(dictionary).encode())
        return {"id": f"own-{checksum:08x}", "count": len(dictionary), "notes": dictionary.notes}

    def do_generate(
        self, request: Data, size: str, source: str, min_words: str = "", seed: str = ""
    ) -> Steps:
        shape = read_size(size, MAX_PAGE_TILES)
        if source == "any":
            source = "dice" if has_dice(shape) and _rules(request).q == "qu" else "frequency"
        # A new Random draws fresh entropy; the module's own is frozen in a memory snapshot.
        random = Random(_number("The seed", seed) if seed else None)
        least = _number("The least number of words", min_words or "0")
        rules, dictionary = _rules(request), self._dictionary(request)
        board = yield from find_lively_board(shape, random, source, least, rules, dictionary)
        return board.to_line()

    def do_improve(self, request: Data) -> Steps:
        """Runs until it is dropped. Its progress holds the best board so far."""
        from ..making.best import BoardOptimiser

        rules = _rules(request)
        optimiser = BoardOptimiser(_board(request), rules, self._dictionary(request), None)
        steps = optimiser.steps()
        while not advance(steps, 0.008):
            best = _describe(optimiser.best, rules)
            yield best | {"score": optimiser.best_score, "tried": optimiser.boards_tried}
        raise OptionError("The board has no letters to change. Add some first.")

    def do_adjacency(self, request: Data) -> list[list[int]]:
        board = _board(request)
        return adjacency(board.height, board.width, _rules(request).neighbours)

    def do_standing(self, request: Data, claimed: list[str]) -> Steps:
        return challenge.standing((yield from self._solution(request)), claimed)

    def do_hint(self, request: Data, claimed: list[str], number: int) -> Steps:
        return challenge.hint((yield from self._solution(request)), claimed, self._common, number)

    def do_missed(self, request: Data, claimed: list[str]) -> Steps:
        return challenge.missed((yield from self._solution(request)), claimed, self._common)

    def do_table(self, request: Data, players: list[tuple[str, str]], cancel: bool) -> Steps:
        solution = yield from self._solution(request)
        return (yield from score_table(solution, players, cancel))

    def do_experiment(self, request: Data, sizes: str, boards: str, seed: str) -> Steps:
        """Its progress holds the results so far, so that cancelling loses nothing."""
        from ..lab.experiment import Experiment, read_sizes

        experiment = Experiment(
            read_sizes(sizes, MAX_PAGE_TILES),
            _number("The number of boards", boards),
            _rules(request),
            self._dictionary(request),
            _number("The seed", seed),
        )
        steps, report = experiment.steps(), dict[str, Any]()
        while True:
            is_done = advance(steps, 0.008)
            if not report or len(report["rows"]) < len(experiment.rows):
                files = {name: experiment.render(name) for name in ("csv", "json")}
                report = json.loads(files["json"]) | {"files": files}
            if is_done:
                return report
            yield report | {"fraction": experiment.progress}


def _run(search: Search, deadline: float) -> Generator[Data, None, Solution]:
    while perf_counter() < deadline and not search.advance(0.004):
        yield {"fraction": search.progress}
    return search.solution()


def _board(request: Data) -> Board:
    accents = request.get("accents", "ignore")
    return read_board(request["board"], accents=accents, limit=MAX_PAGE_TILES)


def _rules(request: Data) -> Rules:
    numbers = {
        key.replace("-", "_"): _number(key, request[key])
        for key in ("neighbours", "min-length", "max-length")
        if key in request
    }
    return get_rules(request["rules"], q=request.get("q"), language=None, **numbers)


def _number(name: str, text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise OptionError(f"{name} must be a whole number, not {text!r}.") from None


def _describe(board: Board, rules: Rules) -> Data:
    return {
        "written": board.rows,
        "played": board.played_by(rules).rows,
        "line": board.to_line(),
        "notes": board.notes,
    }
