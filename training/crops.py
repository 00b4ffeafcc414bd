"""The kinds of crop that the reader learns from."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from random import choice, gauss, randint, random, uniform

import cv2
import numpy as np

from clutter import mark, rod
from networks import CROP, CROP_EDGES
from pictures import (
    Picture,
    log_uniform,
    placement,
    random_colour,
    relight,
    skin_colour,
    spoil,
    warp,
)
from sources import ANY_WAY_UP, Die, Scene, Sources, random_view, with_dice

FACES = np.eye(7)
NO_DIE = FACES[0]
ANY_FACE = FACES[1:].mean(0)
UNKNOWN_POSE = (math.nan,) * 4


@dataclass(frozen=True)
class Example:
    crop: Picture
    chances: np.ndarray
    pose: tuple[float, ...] = UNKNOWN_POSE  # offset in edges, the logarithm of size, tilt
    marks: np.ndarray | None = None  # the top face's corners and pips, as shares of the crop
    may_be_faint: bool = False

    @property
    def is_fair(self) -> bool:
        return self.may_be_faint or self.chances[0] > 0 or _is_legible(self.crop, self.marks)


def _resolution() -> int:
    """A far die has fewer pixels than a crop and is enlarged to fill it, and a near one more."""
    return choice([randint(24, CROP), CROP, randint(CROP, 56), randint(CROP, 56)])


def _finished(picture: Picture) -> Picture:
    return cv2.resize(spoil(relight(picture), len(picture) / CROP_EDGES), (CROP, CROP))


def _is_legible(crop: Picture, marks: np.ndarray | None) -> bool:
    """Whether the pips stand out. Dice that are mere blobs teach that blobs are dice."""
    values = crop.astype(np.float32)
    detail = np.abs(cv2.GaussianBlur(values, (0, 0), 1) - cv2.GaussianBlur(values, (0, 0), 2.2))
    if marks is None:
        middle = slice(CROP // 4 + 1, -CROP // 4 - 1)
        return detail[middle, middle].max() > 5.5 + 0.2 * values.std()
    columns, rows = (marks[4:] * CROP).astype(int).clip(0, CROP - 1).T
    return detail[rows, columns].max(1).mean() > 2.5 + 0.08 * values.std()


def aim(die: Die, size: int, tilt: float, miss: float = 1) -> np.ndarray:
    """A view of a die that is a little off, as the finder's is."""
    edge = size / CROP_EDGES
    target = (size / 2 + edge * gauss(0, 0.08 * miss), size / 2 + edge * gauss(0, 0.08 * miss))
    return random_view(die, target, edge * math.exp(gauss(0, 0.13 * miss)), tilt)


def showing(
    picture: Picture, seen: Die, finish: Callable[[Picture], Picture] = _finished
) -> Example:
    size = len(picture)
    edge = size / CROP_EDGES
    pose = (
        (seen.x - size / 2) / edge,
        (seen.y - size / 2) / edge,
        math.log(seen.edge / edge),
        seen.tilt,
    )
    return Example(finish(picture), FACES[seen.face], pose, np.float32(seen.marks) / size)


def on_table(sources: Sources, layer: Scene, matrix: np.ndarray, size: int) -> Picture:
    return with_dice(sources.table(size, log_uniform(0.4, 1.2)), layer, matrix)


def _lay_rod(picture: Picture, die: Die, gap: float, width: float) -> None:
    """A finger or a pen whose middle passes `gap` edges from the die's centre."""
    angle = uniform(0, 6.3)
    across = np.array([math.cos(angle), math.sin(angle)]) * die.edge
    middle, along = np.array([die.x, die.y]) + gap * across, np.array([-across[1], across[0]]) * 3
    start, end = (tuple(point.astype(int).tolist()) for point in (middle - along, middle + along))
    rod(picture, start, end, width * die.edge, choice([skin_colour, random_colour])())


