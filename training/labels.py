"""What the networks should say of a cell. src/picture/vision/sight/ reads their outputs in the same order."""

import string
from dataclasses import dataclass

# Teaches nothing.
UNKNOWN = -100.0
# The reader's classes: nothing, these symbols, and last whatever no Sudoku holds.
SYMBOLS = [*map(str, range(1, 17)), "0", *string.ascii_uppercase]
FOREIGN = len(SYMBOLS) + 1
# Pencil marks are 1 to 16, with A to G as 10 to 16, and then 0.
MARKS = 17


def class_of(symbol: str) -> int:
    return SYMBOLS.index(symbol.upper()) + 1


def mark_of(symbol: str) -> int | None:
    if symbol.isdigit():
        return (int(symbol) or MARKS) - 1
    return int(symbol, 17) - 1 if symbol.upper() <= "G" else None


@dataclass
class Label:
    content: int = 0
    handwritten: float = UNKNOWN
    # In cells.
    height: float = UNKNOWN
    # Whether a cell without a digit has pencil marks, and which, if that is known.
    marked: float = 0
    marks: list[float] | None = None

    def row(self) -> list[float]:
        """For the reader."""
        return [self.content, self.handwritten, self.height, UNKNOWN if self.content else self.marked]


# For the tracer: the planes of an array with a row and a column for each cell.
WALL_RIGHT, WALL_BELOW, CAGE_RIGHT, CAGE_BELOW, CAGED, SUMMED, SET_APART, ORNAMENTED = range(8)
TRACES = 8

# For the sum reader: the classes of the units, of which the last is no sum, and then those of the tens.
NO_SUM, UNITS, TENS = 10, 11, 14
