"""A page to draw on, in coordinates measured in cells."""

import cv2
import numpy as np

from arrays import Array
from colours import Colour
from glyphs import Face, Glyph

Point = tuple[float, float]


class Canvas:
    def __init__(self, width: float, height: float, scale: int, colour: Colour) -> None:
        self.scale = scale
        self.pixels: Array = np.empty((round(height * scale), round(width * scale), 3), np.float32)
        self.flood(colour)
        self.resized: dict[tuple[int, int], tuple[Glyph, Array]] = {}

    def flood(self, colour: Colour) -> None:
        self.pixels[:] = np.tile(colour, (self.pixels.shape[1], 1))

    def blend(self, left: int, top: int, cover: Array, colour: Colour) -> None:
        area = self.pixels[max(top, 0) : max(top + cover.shape[0], 0), max(left, 0) : max(left + cover.shape[1], 0)]
        cover = cover[max(-top, 0) :, max(-left, 0) :][: area.shape[0], : area.shape[1]]
        for channel in range(3):
            plane = area[..., channel]
            plane += (colour[channel] - plane) * cover

    def stamp(self, centre: Point, cover: Array, colour: Colour) -> None:
        rows, columns = cover.shape
        self.blend(round(centre[0] * self.scale - columns / 2), round(centre[1] * self.scale - rows / 2), cover, colour)

    def block(self, centre: Point, width: float, height: float, colour: Colour) -> None:
        """A rectangle. One thinner than a pixel is drawn fainter."""
        across, down = width * self.scale, height * self.scale
        shape = max(round(down), 1), max(round(across), 1)
        self.stamp(centre, np.full(shape, min(across, 1) * min(down, 1), np.float32), colour)

    def line(self, start: Point, end: Point, width: float, colour: Colour, dashes: Point = (0, 0)) -> None:
        """A level or upright line. `dashes` is the length of a dash and that of a gap."""
        length, thickness = abs(end[0] - start[0]) + abs(end[1] - start[1]), width * self.scale
        along = np.full(max(round(length * self.scale), 1), min(thickness, 1), np.float32)
        if dashes[0]:
            dash, period = dashes[0] * self.scale, sum(dashes) * self.scale
            along *= (dash - np.arange(len(along), dtype=np.float32) % period).clip(0, 1)
        cover = np.broadcast_to(along, (max(round(thickness), 1), len(along)))
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        self.stamp(middle, cover if start[1] == end[1] else cover.T, colour)

    def stroke(self, paths: list[list[Point]], width: float, colour: Colour, opacity: float = 1) -> None:
        """Lines in any direction, with round ends."""
        scaled = [np.array(path) * self.scale for path in paths]
        thickness = max(round(width * self.scale), 1)
        corner = np.vstack(scaled).min(0).astype(int) - thickness - 1
        columns, rows = np.vstack(scaled).max(0).astype(int) + thickness + 2 - corner
        cover = np.zeros((rows, columns), np.uint8)
        lines = [((path - corner - 0.5) * 8).astype(np.int32) for path in scaled]
        cv2.polylines(cover, lines, False, (255,), thickness, cv2.LINE_AA, 3)
        self.blend(int(corner[0]), int(corner[1]), cover * np.float32(opacity / 255), colour)

    def tile(self, side: float, rounding: float, outline: float = 0) -> Array:
        """The cover of a square whose corners are rounded by a share of its side: 0.5 makes a disc."""
        radius = rounding * side * self.scale
        offsets = np.abs(np.arange(self.scale + 2, dtype=np.float32) - (self.scale + 1) / 2)
        beyond = offsets - (side * self.scale / 2 - radius)
        outside = np.hypot(*np.meshgrid(beyond.clip(0), beyond.clip(0)))
        distance = outside + np.maximum.outer(beyond, beyond).clip(None, 0) - radius
        cover = (0.5 - distance).clip(0, 1)
        return np.asarray(cover * (distance + outline * self.scale + 0.5).clip(0, 1) if outline else cover)

    def glyph(self, centre: Point, glyph: Glyph, height: float, colour: Colour) -> None:
        rows = max(round(height * glyph.size * self.scale), 1)
        if (id(glyph), rows) not in self.resized:
            columns = max(round(glyph.ink.shape[1] * rows / glyph.ink.shape[0]), 1)
            cover = cv2.resize(glyph.ink, (columns, rows), interpolation=cv2.INTER_AREA) / np.float32(255)
            # Holding the glyph keeps its id from being reused.
            self.resized[id(glyph), rows] = glyph, cover
        self.stamp((centre[0], centre[1] + glyph.drop * height), self.resized[id(glyph), rows][1], colour)

    def text(self, centre: Point, face: Face, text: str, height: float, colour: Colour) -> None:
        x = centre[0] - face.width(text) * height / 2
        for character in text:
            advance = face.width(character) * height
            self.glyph((x + advance / 2, centre[1]), face.glyphs[character], height, colour)
            x += advance
