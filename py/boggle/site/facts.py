"""What the page must know before Python is up, written down from the core."""

from typing import Any

from ..lab.experiment import DEFAULT_BOARDS, DEFAULT_SIZES
from ..model.limits import MAX_BOARD_BYTES, MAX_PAGE_TILES, MAX_WORD_LIST_BYTES
from ..model.rules import DEFAULT_RULES, RULESETS
from ..words.dictionary import DEFAULT_DICTIONARY


def facts_from_the_core() -> dict[str, Any]:
    """What the page must show before Python has started."""
    return {
        "rulesets": [{"id": rules.name, "title": rules.title} for rules in RULESETS.values()],
        "defaults": {"rules": DEFAULT_RULES, "dict": DEFAULT_DICTIONARY},
        "experiment": {"sizes": DEFAULT_SIZES, "boards": DEFAULT_BOARDS},
        "limits": {
            "tiles": MAX_PAGE_TILES,
            "boardBytes": MAX_BOARD_BYTES,
            "listBytes": MAX_WORD_LIST_BYTES,
        },
    }
