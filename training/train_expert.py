"""Schools a copy of the app's reader in dice that can barely be read, and writes it as the expert."""

import numpy as np
import torch

import networks
from export import read_weights, write_weights
from fit import thaw
from reading import ExpertLessons
from sketching import Sketcher
from stages import gather, seed, start, trained

LAYERS = 16_000
STEPS = 55_000


def main() -> None:
    options = start(__doc__)
    sources = gather(options, "gaming", LAYERS)
    seed(5)
    lessons = ExpertLessons(sources, read_weights("finder", networks.finder()))
    expert = read_weights("reader", networks.reader())
    crops = np.stack([example.crop for _, example in lessons.next_batch.result()])
    thaw(expert, networks.reader_input(torch.from_numpy(crops)))
    sketcher = trained(
        options.work / "expert.pt",
        Sketcher(expert, options.bfloat16),
        STEPS,
        lambda: lessons.losses,
        pace=0.4,
    )
    write_weights("expert", sketcher.reader)


if __name__ == "__main__":
    main()
