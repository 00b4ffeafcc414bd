"""The networks. Each is a plain chain of convolutions, which keeps the app's side short."""

import torch
from torch import nn

# These three are written into the model's description, where the app reads them.
CELL = 8
CROP = 40
CROP_EDGES = 1.8

# The finder gives a die's size as a multiple of this many pixels.
USUAL_EDGE = 20.0


def _block(
    inputs: int, outputs: int, stride: int = 1, kernel: int = 3, padding: int = 1
) -> list[nn.Module]:
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False)
    return [convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]


def finder() -> nn.Sequential:
    """For each cell of a picture: whether a die is there, the way to its centre, and its size."""
    head = nn.Conv2d(32, 4, 1)
    head.bias.data = torch.tensor([-4.0, 0, 0, 0])
    return nn.Sequential(
        *_block(3, 16, stride=4, kernel=6),
        *_block(16, 16),
        *_block(16, 32, stride=2),
        *_block(32, 32),
        *_block(32, 32),
        *_block(32, 32),
        head,
    ).to(memory_format=torch.channels_last)


def reader() -> nn.Sequential:
    """For one crop: no die or faces 1 to 6, then the die's offset, size and tilt.

    The expert has the same layers.
    """
    return nn.Sequential(
        *_block(3, 24, stride=2),
        *_block(24, 24),
        *_block(24, 48, stride=2),
        *_block(48, 48),
        *_block(48, 64, stride=2),
        *_block(64, 64),
        *_block(64, 64),
        *_block(64, 64),
        *_block(64, 96, stride=2),
        *_block(96, 128, padding=0),
        nn.Conv2d(128, 11, 1),
    ).to(memory_format=torch.channels_last)


def finder_input(pictures: torch.Tensor) -> torch.Tensor:
    return pictures.permute(0, 3, 1, 2) / 64 - 2


def reader_input(crops: torch.Tensor) -> torch.Tensor:
    """Each crop at one brightness and contrast, so that dim light matters little."""
    values = crops.permute(0, 3, 1, 2).float()
    centred = values - values.mean((1, 2, 3), keepdim=True)
    return centred / (centred.square().mean((1, 2, 3), keepdim=True).sqrt() + 4)
