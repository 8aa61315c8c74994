"""A picture at several scales, and small views cut from it at any angle."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .geometry import Floats, lengths
from .result import PictureError, check_pixel_count

_MOST_PIXELS = 4_000_000  # kept; more detail than this reads no better
_LUMA = np.array([0.3, 0.59, 0.11], np.float32)
_BEHIND = 176  # shows through transparency: both black and white ink can be read on it


class Picture:
    """`greys[n]` is the picture with `2**n * scale` of its own pixels to one."""

    def __init__(self, source: ArrayLike) -> None:
        pixels = _checked(source)
        self.height, self.width = pixels.shape[:2]
        self.scale = math.ceil(math.sqrt(self.height * self.width / _MOST_PIXELS))
        pixels = _shrunk(pixels, self.scale).astype(np.uint8) if self.scale > 1 else pixels
        if pixels.shape[2] == 4 and pixels[..., 3].min() < 255:
            opacity = pixels[..., 3:] / np.float32(255)
            pixels = (pixels[..., :3] * opacity + _BEHIND * (1 - opacity)).astype(np.uint8)
        self.colour = pixels[..., :3]
        self.greys = [
            sum(self.colour[..., n] * _LUMA[n] for n in (1, 2)) + pixels[..., 0] * _LUMA[0]
        ]
        while min(self.greys[-1].shape) >= 64:
            self.greys.append(_shrunk(self.greys[-1], 2))

    def views(self, centres: Floats, spans: Floats, shape: tuple[int, int]) -> Floats:
        """Grey parallelograms, as (view, row, column, 1). `spans` are their two sides."""
        pixel = float(np.median(lengths(spans[:, 1]))) / shape[0] / self.scale
        level = min(len(self.greys) - 1, max(0, math.floor(math.log2(max(pixel, 1) * 1.1))))
        return _cut(self.greys[level][..., None], self.scale << level, centres, spans, shape)

    def colour_views(self, centres: Floats, spans: Floats, shape: tuple[int, int]) -> Floats:
        return _cut(self.colour, self.scale, centres, spans, shape)


def _checked(source: ArrayLike) -> NDArray[np.uint8]:
    if getattr(source, "mode", "RGB") not in ("RGB", "RGBA"):  # a Pillow image, as with a palette
        source = source.convert("RGBA")  # type: ignore[union-attr]
    try:
        pixels = np.asarray(source)
    except ValueError:
        pixels = np.empty(0)
    if pixels.ndim == 2:
        pixels = np.broadcast_to(pixels[..., None], (*pixels.shape, 3))
    if pixels.dtype != np.uint8 or pixels.shape[2:] not in ((3,), (4,)) or not pixels.size:
        # Not for visitors.
        raise PictureError(
            "Give a picture as a path, as a file's bytes, or as uint8 pixels of shape "
            "(height, width, 3 or 4)."
        )
    check_pixel_count(pixels.shape[1], pixels.shape[0])
    return pixels


def _shrunk(pixels: Floats | NDArray[np.uint8], by: int) -> Floats:
    height, width = pixels.shape[0] // by, pixels.shape[1] // by
    total = np.zeros((height, width, *pixels.shape[2:]), np.float32)
    for row in range(by):
        for column in range(by):
            total += pixels[row : height * by : by, column : width * by : by]
    total /= by * by
    return total


def _cut(
    image: Floats | NDArray[np.uint8],
    scale: int,
    centres: Floats,
    spans: Floats,
    shape: tuple[int, int],
) -> Floats:
    """Bilinear samples; four to a pixel where one would step over thin strokes."""
    fine = 2 if np.median(lengths(spans[:, 1])) > 1.4 * shape[0] * scale else 1
    down, across = ((np.arange(n * fine, dtype=np.float32) + 0.5) / (n * fine) - 0.5 for n in shape)
    middle = (centres / scale - 0.5).astype(np.float32)[..., None, None]
    sides = (spans / scale).astype(np.float32)[..., None, None]
    x, y = (
        np.clip(middle[:, n] + sides[:, 0, n] * across + sides[:, 1, n] * down[:, None], 0, end - 1)
        for n, end in enumerate(image.shape[1::-1])
    )
    left, top = x.astype(np.intp), y.astype(np.intp)
    right, bottom = np.ceil(x).astype(np.intp), np.ceil(y).astype(np.intp)
    x, y = (x - np.floor(x))[..., None], (y - np.floor(y))[..., None]
    upper = image[top, left] * (1 - x) + image[top, right] * x
    lower = image[bottom, left] * (1 - x) + image[bottom, right] * x
    samples: Floats = upper + (lower - upper) * y
    if fine == 2:
        samples = samples[:, ::2] + samples[:, 1::2]
        samples = (samples[:, :, ::2] + samples[:, :, 1::2]) / 4
    return samples
