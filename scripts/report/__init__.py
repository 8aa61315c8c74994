"""The classroom report. `predict`, `measure` and `switches` write its data; `build` sets it."""

import json
from typing import Any

from boggle.model.resources import ROOT

FOLDER = ROOT / "docs" / "report"
_SIDES = [2, 4, 8, 16, 32, 64, 128, 256, 512]
SIZES = {4: [*_SIDES, 1000], 8: _SIDES}
"""By number of neighbours."""
LARGE = 32
"""From this side on, a board's rim is taken not to matter."""

Rows = list[dict[str, Any]]


def save(name: str, data: dict[str, Any]) -> None:
    (FOLDER / f"{name}.json").write_text(json.dumps(data, indent=1) + "\n")


def load(name: str) -> Any:
    return json.loads((FOLDER / f"{name}.json").read_text())
