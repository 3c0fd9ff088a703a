"""Draws samples on every core, and keeps the latest where the networks learn."""

import os
import queue
import threading
from collections import defaultdict
from collections.abc import Iterator

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.utils.data import DataLoader, IterableDataset, get_worker_info

import camera
import scenes
import views
from arrays import Dice
from boards import Drawing
from glyphs import Glyphs
from photos import Photo

BOARDS_AT_ONCE = 8
# Pictures and their labels, by the name of their pool.
Delivery = dict[str, tuple[Tensor, Tensor]]


def samples(glyphs: Glyphs, photos: list[Photo], dice: Dice) -> Iterator[list[views.Sample]]:
    """All the views of one board after another."""
    backdrops = [scenes.clutter(glyphs, dice) for _ in range(20)]
    behind = Drawing(glyphs, dice).sheet.canvas.pixels
    while True:
        if dice.chance(0.1):
            backdrops[dice.randrange(len(backdrops))] = scenes.clutter(glyphs, dice)
            yield list(views.of_photo(dice.choice(photos), dice))
        drawing = Drawing(glyphs, dice)
        canvas = drawing.sheet.canvas
        pixels, behind = camera.worn(canvas.pixels, behind, canvas.scale, drawing.sheet.paper, dice), canvas.pixels
        yield [
            *views.of_drawing(drawing, pixels, dice),
            *scenes.of_drawing(drawing, pixels, dice.choice(backdrops), dice),
        ]


class Drawer(IterableDataset):  # type: ignore[type-arg]
    def __init__(self, glyphs: Glyphs, photos: list[Photo], seed: int) -> None:
        self.glyphs, self.photos, self.seed = glyphs, photos, seed

    def __iter__(self) -> Iterator[Delivery]:
        worker = get_worker_info()
        cv2.setNumThreads(0)
        # Learning comes first where cores are few.
        os.nice(5)
        boards = samples(self.glyphs, self.photos, Dice(f"{self.seed} {worker.id if worker else 0}"))
        while True:
            by_name = defaultdict(list)
            for name, picture, label in (sample for _ in range(BOARDS_AT_ONCE) for sample in next(boards)):
                by_name[name].append((picture, label.astype(np.float16)))
            yield {
                name: (
                    torch.from_numpy(np.stack([pair[0] for pair in pairs])),
                    torch.from_numpy(np.stack([pair[1] for pair in pairs])),
                )
                for name, pairs in by_name.items()
            }


class Pool:
    """Drawing costs more than learning, so each sample is used several times."""

    def __init__(self, pictures: Tensor, labels: Tensor, room: float, device: str) -> None:
        capacity = int(room / pictures[0].numel())
        self.pictures = torch.empty((capacity, *pictures.shape[1:]), dtype=pictures.dtype, device=device)
        self.labels = torch.empty((capacity, *labels.shape[1:]), dtype=labels.dtype, device=device)
        self.added = 0

    def __len__(self) -> int:
        return min(self.added, len(self.labels))

    def add(self, pictures: Tensor, labels: Tensor) -> None:
        places = (torch.arange(len(labels), device=self.labels.device) + self.added) % len(self.labels)
        self.pictures[places], self.labels[places] = pictures.to(places.device), labels.to(places.device)
        self.added += len(labels)

    def batch(self, size: int) -> tuple[Tensor, Tensor]:
        places = torch.randint(len(self), (size,), device=self.labels.device)
        return self.pictures[places].permute(0, 3, 1, 2), self.labels[places].float()


class Supply:
    def __init__(self, drawer: Drawer, workers: int, rooms: dict[str, float], device: str) -> None:
        """`rooms` gives the bytes for each pool that is wanted."""
        self.rooms, self.device = rooms, device
        self.pools: dict[str, Pool] = {}
        self.waiting: queue.SimpleQueue[Delivery] = queue.SimpleQueue()
        deliveries = iter(DataLoader(drawer, batch_size=None, num_workers=workers, in_order=False))
        threading.Thread(target=self.receive, args=(deliveries,), daemon=True).start()

    def receive(self, deliveries: Iterator[Delivery]) -> None:
        for delivery in deliveries:
            self.waiting.put(delivery)

    def restock(self, at_least: int = 0) -> None:
        for _ in range(max(self.waiting.qsize(), at_least)):
            for name, (pictures, labels) in self.waiting.get(timeout=60).items():
                if name in self.rooms:
                    if name not in self.pools:
                        self.pools[name] = Pool(pictures, labels, self.rooms[name], self.device)
                    self.pools[name].add(pictures, labels)
