"""Running an operation a slice at a time."""

import json
from collections.abc import Generator
from importlib import import_module
from typing import Protocol

from ..model.errors import BoggleError
from ..model.pausing import advance
from ..model.wording import Translator, translate_with
from .workbench import FileNeeded, Workbench


class JavaScriptArray(Protocol):
    def to_bytes(self) -> bytes: ...


class Bridge:
    """What the worker holds."""

    def __init__(self) -> None:
        self.bench = Workbench()

    def add_file(self, key: str, name: str, data: bytes | JavaScriptArray) -> None:
        """Hand over a file that a reply `needs`, or that a request is about to name."""
        self.bench.add_file(key, name, data if isinstance(data, bytes) else data.to_bytes())

    def speak(self, translator: Translator) -> None:
        """From now on, give messages in the page's language."""
        translate_with(translator)
        self.bench.forget_notes()

    def start(self, operation: str, request: str) -> "Job":
        return Job(self.bench, operation, request)


class Job:
    """One operation under way."""

    def __init__(self, bench: Workbench, operation: str, request: str) -> None:
        self._reply: dict[str, object] = {}
        self._steps = self._run(bench, operation, request)

    def advance(self, seconds: float) -> str:
        """Work for about `seconds`. Once `over`, the reply has a `result`, or says why not."""
        self._reply = {}
        advance(self._steps, seconds)
        return json.dumps(self._reply, separators=(",", ":"))

    def _run(self, bench: Workbench, operation: str, request: str) -> Generator[None, None, None]:
        module, _, name = operation.partition(".")
        try:
            result = getattr(import_module(f".{module}", __package__), name)(
                bench, json.loads(request)
            )
            if isinstance(result, Generator):
                result = yield from self._keeping_progress(result)
            self._reply = {"over": True, "result": result}
        except BoggleError as error:
            self._reply = {"over": True, "error": str(error)}
        except FileNeeded as needed:
            self._reply = {"over": True, "needs": str(needed)}
        except ModuleNotFoundError as missing:
            if missing.name != "chardet":
                raise
            self._reply = {"over": True, "lacks": "decoding"}  # the page installs it, and retries

    def _keeping_progress(
        self, steps: Generator[object, None, object]
    ) -> Generator[None, None, object]:
        try:
            while True:
                if progress := next(steps):
                    self._reply = {"progress": progress}
                yield
        except StopIteration as stop:
            return stop.value
