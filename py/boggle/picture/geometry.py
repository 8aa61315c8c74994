"""Perspective maps: 3 × 3 matrices that take points, whose last axis is (x, y), to points."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.floating[Any]]
Integers = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]

SQUARE = np.array([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)])
"""A tile's corners about its centre, clockwise."""


def project(matrix: Floats, points: ArrayLike) -> Floats:
    mapped = np.asarray(points) @ matrix[:, :2].T + matrix[:, 2]
    depth = mapped[..., 2:]
    return np.asarray(mapped[..., :2] / np.where(np.abs(depth) < 1e-9, 1e-9, depth))


def fit(sources: Floats | Integers, targets: Floats, stiffness: float = 0.0) -> Floats:
    """The map that best takes `sources` to `targets`. `stiffness` holds perspective back."""
    start, end = sources.mean(axis=0), targets.mean(axis=0)
    unit = np.abs(targets - end).mean() / np.abs(sources - start).mean()
    before, after = sources - start, (targets - end) / unit
    count = len(before)
    terms = np.zeros((2, count, 8))
    terms[0, :, :2] = terms[1, :, 3:5] = before
    terms[0, :, 2] = terms[1, :, 5] = 1
    terms[:, :, 6:] = -after.T[:, :, None] * before
    rows = terms.reshape(-1, 8)
    normal = rows.T @ rows + np.diag([1e-9] * 6 + [stiffness + 1e-9] * 2)
    matrix = np.append(np.linalg.solve(normal, rows.T @ after.T.ravel()), 1).reshape(3, 3)
    return np.asarray(shift(end) @ np.diag([unit, unit, 1]) @ matrix @ shift(-start))


def shift(by: Floats | Integers) -> Floats:
    return np.array([(1, 0, by[0]), (0, 1, by[1]), (0, 0, 1)], float)


def steps_at(matrix: Floats, points: Floats | Integers) -> Floats:
    """Where a step across and a step down lead from each point: (point, step, x or y)."""
    halves = np.eye(2) / 2
    return project(matrix, points[:, None] + halves) - project(matrix, points[:, None] - halves)


def lengths(vectors: Floats) -> Floats:
    return np.hypot(vectors[..., 0], vectors[..., 1])


def cross(first: Floats, second: Floats) -> Floats:
    """The area between two vectors: positive if `second` is clockwise from `first`."""
    return first[..., 0] * second[..., 1] - first[..., 1] * second[..., 0]
