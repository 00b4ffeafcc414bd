"""Crops as a good camera takes them from close by: crisp, and with a glint in each pip.

The rendered dice are too small to show either, and a reader that has met neither takes a glinting
pip for a ring or a fleck.
"""

from dataclasses import replace
from random import choice, gauss, random, uniform

import cv2
import numpy as np

from crops import NO_DIE, Example, aim, on_table, showing
from networks import CROP
from pictures import Picture, as_bytes, log_uniform, placement, random_colour, relight, sharpen
from sources import Die, Scene, Sources

SIZE = 2 * CROP

# The corners that mark a top face are this share of an edge apart.
FACE_SHARE = 0.9

_CIRCLE = np.array([(np.cos(angle), np.sin(angle)) for angle in np.linspace(0, 2 * np.pi, 17)])


def _crisp(picture: Picture) -> Picture:
    picture = relight(picture)
    for radius in (uniform(1, 2), uniform(2, 4)):
        picture = sharpen(picture, uniform(0, 1.1), radius)
    return cv2.resize(picture, (CROP, CROP))


def _with_glints(picture: Picture, places: np.ndarray, radius: float) -> Picture:
    light = np.zeros((SIZE, SIZE), np.float32)
    for column, row in places.astype(int).clip(0, SIZE - 1):
        light[row, column] = uniform(0.5, 1)
    light = cv2.GaussianBlur(light, (0, 0), radius)
    share = np.minimum(light * uniform(0.4, 1.3) / light.max(), 1)[..., None]
    return as_bytes(picture + (255 - picture) * share)


def _with_glinting_pips(picture: Picture, pips: np.ndarray, edge: float) -> Picture:
    towards_light = np.random.normal(0, 0.02 * edge, 2)
    return _with_glints(picture, pips + towards_light, edge * uniform(0.015, 0.035))


def close_up(sources: Sources, layer: Scene, die: Die) -> Example:
    matrix = aim(die, SIZE, die.tilt, miss=0.8)
    picture, seen = on_table(sources, layer, matrix, SIZE), die.moved(matrix)
    if die.face == 0:
        return Example(_crisp(picture), NO_DIE)
    if random() < 0.5:
        # Dark pips spread, until those of a 6 nearly touch.
        picture = cv2.erode(picture, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (3, 3)))
    if random() < 0.7:
        picture = _with_glinting_pips(picture, np.array(seen.marks[4:]), seen.edge)
    return showing(picture, seen, _crisp)


def _random_pips(face: int) -> tuple[np.ndarray, float]:
    """Their places and their radius, as shares of an edge. They are often large and crowded."""
    width = uniform(0.65, 1) if face == 6 else 1
    corners = [(width, 1), (-width, -1), (width, -1), (-width, 1), (width, 0), (-width, 0)]
    places = np.array(corners[: face // 2 * 2] + [(0, 0)] * (face % 2))
    spread = uniform(0.15, 0.27)
    radius = min(uniform(0.07, 0.13), spread * uniform(0.4, 0.52))
    return places[:, :: choice([1, -1])] * spread, radius


def painted(sources: Sources, layer: Scene, blank: Die) -> Example:
    """A blank die with pips drawn on at the crop's own size, and often in a stretched picture."""
    matrix = aim(blank, SIZE, blank.tilt, miss=0.8)
    if random() < 0.4:
        middle = (SIZE / 2, SIZE / 2)
        matrix = placement(middle, middle, 1, stretch=log_uniform(0.7, 1.4)) @ [*matrix, (0, 0, 1)]
    picture, seen = on_table(sources, layer, matrix, SIZE), blank.moved(matrix)
    corners = np.array(seen.marks)
    centre, axes = corners.mean(0), (corners[[1, 3]] - corners[0]) / FACE_SHARE
    column, row = centre.astype(int).clip(0, SIZE - 1)
    is_pale = picture[row, column].mean() > 90
    if is_pale and random() < 0.5:
        # Burnt out, so that the top and the sides are one white shape.
        picture = as_bytes(picture * uniform(1.2, 1.8))
    ink = (uniform(0, 45) if is_pale else uniform(200, 255),) * 3

    face = choice([1, 2, 3, 4, 5, 6, 6, 6, 6])
    places, radius = _random_pips(face)
    pips = centre + places @ axes
    for pip in pips:
        outline = pip + radius * _CIRCLE @ axes
        cv2.fillPoly(picture, [(outline * 16).astype(np.int32)], ink, cv2.LINE_AA, shift=4)
    picture = cv2.GaussianBlur(picture, (0, 0), uniform(0.4, 1.2))
    if random() < 0.6:
        picture = _with_glinting_pips(picture, pips, seen.edge)
    return showing(picture, replace(seen, face=face, marks=[*corners, *pips]), _crisp)


def lone_pip() -> Example:
    """One glinting pip of a large die looks much like a dark die that shows a 1."""
    ground = np.array(choice([random_colour(), (235, uniform(190, 235), uniform(160, 235))]))
    picture = as_bytes(np.full((SIZE, SIZE, 3), ground))
    middle, width = (gauss(SIZE / 2, 3), gauss(SIZE / 2, 3)), SIZE * uniform(0.45, 0.8)
    outline = (middle, (width, width * uniform(0.75, 1)), uniform(0, 180))
    cv2.ellipse(picture, outline, (ground * uniform(0.02, 0.25)).tolist(), -1, cv2.LINE_AA)
    glint = np.random.normal(middle, 0.1 * width, (1, 2))
    picture = _with_glints(picture, glint, width * uniform(0.025, 0.07))
    return Example(_crisp(cv2.GaussianBlur(picture, (0, 0), uniform(1, 2.5))), NO_DIE)
