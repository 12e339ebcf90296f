"""What a practice card shows after each press of a button, in a notebook and on the site alike.

A card is about one lesson, or about all that the learner has chosen. review/static/card.js draws
it. Each request brings the card's own state, so two tabs cannot mark each other's problems.
"""

from dataclasses import asdict, dataclass, field
from typing import Any

import numpy as np

from ..exercises.feedback import Feedback, Status
from ..locale import _, language_tag
from .ingredients import FEATURES
from .lessons import LESSONS, TOPICS, topics_of
from .memory import Memory
from .problems import UNREADABLE, Problem

MIXED = ""  # in place of a lesson


@dataclass
class Card:
    """typed: what was in each box at the last check. is_back: the topic had been missed before."""

    topic: str
    seed: int
    typed: list[str] = field(default_factory=list)
    is_back: bool = False
    had_help: bool = False  # a wrong answer's feedback, or the working
    shows_working: bool = False

    @classmethod
    def of(cls, stored: Any) -> Card | None:
        match stored:
            case {"topic": str(topic), "seed": int(seed), "typed": list(typed)} if topic in TOPICS:
                flags = [bool(stored.get(one)) for one in ("is_back", "had_help", "shows_working")]
                return cls(topic, seed, list(map(str, typed)), *flags)
        return None

    @property
    def problem(self) -> Problem:
        return Problem(self.topic, self.seed)

    def verdict(self) -> Feedback | None:
        problem = self.problem
        shape = np.shape(problem.answer)
        if len(self.typed) != np.size(problem.answer):
            return None
        if not all(text.strip() for text in self.typed):
            if problem.puzzle.choice:
                return Feedback(Status.WAITING, _("Choose a letter, then press Check."))
            return Feedback(Status.WAITING, _("Fill in every box, then press Check."))
        return problem.judge(np.reshape(self.typed, shape).tolist())

    def is_finished(self) -> bool:
        return self.shows_working or bool(self.verdict())


def card_words() -> dict[str, str]:
    """The words that are the same on every card. Its script needs them before its first request."""
    return {
        "language": language_tag(),
        "start": _("Give me a problem"),
        "lessons": _("Lessons to review"),
        "noLessons": _("Tick at least one lesson."),
        "answer": _("Your answer"),
        "forms": _("You can type numbers like -2, 0.67, 2/3 or 1/sqrt(5)."),
        "check": _("Check"),
        "working": _("Show the working"),
        "again": _("New numbers"),
        "next": _("Next topic"),
        "hint": _("Hint"),
    }


def respond(request: dict[str, Any], memory: Memory) -> dict[str, Any]:
    """Carry out a request, which changes `memory`, and give all that the card must show."""
    lesson = request["lesson"]
    action = request["action"]
    if action == "choose":
        memory.chosen = [one for one in LESSONS if one in request["chosen"]]
    topics = topics_of([lesson] if lesson else memory.chosen)
    card = Card.of(request.get("card"))
    match action, card:
        case "check", Card():
            _check(card, request["typed"], memory)
        case "working", Card():
            _show_working(card, memory)
        case "again", Card():
            card = _new_card(card.topic, memory, unlike=card)
        case _ if not topics:
            card = None
        case "next", Card():
            card = _new_card(memory.next_topic(topics, after=card.topic), memory, unlike=card)
        case "choose", Card() if card.topic in topics:
            pass
        case _:
            card = _opening_card(Card.of(memory.cards.get(lesson)), topics, memory)
    memory.cards[lesson] = card and asdict(card)
    return {
        "card": card and asdict(card),
        "problem": card and _problem_view(card),
        "lessons": [[name, _lesson_title(name), name in memory.chosen] for name in LESSONS],
        "missed": _to_try_again([topic for topic in memory.missed if topic in topics]),
        "hasOtherTopics": len(topics) > 1,
    }


def _opening_card(left_at: Card | None, topics: list[str], memory: Memory) -> Card:
    """The problem that was left half done. But what went wrong comes before one not yet begun."""
    memory.start_a_sitting()
    is_one_due = any(topic in topics for topic in memory.due)
    if left_at and left_at.topic in topics and not left_at.is_finished():
        is_begun = bool(left_at.typed)
        if is_begun or left_at.topic in memory.missed or not is_one_due:
            memory.note_seen(left_at.topic)
            return left_at
    return _new_card(memory.next_topic(topics), memory, unlike=left_at)


def _new_card(topic: str, memory: Memory, unlike: Card | None) -> Card:
    last_question = unlike and unlike.problem.question.markdown()
    problem = Problem(topic)
    while problem.question.markdown() == last_question:
        problem = Problem(topic)
    memory.note_seen(topic)
    return Card(topic, problem.seed, is_back=topic in memory.missed)


def _check(card: Card, typed: list[str], memory: Memory) -> None:
    """A box that is empty or cannot be read is no mistake in the mathematics."""
    card.typed = typed
    verdict = card.verdict()
    if verdict is None:
        return
    if verdict.passed and not card.had_help:
        memory.note_right_at_once(card.topic)
    elif verdict.status == Status.WRONG and verdict.mistake != UNREADABLE:
        card.had_help = True
        memory.note_missed(card.topic)


def _show_working(card: Card, memory: Memory) -> None:
    if not card.verdict():
        card.had_help = True
        memory.note_missed(card.topic)
    card.shows_working = True


def _problem_view(card: Card) -> dict[str, Any]:
    problem = card.problem
    choice = problem.puzzle.choice
    verdict = card.verdict()
    return {
        "title": _(problem.about.title),
        "source": _source(card),
        "question": problem.question.html(),
        "hint": _(problem.about.hint),
        "letters": list(choice.why) if choice else [],
        "boxes": _boxes(problem),
        "verdict": None if verdict is None else [verdict.status, verdict.bundle()["text/plain"]],
        "working": problem.solution.html() if card.shows_working else "",
    }


def _lesson_title(name: str) -> str:
    return _(LESSONS[name], "a lesson")


def _source(card: Card) -> str:
    """The lesson that teaches the card's topic, and whether the topic has come back."""
    name = TOPICS[card.topic].lesson
    if name.isdigit():
        lesson = _(t"Lesson {name}", "a lesson with a number")
    else:
        lesson = _(t"Lesson {name}", "an appendix, with a letter")
    return _(t"{lesson}. This topic is back for another try.") if card.is_back else lesson


def _to_try_again(topics: list[str]) -> str:
    titles = _("; ", "between the titles of topics").join(_(TOPICS[one].title) for one in topics)
    return _(t"To try again: {titles}.") if topics else ""


def _boxes(problem: Problem) -> dict[str, Any]:
    """The labels of the rows and columns of boxes. A list is one column."""
    is_a_table = np.ndim(problem.answer) == 2
    return {
        "rows": problem.labels or [""],
        "columns": list(FEATURES[:2]) if is_a_table else [""],
    }
