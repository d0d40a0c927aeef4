"""PyTorch layers for the reader's networks, and the loop that trains them."""

from collections.abc import Callable
from pathlib import Path
from statistics import mean
from time import process_time

import numpy as np
import torch
from torch import Tensor, nn

from fairmines.pictures.arrays import Floats
from fairmines.pictures.network import Convolution

_LEARNING_RATE = 0.004
_WEIGHT_DECAY = 0.03
_REPORTS = 20


class LearningLayers:
    """Makes each layer at its first use. Its tensors have the channel as their second axis."""

    def __init__(self) -> None:
        self.modules = nn.ModuleDict()

    def convolve(self, layer: Convolution, values: Tensor) -> Tensor:
        if layer.name not in self.modules:
            shape = layer.channels, layer.size, layer.stride, layer.padding, layer.dilation
            convolution = nn.Conv2d(values.shape[1], *shape, bias=layer.is_last)
            rest = [] if layer.is_last else [nn.BatchNorm2d(layer.channels), nn.ReLU(inplace=True)]
            module = nn.Sequential(convolution, *rest)
            self.modules[layer.name] = module.to(memory_format=torch.channels_last)
        with torch.autocast("cpu", torch.bfloat16):
            return self.modules[layer.name](values)

    def add(self, first: Tensor, second: Tensor) -> Tensor:
        return first + second

    def with_line_maxima(self, values: Tensor) -> Tensor:
        rows, columns = values.shape[2:]
        lines = [nn.functional.max_pool2d(values, line) for line in ((1, columns), (rows, 1))]
        parts = [values, *(line.expand_as(values) for line in lines)]
        return torch.cat([part.permute(0, 2, 3, 1) for part in parts], -1).permute(0, 3, 1, 2)

    def save(self, path: Path) -> None:
        """Writes what `StoredLayers` reads, with each normalisation folded into its convolution."""
        arrays = {}
        for name, (convolution, *rest) in self.modules.eval().items():
            fused = nn.utils.fuse_conv_bn_eval(convolution, rest[0]) if rest else convolution
            arrays[f"{name}.kernel"] = fused.weight.detach().permute(2, 3, 1, 0).half().numpy()
            arrays[f"{name}.bias"] = fused.bias.detach().half().numpy()
        np.savez_compressed(path, **arrays)


def as_tensor(pictures: Floats) -> Tensor:
    return torch.from_numpy(pictures).permute(0, 3, 1, 2)


def train(next_losses: Callable[[LearningLayers], Tensor], steps: int, path: Path) -> None:
    """`next_losses` runs the network on a fresh batch. The sum of its losses is minimised."""
    torch.manual_seed(0)
    torch.set_num_threads(1)
    layers = LearningLayers()
    # The first run makes the layers.
    next_losses(layers)
    optimiser = torch.optim.AdamW(
        layers.modules.parameters(), weight_decay=_WEIGHT_DECAY, fused=True
    )
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _LEARNING_RATE, steps, pct_start=0.1)
    recent = []
    for step in range(1, steps + 1):
        losses = next_losses(layers)
        optimiser.zero_grad()
        losses.sum().backward()
        nn.utils.clip_grad_norm_(layers.modules.parameters(), 2)
        optimiser.step()
        schedule.step()
        recent.append(losses.tolist())
        if step % (steps // _REPORTS) == 0:
            means = " ".join(f"{mean(loss):.4f}" for loss in zip(*recent, strict=True))
            print(f"step {step}, {process_time():.0f} s, losses {means}", flush=True)
            recent.clear()
    layers.save(path)
