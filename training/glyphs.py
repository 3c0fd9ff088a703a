"""Shapes of digits and letters, from fonts and from handwriting."""

import string
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont
from skimage.morphology import skeletonize

import penmanship
from arrays import Array, Dice

SIGNS = "#%&*+@"
CHARACTERS = string.digits + string.ascii_uppercase + "abcdefghmnrsu" + SIGNS
EIGHT_HEIGHT = 44
MNIST_COPIES = 2500
HAND_PACKAGES = (
    "breip bwht comic-neue dancingscript dkg-handwriting ecolier-court femkeklaver humor-sans kaushanscript kiloji "
    "kristi leckerli-one rufscript seto sjfonts smc-chilanka tlwg-purisa-ttf tomsontalks yusei-magic bajaderka havana"
).split()
COMMON_PACKAGES = "liberation2 urw-base35 texgyre roboto-unhinted open-sans inter dejavu-core wine".split()
UNLIKE_DIGITS = "symbol dings d050000l marlett initials keyboard linbiolinum_k linlibertine_i math".split()


@dataclass
class Glyph:
    """Ink from 0 to 255, cropped. `size` and `drop` are its height and its offset in heights of the font's 8."""

    ink: Array
    size: float = 1.0
    drop: float = 0.0

    def width(self) -> float:
        return float(self.size * self.ink.shape[1] / self.ink.shape[0])


@dataclass
class Face:
    glyphs: dict[str, Glyph]
    # In heights of the 8.
    spacing: float = 0.14
    # Whether a 1 takes as much room as an 8.
    tabular: bool = True

    def width(self, text: str) -> float:
        least = self.glyphs["8"].width() if self.tabular else 0
        return sum(max(self.glyphs[character].width(), least) + self.spacing for character in text)


def cropped(ink: Array) -> Array:
    x, y, width, height = cv2.boundingRect((ink > 30).astype(np.uint8))
    return ink[y : y + max(height, 1), x : x + max(width, 1)].copy()


def read_face(path: Path) -> Face | None:
    with TTFont(path, fontNumber=0, lazy=True) as tables:
        mapped = tables.getBestCmap() or {}
        if "EBDT" in tables or any(ord(character) not in mapped for character in CHARACTERS):
            return None
    _, top, _, bottom = ImageFont.truetype(path, 100).getmask("8").getbbox() or (0, 0, 0, 0)
    if bottom - top < 30:
        return None
    font = ImageFont.truetype(path, 100 * EIGHT_HEIGHT / (bottom - top))
    glyphs, middle = {}, 0.0
    for character in "8" + CHARACTERS:
        page = Image.new("L", (160, 160))
        ImageDraw.Draw(page).text((40, 110), character, 255, font, anchor="ls")
        _, top, _, bottom = page.getbbox() or (0, 0, 0, 1)
        middle = middle or (top + bottom) / 2
        drop = ((top + bottom) / 2 - middle) / EIGHT_HEIGHT
        # Sixteen shades are enough, and pack into half the room.
        glyphs[character] = Glyph(cropped(np.asarray(page)) // 16 * 17, (bottom - top) / EIGHT_HEIGHT, drop)
    # Hairlines vanish at the size of a cell.
    if not 45 < glyphs["8"].ink.mean() < 215:
        return None
    return Face(glyphs)


def skeleton(path: Path) -> Array:
    large = np.asarray(Image.open(path).convert("L").resize((64, 64), Image.Resampling.BICUBIC))
    return np.packbits(np.pad(skeletonize(large > 110), 4), axis=1)


class Glyphs:
    """Every face and every handwritten digit that the drawings choose from."""

    def __init__(self, fonts: Path, mnist: Path) -> None:
        self.printed: list[list[Face]] = []
        self.popularity: list[float] = []
        self.written: list[list[Face]] = []
        for package in sorted(fonts.iterdir()):
            self.add_package(package)
        self.skeletons = {
            digit: np.stack([skeleton(path) for path in sorted((mnist / digit).glob("*.png"))[:MNIST_COPIES]])
            for digit in string.digits
        }

    def add_package(self, package: Path) -> None:
        name = package.name.removeprefix("fonts-")
        distinct: dict[bytes, list[Face]] = {}
        for path in sorted(package.rglob("*.[ot]tf")):
            if path.is_symlink() or any(word in path.name.lower() for word in UNLIKE_DIGITS):
                continue
            if face := read_face(path):
                slanted = any(word in path.name.lower() for word in ("ital", "obli", "-it", "z003", "chorus"))
                distinct.setdefault(face.glyphs["2"].ink.tobytes(), [face] * (1 if slanted else 8))
        faces = [face for copies in distinct.values() for face in copies]
        if faces and name in HAND_PACKAGES:
            self.written.append(faces)
        elif faces:
            self.printed.append(faces)
            self.popularity.append(len(distinct) ** 0.4 * (4 if name in COMMON_PACKAGES else 1))

    def face(self, dice: Dice, playful: bool = False) -> Face:
        """Type, or if `playful` a face that imitates handwriting."""
        face = dice.choice(dice.choice(self.written) if playful else dice.weighted(self.printed, self.popularity))
        return replace(face, spacing=dice.triangular(0.03, 0.24, 0.14), tabular=dice.chance(0.7))

    def handwritten(self, character: str, pen: float, slant: float, dice: Dice) -> Glyph:
        """`pen` is the stroke's width, in a digit about 45 high."""
        weights = 5 * (character in self.skeletons), 5 * (character in penmanship.FORMS), 1.2
        source = dice.weighted(("mnist", "strokes", "font"), weights)
        if source == "font":
            ink = dice.choice(dice.choice(self.written)).glyphs[character].ink
        else:
            if source == "mnist":
                path = np.unpackbits(self.skeletons[character][dice.randrange(MNIST_COPIES)], axis=1) * 255
            else:
                path = penmanship.trace(character, dice)
            distance = cv2.distanceTransform(255 - path, cv2.DIST_L2, 3)
            ink = cropped((np.clip(pen / 2 + 0.5 - distance, 0, 1) * 255).astype(np.uint8))
        ink = cv2.copyMakeBorder(ink, 6, 6, 16, 16, cv2.BORDER_CONSTANT)
        height, width = ink.shape
        shear, tilt = slant + dice.gauss(0, 0.07), dice.gauss(0, 0.08)
        matrix = np.array([[1, -shear, shear * height / 2], [tilt, 1, -tilt * width / 2]])
        ink = cropped(cv2.warpAffine(ink, matrix, (width, height)))
        pressure = np.array([dice.uniform(0.55, 1.15) for _ in range(16)], np.float32).reshape(4, 4)
        return Glyph((ink * cv2.resize(pressure, ink.shape[::-1]).clip(0, 1)).astype(np.uint8))
