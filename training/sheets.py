"""A board on its way to being drawn: where its cells lie, and what the tracer should see in them."""

import numpy as np

from arrays import Array, Dice
from canvas import Canvas, Point
from colours import Colour, brightness, grey, mix, near
from labels import TRACES
from plans import Place, Plan

MARGIN = 0.9


class Sheet:
    def __init__(self, plan: Plan, scale: int, paper: bool, dice: Dice) -> None:
        self.plan, self.paper, self.dice = plan, paper, dice
        self.is_dark = dice.chance(0.04 if paper else 0.3)
        shade = dice.uniform(0, 85) if self.is_dark else dice.choice([255, dice.uniform(170, 255)])
        self.back = near(shade, 0 if shade == 255 else 0.5, dice, 0.25)
        self.ink = near(dice.uniform(170, 255) if self.is_dark else dice.uniform(0, 80), 0.3, dice, 0.4)
        weights = (30, 1, 0.3) if paper else (14, 1, 0.8) if plan.is_killer() else (7, 2.2, 1.1)
        self.style = dice.weighted(("lines", "tiles", "boxes only"), weights)
        self.is_sketched = paper and not self.is_dark and self.style == "lines" and dice.chance(0.06)
        has_gap = plan.box and not self.is_sketched and dice.chance(0.7 if self.style == "tiles" else 0.15)
        self.gap = dice.uniform(0.03, 0.08 if plan.is_killer() else 0.22) if has_gap else 0
        # The centres of the rows and of the columns.
        self.ys, self.xs = (
            [MARGIN + 0.5 + index + self.gap * (index // span) for index in range(plan.size)]
            for span in plan.box or (1, 1)
        )
        self.canvas = Canvas(self.xs[-1] + 0.5 + MARGIN, self.ys[-1] + 0.5 + MARGIN, scale, self.back)
        # The colour behind each cell's digit.
        self.backs: Array = np.tile(self.back, (plan.size, plan.size, 1))
        self.traces: Array = np.zeros((TRACES, plan.size, plan.size), np.float32)

    def centre(self, place: Place) -> Point:
        return self.xs[place[1]], self.ys[place[0]]

    def corner(self, row: int, column: int) -> Point:
        """Where the lines cross at the top left of a cell, or of one just beyond the board."""
        x, y = (
            (([at[0] - 1, *at])[index] + ([*at, at[-1] + 1])[index]) / 2
            for at, index in ((self.xs, column), (self.ys, row))
        )
        return x, y

    def ink_on(self, place: Place, strength: float, ink: Colour | None = None) -> Colour:
        """`ink`, or the board's own, unless that would not show in this cell."""
        back, ink = self.backs[place], self.ink if ink is None else ink
        if abs(brightness(ink) - brightness(back)) + np.abs(ink - back).max() < 150:
            ink = grey(255 if brightness(back) < 150 else 0)
        return mix(back, ink, strength)

    def trace_walls(self, first_plane: int, pieces: Array) -> None:
        """Labels the walls between `pieces`, to the right and, on the next plane, below."""
        self.traces[first_plane, :, :-1] = pieces[:, 1:] != pieces[:, :-1]
        self.traces[first_plane + 1, :-1] = pieces[1:] != pieces[:-1]
