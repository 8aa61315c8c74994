"""Labelled tiles for each network. Each is larger than its network's view, which moves over it."""

import math
from pathlib import Path
from random import Random
from string import ascii_lowercase, ascii_uppercase

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from boggle.picture import classes

from .canvas import SIGNS, Canvas, Colour, brightness, scaled
from .fonts import CAPITAL_HEIGHT, Fonts, ink, rise

Sample = tuple[NDArray[np.uint8], list[int]]

HEIGHT = 24  # of a capital as it is drawn, in pixels
SHRINK = HEIGHT * classes.LETTER_SPAN / classes.LETTER_PIXELS
LONGEST_TEXT = 4
# How often a die's letter is underlined, to tell it from another on its side.
UNDERLINED = {"M": 0.65, "W": 0.65, "Z": 0.7, "N": 0.2}
SYMBOLS = "★☆☰⚙♥←→↑↓✓⟳↻●■▲◆▶◀☀♫⌂✎⚑#%&@=+…⋮2456789"  # a 3 is the shape of a Cyrillic letter
ON_DICE = ("Th", "He", "In", "Er", "An")
COMMON = (*ON_DICE, "QU", "Qu", "TH", "ING", "ER", "ED", "RE", "TION", "ST")
# What a tile shows, in how many of 100, and how often it is a die.
KINDS = (
    (tuple(ascii_uppercase + "MWNZIJAEO"), 39, 0.35),
    (tuple(ascii_lowercase), 6.5, 0),
    ((*classes.MARKED, *"ÄÅÖÜÑĄĘŁŹŻ"), 17, 0.1),
    (classes.SMALL_MARKED, 4.5, 0),
    ((*classes.CYRILLIC, "б"), 13, 0.1),
    ((classes.GREEK,), 2.3, 0),
    ((classes.FOREIGN,), 3, 0),
    (("Qu",), 1.7, 0.4),
    ((classes.SEVERAL,), 4.7, 0.25),
    (("?",), 0.3, 0),
    ((classes.NOTHING,), 8, 0.3),
)
# What is drawn for a class, where that is not its own text alone.
DRAWN = {
    **{letter: 4 * letter + letter.lower() for letter in classes.CYRILLIC if letter not in "БУ"},
    **{latin: 12 * latin + others for latin, others in zip("BHMT", "внмт", strict=True)},
    "K": "KKKKKKKKККк",
    "Л": "ЛЛЛΛΛл",
    "ß": "ßßẞ",
    classes.GREEK: "ΔΔΘΘΞΣΣΣΣΨΩΩαααδεεζηθλμξσςψω",
}


def letter_sample(chance: Random, fonts: Fonts) -> Sample:
    """A tile, upright, and the number of its class."""
    canvas = Canvas(chance, 72, 72)
    texts, _, dice = chance.choices(KINDS, [share for _, share, _ in KINDS])[0]
    text, die = chance.choice(texts), canvas.often(dice)
    shown = chance.choice(DRAWN[text]) if text in DRAWN else text
    font = own_font = fonts.pick(chance, 0.85 if die else 0.4, having=shown)
    if text == classes.FOREIGN:
        own_font, shown = fonts.foreign_letter(chance)
    pitch = HEIGHT * (canvas.between(1.6, 2.7) if die else 1.35 * 3.2 ** chance.random())
    pitch = max(pitch, 1.6 * HEIGHT) if len(shown) > 1 else pitch
    face, colour = _surroundings(canvas, fonts, font, pitch, die)

    if text == classes.NOTHING:
        _no_letter(canvas, fonts, face, colour)
    else:
        mask = _lettering(canvas, own_font, shown, pitch, die)
        if text == classes.FOREIGN:  # these have no capitals to be measured by
            mask = scaled(mask, CAPITAL_HEIGHT * HEIGHT * canvas.between(0.8, 1.2) / max(mask.size))
        # The reader centres a letter without its accent, unless the two touch.
        y = -HEIGHT * rise(font, shown) if text != classes.FOREIGN and len(shown) == 1 else 0
        y *= 0 if shown == "i" else chance.choice((1, 1, 1, 0.5, 0))
        if not die and canvas.often(0.12):
            colour = canvas.set_off(mask, (0, y), colour)
        canvas.stamp(canvas.worn(mask) if canvas.often(0.3 * die) else mask, (0, y), colour)
        if canvas.often(UNDERLINED.get(text, 0) * (1 if die else 0.1)):
            below = mask.height / 2 + canvas.between(2.5, 5)
            size = (mask.width * canvas.between(0.75, 1.05), canvas.between(0.6, 3))
            canvas.box((0, below), size, 0, colour)
    _overlays(canvas, fonts, pitch, die)
    if canvas.often(0.12):
        canvas.compress(canvas.between(0.4, 0.8))
    return canvas.pixels(SHRINK), [classes.LETTER_CLASSES.index((text, 0))]


