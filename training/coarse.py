"""Crops of dice that have few pixels, as in a far view or a picture that was shrunk and saved.

Color is stored at half the resolution of brightness, so a pip that differs only in hue becomes a
faint stain. The crop is cut after that damage is done, just as the app cuts it.
"""

import math
from dataclasses import replace
from random import choice, gauss, randint, random, uniform

import cv2
import numpy as np

from crops import NO_DIE, Example, showing
from networks import CROP, CROP_EDGES
from pictures import (
    Picture,
    compress,
    felt_colour,
    log_uniform,
    placement,
    relight,
    saturate,
    sharpen,
    warp,
)
from sources import ANY_WAY_UP, Die, Scene, Sources, with_dice

# The scene is drawn in a square of this size, with room round the crop.
SIZE = 64
EDGE = 28
MIDDLE = (SIZE / 2, SIZE / 2)

# How many pixels a die's edge is left with.
FEWEST_PIXELS, MOST_PIXELS = 9.5, 22


def _view(die: Die, tilt: float) -> np.ndarray:
    """Often in a picture that was squeezed into a square, and sometimes in one on its side."""
    angle = uniform(-math.pi, math.pi) if tilt < ANY_WAY_UP else gauss(0, 0.2)
    if random() < 0.2:
        angle += choice([-1, 1]) * math.pi / 2
    stretch = uniform(1.2, 1.45) ** choice([-1, 0, 1])
    return placement((die.x, die.y), MIDDLE, EDGE / die.edge, angle, stretch, random() < 0.5)


def _saved(picture: Picture) -> Picture:
    """The blocks of a JPEG may begin anywhere."""
    left, top = randint(0, 15), randint(0, 15)
    padded = cv2.copyMakeBorder(picture, top, 0, left, 0, cv2.BORDER_REPLICATE)
    return compress(padded, randint(68, 92))[top:, left:]


def _coarsened(picture: Picture) -> Picture:
    size = round(SIZE / EDGE * log_uniform(FEWEST_PIXELS, MOST_PIXELS))
    if random() < 0.5:
        picture = relight(picture)
    picture = saturate(picture, uniform(0.85, 1.35))
    picture = cv2.resize(picture, (size, size), interpolation=cv2.INTER_AREA)
    if random() < 0.7:
        picture = sharpen(picture, uniform(0.1, 0.8), uniform(0.6, 1.2))
    picture = _saved(picture)
    if random() < 0.6:
        # Enlarged and saved again, which hides how little is left.
        size = round(size * uniform(1.5, 3))
        method = choice([cv2.INTER_AREA, cv2.INTER_AREA, cv2.INTER_LINEAR])
        picture = _saved(cv2.resize(picture, (size, size), interpolation=method))
    return picture


def _cut(picture: Picture) -> tuple[Picture, np.ndarray]:
    """A crop that is a little off, and the map to it from the square that was drawn."""
    edge = CROP / CROP_EDGES
    target = (gauss(CROP / 2, 0.05 * edge), gauss(CROP / 2, 0.05 * edge))
    matrix = placement(MIDDLE, target, edge / EDGE * math.exp(gauss(0, 0.1)), gauss(0, 0.15))
    coarse = _coarsened(picture)
    shrink = SIZE / len(coarse)
    return warp(coarse, matrix * (shrink, shrink, 1), CROP, cv2.BORDER_REPLICATE), matrix


def _ground(sources: Sources) -> Picture:
    if random() < 0.4:
        return np.full((SIZE, SIZE, 3), felt_colour(), np.uint8)
    return sources.table(SIZE, log_uniform(0.5, 1.5))


def coarse_die(sources: Sources, layer: Scene, die: Die) -> Example:
    view = _view(die, die.tilt)
    crop, cut = _cut(with_dice(_ground(sources), layer, view))
    example = showing(crop, die.moved(view).moved(cut), finish=lambda picture: picture)
    return replace(example, may_be_faint=True)


def coarse_decoy(picture: Picture, decoy: Die) -> Example:
    crop, _ = _cut(warp(picture, _view(decoy, 0), SIZE, cv2.BORDER_REPLICATE))
    return Example(crop, NO_DIE)
