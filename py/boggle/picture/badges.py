"""Reading the bonus badges at the corners of tiles: DL, 2L, TW, 3W and the like."""

import numpy as np

from . import classes, network
from .geometry import SQUARE, Floats, Integers, project, steps_at
from .lattice import Lattice
from .pixels import Picture

_CORNERS = SQUARE * (0.66, 0.7)
_MOST_VIEWS = 16  # of one corner, while it is not known to hold badges
_SURE = 0.9


def read_badges(picture: Picture, lattice: Lattice, nodes: Integers) -> Floats:
    """The probability of each of BADGE_CLASSES at each node.

    A game puts all its badges at the same corner, so the search stops at the first that has any.
    """
    spans = steps_at(lattice.matrix, nodes) * classes.BADGE_SPAN
    for corner in _CORNERS:
        centres = project(lattice.matrix, nodes + corner)
        views = picture.colour_views(centres, spans, (classes.BADGE_PIXELS,) * 2)
        oddness = np.abs(views - views.mean(axis=0)).mean(axis=(1, 2, 3))
        if _odds(views[np.argsort(-oddness)[: _MOST_VIEWS // 2]])[:, 1:].max() > _SURE:
            return _odds(views)
    return np.eye(len(classes.BADGE_CLASSES))[[0] * len(nodes)]


def _odds(views: Floats) -> Floats:
    return network.softmax(network.run("badges", views).max(axis=(1, 2)))
