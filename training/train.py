"""Renders scenes, trains the finder and the reader, and writes them into the app's model."""

from functools import partial

import networks
from export import describe, write_weights
from finding import finder_losses
from reading import Lessons
from sketching import Sketcher
from stages import gather, seed, start, trained

LAYERS = 24_000
FINDER_STEPS = 12_000
READER_STEPS = 32_000
POLISH_STEPS = 4_000


def main() -> None:
    options = start(__doc__)
    sources = gather(options, "mixed", LAYERS)
    seed(2)
    finder = trained(
        options.work / "finder.pt",
        networks.finder(),
        FINDER_STEPS,
        lambda: partial(finder_losses, sources=sources),
    )
    seed(3)
    sketcher = trained(
        options.work / "reader.pt",
        Sketcher(networks.reader(), options.bfloat16),
        READER_STEPS,
        lambda: Lessons(sources, finder).losses,
    )
    seed(4)
    sketcher = trained(
        options.work / "polished.pt",
        sketcher,
        POLISH_STEPS,
        lambda: Lessons(sources, finder, close_up_share=40).losses,
        pace=0.12,
    )
    describe(finder, sketcher.reader)
    write_weights("finder", finder)
    write_weights("reader", sketcher.reader)


if __name__ == "__main__":
    main()
