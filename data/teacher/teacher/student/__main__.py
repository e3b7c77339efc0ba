"""The teacher of WORK teaches the network of WORK/start.weights, whose new weights are written to the file OUT."""

from copy import deepcopy

from ..flags import read_flags
from ..work import Work
from . import weights
from .course import Course
from .lessons import lessons
from .run import Student
from .train import POLISH, Settings

WAY_BACK = 0.3
"""The weights end so much of the way back to the first ones, since that blend is better than either end."""


def main() -> None:
    work = Work(read_flags(__doc__, epochs=27))
    student = Student(work)
    first = deepcopy(student.network)
    student.learn(Course.of(dict(lessons(work, work.teacher()))), Settings(work.flags.epochs), POLISH)
    weights.blend(student.network, first, WAY_BACK)
    student.write()


if __name__ == "__main__":
    main()
