"""Things that lie on a table and are not dice. Each function draws one on a picture."""

import string
from random import choice, choices, randint, random, randrange, uniform

import cv2
import numpy as np

from pictures import Colour, Picture, log_uniform, random_colour, skin_colour

Point = tuple[int, int]


def _anywhere(picture: Picture) -> Point:
    return randrange(len(picture)), randrange(len(picture))


def _dimmed(colour: Colour, share: float) -> list[float]:
    return [channel * share for channel in colour]


def _write(picture: Picture, text: str, at: Point, height: float, colour: Colour) -> None:
    weight = max(1, round(height * uniform(0.05, 0.18)))
    cv2.putText(picture, text, at, randrange(8), height / 22, colour, weight, cv2.LINE_AA)


def _rounded_square(
    picture: Picture, at: Point, side: int, corner: int, colour: list[float]
) -> None:
    near, far = (at[0] + corner, at[1] + corner), (at[0] + side - corner, at[1] + side - corner)
    cv2.rectangle(picture, near, far, colour, -1)
    cv2.rectangle(picture, near, far, colour, 2 * corner, cv2.LINE_AA)


def rod(picture: Picture, start: Point, end: Point, width: float, colour: Colour) -> None:
    """A pen or a finger: rounded by its shading."""
    for share, light in ((1, 0.55), (0.8, 0.8), (0.5, 1), (0.12, uniform(1, 1.5))):
        cv2.line(
            picture, start, end, _dimmed(colour, light), max(1, round(width * share)), cv2.LINE_AA
        )


def pen(picture: Picture) -> None:
    rod(picture, _anywhere(picture), _anywhere(picture), log_uniform(2, 30), random_colour())


def hand(picture: Picture) -> None:
    palm, skin = np.array(_anywhere(picture)), skin_colour()
    width, bearing = uniform(16, 45), uniform(0, 6.3)
    for finger in range(5):
        angle = bearing + finger * uniform(0.2, 0.3)
        along = np.array([np.cos(angle), np.sin(angle)]) * width
        tip = palm + along * uniform(3, 6)
        rod(picture, tuple(palm), tuple(tip.astype(int)), width, skin)
        nail = tuple((tip - 0.1 * along).astype(int))
        cv2.circle(picture, nail, int(width * 0.3), _dimmed(skin, 1.15), -1, cv2.LINE_AA)


def disc(picture: Picture) -> None:
    """A coin, a washer, a screw or a counter."""
    centre, radius = _anywhere(picture), log_uniform(5, 45)
    squash, angle = uniform(0.6, 1), uniform(0, 180)
    for _ in range(randint(1, 3)):
        axes = (round(radius), round(radius * squash))
        cv2.ellipse(picture, centre, axes, angle, 0, 360, random_colour(), -1, cv2.LINE_AA)
        radius *= uniform(0.3, 0.9)


def bead(picture: Picture) -> None:
    """Round and glossy, like one pip seen from close by."""
    (x, y), radius, colour = _anywhere(picture), randint(5, 22), random_colour()
    cv2.circle(picture, (x, y), radius, _dimmed(colour, uniform(0.1, 0.8)), -1, cv2.LINE_AA)
    cv2.circle(picture, (x, y), round(radius * 0.8), _dimmed(colour, random()), -1, cv2.LINE_AA)
    for _ in range(randint(0, 3)):
        glint = (x + round(radius * uniform(-0.6, 0.6)), y + round(radius * uniform(-0.6, 0.6)))
        axes = (round(radius * uniform(0.05, 0.35)), round(radius * uniform(0.03, 0.15)))
        cv2.ellipse(
            picture, glint, axes, uniform(0, 180), 0, 360, [uniform(90, 255)] * 3, -1, cv2.LINE_AA
        )


def mark(picture: Picture, x: float, y: float, side: float) -> None:
    """Lettering, slots or sockets, which make a small block anything but a die."""
    ink = choice([(15, 15, 15), (235, 235, 235), random_colour()])
    if random() < 0.5:
        text = "".join(choices(string.ascii_uppercase + string.digits, k=randint(1, 2)))
        _write(
            picture,
            text,
            (round(x - side * 0.3), round(y + side * 0.15)),
            side * uniform(0.3, 0.5),
            ink,
        )
        return
    if random() < 0.4:
        # Square holes side by side.
        angle, hole = uniform(0, 6.3), side * uniform(0.18, 0.27)
        step = np.array([np.cos(angle), np.sin(angle)]) * side * uniform(0.18, 0.25)
        middle = np.array([x, y]) + np.array([-step[1], step[0]]) * uniform(0, 0.8)
        for centre in (middle - step, middle + step):
            corners = cv2.boxPoints((tuple(centre), (hole, hole), np.degrees(angle)))
            cv2.drawContours(picture, [corners.round().astype(np.int32)], 0, ink, 1, cv2.LINE_AA)
        return
    angle, shape = uniform(0, 180), (side * uniform(0.2, 0.7), side * uniform(0.08, 0.3))
    thickness = choice([-1, 1, 1]) if shape[0] > 1.8 * shape[1] else 1
    for _ in range(randint(1, 3)):
        centre = (x + side * uniform(-0.25, 0.25), y + side * uniform(-0.3, 0.25))
        corners = cv2.boxPoints((centre, shape, angle)).astype(np.int32)
        cv2.drawContours(picture, [corners], 0, ink, thickness, cv2.LINE_AA)


