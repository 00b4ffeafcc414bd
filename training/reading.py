"""Examples and losses for the reader."""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from random import choice, choices, gauss, randint, random, uniform

import cv2
import numpy as np
import torch
from torch import nn
from torch.nn import functional

from clutter import mark, rod
from finding import candidates
from fit import Losses
from networks import CROP, CROP_EDGES, reader_input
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

BATCH = 64

# Each batch tries this many of the cases that the reader lately got wrong, in new light.
RETRIES = 10

FACES = np.eye(7)
NO_DIE = FACES[0]
ANY_FACE = FACES[1:].mean(0)
UNKNOWN_POSE = (math.nan,) * 4


@dataclass(frozen=True)
class Example:
    crop: Picture
    chances: np.ndarray
    pose: tuple[float, ...] = UNKNOWN_POSE  # offset in edges, the logarithm of size, tilt

    @property
    def is_fair(self) -> bool:
        return self.chances[0] > 0 or _is_legible(self.crop)


Recipe = Callable[[], Example]


def _resolution() -> int:
    """A far die has fewer pixels than a crop, and is enlarged to fill it."""
    return CROP if random() < 0.65 else randint(24, CROP)


def _finished(picture: Picture) -> Picture:
    return cv2.resize(spoil(relight(picture), len(picture) / CROP_EDGES), (CROP, CROP))


