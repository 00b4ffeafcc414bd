"""Small tools for pictures, which are arrays of rows, columns and channels from 0 to 255."""

import math
from random import choice, random, randrange, sample, uniform

import cv2
import numpy as np

Picture = np.ndarray
Colour = tuple[float, float, float]


def log_uniform(low: float, high: float) -> float:
    return low * (high / low) ** random()


def as_bytes(picture: Picture) -> Picture:
    return np.minimum(np.maximum(picture, 0), 255).astype(np.uint8)


def random_colour() -> Colour:
    """Mostly dull, as things on a table are."""
    grey = choice([uniform(5, 60), uniform(40, 220), uniform(190, 250)])
    vividness = random() ** 2
    red, green, blue = (grey + (uniform(0, 255) - grey) * vividness for _ in range(3))
    return red, green, blue


def felt_colour() -> Colour:
    """Black, or one deep color."""
    level = uniform(12, 55) if random() < 0.3 else uniform(70, 200)
    shares = [1, uniform(0.8, 1), uniform(0.8, 1)] if level < 60 else [1, random(), random() / 2]
    red, green, blue = (level * share for share in sample(shares, 3))
    return red, green, blue


def skin_colour() -> Colour:
    red = uniform(90, 245)
    return red, red * uniform(0.65, 0.82), red * uniform(0.5, 0.72)


def smooth_noise(size: int, rows: int, columns: int) -> np.ndarray:
    grid = np.random.randn(rows, columns).astype(np.float32)
    return cv2.resize(grid, (size, size), interpolation=cv2.INTER_CUBIC)


def placement(
    source: tuple[float, float],
    target: tuple[float, float],
    scale: float,
    angle: float = 0,
    stretch: float = 1,
    mirrored: bool = False,
) -> np.ndarray:
    """The affine map that takes the point `source` to `target`."""
    cos, sin = math.cos(angle), math.sin(angle)
    across = scale * math.sqrt(stretch) * (-1 if mirrored else 1)
    down = scale / math.sqrt(stretch)
    a, b, c, d = across * cos, -across * sin, down * sin, down * cos
    x, y = source
    return np.array([[a, b, target[0] - a * x - b * y], [c, d, target[1] - c * x - d * y]])


def warp(
    picture: Picture, matrix: np.ndarray, size: int, border: int = cv2.BORDER_CONSTANT
) -> Picture:
    """Maps a picture to a square. `matrix` counts from a pixel's corner, not its middle."""
    shrink = 1 / math.sqrt(abs(matrix[0, 0] * matrix[1, 1] - matrix[0, 1] * matrix[1, 0]))
    # Drawing larger and then averaging keeps fine patterns from turning into coarse ones.
    factor = 1 if shrink < 1.4 else 2 if shrink < 3 else 4
    fine = matrix * factor
    fine[:, 2] += 0.5 * (fine[:, 0] + fine[:, 1]) - 0.5
    large = cv2.warpAffine(picture, fine, (size * factor, size * factor), borderMode=border)
    return large if factor == 1 else cv2.resize(large, (size, size), interpolation=cv2.INTER_AREA)


def lay_over(table: Picture, layer: Picture) -> Picture:
    """`layer` is premultiplied RGBA."""
    clear = cv2.cvtColor(255 - layer[..., 3], cv2.COLOR_GRAY2RGB)
    return cv2.add(
        cv2.multiply(table, clear, scale=1 / 255), cv2.cvtColor(layer, cv2.COLOR_RGBA2RGB)
    )


def deepen_shadows(layer: Picture) -> Picture:
    """As under one small lamp in a dark room."""
    return cv2.multiply(layer, (1, 1, 1, uniform(1.2, 2.5)))


_LEVELS = np.linspace(0, 1, 256, dtype=np.float32)[:, None]


def relight(picture: Picture) -> Picture:
    """Exposure, white balance and tone, and sometimes glare or the edge of a shadow."""
    if random() < 0.35:
        # A phone's own exposure is usually about right.
        return cv2.LUT(picture, as_bytes(_LEVELS ** uniform(0.85, 1.4) * uniform(225, 275)))
    gain = choice([uniform(0.75, 1.3), uniform(0.75, 1.3), log_uniform(0.35, 1.9)])
    cast = uniform(-0.3, 0.3) * random()
    gains = gain * np.array([1 + cast, uniform(0.93, 1.07), 1 - 1.3 * cast])
    levels = _LEVELS ** log_uniform(0.7, 1.8)
    if random() < 0.15:
        # Harsh contrast: white dice burn out, and shadows go black.
        levels = np.clip((levels - uniform(0, 0.12)) * uniform(1.2, 1.7), 0, 1)
    picture = cv2.LUT(picture, as_bytes(levels * 255 * gains + 40 * random() ** 4)[None])
    if random() < 0.25:
        field = smooth_noise(len(picture), 2, 3) * log_uniform(0.3, 8)
        shade = 1 - uniform(0.2, 0.6) * np.clip(field, 0, 1)
        picture = (picture * shade[..., None]).astype(np.uint8)
    elif random() < 0.12:
        glare = 1 + uniform(0.3, 0.9) * np.clip(smooth_noise(len(picture), 3, 3), 0, 1.3)
        picture = as_bytes(picture * glare[..., None] + 25 * (glare[..., None] - 1))
    return picture


def sharpen(picture: Picture, amount: float, radius: float) -> Picture:
    """As a phone does it, which leaves halos."""
    soft = cv2.GaussianBlur(picture, (0, 0), radius)
    return cv2.addWeighted(picture, 1 + amount, soft, -amount, 0)


def saturate(picture: Picture, amount: float) -> Picture:
    return cv2.transform(picture, amount * np.eye(3) + (1 - amount) / 3)


def compress(picture: Picture, quality: int) -> Picture:
    """As a JPEG. Photos and video alike keep color at half the resolution of brightness."""
    picture = cv2.cvtColor(picture, cv2.COLOR_RGB2BGR)
    _, file = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, quality])
    return cv2.imdecode(file, cv2.IMREAD_COLOR_RGB)


_GRAIN = np.random.default_rng(1).standard_normal((512, 512, 3), dtype=np.float32)


def spoil(picture: Picture, edge: float) -> Picture:
    """What a cheap camera does to dice `edge` pixels wide, short of making them unreadable."""
    size = len(picture)
    if random() < 0.4:
        picture = cv2.GaussianBlur(picture, (0, 0), max(0.3, edge * 0.045 * random()))
    elif random() < 0.15 and edge > 18:
        shake = np.zeros((5, 5), np.float32)
        cv2.line(shake, (2, 2), (randrange(5), randrange(5)), 1)
        picture = cv2.filter2D(picture, -1, shake / shake.sum())
    if random() < 0.3:
        picture = sharpen(picture, uniform(0.3, 1.5), uniform(0.8, 2))
    if random() < 0.12:
        # Bright parts bleed into dark ones, which makes black pips small and white ones large.
        picture = cv2.addWeighted(picture, 0.45, cv2.dilate(picture, np.ones((2, 2))), 0.65, 0)
    if random() < 0.5:
        top, left = randrange(512 - size), randrange(512 - size)
        picture = as_bytes(
            picture + _GRAIN[top : top + size, left : left + size] * 9 * random() ** 2
        )
    if random() < 0.65:
        picture = compress(picture, randrange(55, 96))
    return picture
