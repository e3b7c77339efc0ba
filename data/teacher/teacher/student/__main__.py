"""The teacher of WORK teaches the network of WORK/start.weights, whose new weights are written to the file OUT."""

import json
import random
import sys

import torch

from ..flags import read_flags
from ..score import agreement
from ..work import Work
from . import weights
from .lessons import lessons
from .network import Network
from .train import POLISH, Course, Settings, answer, train
from .words import Layout, Reader


def main() -> None:
    given = read_flags(__doc__, epochs=13)
    work = Work(given)
    layout: Layout = json.loads((work.folder / "layout.json").read_text(encoding="utf-8"))
    network, reader, dev = Network(layout, work.labels), Reader(work.entries, work.numbers, layout), work.gold("dev")
    weights.read(network, layout, work.folder / "start.weights")
    random.seed(0)
    torch.manual_seed(0)
    course = Course.of(dict(lessons(work, work.teacher())))
    for settings in (Settings(given.epochs), POLISH):
        for epoch, loss in enumerate(train(network, reader, course, settings), 1):
            score = agreement(dev, answer(network, reader, dev.sentences), work.labels)
            print(f"epoch {epoch} of {settings.epochs}: loss {loss:.3f}; development: {score}", file=sys.stderr)
    weights.write(network, layout, given.out)


if __name__ == "__main__":
    main()
