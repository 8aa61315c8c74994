"""What reading a picture gives, or raises."""

from dataclasses import dataclass

from ..model.board import Board, Position
from ..model.errors import BoardError
from ..model.wording import t, tn

MAX_PIXELS = 100_000_000
MAX_SIDE = 20  # tiles
_LONGEST_SIDE = 1_000_000  # pixels; a thinner picture cannot be shrunk to fit in memory

Point = tuple[float, float]
"""x and y in the picture's pixels, from its top left corner."""
Quadrilateral = tuple[Point, ...]
"""Four corners, clockwise from the board's top left."""


@dataclass(frozen=True)
class PictureReading:
    """A board, the tiles to check, and where in the picture the grid and each tile lie."""

    board: Board
    doubts: tuple[Position, ...]
    corners: Quadrilateral
    outlines: tuple[Quadrilateral, ...]  # in the order of board.tiles
    is_size_doubted: bool = False

    @property
    def notes(self) -> tuple[str, ...]:
        return self.board.notes


class PictureError(BoardError):
    """A picture cannot be read."""


class NoGridError(PictureError):
    """A picture is sound, but no grid was found in it. Its corners and size may help."""


def check_pixel_count(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise too_many_pixels()
    if max(width, height) > _LONGEST_SIDE:
        raise PictureError(
            t(
                "The picture is {width} pixels wide and {height} tall, too long and thin to show "
                "a board. Use a screenshot or a photo of the board.",
                width=width,
                height=height,
            )
        )


def too_many_pixels() -> PictureError:
    return PictureError(
        tn(
            "The picture is over {count} megapixel. Crop it to the board, or shrink it.",
            "The picture is over {count} megapixels. Crop it to the board, or shrink it.",
            MAX_PIXELS // 10**6,
        )
    )
