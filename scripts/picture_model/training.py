"""The networks' layers, how a rendered tile is distorted, and the training loop."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch  # type: ignore[import-not-found, unused-ignore]
from numpy.typing import NDArray

from boggle.picture import classes
from boggle.picture.network import LEAST_CONTRAST

from . import samples
from .fonts import Fonts

Tensor = Any  # PyTorch is not installed where types are checked
functional = torch.nn.functional


@dataclass(frozen=True)
class Layer:
    """A convolution. All but a network's last are followed by ReLU."""

    channels: int
    kernel: tuple[int, int] = (3, 3)
    stride: int = 1
    padding: tuple[int, int] = (1, 1)


@dataclass(frozen=True)
class Recipe:
    render: Callable[[Random, Fonts], samples.Sample]
    tiles: int
    steps: int
    view: tuple[int, int]
    layers: tuple[Layer, ...]
    shift: float  # how far the view strays, in its own pixels
    zoom: float
    tilt: float  # in radians


def _whole(channels: int, side: int = 1) -> Layer:
    return Layer(channels, (side, side), padding=(0, 0))


_FIRST = Layer(16, (5, 5), 2, (2, 2))
RECIPES = {
    "letters": Recipe(
        samples.letter_sample,
        tiles=180_000,
        steps=16_000,
        view=(classes.LETTER_PIXELS, classes.LETTER_PIXELS),
        layers=(
            *(_FIRST, Layer(32), Layer(48, stride=2), Layer(48), Layer(96, stride=2)),
            *(_whole(160, 4), _whole(len(classes.LETTER_CLASSES))),
        ),
        shift=1.5,
        zoom=0.24,
        tilt=0.07,
    ),
    "text": Recipe(
        samples.text_sample,
        tiles=90_000,
        steps=4_000,
        view=classes.TEXT_PIXELS,
        layers=(
            *(_FIRST, Layer(32), Layer(48, stride=2), Layer(96, (6, 3), padding=(0, 1))),
            *(Layer(96, (1, 3), padding=(0, 1)), _whole(len(classes.TEXT_CLASSES))),
        ),
        shift=1.0,
        zoom=0.13,
        tilt=0.04,
    ),
    "badges": Recipe(
        samples.badge_sample,
        tiles=100_000,
        steps=6_500,
        view=(classes.BADGE_PIXELS, classes.BADGE_PIXELS),
        layers=(
            *(_FIRST, Layer(32, stride=2), Layer(40), Layer(48, padding=(0, 0))),
            _whole(len(classes.BADGE_CLASSES)),
        ),
        shift=1.0,
        zoom=0.15,
        tilt=0.02,
    ),
}
BATCH = 64
# How often each class is given a random turn. Most dice have plain Latin letters.
TURNED = torch.tensor([0.8 if text.isascii() else 0.4 for text, _ in classes.LETTER_CLASSES])


def train(
    name: str,
    tiles: NDArray[np.uint8],
    labels: NDArray[np.int64],
    steps: int,
    seed: int,
    start: Path | None = None,
) -> dict[str, NDArray[Any]]:
    """Train one network. Returns its arrays, as boggle.picture.network loads them."""
    torch.manual_seed(seed)
    torch.set_num_threads(1)
    recipe = RECIPES[name]
    network = _build(recipe, tiles.shape[1])
    if start:
        views = _moved(torch.from_numpy(tiles[:BATCH]).float(), recipe, torch.zeros(BATCH))
        _resume(network, start, _photographed(views))
    network = network.to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, steps, pct_start=0.12)
    losses = []
    for step in range(1, steps + 1):
        chosen = torch.randint(len(tiles), (BATCH,)).numpy()
        truth = torch.from_numpy(labels[chosen])
        turns = torch.zeros(BATCH, dtype=torch.long)
        if name == "letters":
            turning = truth[:, 0] < 4 * len(classes.TURNING)
            turns = torch.randint(4, (BATCH,)) * turning * (torch.rand(BATCH) < TURNED[truth[:, 0]])
            truth = truth + turns[:, None]
        views = _photographed(_moved(torch.from_numpy(tiles[chosen]).float(), recipe, turns))
        with torch.autocast("cpu", torch.bfloat16):
            scores = network(views.contiguous(memory_format=torch.channels_last))
        loss = _loss(name, scores.float(), truth)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % 500 == 0:
            print(f"{name} {step}: loss {np.mean(losses[-500:]):.3f}, {time.process_time():.0f} s")
    return _export(network.eval())


def _build(recipe: Recipe, channels: int) -> Any:
    parts = []
    for layer in recipe.layers:
        shape = (channels, layer.channels, layer.kernel, layer.stride, layer.padding)
        if layer is recipe.layers[-1]:
            parts.append(torch.nn.Conv2d(*shape))
        else:
            parts.append(torch.nn.Conv2d(*shape, bias=False))
            parts += [torch.nn.BatchNorm2d(layer.channels), torch.nn.ReLU(inplace=True)]
        channels = layer.channels
    return torch.nn.Sequential(*parts)


