"""Running a small convolutional network. scripts/picture_model makes the weights."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from .geometry import Floats

WEIGHTS = Path(__file__).with_name("weights")
LEAST_CONTRAST = 4.0  # of 255; keeps the noise of a blank tile from being magnified into a letter


class _Layer(NamedTuple):
    weights: Floats  # outputs, rows, columns, inputs
    bias: Floats
    stride: int
    pad_rows: int
    pad_columns: int


def run(name: str, views: Floats) -> Floats:
    """The scores that a network gives to views. Both are (view, row, column, channel)."""
    values = views - views.mean(axis=(1, 2), keepdims=True)
    values /= np.sqrt(np.square(values).mean(axis=(1, 2, 3), keepdims=True)) + LEAST_CONTRAST
    *hidden, last = _load(name)
    for layer in hidden:
        values = np.maximum(_convolve(values, layer), 0)
    return _convolve(values, last)


def softmax(scores: Floats) -> Floats:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


@cache
def _load(name: str) -> list[_Layer]:
    with np.load(WEIGHTS / f"{name}.npz") as stored:
        return [
            _Layer(
                stored[f"weights{number}"] * stored[f"scale{number}"],
                stored[f"bias{number}"],
                *stored[f"steps{number}"].tolist(),
            )
            for number in range(len(stored.files) // 4)
        ]


def _convolve(values: Floats, layer: _Layer) -> Floats:
    weights, bias, stride, rows, columns = layer
    padded = np.pad(values, ((0, 0), (rows, rows), (columns, columns), (0, 0)))
    windows = sliding_window_view(padded, weights.shape[1:], axis=(1, 2, 3))[:, ::stride, ::stride]
    flat = weights.reshape(len(weights), -1)
    # In Pyodide, which has no BLAS, einsum is over three times as fast as `@`.
    sums = np.einsum("pi,oi->po", windows.reshape(-1, flat.shape[1]), flat)
    return np.asarray((sums + bias).reshape(*windows.shape[:3], -1))
