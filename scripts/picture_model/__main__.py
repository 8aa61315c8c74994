"""Render tiles, train the picture reader's networks on them, and write their weights."""

import argparse
from pathlib import Path
from random import Random

import numpy as np

from boggle.picture.network import WEIGHTS

from .fonts import Fonts
from .training import RECIPES, train

SEED = 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("networks", nargs="*", help=f"of {', '.join(RECIPES)}; all if none")
    parser.add_argument("--fonts", type=Path, default=Path("/usr/share/fonts"))
    parser.add_argument("--effort", type=float, default=1.0, help="0.1 for a quick trial")
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    parser.add_argument("--start", type=Path, help="a folder of weights to go on from")
    options = parser.parse_args()
    fonts = Fonts(options.fonts)
    for name in options.networks or RECIPES:
        recipe, chance = RECIPES[name], Random(SEED)
        made = [recipe.render(chance, fonts) for _ in range(round(recipe.tiles * options.effort))]
        tiles, labels = (np.array(part) for part in zip(*made, strict=True))
        start = options.start and options.start / f"{name}.npz"
        arrays = train(name, tiles, labels, round(recipe.steps * options.effort), SEED, start)
        np.savez_compressed(options.output / f"{name}.npz", allow_pickle=False, **arrays)


if __name__ == "__main__":
    main()
