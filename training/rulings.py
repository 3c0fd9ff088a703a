"""A board's lines and the walls of its regions, as newspapers, apps and pens draw them."""

from collections.abc import Iterator

from arrays import Array
from canvas import Point
from colours import Colour, brightness, grey, mix, near
from labels import UNKNOWN, WALL_BELOW, WALL_RIGHT
from sheets import Sheet

Line = tuple[Point, Point]


def walls(sheet: Sheet, pieces: Array) -> Iterator[Line]:
    size = sheet.plan.size
    for row, column in sheet.plan.places():
        if column + 1 < size and pieces[row, column] != pieces[row, column + 1]:
            yield sheet.corner(row, column + 1), sheet.corner(row + 1, column + 1)
        if row + 1 < size and pieces[row, column] != pieces[row + 1, column]:
            yield sheet.corner(row + 1, column), sheet.corner(row + 1, column + 1)


def across_and_down(sheet: Sheet, indices: range) -> Iterator[Line]:
    for index in indices:
        yield sheet.corner(index, 0), sheet.corner(index, sheet.plan.size)
        yield sheet.corner(0, index), sheet.corner(sheet.plan.size, index)


def draw_line(sheet: Sheet, line: Line, width: float, colour: Colour, dashes: Point = (0, 0)) -> None:
    """With square ends that reach past the corners, or unsteadily if the board is sketched."""
    (left, top), (right, bottom) = line
    if sheet.is_sketched:
        steps = round(right - left + bottom - top)
        along = [(left + (right - left) * at / steps, top + (bottom - top) * at / steps) for at in range(steps + 1)]
        path = [(x + sheet.dice.gauss(0, 0.018), y + sheet.dice.gauss(0, 0.018)) for x, y in along]
        sheet.canvas.stroke([path], width * 0.7, colour)
    else:
        x, y = (width / 2, 0.0) if top == bottom else (0.0, width / 2)
        sheet.canvas.line((left - x, top - y), (right + x, bottom + y), width, colour, dashes)


def rule(sheet: Sheet, are_regions_tinted: bool) -> None:
    dice, plan, back, paper = sheet.dice, sheet.plan, sheet.back, sheet.paper
    if sheet.gap > 0.07:
        sheet.trace_walls(WALL_RIGHT, plan.regions)
    elif sheet.gap and not are_regions_tinted:
        sheet.traces[WALL_RIGHT : WALL_BELOW + 1] = UNKNOWN
    if sheet.style == "tiles" and (plan.box or are_regions_tinted) and dice.chance(0.7):
        return
    thin = dice.ratio(0.011, 0.04 if plan.is_killer() else 0.09 if dice.chance(0.1) else 0.06)
    is_even = dice.chance(0.5 if are_regions_tinted else 0.07 if plan.box and sheet.style == "lines" else 0)
    strength = dice.uniform(0.3, 1) if paper or dice.chance(0.3) else dice.ratio(0.1, 1)
    heavy_strength = dice.choice([1, 1, dice.uniform(strength, 1)])
    # A wall may be no thicker than the other lines, if it is much darker.
    least = 1 if heavy_strength > 2 * strength else 1.6
    thick = min(thin * dice.choice([dice.uniform(least, 2.5), dice.uniform(least, 4), dice.uniform(2, 6)]), 0.16)
    thick = min(thick, 0.08) if plan.is_killer() else thick
    toward = near(brightness(sheet.ink), 1, dice) if dice.chance(0.1) else sheet.ink
    if dice.chance(0.08) and 25 < brightness(back) < 225:
        toward = grey(255 if brightness(back) > 128 else 0)
    thin_colour = mix(back, near(brightness(toward), 0.1, dice, 1) if dice.chance(0.3) else toward, strength)
    thick_colour = mix(back, toward, heavy_strength)
    dash = dice.uniform(0.03, 0.12) if dice.chance(0.05) and not plan.is_killer() else 0
    tick = dice.uniform(0.4, 0.8) if not paper and not plan.is_killer() and dice.chance(0.08) else 0
    for (left, top), (right, bottom) in across_and_down(sheet, range(1, plan.size if sheet.style == "lines" else 0)):
        if tick:
            x, y = ((1 - tick) / 2, 0.0) if top == bottom else (0.0, (1 - tick) / 2)
            sheet.canvas.line((left + x, top + y), (right, bottom), thin, thin_colour, (tick, 1 - tick))
        else:
            draw_line(sheet, ((left, top), (right, bottom)), thin, thin_colour, (dash, dash))
    if not is_even:
        sheet.trace_walls(WALL_RIGHT, plan.regions)
        is_hollow = sheet.gap > 0.12 or dice.chance(0.04) and not plan.is_killer()
        width = max(thick, sheet.gap) + 2 * thin * is_hollow
        for wall in walls(sheet, plan.regions):
            draw_line(sheet, wall, width, thick_colour)
        for wall in walls(sheet, plan.regions) if is_hollow else ():
            draw_line(sheet, wall, width - 2 * thin, back)
    frame = dice.weighted((0, thick, thick * 1.5, thin), (0.4 if paper else 3, 6, 2, 1))
    for line in across_and_down(sheet, range(0, plan.size + 1, plan.size)) if frame else ():
        draw_line(sheet, line, frame, thick_colour)
