"""Trains the locator or the reader on one core and writes it as ONNX. docs/pictures.md gives the commands."""

import argparse
import time
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import TypeVar

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

import cells
import photos
import scenes
from arrays import Array, Dice
from glyphs import Glyphs
from networks import CLASSES, Locator, Reader

T = TypeVar("T")
Batches = Iterator[tuple[Tensor, Tensor]]


def pooled(samples: Iterator[T], size: int, fresh: int, dice: Dice) -> Iterator[list[T]]:
    """Batches from a pool of recent samples. Drawing costs as much as learning, so each is used a few times."""
    pool = list(islice(samples, 40 * size))
    while True:
        for sample in islice(samples, fresh):
            if len(pool) < 600 * size:
                pool.append(sample)
            else:
                pool[dice.randrange(len(pool))] = sample
        yield dice.sample(pool, size)


def stacked(pictures: list[Array]) -> Tensor:
    return torch.from_numpy(np.stack(pictures)[:, None].astype(np.float32))


def locator_batches(glyphs: Glyphs, dice: Dice) -> Batches:
    for batch in pooled(scenes.drawn(glyphs, dice), 16, 4, dice):
        details, heats = [], []
        for pixels, heat in batch:
            turns, mirror = dice.randrange(4), dice.choice([1, -1])
            grey = np.rot90(pixels, turns)[::mirror].astype(np.float32)
            detail = grey - cv2.blur(grey, (9, 9), borderType=cv2.BORDER_REPLICATE)
            details.append(detail * dice.ratio(0.6, 1.4))
            heats.append(np.rot90(heat, turns)[::mirror] / 255)
        yield stacked(details), stacked(heats)


def locator_loss(odds: Tensor, heat: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(odds, heat)


def as_tensors(samples: list[cells.Sample]) -> tuple[Tensor, Tensor]:
    return stacked([crop for crop, _ in samples]), torch.tensor([label for _, label in samples], dtype=torch.float32)


def reader_batches(glyphs: Glyphs, real: list[photos.Photo], dice: Dice) -> Batches:
    drawn = pooled(cells.drawn(glyphs, dice), 56, 36, dice)
    photographed = pooled(cells.photographed(real, dice), 8, 6, dice)
    for synthetic, natural in zip(drawn, photographed, strict=True):
        yield as_tensors(synthetic + natural)


def reader_loss(outputs: Tensor, labels: Tensor) -> Tensor:
    content = functional.cross_entropy(outputs[:, :CLASSES], labels[:, 0].long(), label_smoothing=0.003)
    rest, wanted = outputs[:, CLASSES:], labels[:, 1:]
    errors = functional.binary_cross_entropy_with_logits(rest, wanted.clamp(min=0), reduction="none")
    weights = torch.tensor([0.6, 0.3, 0.0] + [0.3] * 9)
    height = (rest[:, 2] - wanted[:, 2]).abs() * (wanted[:, 2] >= 0) * 2
    return content + (errors * weights * (wanted >= 0)).sum(1).mean() + height.mean()


def report_held_out(network: nn.Module, held_out: list[photos.Photo]) -> None:
    for handwriting in (False, True):
        samples = [
            (cells.cut(photo.straightened, centre, photo.cell, 0, Dice(0)), label.row())
            for photo in held_out
            if any(photo.written) == handwriting
            for centre, label in photo.cells()
        ]
        crops, labels = as_tensors(samples)
        wrong = int((network(crops)[:, :CLASSES].argmax(1) != labels[:, 0]).sum())
        print(f"  held out, handwriting {handwriting}: {wrong} of {len(samples)} cells wrong", flush=True)


def export(network: nn.Module, example: Tensor, path: Path) -> None:
    axes = {0: "count"} if isinstance(network, Reader) else {0: "count", 2: "height", 3: "width"}
    torch.save(network.state_dict(), path.with_suffix(".pt"))
    torch.onnx.export(network, (example,), path, input_names=["grey"], dynamic_axes={"grey": axes}, dynamo=False)


def fit(
    network: nn.Module,
    batches: Batches,
    loss_of: Callable[[Tensor, Tensor], Tensor],
    held_out: list[photos.Photo],
    options: argparse.Namespace,
) -> None:
    if options.resume:
        network.load_state_dict(torch.load(options.resume))
    network.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.03, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, options.rate, options.steps, pct_start=0.05, anneal_strategy="linear", cycle_momentum=False
    )
    start, mean = time.monotonic(), 0.0
    for step, (inputs, wanted) in enumerate(islice(batches, options.steps), 1):
        with torch.autocast("cpu", torch.bfloat16, enabled=options.bfloat16):
            outputs = network(inputs.to(memory_format=torch.channels_last))
        loss = loss_of(outputs.float(), wanted)
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        optimiser.step()
        schedule.step()
        mean += (loss.item() - mean) / min(step, 200)
        if step % 500 == 0:
            print(f"step {step}: loss {mean:.4f} after {time.monotonic() - start:.0f} s", flush=True)
        if step % 2500 == 0 or step == options.steps:
            with torch.no_grad():
                export(network.eval(), inputs, options.output)
                if held_out:
                    report_held_out(network, held_out)
            network.train()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=["locator", "reader"])
    parser.add_argument("output", type=Path, help="the ONNX file; a .pt checkpoint is written beside it")
    parser.add_argument("--fonts", type=Path, required=True, help="one folder for each package in fonts.txt")
    parser.add_argument("--mnist", type=Path, required=True, help="a checkout of rasbt/mnist-pngs")
    parser.add_argument("--wicht", type=Path, required=True, help="a checkout of wichtounet/sudoku_dataset")
    parser.add_argument("--kubiesa", type=Path, required=True, help="a checkout of AlexKubiesa/sudoku-scanner")
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--rate", type=float, default=4e-3, help="the highest learning rate")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--bfloat16", action="store_true", help="half again as fast, on a processor that has it")
    parser.add_argument("--resume", type=Path, help="a checkpoint to start from")
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    torch.manual_seed(options.seed)
    dice, glyphs = Dice(options.seed), Glyphs(options.fonts, options.mnist / "train")
    if options.network == "locator":
        fit(Locator(), locator_batches(glyphs, dice), locator_loss, [], options)
    else:
        real = photos.wicht(options.wicht) + photos.kubiesa(options.kubiesa)
        batches = reader_batches(glyphs, [photo for photo in real if not photo.held_out], dice)
        fit(Reader(), batches, reader_loss, [photo for photo in real if photo.held_out], options)


if __name__ == "__main__":
    main()
