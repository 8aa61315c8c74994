"""Pictures of boards for tests, in Pillow's own font, which the networks were not trained on."""

import io
import re
from dataclasses import dataclass, replace
from importlib.metadata import distribution
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from boggle.model.bonus import read_bonus
from boggle.picture.geometry import fit

BADGE_COLOURS = {"dl": "#2e8b57", "tl": "#3355bb", "dw": "#e07000", "tw": "#c02040"}


@dataclass(frozen=True)
class Look:
    ground: str = "#dde6f0"
    face: str | None = "white"
    ink: str = "#202020"
    outline: str | None = None
    pitch: int = 90
    letter: float = 0.58  # the font's size, in tiles
    rounding: float = 0.12
    bold: float = 0.012
    numbers: bool = False
    dice: bool = False
    small: bool = False
    font: str | None = None


LIGHT = Look()
DARK = Look(ground="#101018", face="#30303c", ink="#f0f0f0", outline="#606070")
BARE = Look(ground="white", face=None, letter=0.45, bold=0)
DICE = Look(ground="#203a80", face="#eee6d4", ink="#182040", rounding=0.3, bold=0.02, dice=True)
# Pillow's font has no accents and no Cyrillic. This one has, and is new to the networks too.
FONTS = distribution("matplotlib").locate_file("matplotlib/mpl-data/fonts/ttf")
WORLDLY = replace(LIGHT, font=str(FONTS / "STIXGeneralBol.ttf"), pitch=72, bold=0)
RUSSIAN = "слов/игра/дежя"


def rows_of(line):
    return [[a or b for a, b in re.findall(r"\((.*?)\)|(.)", row)] for row in line.split("/")]


def font(look, share):
    size = round(look.pitch * share)
    return ImageFont.truetype(look.font, size) if look.font else ImageFont.load_default(size)


def draw_board(line, look=LIGHT, bonus="", digits=False, seed=0, initials="LW"):
    """The board alone, with a margin of a quarter of a tile."""
    rows, pitch, chance = rows_of(line), look.pitch, Random(seed)
    size = (pitch * len(rows[0]) + pitch // 2, pitch * len(rows) + pitch // 2)
    image = Image.new("RGB", size, look.ground)
    for row, tiles in enumerate(rows):
        for column, text in enumerate(tiles):
            if text != ".":
                tile = draw_tile(text, look, chance)
                image.paste(tile, (column * pitch + pitch // 4, row * pitch + pitch // 4), tile)
    draw = ImageDraw.Draw(image)
    for row, column, kind in read_bonus(bonus):
        x, y, radius = (column + 0.39) * pitch, (row + 0.39) * pitch, 0.16 * pitch
        draw.ellipse((x - radius, y - radius, x + radius, y + radius), BADGE_COLOURS[kind])
        text = kind.replace("d", "2").replace("t", "3") if digits else kind
        text = text[0] + initials[kind[1] == "w"]
        draw.text((x, y), text.upper(), "white", font(look, 0.16), anchor="mm", stroke_width=0.3)
    return image


def draw_tile(text, look, chance):
    pitch = look.pitch
    tile = Image.new("RGBA", (pitch, pitch), look.ground + "00" * look.ground.startswith("#"))
    draw, gap, middle = ImageDraw.Draw(tile), 0.05 * pitch, pitch / 2
    box = (gap, gap, pitch - gap, pitch - gap)
    draw.rounded_rectangle(box, look.rounding * pitch, look.face or look.ground, look.outline, 2)
    shown = text if look.small else text.upper().replace("|", "/")
    shown = text.title() if text == "qu" or look.dice else shown
    share = min(look.letter, 0.74 * pitch / font(look, 1).getlength(shown))
    lettering, bold = font(look, share), look.bold * pitch
    draw.text((middle, middle), shown, look.ink, lettering, anchor="mm", stroke_width=bold)
    if look.numbers:
        number = str(chance.randint(1, 10))
        draw.text((0.8 * pitch, 0.2 * pitch), number, look.ink, font(look, 0.18), anchor="mm")
    if look.dice:
        if text in "mwz":
            below = middle + 0.46 * share * pitch
            draw.rectangle((0.32 * pitch, below, 0.68 * pitch, below + 0.035 * pitch), look.ink)
        angle = 90 * chance.randrange(4) + chance.uniform(-6, 6)
        slip = (chance.uniform(-gap, gap), chance.uniform(-gap, gap))
        tile = tile.rotate(angle, Image.Resampling.BICUBIC, translate=slip)
    return tile


def screenshot(board=None, look=LIGHT):
    """A phone's screen with a title, buttons and a list of words, and the board at (40, 260)."""
    width, height = (board.width + 80, board.height + 700) if board else (600, 1100)
    image = Image.new("RGB", (width, height), look.ground)
    draw, text = ImageDraw.Draw(image), ImageFont.load_default(30)
    draw.text((20, 16), "9:41", look.ink, text)
    draw.text((width / 2, 110), "WORD GAME", look.ink, ImageFont.load_default(48), anchor="mm")
    draw.text((width / 2, 180), "Score 1200   Time 0:47", look.ink, text, anchor="mm")
    for number, word in enumerate(["STONE", "NOTES", "TONES", "ONSET", "SETON"]):
        draw.text(
            (50, height - 360 + 48 * number), f"{word}    {number + 2} points", look.ink, text
        )
    for left in range(50, width - 80, 110):
        draw.ellipse((left, height - 90, left + 50, height - 40), None, look.ink, 4)
    if board:
        image.paste(board, (40, 260))
    return image


def photo(board, corners=((260, 170), (760, 210), (850, 690), (150, 650)), seed=0):
    """The board on a table, with its corners at these places; blurred, unevenly lit, noisy."""
    noise, size = np.random.default_rng(seed), (1000, 800)
    flat = np.array([(0, 0), (board.width, 0), board.size, (0, board.height)], float)
    matrix = fit(np.array(corners, float), flat)
    terms = (matrix / matrix[2, 2]).ravel()[:8].tolist()
    seen = board.convert("RGBA").transform(
        size, Image.Transform.PERSPECTIVE, terms, Image.Resampling.BICUBIC
    )
    grain = noise.uniform(0.6, 1.1, (60, 8, 1)) * (170, 125, 80)
    table = Image.fromarray(grain.astype(np.uint8)).resize(size, Image.Resampling.BICUBIC)
    table.paste(seen, (0, 0), seen)
    pixels = np.asarray(table.filter(ImageFilter.GaussianBlur(1.2)), np.float32)
    pixels = pixels * np.linspace(0.65, 1, size[0])[:, None] + noise.normal(0, 4, (*size[::-1], 1))
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()
