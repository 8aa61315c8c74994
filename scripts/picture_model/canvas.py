"""A small picture of one tile, drawn in random colours and shapes."""

import io
import math
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from .fonts import CAPITAL_HEIGHT, ink

Colour = int | tuple[int, int, int]
SIGNS = (-1, 1)


class Canvas:
    """Places and lengths are in pixels, measured from the centre."""

    def __init__(self, chance: Random, width: int, height: int, mode: str = "L") -> None:
        self.chance = chance
        self.image = Image.new(mode, (width, height))
        self.draw = ImageDraw.Draw(self.image)

    def often(self, share: float) -> bool:
        return self.chance.random() < share

    def between(self, low: float, high: float) -> float:
        return self.chance.uniform(low, high)

    def colour(self) -> Colour:
        level = self.chance.randrange(256)
        if self.image.mode == "L":
            return level
        if self.often(0.3):
            level = self.chance.choice((level, 255 - level // 6, 255 - level // 6, level // 5))
            return (level, level, level)
        return (level, self.chance.randrange(256), self.chance.randrange(256))

    def against(self, ground: Colour, least: int = 60) -> Colour:
        """A colour that can be read on `ground`."""
        while True:
            colour = self.colour()
            if abs(brightness(colour) - brightness(ground)) >= least:
                return colour

    def at(self, x: float, y: float) -> tuple[float, float]:
        return self.image.width / 2 + x, self.image.height / 2 + y

    def box(
        self,
        centre: tuple[float, float],
        size: tuple[float, float],
        rounding: float,
        fill: Colour | None,
        outline: Colour | None = None,
        line: int = 1,
    ) -> None:
        (x, y), (width, height) = self.at(*centre), size
        left, top = round(x - width / 2), round(y - height / 2)
        corners = (left, top, left + round(width), top + round(height))
        radius = max(0, int(rounding * min(size)) - 1)
        self.draw.rounded_rectangle(corners, radius, fill, outline, line)

    def stamp(self, mask: Image.Image, centre: tuple[float, float], colour: Colour) -> None:
        x, y = self.at(*centre)
        self.image.paste(colour, (round(x - mask.width / 2), round(y - mask.height / 2)), mask)

    def set_off(self, mask: Image.Image, centre: tuple[float, float], colour: Colour) -> Colour:
        """Draw a shadow or an outline for a letter. Returns the colour to fill it with."""
        x, y = centre
        if self.often(0.5):
            self.stamp(mask, (x + self.between(-1, 2), y + self.between(1, 2.5)), self.colour())
            return colour
        wider = mask.crop((-2, -2, mask.width + 2, mask.height + 2))
        self.stamp(wider.filter(ImageFilter.MaxFilter(self.chance.choice((3, 5)))), centre, colour)
        return self.against(colour)

    def write(
        self, font: Path, text: str, centre: tuple[float, float], height: float, colour: Colour
    ) -> None:
        self.stamp(scaled(ink(font, text), height), centre, colour)

    def stroke(self, points: list[tuple[float, float]], width: float, opacity: float) -> None:
        mask = Image.new("L", self.image.size)
        places = [self.at(*point) for point in points]
        ImageDraw.Draw(mask).line(places, round(255 * opacity), max(1, round(width)))
        self.image.paste(self.colour(), (0, 0), mask)

    def path(self, pitch: float, width: float, opacity: float) -> None:
        """A player's line through this tile, from one neighbour to another."""
        turns = [self.chance.randrange(8) * math.pi / 4 for _ in range(2)]
        first, last = ((2 * pitch * math.cos(turn), 2 * pitch * math.sin(turn)) for turn in turns)
        self.stroke([first, (0, 0), last], width, opacity)

    def cloud(self, size: tuple[int, int], grain: int, least: int) -> Image.Image:
        """Smooth noise from `least` to 255."""
        noise = Image.frombytes("L", (grain, grain), self.chance.randbytes(grain * grain))
        noise = noise.point([least + level * (255 - least) // 255 for level in range(256)])
        return noise.resize(size, Image.Resampling.BILINEAR)

    def worn(self, mask: Image.Image) -> Image.Image:
        """Ink that glare or wear has taken part of."""
        grain = self.chance.choice((2, 3, 4, 12))
        return ImageChops.multiply(mask, self.cloud(mask.size, grain, self.chance.randrange(120)))

    def tiles(self, pitch: tuple[float, float], offset: tuple[float, float], die: bool) -> Colour:
        """Draw this tile and its neighbours, blank. Returns the colour of its face."""
        face = self.colour()
        style = "die" if die else self.chance.choice(("bare", "ruled", "box", "box", "box", "disc"))
        ground = face if style == "bare" or (not die and self.often(0.15)) else self.colour()
        self.image.paste(ground, (0, 0, *self.image.size))
        if style == "bare":
            return face
        share = 1.0 if style == "ruled" else self.between(0.76, 0.98)
        rounding = {"ruled": 0, "disc": 0.5, "die": self.between(0.15, 0.5)}.get(
            style, self.between(0, 0.25)
        )
        outline = self.colour() if style == "ruled" or self.often(0.4) else None
        line = self.chance.choice((1, 1, 2, 3))
        size = (pitch[0] * share, pitch[1] * share)
        for row in (-1, 1, 0):
            for column in (-1, 1, 0):
                x, y = offset[0] + column * pitch[0], offset[1] + row * pitch[1]
                if 2 * abs(x) - size[0] > self.image.width:
                    continue
                fill = self.colour() if (row or column) and self.often(0.1) else face
                if die and isinstance(face, int):
                    side = (x + self.between(-4, 4), y + self.between(-4, 4))
                    self.box(side, size, 0.2, round(face * self.between(0.5, 1)))
                self.box((x, y), size, rounding, fill, None if die else outline, line)
        return face

    def compress(self, scale: float) -> None:
        """Lose what a small JPEG loses."""
        file, size = io.BytesIO(), self.image.size
        small = self.image.resize((round(size[0] * scale), round(size[1] * scale)))
        small.save(file, "JPEG", quality=self.chance.randrange(35, 95))
        self.image = Image.open(file).resize(size, Image.Resampling.BILINEAR)

    def pixels(self, shrink: float) -> NDArray[np.uint8]:
        """Channels, rows, columns."""
        size = (round(self.image.width / shrink), round(self.image.height / shrink))
        pixels = np.asarray(self.image.resize(size, Image.Resampling.HAMMING))
        return pixels.reshape(size[1], size[0], -1).transpose(2, 0, 1)


def brightness(colour: Colour) -> float:
    return colour if isinstance(colour, int) else 0.3 * colour[0] + 0.59 * colour[1] + colour[2] / 9


def scaled(mask: Image.Image, height: float, widest: float = math.inf) -> Image.Image:
    """`mask` with its capitals `height` pixels high, squeezed if it is wider than `widest`."""
    scale = height / CAPITAL_HEIGHT
    size = (max(1, round(min(widest, mask.width * scale))), max(1, round(mask.height * scale)))
    return mask.resize(size, Image.Resampling.HAMMING)
