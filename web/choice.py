"""Which of the course's lessons a site holds."""
# stays English: only the person who builds the site reads its messages

from pathlib import Path

from pcalesson.folders import lesson_files

from . import CannotBuild

UNKNOWN = 'There is no lesson "{}". Give some of these, with commas between them: {}'


def number_of(lesson: Path) -> str:
    """What a lesson is called for short, such as 03 or A."""
    return lesson.stem.partition("_")[0]


def chosen_lessons(numbers: str | None) -> list[Path]:
    """The lessons in a list such as "00,1,a", in the course's order. With no list, all of them."""
    lessons = lesson_files()
    if numbers is None:
        return lessons
    known = [number_of(lesson) for lesson in lessons]
    wanted = set()
    for number in numbers.split(","):
        if _plain(number) not in map(_plain, known):
            raise CannotBuild(UNKNOWN.format(number.strip(), ",".join(known)))
        wanted.add(_plain(number))
    return [lesson for lesson in lessons if _plain(number_of(lesson)) in wanted]


def _plain(number: str) -> str:
    number = number.strip().casefold()
    return str(int(number)) if number.isdecimal() else number
