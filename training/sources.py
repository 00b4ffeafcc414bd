"""What the networks learn from: rendered layers, empty tables and labelled photos."""

import json
import math
from dataclasses import dataclass
from pathlib import Path
from random import choice, random, uniform

import cv2
import numpy as np

from pictures import Picture, as_bytes, deepen_shadows, lay_over, log_uniform, placement, warp

LAYER_SIZE = 208

# Beyond this tilt a side looks as large as the top, and only the picture's "up" tells them apart.
ANY_WAY_UP = math.radians(41)

# A box round a die seen from any side is about this many edges wide.
BOX_EDGES = 1.45


@dataclass(frozen=True)
class Die:
    x: float
    y: float
    edge: float
    face: int  # 0 for something that is not a die
    tilt: float = math.nan  # unknown in photos
    marks: list[list[float]] | None = None  # the top face's four corners, then its pips

    def moved(self, matrix: np.ndarray) -> "Die":
        (a, b, left), (c, d, top) = matrix.tolist()
        edge = self.edge * math.sqrt(abs(a * d - b * c))
        return Die(
            a * self.x + b * self.y + left,
            c * self.x + d * self.y + top,
            edge,
            self.face,
            self.tilt,
            self.marks and [[a * x + b * y + left, c * x + d * y + top] for x, y in self.marks],
        )


@dataclass(frozen=True)
class Scene:
    picture: Picture
    dice: list[Die]


def random_view(die: Die, target: tuple[float, float], edge: float, tilt: float) -> np.ndarray:
    """A map that shows `die` at `target`, `edge` pixels wide, turned as far as its tilt allows."""
    angle = uniform(-math.pi, math.pi) if tilt < ANY_WAY_UP else uniform(-0.6, 0.6) * random()
    stretch = log_uniform(0.65, 1.55) if random() < 0.45 else 1
    return placement((die.x, die.y), target, edge / die.edge, angle, stretch, random() < 0.5)


def _as_pale_as(table: Picture, dice: Picture) -> Picture:
    """White dice on a white table have no outline but their shading."""
    solid = dice[::3, ::3][dice[::3, ::3, 3] == 255]
    if len(solid) == 0:
        return table
    colour = np.sort(solid[:, :3], axis=0)[len(solid) * 3 // 4]
    return as_bytes(colour * uniform(0.9, 1.1) + (table - table.mean()) * uniform(0, 0.4))


def with_dice(table: Picture, layer: Scene, matrix: np.ndarray) -> Picture:
    dice = warp(layer.picture, matrix, len(table))
    if random() < 0.1:
        dice = cv2.cvtColor(dice, cv2.COLOR_RGBA2BGRA)
    if random() < 0.1:
        table = _as_pale_as(table, dice)
    return lay_over(table, deepen_shadows(dice) if random() < 0.25 else dice)


def _load_photos(source: Path) -> list[Scene]:
    return [
        Scene(
            cv2.imread(str(source / label["file"]), cv2.IMREAD_COLOR_RGB),
            [
                Die(x + w / 2, y + h / 2, math.sqrt(w * h) / BOX_EDGES, face)
                for x, y, w, h, face in label["boxes"]
            ],
        )
        for label in json.loads((source / "labels.json").read_text())
    ]


class Sources:
    def __init__(self, work: Path, layers: str, photos: Path) -> None:
        labels = json.loads((work / f"{layers}.json").read_text())
        pixels = np.memmap(work / f"{layers}.bin", np.uint8, "r").reshape(
            -1, LAYER_SIZE, LAYER_SIZE, 4
        )
        self.layers = [
            Scene(np.asarray(layer), [Die(**die) for die in dice])
            for layer, dice in zip(pixels, labels)
            if dice
        ]
        self.tables = list(np.load(work / "tables.npy"))
        # One list for each source, so that a large source does not crowd out a small one.
        self.photos = [
            _load_photos(labels.parent) for labels in sorted(photos.glob("*/labels.json"))
        ]
        if not self.photos:
            raise SystemExit(f"No folder in {photos} has a labels.json.")

    def table(self, size: int, scale: float) -> Picture:
        table = choice(self.tables)
        centre = (uniform(40, len(table) - 40), uniform(40, len(table) - 40))
        matrix = placement(centre, (size / 2, size / 2), scale, uniform(0, 6.3))
        return warp(table, matrix, size, cv2.BORDER_REFLECT)
