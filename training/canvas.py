"""A grey page to draw on, in coordinates measured in cells."""

import cv2
import numpy as np

from arrays import Array
from glyphs import Face, Glyph

Point = tuple[float, float]


class Canvas:
    def __init__(self, cells: float, scale: int, shade: float) -> None:
        self.scale = scale
        self.pixels: Array = np.full((round(cells * scale),) * 2, shade, np.float32)
        self.resized: dict[tuple[int, int], tuple[Glyph, Array]] = {}

    def blend(self, left: int, top: int, cover: Array, shade: float) -> None:
        area = self.pixels[max(top, 0) : max(top + cover.shape[0], 0), max(left, 0) : max(left + cover.shape[1], 0)]
        area += (shade - area) * cover[max(-top, 0) :, max(-left, 0) :][: area.shape[0], : area.shape[1]]

    def block(self, centre: Point, width: float, height: float, shade: float) -> None:
        """A rectangle. One thinner than a pixel is drawn fainter."""
        across, down = width * self.scale, height * self.scale
        columns, rows = max(round(across), 1), max(round(down), 1)
        cover = np.broadcast_to(np.float32(min(across, 1) * min(down, 1)), (rows, columns))
        self.blend(round(centre[0] * self.scale - columns / 2), round(centre[1] * self.scale - rows / 2), cover, shade)

    def line(self, start: Point, upright: bool, length: float, width: float, shade: float, dash: float = 0) -> None:
        step = 2 * dash or 2 * length
        for offset in np.arange(0, length, step).tolist():
            along = offset + step / 4
            if upright:
                self.block((start[0], start[1] + along), width, step / 2, shade)
            else:
                self.block((start[0] + along, start[1]), step / 2, width, shade)

    def stamp(self, centre: Point, cover: Array, shade: float) -> None:
        rows, columns = cover.shape
        self.blend(round(centre[0] * self.scale - columns / 2), round(centre[1] * self.scale - rows / 2), cover, shade)

    def tile(self, side: float, rounding: float, outline: float = 0) -> Array:
        """The cover of a square whose corners are rounded by a share of its side: 0.5 makes a disc."""
        radius = rounding * side * self.scale
        offsets = np.abs(np.arange(self.scale + 2, dtype=np.float32) - (self.scale + 1) / 2)
        beyond = offsets - (side * self.scale / 2 - radius)
        outside = np.hypot(*np.meshgrid(beyond.clip(0), beyond.clip(0)))
        distance = outside + np.maximum.outer(beyond, beyond).clip(None, 0) - radius
        cover = (0.5 - distance).clip(0, 1)
        return np.asarray(cover * (distance + outline * self.scale + 0.5).clip(0, 1) if outline else cover)

    def glyph(self, centre: Point, glyph: Glyph, height: float, shade: float) -> None:
        rows = max(round(height * glyph.size * self.scale), 1)
        if (id(glyph), rows) not in self.resized:
            columns = max(round(glyph.ink.shape[1] * rows / glyph.ink.shape[0]), 1)
            cover = cv2.resize(glyph.ink, (columns, rows), interpolation=cv2.INTER_AREA) / np.float32(255)
            # Holding the glyph keeps its id from being reused.
            self.resized[id(glyph), rows] = glyph, cover
        self.stamp((centre[0], centre[1] + glyph.drop * height), self.resized[id(glyph), rows][1], shade)

    def text(self, centre: Point, face: Face, text: str, height: float, shade: float) -> None:
        pitch = min(face["8"].ink.shape[1] / face["8"].ink.shape[0] * 1.2, 0.95) * height
        for index, character in enumerate(text):
            self.glyph((centre[0] + (index - (len(text) - 1) / 2) * pitch, centre[1]), face[character], height, shade)
