"""Writes trained networks in the form that the app loads, and reads them back.

model.json lists the layers. A network's own .bin file has each layer's filter and bias, in order,
as 16-bit floats.
"""

import json
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn.utils import fuse_conv_bn_eval

from networks import CELL, CROP, CROP_EDGES, USUAL_EDGE

MODEL = Path(__file__).resolve().parent.parent / "src/lib/camera/model"


def _convolutions(network: nn.Sequential) -> list[nn.Conv2d]:
    """The chain with each normalisation folded into the convolution before it."""
    layers = list(network.eval())
    return [
        fuse_conv_bn_eval(*layers[at : at + 2]) for at in range(0, len(layers) - 1, 3)
    ] + layers[-1:]


def _layers(network: nn.Sequential) -> list[dict[str, object]]:
    return [
        {
            "shape": (*layer.kernel_size, layer.in_channels, layer.out_channels),
            "stride": layer.stride[0],
            "padding": layer.padding[0],
        }
        for layer in _convolutions(network)
    ]


def describe(finder: nn.Sequential, reader: nn.Sequential) -> None:
    description = {
        "cell": CELL,
        "usualEdge": USUAL_EDGE,
        "crop": CROP,
        "cropEdges": CROP_EDGES,
        "finder": _layers(finder),
        "reader": _layers(reader),
    }
    (MODEL / "model.json").write_text(json.dumps(description) + "\n")


def write_weights(name: str, network: nn.Sequential) -> None:
    parts = [
        part.detach().numpy().ravel()
        for layer in _convolutions(network)
        for part in (layer.weight.permute(2, 3, 1, 0), layer.bias)
    ]
    np.concatenate(parts).astype("<f2").tofile(MODEL / f"{name}.bin")


@torch.no_grad()
def read_weights(name: str, network: nn.Sequential) -> nn.Sequential:
    """Fills a new network, whose normalisations then do nothing but add the biases."""
    values = torch.from_numpy(np.fromfile(MODEL / f"{name}.bin", "<f2")).float()
    for layer in network:
        if isinstance(layer, nn.Conv2d):
            kernel = layer.weight.permute(2, 3, 1, 0)
            kernel.copy_(values[: kernel.numel()].view(kernel.shape))
            values = values[kernel.numel() :]
        if getattr(layer, "bias", None) is not None:
            layer.bias.copy_(values[: len(layer.bias)])
            values = values[len(layer.bias) :]
    return network.eval()
