from typing import Any, TypedDict

import pytest

from scripts import bridge_types


def test_the_pages_types_are_the_bridges():
    assert bridge_types.TARGET.read_text("utf-8") == bridge_types.declarations(), (
        "run `make format`"
    )


def test_an_untyped_value_cannot_cross(monkeypatch):
    class Loose(TypedDict):
        anything: Any

    operation = bridge_types.Operation("a.b", Loose, None, None)
    monkeypatch.setattr(bridge_types, "operations", lambda: [operation])
    with pytest.raises(TypeError, match="cannot cross"):
        bridge_types.declarations()
