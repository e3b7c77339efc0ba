"""Trains the teacher on WORK/*.mrg, and writes its labels for WORK/text/*.tokens to the folder OUT."""

from . import trees
from .flags import read_flags
from .text import label
from .work import TEACHER_EPOCHS, Work


def main() -> None:
    given = read_flags(__doc__, TEACHER_EPOCHS)
    work = Work(given)
    teacher = work.teacher(given.epochs)
    for part in ("dev", "test"):
        found = teacher.parse([tree.words for tree in work.trees(part)])
        (work.folder / f"{part}.taught").write_text("".join(trees.write(tree) + "\n" for tree in found), encoding="utf-8")
    for tokens in work.texts():
        label(teacher.parse, tokens, given.out / f"{tokens.stem}.labels.bz2")


if __name__ == "__main__":
    main()
