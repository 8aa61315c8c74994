"""The refusal of a board with too many tiles."""

from ...model.errors import BoardError
from ...model.limits import MAX_TILES


def too_large(limit: int, subject: str = "The board") -> BoardError:
    remedy = "Use a smaller board."
    if limit < MAX_TILES:
        remedy = f"The command line, `boggle solve`, takes up to {MAX_TILES:,}."
    return BoardError(f"{subject} is over the limit of {limit:,} tiles. {remedy}")
