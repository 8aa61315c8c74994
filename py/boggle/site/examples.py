"""The board that the home page shows in each bundled language."""

import json
from datetime import date
from pathlib import Path

from ..bridge.workbench import Game
from ..making import daily
from ..model.pausing import finish
from ..model.resources import DATA
from ..words.catalogue import BUNDLED
from ..words.dictionary import load_dictionary
from .cache import Inputs, cached

# Long before any day that can be played, so that no daily board is given away.
_DAY = date(2000, 1, 1)


def example_games(english: Game) -> dict[str, Game]:
    """Unsolved, so that they add next to nothing to an English visitor's download."""

    def make(folder: Path) -> None:
        (folder / "games.json").write_text(json.dumps(_roll(english)))

    core = [Path(__file__).parent.parent / name for name in ("model", "words", "search", "making")]
    inputs: Inputs = [Path(__file__), *core, DATA, json.dumps(english)]
    return dict(json.loads((cached("examples", inputs, make) / "games.json").read_bytes()))


def _roll(english: Game) -> dict[str, Game]:
    games = {"en": english}
    for code in dict.fromkeys(each.language for each in BUNDLED.values() if each.language != "en"):
        words = load_dictionary(daily.word_list(code))
        board = finish(daily.daily_board(_DAY, words))
        games[code] = {"board": board.to_line(), "rules": english["rules"], "dict": words.name}
        if accents := daily.accents_of(board, words.language):
            games[code]["accents"] = accents
    return games
