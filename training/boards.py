"""Whole boards, drawn flat, with a label for every cell."""

from dataclasses import dataclass, field

import cv2
import numpy as np

import rulings
from arrays import Array, Dice
from canvas import Point
from glyphs import DIGITS, LETTERS, Face, Glyph, Glyphs

# A cell's class is 0 for no digit, the digit, or FOREIGN for what no Sudoku holds.
FOREIGN = 10
UNKNOWN = -1.0
SCREEN_MARKS = ("keypad", "calculator", "centre", "corners", "edge")
CORNERS = [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1), (-1, 0), (1, 0)]


@dataclass
class Label:
    """What the reader should say of a cell. UNKNOWN values teach nothing."""

    content: int = 0
    handwritten: float = UNKNOWN
    caged: float = 0
    height: float = UNKNOWN
    marks: list[float] = field(default_factory=lambda: [0.0] * 9)

    def row(self) -> list[float]:
        return [self.content, self.handwritten, self.caged, self.height, *self.marks]


class Drawing:
    """One board in one style. The digits are random: the networks never see the rules."""

    def __init__(self, glyphs: Glyphs, size: int, scale: int, paper: bool, density: float, dice: Dice) -> None:
        self.glyphs, self.dice, self.paper = glyphs, dice, paper
        self.ruling = rulings.draw(size, scale, paper, dice)
        self.canvas = self.ruling.canvas
        self.faces = [glyphs.face(dice), glyphs.face(dice)]
        self.height = dice.triangular(0.33, 0.85, 0.55) if dice.chance(0.88) else dice.uniform(0.2, 0.38)
        astray = dice.weighted((1, 2.5), (6, 1))
        self.offset = min(dice.gauss(0, 0.025 * astray), 0.15), min(dice.gauss(0, 0.04 * astray), 0.18)
        self.shadow = dice.uniform(0.015, 0.05) if not paper and dice.chance(0.08) else 0
        self.strengths = [dice.uniform(0.7, 1), dice.uniform(0.3, 1)]
        self.pen, self.slant = dice.ratio(1.6, 6.5), dice.gauss(0.1, 0.15)
        self.pressure, self.hand_height = dice.uniform(0.4, 1), dice.uniform(0.42, 0.8)
        self.written = dice.uniform(0.5, 0.95) if dice.chance(0.7 if paper else 0.02) else 0
        self.mark_layout = dice.weighted(SCREEN_MARKS, (9, 1, 2, 1.5, 2))
        self.mark_edge = dice.choice([-1, -1, 1])
        self.mark_height, self.mark_pitch = dice.uniform(0.14, 0.28), dice.uniform(0.26, 0.34)
        self.marked = dice.uniform(0.3, 0.9) if dice.chance((0.5 if self.written else 0.03) if paper else 0.6) else 0
        self.foreign = dice.chance(0.05)
        self.labels = [self.fill(row, column, density) for row in range(size) for column in range(size)]
        if dice.chance(0.06):
            self.add_cages()

    def ink(self, back: float, strength: float) -> float:
        ink = self.ruling.ink
        if abs(ink - back) < 110:
            ink = 255 if back < 150 else 0
        return back + (ink - back) * strength

    def fill(self, row: int, column: int, density: float) -> Label:
        dice, back = self.dice, self.ruling.backs[row][column]
        centre = self.ruling.centres[column], self.ruling.centres[row]
        if self.foreign and dice.chance(0.7):
            return self.add_foreign(centre, back)
        if self.written and dice.chance(0.08):
            erased = self.glyphs.handwritten(dice.randint(1, 9), 7, self.slant, dice)
            self.canvas.glyph(
                centre, erased, self.hand_height, self.ink(back, self.pressure * dice.uniform(0.04, 0.15))
            )
        is_filled = dice.chance(density)
        if not self.paper and dice.chance(0.012 if is_filled else 0.05):
            self.add_cursor(centre, back, is_filled)
        if not is_filled:
            if not dice.chance(self.marked):
                return Label()
            return self.write_marks(centre, back) if self.written else self.print_marks(centre, back)
        digit = dice.randint(1, 9)
        if dice.chance(self.written):
            return self.write_digit(centre, digit, back)
        role = dice.randrange(2)
        at = centre[0] + self.offset[0], centre[1] + self.offset[1]
        if self.shadow:
            behind = at[0] + self.shadow, at[1] + self.shadow
            self.canvas.glyph(behind, self.faces[role][str(digit)], self.height, (back + 255 - self.ink(back, 1)) / 2)
        self.canvas.glyph(at, self.faces[role][str(digit)], self.height, self.ink(back, self.strengths[role]))
        return Label(digit, handwritten=0, height=self.height)

    def add_cursor(self, centre: Point, back: float, is_filled: bool) -> None:
        """A text field's caret, or the mouse's arrow."""
        dice = self.dice
        if dice.chance(0.65):
            x = centre[0] + (self.height * dice.uniform(0.35, 0.5) if is_filled else dice.choice([0, 0, 0, -0.35]))
            self.canvas.block((x, centre[1]), dice.uniform(0.012, 0.04), dice.uniform(0.55, 0.92), self.ink(back, 1))
            return
        arrow = np.zeros((40, 26), np.uint8)
        cv2.fillPoly(arrow, [np.array([(0, 0), (25, 25), (15, 25), (20, 37), (14, 39), (9, 27), (0, 34)])], (255,))
        at, height = (centre[0] + dice.gauss(0.15, 0.2), centre[1] + dice.gauss(0.2, 0.2)), dice.uniform(0.25, 0.5)
        edge = dice.choice([0, 255])
        self.canvas.glyph(at, Glyph(arrow), height, edge)
        self.canvas.glyph((at[0] - height * 0.03, at[1]), Glyph(arrow), height * 0.75, 255 - edge)

    def write_digit(self, centre: Point, digit: int, back: float) -> Label:
        dice, label = self.dice, Label(digit, handwritten=1, marks=[UNKNOWN] * 9)
        if dice.chance(self.marked * 0.25):
            self.write_marks(centre, back)
        label.height = self.hand_height * dice.uniform(0.85, 1.2)
        at = centre[0] + dice.gauss(0, 0.07), centre[1] + dice.gauss(0, 0.06)
        glyph = self.glyphs.handwritten(digit, self.pen, self.slant, dice)
        self.canvas.glyph(at, glyph, label.height, self.ink(back, self.pressure))
        if dice.chance(0.06):
            # Gone over a second time.
            again = at[0] + dice.gauss(0, 0.03), at[1] + dice.gauss(0, 0.03)
            self.canvas.glyph(again, glyph, label.height * dice.uniform(0.9, 1.1), self.ink(back, self.pressure))
        return label

    def write_marks(self, centre: Point, back: float) -> Label:
        dice, label = self.dice, Label()
        digits = sorted(dice.sample(range(1, 10), dice.weighted((1, 2, 3, 4, 5), (3, 6, 3, 1, 0.5))))
        height = dice.uniform(0.2, 0.42 if len(digits) == 2 else 0.32)
        y = dice.choice([-1, -1, -1, 1] + [0] * (len(digits) > 1)) * (0.43 - height / 2)
        pitch = height * dice.uniform(0.7, 1)
        x = dice.uniform(-0.33, max(0.33 - pitch * (min(len(digits), 3) - 1), -0.3))
        scattered = dice.chance(0.25) and height < 0.32
        for index, digit in enumerate(digits):
            dx, dy = x + index % 3 * pitch, y + index // 3 * height * (-1.1 if y > 0 else 1.1)
            if scattered:
                dx, dy = (0.3 * side for side in CORNERS[index])
            at = centre[0] + dx, centre[1] + dy + dice.gauss(0, 0.02)
            glyph = self.glyphs.handwritten(digit, min(self.pen * 1.7, 8), self.slant, dice)
            self.canvas.glyph(at, glyph, height, self.ink(back, self.pressure))
            label.marks[digit - 1] = 1
        return label

    def print_marks(self, centre: Point, back: float) -> Label:
        dice, label, height = self.dice, Label(), self.mark_height
        digits = sorted(dice.sample(range(1, 10), dice.weighted(range(1, 10), (3, 6, 5, 4, 2, 1, 0.5, 0.3, 0.5))))
        if self.mark_layout in ("centre", "edge"):
            height = min(height * 1.2, 1.15 / len(digits))
        for index, digit in enumerate(digits if self.mark_layout != "corners" else digits[:8]):
            x, y = self.mark_place(index, digit, len(digits), height)
            at, shade = (centre[0] + x, centre[1] + y), self.ink(back, self.strengths[1])
            if dice.chance(0.03):
                self.canvas.block(at, 0.28, 0.28, self.ink(back, dice.uniform(0.1, 0.3)))
            self.canvas.glyph(at, self.faces[1][str(digit)], height, shade)
            label.marks[digit - 1] = 1
            if len(digits) == 1 and (x, y) == (0, 0):
                # Only the rest of the board can tell a lone central mark from a small digit.
                return Label(digit, handwritten=0, height=height, marks=[UNKNOWN] * 9)
        return label

    def mark_place(self, index: int, digit: int, count: int, height: float) -> Point:
        pitch = self.mark_pitch
        match self.mark_layout:
            case "centre":
                return (index - (count - 1) / 2) * height * 0.75, 0
            case "edge" if self.mark_edge < 0:
                return -0.34 + index * height * 0.7, -pitch
            case "edge":
                return (index - (count - 1) / 2) * height * 0.75, pitch * 0.85
            case "corners":
                return CORNERS[index][0] * pitch, CORNERS[index][1] * pitch
        down = -1 if self.mark_layout == "calculator" else 1
        return ((digit - 1) % 3 - 1) * pitch, ((digit - 1) // 3 - 1) * pitch * down

    def add_foreign(self, centre: Point, back: float) -> Label:
        dice, face, shade = self.dice, self.faces[0], self.ink(back, self.strengths[0])
        match dice.weighted(("letter", "number", "word", "shape"), (5, 2, 1, 2)):
            case "letter":
                self.canvas.glyph(centre, face[dice.choice(LETTERS)], self.height, shade)
            case "number":
                self.canvas.text(centre, face, str(dice.randint(10, 99)), dice.uniform(0.42, 0.6), shade)
            case "word":
                self.canvas.text(centre, face, "".join(dice.choices(LETTERS, k=3)), dice.uniform(0.25, 0.4), shade)
            case _:
                self.canvas.glyph(centre, blob(dice), dice.uniform(0.5, 0.85), shade)
        return Label(FOREIGN)

    def add_cages(self) -> None:
        """A killer's dashed cages, each with its sum in a corner."""
        dice, centres = self.dice, self.ruling.centres
        size = len(centres)
        cages = np.arange(size * size).reshape(size, size)
        for row, column in np.ndindex(size, size):
            if dice.chance(0.62):
                cages[row, column] = cages[dice.choice([(max(row - 1, 0), column), (row, max(column - 1, 0))])]
        cages = np.pad(cages, 1, constant_values=-1)
        inset, width = dice.uniform(0.36, 0.46), dice.uniform(0.012, 0.03)
        dash, height = dice.choice([0, 0, 0.03, 0.05, 0.07, 0.1]), dice.uniform(0.13, 0.24)
        strength, summed = dice.uniform(0.35, 1), set()
        for row, column in np.ndindex(size, size):
            x, y, cage = centres[column], centres[row], cages[row + 1, column + 1]
            back = self.ruling.backs[row][column]
            shade = self.ink(back, strength)
            left, right, top, bottom = (
                inset if cages[row + 1 + down, column + 1 + across] != cage else 0.5
                for down, across in ((0, -1), (0, 1), (-1, 0), (1, 0))
            )
            for side in (side for side in (-left, right) if abs(side) == inset):
                self.canvas.line((x + side, y - top), True, top + bottom, width, shade, dash)
            for side in (side for side in (-top, bottom) if abs(side) == inset):
                self.canvas.line((x - left, y + side), False, left + right, width, shade, dash)
            label = self.labels[row * size + column]
            label.caged, label.marks = 1, [UNKNOWN] * 9
            if cage not in summed:
                summed.add(cage)
                at = x - 0.42 + height * 0.7, y - 0.43 + height / 2
                self.canvas.block(at, height * 1.5, height * 1.2, back)
                self.canvas.text(at, self.faces[1], str(dice.randint(3, 29)), height, self.ink(back, 0.9))


def blob(dice: Dice) -> Glyph:
    """A solid shape, mirrored like a chess piece."""
    widths = np.array([[dice.uniform(3, 22)] for _ in range(dice.randint(2, 6))], np.float32)
    half: Array = np.arange(24) < cv2.resize(widths, (1, 48))
    return Glyph(np.hstack([half[:, ::-1], half]).astype(np.uint8) * 255)


def prose(face: Face, dice: Dice) -> list[Glyph]:
    """A word's worth of glyphs."""
    return [face[character] for character in dice.choices("aehkmnrsuw" * 6 + LETTERS + DIGITS, k=dice.randint(2, 8))]