def plug(picture: Picture) -> None:
    """The end of a cable or a memory stick: a metal shell with holes, on a plastic grip."""
    centre, side, angle = np.array(_anywhere(picture), float), uniform(14, 48), uniform(0, 6.3)
    along = np.array([np.cos(angle), np.sin(angle)]) * side
    across = np.array([-along[1], along[0]])

    def block(middle: np.ndarray, length: float, width: float, colour: Colour) -> None:
        box = (tuple(middle), (length * side, width * side), np.degrees(angle))
        cv2.fillConvexPoly(
            picture, cv2.boxPoints(box).round().astype(np.int32), colour, cv2.LINE_AA
        )

    plastic, steel = random_colour(), (uniform(50, 250),) * 3
    start, end = (tuple((centre - step * along).astype(int)) for step in (1.5, uniform(2, 9)))
    rod(picture, start, end, 0.3 * side, plastic)
    block(centre - 1.3 * along, 1.6, uniform(1.1, 1.5), plastic)
    block(centre, uniform(1, 1.2), 1, steel)
    hole, ink = uniform(0.13, 0.22), choice([(15, 15, 15), (230, 230, 230), random_colour()])
    for step in (-0.24, 0.24):
        block(centre + step * across + 0.05 * along, hole, 1.2 * hole, ink)


def studs(picture: Picture) -> None:
    """A grip, a strap or a remote control: rows of dots that go on longer than a die's."""
    start, angle, step = np.array(_anywhere(picture)), uniform(0, 6.3), uniform(5, 16)
    along, across = (
        np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]]) * step
    )
    rows, count, colour = randint(1, 3), randint(6, 16), random_colour()
    end = tuple((start + count * along).astype(int))
    rod(picture, tuple(start), end, step * (rows + uniform(0.5, 2)), random_colour())
    radius = max(1, round(step * uniform(0.15, 0.4)))
    for row in range(rows):
        for place in range(count):
            centre = start + place * along + (row - (rows - 1) / 2) * across
            cv2.circle(picture, tuple(centre.astype(int)), radius, colour, -1, cv2.LINE_AA)


def crumbs(picture: Picture) -> None:
    (x, y), colour, radius = _anywhere(picture), random_colour(), randint(1, 7)
    for _ in range(choice([1, 2, randint(3, 14)])):
        centre = (x + randint(-9, 9) * radius, y + randint(-9, 9) * radius)
        cv2.circle(picture, centre, radius, colour, -1, cv2.LINE_AA)


def writing(picture: Picture) -> None:
    (x, y), colour, height = _anywhere(picture), random_colour(), log_uniform(7, 50)
    for line in range(randint(1, 5)):
        text = "".join(
            choices(string.ascii_letters + string.digits * 3 + " .:,%", k=randint(1, 14))
        )
        _write(picture, text, (x - 60, y + round(line * height * 1.5)), height, colour)


def keypad(picture: Picture) -> None:
    """A keyboard, a calculator or letter tiles: squares of a die's size with a mark on each."""
    (left, top), side = _anywhere(picture), randint(16, 48)
    pitch, corner = round(side * uniform(1.08, 1.4)), max(1, round(side * uniform(0.05, 0.25)))
    rows, columns = randint(1, 4), randint(1, 7)
    cap, ink, tray = random_colour(), random_colour(), random_colour()
    if random() < 0.35:
        # Black keys that are lit from below.
        cap, ink = (
            (uniform(5, 40),) * 3,
            tuple(np.random.permutation([255, uniform(0, 255), 30]).tolist()),
        )
        tray = choice([cap, ink])
    if random() < 0.7:
        far = (left + columns * pitch, top + rows * pitch)
        cv2.rectangle(picture, (left - 5, top - 5), far, tray, -1)
    for y in range(top, top + rows * pitch, pitch):
        for x in range(left, left + columns * pitch, pitch):
            _rounded_square(picture, (x + 2, y + 3), side, corner, _dimmed(cap, 0.5))
            _rounded_square(picture, (x, y), side, corner, _dimmed(cap, 1))
            letter = choice(string.ascii_uppercase + string.digits + "+=<>#/")
            _write(
                picture, letter, (x + side // 4, y + side * 2 // 3), side * uniform(0.25, 0.5), ink
            )


def scrap(picture: Picture) -> None:
    """Paper, a card or the corner of a box."""
    box = (_anywhere(picture), (log_uniform(12, 300), log_uniform(12, 300)), uniform(0, 180))
    corners = cv2.boxPoints(box).astype(np.int32)
    cv2.fillConvexPoly(picture, corners, random_colour(), cv2.LINE_AA)


DRAWINGS = [pen, plug, hand, disc, bead, studs, crumbs, crumbs, writing, keypad, keypad, scrap, pen]
