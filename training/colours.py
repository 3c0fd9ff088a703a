"""Colours, as arrays of red, green and blue from 0 to 255."""

import colorsys

import numpy as np

from arrays import Array, Dice

Colour = Array


def grey(shade: float) -> Colour:
    return np.full(3, shade, np.float32)


def brightness(colour: Colour) -> float:
    return float(0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2])


def mix(start: Colour, end: Colour, share: float) -> Colour:
    return np.asarray(start + (end - start) * np.float32(share))


def tinted(shade: float, hue: float, vividness: float) -> Colour:
    """A colour about as bright as `shade`."""
    pure = np.array(colorsys.hsv_to_rgb(hue % 1, 1, 255), np.float32)
    return np.asarray((shade + (pure - brightness(pure)) * vividness).clip(0, 255), np.float32)


def near(shade: float, coloured: float, dice: Dice, most: float = 0.7) -> Colour:
    """A grey or, with the probability `coloured`, a colour as bright. Blue is the commonest."""
    hue = dice.gauss(0.61, 0.04) if dice.chance(0.4) else dice.random()
    return tinted(shade, hue, dice.uniform(0.04, most) if dice.chance(coloured) else 0)
