"""Finding marks that could be letters: patches, dark or light, that keep their shape as a
threshold moves. These are maximally stable extremal regions, at a few thresholds."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from .geometry import Flags, Floats, Integers

_THRESHOLDS = 11
_SMALLEST = 7  # pixels
_MOST = 600


class Blobs(NamedTuple):
    centres: Floats
    extents: Floats  # width and height
    sizes: Floats  # the greater of the two
    light: Flags

    @property
    def is_sliver(self) -> Flags:
        """An I, but as often a shadow or an edge."""
        return np.asarray(self.extents.min(axis=1) < 0.3 * self.sizes)


class _Patches:
    """The connected patches on both sides of one threshold, found from runs along rows."""

    def __init__(self, grey: Floats, threshold: float) -> None:
        width = grey.shape[1]
        light = (grey > threshold).ravel()
        begins = np.empty_like(light)
        np.not_equal(light[1:], light[:-1], out=begins[1:])
        begins[::width] = True
        self.starts = starts = np.flatnonzero(begins)
        # Where two runs touch, one of them starts directly above or below the other.
        runs, others = [], []
        for beside in (starts - width, starts + width):
            touches = (light.take(beside, mode="clip") == light[starts]) & (beside >= 0)
            touches &= beside < light.size
            runs.append(np.flatnonzero(touches))
            others.append(self._run_at(beside[touches]))
        self.labels, firsts = components(len(starts), np.concatenate(runs), np.concatenate(others))
        self.anchors = starts[firsts]
        self.light = light[self.anchors]

        rows, lefts = np.divmod(starts, width)
        widths = np.diff(starts, append=light.size)
        left, right, bottom = lefts[firsts], lefts[firsts], rows[firsts]
        np.minimum.at(left, self.labels, lefts)
        np.maximum.at(right, self.labels, lefts + widths)
        np.maximum.at(bottom, self.labels, rows)
        self.boxes = np.stack([left, rows[firsts], right, bottom + 1], axis=1)
        extents = self.boxes[:, 2:] - self.boxes[:, :2]
        self.sizes = np.maximum(extents[:, 0], extents[:, 1])
        areas = np.bincount(self.labels, widths)
        self.plausible = (self.sizes >= _SMALLEST) & (self.sizes < min(grey.shape) / 3)
        # Neither an empty frame nor a piece of a hairline.
        self.plausible &= areas > np.maximum(0.12 * extents[:, 0] * extents[:, 1], 1.6 * self.sizes)

    def patch_at(self, pixels: Integers) -> Integers:
        return self.labels[self._run_at(pixels)]

    def _run_at(self, pixels: Integers) -> Integers:
        return np.searchsorted(self.starts, pixels, side="right") - 1


def find_blobs(grey: Floats, scale: float) -> Blobs:
    """The largest stable patches of `grey`, with lengths multiplied by `scale`."""
    thresholds = np.linspace(grey.min(), grey.max(), _THRESHOLDS + 2)[1:-1].tolist()
    levels = [_Patches(grey, threshold) for threshold in thresholds]
    offsets = np.cumsum([0, *(len(level.sizes) for level in levels)])
    links = []
    for lower, higher in pairwise(range(_THRESHOLDS)):
        # Dark patches grow as the threshold rises, and light ones as it falls.
        for light, inner, outer in ((False, lower, higher), (True, higher, lower)):
            small = np.flatnonzero(levels[inner].plausible & (levels[inner].light == light))
            large = levels[outer].patch_at(levels[inner].anchors[small])
            growth = np.abs(levels[outer].boxes[large] - levels[inner].boxes[small]).sum(axis=1)
            stable = growth <= 2 + 0.12 * levels[inner].sizes[small]
            links.append([small[stable] + offsets[inner], large[stable] + offsets[outer]])
    patches, ends = np.unique(np.concatenate(links, axis=1).ravel(), return_inverse=True)
    labels, firsts = components(len(patches), *ends.reshape(2, -1))
    boxes = np.concatenate([level.boxes for level in levels])[patches]
    stability = np.bincount(labels)
    edges = np.stack([np.bincount(labels, edge) / stability for edge in boxes.T], axis=1) * scale
    extents = edges[:, 2:] - edges[:, :2]
    sizes = extents.max(axis=1)
    kept = np.argsort(-sizes * np.sqrt(stability), kind="stable")[:_MOST]
    is_light = np.concatenate([level.light for level in levels])[patches[firsts]]
    return Blobs((edges[:, :2] + extents / 2)[kept], extents[kept], sizes[kept], is_light[kept])


def components(count: int, these: Integers, those: Integers) -> tuple[Integers, Integers]:
    """For a graph with these edges: each node's component, and each component's first node."""
    parents = np.arange(count)
    while len(these):
        parents[np.maximum(these, those)] = np.minimum(these, those)
        while not np.array_equal(above := parents[parents], parents):
            parents = above
        these, those = parents[these], parents[those]
        apart = these != those
        these, those = these[apart], those[apart]
    is_first = parents == np.arange(count)
    return (np.cumsum(is_first) - 1)[parents], np.flatnonzero(is_first)
