"""The teacher of WORK teaches the network of WORK/start.weights, whose new weights are written to the file OUT."""

from ..flags import read_flags
from ..work import Work
from .course import Course
from .lessons import lessons
from .run import Student
from .train import POLISH, Settings


def main() -> None:
    work = Work(read_flags(__doc__, epochs=13))
    student = Student(work)
    student.learn(Course.of(dict(lessons(work, work.teacher()))), Settings(work.flags.epochs), POLISH)
    student.write()


if __name__ == "__main__":
    main()
