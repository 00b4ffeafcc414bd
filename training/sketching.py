"""An exercise for the reader in training: to draw the top face and its pips.

A face's number says little about which specks were the pips, and a drawing says much. The layers
that draw are left out of the app's model.
"""

import numpy as np
import torch
from torch import nn
from torch.nn import functional

SIDE = 20
PIP_RADIUS = 0.045
WEIGHT = 10.0

_MIDDLES = (torch.arange(SIDE) + 0.5) / SIDE
_GRID = torch.stack(torch.meshgrid(_MIDDLES, _MIDDLES, indexing="xy"), -1)


class Sketcher(nn.Module):
    """The reader, with a drawing made from each of two of its middle layers."""

    def __init__(self, reader: nn.Sequential, in_bfloat16: bool) -> None:
        super().__init__()
        self.reader = reader
        self.in_bfloat16 = in_bfloat16
        self.early = nn.Sequential(nn.Conv2d(48, 2 * 2**2, 1), nn.PixelShuffle(2))
        self.late = nn.Sequential(nn.Conv2d(64, 2 * 4**2, 1), nn.PixelShuffle(4))

    def forward(self, crops: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        with torch.autocast("cpu", torch.bfloat16, enabled=self.in_bfloat16):
            early = self.reader[:12](crops)
            late = self.reader[12:24](early)
            sketches = torch.stack([self.early(early), self.late(late)], 1)
            last = self.reader[24:-1](late)
        return self.reader[-1](last.float()).flatten(1), sketches.float() - 3


def _drawings(marks: list[np.ndarray]) -> torch.Tensor:
    """For each die, one picture of its pips and one of its top face."""
    points = np.full((len(marks), 10, 1, 1, 2), 9, np.float32)
    for row, each in zip(points, marks):
        row[: len(each), 0, 0] = each
    corners, pips = torch.from_numpy(points).split([4, 6], 1)
    dots = (-(_GRID - pips).square().sum(-1).amin(1) / PIP_RADIUS**2).exp()

    sides = functional.normalize(corners.roll(1, 1) - corners, dim=-1)
    offsets = _GRID - corners
    gaps = sides[..., 0] * offsets[..., 1] - sides[..., 1] * offsets[..., 0]
    # The corners run either way round, since some crops are mirrored.
    inside = torch.maximum(gaps.amin(1), -gaps.amax(1))
    return torch.stack([dots, (0.5 + inside * SIDE).clamp(0, 1)], 1)


def sketch_loss(sketches: torch.Tensor, marks: list[np.ndarray]) -> torch.Tensor:
    wanted = _drawings(marks)[:, None].expand_as(sketches)
    errors = functional.binary_cross_entropy_with_logits(sketches, wanted, reduction="none")
    return WEIGHT * (2 * errors[:, :, 0].mean() + 0.3 * errors[:, :, 1].mean())
