"""Labelled crops of single cells, for the reader."""

from collections.abc import Iterator
from dataclasses import replace

import cv2
import numpy as np

import camera
from arrays import Array, Dice
from boards import FOREIGN, UNKNOWN, Drawing, Label
from glyphs import Glyphs
from photos import Photo

# The same as in src/picture/vision/glimpse.rs: a crop is 40 pixels wide, of which the cell takes 32.
CROP, CELL = 40, 32
SMALL_PRINT = 0.4
Sample = tuple[Array, list[float]]


def cut(pixels: Array, centre: tuple[float, float], cell: float, wobble: float, dice: Dice) -> Array:
    """A crop as an imperfect mesh would give it."""
    step = cell / CELL / 2 * (1 + dice.gauss(0, 0.06 * wobble))
    linear = (np.eye(2) + np.array([[dice.gauss(0, 0.035 * wobble) for _ in "xy"] for _ in "xy"])) * step
    middle = np.array(centre) - 0.5 + [dice.gauss(0, 0.05 * wobble) * cell for _ in "xy"]
    matrix = np.column_stack([linear, middle - linear @ np.full(2, CROP - 0.5)])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    large = cv2.warpAffine(pixels, matrix, (2 * CROP,) * 2, flags=flags, borderMode=cv2.BORDER_REPLICATE)
    return cv2.resize(large, (CROP, CROP), interpolation=cv2.INTER_AREA)


def sometimes_turned(crop: Array, label: Label, dice: Dice) -> Sample:
    """A digit on its side or its head is foreign, which is how the reader tells which way is up."""
    if label.handwritten == 0 and label.height > 0.3 and dice.chance(0.09):
        turns = dice.choice([1, 3] if label.content in (1, 6, 8, 9) else [1, 2, 2, 3])
        return np.rot90(crop, turns), Label(FOREIGN, caged=label.caged, marks=[UNKNOWN] * 9).row()
    return crop, label.row()


def drawn(glyphs: Glyphs, dice: Dice) -> Iterator[Sample]:
    scale, behind = 56, None
    while True:
        paper = dice.chance(0.66)
        drawing = Drawing(glyphs, 5, scale, paper, 0.68, dice)
        pixels = drawing.canvas.pixels
        if paper and behind is not None and dice.chance(0.35):
            pixels = camera.show_through(pixels, behind, scale, dice)
        if paper and dice.chance(0.2):
            spread = cv2.erode if dice.chance(0.7) else cv2.dilate
            pixels = (pixels + spread(pixels, np.ones((2, 2), np.uint8))) / 2
        if dice.chance(0.1):
            pixels = camera.pattern(pixels, scale, dice)
        if dice.chance(0.3 if paper else 0.05):
            pixels = camera.blemish(pixels, scale, dice)
        behind = drawing.canvas.pixels
        photo = dice.chance(0.92 if paper else 0.1)
        # Thin handwriting in a smaller cell is a smudge, and would teach the network to guess.
        smallest = max(26 if drawing.written else 14, 7.5 / drawing.height)
        side = round(len(pixels) * min(dice.ratio(smallest, 80), scale) / scale)
        cell = scale * side / len(pixels)
        pixels = cv2.resize(pixels, (side, side), interpolation=cv2.INTER_AREA)
        pixels = camera.record(pixels, cell, photo, dice, 0.03 if drawing.written else 0.055)
        centres = [(x * cell, y * cell) for y in drawing.ruling.centres for x in drawing.ruling.centres]
        for centre, label in zip(centres, drawing.labels, strict=True):
            seen = cell
            # The program takes a closer look at small print.
            if label.handwritten == 0 and label.height < SMALL_PRINT and dice.chance(0.35):
                seen = cell * max(label.height / dice.uniform(0.4, 0.6), 0.5)
                centre = centre[0] + drawing.offset[0] * cell / 2, centre[1] + drawing.offset[1] * cell / 2
                label = replace(label, height=label.height * cell / seen, caged=UNKNOWN)
            yield sometimes_turned(cut(pixels, centre, seen, 0.9 if photo else 0.6, dice), label, dice)


def photographed(photos: list[Photo], dice: Dice) -> Iterator[Sample]:
    while True:
        photo = dice.choice(photos)
        pixels = photo.straightened
        if photo.sharp and dice.chance(0.5):
            pixels = camera.record(pixels.astype(np.float32), photo.cell, True, dice)
        for centre, label in dice.sample(photo.cells(), 40):
            if label.content or dice.chance(0.3):
                yield cut(pixels, centre, photo.cell, 0.7, dice), label.row()
