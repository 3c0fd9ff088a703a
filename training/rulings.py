"""The empty board: its lines, tiles and highlights, as newspapers and apps draw them."""

from dataclasses import dataclass

import numpy as np

from arrays import Dice
from canvas import Canvas

MARGIN = 0.9


@dataclass
class Ruling:
    canvas: Canvas
    # The cells' centres, the same along both axes.
    centres: list[float]
    # The shade behind each cell's digit, by row and column.
    backs: list[list[float]]
    ink: float


def draw(size: int, scale: int, paper: bool, dice: Dice) -> Ruling:
    dark = dice.chance(0.04 if paper else 0.38)
    back = dice.uniform(0, 85) if dark else dice.choice([255, dice.uniform(170, 255)])
    ink = dice.uniform(170, 255) if dark else dice.uniform(0, 80)
    kind = dice.weighted(("lines", "tiles", "boxes only"), (30, 1, 0.3) if paper else (7, 2.2, 1.1))
    gap = dice.uniform(0.03, 0.22) if dice.chance(0.7 if kind == "tiles" else 0.15) else 0
    centres = [MARGIN + 0.5 + index + gap * (index // 3) for index in range(size)]
    ruling = Ruling(Canvas(centres[-1] + 0.5 + MARGIN, scale, back), centres, [[back] * size for _ in centres], ink)
    if dice.chance(0.3):
        surround, middle = dice.uniform(0, 255), (centres[0] + centres[-1]) / 2
        side = centres[-1] - centres[0] + 1 + dice.choice([0, dice.uniform(0, 0.6)])
        ruling.canvas.pixels[:] = surround
        ruling.canvas.block((middle, middle), side, side, back)
    shade_cells(ruling, kind == "tiles", paper, dice)
    if kind != "tiles" or dice.chance(0.3):
        rule(ruling, back, kind == "lines", paper, gap, dice)
    return ruling


def shade_cells(ruling: Ruling, tiled: bool, paper: bool, dice: Dice) -> None:
    canvas, back, size = ruling.canvas, ruling.backs[0][0], len(ruling.centres)
    side = dice.uniform(0.8, 0.97) if tiled else 1
    tile = canvas.tile(side, dice.choice([0, 0.08, 0.2, dice.uniform(0, 0.5)]) if tiled else 0)
    outline = (
        canvas.tile(side, dice.uniform(0, 0.25), dice.uniform(0.02, 0.06)) if tiled and dice.chance(0.25) else None
    )
    disc = canvas.tile(dice.uniform(0.78, 0.96), dice.choice([0.5, 0.5, 0.2]))
    ring = canvas.tile(dice.uniform(0.8, 1), dice.choice([0, 0.1, 0.5]), dice.uniform(0.03, 0.09))
    base = dice.choice([-1, 1, 1]) * dice.ratio(0.04, 0.3) if tiled else 0
    if tiled and not 0 <= back + (ruling.ink - back) * base <= 255:
        base = -base
    tints = [dice.ratio(0.04, 0.35) for _ in range(3)]
    chequered, crossed = dice.chance(0.2), dice.chance(0.02 if paper else 0.4)
    scattered = dice.uniform(0.2, 0.6) if dice.chance(0.1 if paper else 0.45) else 0
    strong = 0 if paper else dice.choice([0, 0.02, 0.08])
    patch = disc if dice.chance(0.3) else tile
    chosen = dice.randrange(size), dice.randrange(size)
    for row, y in enumerate(ruling.centres):
        for column, x in enumerate(ruling.centres):
            tint = base + tints[0] * (chequered and (row // 3 + column // 3) % 2)
            in_box = (row // 3, column // 3) == (chosen[0] // 3, chosen[1] // 3)
            tint += tints[1] * (crossed and (row == chosen[0] or column == chosen[1] or in_box))
            shade = back + (ruling.ink - back) * min(tint, 0.5)
            if tint:
                canvas.stamp((x, y), tile, shade)
            if outline is not None:
                canvas.stamp((x, y), outline, (ruling.ink + back) / 2)
            if dice.chance(strong):
                shade = dice.uniform(30, 235)
                canvas.stamp((x, y), patch, shade)
            elif dice.chance(scattered):
                shade = back + (ruling.ink - back) * min(tint + tints[2], 0.5)
                canvas.stamp((x, y), patch, shade)
            if dice.chance(0.002 if paper else 0.02):
                canvas.stamp((x, y), ring, dice.uniform(0, 255))
            ruling.backs[row][column] = shade


def rule(ruling: Ruling, back: float, thin_lines: bool, paper: bool, gap: float, dice: Dice) -> None:
    canvas, centres, size = ruling.canvas, ruling.centres, len(ruling.centres)
    thin = dice.ratio(0.012, 0.06)
    thick = min(thin * dice.choice([1, dice.uniform(1.5, 4), dice.uniform(1.5, 4), dice.uniform(2, 6)]), 0.16)
    strength = dice.uniform(0.3, 1) if paper else dice.ratio(0.1, 1)
    toward = ruling.ink if dice.chance(0.92) or not 25 < back < 225 else (255 if back > 128 else 0)
    thin_shade = back + (toward - back) * strength
    thick_shade = back + (toward - back) * dice.choice([1, dice.uniform(strength, 1)])
    frame = dice.weighted((0, thick, thick * 1.5, thin), (0.4 if paper else 3, 6, 2, 1))
    dash = dice.uniform(0.06, 0.12) if dice.chance(0.04) else 0
    tick = dice.uniform(0.4, 0.8) if not paper and dice.chance(0.1) else 0
    hollow = dice.chance(0.05)
    start, length = centres[0] - 0.5, centres[-1] - centres[0] + 1
    for upright in (False, True):

        def line(at: float, begin: float, run: float, width: float, shade: float, dash: float = 0) -> None:
            canvas.line((at, begin) if upright else (begin, at), upright, run, width, shade, dash)  # noqa: B023

        for index in range(1, size):
            at = (centres[index - 1] + centres[index]) / 2
            if index % 3 == 0 and (hollow or (gap and thin_lines)):
                line(at, start, length, max(gap, thick) + 2 * thin, thick_shade)
                line(at, start, length, max(gap, thick), back if hollow or tick or gap > 0.12 else thick_shade)
            elif index % 3 == 0:
                line(at, start, length, thick, thick_shade)
            elif thin_lines and tick:
                for centre in centres:
                    line(at, centre - tick / 2, tick, thin, thin_shade)
            elif thin_lines:
                line(at, start, length, thin, thin_shade, dash)
        for at in (start, start + length) if frame else ():
            line(at, start - frame / 2, length + frame, frame, thick_shade)
    if dice.chance(0.02):
        diagonal = np.eye(round(length * canvas.scale), dtype=np.float32)
        canvas.stamp((start + length / 2,) * 2, np.maximum(diagonal, diagonal[::-1]), thin_shade)