def _is_legible(crop: Picture) -> bool:
    """Whether any pip stands out. Dice that are mere blobs teach that blobs are dice."""
    values = crop.astype(np.float32)
    detail = cv2.GaussianBlur(values, (0, 0), 1) - cv2.GaussianBlur(values, (0, 0), 2.2)
    middle = slice(CROP // 4 + 1, -CROP // 4 - 1)
    return np.abs(detail[middle, middle]).mean(2).max() > 4.5 + 0.2 * values.std()


def _aim(die: Die, size: int, tilt: float, miss: float = 1) -> np.ndarray:
    """A view of a die that is a little off, as the finder's is."""
    edge = size / CROP_EDGES
    target = (size / 2 + edge * gauss(0, 0.08 * miss), size / 2 + edge * gauss(0, 0.08 * miss))
    return random_view(die, target, edge * math.exp(gauss(0, 0.13 * miss)), tilt)


def _pose(seen: Die, size: int) -> tuple[float, ...]:
    edge = size / CROP_EDGES
    return (
        (seen.x - size / 2) / edge,
        (seen.y - size / 2) / edge,
        math.log(seen.edge / edge),
        seen.tilt,
    )


def _on_table(sources: Sources, layer: Scene, matrix: np.ndarray, size: int) -> Picture:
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
    matrix = _aim(die, size, die.tilt, miss=1.6 if random() < 0.2 else 0.8)
    picture, seen = _on_table(sources, layer, matrix, size), die.moved(matrix)
    if die.face == 0:
        if random() < 0.7:
            mark(picture, seen.x, seen.y, seen.edge)
        return Example(_finished(picture), NO_DIE)
    if random() < 0.05:
        width = uniform(0.2, 1)
        _lay_rod(picture, seen, uniform(0.75, 1) + width / 2, width)
    return Example(_finished(picture), FACES[die.face], _pose(seen, size))


def narrowed(sources: Sources, layer: Scene, die: Die) -> Example:
    """A die in a stretched or coarse picture, where rows of pips run together into bars."""
    edge = CROP / CROP_EDGES
    target = (gauss(CROP / 2, 0.06 * edge), gauss(CROP / 2, 0.06 * edge))
    angle = uniform(-math.pi, math.pi) if die.tilt < ANY_WAY_UP else uniform(-0.3, 0.3)
    stretch = uniform(1.25, 1.8) ** choice([-1, 1])
    scale = edge / die.edge * math.exp(gauss(0, 0.1))
    matrix = placement((die.x, die.y), target, scale, angle, stretch, random() < 0.5)
    picture = _on_table(sources, layer, matrix, CROP)
    if random() < 0.5:
        bleed = uniform(0.3, 0.9)
        picture = cv2.addWeighted(picture, 1 - bleed, cv2.erode(picture, np.ones((2, 2))), bleed, 0)
    if die.face == 0:
        return Example(_finished(picture), NO_DIE)
    return Example(_finished(picture), FACES[die.face], _pose(die.moved(matrix), CROP))


def covered(sources: Sources, layer: Scene, die: Die) -> Example:
    """A die under a finger may show any face, whatever pips peep out."""
    matrix = _aim(die, CROP, die.tilt)
    picture = _on_table(sources, layer, matrix, CROP)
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
        aim = Die(
            gauss(die.x, min(spread, die.edge)),
            gauss(die.y, min(spread, die.edge)),
            die.edge * zoom,
            0,
        )
        is_between = all(
            math.hypot(aim.x - each.x, aim.y - each.y) > 0.55 * each.edge for each in layer.dice
        )
        if is_between or not 0.6 < zoom < 1.8:
            matrix = _aim(aim, CROP, die.tilt, miss=0)
            return Example(_finished(_on_table(sources, layer, matrix, CROP)), NO_DIE)


def cropped(picture: Picture, die: Die) -> Example:
    """A die in a photo, or a decoy anywhere."""
    size = _resolution()
    matrix = _aim(die, size, math.nan if die.face else 0, miss=0.8)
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


def _survey(finder: nn.Module, photo: Scene) -> list[Die]:
    """A photo's dice where the finder puts them, as its boxes are loose, and the decoys in it."""
    found = candidates(finder, photo.picture, 0.05)

    def gap(first: Die, second: Die) -> float:
        return math.hypot(first.x - second.x, first.y - second.y) / first.edge

    def tightened(die: Die) -> Die:
        near = (
            each for each in found if gap(die, each) < 0.35 and 0.55 < each.edge / die.edge < 1.4
        )
        return replace(next(near, die), face=die.face)

    decoys = [each for each in found if all(gap(die, each) > 0.9 for die in photo.dice)]
    return [tightened(die) for die in photo.dice] + decoys


class Lessons:
    """Draws the reader's batches. Its decoys are whatever the finder mistakes for a die."""

    def __init__(self, sources: Sources, finder: nn.Module, narrow_share: float = 0) -> None:
        self.sources = sources
        self.narrow_share = narrow_share
        surveys = [
            [(photo.picture, die) for photo in source for die in _survey(finder, photo)]
            for source in sources.photos
        ]
        self.real_dice = [[each for each in survey if each[1].face > 0] for survey in surveys]
        self.real_decoys = [each for survey in surveys for each in survey if each[1].face == 0]
        self.decoys = [
            (table, die) for table in sources.tables for die in candidates(finder, table, 0.02)[:12]
        ]
        self.blanks = [
            (layer, die) for layer in sources.layers for die in layer.dice if die.face == 0
        ]
        self.failed: deque[Recipe] = deque(maxlen=4000)
        print(f"{len(self.decoys)} decoys on tables, {len(self.real_decoys)} in photos", flush=True)

    def recipe(self) -> Recipe:
        sources, layer = self.sources, choice(self.sources.layers)
        die = choice(layer.dice)
        busiest = max(layer.dice, key=lambda each: each.face)
        shares = {
            partial(rendered, sources, layer, die): 55,
            partial(cropped, *choice(choice(self.real_dice))): 4,
            partial(cropped, *choice(max(self.real_dice, key=len))): 3,
            partial(cropped, *choice(self.real_decoys)): 2,
            partial(cropped, *choice(self.decoys)): 20,
            partial(rendered, sources, *choice(self.blanks)): 3,
            partial(misplaced, sources, layer, die): 9,
            partial(bare, sources): 3,
            partial(covered, sources, layer, die): 1,
            partial(narrowed, sources, layer, die): 0.6 * self.narrow_share,
            partial(narrowed, sources, layer, busiest): 0.4 * self.narrow_share,
        }
        return choices(list(shares), list(shares.values()))[0]

    def batch(self) -> list[tuple[Recipe, Example]]:
        """The retries come last."""
        retries = [self.failed.popleft() for _ in range(min(RETRIES, len(self.failed)))]
        again = [(recipe, recipe()) for recipe in retries]
        batch = [(recipe, example) for recipe, example in again if example.is_fair]
        while len(batch) < BATCH:
            recipe = self.recipe()
            example = recipe()
            if example.is_fair:
                batch.insert(0, (recipe, example))
        return batch

    def losses(self, network: nn.Module) -> Losses:
        recipes, examples = zip(*self.batch())
        given = network(
            reader_input(torch.from_numpy(np.stack([each.crop for each in examples])))
        ).flatten(1)

        chances = torch.from_numpy(np.stack([each.chances for each in examples])).float()
        surprise = functional.kl_div(given[:, :7].log_softmax(1), chances, reduction="none").sum(1)
        for recipe, amount in zip(recipes[:-RETRIES], surprise.tolist()):
            if amount > 0.3:
                self.failed.appendleft(recipe)
                self.failed.append(recipe)

        poses = torch.tensor([each.pose for each in examples], dtype=torch.float32)
        known = ~poses[:, 0].isnan()
        pose = functional.smooth_l1_loss(given[known, 7:], poses[known], beta=0.05)
        return {"face": surprise.mean(), "pose": 2 * pose}