@torch.no_grad()  # type: ignore[untyped-decorator, unused-ignore]
def _resume(network: Any, file: Path, views: Tensor) -> None:
    """Take all layers but the last, whose classes may differ, from an exported network."""
    with np.load(file) as stored:
        for number, start in enumerate(range(0, len(network) - 1, 3)):
            layer, norm = network[start], network[start + 1]
            weights = torch.from_numpy(stored[f"weights{number}"] * stored[f"scale{number}"])
            layer.weight.copy_(weights.permute(0, 3, 1, 2))
            # Set the normalisation so that it changes nothing, and adds the bias.
            sums, bias = layer(views), torch.from_numpy(stored[f"bias{number}"])
            norm.weight.copy_(sums.std((0, 2, 3)))
            norm.bias.copy_(sums.mean((0, 2, 3)) + bias)
            views = (sums + bias[:, None, None]).relu()


def _loss(name: str, scores: Tensor, truth: Tensor) -> Tensor:
    if name != "text":  # a class may be seen anywhere in the view
        return functional.cross_entropy(scores.amax((2, 3)), truth[:, 0], label_smoothing=0.01)
    columns = scores[:, :, 0].permute(2, 0, 1).log_softmax(2)
    widths = torch.full((BATCH,), len(columns))
    return functional.ctc_loss(columns, truth, widths, (truth > 0).sum(1))


def _spread(reach: float) -> Tensor:
    """A number for each tile, within `reach` of 0 and most often near it."""
    return (torch.rand(BATCH) - torch.rand(BATCH)) * reach


def _moved(tiles: Tensor, recipe: Recipe, turns: Tensor) -> Tensor:
    """Each tile through a view that is shifted, zoomed, slanted and turned."""
    angle = _spread(2.5 * recipe.tilt) - turns * math.pi / 2
    zoom, stretch = _spread(1.5 * recipe.zoom).exp(), _spread(recipe.zoom).exp()
    rows, columns = recipe.view
    across, down = zoom * stretch * columns, zoom / stretch * rows
    slant = angle + _spread(2.5 * recipe.tilt)
    x = torch.stack([across * angle.cos(), -down * slant.sin(), _spread(6 * recipe.shift)], 1)
    y = torch.stack([across * angle.sin(), down * slant.cos(), _spread(6 * recipe.shift)], 1)
    view = torch.stack([x / tiles.shape[3], y / tiles.shape[2]], 1)
    grid = functional.affine_grid(view, [BATCH, 1, rows, columns], align_corners=False)
    return functional.grid_sample(tiles, grid, padding_mode="border", align_corners=False)


def _photographed(views: Tensor) -> Tensor:
    """Blur or sharpen, light unevenly, fade, add noise, and normalise as the reader does."""

    def each(values: Tensor) -> Tensor:
        return values[:, None, None, None]

    edged = functional.pad(views, (1, 1, 1, 1), mode="replicate")
    soft = edged[:, :, :-2] + edged[:, :, 1:-1] + edged[:, :, 2:]
    soft = (soft[..., :-2] + soft[..., 1:-1] + soft[..., 2:]) / 9
    views = views + each(torch.rand(BATCH) ** 2 * 1.6 - 0.6) * (soft - views)
    light = torch.randn(BATCH, 1, 3, 3) * each(torch.rand(BATCH) ** 3 * 0.22) + 1
    light = functional.interpolate(light, views.shape[2:], mode="bilinear", align_corners=True)
    views = views * light * each(1 - 0.7 * torch.rand(BATCH) ** 2)
    views = views + torch.randn(BATCH, 1, *views.shape[2:]) * each(torch.rand(BATCH) ** 3 * 5)
    views = views - views.mean((2, 3), keepdim=True)
    return views / (views.square().mean((1, 2, 3), keepdim=True).sqrt() + LEAST_CONTRAST)


def _export(network: Any) -> dict[str, NDArray[Any]]:
    """Fold each normalisation into its convolution, and round the weights to a byte."""
    arrays: dict[str, NDArray[Any]] = {}
    for number, start in enumerate(range(0, len(network), 3)):
        layer = network[start]
        if start + 1 < len(network):
            layer = torch.nn.utils.fuse_conv_bn_eval(layer, network[start + 1])
        weights = layer.weight.detach().permute(0, 2, 3, 1).contiguous().numpy()
        scale = np.abs(weights).max(axis=(1, 2, 3), keepdims=True) / 127
        arrays[f"weights{number}"] = np.round(weights / scale).astype(np.int8)
        arrays[f"scale{number}"] = scale
        arrays[f"bias{number}"] = layer.bias.detach().numpy()
        arrays[f"steps{number}"] = np.array([layer.stride[0], *layer.padding], np.int8)
    return arrays
