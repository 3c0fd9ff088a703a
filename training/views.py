"""Labelled views of a straightened board, for all networks but the locator."""

from collections.abc import Iterator
from dataclasses import replace

import cv2
import numpy as np

import camera
import plans
from arrays import Array, Dice
from boards import Drawing
from canvas import Point
from labels import FOREIGN, NO_SUM, TRACES, UNKNOWN, WALL_BELOW, WALL_RIGHT, Label
from photos import Photo

# The same as in src/picture/vision/: pixels along a straightened cell, and around the grid.
CELL, MARGIN = 80, 16
# The whole board is seen at half that size. A cell takes 32 pixels of its crop, and a sum's starts outside its cell.
CROP, CROPPED_CELL = 40, 32
SUM_WIDTH, SUM_HEIGHT, SUM_MARGIN = 64, 48, 8
# Pencil marks are read from the cell alone.
MARKS_CROP = 64
SMALL_PRINT = 0.4
# A network's name, what it sees, and what it should say.
Sample = tuple[str, Array, Array]


def cut(pixels: Array, middle: Point, shape: tuple[int, int], cell: float, wobble: float, dice: Dice) -> Array:
    """A crop as an imperfect mesh would give it."""
    step = cell / CELL * (1 + dice.gauss(0, 0.06 * wobble))
    linear = (np.eye(2) + np.array([[dice.gauss(0, 0.035 * wobble) for _ in "xy"] for _ in "xy"])) * step
    at = np.array(middle) - 0.5 + [dice.gauss(0, 0.045 * wobble) * cell for _ in "xy"]
    matrix = np.column_stack([linear, at - linear @ (np.array(shape) / 2 - 0.5)])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(pixels, matrix, shape, flags=flags, borderMode=cv2.BORDER_REPLICATE)


def halved(pixels: Array) -> Array:
    return cv2.resize(pixels, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


def cell_crop(pixels: Array, centre: Point, cell: float, wobble: float, dice: Dice) -> Array:
    return halved(cut(pixels, centre, (2 * CROP, 2 * CROP), cell * CELL / CROPPED_CELL / 2, wobble, dice))


def whole(pixels: Array, xs: Array, ys: Array, cell: float, wobble: float, dice: Dice) -> Array:
    """The board through a mesh that passes near the centres `xs` and `ys`."""
    size = len(xs)
    steps = (np.arange(size * CELL + 2 * MARGIN) + 0.5 - MARGIN) / CELL - 0.5
    across, down = (
        np.interp(steps, np.arange(-1, size + 1), [at[0] - cell, *at, at[-1] + cell]).astype(np.float32) - 0.5
        for at in (xs, ys)
    )
    maps = list(np.meshgrid(across, down))
    maps = [along + camera.clouds(along, dice.randint(2, size), dice) * (0.04 * wobble * cell) for along in maps]
    return halved(cv2.remap(pixels, maps[0], maps[1], cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE))


def sometimes_turned(crop: Array, label: Label, dice: Dice) -> tuple[Array, Label]:
    """A digit on its side or its head is foreign, which is how the reader tells which way is up."""
    if label.handwritten == 0 and label.height > 0.3 and label.content <= 16 and dice.chance(0.08):
        turns = dice.choice([1, 3] if label.content in (1, 6, 8, 9, 11) else [1, 2, 2, 3])
        return np.rot90(crop, turns), Label(FOREIGN)
    return crop, label


def of_drawing(drawing: Drawing, pixels: Array, dice: Dice) -> Iterator[Sample]:
    sheet, filling, sums = drawing.sheet, drawing.filling, drawing.sums
    photo, scale = dice.chance(0.8 if sheet.paper else 0.1), sheet.canvas.scale
    # Thin handwriting or a sum in a smaller cell is a smudge, and would teach the networks to guess.
    smallest = max(26 if filling.written else 15, 7.5 / filling.height, 5.8 / sums.height if sums else 0)
    shrink = min(dice.ratio(smallest, 100) / scale, 1)
    pixels, cell = cv2.resize(pixels, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA), scale * shrink
    most_blur = sums.height * 0.13 if sums else 0.03 if filling.written else 0.055
    pixels = camera.record(pixels, cell, photo, dice, most_blur)
    xs, ys = np.array(sheet.xs) * cell, np.array(sheet.ys) * cell
    if dice.chance(0.2):
        # Cropped at the grid's edge, or a little inside it.
        left, top, right, bottom = (round(cell * dice.uniform(0.4, 0.56)) for _ in range(4))
        left, top = (
            round(xs[0]) - (round(cell / 2) if sums else left),
            round(ys[0]) - (round(cell / 2) if sums else top),
        )
        pixels, xs, ys = pixels[top : round(ys[-1]) + bottom, left : round(xs[-1]) + right], xs - left, ys - top
    wobble = 0.9 if photo else 0.6
    yield f"tracer {sheet.plan.size}", whole(pixels, xs, ys, cell, wobble * dice.random(), dice), sheet.traces
    for (row, column), label in drawing.labels.items():
        x, y = float(xs[column]), float(ys[row])
        total = sums.by_place.get((row, column), 0) if sums else 0
        if sums and not sums.has_operators and (total or dice.chance(0.15)):
            off = [(side / 2 - SUM_MARGIN) / CELL - 0.5 for side in (SUM_WIDTH, SUM_HEIGHT)]
            crop = cut(
                pixels, (x + off[0] * cell, y + off[1] * cell), (SUM_WIDTH, SUM_HEIGHT), cell, wobble * 0.8, dice
            )
            yield "sums", crop, np.array([total % 10, total // 10] if total else [NO_SUM, UNKNOWN])
        is_legible = cell * (0.2 if filling.written else filling.mark_height) > 4.5
        if label.marks and is_legible and dice.chance(1 if label.marked else 0.04):
            crop = cut(pixels, (x, y), (MARKS_CROP, MARKS_CROP), cell * CELL / MARKS_CROP, wobble * 0.7, dice)
            yield "marks", crop, np.array(label.marks)
        if not dice.chance(min(9 / sheet.plan.size, 1) * (0.9 if label.content else 0.5 if label.marked else 0.25)):
            continue
        seen = cell
        # The program takes a closer look at small print.
        if label.handwritten == 0 and label.height < SMALL_PRINT and dice.chance(0.35):
            seen = cell * max(label.height / dice.uniform(0.4, 0.6), 0.5)
            x, y = x + filling.offset[0] * cell / 2, y + filling.offset[1] * cell / 2
            label = replace(label, height=label.height * cell / seen)
        crop, label = sometimes_turned(cell_crop(pixels, (x, y), seen, wobble, dice), label, dice)
        yield "reader", crop, np.array(label.row())


def of_photo(photo: Photo, dice: Dice) -> Iterator[Sample]:
    pixels = photo.pixels()
    if photo.sharp and dice.chance(0.5):
        pixels = camera.record(pixels.astype(np.float32), photo.cell, True, dice)
    for centre, label in photo.cells():
        if label.content or dice.chance(0.3):
            yield "reader", cell_crop(pixels, centre, photo.cell, 0.7, dice), np.array(label.row())
    traces, boxes = np.zeros((TRACES, 9, 9)), plans.boxes(9, (3, 3))
    traces[WALL_RIGHT, :, :-1], traces[WALL_BELOW, :-1] = np.diff(boxes, axis=1) != 0, np.diff(boxes, axis=0) != 0
    centres = (np.arange(9) + 1.5) * photo.cell
    yield "tracer 9", whole(pixels, centres, centres, photo.cell, 0.5, dice), traces
