"""Problems with new numbers each time, which can be done with a pencil. See docs/practice.md."""

from ..exercises import Feedback
from .lessons import TOPICS
from .problems import Problem

__all__ = ["Problem", "mark", "problem", "topics"]

topics = list(TOPICS)


def problem(topic: str, seed: int | None = None) -> Problem:
    """A problem on one of `topics`. A seed always gives the same one, and no seed a new one."""
    return Problem(topic, seed)


def mark(topic: str, seed: int, answer: object) -> Feedback:
    """Check an answer without showing its problem, as the cells of a homework do."""
    return Problem(topic, seed).check(answer)
