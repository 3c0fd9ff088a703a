"""Lines and signs over the cells: diagonals, the rules that Ninefold does not have, and idle scribbles."""

import numpy as np

import penmanship
from canvas import Point
from colours import brightness, grey, mix, near
from glyphs import Face
from labels import ORNAMENTED, SET_APART
from plans import Place
from sheets import Sheet


def diagonals(sheet: Sheet) -> None:
    dice, size = sheet.dice, sheet.plan.size
    width = dice.ratio(0.012, 0.07) if dice.chance(0.9) else dice.uniform(0.1, 0.25)
    colour = near(mix(sheet.back, sheet.ink, dice.uniform(0.6, 1)).mean(), 0.35, dice, 1)
    dash, opacity = dice.ratio(0.03, 0.2) if dice.chance(0.45) else 0, dice.uniform(0.25, 1 if width < 0.05 else 0.5)
    for first, last in ((0, size), (size, 0)):
        start, end = np.array(sheet.corner(0, first)), np.array(sheet.corner(size, last))
        shares = np.linspace(0, 1, round(size / dash / 2) * 2 + 2 if dash else 2).reshape(-1, 2)
        paths = [[tuple(start + (end - start) * share) for share in pair] for pair in shares]
        sheet.canvas.stroke(paths, width, colour, opacity)
    sheet.traces[SET_APART] = sheet.plan.extra_cells


def window_frames(sheet: Sheet) -> None:
    dice = sheet.dice
    inset, width, dash = dice.uniform(0.05, 0.14), dice.uniform(0.02, 0.06), dice.choice([0, 0, 0.1])
    colour = near(mix(sheet.back, sheet.ink, dice.uniform(0.4, 0.9)).mean(), 0.7, dice, 1)
    for row, column in ((1, 1), (1, 5), (5, 1), (5, 5)):
        left, top = (at + inset for at in sheet.corner(row, column))
        right, bottom = (at - inset for at in sheet.corner(row + 3, column + 3))
        for x, y in ((left, top), (right, bottom)):
            sheet.canvas.line((left, y), (right, y), width, colour, (dash, dash))
            sheet.canvas.line((x, top), (x, bottom), width, colour, (dash, dash))
    sheet.traces[SET_APART] = sheet.plan.extra_cells


def walk(sheet: Sheet) -> list[Place]:
    """A path of a few cells, as a king would move."""
    dice, size = sheet.dice, sheet.plan.size
    path, step = [(dice.randrange(1, size - 1), dice.randrange(1, size - 1))], (0, 0)
    for _ in range(dice.randint(2, 7)):
        if step == (0, 0) or dice.chance(0.4):
            step = dice.choice([(0, 1), (1, 0), (0, -1), (-1, 0)] * 2 + [(1, 1), (1, -1), (-1, 1), (-1, -1)])
        place = path[-1][0] + step[0], path[-1][1] + step[1]
        if 0 <= min(place) and max(place) < size and place not in path:
            path.append(place)
    return path


def head(tip: Point, before: Point, length: float) -> list[Point]:
    """The two barbs of an arrow."""
    back = complex(*before) - complex(*tip)
    barbs = [complex(*tip) + back / abs(back) * length * turn for turn in (0.75 + 0.65j, 0.75 - 0.65j)]
    return [(barbs[0].real, barbs[0].imag), tip, (barbs[1].real, barbs[1].imag)]


def lines(sheet: Sheet, kind: str) -> None:
    canvas, dice = sheet.canvas, sheet.dice
    colour = mix(
        sheet.back, near(brightness(sheet.ink), 0.6 if kind == "line" else 0.2, dice, 1), dice.uniform(0.2, 0.55)
    )
    width = dice.uniform(0.025, 0.08) if kind == "arrow" else dice.uniform(0.1, 0.36)
    bulb = canvas.tile(dice.uniform(0.65, 0.88), 0.5)
    ring = canvas.tile(0.8, 0.5, min(width, 0.06))
    for path in (walk(sheet) for _ in range(dice.randint(2, sheet.plan.size + 2))):
        points = [sheet.centre(place) for place in path]
        canvas.stroke([points, head(points[-1], points[-2], 0.25)] if kind == "arrow" else [points], width, colour)
        if kind == "arrow":
            canvas.stamp(points[0], canvas.tile(0.8, 0.5), sheet.backs[path[0]])
        if kind != "line":
            canvas.stamp(points[0], ring if kind == "arrow" else bulb, colour)
        for place in path:
            sheet.traces[ORNAMENTED][place] = 1


