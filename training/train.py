"""Trains the networks side by side and writes them as ONNX. docs/pictures.md gives the commands."""

import argparse
import lzma
import os
import pickle
import time
from pathlib import Path

import numpy as np
import onnx
import torch
from torch import Tensor, nn
from torch.nn import functional

import plans
import views
from arrays import Dice
from labels import CAGE_BELOW, CAGE_RIGHT, FOREIGN, UNKNOWN, WALL_BELOW, WALL_RIGHT
from networks import Locator, MarkReader, Reader, SumReader, Tracer
from photos import Photo
from supply import Drawer, Supply

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
BATCHES = 8 if DEVICE == "cuda" else 1
WARM_UP = 0.04


class Pupil:
    """`batch` is how many samples it sees at a step, or the tracer's cells. `room` is its share of memory."""

    def __init__(self, name: str, network: nn.Module, batch: float, room: float) -> None:
        self.name, self.batch, self.room = name, round(batch), room
        self.network = network.to(DEVICE, memory_format=torch.channels_last)  # type: ignore[call-overload]
        # Muon learns in fewer steps, but takes only matrices, and suits only the inner layers.
        self.inner = [weights for weights in network.parameters() if weights.dim() in (2, 4)][1:-1]
        self.matrices = [as_matrix(weights.detach()) for weights in self.inner]
        rest = [weights for weights in network.parameters() if all(weights is not other for other in self.inner)]
        self.optimisers = [
            torch.optim.Muon(self.matrices, weight_decay=0.05, momentum=0.9, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(rest, betas=(0.9, 0.99), weight_decay=0.01, fused=True),
        ]

    def pools(self) -> dict[str, float]:
        """The share of its room that each pool takes."""
        if self.name != "tracer":
            return {self.name: 1}
        areas = {size: count * size * size for size, count in plans.SIZES.items()}
        return {f"tracer {size}": area / sum(areas.values()) for size, area in areas.items()}

    def lesson(self, supply: Supply, dice: Dice) -> tuple[Tensor, Tensor]:
        if self.name == "locator":
            return detail(*supply.pools[self.name].batch(self.batch), dice)
        if self.name != "tracer":
            pictures, wanted = supply.pools[self.name].batch(self.batch)
            return recoloured(pictures.float()), wanted
        sizes = [size for size in plans.SIZES if f"tracer {size}" in supply.pools]
        size = dice.weighted(sizes, [plans.SIZES[size] for size in sizes])
        # Pieces of many boards teach more than a few whole ones, except about diagonals and windows.
        side = size if size <= 9 and dice.chance(0.45) else min(size, 5)
        boards, traces = supply.pools[f"tracer {size}"].batch(self.batch // side**2)
        top, left = (dice.randint(0, size - side) for _ in "yx")
        cell, reach = views.CELL // 2, side * views.CELL // 2 + views.MARGIN
        boards = boards[:, :, top * cell :, left * cell :][:, :, :reach, :reach]
        traces = traces[:, :, top : top + side, left : left + side]
        traces[:, [WALL_RIGHT, CAGE_RIGHT], :, -1] = traces[:, [WALL_BELOW, CAGE_BELOW], -1] = UNKNOWN
        return recoloured(boards.float()), traces

    def learn(self, supply: Supply, rate: float, dice: Dice) -> Tensor:
        pictures, wanted = self.lesson(supply, dice)
        with torch.autocast(DEVICE, torch.bfloat16):
            outputs = self.network(pictures.contiguous(memory_format=torch.channels_last))
        loss: Tensor = self.network.loss(outputs.float(), wanted)
        self.network.zero_grad()
        torch.autograd.backward(loss)
        for matrix, weights in zip(self.matrices, self.inner, strict=True):
            matrix.grad = None if weights.grad is None else as_matrix(weights.grad)
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()
        return loss.detach()


def as_matrix(weights: Tensor) -> Tensor:
    """A view of the same memory, with a row for each output."""
    return weights.movedim(1, -1).view(len(weights), -1)


def detail(greys: Tensor, heat: Tensor, dice: Dice) -> tuple[Tensor, Tensor]:
    """What the locator sees, turned or mirrored."""
    turns, mirrors = dice.randrange(4), [2] * dice.randrange(2)
    greys, heat = (torch.rot90(part.float(), turns, (2, 3)).flip(mirrors) for part in (greys, heat))
    mean = functional.avg_pool2d(functional.pad(greys, (4, 4, 4, 4), "replicate"), 9, 1)
    return (greys - mean) * torch.empty_like(greys[:, :, :1, :1]).uniform_(0.6, 1.4), heat


def recoloured(pictures: Tensor) -> Tensor:
    """A sample is seen several times, so each time its colours differ a little."""
    return pictures.mul_(1 + 0.12 * torch.randn(len(pictures), 3, 1, 1, device=DEVICE))


def report_held_out(reader: nn.Module, held_out: list[Photo]) -> None:
    for handwriting in (False, True):
        crops, contents = [], []
        for photo in (photo for photo in held_out if any(photo.written) == handwriting):
            pixels = photo.pixels()
            crops += [views.cell_crop(pixels, centre, photo.cell, 0, Dice(0)) for centre, _ in photo.cells()]
            contents += [label.content for _, label in photo.cells()]
        outputs = reader(torch.from_numpy(np.stack(crops)).permute(0, 3, 1, 2).float())
        wrong = int((outputs[:, : FOREIGN + 1].argmax(1) != torch.tensor(contents)).sum())
        print(f"held out, handwriting {handwriting}: {wrong} of {len(contents)} cells wrong")


def export(network: nn.Module, example: Tensor, path: Path) -> None:
    """The weights are stored in 16 bits, which is more than they were trained in."""
    axes = {0: "count", 2: "height", 3: "width"} if isinstance(network, Locator | Tracer) else {0: "count"}
    torch.save(network.state_dict(), path.with_suffix(".pt"))
    torch.onnx.export(network, (example,), path, input_names=["picture"], dynamic_axes={"picture": axes}, dynamo=False)
    model = onnx.load(path)
    for weights in (weights for weights in model.graph.initializer if len(weights.dims) > 1):
        name, halves = weights.name, onnx.numpy_helper.to_array(weights).astype(np.float16)
        weights.CopyFrom(onnx.numpy_helper.from_array(halves, f"{name}.half"))
        model.graph.node.insert(0, onnx.helper.make_node("Cast", [weights.name], [name], to=onnx.TensorProto.FLOAT))
    onnx.save(model, path)


def fit(pupils: list[Pupil], supply: Supply, seconds: float, highest_rate: float, dice: Dice) -> None:
    supply.restock(at_least=80)
    start, step, totals = time.monotonic(), 0, torch.zeros(len(pupils), device=DEVICE)
    while (done := (time.monotonic() - start) / seconds) < 1:
        supply.restock()
        rate = highest_rate * min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
        totals += torch.stack([pupil.learn(supply, rate, dice) for pupil in pupils])
        step += 1
        if step % 250 == 0:
            losses = ", ".join(f"{pupil.name} {total / 250:.4f}" for pupil, total in zip(pupils, totals, strict=True))
            boards = sum(pool.added for name, pool in supply.pools.items() if name.startswith("tracer"))
            print(f"{done:.0%}, step {step}, {boards} boards: {losses}", flush=True)
            totals.zero_()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("material", type=Path, help="what gather.py wrote")
    parser.add_argument("output", type=Path, help="a folder for each network's ONNX file and .pt checkpoint")
    parser.add_argument("--minutes", type=float, required=True)
    parser.add_argument("--gigabytes", type=float, default=8, help="memory for samples")
    parser.add_argument("--rate", type=float, default=4e-3, help="the highest learning rate")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--resume", type=Path, help="a folder of checkpoints to start from")
    options = parser.parse_args()
    options.output.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(options.seed)
    torch.backends.cudnn.benchmark = True
    with lzma.open(options.material) as file:
        glyphs, photos = pickle.load(file)
    pupils = [
        Pupil("locator", Locator(), 8 * BATCHES, 0.04),
        Pupil("reader", Reader(), 128 * BATCHES, 0.3),
        Pupil("marks", MarkReader(), 48 * BATCHES, 0.11),
        Pupil("sums", SumReader(), 64 * BATCHES, 0.1),
        Pupil("tracer", Tracer(), 500 * BATCHES, 0.45),
    ]
    for pupil in pupils if options.resume else ():
        pupil.network.load_state_dict(torch.load(options.resume / f"{pupil.name}.pt", DEVICE))
    rooms = {
        name: share * pupil.room * options.gigabytes * 1e9 for pupil in pupils for name, share in pupil.pools().items()
    }
    drawer = Drawer(glyphs, [photo for photo in photos if not photo.held_out], options.seed)
    supply, dice = Supply(drawer, max((os.cpu_count() or 1) - 1, 1), rooms, DEVICE), Dice(options.seed)
    fit(pupils, supply, options.minutes * 60, options.rate, dice)
    with torch.no_grad():
        for pupil in pupils:
            example = pupil.lesson(supply, dice)[0][:2].cpu()
            export(pupil.network.cpu().eval(), example, options.output / f"{pupil.name}.onnx")
        report_held_out(pupils[1].network, [photo for photo in photos if photo.held_out])


if __name__ == "__main__":
    main()
