"""Writes the trained networks in the form that the app loads."""

import json
from pathlib import Path

import numpy as np
from torch import nn
from torch.nn.utils import fuse_conv_bn_eval

from networks import CELL, CROP, CROP_EDGES, USUAL_EDGE


def _convolutions(network: nn.Sequential) -> list[nn.Conv2d]:
    """The chain with each normalisation folded into the convolution before it."""
    layers = list(network.eval())
    return [
        fuse_conv_bn_eval(*layers[at : at + 2]) for at in range(0, len(layers) - 1, 3)
    ] + layers[-1:]


def export(finder: nn.Sequential, reader: nn.Sequential, folder: Path) -> None:
    """model.json lists the layers, and weights.bin has each one's filter and bias, in order."""
    description: dict[str, object] = {
        "cell": CELL,
        "usualEdge": USUAL_EDGE,
        "crop": CROP,
        "cropEdges": CROP_EDGES,
    }
    weights: list[np.ndarray] = []
    for name, network in (("finder", finder), ("reader", reader)):
        layers = []
        for layer in _convolutions(network):
            kernel = layer.weight.detach().permute(2, 3, 1, 0).numpy()
            weights += [kernel.ravel(), layer.bias.detach().numpy()]
            layers.append(
                {"shape": kernel.shape, "stride": layer.stride[0], "padding": layer.padding[0]}
            )
        description[name] = layers
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "model.json").write_text(json.dumps(description) + "\n")
    np.concatenate(weights).astype("<f4").tofile(folder / "weights.bin")
