"""The training loop that all the networks share."""

import time
from collections.abc import Callable
from pathlib import Path

import torch
from torch import nn

Losses = dict[str, torch.Tensor]

REPORT_EVERY = 250


def _orthogonal(matrix: torch.Tensor) -> torch.Tensor:
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(4):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (-4.775 * gram + 2.0315 * gram @ gram) @ matrix
    return matrix


class Muon(torch.optim.Optimizer):
    """Momentum with orthogonal steps. PyTorch's own takes no convolutions, and is slow on a CPU."""

    def __init__(self, weights: list[nn.Parameter], rate: float) -> None:
        super().__init__(weights, {"lr": rate})

    @torch.no_grad()
    def step(self) -> None:
        for group in self.param_groups:
            for weight in group["params"]:
                momentum = self.state[weight].setdefault("momentum", torch.zeros_like(weight))
                momentum.lerp_(weight.grad, 0.1)
                direction = _orthogonal(weight.grad.lerp(momentum, 0.9).flatten(1))
                weight.mul_(1 - 0.03 * group["lr"]).sub_(
                    direction.view(weight.shape), alpha=group["lr"]
                )


def fit(
    network: nn.Module, losses: Callable[[], Losses], steps: int, path: Path, pace: float
) -> None:
    """Trains on a fresh batch at each step, and saves as it goes. `pace` scales the rates."""
    convolutions = [layer for layer in network.modules() if isinstance(layer, nn.Conv2d)]
    inner = [layer.weight for layer in convolutions[1:] if layer.bias is None]
    rest = [weight for weight in network.parameters() if all(weight is not each for each in inner)]
    optimisers = [
        Muon(inner, 0.02 * pace),
        torch.optim.AdamW(rest, 0.004 * pace, weight_decay=0.01),
    ]

    def share_of_rate(step: int) -> float:
        return min((step + 1) / 50, 1, 0.01 + (1 - step / steps) / 0.7)

    schedules = [torch.optim.lr_scheduler.LambdaLR(each, share_of_rate) for each in optimisers]
    network.train()
    started = time.monotonic()
    means: dict[str, float] = {}
    for step in range(1, steps + 1):
        parts = losses()
        network.zero_grad()
        sum(parts.values()).backward()
        for optimiser, schedule in zip(optimisers, schedules):
            optimiser.step()
            schedule.step()
        for name, part in parts.items():
            means[name] = means.get(name, 0) + part.item() / REPORT_EVERY
        if step % REPORT_EVERY == 0 or step == steps:
            figures = ", ".join(f"{name} {mean:.4f}" for name, mean in means.items())
            print(
                f"{path.stem} {step}/{steps}, {time.monotonic() - started:.0f} s: {figures}",
                flush=True,
            )
            means = {}
            torch.save(network.state_dict(), path)
    network.eval()


@torch.no_grad()
def thaw(network: nn.Sequential, batch: torch.Tensor) -> None:
    """Readies a network that was read from the app's model for training, and keeps its answers.

    Each filter is brought to one size, and each normalisation undoes what it will do to `batch`.
    """
    for at in range(0, len(network) - 1, 3):
        convolution, normalisation = network[at : at + 2]
        values = convolution(batch)
        batch = network[at + 1 : at + 3](values)
        normalisation.weight.copy_(values.std((0, 2, 3)))
        normalisation.bias.add_(values.mean((0, 2, 3)))
        convolution.weight.div_(convolution.weight.square().sum((1, 2, 3), keepdim=True).sqrt())
