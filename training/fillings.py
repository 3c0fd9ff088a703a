"""What stands in the cells: print, handwriting and pencil marks. It is random, so the networks never see the rules."""

import math
import string

import cv2
import numpy as np

from arrays import Array, Dice
from canvas import Point
from colours import Colour, brightness, grey, mix, near
from glyphs import SIGNS, Glyph, Glyphs
from labels import FOREIGN, MARKS, Label, class_of, mark_of
from plans import Place
from sheets import Sheet

SCREEN_MARKS = ("keypad", "calculator", "centre", "corners", "edge")
CORNERS = [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1), (-1, 0), (1, 0)]


def alphabet(size: int, dice: Dice) -> list[str]:
    if dice.chance(0.035 if size <= 9 else 0.1):
        return list(string.ascii_uppercase[:size]) if dice.chance(0.4) else dice.sample(string.ascii_uppercase, size)
    if size <= 9 or dice.chance(0.36):
        return [str(number) for number in range(1, size + 1)]
    letters = "abcdefg" if dice.chance(0.25) else "ABCDEFG"
    return list((string.digits + letters)[dice.randrange(2) :][:size])


class Filling:
    """One board's ways of printing and writing. `depth` is how much of a cell's top is kept for a sum."""

    def __init__(self, sheet: Sheet, glyphs: Glyphs, depth: float) -> None:
        self.sheet, self.canvas, self.glyphs, self.dice = sheet, sheet.canvas, glyphs, sheet.dice
        dice, paper = sheet.dice, sheet.paper
        self.symbols = alphabet(sheet.plan.size, dice)
        is_playful = dice.chance(0.015 if paper else 0.05)
        self.faces = [glyphs.face(dice, is_playful), glyphs.face(dice)]
        self.height = dice.triangular(0.33, 0.85, 0.53) if dice.chance(0.86) else dice.uniform(0.22, 0.38)
        if self.symbols[-1].isdigit() and len(self.symbols) > 9:
            self.height = min(self.height, *(dice.uniform(0.7, 0.95) / face.width("16") for face in self.faces))
        astray = dice.weighted((1, 2.5), (6, 1))
        self.offset = min(dice.gauss(0, 0.025 * astray), 0.15), min(dice.gauss(0, 0.04 * astray), 0.18)
        if depth:
            self.height, self.offset = min(self.height, 0.65), (self.offset[0], dice.uniform(0, 0.11))
        self.shadow = dice.uniform(0.015, 0.05) if not paper and dice.chance(0.08) else 0
        self.strengths = [dice.uniform(0.7, 1), dice.uniform(0.35, 1)]
        toward = mix(sheet.ink, sheet.back, dice.uniform(0, 0.4))
        self.inks = [
            near(brightness(toward), 1, dice) if dice.chance(0.15) else sheet.ink,
            near(brightness(toward), 0.6, dice, 1),
        ]
        self.pen, self.slant = dice.ratio(1.4, 6.5), dice.gauss(0.1, 0.15)
        self.pen_ink = near(brightness(sheet.ink), 0.55, dice, 0.6)
        self.pressure, self.hand_height = dice.uniform(0.4, 1), dice.uniform(0.42, 0.85)
        self.written = dice.uniform(0.5, 0.95) if dice.chance(0.6 if paper else 0.02) else 0
        self.written = 1 if sheet.is_sketched else self.written
        self.mark_layout = dice.weighted(SCREEN_MARKS, (30, 1, 2, 0, 0) if depth else (9, 1, 2, 1.5, 2))
        self.mark_edge = dice.choice([-1, -1, 1])
        # Marks fill a square or an oblong: its middle's height, and its width and height.
        self.mark_columns = math.isqrt(len(self.symbols) - 1) + 1 if dice.chance(0.85) else 3 + (len(self.symbols) > 9)
        self.mark_rows = -(-len(self.symbols) // self.mark_columns)
        width, top = dice.uniform(0.66, 0.85) if depth else dice.uniform(0.78, 1), depth + dice.uniform(-0.02, 0.04)
        self.mark_area = ((top - 0.09) / 2, width, 0.91 - top) if depth else (0, width, width)
        room = self.mark_area[2] / max(self.mark_rows, 3)
        self.mark_height = room * dice.uniform(0.5, 0.88)
        self.marked = dice.uniform(0.3, 0.9) if dice.chance((0.5 if self.written else 0.03) if paper else 0.5) else 0
        self.foreign = dice.chance(0.04)

    def printed(self, place: Place, role: int) -> Colour:
        return self.sheet.ink_on(place, self.strengths[role], self.inks[role])

    def penned(self, place: Place, share: float = 1) -> Colour:
        return self.sheet.ink_on(place, self.pressure * share, self.pen_ink)

    def fill(self, place: Place, density: float) -> Label:
        dice, centre = self.dice, self.sheet.centre(place)
        if self.foreign and dice.chance(0.6):
            return self.add_foreign(place)
        if self.written and dice.chance(0.06):
            self.write(
                centre, dice.choice(self.symbols), 7, self.hand_height, self.penned(place, dice.uniform(0.04, 0.15))
            )
        is_filled = dice.chance(density)
        if not self.sheet.paper and dice.chance(0.005 if is_filled else 0.015):
            self.add_cursor(place, is_filled)
        if not is_filled:
            if not dice.chance(self.marked):
                return Label(marks=[0] * MARKS)
            return self.write_marks(place) if self.written else self.print_marks(place)
        return self.write_digit(place) if dice.chance(self.written) else self.print_digit(place)

    def print_digit(self, place: Place) -> Label:
        symbol, role, (x, y) = self.dice.choice(self.symbols), self.dice.randrange(2), self.sheet.centre(place)
        x, y, face = x + self.offset[0], y + self.offset[1], self.faces[role]
        if self.shadow:
            shade = mix(self.sheet.backs[place], 255 - self.sheet.ink if self.shadow < 0.03 else grey(0), 0.3)
            self.canvas.text((x + self.shadow, y + self.shadow), face, symbol, self.height, shade)
        self.canvas.text((x, y), face, symbol, self.height, self.printed(place, role))
        return Label(class_of(symbol), handwritten=0, height=self.height)

    def add_cursor(self, place: Place, is_filled: bool) -> None:
        """A text field's caret, or the mouse's arrow."""
        dice, (x, y) = self.dice, self.sheet.centre(place)
        if dice.chance(0.65):
            x += self.height * dice.uniform(0.35, 0.5) if is_filled else dice.choice([0, 0, 0, -0.35])
            self.canvas.block((x, y), dice.uniform(0.012, 0.04), dice.uniform(0.55, 0.92), self.printed(place, 0))
            return
        arrow = np.zeros((40, 26), np.uint8)
        cv2.fillPoly(arrow, [np.array([(0, 0), (25, 25), (15, 25), (20, 37), (14, 39), (9, 27), (0, 34)])], (255,))
        x, y, height = x + dice.gauss(0.15, 0.2), y + dice.gauss(0.2, 0.2), dice.uniform(0.25, 0.5)
        edge = grey(dice.choice([0, 255]))
        self.canvas.glyph((x, y), Glyph(arrow), height, edge)
        self.canvas.glyph((x - height * 0.03, y), Glyph(arrow), height * 0.75, 255 - edge)

    def write(self, centre: Point, symbol: str, pen: float, height: float, colour: Colour) -> None:
        glyphs = [self.glyphs.handwritten(character, pen, self.slant, self.dice) for character in symbol.upper()]
        x = centre[0] - sum(glyph.width() + 0.1 for glyph in glyphs) * height / 2
        for glyph in glyphs:
            advance = (glyph.width() + 0.1) * height
            self.canvas.glyph((x + advance / 2, centre[1]), glyph, height, colour)
            if self.dice.chance(0.05):
                # Gone over a second time.
                again = (
                    x + advance / 2 + self.dice.gauss(0, 0.04 * height),
                    centre[1] + self.dice.gauss(0, 0.04 * height),
                )
                self.canvas.glyph(again, glyph, height * self.dice.uniform(0.9, 1.1), colour)
            x += advance

    def write_digit(self, place: Place) -> Label:
        dice, (x, y), symbol = self.dice, self.sheet.centre(place), self.dice.choice(self.symbols)
        if dice.chance(self.marked * 0.25):
            self.write_marks(place)
        height = min(self.hand_height * dice.uniform(0.85, 1.2), 0.58 if len(symbol) > 1 else 1)
        self.write((x + dice.gauss(0, 0.07), y + dice.gauss(0, 0.06)), symbol, self.pen, height, self.penned(place))
        return Label(class_of(symbol), handwritten=1, height=height)

    def some_marks(self, weights: list[float]) -> tuple[list[int], Label]:
        """The places in the alphabet of a few marks."""
        count = min(self.dice.weighted(range(1, len(weights) + 1), weights), len(self.symbols))
        indices = sorted(self.dice.sample(range(len(self.symbols)), count))
        marks = {mark_of(self.symbols[index]) for index in indices}
        return indices, Label(marked=1, marks=[mark in marks for mark in range(MARKS)])

    def write_marks(self, place: Place) -> Label:
        dice, centre = self.dice, self.sheet.centre(place)
        indices, label = self.some_marks([3, 6, 3, 1, 0.5])
        height = dice.uniform(0.2, 0.42 if len(indices) == 2 and len(self.symbols) <= 9 else 0.3)
        rows = [1] if self.mark_area[0] else [-1, -1, -1, 1]
        y = dice.choice(rows + [0] * (len(indices) > 1)) * (0.43 - height / 2)
        pitch = height * dice.uniform(0.7, 1)
        x = dice.uniform(-0.33, max(0.33 - pitch * (min(len(indices), 3) - 1), -0.3))
        scattered = dice.chance(0.25) and height < 0.32 and not self.mark_area[0]
        for order, index in enumerate(indices):
            dx, dy = x + order % 3 * pitch, y + order // 3 * height * (-1.1 if y > 0 else 1.1)
            if scattered:
                dx, dy = (0.3 * side for side in CORNERS[order])
            at = centre[0] + dx, centre[1] + dy + dice.gauss(0, 0.02)
            self.write(at, self.symbols[index], min(self.pen * 1.7, 8), height, self.penned(place))
        return label

    def print_marks(self, place: Place) -> Label:
        dice, centre, height = self.dice, self.sheet.centre(place), self.mark_height
        indices, label = self.some_marks([3, 6, 5, 4, 2, 1, 0.5, 0.3] + [0.5] * (self.mark_layout != "corners"))
        if self.mark_layout in ("centre", "edge"):
            height = min(height * 1.2, 1.15 / len(indices))
        for order, index in enumerate(indices):
            (x, y), symbol = self.mark_place(order, index, len(indices), height), self.symbols[index]
            at = centre[0] + x, centre[1] + y
            if dice.chance(0.05):
                lit = mix(self.sheet.backs[place], near(150, 0.8, dice, 1), dice.uniform(0.2, 0.8))
                self.canvas.stamp(at, self.canvas.tile(height * 1.7, dice.choice([0, 0.5])), lit)
            self.canvas.text(at, self.faces[1], symbol, height / len(symbol) ** 0.3, self.printed(place, 1))
            if len(indices) == 1 and abs(x) + abs(y) < 0.01 and height > 0.19:
                # Only the rest of the board can tell a lone central mark from a small digit.
                return Label(class_of(symbol), handwritten=0, height=height)
        return label

    def mark_place(self, order: int, index: int, count: int, height: float) -> Point:
        middle, width, depth = self.mark_area
        match self.mark_layout:
            case "centre":
                return (order - (count - 1) / 2) * height * 0.75, 0
            case "edge" if self.mark_edge < 0:
                return -0.34 + order * height * 0.7, -depth / 3
            case "edge":
                return (order - (count - 1) / 2) * height * 0.75, depth * 0.28
            case "corners":
                return CORNERS[order][0] * width / 3, CORNERS[order][1] * depth / 3
        row, column = divmod(index, self.mark_columns)
        down = ((row + 0.5) / self.mark_rows - 0.5) * (-1 if self.mark_layout == "calculator" else 1)
        return ((column + 0.5) / self.mark_columns - 0.5) * width, middle + down * depth

    def add_foreign(self, place: Place) -> Label:
        dice, face, colour, centre = self.dice, self.faces[0], self.printed(place, 0), self.sheet.centre(place)
        match dice.weighted(("sign", "number", "word", "shape"), (1, 3, 1, 3)):
            case "sign":
                self.canvas.text(centre, face, dice.choice(SIGNS), self.height, colour)
            case "number":
                self.canvas.text(centre, face, str(round(dice.ratio(20, 400))), dice.uniform(0.3, 0.5), colour)
            case "word":
                word = "".join(dice.choices(string.ascii_uppercase + "aehmnrsu", k=3))
                self.canvas.text(centre, face, word, dice.uniform(0.25, 0.4), colour)
            case _:
                self.canvas.glyph(centre, blob(dice), dice.uniform(0.5, 0.85), colour)
        return Label(FOREIGN)


def blob(dice: Dice) -> Glyph:
    """A solid shape, mirrored like a chess piece."""
    widths = np.array([[dice.uniform(3, 22)] for _ in range(dice.randint(2, 6))], np.float32)
    half: Array = np.arange(24) < cv2.resize(widths, (1, 48))
    return Glyph(np.hstack([half[:, ::-1], half]).astype(np.uint8) * 255)
