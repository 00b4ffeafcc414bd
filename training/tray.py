"""Dice trays: a floor of felt, and walls that are stitched and held up by studs."""

from random import choice, randint, random, uniform

import cv2
import numpy as np

from pictures import (
    Colour,
    Picture,
    as_bytes,
    felt_colour,
    log_uniform,
    random_colour,
    smooth_noise,
)


def _point(place: np.ndarray) -> tuple[int, int]:
    return round(place[0]), round(place[1])


def felt(size: int, colour: Colour) -> Picture:
    """With a nap, and sometimes with the lint and scratches of long use."""
    nap = (
        1
        + 0.1 * random() * smooth_noise(size, 5, 5)
        + 0.1 * random() * smooth_noise(size, 110, 110)
    )
    picture = as_bytes(np.float32(colour) * nap[..., None])
    middle = np.random.uniform(0, size, 2)
    for _ in range(choice([0, 0, 15, 150])):
        steps = np.random.normal(0, log_uniform(0.5, 7), (4, 2))
        thread = np.random.normal(middle, size / 5) + steps.cumsum(0)
        paler = np.add(colour, uniform(15, 110)).tolist()
        cv2.polylines(picture, [thread.astype(np.int32)], False, paler, 1, cv2.LINE_AA)
    return picture


def _stud(picture: Picture, at: np.ndarray, radius: float) -> None:
    """A press stud or a rivet, which is round and glints, and so looks like a 1."""
    metal = np.array(choice([(1, 1, 1), (1, 0.8, 0.45)])) * uniform(50, 210)
    squash, angle = uniform(0.35, 1), uniform(0, 180)
    rings = [
        (uniform(1.1, 1.6), uniform(0.05, 0.4)),
        (1, 1),
        (uniform(0.4, 0.8), uniform(0.3, 1.2)),
        (uniform(0.1, 0.35), choice([0.2, 2])),
    ]
    for share, light in rings[: randint(2, 4)]:
        axes = (round(radius * share), round(radius * share * squash))
        centre = _point(at + np.random.normal(0, 0.15 * radius * abs(1 - share), 2))
        cv2.ellipse(picture, centre, axes, angle, 0, 360, (metal * light).tolist(), -1, cv2.LINE_AA)


def _stitch(picture: Picture, start: np.ndarray, end: np.ndarray, colour: list[float]) -> None:
    places = np.linspace(start, end, 2 * randint(12, 30))
    for first, second in zip(places[::2], places[1::2]):
        cv2.line(picture, _point(first), _point(second), colour, 1, cv2.LINE_AA)


def with_tray(table: Picture) -> Picture:
    """Part of a tray of four, six or eight sides, seen from any side."""
    size, colour, sides = len(table), felt_colour(), choice([4, 6, 6, 8])
    angles = uniform(0, 6.3) + np.arange(sides) * 2 * np.pi / sides
    spokes = np.stack([np.cos(angles), np.sin(angles) * uniform(0.6, 1)], 1) * uniform(70, 190)
    middle = np.random.uniform(0.1 * size, 0.9 * size, 2)
    floor = middle + spokes
    rim = middle + spokes * uniform(1.15, 1.4) + np.random.normal(0, 12, 2)

    light = np.zeros(table.shape[:2], np.float32)
    cv2.fillConvexPoly(light, floor.astype(np.int32), 1)
    for side in range(sides):
        wall = np.int32([floor[side - 1], floor[side], rim[side], rim[side - 1]])
        cv2.fillConvexPoly(light, wall, uniform(0.35, 1.35))
    inside = as_bytes(felt(size, colour) * cv2.blur(light, (3, 3))[..., None])
    picture = np.where(light[..., None] > 0, inside, table)

    leather = choice([random_colour(), (25, 25, 25), np.multiply(colour, 1.4).tolist()])
    thread, width = np.multiply(colour, choice([0.4, 1.8])).tolist(), randint(2, 9)
    for side in range(sides):
        _stitch(picture, *(0.8 * rim + 0.2 * floor)[[side - 1, side]], thread)
        cv2.line(picture, _point(rim[side - 1]), _point(rim[side]), leather, width, cv2.LINE_AA)
    for foot, corner in zip(floor, rim):
        # The walls are pinched together into an ear at each corner.
        tip = corner + (corner - foot) * uniform(0.2, 0.7)
        cv2.line(
            picture,
            _point(foot),
            _point(corner),
            np.multiply(colour, 0.25).tolist(),
            2,
            cv2.LINE_AA,
        )
        cv2.line(picture, _point(corner), _point(tip), leather, randint(8, 26), cv2.LINE_AA)
        cv2.line(picture, _point(corner), _point(tip), thread, randint(1, 6), cv2.LINE_AA)
        if random() < 0.7:
            _stud(picture, (corner + tip) / 2 + np.random.normal(0, 4, 2), uniform(5, 18))
    return picture
