"""Examples and losses for the finder, and its use on a whole picture."""

import math
from random import choice, random, uniform

import cv2
import numpy as np
import torch
from torch import nn
from torch.nn import functional

from fit import Losses
from networks import CELL, USUAL_EDGE, finder_input
from pictures import Picture, log_uniform, relight, spoil, warp
from sources import Die, Scene, Sources, random_view, with_dice

PATCH = 128
BATCH = 16

# The app halves a picture again and again, so every die is this wide in at least one copy.
SMALLEST_EDGE, LARGEST_EDGE = 10, 34

_CELL_Y, _CELL_X = (np.mgrid[: PATCH // CELL, : PATCH // CELL] + 0.5) * CELL


def _rendered(sources: Sources) -> Scene:
    picture = sources.table(PATCH, log_uniform(0.5, 1.8))
    edge = uniform(50, 150) if random() < 0.12 else log_uniform(SMALLEST_EDGE, LARGEST_EDGE)
    dice: list[Die] = []
    for _ in range(choice([0, 1, 1, 2, 3]) if edge < 20 else choice([0, 1, 1, 1, 1])):
        layer = choice(sources.layers)
        tilt = max(die.tilt for die in layer.dice)
        matrix = random_view(choice(layer.dice), (uniform(16, 112), uniform(16, 112)), edge, tilt)
        more = [die.moved(matrix) for die in layer.dice]
        if all(
            math.hypot(new.x - old.x, new.y - old.y) > 1.5 * edge for new in more for old in dice
        ):
            picture = with_dice(picture, layer, matrix)
            dice += more
    return Scene(spoil(relight(picture), min(edge, 30) * 0.8), dice)


def _photographed(sources: Sources) -> Scene:
    photo = choice(choice(sources.photos))
    target = (uniform(-40, PATCH + 40), uniform(-40, PATCH + 40))
    matrix = random_view(choice(photo.dice), target, log_uniform(13, 32), math.nan)
    picture = warp(photo.picture, matrix, PATCH)[..., np.random.permutation(3)]
    return Scene(relight(np.ascontiguousarray(picture)), [die.moved(matrix) for die in photo.dice])


def _targets(dice: list[Die]) -> np.ndarray:
    """For each cell: is a die there, its offset and size, and a weight for each answer."""
    targets = np.zeros((7, *_CELL_X.shape), np.float32)
    targets[4] = 1
    nearest = np.full(_CELL_X.shape, np.inf)
    for die in dice:
        gap = np.hypot(die.x - _CELL_X, die.y - _CELL_Y)
        targets[4][(gap < max(0.5 * die.edge, 7)) & (targets[0] == 0)] = 0
        if die.face == 0 or die.edge > 1.25 * LARGEST_EDGE:
            continue
        own = (gap < max(0.3 * die.edge, 5.7)) & (gap < nearest)
        nearest[own] = gap[own]
        weight = 2 / max(own.sum(), 2)
        # The boxes in photos are too loose to teach sizes.
        is_exact = not math.isnan(die.tilt)
        offsets = [(die.x - _CELL_X) / CELL, (die.y - _CELL_Y) / CELL]
        values = [
            1,
            *offsets,
            math.log(die.edge / USUAL_EDGE),
            1 + weight,
            weight,
            weight * is_exact,
        ]
        for plane, value in zip(targets, values):
            np.copyto(plane, value, where=own, casting="unsafe")
    return targets


def finder_losses(network: nn.Module, sources: Sources) -> Losses:
    scenes = [
        _photographed(sources) if random() < 0.1 else _rendered(sources) for _ in range(BATCH)
    ]
    wanted = torch.from_numpy(np.stack([_targets(scene.dice) for scene in scenes]))
    given = network(finder_input(torch.from_numpy(np.stack([scene.picture for scene in scenes]))))
    presence = functional.binary_cross_entropy_with_logits(
        given[:, 0], wanted[:, 0], wanted[:, 4], reduction="sum"
    )
    errors = functional.smooth_l1_loss(given[:, 1:], wanted[:, 1:4], reduction="none", beta=0.1)
    return {
        "presence": presence / (4 * BATCH),
        "offset": (errors[:, :2].sum(1) * wanted[:, 5]).sum() / (4 * BATCH),
        "size": (errors[:, 2] * wanted[:, 6]).sum() / (2 * BATCH),
    }


@torch.no_grad()
def candidates(network: nn.Module, picture: Picture, least: float) -> list[Die]:
    """Whatever the finder takes for a die, at every size, the likeliest first."""
    scored: list[tuple[float, Die]] = []
    scale = 1
    while min(picture.shape[:2]) >= 48:
        cells = network(finder_input(torch.from_numpy(picture)[None]))[0]
        for row, column in (cells[0].sigmoid() > least).nonzero().tolist():
            score, right, down, size = cells[:, row, column].tolist()
            x, y = (column + 0.5 + right) * CELL, (row + 0.5 + down) * CELL
            scored.append(
                (score, Die(x * scale, y * scale, USUAL_EDGE * math.exp(size) * scale, 0))
            )
        picture = cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        scale *= 2
    kept: list[Die] = []
    for _, die in sorted(scored, key=lambda pair: -pair[0]):
        if all(math.hypot(die.x - other.x, die.y - other.y) > 0.5 * die.edge for other in kept):
            kept.append(die)
    return kept
