"""What a board's drawing has to show: its size, regions, cages and extra houses. None of it is solvable."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from skimage.measure import label

from arrays import Array, Dice

Place = tuple[int, int]
BOXES = {4: (2, 2), 6: (2, 3), 8: (2, 4), 9: (3, 3), 10: (2, 5), 12: (3, 4), 16: (4, 4)}
SIZES = {4: 5, 5: 1, 6: 13, 7: 1.5, 8: 4, 9: 62, 10: 1.5, 12: 4, 16: 10}
UNCAGED = -1


@dataclass
class Plan:
    size: int
    # A box's rows and columns, or None for a jigsaw.
    box: Place | None
    regions: Array
    cages: Array
    # "diagonals", "windows", "other" for a house that Ninefold does not have, or "".
    extra: str
    extra_cells: Array

    def places(self) -> Iterator[Place]:
        return ((row, column) for row in range(self.size) for column in range(self.size))

    def is_killer(self) -> bool:
        return bool((self.cages != UNCAGED).any())


def neighbours(place: Place, size: int) -> list[Place]:
    row, column = place
    around = (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)
    return [(y, x) for y, x in around if 0 <= y < size and 0 <= x < size]


def boxes(size: int, box: Place) -> Array:
    rows, columns = np.indices((size, size))
    return np.asarray(rows // box[0] * size + columns // box[1])


def bent(regions: Array, dice: Dice) -> Array:
    """Cells join a neighbour's region, unless theirs is the smaller."""
    size = len(regions)
    for _ in range(round(size * size * dice.ratio(0.3, 5))):
        place = dice.randrange(size), dice.randrange(size)
        around = [regions[other] for other in neighbours(place, size)]
        other = dice.choice(around)
        is_tip = around.count(regions[place]) <= 2
        if is_tip and (regions == regions[place]).sum() >= (regions == other).sum():
            regions[place] = other
    return regions


def grown(size: int, usual: float, dice: Dice) -> Array:
    """Connected pieces of about `usual` cells."""
    pieces = np.full((size, size), UNCAGED)
    for number, index in enumerate(dice.sample(range(size * size), size * size)):
        cells = [divmod(index, size)]
        if pieces[cells[0]] != UNCAGED:
            continue
        pieces[cells[0]] = number
        for _ in range(min(round(dice.ratio(usual * 0.6, usual * 1.7)), size) - 1):
            free = [other for cell in cells for other in neighbours(cell, size) if pieces[other] == UNCAGED]
            if free:
                cells.append(dice.choice(free))
                pieces[cells[-1]] = number
        if len(cells) == 1 and dice.chance(0.75):
            pieces[cells[0]] = max(pieces[dice.choice(neighbours(cells[0], size))], 0)
    return pieces


def colouring(pieces: Array, count: int, dice: Dice) -> Array:
    """For each cell a colour's number, which differs between pieces that touch. There are `count` or a few more."""
    touching: dict[int, set[int]] = {int(piece): set() for piece in pieces.flat}
    for first, second in ((pieces[1:], pieces[:-1]), (pieces[:, 1:], pieces[:, :-1])):
        for one, other in zip(first.flat, second.flat, strict=True):
            touching[one].add(other)
            touching[other].add(one)
    chosen: dict[int, int] = {}
    for piece, others in touching.items():
        free = [colour for colour in range(count + 12) if all(chosen.get(other) != colour for other in others)]
        chosen[piece] = dice.choice([colour for colour in free if colour < count] or free[:1])
    return np.asarray(np.vectorize(chosen.get)(pieces))


def extra_cells(extra: str, size: int, dice: Dice) -> Array:
    rows, columns = np.indices((size, size))
    match extra:
        case "diagonals":
            return np.asarray((rows == columns) | (rows + columns == size - 1))
        case "windows":
            return np.asarray((rows % 4 != 0) & (columns % 4 != 0))
        case "other":
            across, down = np.abs(rows - 4), np.abs(columns - 4)
            centre = across + down == 0
            star = centre | (across * down == 0) & (across + down == 3) | (across == 2) & (down == 2)
            return dice.choice([star, (rows % 3 == 1) & (columns % 3 == 1), star & ~centre | (across * down == 16)])
    return np.zeros((size, size), bool)


def choose(dice: Dice) -> Plan:
    size = dice.weighted(list(SIZES), list(SIZES.values()))
    box = BOXES.get(size, (1, size))[:: dice.weighted((1, -1), (6, 1))]
    is_killer = dice.chance(0.33 if size <= 9 else 0.12)
    is_jigsaw = size not in BOXES or dice.chance(0.07 if is_killer else 0.25)
    regions = boxes(size, (box[0], box[1]))
    if is_jigsaw:
        regions = bent(regions, dice) if size in BOXES and dice.chance(0.7) else grown(size, size * 1.5, dice)
    cages = np.full((size, size), UNCAGED)
    if is_killer:
        cages = grown(size, dice.triangular(2, 5.5, 2.6), dice)
        if dice.chance(0.12):
            dropped = dice.uniform(0.05, 0.8)
            cages[np.isin(cages, [cage for cage in np.unique(cages) if dice.chance(dropped)])] = UNCAGED
        elif dice.chance(0.15):
            # A clue may stand in no cage.
            for _ in range(dice.randint(1, size + 3)):
                cages[dice.randrange(size), dice.randrange(size)] = UNCAGED
            cages = label(cages, UNCAGED, connectivity=1) - 1
    weights = (100, 7 if is_killer or is_jigsaw else 22, (4 if is_killer or is_jigsaw else 20) * (size == 9), size == 9)
    extra = dice.weighted(("", "diagonals", "windows", "other"), weights)
    return Plan(size, None if is_jigsaw else (box[0], box[1]), regions, cages, extra, extra_cells(extra, size, dice))
