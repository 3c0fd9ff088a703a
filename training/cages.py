"""A killer's cages and their sums."""

from dataclasses import dataclass

import numpy as np

import rulings
from arrays import Array
from canvas import Point
from colours import brightness, mix, near
from glyphs import Face
from labels import CAGE_RIGHT, CAGED, ORNAMENTED, SUMMED
from plans import UNCAGED, Place
from sheets import Sheet


@dataclass
class Sums:
    by_place: dict[Place, int]
    height: float
    # How far down its cell a sum reaches.
    depth: float
    # As in a Calcudoku, which is no killer.
    has_operators: bool


def inset_lines(sheet: Sheet, inset: float, is_joined: bool) -> list[rulings.Line]:
    """Lines just inside each cage. Unless `is_joined`, each stops short of the next cell."""
    cages, lines = np.pad(sheet.plan.cages, 1, constant_values=UNCAGED), []
    for row, column in sheet.plan.places():
        cage, (x, y) = cages[row + 1, column + 1], sheet.centre((row, column))
        same: Array = cages[row : row + 3, column : column + 3] == cage
        for view, is_level in ((same, True), (same.T, False)) if cage != UNCAGED else ():
            for side in (side for side in (-1, 1) if not view[1 + side, 1]):
                reaches = [
                    0.5 + inset * (1 if view[1 + side, end] else 0) if view[1, end] and is_joined else 0.5 - inset
                    for end in (0, 2)
                ]
                off = side * (0.5 - inset)
                ends = [(along, off) if is_level else (off, along) for along in (-reaches[0], reaches[1])]
                lines.append(((x + ends[0][0], y + ends[0][1]), (x + ends[1][0], y + ends[1][1])))
    return lines


def outline(sheet: Sheet, is_tinted: bool) -> float:
    """Draws the cages' lines, and returns how far inside their cells they run."""
    dice = sheet.dice
    style = dice.weighted(("inset", "on the lines", "none"), (3, 1, 6) if is_tinted else (14, 1, 0))
    ink = near(mix(sheet.back, sheet.ink, 0.65).mean(), 1, dice, 1) if dice.chance(0.12) else sheet.ink
    colour, dash = mix(sheet.back, ink, dice.triangular(0.3, 1, 1)), dice.ratio(0.025, 0.15)
    dashes: Point = (dash, dash * dice.uniform(0.45, 1.25)) if dice.chance(0.87) else (0, 0)
    if style == "on the lines":
        width, dash = dice.uniform(0.04, 0.075), dice.uniform(0.05, 0.13)
        for wall in rulings.walls(sheet, sheet.plan.cages):
            sheet.canvas.line(*wall, width, colour, (dash, dash))
    if style != "inset":
        return 0.04
    inset, width = dice.triangular(0.05, 0.16, 0.085), dice.ratio(0.011, 0.04)
    for line in inset_lines(sheet, inset, dice.chance(0.8)):
        sheet.canvas.line(*line, width, colour, dashes)
    return inset


def first_cells(cages: Array, by_columns: bool) -> list[Place]:
    numbers, firsts = np.unique(cages.T if by_columns else cages, return_index=True)
    places = [divmod(int(first), len(cages)) for first in firsts[numbers != UNCAGED]]
    return [(column, row) for row, column in places] if by_columns else places


def draw(sheet: Sheet, face: Face, is_tinted: bool) -> Sums:
    canvas, dice, cages = sheet.canvas, sheet.dice, sheet.plan.cages
    sheet.trace_walls(CAGE_RIGHT, cages)
    sheet.traces[CAGED] = cages != UNCAGED
    inset = outline(sheet, is_tinted)
    height = dice.triangular(0.11, 0.3, 0.17)
    left, top = (dice.uniform(0.02, inset + 0.07) for _ in "xy")
    clearing = dice.choice([0, dice.uniform(0.01, 0.07), dice.uniform(0.01, 0.07), 0.04])
    if clearing == 0 and dice.chance(0.8):
        left, top = (inset + dice.uniform(0.015, 0.06) for _ in "xy")
    ink = near(brightness(sheet.ink), 1, dice, 1) if dice.chance(0.1) else None
    strength, is_centred = dice.uniform(0.7, 1), dice.chance(0.1)
    sums = Sums({}, height, top + height, dice.chance(0.025))
    for place in first_cells(cages, dice.chance(0.08)):
        total = dice.weighted((dice.randint(1, 9), dice.randint(10, 19), dice.randint(20, 45)), (3, 4, 3))
        total = dice.randint(46, 136) if dice.chance(0.2 if sheet.plan.size > 9 else 0.02) else total
        text = str(total) + dice.choice("++X%") * sums.has_operators
        width = (face.width("88" if is_centred and total < 10 else text) - face.spacing) * height
        x, y = (at - 0.5 for at in sheet.centre(place))
        if clearing:
            ends = left + width + clearing, top + height + clearing
            start = min(inset - 0.025, 0.04)
            middle = x + (start + ends[0]) / 2, y + (start + ends[1]) / 2
            canvas.block(middle, ends[0] - start, ends[1] - start, sheet.backs[place])
        canvas.text(
            (x + left + width / 2, y + top + height / 2), face, text, height, sheet.ink_on(place, strength, ink)
        )
        sums.by_place[place] = total
        sheet.traces[SUMMED][place], sheet.traces[ORNAMENTED][place] = 1, sums.has_operators
    return sums
