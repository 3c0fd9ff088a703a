"""Pieces of pages and screens with the centres of their cells marked, for the locator."""

import string
from collections.abc import Iterator

import cv2
import numpy as np

import camera
from arrays import Array, Dice
from boards import Drawing
from canvas import Canvas
from colours import grey
from glyphs import Glyphs
from views import Sample

SIDE, STRIDE = 128, 4
# The locator sees a picture at several sizes, each half the last, so this range always holds one.
SMALLEST_CELL, LARGEST_CELL = 9.5, 28
PAGE_CELLS, SCALE = 16, 36


def clutter(glyphs: Glyphs, dice: Dice) -> Array:
    """Columns of text, rules, panels and rows of buttons, dark on white."""
    canvas = Canvas(PAGE_CELLS, PAGE_CELLS, SCALE, grey(255))
    signs = string.digits + string.ascii_uppercase
    for _ in range(dice.randint(0, 9)):
        x, y, face = dice.uniform(-2, 14), dice.uniform(-2, 14), glyphs.face(dice)
        width, ink, face.tabular = dice.uniform(3, 10), grey(dice.uniform(0, 140)), False
        kind = dice.weighted(("text", "panel", "rule", "buttons"), (5, 2, 2, 1))
        if kind == "text":
            height = dice.ratio(0.2, 1.1)
            canvas.block((x + width / 2, y + 2.5), width, 6, grey(255))
            for line in np.arange(y, y + dice.uniform(0.1, 5), height * dice.uniform(1.4, 2)).tolist():
                at = x
                while at < x + width:
                    word = "".join(dice.choices("abcdefghmnrsu" * 5 + signs, k=dice.randint(2, 8)))
                    canvas.text((at + face.width(word) * height / 2, line), face, word, height, ink)
                    at += (face.width(word) + 0.5) * height
        elif kind == "panel":
            canvas.block((x, y), width, dice.uniform(0.5, 6), grey(dice.uniform(0, 250)))
        elif kind == "rule":
            canvas.line((x, y), dice.choice([(x + 2 * width, y), (x, y + 2 * width)]), dice.ratio(0.02, 0.2), ink)
        else:
            pitch, tile = dice.uniform(0.9, 2), canvas.tile(0.9, dice.uniform(0, 0.5))
            for index in range(dice.randint(3, 9)):
                canvas.stamp((x + index * pitch, y), tile, grey(215))
                canvas.text((x + index * pitch, y), face, dice.choice(signs), 0.5, ink)
    return canvas.pixels[..., 0].astype(np.uint8)


def page(drawing: Drawing, pixels: Array, backdrop: Array, dice: Dice) -> tuple[Array, Array, Array]:
    """A board among clutter, and the centres of its columns and rows in pixels."""
    sheet = drawing.sheet
    shrink = SCALE / sheet.canvas.scale
    board = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
    board = cv2.resize(board, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    surround, side = float(board[0, 0]), max(board.shape) + 6 * SCALE
    backdrop = np.tile(backdrop, (2, 2))[dice.randrange(4 * SCALE) :, dice.randrange(4 * SCALE) :][:side, :side]
    pixels = surround + ((255 if surround < 110 else 0) - surround) * (1 - backdrop / np.float32(255))
    trim = round(dice.uniform(0.02, 0.8) * SCALE)
    board, corner = board[trim:-trim, trim:-trim], 3 * SCALE + trim
    pixels[corner : corner + board.shape[0], corner : corner + board.shape[1]] = board
    xs, ys = (np.array(at) * SCALE + 3 * SCALE for at in (sheet.xs, sheet.ys))
    if dice.chance(0.25):
        # The program repeats a picture's edge outwards, and a screenshot may be cropped to the board.
        reach = [SCALE * (dice.uniform(0.3, 0.5) if dice.chance(0.2) else dice.uniform(0.48, 0.62)) for _ in range(4)]
        left, top, right, bottom = map(
            round, (xs[0] - reach[0], ys[0] - reach[1], xs[-1] + reach[2], ys[-1] + reach[3])
        )
        pixels = np.pad(pixels[top:bottom, left:right], ((top, 0), (left, 0)), "edge")
    return pixels, xs, ys


def view(pixels: Array, xs: Array, ys: Array, photo: bool, dice: Dice) -> tuple[Array, Array]:
    """One look at a page, and a map that is 1 at each cell's centre."""
    cell = dice.ratio(SMALLEST_CELL, LARGEST_CELL)
    angle = (dice.gauss(0, 0.12) if dice.chance(0.7) else dice.uniform(-0.8, 0.8)) if photo else 0
    turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    skew = np.array([[dice.gauss(0, 0.09) for _ in "xy"] for _ in "xy"]) if photo else np.zeros((2, 2))
    stretch = np.diag([1, dice.ratio(0.75, 1.33) if dice.chance(0.2) else 1])
    linear = (turn @ (np.eye(2) + skew.clip(-0.2, 0.2)) @ stretch * SCALE / cell).astype(np.float32)
    reach = max(float(np.ptp(xs)) / 2 - SCALE * (SIDE / 2 / cell - 2.5), SCALE)
    middle = [at.mean() + dice.uniform(-reach, reach) for at in (xs, ys)]
    # Where each point of a coarse lattice over the view falls on the page.
    axis = (np.arange(SIDE // STRIDE, dtype=np.float32) + 0.5) * STRIDE - SIDE / 2
    points = np.stack(np.meshgrid(axis, axis), -1)
    if photo:
        points = points / (1 + points @ np.array([dice.gauss(0, 0.0011) for _ in "xy"], np.float32))[..., None]
        bend = np.stack([camera.clouds(points[..., 0], 3, dice) for _ in "xy"], -1)
        points = points + bend * dice.choice([0, 0.7, 2.2])
    source = (points @ linear.T + middle).astype(np.float32)
    offsets = np.abs(source[..., None] - np.stack([xs, ys])).min(-1)
    heat = np.exp(-(offsets**2).sum(-1) / (2 * (SCALE * max(0.17, 2.3 / cell)) ** 2))
    # Sampling the border would bend the picture there, so the map is continued outwards first.
    wide = np.pad(source, ((1, 1), (1, 1), (0, 0)), "reflect", reflect_type="odd")
    fine = cv2.resize(wide, None, fx=3 * STRIDE, fy=3 * STRIDE)[3 * STRIDE : -3 * STRIDE, 3 * STRIDE : -3 * STRIDE]
    seen = cv2.remap(pixels, fine[..., 0] - 0.5, fine[..., 1] - 0.5, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    seen = cv2.resize(seen, (SIDE, SIDE), interpolation=cv2.INTER_AREA)
    if photo and dice.chance(0.3):
        seen = cv2.GaussianBlur(seen, (0, 0), cell * dice.uniform(0.03, 0.07))
    seen = camera.record(cv2.merge([seen] * 3), cell, photo, dice)
    return cv2.cvtColor(seen, cv2.COLOR_RGB2GRAY)[..., None], heat[None]


def of_drawing(drawing: Drawing, pixels: Array, backdrop: Array, dice: Dice) -> Iterator[Sample]:
    pixels, xs, ys = page(drawing, pixels, backdrop, dice)
    for _ in range(4):
        yield "locator", *view(pixels, xs, ys, dice.chance(0.85 if drawing.sheet.paper else 0.15), dice)
    if dice.chance(0.3):
        seen, heat = view(backdrop.astype(np.float32), xs, ys, drawing.sheet.paper, dice)
        yield "locator", seen, heat * 0
