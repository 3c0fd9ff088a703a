"""Packs the fonts, the handwriting and the photos into the one file that train.py reads."""

import argparse
import lzma
import pickle
from pathlib import Path

import photos
from glyphs import Glyphs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--fonts", type=Path, required=True, help="one folder for each package in fonts.txt")
    parser.add_argument("--mnist", type=Path, required=True, help="a checkout of rasbt/mnist-pngs")
    parser.add_argument("--wicht", type=Path, required=True, help="a checkout of wichtounet/sudoku_dataset")
    parser.add_argument("--kubiesa", type=Path, required=True, help="a checkout of AlexKubiesa/sudoku-scanner")
    options = parser.parse_args()
    material = (
        Glyphs(options.fonts, options.mnist / "train"),
        photos.wicht(options.wicht) + photos.kubiesa(options.kubiesa),
    )
    with lzma.open(options.output, "wb", preset=3) as file:
        pickle.dump(material, file)


if __name__ == "__main__":
    main()
