"""The two public sets of photos, with their makers' labels."""

import csv
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from arrays import Array
from boards import UNKNOWN, Label

SQUARE = np.array([[0, 0], [9, 0], [9, 9], [0, 9]], np.float32)
ONLY_MARKS = 10


@dataclass
class Photo:
    # The grid with one cell of margin, `cell` pixels to a cell.
    straightened: Array
    contents: list[int]
    has_handwriting: bool
    sharp: bool
    held_out: bool
    cell: int = 48

    def cells(self) -> list[tuple[tuple[float, float], Label]]:
        centres = [((index % 9 + 1.5) * self.cell, (index // 9 + 1.5) * self.cell) for index in range(81)]
        return list(zip(centres, map(self.label, self.contents), strict=True))

    def label(self, content: int) -> Label:
        if content == ONLY_MARKS:
            return Label(marks=[UNKNOWN] * 9)
        return Label(content, handwritten=0 if content and not self.has_handwriting else UNKNOWN)


def straighten(path: Path, corners: Array) -> Array:
    """`corners` go clockwise from the top left."""
    pixels = np.asarray(cv2.imread(str(path), cv2.IMREAD_GRAYSCALE))
    matrix = cv2.getPerspectiveTransform(corners.astype(np.float32), (SQUARE + 1) * Photo.cell * 3)
    large = cv2.warpPerspective(pixels, matrix, (33 * Photo.cell,) * 2, borderMode=cv2.BORDER_REPLICATE)
    return cv2.resize(large, (11 * Photo.cell,) * 2, interpolation=cv2.INTER_AREA)


def wicht(root: Path) -> list[Photo]:
    """The photos named in v2_train. Every eighth is held out."""
    with (root / "outlines_sorted.csv").open() as outlines:
        corners = {Path(row[0]).name: row[1:] for row in csv.reader(outlines)}
    photos = []
    for index, name in enumerate((root / "datasets/v2_train.desc").read_text().split()):
        path = root / name
        if path.name in corners:
            contents = [int(word) for word in path.with_suffix(".dat").read_text().split()[-81:]]
            pixels = straighten(path, np.array(corners[path.name], float).reshape(4, 2))
            sharp = float(cv2.Laplacian(pixels, cv2.CV_32F).std()) > 15
            photos.append(Photo(pixels, contents, has_handwriting=False, sharp=sharp, held_out=index % 8 == 0))
    return photos


def kubiesa(root: Path) -> list[Photo]:
    """The photos in `train`. The four photos of each of the last three puzzles are held out."""
    folder = root / "datasets/end_to_end/train"
    with (folder / "metadata.csv").open() as metadata:
        rows = list(csv.DictReader(metadata))
    held_out = sorted({row["Puzzle"] for row in rows})[-3:]
    photos = []
    for row in rows:
        names = ("topleft", "topright", "bottomright", "bottomleft")
        corners = np.array([[float(row[f"{axis}_{name}_absolute"]) for axis in "xy"] for name in names])
        contents = [int(word) for word in (folder / "labels" / row["Name"]).with_suffix(".txt").read_text().split()]
        pixels = straighten(folder / "images" / row["Name"], corners)
        photos.append(Photo(pixels, contents, has_handwriting=True, sharp=True, held_out=row["Puzzle"] in held_out))
    return photos
