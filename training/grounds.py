"""What lies behind a board's lines: tiles, tinted regions, cages and houses, and an app's highlights."""

import numpy as np

import plans
from arrays import Array
from colours import brightness, grey, mix, near, tinted
from labels import SET_APART, WALL_RIGHT
from sheets import Sheet


def surround(sheet: Sheet) -> None:
    canvas, dice = sheet.canvas, sheet.dice
    (left, top), (right, bottom) = sheet.corner(0, 0), sheet.corner(sheet.plan.size, sheet.plan.size)
    if sheet.is_sketched and dice.chance(0.7):
        pitch, width = dice.choice([1, 1, 0.5, 0.5, 1 / 3]), dice.uniform(0.01, 0.035)
        colour = mix(sheet.back, near(90, 0.8, dice), dice.uniform(0.2, 0.7))
        for at in np.arange(left % pitch, right + 1, pitch).tolist():
            canvas.line((at, 0), (at, bottom + 1), width, colour)
            canvas.line((0, at), (right + 1, at), width, colour)
    elif dice.chance(0.3):
        border = dice.choice([0, dice.uniform(0, 0.6)])
        canvas.flood(near(dice.uniform(0, 255), 0.5, dice))
        canvas.block(((left + right) / 2, (top + bottom) / 2), right - left + border, bottom - top + border, sheet.back)


def tint_pieces(sheet: Sheet, pieces: Array) -> None:
    """Gives pieces that touch different colours."""
    dice = sheet.dice
    numbers = plans.colouring(pieces, dice.choice([3, 4, 5, len(pieces)]), dice)
    count, first, vividness = numbers.max() + 1, dice.random(), dice.ratio(0.13, 0.55)
    shade = dice.uniform(40, 100) if sheet.is_dark else dice.uniform(175, 235)
    is_grey = count <= 5 and dice.chance(0.1)
    for number in range(count):
        colour = tinted(shade + dice.gauss(0, 9), first + (number + dice.gauss(0, 0.12)) / count, vividness)
        is_tinted = (numbers == number) & (pieces != plans.UNCAGED)
        sheet.backs[is_tinted] = mix(sheet.back, sheet.ink, 0.11 * number) if is_grey else colour


def tint_cells(sheet: Sheet, cells: Array, strength: float) -> None:
    """Moves the cells towards one colour, or deepens each one's own."""
    dice, backs = sheet.dice, sheet.backs
    if dice.chance(0.5) and np.ptp(backs, axis=2).mean() > 25:
        backs[cells] = (backs[cells] + (backs[cells] - sheet.back) * strength * 7).clip(20, 255)
    else:
        toward = near(mix(sheet.back, sheet.ink, dice.uniform(0.5, 1)).mean(), 0.55, dice, 1)
        backs[cells] += (toward - backs[cells]) * strength


def highlight(sheet: Sheet) -> None:
    """The row, column and region of the chosen cell, which mean no rule."""
    dice, plan = sheet.dice, sheet.plan
    chosen = dice.choice([(0, 0), (dice.randrange(plan.size), dice.randrange(plan.size))])
    rows, columns = np.indices(plan.regions.shape)
    lit = (rows == chosen[0]) | (columns == chosen[1])
    if dice.chance(0.8):
        lit |= plan.regions == plan.regions[chosen]
    toward = near(brightness(sheet.ink), 0.7, dice)
    sheet.backs[lit] += (toward - sheet.backs[lit]) * dice.ratio(0.04, 0.25)
    sheet.backs[chosen] = mix(sheet.backs[chosen], near(140, 0.9, dice, 1), dice.uniform(0.1, 0.6))


def paint(sheet: Sheet, tinted_cages: bool, tinted_regions: bool, tinted_extra: bool) -> None:
    canvas, dice, plan, paper = sheet.canvas, sheet.dice, sheet.plan, sheet.paper
    surround(sheet)
    is_tiled = sheet.style == "tiles"
    if is_tiled:
        step = dice.ratio(0.04, 0.3) * (-1 if dice.chance(0.3) and 40 < brightness(sheet.back) < 215 else 1)
        sheet.backs[:] = mix(sheet.back, sheet.ink, step).clip(0, 255)
    if tinted_cages:
        tint_pieces(sheet, plan.cages)
    elif tinted_regions:
        if plan.box and dice.chance(0.6):
            tint_cells(sheet, (plan.regions // plan.size + plan.regions % plan.size) % 2 == 1, dice.ratio(0.06, 0.35))
        else:
            tint_pieces(sheet, plan.regions)
        sheet.trace_walls(WALL_RIGHT, plan.regions)
    if tinted_extra:
        tint_cells(sheet, plan.extra_cells, dice.ratio(0.09, 0.45))
        sheet.traces[SET_APART] = plan.extra_cells
    is_colourful = tinted_cages or tinted_regions and not plan.box
    if dice.chance(0.02 if paper else 0.15 if is_colourful else 0.4):
        highlight(sheet)
    side = dice.uniform(0.8, 0.97) if is_tiled else 1
    rounding = dice.choice([0, 0.08, 0.2, dice.uniform(0, 0.5)]) if is_tiled else 0
    tile = canvas.tile(side, rounding)
    outlines = [
        canvas.tile(side * share, rounding, dice.uniform(0.02, 0.06))
        for share in (1, dice.uniform(0.7, 0.9))
        if is_tiled and dice.chance(0.25) and not plan.is_killer()
    ]
    gloss = tile * np.linspace(dice.uniform(0.1, 0.6), 0, len(tile), dtype=np.float32)[:, None]
    is_glossy = not paper and dice.chance(0.25 if is_tiled else 0.01)
    patch = canvas.tile(dice.uniform(0.78, 0.96), dice.choice([0.5, 0.5, 0.2])) if dice.chance(0.3) else tile
    ring = canvas.tile(dice.uniform(0.8, 1), dice.choice([0, 0, 0.1, 0.5]), dice.uniform(0.03, 0.09))
    is_plain = not (is_colourful or tinted_extra or plan.is_killer())
    scattered = dice.uniform(0.1, 0.6) if is_plain and dice.chance(0.1 if paper else 0.4) else 0
    scatter = near(brightness(sheet.ink), 0.5, dice, 1), dice.ratio(0.04, 0.35)
    strong = 0 if paper else dice.choice([0, 0.015, 0.08 if is_plain else 0])
    for place in plan.places():
        centre = sheet.centre(place)
        if (sheet.backs[place] != sheet.back).any():
            canvas.stamp(centre, tile, sheet.backs[place])
        if is_glossy:
            canvas.stamp(centre, gloss, grey(255))
        for outline in outlines:
            canvas.stamp(centre, outline, mix(sheet.back, sheet.ink, 0.5))
        if dice.chance(strong):
            sheet.backs[place] = near(dice.uniform(30, 235), 0.8, dice, 1)
            canvas.stamp(centre, patch, sheet.backs[place])
        elif dice.chance(scattered):
            sheet.backs[place] = mix(sheet.backs[place], *scatter)
            canvas.stamp(centre, patch, sheet.backs[place])
        if dice.chance(0.001 if paper else 0.008):
            canvas.stamp(centre, ring, near(dice.uniform(0, 255), 0.8, dice, 1))
