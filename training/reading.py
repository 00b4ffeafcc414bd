"""Batches and losses for the reader."""

import math
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from random import choice, choices

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from close_ups import close_up, lone_pip, painted
from coarse import coarse_decoy, coarse_die
from crops import Example, bare, covered, cropped, misplaced, narrowed, rendered
from finding import candidates
from fit import Losses
from networks import reader_input
from sketching import Sketcher, sketch_loss
from sources import Die, Scene, Sources

BATCH = 96

Recipe = Callable[[], Example]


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

    # Each batch tries this many of the cases that the reader lately got wrong, in new light.
    retries = 14

    def __init__(self, sources: Sources, finder: nn.Module, close_up_share: float = 0) -> None:
        self.sources = sources
        self.close_up_share = close_up_share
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
        self.assistant = ThreadPoolExecutor(1)
        self.next_batch = self.assistant.submit(self.batch, [])

    def recipe(self) -> Recipe:
        sources, layer = self.sources, choice(self.sources.layers)
        die = choice(layer.dice)
        busiest = max(layer.dice, key=lambda each: each.face)
        shares = {
            partial(rendered, sources, layer, die): 58,
            partial(cropped, *choice(choice(self.real_dice))): 4,
            partial(cropped, *choice(max(self.real_dice, key=len))): 3,
            partial(cropped, *choice(self.real_decoys)): 2,
            partial(cropped, *choice(self.decoys)): 17,
            partial(rendered, sources, *choice(self.blanks)): 3,
            partial(misplaced, sources, layer, die): 8,
            partial(bare, sources): 2,
            partial(covered, sources, layer, die): 1,
            partial(narrowed, sources, layer, die): 4,
            partial(narrowed, sources, layer, busiest): 3,
        }
        if self.close_up_share:
            shares |= {
                partial(close_up, sources, layer, die): 0.3 * self.close_up_share,
                partial(close_up, sources, layer, busiest): 0.15 * self.close_up_share,
                partial(painted, sources, *choice(self.blanks)): 0.5 * self.close_up_share,
                lone_pip: 0.05 * self.close_up_share,
            }
        return choices(list(shares), list(shares.values()))[0]

    def batch(self, retries: list[Recipe]) -> list[tuple[Recipe, Example]]:
        """The retries come last."""
        again = [(recipe, recipe()) for recipe in retries]
        batch = [(recipe, example) for recipe, example in again if example.is_fair]
        while len(batch) < BATCH:
            recipe = self.recipe()
            example = recipe()
            if example.is_fair:
                batch.insert(0, (recipe, example))
        return batch

    def losses(self, network: Sketcher) -> Losses:
        recipes, examples = zip(*self.next_batch.result())
        retries = [self.failed.popleft() for _ in range(min(self.retries, len(self.failed)))]
        self.next_batch = self.assistant.submit(self.batch, retries)
        crops = torch.from_numpy(np.stack([each.crop for each in examples]))
        given, sketches = network(reader_input(crops))

        chances = torch.from_numpy(np.stack([each.chances for each in examples])).float()
        surprise = functional.kl_div(given[:, :7].log_softmax(1), chances, reduction="none").sum(1)
        for recipe, amount in zip(recipes[: BATCH - self.retries], surprise.tolist()):
            if amount > 0.3:
                self.failed.appendleft(recipe)
                self.failed.append(recipe)

        poses = torch.tensor([each.pose for each in examples], dtype=torch.float32)
        known = ~poses[:, 0].isnan()
        pose = functional.smooth_l1_loss(given[known, 7:], poses[known], beta=0.05)
        sketch = sketch_loss(
            sketches[known], [each.marks for each in examples if each.marks is not None]
        )
        return {"face": surprise.mean(), "pose": 2 * pose, "sketch": sketch}


class ExpertLessons(Lessons):
    """Mostly dice that can barely be read. Some cannot, so trying them again would teach nothing."""

    retries = 0

    def recipe(self) -> Recipe:
        sources, layer = self.sources, choice(self.sources.layers)
        die = choice(layer.dice)
        shares = {
            partial(coarse_die, sources, layer, die): 72 * (die.face > 0),
            partial(rendered, sources, layer, die): 10,
            partial(cropped, *choice(choice(self.real_dice))): 2,
            partial(cropped, *choice(max(self.real_dice, key=len))): 2,
            partial(coarse_decoy, *choice(self.decoys)): 6,
            partial(cropped, *choice(self.decoys)): 3,
            partial(cropped, *choice(self.real_decoys)): 1,
            partial(misplaced, sources, layer, die): 4,
        }
        return choices(list(shares), list(shares.values()))[0]
