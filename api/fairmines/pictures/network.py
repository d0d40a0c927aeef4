"""Runs a small convolutional network with NumPy.

A network is written once, as a function over `Layers`. Here those layers hold stored weights.
picture_training/ passes PyTorch layers to the same function, and so learns the weights.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVar

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from fairmines.pictures.arrays import Floats

WEIGHTS_FOLDER = Path(__file__).with_name("weights")

Tensor = TypeVar("Tensor")


class Convolution(NamedTuple):
    name: str
    channels: int
    size: int
    stride: int = 1
    padding: int = 0
    dilation: int = 1
    # Every layer but the last is followed by a ReLU.
    is_last: bool = False


class Layers(Protocol[Tensor]):
    def convolve(self, layer: Convolution, values: Tensor) -> Tensor: ...

    def add(self, first: Tensor, second: Tensor) -> Tensor: ...

    def with_line_maxima(self, values: Tensor) -> Tensor:
        """Appends, as more channels, each channel's maximum in the row and in the column."""


class StoredLayers:
    """Its tensors have the axes picture, row, column and channel."""

    def __init__(self, path: Path) -> None:
        with np.load(path) as stored:
            self._weights = {name: stored[name].astype(np.float32) for name in stored.files}

    def convolve(self, layer: Convolution, values: Floats) -> Floats:
        padding = (layer.padding, layer.padding)
        padded = np.pad(values, ((0, 0), padding, padding, (0, 0)))
        reach = (layer.size - 1) * layer.dilation + 1
        windows = sliding_window_view(padded, (reach, reach), axis=(1, 2))
        windows = windows[
            :, :: layer.stride, :: layer.stride, :, :: layer.dilation, :: layer.dilation
        ]
        result = np.tensordot(np.moveaxis(windows, 3, -1), self._weights[f"{layer.name}.kernel"], 3)
        result += self._weights[f"{layer.name}.bias"]
        return result if layer.is_last else np.maximum(result, 0, out=result)

    def add(self, first: Floats, second: Floats) -> Floats:
        return first + second

    def with_line_maxima(self, values: Floats) -> Floats:
        maxima = [np.broadcast_to(values.max(axis, keepdims=True), values.shape) for axis in (2, 1)]
        return np.concatenate([values, *maxima], axis=-1)


@cache
def stored_layers(network: str) -> StoredLayers:
    return StoredLayers(WEIGHTS_FOLDER / f"{network}.npz")


def sigmoid(log_odds: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(log_odds / 2))


def log_softmax(scores: Floats) -> Floats:
    """Logarithms of probabilities that sum to 1 along the last axis."""
    return np.asarray(scores - np.logaddexp.reduce(scores, axis=-1, keepdims=True))
