"""Reading a board from a screenshot or a photo. NumPy and Pillow are imported on first use.

files → pixels → blobs → lattice → letters and badges; reader.py takes a picture through them.
"""

import os
from collections.abc import Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING

from ..model.language import Language, get_language
from .files import MAX_PICTURE_BYTES, decode, is_picture
from .result import MAX_PIXELS, MAX_SIDE, NoGridError, PictureError, PictureReading

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

__all__ = [
    "MAX_PICTURE_BYTES",
    "MAX_PIXELS",
    "MAX_SIDE",
    "NoGridError",
    "PictureError",
    "PictureReading",
    "is_picture",
    "read_picture",
]


def read_picture(
    source: "str | os.PathLike[str] | bytes | ArrayLike",
    *,
    corners: Sequence[Sequence[float]] | None = None,
    size: Sequence[int] | None = None,
    language: str | Language | None = None,
) -> PictureReading:
    """Find the grid in a picture and read it.

    `source` is a file's path, its bytes, or pixels: uint8, height × width × 3 or 4, or grey.
    `corners` are the grid's four outer corners as (x, y), and `size` its (rows, columns).
    Either one guides the search where the grid is missed or the wrong one is found.
    `language` settles letters and badges that look alike. Tiles keep the accents that they show.
    """
    code = get_language(language).code if language else None
    is_file = isinstance(source, str | os.PathLike | bytes | bytearray)
    if not all(map(find_spec, ("numpy", "PIL") if is_file else ("numpy",))):
        # Not for visitors: the page installs NumPy first.
        raise PictureError(
            "Reading a picture needs NumPy and Pillow. Install this package with its extra "
            """'picture': in the project's folder, pip install ".[picture]"."""
        )
    from .reader import read_pixels

    if isinstance(source, str | os.PathLike | bytes | bytearray):
        return read_pixels(decode(source), corners, size, code)
    return read_pixels(source, corners, size, code)
