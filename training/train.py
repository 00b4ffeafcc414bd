"""Renders scenes, trains both networks and writes the app's model.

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

import networks
from export import export
from finding import finder_losses
from fit import Losses, fit
from reading import Lessons
from sketching import Sketcher
from sources import LAYER_SIZE, Sources
from tables import Scenery, make_table

ROOT = Path(__file__).resolve().parent.parent
MODEL = ROOT / "src/lib/camera/model"

LAYERS = 24_000
TABLES = 8_000
FINDER_STEPS = 12_000
READER_STEPS = 32_000
POLISH_STEPS = 4_000


def seed(number: int) -> None:
    random.seed(number)
    np.random.seed(number)
    torch.manual_seed(number)


def render_layers(work: Path) -> None:
    script = work / "write-layers.mjs"
    bundle = [
        "npx",
        "rolldown",
        "training/render/write-layers.ts",
        "--platform",
        "node",
        "--file",
        script,
    ]
    subprocess.run(bundle, cwd=ROOT, check=True)
    subprocess.run(["node", script, work, str(LAYERS), str(LAYER_SIZE)], check=True)


def make_tables(work: Path, scenery: Scenery) -> None:
    seed(1)
    np.save(work / "tables.npy", np.stack([make_table(scenery) for _ in range(TABLES)]))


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "photos", type=Path, help="a folder of sources, each with photos and a labels.json"
    )
    parser.add_argument(
        "scenery", type=Path, help="where the packages that scenery.toml names are unpacked"
    )
    parser.add_argument("work", type=Path, help="a folder for 6 GB of scenes and checkpoints")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument(
        "--bfloat16",
        action="store_true",
        help="train the reader in 16 bits: quicker on a processor that has them, slow on others",
    )
    options = parser.parse_args()
    work: Path = options.work.resolve()
    work.mkdir(parents=True, exist_ok=True)
    cv2.setNumThreads(1)
    torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)

    if not (work / "layers.json").exists():
        render_layers(work)
    if not (work / "tables.npy").exists():
        make_tables(work, Scenery(options.scenery))
    sources = Sources(work, options.photos)
    seed(2)
    finder = trained(
        work / "finder.pt",
        networks.finder(),
        FINDER_STEPS,
        lambda: partial(finder_losses, sources=sources),
    )
    seed(3)
    sketcher = trained(
        work / "reader.pt",
        Sketcher(networks.reader(), options.bfloat16),
        READER_STEPS,
        lambda: Lessons(sources, finder).losses,
    )
    seed(4)
    sketcher = trained(
        work / "polished.pt",
        sketcher,
        POLISH_STEPS,
        lambda: Lessons(sources, finder, close_up_share=40).losses,
        pace=0.12,
    )
    export(finder, sketcher.reader, MODEL)


if __name__ == "__main__":
    main()
