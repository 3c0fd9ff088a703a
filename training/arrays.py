"""The array types and random choices that every module here shares."""

from collections.abc import Sequence
from random import Random
from typing import Any, TypeVar

from numpy.typing import NDArray

Array = NDArray[Any]
T = TypeVar("T")


class Dice(Random):
    """A seeded source of choices."""

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def weighted(self, options: Sequence[T], weights: Sequence[float]) -> T:
        return self.choices(options, weights)[0]

    def ratio(self, low: float, high: float) -> float:
        """Uniform on a logarithmic scale."""
        return float(low * (high / low) ** self.random())
