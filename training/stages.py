"""What the two training commands share.

Each stage leaves a file in the work folder and is skipped while that file is there.
"""

import argparse
import random
import subprocess
from collections.abc import Callable
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn

from fit import Losses, fit
from sources import LAYER_SIZE, Sources
from tables import Scenery, make_table

ROOT = Path(__file__).resolve().parent.parent

TABLES = 8_000


def seed(number: int) -> None:
    random.seed(number)
    np.random.seed(number)
    torch.manual_seed(number)


def start(description: str) -> argparse.Namespace:
    """Reads the command line, and sets the libraries up as it says."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument(
        "photos", type=Path, help="a folder of sources, each with photos and a labels.json"
    )
    parser.add_argument(
        "scenery", type=Path, help="where the packages that scenery.toml names are unpacked"
    )
    parser.add_argument("work", type=Path, help="a folder for the scenes and checkpoints")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument(
        "--bfloat16",
        action="store_true",
        help="train in 16 bits: quicker on a processor that has them, slow on others",
    )
    options = parser.parse_args()
    options.work = options.work.resolve()
    options.work.mkdir(parents=True, exist_ok=True)
    cv2.setNumThreads(1)
    torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)
    return options


def _render_layers(work: Path, name: str, count: int) -> None:
    script = work / "write-layers.mjs"
    source = "training/render/write-layers.ts"
    bundle = ["npx", "rolldown", source, "--platform", "node", "--file", script]
    subprocess.run(bundle, cwd=ROOT, check=True)
    subprocess.run(["node", script, work, name, str(count), str(LAYER_SIZE)], check=True)


def _make_tables(work: Path, scenery: Scenery) -> None:
    seed(1)
    np.save(work / "tables.npy", np.stack([make_table(scenery) for _ in range(TABLES)]))


def gather(options: argparse.Namespace, layers: str, count: int) -> Sources:
    """`layers` names one of the sets in render/write-layers.ts."""
    work: Path = options.work
    if not (work / f"{layers}.json").exists():
        _render_layers(work, layers, count)
    if not (work / "tables.npy").exists():
        _make_tables(work, Scenery(options.scenery))
    return Sources(work, layers, options.photos)


def trained[Network: nn.Module](
    path: Path,
    network: Network,
    steps: int,
    lessons: Callable[[], Callable[[Network], Losses]],
    pace: float = 1,
) -> Network:
    if not path.exists():
        unfinished = path.with_suffix(".part")
        fit(network, partial(lessons(), network), steps, unfinished, pace)
        unfinished.rename(path)
    network.load_state_dict(torch.load(path))
    return network.eval()
