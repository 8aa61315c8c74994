"""Reading the tiles of a lattice."""

import unicodedata
from itertools import groupby
from typing import NamedTuple

import numpy as np

from ..model.limits import MAX_TILE_LETTERS
from ..model.tiles import is_tile, readings
from . import classes, network
from .alphabets import DICE, likeliest_style
from .blobs import Blobs
from .geometry import Flags, Floats, Integers, lengths, project, steps_at
from .lattice import Lattice, pitches
from .pixels import Picture

_BARE = np.array(
    [unicodedata.normalize("NFD", shape.lower()) for shape, _ in classes.LETTER_CLASSES]
)
_BARE = np.array([text if text.isascii() else text[0] for text in _BARE])
_IS_BARE = (_BARE[:, None] == np.unique(_BARE)).astype(np.float32)  # a class, without its accent
_NOTHING = classes.LETTER_CLASSES.index((classes.NOTHING, 0))
# The words around a board look like longer tiles, and its icons like other scripts.
_WORTH = {classes.NOTHING: 0, classes.SEVERAL: 0.55, classes.FOREIGN: 0.68}
_LETTER_WORTH = np.array([_WORTH.get(shape, 1) for shape, _ in classes.LETTER_CLASSES], np.float32)
LIKELY = 0.7  # the odds at which a place counts as showing a letter
SURE = 0.9  # the odds below which a tile is doubted


class Tile(NamedTuple):
    text: str
    confidence: float


