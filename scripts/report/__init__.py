"""The classroom report: `predict` and `measure` write its data, and `build` typesets it."""

import json
from typing import Any

from boggle.model.resources import ROOT

FOLDER = ROOT / "docs" / "report"
_SIDES = [2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256]
SIZES = {4: [*_SIDES, 384, 512], 8: _SIDES}
"""By number of neighbours."""
LARGE = 32
"""From this side on, a board's rim is taken not to matter."""

Rows = list[dict[str, Any]]


def save(name: str, data: dict[str, Any]) -> None:
    (FOLDER / f"{name}.json").write_text(json.dumps(data, indent=1) + "\n")


def load(name: str) -> Any:
    return json.loads((FOLDER / f"{name}.json").read_text())
