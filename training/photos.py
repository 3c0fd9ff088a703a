"""The two public sets of photos, with their makers' labels."""

import csv
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from arrays import Array
from labels import UNKNOWN, Label

SQUARE = np.array([[0, 0], [9, 0], [9, 9], [0, 9]], np.float32)
ONLY_MARKS = 10
# These of Wicht's photos lie on their side, and their labels do not.
SIDEWAYS = ("image1031", "image1036", "image1038", "image1039", "image1040", "image1043", "image1083")


@dataclass
class Photo:
    # A JPEG of the grid with one cell of margin, `cell` pixels to a cell.
    jpeg: Array
    contents: list[int]
    # For each cell, whether its digit is handwritten.
    written: list[float]
    sharp: bool
    held_out: bool
    cell: int = 48

    def pixels(self) -> Array:
        return np.asarray(cv2.imdecode(self.jpeg, cv2.IMREAD_COLOR_RGB))

    def cells(self) -> list[tuple[tuple[float, float], Label]]:
        centres = [((index % 9 + 1.5) * self.cell, (index // 9 + 1.5) * self.cell) for index in range(81)]
        return list(zip(centres, map(label, self.contents, self.written), strict=True))


def label(content: int, written: float) -> Label:
    if content == ONLY_MARKS:
        return Label(marked=1)
    return Label(content, handwritten=written if content else UNKNOWN)


def straighten(path: Path, corners: Array) -> Array:
    """A JPEG of the grid between `corners`, which go clockwise from the top left."""
    pixels = np.asarray(cv2.imread(str(path)))
    matrix = cv2.getPerspectiveTransform(corners.astype(np.float32), (SQUARE + 1) * Photo.cell * 3)
    large = cv2.warpPerspective(pixels, matrix, (33 * Photo.cell,) * 2, borderMode=cv2.BORDER_REPLICATE)
    small = cv2.resize(large, (11 * Photo.cell,) * 2, interpolation=cv2.INTER_AREA)
    return np.asarray(cv2.imencode(".jpg", small, [cv2.IMWRITE_JPEG_QUALITY, 88])[1])


def greys(jpeg: Array) -> Array:
    return np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE))


def wicht(root: Path) -> list[Photo]:
    """The photos named in v2_train. Every eighth is held out."""
    with (root / "outlines_sorted.csv").open() as outlines:
        corners = {Path(row[0]).name: row[1:] for row in csv.reader(outlines)}
    photos = []
    for index, name in enumerate((root / "datasets/v2_train.desc").read_text().split()):
        path = root / name
        if path.name in corners and path.stem not in SIDEWAYS:
            contents = [int(word) for word in path.with_suffix(".dat").read_text().split()[-81:]]
            jpeg = straighten(path, np.array(corners[path.name], float).reshape(4, 2))
            sharp = float(cv2.Laplacian(greys(jpeg), cv2.CV_32F).std()) > 15
            photos.append(Photo(jpeg, contents, [0.0] * 81, sharp=sharp, held_out=index % 8 == 0))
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
        jpeg = straighten(folder / "images" / row["Name"], corners)
        photos.append(Photo(jpeg, contents, [UNKNOWN] * 81, sharp=True, held_out=row["Puzzle"] in held_out))
    label_handwriting(photos)
    return photos


def label_handwriting(photos: list[Photo]) -> None:
    """The set does not say which digits are written. Its clues are symmetric, and all in one face."""

    pixels = {id(photo): greys(photo.jpeg) for photo in photos}

    def around(photo: Photo, index: int, reach: int) -> Array:
        x, y = (round(at) for at in photo.cells()[index][0])
        return pixels[id(photo)][y - reach : y + reach, x - reach : x + reach].astype(np.float32)

    def is_digit(content: int) -> bool:
        return 0 < content < ONLY_MARKS

    pairs = [(p, i) for p in photos for i in range(81) if is_digit(p.contents[i]) and is_digit(p.contents[80 - i])]
    likeness = {}
    for digit in range(1, 10):
        copies = [(photo, index) for photo, index in pairs if photo.contents[index] == digit]
        views = [around(photo, index, 23) for photo, index in copies]
        # The copy that is most like the others is print.
        scores = [
            [cv2.matchTemplate(v, m[8:-8, 10:-10], cv2.TM_CCOEFF_NORMED).max() for v in views] for m in views[::9]
        ]
        for (photo, index), score in zip(copies, max(scores, key=sum), strict=True):
            likeness[id(photo), index] = float(score)
    for photo in photos:
        for index in range(81):
            both = [likeness.get((id(photo), at), 0) for at in (index, 80 - index)]
            photo.written[index] = 0 if min(both) > 0.85 else 1 if max(both) < 0.75 else UNKNOWN