class Sight:
    """What the letter network makes of the places of one lattice. Each is looked at once."""

    def __init__(self, picture: Picture, blobs: Blobs, lattice: Lattice) -> None:
        self.picture, self.blobs, self.lattice = picture, blobs, lattice
        self.places = project(np.linalg.pinv(lattice.matrix), blobs.centres)
        self._odds: dict[tuple[float, ...], Floats] = {}

    def odds(self, nodes: Floats | Integers) -> Floats:
        """The probability of each class at each node."""
        keys = [tuple(node) for node in nodes.tolist()]
        if new := [key for key in keys if key not in self._odds]:
            at = np.array(new)
            self._odds.update(zip(new, self._look(at, self._centres(at), 1.0), strict=True))
        return np.array([self._odds[key] for key in keys])

    def letter_odds(self, nodes: Floats | Integers) -> Floats:
        """How surely each node shows one text rather than another, or nothing."""
        odds = self.odds(nodes) * _LETTER_WORTH
        # Turned, N is Z and M is W. Either way it is a letter.
        return np.asarray(np.sort(odds @ _IS_BARE, axis=1)[:, -2:].sum(axis=1))

    def is_bare(self, nodes: Integers) -> Flags:
        """Whether there is next to no ink in the middle of each node's tile."""
        both = np.concatenate([nodes, self.lattice.nodes])
        spans = steps_at(self.lattice.matrix, both) * 0.5
        views = self.picture.views(project(self.lattice.matrix, both), spans, (12, 12))
        contrast = views.std(axis=(1, 2, 3))
        inked = np.quantile(contrast[len(nodes) :], 0.7)  # half of the tiles may be holes
        return np.asarray(contrast[: len(nodes)] < 0.15 * inked)

    def grounds(self, nodes: Integers) -> Floats:
        """The shade of each node's tile, around its letter."""
        spans = steps_at(self.lattice.matrix, nodes) * 0.75
        views = self.picture.views(project(self.lattice.matrix, nodes), spans, (8, 8))
        rims = np.concatenate([views[:, 0], views[:, -1], views[:, :, 0], views[:, :, -1]], axis=1)
        return np.asarray(np.median(rims, axis=(1, 2)))

    def inked_nodes(self, count: int) -> Integers:
        """Nodes from all over the lattice, and if it has enough, ones with a blob at them."""
        nodes = self.lattice.nodes
        moved = (self._centres(nodes) != project(self.lattice.matrix, nodes)).any(axis=1)
        nodes = nodes[moved] if moved.sum() >= count else nodes
        return nodes[np.arange(count) * (len(nodes) - 1) // (count - 1)]

    def read(self, nodes: Integers, language: str | None) -> tuple[list[Tile], int] | None:
        """The tiles, and the quarter turns that they share, or DICE. None for an unknown script."""
        odds = self.odds(nodes)
        script, turn, weights = likeliest_style(odds, language)
        if script is None:
            return None
        odds = _normalised(odds * weights)
        confidence = (odds @ script.is_text).max(axis=1)
        unsure = np.argsort(confidence)[:8]
        unsure = unsure[confidence[unsure] < 0.97]
        if len(unsure):
            at = nodes[unsure]
            centres, plain = self._centres(at), project(self.lattice.matrix, at)
            for where, zoom in ((centres, 0.85), (centres, 1.15), (plain, 1.0)):
                odds[unsure] += _normalised(self._look(at, where, zoom) * weights)
            odds = _normalised(odds)
        tiles = []
        for node, by_class, by_text in zip(nodes, odds, odds @ script.is_text, strict=True):
            tile = Tile(script.texts[by_text.argmax()], float(by_text.max()))
            if tile.text == classes.SEVERAL:
                best = (by_class * script.is_text[:, by_text.argmax()]).argmax()
                spelled = self._spell(node, classes.LETTER_CLASSES[best][1])
                tile = Tile(spelled.text, min(spelled.confidence, tile.confidence))
            elif tile.text == classes.NOTHING and (turn == DICE or not self.is_bare(node[None])[0]):
                tile = Tile(tile.text, 0.0)  # glare or a finger may hide a letter
            tiles.append(tile)
        return tiles, turn

    def _centres(self, nodes: Integers) -> Floats:
        """The middle of the ink at each node, since dice sit loosely and tables are uneven."""
        matrix, blobs = self.lattice.matrix, self.blobs
        centres = project(matrix, nodes)
        sizes = pitches(matrix, nodes) * self.lattice.letter
        for number, (node, size) in enumerate(zip(nodes, sizes, strict=True)):
            away = np.abs(self.places - node)
            near = (away.max(axis=1) < 0.33) & (blobs.sizes > 0.55 * size)
            near = np.flatnonzero(near & (blobs.sizes < 1.4 * size))
            if not len(near):
                continue
            main = near[np.argmin(lengths(away[near]) + np.abs(np.log(blobs.sizes[near] / size)))]
            in_line = np.abs(self.places[near] - self.places[main]).min(axis=1) < 0.1
            parts = near[in_line & (blobs.light[near] == blobs.light[main])]
            low = (blobs.centres[parts] - blobs.extents[parts] / 2).min(axis=0)
            high = (blobs.centres[parts] + blobs.extents[parts] / 2).max(axis=0)
            if lengths((low + high) / 2 - centres[number]) < 0.22 * size / self.lattice.letter:
                centres[number] = (low + high) / 2
        return centres

    def _letter_steps(self, nodes: Integers) -> Floats:
        """A letter's height along each of the lattice's two directions, at each node."""
        steps = steps_at(self.lattice.matrix, nodes)
        sizes = pitches(self.lattice.matrix, nodes) * self.lattice.letter
        return np.asarray(steps / lengths(steps)[..., None] * sizes[:, None, None])

    def _look(self, nodes: Integers, centres: Floats, zoom: float) -> Floats:
        spans = self._letter_steps(nodes) * classes.LETTER_SPAN * zoom
        views = self.picture.views(centres, spans, (classes.LETTER_PIXELS,) * 2)
        odds = network.softmax(network.run("letters", views)[:, 0, 0])
        outside = ((centres < 0) | (centres > (self.picture.width, self.picture.height))).any(
            axis=1
        )
        odds[outside] = np.eye(odds.shape[1])[_NOTHING]
        return odds

    def _spell(self, node: Integers, turn: int) -> Tile:
        """A longer tile, from views of three heights that should agree."""
        across, down = self._letter_steps(node[None])[0]
        for _ in range(turn):
            across, down = down, -across
        room = lengths(steps_at(self.lattice.matrix, node[None])[0, turn % 2]) / lengths(across)
        height, width = classes.TEXT_SPAN[0], min(classes.TEXT_SPAN[1], float(room))
        spans = np.array([(across * width, down * height * zoom) for zoom in (1, 0.85, 1.1)])
        plain = project(self.lattice.matrix, node)
        centres = np.array([plain, plain, self._centres(node[None])[0]])
        views = self.picture.views(centres, spans, classes.TEXT_PIXELS)
        columns = network.softmax(network.run("text", views)[:, 0])
        guesses = {"".join(classes.TEXT_CLASSES[n] for n, _ in groupby(best) if n)
                   for best in columns.argmax(axis=2)}  # fmt: skip
        tiles = [
            Tile(text.replace("/", "|"), _likelihood(columns, text)) for text in sorted(guesses)
        ]
        tiles = [tile for tile in tiles if _is_lettered(tile.text)]
        return max(tiles, key=lambda tile: tile.confidence, default=Tile(classes.NOTHING, 0.0))


def _is_lettered(text: str) -> bool:
    return is_tile(text) and all(0 < len(part) <= MAX_TILE_LETTERS for part in readings(text))


def _likelihood(columns: Floats, text: str) -> float:
    """The mean probability that views spell `text`, over every way to spread it over columns."""
    states = np.zeros(2 * len(text) + 1, int)  # its characters, with a gap around each
    states[1::2] = [classes.TEXT_CLASSES.index(character) for character in text]
    can_skip = states[2:] != states[:-2]
    reached = np.zeros((len(columns), len(states)))
    reached[:, 0] = 1
    for column in columns.transpose(1, 0, 2):
        before = reached.copy()
        reached[:, 1:] += before[:, :-1]
        reached[:, 2:] += before[:, :-2] * can_skip
        reached *= column[:, states]
    return float(reached[:, -2:].sum(axis=1).mean())


def _normalised(odds: Floats) -> Floats:
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))
