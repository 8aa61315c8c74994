"""Asks the bridge as the worker does, and checks what crosses it against the declared types."""

import json
from functools import cache
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from boggle.bridge import Bridge
from boggle.words.catalogue import BUNDLED
from scripts.bridge_types import fields, operations


class Refused(Exception):
    """The reply was an error for the user."""


def game(board="", **keys):
    """A link's keys, with _ for -."""
    keys = {key.replace("_", "-"): value for key, value in keys.items()}
    return {"board": board, "rules": "classic", "dict": "standard"} | keys


@cache
def declared():
    return {operation.name: operation for operation in operations()}


@cache
def served(name):
    return BUNDLED[name].packed()


class Page:
    def __init__(self, **files):
        self.bridge = Bridge()
        self.files = files

    def replies(self, operation, **request):
        """The reply to each slice of work."""
        assert conforms(request, declared()[operation].request), request
        job = self.bridge.start(operation, json.dumps(request))
        while "needs" not in (reply := json.loads(job.advance(0.005))):
            assert conforms(reply.get("progress"), declared()[operation].progress), reply
            yield reply
            if reply.get("over"):
                return
        key = reply["needs"]
        self.bridge.add_file(key, key, self.files.get(key) or served(key))
        yield from self.replies(operation, **request)

    def ask(self, operation, **request):
        *_, reply = self.replies(operation, **request)
        if "error" in reply:
            raise Refused(reply["error"])
        assert conforms(reply["result"], declared()[operation].reply), reply
        return reply["result"]


def conforms(value, hint):
    origin, parts = get_origin(hint), get_args(hint)
    if is_typeddict(hint):
        wanted = list(fields(hint))
        return (
            isinstance(value, dict)
            and value.keys() <= {key for key, _, _ in wanted}
            and all(conforms(value[key], it) if key in value else may for key, it, may in wanted)
        )
    if origin in (Union, UnionType):
        return any(conforms(value, part) for part in parts)
    if origin is Literal:
        return value in parts
    if origin is dict:
        return isinstance(value, dict) and all(conforms(each, parts[1]) for each in value.values())
    if origin or hasattr(hint, "_fields"):
        if not isinstance(value, list | tuple):
            return False
        parts = parts or tuple(get_type_hints(hint).values())
        if origin not in (tuple, None) or parts[-1] is ...:
            return all(conforms(each, parts[0]) for each in value[:50])
        return len(value) == len(parts) and all(map(conforms, value, parts))
    return type(value) in ((int, float) if hint is float else (hint or NoneType,))
