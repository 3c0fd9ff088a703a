"""The networks, and what each is blamed for. They see levels from 0 to 255."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from labels import FOREIGN, MARKS, TENS, TRACES, UNITS, UNKNOWN


def layer(inputs: int, outputs: int, stride: int = 1, size: int = 3) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, size, stride, (size - stride + 1) // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def head(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(
        nn.Flatten(), nn.Linear(inputs, hidden), nn.BatchNorm1d(hidden), nn.ReLU(), nn.Linear(hidden, outputs)
    )


def standardised(pictures: Tensor) -> Tensor:
    centred = pictures - pictures.mean((2, 3), keepdim=True)
    return centred / (torch.sqrt((centred * centred).mean((1, 2, 3), keepdim=True)) + 4)


def misjudged(odds: Tensor, wanted: Tensor) -> Tensor:
    """The loss of each yes or no that is known."""
    return functional.binary_cross_entropy_with_logits(odds, wanted.clamp(min=0), reduction="none") * (wanted >= 0)


def misclassified(odds: Tensor, wanted: Tensor) -> Tensor:
    return functional.cross_entropy(odds, wanted.long(), ignore_index=int(UNKNOWN), label_smoothing=0.002)


class Locator(nn.Module):
    """For every four pixels of a picture, the odds that a cell of some grid has its centre there."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(layer(1, 16, 2, 4), layer(16, 24, 2, 4))
        self.middle = nn.Sequential(layer(24, 40, 2), layer(40, 40))
        self.coarse = nn.Sequential(layer(40, 64, 2), layer(64, 64), layer(64, 64), layer(64, 40, size=1))
        self.merge = nn.Sequential(layer(40, 40), layer(40, 24, size=1))
        self.head = nn.Sequential(layer(24, 16), nn.Conv2d(16, 1, 3, padding=1))
        self.enlarge = nn.Upsample(scale_factor=2)

    def forward(self, detail: Tensor) -> Tensor:
        """`detail` is each pixel's brightness less the mean of the nine by nine around it."""
        # Squashing lets a faint line count beside a black digit.
        fine = self.fine(detail / (detail.abs() + 8))
        middle = self.middle(fine)
        merged = self.merge(middle + self.enlarge(self.coarse(middle)))
        odds: Tensor = self.head(fine + self.enlarge(merged))
        return odds

    def loss(self, odds: Tensor, heat: Tensor) -> Tensor:
        return misjudged(odds, heat).mean()


class Reader(nn.Module):
    """What one cell holds: its class, and then the rest of a `Label`."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            layer(3, 24, 2, 5),
            layer(24, 24),
            layer(24, 48, 2),
            layer(48, 48),
            layer(48, 80, 2),
            layer(80, 80),
            head(80 * 25, 160, FOREIGN + 4),
        )

    def forward(self, crops: Tensor) -> Tensor:
        outputs: Tensor = self.layers(standardised(crops))
        return outputs

    def loss(self, outputs: Tensor, labels: Tensor) -> Tensor:
        rest, wanted = outputs[:, FOREIGN + 1 :], labels[:, 1:]
        height = (rest[:, 1] - wanted[:, 1]).abs() * (wanted[:, 1] != UNKNOWN)
        handwriting, marked = (misjudged(rest[:, index], wanted[:, index]) for index in (0, 2))
        others = 0.6 * handwriting + 2 * height + 0.3 * marked
        return misclassified(outputs[:, : FOREIGN + 1], labels[:, 0]) + others.mean()


class MarkReader(nn.Module):
    """Which pencil marks are anywhere in a cell. Where one stands helps to tell it when it is blurred."""

    def __init__(self) -> None:
        super().__init__()
        self.shapes = nn.Sequential(layer(3, 24, 2, 4), layer(24, 48, 2, 4), layer(48, 48), layer(48, 80, 2))
        self.places = nn.Parameter(torch.zeros(80, 8, 8))
        self.marks = nn.Sequential(layer(80, 80), layer(80, 96, size=1), nn.Conv2d(96, MARKS, 1))

    def forward(self, crops: Tensor) -> Tensor:
        odds: Tensor = self.marks(self.shapes(standardised(crops)) + self.places)
        # The odds that any place has a mark are the sum of the places' odds.
        return (odds.float().exp().mean((2, 3)) + 1e-12).log()

    def loss(self, odds: Tensor, marks: Tensor) -> Tensor:
        return misjudged(odds, marks).sum(1).mean()


class SumReader(nn.Module):
    """The units and the tens of the sum in a cell's corner."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            layer(3, 24, 2, 4),
            layer(24, 48, 2, 4),
            layer(48, 48),
            layer(48, 64, 2),
            layer(64, 64),
            layer(64, 64, 2),
            head(64 * 12, 128, UNITS + TENS),
        )

    def forward(self, crops: Tensor) -> Tensor:
        outputs: Tensor = self.layers(standardised(crops))
        return outputs

    def loss(self, outputs: Tensor, labels: Tensor) -> Tensor:
        return misclassified(outputs[:, :UNITS], labels[:, 0]) + misclassified(outputs[:, UNITS:], labels[:, 1])


class Tracer(nn.Module):
    """The rules that are drawn on a whole board, cell by cell. A wall is thick only beside the other lines."""

    def __init__(self) -> None:
        super().__init__()
        self.cells = nn.Sequential(
            layer(3, 32, 4, 6),
            layer(32, 32),
            layer(32, 48, 2),
            layer(48, 48),
            layer(48, 32, size=1),
            nn.Conv2d(32, 96, 7, 5, bias=False),
            nn.BatchNorm2d(96),
            nn.ReLU(inplace=True),
        )
        self.near = nn.ModuleList(nn.Sequential(layer(96, 64), layer(64, 96, size=1)) for _ in range(3))
        self.far = nn.ModuleList(nn.Conv2d(96, 96, 1) for _ in range(3))
        self.head = nn.Conv2d(96, TRACES, 1)

    def forward(self, boards: Tensor) -> Tensor:
        cells = self.cells(standardised(boards))
        for near, far in zip(self.near, self.far, strict=True):
            cells = cells + near(cells + far(cells.mean((2, 3), keepdim=True)))
        odds: Tensor = self.head(cells)
        return odds

    def loss(self, odds: Tensor, traces: Tensor) -> Tensor:
        return misjudged(odds, traces).sum(1).mean()
