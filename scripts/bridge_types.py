"""Writes the page's types from the bridge's: python -m scripts.bridge_types"""

import inspect
import json
import pkgutil
from collections import abc, defaultdict
from collections.abc import Iterator
from importlib import import_module
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    NamedTuple,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

import boggle.bridge
from boggle.model.resources import ROOT

TARGET = ROOT / "web" / "engine" / "bridge.d.ts"
_SIMPLE = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


class Operation(NamedTuple):
    name: str
    request: Any
    reply: Any
    progress: Any


def operations() -> Iterator[Operation]:
    for found in pkgutil.iter_modules(boggle.bridge.__path__):
        module = import_module(f"boggle.bridge.{found.name}")
        for name, function in inspect.getmembers(module, inspect.isfunction):
            takes = list(inspect.signature(function).parameters)
            is_own = function.__module__ == module.__name__ and not name.startswith("_")
            if is_own and takes == ["bench", "request"]:
                hints = get_type_hints(function)
                progress, reply = NoneType, hints["return"]
                if get_origin(reply) is abc.Generator:
                    progress, _, reply = get_args(reply)
                yield Operation(f"{found.name}.{name}", hints["request"], reply, progress)


def fields(record: Any) -> Iterator[tuple[str, Any, bool]]:
    """A TypedDict's keys, each with its type and whether it may be left out."""
    for key, hint in get_type_hints(record, include_extras=True).items():
        is_optional = get_origin(hint) is NotRequired
        is_optional_key = is_optional or key in record.__optional_keys__
        yield key, get_args(hint)[0] if is_optional else hint, is_optional_key


class _Writer:
    """Each TypedDict becomes a type, in a namespace that is named after its module."""

    def __init__(self) -> None:
        self.namespaces: dict[str, list[str]] = defaultdict(list)
        self._written: set[Any] = set()

    def type(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if hint is None or hint in _SIMPLE:
            return _SIMPLE.get(hint, "null")
        if is_typeddict(hint):
            return self._record(hint)
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self.type, parts)))
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin is dict:
            return f"Record<string, {self.type(parts[1])}>"
        if origin in (list, abc.Sequence) or (origin is tuple and parts[-1] is ...):
            return f"Array<{self.type(parts[0])}>"
        if origin is tuple or hasattr(hint, "_fields"):
            return f"[{', '.join(map(self.type, parts or get_type_hints(hint).values()))}]"
        raise TypeError(f"{hint} cannot cross the bridge. Use a TypedDict, or a type of JSON.")

    def _record(self, record: Any) -> str:
        namespace = record.__module__.rpartition(".")[2]
        if record not in self._written:
            self._written.add(record)
            lines = [
                f"    {key if key.isidentifier() else json.dumps(key)}{'?' * is_optional}: "
                f"{self.type(hint)};"
                for key, hint, is_optional in fields(record)
            ]
            self.namespaces[namespace] += [f"  type {record.__name__} = {{", *lines, "  };"]
        return f"{namespace}.{record.__name__}"


def declarations() -> str:
    writer = _Writer()
    lines = ["// Written from py/boggle/bridge by `make format`.", "", "export type Operations = {"]
    for name, request, reply, progress in operations():
        shown = writer.type(progress).removesuffix(" | null").replace("null", "never")
        parts = f"request: {writer.type(request)}; reply: {writer.type(reply)}; progress: {shown}"
        lines.append(f'  "{name}": {{ {parts} }};')
    lines.append("};")
    for namespace, body in sorted(writer.namespaces.items()):
        lines += ["", f"export namespace {namespace} {{", *body, "}"]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    TARGET.write_text(declarations(), "utf-8")
