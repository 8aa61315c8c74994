"""What a language makes of the shapes that the networks tell apart, and how it guides them."""

from string import ascii_letters
from typing import NamedTuple

import numpy as np

from . import classes
from .geometry import Floats

DICE = -1  # in place of the quarter turns that a board's letters share

# The marked letters that games print, even where a language's words do not tell them apart.
_MARKED = {
    "en": "",
    "de": "äöüß",
    "es": "áéíñóúü",
    "fr": "àâçèéêëîïôœùûü",
    "it": "àèéìòù",
    "nl": "éèëïö",
    "pl": "ąćęłńóśźż",
    "pt": "àáâãçéêíóôõú",
    "sv": "äåéö",
}
# The initials of "letter" and "word" on badges, in their Latin shapes.
BADGES = {"en": "LW", "de": "BW", "es": "LP", "fr": "LM", "it": "LP", "nl": "LW", "pl": "LS",
           "pt": "LP", "ru": "BC", "sv": "BO"}  # fmt: skip
_RARE = ("J", "Q", "X", "Z")  # so an N on its side is likelier than a Z
_NO_LETTERS = {text: text for text in ("?", classes.NOTHING)}
_LATIN = _NO_LETTERS | {
    shape: shape.lower()
    for shape in (*ascii_letters, *classes.MARKED, *classes.SMALL_MARKED, "Qu", classes.SEVERAL)
}
_CYRILLIC = (
    _NO_LETTERS
    | {shape: shape.lower() for shape in (*classes.CYRILLIC, "б")}
    | dict(zip("ABCEËHKMOPTXYaceëopxy", "авсеёнкмортхуасеёорху", strict=True))
)
_LIKE_GREEK = "ABEHIKMNOPTXYZГЛПФikopuvxyßíóú"
_STRAY = 0.01  # the weight of a shape from another script, which leaves its tile in doubt
_UNCHOSEN = 0.02  # how likely another language is, beside the one that was chosen


class Script:
    """The tile that each of its shapes stands for."""

    def __init__(self, tiles: dict[str, str]) -> None:
        self.texts = sorted(set(tiles.values()))
        shapes = np.array([tiles.get(shape, "") for shape, _ in classes.LETTER_CLASSES])
        self.is_text = shapes[:, None] == np.array(self.texts)


LATIN, CYRILLIC = Script(_LATIN), Script(_CYRILLIC)


class Style(NamedTuple):
    """`weights` says how much likelier each class is on such a board than it was in training."""

    script: Script | None  # None for one that is not read
    turn: int
    weights: Floats


def _alphabet(language: str, small: bool) -> dict[str, float]:
    """The weight of each shape on an upright board, of small letters or of capitals."""
    weights = dict.fromkeys(_NO_LETTERS, 1.0)
    if language == classes.FOREIGN:
        return dict.fromkeys(_LATIN | _CYRILLIC, 0.5) | weights | {language: 12, classes.GREEK: 1}
    if language == classes.GREEK:
        return dict.fromkeys(_LIKE_GREEK, 5.0) | weights | {language: 5, classes.FOREIGN: 0.3}
    if language == "ru":
        return {shape: 5.0 if small or shape.isupper() else 0.05 for shape in _CYRILLIC} | (
            weights | {"Ë": 0.3, "ë": 0.3 * small, "Ъ": 1}
        )
    for shape, text in _LATIN.items():
        if len(shape) == 1 and shape not in weights:
            usual = (0.25 if shape in _RARE else 1) if shape.isascii() else 0.005
            case = 8.0 * small if shape.islower() and shape != "ß" else 0.04 if small else 4.0
            weights[shape] = case * (0.4 if text in _MARKED[language] else usual)
    return weights | {"Qu": 4, classes.SEVERAL: 4}


def _style(language: str, turn: int, small: bool) -> Style:
    alphabet = _alphabet(language, small)
    weights = np.array([alphabet.get(shape, _STRAY) for shape in _SHAPES])
    weights[_TURNS_AT_ALL] *= 0.25 if turn == DICE else _TURNS[_TURNS_AT_ALL] == turn
    script = LATIN if language in _MARKED else CYRILLIC if language == "ru" else None
    return Style(script, turn, np.maximum(weights, 1e-5))


_SHAPES = [shape for shape, _ in classes.LETTER_CLASSES]
_TURNS = np.array([turn for _, turn in classes.LETTER_CLASSES])
_TURNS_AT_ALL = np.isin(_SHAPES, classes.TURNING)
# A board's letters are all turned one way, or all small, or dice that lie as they fell.
_LAYOUTS = {(0, False): 1, (1, False): 0.05, (2, False): 0.05, (3, False): 0.05, (0, True): 0.05,
            (DICE, False): 0.3}  # fmt: skip
_KINDS = [(language, *layout) for language in (*_MARKED, "ru") for layout in _LAYOUTS]
_KINDS += [(classes.GREEK, 0, False), (classes.FOREIGN, 0, False)]
_STYLES = [_style(*kind) for kind in _KINDS]
_WEIGHTS = np.array([style.weights for style in _STYLES], np.float32)


def likeliest_style(odds: Floats, language: str | None) -> Style:
    """The script and turn that best explain tiles with these odds for each class.

    Languages that share them are weighed by how well each fits, so one clear Ł makes Ż likelier.
    """
    before = [_expected(code, language) * _LAYOUTS[turn, small] for code, turn, small in _KINDS]
    shares = _shares(odds, _WEIGHTS, before)
    best = int(shares.argmax())
    script, turn, _ = _STYLES[best]
    shares *= [style.script is script for style in _STYLES]
    shares *= [kind[1:] == _KINDS[best][1:] for kind in _KINDS]
    return Style(script, turn, shares @ _WEIGHTS / shares.sum())


def badge_weights(odds: Floats, language: str | None) -> Floats:
    """A weight for each class of badge. One game's badges are all in one language."""
    weights = np.array(
        [[1 if name[1:] in initials else _STRAY for name in classes.BADGE_CLASSES]
         for initials in BADGES.values()]
    )  # fmt: skip
    # Many games keep their English badges in every language.
    before = [1 if code == "en" else _expected(code, language) for code in BADGES]
    return np.asarray(_shares(odds, weights, before) @ weights)


def _expected(code: str, chosen: str | None) -> float:
    if chosen in BADGES:
        return 1 if code == chosen else _UNCHOSEN
    return 1 if code == "en" else 0.1 if code in BADGES else _UNCHOSEN


def _shares(odds: Floats, weights: Floats, before: list[float]) -> Floats:
    """How likely each row of `weights` is, once all of `odds` have been seen."""
    fits = np.log(np.einsum("tc,sc->ts", odds, weights) + 1e-3).sum(axis=0) + np.log(before)
    shares = np.exp(fits - fits.max())
    return np.asarray(shares / shares.sum())
