"""What printing, light, a lens and compression do to a picture."""

import math

import cv2
import numpy as np

from arrays import Array, Dice

# Fresh noise for every picture would cost more than drawing it.
NOISE = np.random.default_rng(0).standard_normal(1 << 23, np.float32)


def noise(shape: tuple[int, ...], dice: Dice) -> Array:
    start = dice.randrange(len(NOISE) - math.prod(shape))
    return NOISE[start : start + math.prod(shape)].reshape(shape)


def dimmed(pixels: Array, gain: Array) -> Array:
    """Each colour of each pixel, times that pixel's gain."""
    return np.asarray(pixels * cv2.merge([gain.astype(np.float32, copy=False)] * 3))


def clouds(like: Array, knots: int, dice: Dice) -> Array:
    """Smooth noise of about unit size."""
    return cv2.resize(noise((knots, knots), dice), like.shape[1::-1], interpolation=cv2.INTER_CUBIC)


def show_through(pixels: Array, behind: Array, cell: float, dice: Dice) -> Array:
    """Adds the mirrored print of the page's other side."""
    behind = cv2.resize(behind[:, ::-1, 1], pixels.shape[1::-1])
    behind = np.roll(behind, (dice.randrange(len(pixels)), dice.randrange(len(pixels))), (0, 1))
    ink = cv2.GaussianBlur(np.abs(behind - np.median(behind[::8, ::8])), (0, 0), cell * dice.uniform(0.01, 0.04))
    return dimmed(pixels, 1 - ink * (dice.uniform(0.04, 0.2) / 255))


def blemish(pixels: Array, cell: float, dice: Dice) -> Array:
    """Adds specks, slips of the pen, stains and sometimes a crease."""
    ink = np.zeros(pixels.shape[:2], np.uint8)
    if dice.chance(0.4):
        stains = clouds(pixels, round(len(pixels) / cell * dice.uniform(2, 7)), dice) - dice.uniform(1, 2)
        ink = (stains * dice.uniform(15, 50)).clip(0, 70).astype(np.uint8)
    for _ in range(dice.randint(1, 12)):
        x, y = dice.randrange(len(pixels)), dice.randrange(len(pixels))
        reach = cell * dice.ratio(0.01, 0.1)
        end = round(x + dice.gauss(0, reach)), round(y + dice.gauss(0, reach))
        cv2.line(ink, (x, y), end, (dice.randint(40, 200),), dice.randint(1, 3), cv2.LINE_AA)
    if dice.chance(0.4):
        at, lean = dice.randrange(len(pixels)), round(dice.gauss(0, cell / 2))
        way = dice.choice([1, -1])
        ends = (0, at)[::way], (len(pixels), at + lean)[::way]
        cv2.line(ink, *ends, (dice.randint(15, 70),), dice.randint(1, 4), cv2.LINE_AA)
    return dimmed(pixels, 1 - ink / np.float32(255))


def pattern(pixels: Array, cell: float, dice: Dice) -> Array:
    """Adds a halftone's dots, a screen's moiré or the grain of a background."""
    angle, pitch = dice.uniform(0, np.pi), max(cell * dice.ratio(0.05, 0.3), 2.5)
    y, x = np.indices(pixels.shape[:2], np.float32) * np.float32(2 * np.pi / pitch)
    cosine, sine = np.float32(np.cos(angle)), np.float32(np.sin(angle))
    waves = np.sin(x * cosine + y * sine + clouds(pixels, 3, dice) * dice.uniform(0, 5))
    if dice.chance(0.5):
        waves *= np.sin(y * cosine - x * sine)
    return dimmed(pixels, 1 - (waves + 1) * dice.uniform(0.01, 0.08))


def light(pixels: Array, cell: float, dice: Dice) -> Array:
    gain = 1 + clouds(pixels, dice.randint(2, 6), dice) * dice.uniform(0, 0.14)
    if dice.chance(0.35):
        edge = np.tanh(clouds(pixels, dice.randint(2, 4), dice) * dice.ratio(3, 60))
        gain *= 1 - (edge + 1) * dice.uniform(0.05, 0.3)
    if dice.chance(0.5):
        gain += clouds(pixels, round(len(pixels) / cell * dice.uniform(2, 14)), dice) * dice.uniform(0, 0.025)
    contrast = dice.triangular(0.3, 1, 0.85)
    # A lamp has a colour, and a camera may wash colours out.
    lamp = np.array([[1 + dice.gauss(0.02, 0.04)], [1], [1 - dice.gauss(0.04, 0.07)]])
    vividness = dice.uniform(0.6, 1.1)
    mixing = (np.eye(3) * vividness + (1 - vividness) / 3) * contrast
    haze = np.full(3, (1 - contrast) * dice.uniform(20, 190))
    return dimmed(cv2.transform(pixels, np.column_stack([mixing, haze]) * lamp), gain)


def blur(pixels: Array, radius: float, dice: Dice) -> Array:
    if dice.chance(0.25):
        reach = max(round(radius * 1.7), 1)
        streak = np.zeros((2 * reach + 1,) * 2, np.float32)
        x, y = dice.choice([(0, reach), (reach, 0), (0, 0), (0, 2 * reach)])
        cv2.line(streak, (x, y), (2 * reach - x, 2 * reach - y), (1,))
        pixels, radius = cv2.filter2D(pixels, -1, streak / streak.sum()), radius / 2
    return cv2.GaussianBlur(pixels, (0, 0), radius)


def worn(pixels: Array, behind: Array, cell: float, paper: bool, dice: Dice) -> Array:
    """A page as it is before any camera sees it."""
    if paper and dice.chance(0.3):
        pixels = show_through(pixels, behind, cell, dice)
    if paper and dice.chance(0.2):
        spread = cv2.erode if dice.chance(0.7) else cv2.dilate
        pixels = (pixels + spread(pixels, np.ones((2, 2), np.uint8))) / 2
    if dice.chance(0.1):
        pixels = pattern(pixels, cell, dice)
    return blemish(pixels, cell, dice) if dice.chance(0.3 if paper else 0.05) else pixels


def record(pixels: Array, cell: float, photo: bool, dice: Dice, most_blur: float = 0.055) -> Array:
    """The bytes that a camera or a screenshot tool keeps of a picture whose cells are `cell` pixels wide."""
    if photo:
        pixels = blur(light(pixels, cell, dice), cell * dice.ratio(0.006, most_blur), dice)
        grain = noise(pixels.shape, dice) if dice.chance(0.3) else cv2.merge([noise(pixels.shape[:2], dice)] * 3)
        pixels = pixels + grain * dice.ratio(0.4, 6)
        if dice.chance(0.3):
            pixels = pixels + (pixels - cv2.GaussianBlur(pixels, (0, 0), 1.5)) * dice.uniform(0.3, 1.3)
    stored = pixels.clip(0, 255).astype(np.uint8)
    if dice.chance(0.7 if photo else 0.35):
        _, encoded = cv2.imencode(".jpg", stored, [cv2.IMWRITE_JPEG_QUALITY, dice.randint(35, 95)])
        return np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR))
    return stored
