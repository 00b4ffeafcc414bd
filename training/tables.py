"""Makes the surfaces that rendered dice are laid on. None of them shows a die."""

import tomllib
from pathlib import Path
from random import choice, randint, random, randrange, uniform

import cv2
import numpy as np

from clutter import DRAWINGS
from pictures import (
    Picture,
    as_bytes,
    felt_colour,
    lay_over,
    log_uniform,
    placement,
    random_colour,
    smooth_noise,
    warp,
)
from tray import felt, with_tray

SIZE = 256
_ROWS, _COLUMNS = np.mgrid[:SIZE, :SIZE].astype(np.float32)


def _mix(share: np.ndarray, first: np.ndarray, second: np.ndarray) -> Picture:
    return as_bytes(first + (second - first) * np.clip(share, 0, 1)[..., None])


def _two_colours(share: np.ndarray) -> Picture:
    first = np.float32(random_colour())
    return _mix(
        share, first, np.float32(random_colour()) if random() < 0.5 else first * uniform(0.3, 0.9)
    )


def plain() -> Picture:
    return _two_colours(
        0.3 + 0.15 * smooth_noise(SIZE, 3, 3) + 0.1 * random() * smooth_noise(SIZE, 128, 128)
    )


def speckled() -> Picture:
    """Carpet, stone or cork."""
    cells = [round(log_uniform(6, 160)) for _ in range(3)]
    field = sum(smooth_noise(SIZE, count, count) for count in cells)
    return _two_colours(uniform(-0.5, 1) + field * log_uniform(0.08, 1.5))


def wood() -> Picture:
    rings = np.sin(_ROWS * log_uniform(0.08, 0.8) + smooth_noise(SIZE, 5, 3) * uniform(1, 7))
    grain = smooth_noise(SIZE, randint(60, 200), randint(3, 20))
    red = uniform(70, 235)
    colour = np.float32([red, red * uniform(0.5, 0.85), red * uniform(0.2, 0.6)])
    return _mix(
        0.4 + 0.3 * random() * rings + 0.3 * random() * grain, colour, colour * uniform(0.3, 0.8)
    )


def cloth() -> Picture:
    """Weaves, stripes, checks and polka dots."""
    step = log_uniform(0.12, 1.6)
    wobble = uniform(0, 1.2)
    across = np.sin(_COLUMNS * step + wobble * smooth_noise(SIZE, 14, 14))
    down = np.sin(_ROWS * step * choice([1, uniform(0.5, 2)]) + wobble * smooth_noise(SIZE, 14, 14))
    pattern = choice([across, across * down, np.sign(across) + np.sign(down), across + down - 1.3])
    return _two_colours(
        0.4 + pattern * log_uniform(0.3, 5) + 0.3 * random() * smooth_noise(SIZE, 90, 90)
    )


def carpet() -> Picture:
    """Tufts of several colors, each about as large as a pip."""
    picture = speckled()
    for _ in range(randint(1, 3)):
        count = randint(35, 130)
        share = smooth_noise(SIZE, count, count) * uniform(0.5, 2) - uniform(0, 1)
        picture = _mix(share, np.float32(picture), np.float32(random_colour()))
    return picture


def _reduced(picture: Picture, longest: int) -> Picture:
    scale = min(longest / max(picture.shape), 1)
    return cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)


class Scenery:
    """The pictures that scenery.toml lists: surfaces, and cut-out things that lie on them."""

    def __init__(self, folder: Path) -> None:
        listed = tomllib.loads(Path(__file__).with_name("scenery.toml").read_text())

        def paths(kind: str) -> list[Path]:
            found = {pattern: sorted(folder.glob(pattern)) for pattern in listed[kind]}
            for pattern, matches in found.items():
                if not matches:
                    raise SystemExit(f"{folder} has no {pattern}.")
            return [path for matches in found.values() for path in matches]

        self.photos = [
            _reduced(cv2.imread(path, cv2.IMREAD_COLOR_RGB), 1600) for path in paths("surfaces")
        ]
        cut_outs = (cv2.imread(path, cv2.IMREAD_UNCHANGED) for path in paths("things"))
        self.things = [
            _reduced(
                cv2.cvtColor(cv2.cvtColor(thing, cv2.COLOR_BGRA2RGBA), cv2.COLOR_RGBA2mRGBA), 400
            )
            for thing in cut_outs
            if thing.shape[2:] == (4,) and thing.dtype == np.uint8
        ]

    def photo(self) -> Picture:
        photo = choice(self.photos)
        centre = (uniform(0, photo.shape[1]), uniform(0, photo.shape[0]))
        matrix = placement(
            centre,
            (SIZE / 2, SIZE / 2),
            log_uniform(min(400 / photo.shape[0], 0.8), 1.3),
            uniform(0, 6.3),
        )
        return warp(photo, matrix, SIZE, cv2.BORDER_REFLECT)[..., np.random.permutation(3)]

    def with_thing(self, table: Picture) -> Picture:
        thing = choice(self.things)
        height, width = thing.shape[:2]
        scale = min(log_uniform(30, 400) / max(width, height), 2)
        target = (randrange(SIZE), randrange(SIZE))
        layer = warp(
            thing, placement((width / 2, height / 2), target, scale, uniform(0, 6.3)), SIZE
        )
        if random() < 0.35:
            layer[..., :3] = layer[..., 1:2]
        shadow = cv2.blur(np.roll(layer[..., 3], (randint(-5, 5), randint(-5, 5)), (0, 1)), (5, 5))
        layer[..., 3] = np.maximum(layer[..., 3], shadow * uniform(0, 0.7))
        return lay_over(table, layer)


def make_table(scenery: Scenery) -> Picture:
    surface = choice(
        [plain, plain, speckled, carpet, wood, wood, cloth, cloth, *[scenery.photo] * 3]
    )
    table = np.ascontiguousarray(surface())
    if random() < 0.25:
        return with_tray(table) if random() < 0.7 else felt(SIZE, felt_colour())
    for _ in range(choice([0, 0, 2, 4, 8, 14])):
        if random() < 0.5:
            table = scenery.with_thing(table)
        else:
            choice(DRAWINGS)(table)
    if random() < 0.2:
        glare = np.clip(smooth_noise(SIZE, 4, 4), 0, 2) * (1 + 0.3 * smooth_noise(SIZE, 100, 100))
        table = as_bytes(table + uniform(30, 120) * glare[..., None])
    return table