def text_sample(chance: Random, fonts: Fonts) -> Sample:
    """A longer tile, and its characters padded with gaps."""
    pitch = HEIGHT * 1.55 * 2.4 ** chance.random()
    width = min(pitch, HEIGHT * classes.TEXT_SPAN[1])
    canvas = Canvas(chance, round(width * 4 / 3), round(HEIGHT * classes.TEXT_SPAN[0] * 4 / 3))
    font, die = fonts.pick(chance, 0.6), canvas.often(0.15)
    _, colour = _surroundings(canvas, fonts, font, pitch, die)
    text = chance.choice(ascii_uppercase) if canvas.often(0.08) else _longer_text(chance)
    text = chance.choice(ON_DICE) if die and canvas.often(0.6) else text
    mask = _fitted(canvas, font, text, width * (0.85 if die else 1))
    if die:
        mask = mask.rotate(chance.gauss(0, 5), Image.Resampling.BILINEAR, expand=True)
    elif canvas.often(0.1):
        colour = canvas.set_off(mask, (0, 0), colour)
    canvas.stamp(mask, (0, 0), colour)
    rows, columns = classes.TEXT_PIXELS
    canvas.image = canvas.image.resize((columns * 4 // 3, rows * 4 // 3), Image.Resampling.HAMMING)
    labels = [classes.TEXT_CLASSES.index(character) for character in text.lower()]
    return canvas.pixels(1), labels + [0] * (LONGEST_TEXT - len(labels))


def badge_sample(chance: Random, fonts: Fonts) -> Sample:
    """A tile's corner, and the number of its bonus."""
    canvas = Canvas(chance, 72, 72, "RGB")
    pitch = 1.5 * classes.BADGE_PIXELS / classes.BADGE_SPAN
    across, down = chance.choice(SIGNS), chance.choice(SIGNS)
    middle = (-across * pitch * 0.33, -down * pitch * 0.35)
    face = canvas.tiles((pitch, pitch), (middle[0], middle[1] - canvas.between(0, 6)), die=False)
    letter = chance.choice(ascii_uppercase + "LWTDM") if canvas.often(0.9) else _longer_text(chance)
    letter = chance.choice(classes.MARKED + classes.CYRILLIC) if canvas.often(0.15) else letter
    font, colour = fonts.pick(chance, 0.6, having=letter), canvas.against(face)
    canvas.write(font, letter, middle, pitch * canvas.between(0.28, 0.62), colour)
    if canvas.often(0.1):
        canvas.path(pitch, canvas.between(3, 14), canvas.between(0.4, 1))

    kind = _badge_class(chance) if canvas.often(0.72) else ""
    place = (across * canvas.between(-8, 13), down * canvas.between(-9, 13))
    if kind:
        text = _badge_text(chance, kind)
        _badge(canvas, fonts.pick(chance, 0.6, having=text), text, place, pitch, face)
    elif canvas.often(0.5):
        number = str(chance.choice((chance.randrange(1, 11), chance.randrange(1, 40))))
        if canvas.often(0.2) and int(number) < 20:  # on a disc, 25 is too like 2S
            _badge(canvas, font, number, place, pitch, face)
        else:
            place = (across * canvas.between(-16, 6), down * canvas.between(-16, 6))
            canvas.write(font, number, place, pitch * canvas.between(0.08, 0.2), colour)
    if canvas.often(0.2):  # a neighbour's badge is not this tile's
        far, near = canvas.between(0.24, 0.4) * pitch, canvas.between(-8, 12)
        x, y = chance.choice(((far, near), (near, far), (far, far)))
        if not kind or math.dist(place, (across * x, down * y)) > 0.3 * pitch:
            other = _badge_class(chance)
            _badge(canvas, font, other, (across * x, down * y), pitch, face)
    if canvas.often(0.25):
        canvas.compress(canvas.between(0.55, 0.9))
    return canvas.pixels(1.5), [classes.BADGE_CLASSES.index(kind)]


def _surroundings(
    canvas: Canvas, fonts: Fonts, font: Path, pitch: float, die: bool
) -> tuple[Colour, Colour]:
    """Draw all but the tile's own letter. Returns the colours of its face and its ink."""
    chance = canvas.chance
    tall = pitch * (canvas.between(1, 1.5) if canvas.often(0.1) else 1)
    slack = max(0, pitch * 0.38 - HEIGHT * 0.6) * 0.5
    offset = (canvas.between(-slack, slack) * (1 if die else 0.3), canvas.between(-slack, slack))
    face = canvas.tiles((pitch, tall), offset, die)
    colour = canvas.against(face, 25 if canvas.often(0.1) else 70)
    if die and canvas.often(0.8) and isinstance(face, int):  # darker ink than the die's sides
        colour = round(face * canvas.between(0, 0.6)) if face > 90 else colour
    if not die and canvas.often(0.08):
        canvas.path(pitch, canvas.between(4, 14), canvas.between(0.2, 0.5))
    for x, y in ((-pitch, 0), (pitch, 0), (0, -tall), (0, tall)):
        if abs(x + y) < 2.3 * HEIGHT:
            canvas.write(font, chance.choice(ascii_uppercase), (x, y), HEIGHT, colour)
        if die and canvas.often(0.25):  # the letter on the die's side
            side = scaled(ink(font, chance.choice(ascii_uppercase)), HEIGHT)
            side = side.resize((side.width, chance.randrange(3, 8)))
            side = side.transpose(Image.Transpose.ROTATE_90) if x else side
            canvas.stamp(side, (offset[0] + x * 0.47, offset[1] + y * 0.47), colour)
    for _ in range(0 if die else chance.choice((0, 0, 1, 1, 2))):
        reach = max(pitch * canvas.between(0.26, 0.38), 0.62 * HEIGHT)
        corner = (chance.choice(SIGNS) * reach, chance.choice(SIGNS) * reach)
        if canvas.often(0.2):
            corner = (corner[0] * 1.15, corner[1] * 1.15)
            _badge(canvas, font, chance.choice(("DL", "TW", "2L", "3W")), corner, pitch, face)
        else:
            number = str(chance.choice((chance.randrange(1, 10), chance.randrange(1, 30))))
            canvas.write(font, number, corner, HEIGHT * canvas.between(0.22, 0.42), colour)
    return face, colour


def _lettering(canvas: Canvas, font: Path, text: str, pitch: float, die: bool) -> Image.Image:
    if text == classes.SEVERAL:
        text = canvas.chance.choice(ON_DICE) if die else _longer_text(canvas.chance)
        text = "Th" if text.lower() == "qu" else text
    elif text == "Qu" and not die:
        text = canvas.chance.choice(("Qu", "Qu", "QU", "QU", "qu"))
    if len(text) > 1:
        return _fitted(canvas, font, text, pitch * (0.85 if die else 1))
    mask = ink(font, text)
    if canvas.often(0.12):
        mask = mask.crop((-1, -1, mask.width + 1, mask.height + 1)).filter(ImageFilter.MaxFilter(3))
    # A board of small letters is measured by its small letters.
    mask = scaled(mask, HEIGHT * (canvas.between(1, 1.25) if text.islower() else 1))
    if die and canvas.often(0.5):
        mask = mask.rotate(canvas.chance.gauss(0, 5), Image.Resampling.BILINEAR, expand=True)
        mask = mask.crop(mask.getbbox())
    return mask


def _fitted(canvas: Canvas, font: Path, text: str, width: float) -> Image.Image:
    """A longer tile's text, made smaller or narrower to fit."""
    if text == "Qu" and canvas.often(0.3):  # with a very small u
        big, small = ink(font, "Q"), scaled(ink(font, "u"), CAPITAL_HEIGHT * 0.72)
        mask = big.crop((0, 0, big.width + small.width + 2, big.height))
        mask.paste(small, (big.width + 2, CAPITAL_HEIGHT + 1 - small.height))
    else:
        mask = ink(font, text, canvas.between(0.92, 1.08))
    room = width * canvas.between(0.7, 0.96)
    height = min(HEIGHT, room * canvas.between(1, 1.25) * CAPITAL_HEIGHT / mask.width)
    return scaled(mask, max(0.42 * HEIGHT, height * canvas.between(0.88, 1)), room)


def _longer_text(chance: Random) -> str:
    if chance.random() < 0.12:
        return chance.choice(COMMON)
    form = chance.choices(("xx", "xxx", "xxxx", "x/x", "xx-", "-xx", "-xxx", "xxx-"),
                          (40, 10, 3, 16, 12, 12, 4, 2))[0]  # fmt: skip
    letters = ascii_uppercase + "EAIONRTS"
    text = "".join(chance.choice(letters) if mark == "x" else mark for mark in form)
    return chance.choices((text, text.title(), text.lower()), (75, 20, 5))[0]


def _no_letter(canvas: Canvas, fonts: Fonts, face: Colour, colour: Colour) -> None:
    """Leave the tile empty, or draw what lies around a board: icons, text, clutter."""
    chance = canvas.chance
    what = chance.choice(("empty", "empty", "icon", "icon", "words", "clutter", "cloud", "astray"))
    if what == "icon":
        symbol = chance.choice(SYMBOLS)
        font = fonts.pick(chance) if symbol.isascii() else fonts.symbols
        symbol = str(chance.randrange(10, 100)) if canvas.often(0.2) else symbol
        canvas.write(font, symbol, (0, 0), HEIGHT * canvas.between(0.8, 1.3), colour)
    elif what != "empty":
        canvas.image.paste(face, (0, 0, *canvas.image.size))
    if what == "words":
        font, height = fonts.pick(chance), HEIGHT * canvas.between(0.25, 1.2)
        for line in range(-1, 2) if canvas.often(0.5) else (0,):
            words = "".join(chance.choices(ascii_uppercase, k=chance.randrange(6, 11)))
            place = (canvas.between(-12, 12), line * height * 1.9 + canvas.between(-4, 4))
            canvas.write(font, chance.choice((words, words.lower())), place, height, colour)
    elif what == "astray":
        turn, far = canvas.between(0, math.tau), HEIGHT * canvas.between(0.85, 1.3)
        place = (far * math.cos(turn), far * math.sin(turn))
        canvas.write(fonts.pick(chance), chance.choice(ascii_uppercase), place, HEIGHT, colour)
    elif what == "cloud":
        canvas.image.paste(canvas.cloud(canvas.image.size, chance.randrange(3, 30), 0))
    elif what == "clutter":
        for _ in range(chance.randrange(1, 6)):
            place = (canvas.between(-30, 30), canvas.between(-30, 30))
            if canvas.often(0.5):
                size = (canvas.between(14, 90), canvas.between(14, 90))
                canvas.box(place, size, canvas.between(0, 0.5), canvas.colour())
            else:
                x, y = chance.choice(((90, 0), (0, 90), (90, canvas.between(-90, 90))))
                ends = [(place[0] - x, place[1] - y), (place[0] + x, place[1] + y)]
                canvas.stroke(ends, canvas.between(1, 10), 1)


def _overlays(canvas: Canvas, fonts: Fonts, pitch: float, die: bool) -> None:
    """What may cover part of a letter: a traced word, a pointer, a pencil mark, a score."""
    if not die and canvas.often(0.1):
        if canvas.often(0.5):
            canvas.path(pitch, canvas.between(2, 6), canvas.between(0.7, 1))
        else:
            canvas.path(pitch, canvas.between(5, 20), canvas.between(0.25, 0.6))
    elif canvas.often(0.04):  # a pointer's trails
        for _ in range(canvas.chance.randrange(1, 4)):
            canvas.path(pitch, canvas.between(1, 2.5), canvas.between(0.25, 0.7))
    elif canvas.often(0.05):
        x, y = canvas.between(-16, 16), canvas.between(-16, 16)
        scribble = [(x + canvas.between(-8, 8), y + canvas.between(-8, 8)) for _ in range(3)]
        canvas.stroke(scribble, canvas.between(1, 2.5), canvas.between(0.3, 0.8))
    elif not die and canvas.often(0.04):
        place = (canvas.between(-18, 18), canvas.chance.choice(SIGNS) * canvas.between(12, 20))
        if canvas.often(0.5):
            canvas.box(place, (16, 16), 0.5, canvas.colour(), canvas.colour())
        else:
            score = f"+{canvas.chance.randrange(200)}"
            canvas.write(fonts.pick(canvas.chance), score, place, 16, canvas.colour())


def _badge_class(chance: Random) -> str:
    return chance.choice("23") + chance.choice("LLLLLBBBWWWWMMSSPPOC")


def _badge_text(chance: Random, kind: str) -> str:
    """2L or DL; in French also LD, and in Russian 2Б."""
    times, initial = kind[0], kind[1]
    by_name = {"2": "D", "3": "T"}[times]
    if initial in "LM" and chance.random() < 0.12:
        return initial + by_name
    if initial not in "SC" and chance.random() < (0.5 if initial in "LW" else 0.3):
        return by_name + initial
    return times + ("Б" if initial == "B" and chance.random() < 0.15 else initial)


def _badge(
    canvas: Canvas, font: Path, text: str, place: tuple[float, float], pitch: float, face: Colour
) -> None:
    mask = scaled(ink(font, text), pitch * canvas.between(0.07, 0.15), pitch * 0.28)
    fill = face
    if canvas.often(0.9) or text[-1] in "BSO":  # bare, these are too like numbers
        fill = canvas.colour()
        width = max(mask.width + 3, pitch * canvas.between(0.22, 0.38))
        disc = canvas.often(0.7)
        size = (width, width if disc else mask.height * canvas.between(1.5, 2.2))
        rim = canvas.chance.choice((None, None, "white", "any"))
        white: Colour = 255 if isinstance(fill, int) else (255, 255, 255)
        outline = rim and (white if rim == "white" else canvas.colour())
        rounding = 0.5 if disc else canvas.between(0, 0.5)
        canvas.box(place, size, rounding, fill, outline or None, canvas.chance.randrange(1, 4))
        if brightness(fill) < 222 and canvas.often(0.7):
            canvas.stamp(mask, place, white)
            return
    canvas.stamp(mask, place, canvas.against(fill, 45))
