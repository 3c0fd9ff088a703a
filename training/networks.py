"""The two networks. Both work in grey levels from 0 to 255."""

import torch
from torch import Tensor, nn

# The reader's outputs: 11 classes, then handwritten, caged, height and nine pencil marks.
CLASSES, OUTPUTS = 11, 23


def layer(inputs: int, outputs: int, stride: int = 1, size: int = 3) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, size, stride, (size - stride + 1) // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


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
        """`detail` is each pixel less the mean of the nine by nine around it."""
        # Squashing lets a faint line count beside a black digit.
        fine = self.fine(detail / (detail.abs() + 8))
        middle = self.middle(fine)
        merged = self.merge(middle + self.enlarge(self.coarse(middle)))
        odds: Tensor = self.head(fine + self.enlarge(merged))
        return odds


class Reader(nn.Module):
    """What one cell holds."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            layer(1, 24, 2, 5),
            layer(24, 24),
            layer(24, 48, 2),
            layer(48, 48),
            layer(48, 80, 2),
            layer(80, 80),
            nn.Flatten(),
            nn.Linear(80 * 25, 160),
            nn.BatchNorm1d(160),
            nn.ReLU(inplace=True),
            nn.Linear(160, OUTPUTS),
        )

    def forward(self, crops: Tensor) -> Tensor:
        centred = crops - crops.mean((2, 3), keepdim=True)
        spread = torch.sqrt((centred * centred).mean((2, 3), keepdim=True))
        outputs: Tensor = self.layers(centred / (spread + 4))
        return outputs
