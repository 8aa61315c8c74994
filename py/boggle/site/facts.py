"""What the page must know before Python is up, written down from the core."""

from typing import Any, NamedTuple

from ..bridge import boards, words
from ..bridge.workbench import Asked, Workbench
from ..lab.experiment import DEFAULT_BOARDS, DEFAULT_SIZES
from ..model.bonus import KINDS
from ..model.language import languages
from ..model.limits import MAX_BOARD_BYTES, MAX_PAGE_TILES, MAX_TILE_LETTERS, MAX_WORD_LIST_BYTES
from ..model.pausing import finish
from ..model.rules import DEFAULT_RULES, RULESETS
from ..model.tiles import HOLE
from ..model.wording import translatable
from ..picture import MAX_PIXELS
from ..words.catalogue import BUNDLED, DEFAULT_DICTIONARY, NEWCOMERS_DICTIONARY
from .examples import example_games
from .pages import GAME_PAGES
from .word_lists import packed

EXAMPLE_BOARD = "tape/inol/grds/wemu"


class Choice(NamedTuple):
    """A game as the page offers it. In `tiles`, x is a tile and a full stop is none."""

    id: str
    rules: str
    tiles: str
    order: str = "points"
    title: str = ""
    shape: str = ""
    dictionary: str = NEWCOMERS_DICTIONARY
    any_shape: bool = False
    view: str = "solve"
    keys: str = ""
    """The keypad's special keys: ( for a long tile, ? for a blank, and a full stop for none."""
    smaller: str = ""
    """The rules of the game that this is a larger edition of."""


def _full(height: int, width: int) -> str:
    return "/".join(["x" * width] * height)


CHOICES = (
    Choice("boggle", "classic", _full(4, 4), "alphabet"),
    Choice("big", "big", _full(5, 5), "alphabet", keys="(", smaller="classic"),
    Choice(
        "superbig", "superbig", _full(6, 6), "alphabet", "Super Big", keys="(.", smaller="classic"
    ),
    Choice("orthogonal", "orthogonal", _full(4, 4), "alphabet", any_shape=True, keys="(?."),
    Choice("wordhunt", "wordhunt", _full(4, 4)),
    Choice("wordhunt5", "wordhunt", _full(5, 5), keys="."),
    Choice("donut", "wordhunt", ".xxx./xxxxx/xx.xx/xxxxx/.xxx.", shape=translatable("Donut")),
    Choice("cross", "wordhunt", "xx.xx/xxxxx/.xxx./xxxxx/xx.xx", shape=translatable("Cross")),
    Choice("squaredle", "squaredle", _full(4, 4), "length", any_shape=True, view="hints", keys="."),
    Choice("squaredle3", "squaredle", _full(3, 3), "length", view="hints", keys="."),
    Choice("squaredle5", "squaredle", _full(5, 5), "length", view="hints", keys="."),
    Choice(
        "strands",
        "squaredle",
        _full(8, 6),
        "length",
        "Strands",
        dictionary="common",
        view="strands",
    ),
    Choice("ruzzle", "ruzzle", _full(4, 4)),
    Choice("wordblitz", "wordblitz", _full(4, 4)),
    Choice("friends", "friends", _full(4, 4)),
    Choice("wordament", "wordament", _full(4, 4), keys="("),
)


def facts_from_the_core() -> dict[str, Any]:
    """The keys of `Config` in web/types.d.ts."""
    example = _solved_example()
    return {
        "rulesets": [
            {
                "id": name,
                "title": it.title,
                "bonuses": list(KINDS) if it.scoring.values else [],
                "printsMultiplied": it.scoring.prints_multiplied,
            }
            for name, it in RULESETS.items()
        ],
        "games": list(map(_describe, CHOICES)),
        "pages": [
            {"folder": it.folder, "games": it.games, "name": it.name, "about": it.about}
            for it in GAME_PAGES
        ],
        "languages": {code: words.facts_of(each) for code, each in languages().items()},
        "example": example,
        "examples": example_games(example["game"]),
        "defaults": {"rules": DEFAULT_RULES, "dict": DEFAULT_DICTIONARY},
        "experiment": {"sizes": DEFAULT_SIZES, "boards": DEFAULT_BOARDS},
        "limits": {
            "tiles": MAX_PAGE_TILES,
            "tileLetters": MAX_TILE_LETTERS,
            "boardBytes": MAX_BOARD_BYTES,
            "listBytes": MAX_WORD_LIST_BYTES,
            "picturePixels": MAX_PIXELS,
        },
    }


def _describe(choice: Choice) -> dict[str, Any]:
    rows = choice.tiles.split("/")
    height, width = len(rows), len(rows[0])
    return {
        "id": choice.id,
        "title": choice.title or RULESETS[choice.rules].title,
        "shape": choice.shape or f"{height}×{width}",
        "rules": choice.rules,
        "dict": choice.dictionary,
        "order": choice.order,
        "anyShape": choice.any_shape,
        "view": choice.view,
        "keys": choice.keys,
        "smaller": choice.smaller,
        "board": choice.tiles.replace("x", HOLE),
        "height": height,
        "width": width,
        "holes": [at for at, tile in enumerate("".join(rows)) if tile == HOLE],
    }


def _solved_example() -> dict[str, Any]:
    """The home page's board, with the answers that the bridge would give in a browser."""
    name, bench = CHOICES[0].dictionary, Workbench()
    bench.add_file(name, name, packed(BUNDLED[name]))
    request: Asked = {"game": {"board": EXAMPLE_BOARD, "rules": CHOICES[0].rules, "dict": name}}
    solution = finish(bench.solution(request))
    return {
        "game": request["game"],
        "reading": boards.read(bench, request),
        "result": finish(words.solve(bench, request)),
        "paths": {word: solution.path(word) for word in solution.words},
    }