def between_cells(sheet: Sheet, kind: str, face: Face) -> None:
    canvas, dice, size = sheet.canvas, sheet.dice, sheet.plan.size
    side, share = (
        dice.uniform(0.17, 0.34),
        dice.uniform(0.08, 0.45 if kind == "dots" else 0.9 if kind == "signs" else 0.25),
    )
    length, filling = dice.uniform(0.4, 0.9), near(dice.uniform(120, 255), 0.5, dice, 1)
    disc, ring = canvas.tile(side, 0.5), canvas.tile(side, 0.5, dice.uniform(0.015, 0.04))
    for place in sheet.plan.places():
        for other in ((place[0] + 1, place[1]), (place[0], place[1] + 1)):
            if max(other) == size or not dice.chance(share):
                continue
            (x, y), (other_x, other_y) = sheet.centre(place), sheet.centre(other)
            middle = (x + other_x) / 2, (y + other_y) / 2
            if kind != "bars":
                canvas.stamp(middle, disc, sheet.back)
            if kind == "bars":
                shape = (length, side / 2) if x == other_x else (side / 2, length)
                canvas.block(middle, shape[0], shape[1], sheet.ink)
                canvas.block(middle, shape[0] - 0.04, shape[1] - 0.04, filling)
            elif kind == "dots":
                canvas.stamp(middle, dice.choice([disc, ring]), sheet.ink)
            elif kind == "letters":
                canvas.text(middle, face, dice.choice("XV"), side, sheet.ink)
            else:
                way = dice.choice([-1, 1]) * side * 0.4
                tip = middle[0] + (other_x - x) * way, middle[1] + (other_y - y) * way
                canvas.stroke([head(tip, middle, side)], 0.03, sheet.ink)
            sheet.traces[ORNAMENTED][place] = sheet.traces[ORNAMENTED][other] = 1


def other_rules(sheet: Sheet, face: Face) -> None:
    kind = sheet.dice.weighted(
        ("thermometer", "arrow", "line", "dots", "letters", "signs", "bars"), (3, 3, 2, 3, 1, 2, 1.5)
    )
    if kind in ("thermometer", "arrow", "line"):
        lines(sheet, kind)
    else:
        between_cells(sheet, kind, face)


def scribble(sheet: Sheet) -> None:
    """A loop that somebody drew round a few cells."""
    dice, size = sheet.dice, sheet.plan.size
    middle = np.array([dice.uniform(1, size + 1) for _ in "xy"])
    reach = np.array(dice.sample([dice.uniform(0.4, 1), dice.uniform(0.4, size / 2)], 2))
    turns = np.linspace(0, 6.8, 11) + dice.uniform(0, 6)
    points = middle + np.stack([np.cos(turns), np.sin(turns)], 1) * reach
    points += [[dice.gauss(0, 0.07), dice.gauss(0, 0.07)] for _ in turns]
    path = [(x, y) for x, y in penmanship.curve(points)]
    sheet.canvas.stroke([path], dice.uniform(0.03, 0.12), near(dice.uniform(60, 170), 0.95, dice, 1))


def coordinates(sheet: Sheet, face: Face) -> None:
    """The numbers of the rows and columns, which are no cells."""
    dice = sheet.dice
    height, off, prefix = dice.uniform(0.14, 0.4), dice.uniform(0.78, 1.05), dice.choice(["", "", "R"])
    colour = grey(dice.uniform(60, 190))
    for number, (x, y) in enumerate(zip(sheet.xs, sheet.ys, strict=True), 1):
        sheet.canvas.text((x, sheet.ys[0] - off), face, f"{prefix}{number}", height, colour)
        sheet.canvas.text((sheet.xs[0] - off, y), face, f"{prefix}{number}", height, colour)
