"""Reading the bonus badges at the corners of tiles: DL, 2B, TW, 3S and the like."""

import numpy as np

from . import classes, network
from .alphabets import badge_weights
from .geometry import SQUARE, Floats, project, steps_at
from .lattice import Lattice
from .pixels import Picture

_CORNERS = SQUARE * (0.66, 0.7)
_GLANCE = 6  # tiles looked at to tell whether a corner holds badges
_MOST_BADGES = 36
_SURE = 0.85
_STRIDE = 4  # the network scores every fourth pixel
KINDS = ("", "dl", "tl", "dw", "tw")
_KIND_OF = [
    name and "dt"[name[0] == "3"] + "lw"[name[1] in classes.FOR_WORD]
    for name in classes.BADGE_CLASSES
]
_IS_KIND = np.array(_KIND_OF)[:, None] == np.array(KINDS)


def read_badges(picture: Picture, lattice: Lattice, language: str | None) -> Floats:
    """The probability of each of KINDS on each tile.

    A game puts all its badges at the same corner, so the search stops at the first that has any.
    """
    nodes = lattice.nodes
    spans = steps_at(lattice.matrix, nodes) * classes.BADGE_SPAN
    odds = np.eye(len(classes.BADGE_CLASSES))[[0] * len(nodes)]
    for corner in _CORNERS:
        centres = project(lattice.matrix, nodes + corner)
        rough = picture.colour_views(centres, spans, (8, 8))
        oddest = np.argsort(-np.abs(rough - np.median(rough, axis=0)).mean(axis=(1, 2, 3)))
        first, rest = oddest[:_GLANCE], oddest[_GLANCE:_MOST_BADGES]
        glance = _read(picture, centres[first], spans[first])
        if (glance @ _IS_KIND)[:, 1:].max() > _SURE:
            odds[first] = glance
            if len(rest):
                odds[rest] = _read(picture, centres[rest], spans[rest])
            break
    odds = odds * badge_weights(odds, language)
    return np.asarray(odds @ _IS_KIND / odds.sum(axis=1, keepdims=True))


def _read(picture: Picture, centres: Floats, spans: Floats) -> Floats:
    """Look at each corner, then again, more closely, at what may be a badge."""
    odds, offsets = _look(picture, centres, spans)
    likely = (odds[:, 0] < 0.7) & (odds.max(axis=1) < 0.97)
    if likely.any():
        closer = centres + np.einsum("vs,vsx->vx", offsets, spans)
        odds[likely] = (odds[likely] + _look(picture, closer[likely], spans[likely] * 0.75)[0]) / 2
    return odds


def _look(picture: Picture, centres: Floats, spans: Floats) -> tuple[Floats, Floats]:
    """Each view's odds, and where a badge scored best, as shares of the view from its centre."""
    views = picture.colour_views(centres, spans, (classes.BADGE_PIXELS,) * 2)
    scores = network.run("badges", views)
    side = scores.shape[1]
    row, column = np.divmod(scores[..., 1:].max(axis=3).reshape(-1, side**2).argmax(axis=1), side)
    offsets = (np.stack([column, row], axis=1) - (side - 1) / 2) * _STRIDE / classes.BADGE_PIXELS
    return network.softmax(scores.max(axis=(1, 2))), offsets
