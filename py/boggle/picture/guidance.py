"""The corners and size that a user gives when the grid was missed."""

from collections.abc import Sequence

import numpy as np

from ..model.errors import OptionError, whole_number
from ..model.wording import t
from .blobs import Blobs
from .geometry import SQUARE, Floats, cross, fit, project
from .pixels import Picture
from .result import MAX_SIDE


def checked_size(size: Sequence[int]) -> tuple[int, int]:
    if not isinstance(size, Sequence) or len(size) != 2:
        # Not for visitors.
        raise OptionError(f"Give the size as rows and columns, such as (4, 4), not {size!r}.")
    rows = whole_number(t("Rows"), size[0], 1, MAX_SIDE)
    return rows, whole_number(t("Columns"), size[1], 1, MAX_SIDE)


def checked_corners(corners: Sequence[Sequence[float]], picture: Picture) -> Floats:
    """Four corners, given in any order, clockwise from the top left."""
    try:
        points = np.array(corners, float).reshape(4, 2)
    except (TypeError, ValueError):
        # Not for visitors.
        raise OptionError("Give the grid's four corners, each as x and y in pixels.") from None
    extent = np.array((picture.width, picture.height))
    if not (np.abs(points - extent / 2) <= extent).all():
        raise OptionError(
            t(
                "A corner is far outside the picture, which is {width} by {height} pixels. "
                "Put one at each corner of the grid.",
                width=str(picture.width),
                height=str(picture.height),
            )
        )
    x, y = (points - points.mean(axis=0)).T
    order = np.argsort(np.arctan2(y, x))
    points = points[np.roll(order, -int(np.argmin((x + y)[order])))]
    sides = np.roll(points, -1, axis=0) - points
    if cross(sides, np.roll(sides, -1, axis=0)).min() < 64:
        raise OptionError(t("These corners enclose no grid. Put one at each corner of the grid."))
    return points


def inside(blobs: Blobs, corners: Floats) -> Blobs:
    places = project(fit(corners, SQUARE), blobs.centres)
    kept = np.abs(places).max(axis=1) < 0.5
    return Blobs(blobs.centres[kept], blobs.extents[kept], blobs.sizes[kept], blobs.light[kept])