def rendered(sources: Sources, layer: Scene, die: Die) -> Example:
    size = _resolution()
    matrix = aim(die, size, die.tilt, miss=1.6 if random() < 0.2 else 0.8)
    picture, seen = on_table(sources, layer, matrix, size), die.moved(matrix)
    if die.face == 0:
        if random() < 0.7:
            mark(picture, seen.x, seen.y, seen.edge)
        return Example(_finished(picture), NO_DIE)
    if random() < 0.05:
        width = uniform(0.2, 1)
        _lay_rod(picture, seen, uniform(0.75, 1) + width / 2, width)
    return showing(picture, seen)


def narrowed(sources: Sources, layer: Scene, die: Die) -> Example:
    """A die in a stretched or coarse picture, where rows of pips run together into bars."""
    edge = CROP / CROP_EDGES
    target = (gauss(CROP / 2, 0.06 * edge), gauss(CROP / 2, 0.06 * edge))
    angle = uniform(-math.pi, math.pi) if die.tilt < ANY_WAY_UP else uniform(-0.3, 0.3)
    stretch = uniform(1.25, 1.8) ** choice([-1, 1])
    scale = edge / die.edge * math.exp(gauss(0, 0.1))
    matrix = placement((die.x, die.y), target, scale, angle, stretch, random() < 0.5)
    picture = on_table(sources, layer, matrix, CROP)
    if random() < 0.5:
        bleed = uniform(0.3, 0.9)
        picture = cv2.addWeighted(picture, 1 - bleed, cv2.erode(picture, np.ones((2, 2))), bleed, 0)
    if die.face == 0:
        return Example(_finished(picture), NO_DIE)
    return showing(picture, die.moved(matrix))


def covered(sources: Sources, layer: Scene, die: Die) -> Example:
    """A die under a finger may show any face, whatever pips peep out."""
    matrix = aim(die, CROP, die.tilt)
    picture = on_table(sources, layer, matrix, CROP)
    _lay_rod(picture, die.moved(matrix), uniform(0.2, 0.5), uniform(0.9, 1.2))
    return Example(_finished(picture), 0.3 * ANY_FACE + 0.7 * NO_DIE)


def misplaced(sources: Sources, layer: Scene, die: Die) -> Example:
    """A side of a die, the gap between two, one pip, or a whole heap."""
    while True:
        zoom = choice(
            [
                log_uniform(0.7, 1.5),
                log_uniform(0.7, 1.5),
                log_uniform(0.15, 0.55),
                log_uniform(2, 9),
            ]
        )
        spread = 0.5 * zoom * die.edge if zoom > 0.6 else 0.2 * die.edge
        target = Die(
            gauss(die.x, min(spread, die.edge)),
            gauss(die.y, min(spread, die.edge)),
            die.edge * zoom,
            0,
        )
        is_between = all(
            math.hypot(target.x - each.x, target.y - each.y) > 0.55 * each.edge
            for each in layer.dice
        )
        if is_between or not 0.6 < zoom < 1.8:
            matrix = aim(target, CROP, die.tilt, miss=0)
            return Example(_finished(on_table(sources, layer, matrix, CROP)), NO_DIE)


def cropped(picture: Picture, die: Die) -> Example:
    """A die in a photo, or a decoy anywhere."""
    size = _resolution()
    matrix = aim(die, size, math.nan if die.face else 0, miss=0.8)
    crop = warp(picture, matrix, size, cv2.BORDER_REPLICATE)
    if random() < 0.5:
        crop = np.ascontiguousarray(crop[..., np.random.permutation(3)])
    # A photo has its own blur and noise already.
    is_kept_sharp = die.face > 0 and random() < 0.7
    return Example(
        cv2.resize(relight(crop), (CROP, CROP)) if is_kept_sharp else _finished(crop),
        FACES[die.face],
    )


def bare(sources: Sources) -> Example:
    return Example(_finished(sources.table(_resolution(), log_uniform(0.4, 2))), NO_DIE)
