"""Digits and letters as pen strokes, in the forms taught in different countries. MNIST has few of the European ones."""

import cv2
import numpy as np

from arrays import Array, Dice

# A form is strokes split by "|". A stroke is points "xy" on a 10 by 10 lattice, y downwards, joined by a
# smooth curve. A repeated point makes a corner.
FORMS = {
    "1": [
        "50 59",
        "50 59",
        "24 60 60 69",
        "06 60 60 59",
        "32 50 50 59",
        "32 50 50 59|29 89",
        "15 43 70 70 59",
        "08 60 60 79",
        "17 44 70 70 48 49",
    ],
    "2": [
        "22 40 71 73 46 19 19 89",
        "22 40 71 74 48 19 17 37 69 98",
        "21 50 72 55 29 29 58 89",
        "11 70 70 19 19 99",
        "33 21 50 72 65 19 19 38 69 88",
        "32 51 70 62 36 29 29 58 97",
        "23 41 60 72 56 29 18 36 58 89",
    ],
    "3": [
        "21 50 72 44 44 76 68 49 18",
        "20 80 80 44 44 75 78 49 18",
        "22 40 71 63 34 34 75 87 59 29",
        "20 60 62 44 65 77 59 28",
        "31 60 71 44 44 65 67 39 19",
    ],
    "4": [
        "60 16 16 96|60 69",
        "20 15 15 85|70 69",
        "40 16 16 96|64 69",
        "20 23 35 74|70 79",
        "69 60 60 06 06 96",
        "50 24 16 46 85|63 59",
        "40 23 25 54 72 72 59",
        "50 16 16 75 73 73 59",
    ],
    "5": [
        "80 30 30 24 24 53 85 78 49 18",
        "30 24 24 64 77 49 18|30 90",
        "80 40 22 44 76 68 29",
        "31 34 34 65 67 49 28|41 90",
        "32 34 34 55 67 49 19|32 90",
        "90 41 33 55 67 49 28",
    ],
    "6": [
        "70 32 16 39 78 76 55 27",
        "60 24 27 49 77 65 36 28",
        "81 60 31 15 28 59 87 64 25",
        "50 25 28 59 77 56 38",
        "80 51 25 28 49 67 55 36",
        "70 33 27 49 77 65 26",
    ],
    "7": [
        "10 80 80 39",
        "10 80 80 49|25 85",
        "12 10 10 80 80 54 49",
        "11 41 80 80 55 49|35 94",
        "13 20 20 70 70 69",
        "12 10 10 80 80 39|24 84",
    ],
    "8": [
        "71 50 21 33 66 78 49 28 36 63 71",
        "54 22 50 72 54|54 27 49 77 54",
        "60 30 22 55 77 49 27 54 80",
        "70 31 33 66 59 28 45 72 60",
        "60 41 43 57 39 28 45 81",
    ],
    "9": [
        "71 50 21 24 54 71 71 69",
        "71 50 21 24 54 72 71 71 76 59 28",
        "72 50 22 34 64 81 81 49",
        "80 40 12 34 73 80 80 77 59 19",
        "63 34 22 50 72 75 58 29",
        "71 50 22 33 62 71 71 75 68 49 18",
        "60 31 23 43 62 62 75 68 39 19",
    ],
    "0": ["50 22 27 49 77 72 50", "60 22 27 49 77 72 40 31"],
    "A": ["19 50 50 89|26 76", "19 23 50 73 89|16 86"],
    "B": ["20 29|20 60 72 34 34 76 78 29", "29 20 20 61 63 34 34 86 68 19"],
    "C": ["71 50 22 16 49 88", "82 60 23 27 59 87"],
    "D": ["20 29|20 61 84 68 29", "20 29|10 50 83 77 19"],
    "E": ["80 20 20 29 29 89|24 64", "20 29|20 80|24 74|29 89"],
    "F": ["80 20 20 29|24 64", "30 39|20 80|25 75"],
    "G": ["71 50 22 16 49 87 85 85 55", "71 50 22 16 49 77|55 85 85 89"],
}
SIDE = 72


def curve(points: Array) -> Array:
    """A Catmull-Rom spline through the points."""
    padded = np.vstack([points[:1], points, points[-1:]])
    t = np.linspace(0, 1, 6)[:, None, None]
    a, b, c, d = padded[:-3], padded[1:-2], padded[2:-1], padded[3:]
    spline = b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
    return np.asarray(spline.transpose(1, 0, 2).reshape(-1, 2))


def trace(character: str, dice: Dice) -> Array:
    """The path of a pen writing the character, as a thin white line."""
    page = np.zeros((SIDE, SIDE), np.uint8)
    tremor, width = dice.uniform(0.25, 0.65), dice.uniform(0.55, 1.1)
    moved: dict[str, tuple[float, float]] = {}
    for stroke in dice.choice(FORMS[character]).split("|"):
        for name in stroke.split():
            x, y = int(name[0]) + dice.gauss(0, tremor), int(name[1]) + dice.gauss(0, tremor)
            moved.setdefault(name, ((x - 4.5) * width, y - 4.5))
        points = np.array([moved[name] for name in stroke.split()]) * 5 + SIDE / 2
        cv2.polylines(page, [(curve(points) * 8).astype(np.int32)], False, (255,), 1, cv2.LINE_8, 3)
    return page
