"""Practice in a notebook, with boxes and buttons in place of Python. See docs/practice.md."""

from ..locale import _, listed
from ..practice.cards import MIXED
from ..practice.lessons import LESSONS
from .widget import show_card

__all__ = ["lesson", "mixed"]


def mixed() -> None:
    """Problems from the lessons that the learner chooses. What went wrong comes back first."""
    show_card(MIXED)


def lesson(number: int | str) -> None:
    """Problems from one lesson, such as 3 or "B"."""
    name = f"{number:02}" if isinstance(number, int) else number
    if name not in LESSONS:
        lessons = listed(LESSONS)
        raise ValueError(_(t"Lesson {number!r} has no problems. These have: {lessons}."))
    show_card(name)
