"""What printing, light, a lens and compression do to a picture."""

import cv2
import numpy as np

from arrays import Array, Dice


def noise(shape: tuple[int, ...], dice: Dice) -> Array:
    return np.random.default_rng(dice.getrandbits(32)).standard_normal(shape, np.float32)


def clouds(like: Array, knots: int, dice: Dice) -> Array:
    """Smooth noise of about unit size."""
    return cv2.resize(noise((knots, knots), dice), like.shape[::-1], interpolation=cv2.INTER_CUBIC)


def show_through(pixels: Array, behind: Array, cell: float, dice: Dice) -> Array:
    """Adds the mirrored print of the page's other side."""
    behind = cv2.resize(behind[:, ::-1], pixels.shape[::-1], interpolation=cv2.INTER_AREA)
    behind = np.roll(behind, (dice.randrange(len(pixels)), dice.randrange(len(pixels))), (0, 1))
    ink = cv2.GaussianBlur(np.abs(behind - np.median(behind[::8, ::8])), (0, 0), cell * dice.uniform(0.01, 0.04))
    return np.asarray(pixels * (1 - ink * (dice.uniform(0.04, 0.2) / 255)))


def blemish(pixels: Array, cell: float, dice: Dice) -> Array:
    """Adds specks, slips of the pen, stains and sometimes a crease."""
    ink = np.zeros(pixels.shape, np.uint8)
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
        cv2.line(ink, (0, at), (len(pixels), at + lean), (dice.randint(15, 70),), dice.randint(1, 4), cv2.LINE_AA)
    return np.asarray(pixels * (1 - np.rot90(ink, dice.randrange(2)) / np.float32(255)))


def pattern(pixels: Array, cell: float, dice: Dice) -> Array:
    """Adds a halftone's dots, a screen's moiré or the grain of a background."""
    angle, pitch = dice.uniform(0, np.pi), max(cell * dice.ratio(0.05, 0.3), 2.5)
    y, x = np.indices(pixels.shape, np.float32) * np.float32(2 * np.pi / pitch)
    cosine, sine = np.float32(np.cos(angle)), np.float32(np.sin(angle))
    waves = np.sin(x * cosine + y * sine + clouds(pixels, 3, dice) * dice.uniform(0, 5))
    if dice.chance(0.5):
        waves *= np.sin(y * cosine - x * sine)
    return np.asarray(pixels * (1 - (waves + 1) * dice.uniform(0.01, 0.08)))


def light(pixels: Array, cell: float, dice: Dice) -> Array:
    gain = 1 + clouds(pixels, dice.randint(2, 6), dice) * dice.uniform(0, 0.14)
    if dice.chance(0.35):
        edge = np.tanh(clouds(pixels, dice.randint(2, 4), dice) * dice.ratio(3, 60))
        gain *= 1 - (edge + 1) * dice.uniform(0.05, 0.3)
    if dice.chance(0.5):
        gain += clouds(pixels, round(len(pixels) / cell * dice.uniform(2, 14)), dice) * dice.uniform(0, 0.025)
    contrast = dice.triangular(0.3, 1, 0.85)
    return np.asarray((pixels * contrast + (1 - contrast) * dice.uniform(20, 190)) * gain)


def blur(pixels: Array, radius: float, dice: Dice) -> Array:
    if dice.chance(0.25):
        reach = max(round(radius * 1.7), 1)
        streak = np.zeros((2 * reach + 1,) * 2, np.float32)
        x, y = dice.choice([(0, reach), (reach, 0), (0, 0), (0, 2 * reach)])
        cv2.line(streak, (x, y), (2 * reach - x, 2 * reach - y), (1,))
        pixels, radius = cv2.filter2D(pixels, -1, streak / streak.sum()), radius / 2
    return cv2.GaussianBlur(pixels, (0, 0), radius)


def record(pixels: Array, cell: float, photo: bool, dice: Dice, most_blur: float = 0.055) -> Array:
    """The bytes that a camera or a screenshot tool keeps of a picture whose cells are `cell` pixels wide."""
    if photo:
        pixels = blur(light(pixels, cell, dice), cell * dice.ratio(0.006, most_blur), dice)
        pixels = pixels + noise(pixels.shape, dice) * dice.ratio(0.4, 6)
        if dice.chance(0.3):
            pixels = pixels + (pixels - cv2.GaussianBlur(pixels, (0, 0), 1.5)) * dice.uniform(0.3, 1.3)
    stored = pixels.clip(0, 255).astype(np.uint8)
    if dice.chance(0.7 if photo else 0.35):
        _, encoded = cv2.imencode(".jpg", stored, [cv2.IMWRITE_JPEG_QUALITY, dice.randint(35, 95)])
        return np.asarray(cv2.imdecode(encoded, cv2.IMREAD_GRAYSCALE))
    return stored
