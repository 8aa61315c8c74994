"""The classroom report: `predict` and `measure` write its data, and `build` typesets it."""

import json
from typing import Any

from boggle.model.resources import ROOT

FOLDER = ROOT / "docs" / "report"
SIZES = [2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512]


def save(name: str, data: dict[str, Any]) -> None:
    (FOLDER / f"{name}.json").write_text(json.dumps(data, indent=1) + "\n")


def load(name: str) -> Any:
    return json.loads((FOLDER / f"{name}.json").read_text())
