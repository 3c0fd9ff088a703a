"""Pieces of pages and screens with the centres of their cells marked, for the locator."""

from collections.abc import Iterator

import cv2
import numpy as np

import camera
from arrays import Array, Dice
from boards import Drawing, prose
from canvas import Canvas
from glyphs import DIGITS, LETTERS, Glyphs

SIDE, STRIDE = 128, 4
# The locator sees a picture at several sizes, each half the last, so this range always holds one.
SMALLEST_CELL, LARGEST_CELL = 9.5, 28
PAGE_CELLS, SCALE = 16, 36


def clutter(glyphs: Glyphs, dice: Dice) -> Array:
    """Columns of text, rules, panels and rows of buttons, dark on white."""
    canvas = Canvas(PAGE_CELLS, SCALE, 255)
    for _ in range(dice.randint(0, 9)):
        x, y, face = dice.uniform(-2, 14), dice.uniform(-2, 14), glyphs.face(dice)
        width, shade = dice.uniform(3, 10), dice.uniform(0, 140)
        kind = dice.weighted(("text", "panel", "rule", "buttons"), (5, 2, 2, 1))
        if kind == "text":
            height = dice.ratio(0.2, 1.1)
            canvas.block((x + width / 2, y + 2.5), width, 6, 255)
            for line in np.arange(y, y + dice.uniform(0.1, 5), height * dice.uniform(1.4, 2)).tolist():
                at = x
                while at < x + width:
                    for glyph in prose(face, dice):
                        advance = height * (glyph.size * glyph.ink.shape[1] / glyph.ink.shape[0] + 0.1)
                        canvas.glyph((at + advance / 2, line), glyph, height, shade)
                        at += advance
                    at += height / 2
        elif kind == "panel":
            canvas.block((x, y), width, dice.uniform(0.5, 6), dice.uniform(0, 250))
        elif kind == "rule":
            canvas.line((x, y), dice.chance(0.5), 2 * width, dice.ratio(0.02, 0.2), shade)
        else:
            pitch, tile = dice.uniform(0.9, 2), canvas.tile(0.9, dice.uniform(0, 0.5))
            for index in range(dice.randint(3, 9)):
                canvas.stamp((x + index * pitch, y), tile, 215)
                canvas.glyph((x + index * pitch, y), face[dice.choice(DIGITS + LETTERS)], 0.5, shade)
    return canvas.pixels


def page(glyphs: Glyphs, backdrop: Array, paper: bool, dice: Dice) -> tuple[Array, Array]:
    """A board among clutter, and its cells' centres in pixels."""
    size = dice.weighted((9, 6, 12), (10, 2, 1))
    drawing = Drawing(glyphs, size, SCALE, paper, dice.choice([0.3, 0.35, 0.45, dice.random()]), dice)
    board, ruling = drawing.canvas.pixels, drawing.ruling
    surround = float(board[0, 0])
    pixels = surround + ((255 if surround < 110 else 0) - surround) * (1 - backdrop / 255)
    trim = round(dice.uniform(0, 0.8) * SCALE)
    board = board[trim : len(board) - trim, trim : len(board) - trim]
    corner = (len(pixels) - len(board)) // 2
    pixels[corner : corner + len(board), corner : corner + len(board)] = board
    along = np.array(ruling.centres) * SCALE + corner - trim
    if dice.chance(0.12):
        # The program repeats a picture's edge outwards, and a screenshot may be cropped to the board.
        edge = max(round(along[0] - SCALE * dice.uniform(0.42, 0.7)), 1)
        pixels = np.pad(pixels[edge:-edge, edge:-edge], edge, "edge")
    return pixels, np.stack(np.meshgrid(along, along), -1).reshape(-1, 2)


def view(pixels: Array, centres: Array, photo: bool, dice: Dice) -> tuple[Array, Array]:
    """One look at a page, and a map that is 255 at each cell's centre."""
    cell = dice.ratio(SMALLEST_CELL, LARGEST_CELL)
    angle = (dice.gauss(0, 0.12) if dice.chance(0.7) else dice.uniform(-0.8, 0.8)) if photo else 0
    turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    skew = np.array([[dice.gauss(0, 0.09) for _ in "xy"] for _ in "xy"]) if photo else np.zeros((2, 2))
    stretch = np.diag([1, dice.ratio(0.75, 1.33) if dice.chance(0.2) else 1])
    linear = (turn @ (np.eye(2) + skew.clip(-0.2, 0.2)) @ stretch * SCALE / cell).astype(np.float32)
    reach = max(float(np.ptp(centres)) / 2 - SCALE * (SIDE / 2 / cell - 2.5), SCALE)
    middle = centres.mean(0) + [dice.uniform(-reach, reach) for _ in "xy"]
    # Where each point of a coarse lattice over the view falls on the page.
    axis = (np.arange(SIDE // STRIDE, dtype=np.float32) + 0.5) * STRIDE - SIDE / 2
    points = np.stack(np.meshgrid(axis, axis), -1)
    if photo:
        points = points / (1 + points @ np.array([dice.gauss(0, 0.0011) for _ in "xy"], np.float32))[..., None]
        bend = np.stack([camera.clouds(points[..., 0], 3, dice) for _ in "xy"], -1)
        points = points + bend * dice.choice([0, 0.7, 2.2])
    source = (points @ linear.T + middle).astype(np.float32)
    along = centres[: round(len(centres) ** 0.5), 0]
    offsets = np.abs(source[..., None] - along).min(-1)
    heat = np.exp(-(offsets**2).sum(-1) / (2 * (SCALE * max(0.17, 2.3 / cell)) ** 2))
    # Sampling the border would bend the picture there, so the map is continued outwards first.
    wide = np.pad(source, ((1, 1), (1, 1), (0, 0)), "reflect", reflect_type="odd")
    fine = cv2.resize(wide, None, fx=3 * STRIDE, fy=3 * STRIDE)[3 * STRIDE : -3 * STRIDE, 3 * STRIDE : -3 * STRIDE]
    seen = cv2.remap(pixels, fine[..., 0] - 0.5, fine[..., 1] - 0.5, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    seen = cv2.resize(seen, (SIDE, SIDE), interpolation=cv2.INTER_AREA)
    if photo and dice.chance(0.3):
        seen = cv2.GaussianBlur(seen, (0, 0), cell * dice.uniform(0.03, 0.07))
    return camera.record(seen, cell, photo, dice), (heat * 255).astype(np.uint8)


def drawn(glyphs: Glyphs, dice: Dice) -> Iterator[tuple[Array, Array]]:
    backdrops = [clutter(glyphs, dice) for _ in range(200)]
    while True:
        if dice.chance(0.1):
            backdrops[dice.randrange(len(backdrops))] = clutter(glyphs, dice)
        paper = dice.chance(0.5)
        pixels, centres = page(glyphs, dice.choice(backdrops), paper, dice)
        if paper and dice.chance(0.3):
            pixels = camera.show_through(pixels, dice.choice(backdrops), SCALE, dice)
        if dice.chance(0.1):
            pixels = camera.pattern(pixels, SCALE, dice)
        if paper and dice.chance(0.2):
            pixels = camera.blemish(pixels, SCALE, dice)
        for _ in range(4):
            yield view(pixels, centres, dice.chance(0.92 if paper else 0.15), dice)
        if dice.chance(0.3):
            seen, heat = view(dice.choice(backdrops), centres, paper, dice)
            yield seen, heat * 0
