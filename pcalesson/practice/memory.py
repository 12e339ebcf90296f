"""What is remembered of a learner's practice, and which topic that makes next."""

import random
from dataclasses import dataclass, field
from typing import Any

from .lessons import LESSONS, TOPICS

THE_SIX_STEPS = ["01", "02", "03", "04", "05", "06"]


@dataclass
class Memory:
    """chosen: the lessons to review. seen: topics, the latest last.

    missed: topics that went wrong, and have not since been right at the first try.
    due: those of them that have yet to come back in this sitting.
    cards: the problem that each card was left at, by its lesson.
    """

    chosen: list[str] = field(default_factory=THE_SIX_STEPS.copy)
    seen: list[str] = field(default_factory=list)
    missed: list[str] = field(default_factory=list)
    due: list[str] = field(default_factory=list)
    cards: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def of(cls, stored: object) -> Memory:
        """From what a file or a browser held. Whatever makes no sense is forgotten."""
        match stored:
            case {
                "chosen": list(chosen),
                "seen": list(seen),
                "missed": list(missed),
                "due": list(due),
                "cards": dict(cards),
            }:
                lessons = [lesson for lesson in LESSONS if lesson in chosen]
                return cls(lessons, _topics(seen), _topics(missed), _topics(due), cards)
        return cls()

    def start_a_sitting(self) -> None:
        self.due = list(self.missed)

    def next_topic(self, topics: list[str], after: str = "") -> str:
        """One that is due, or else one that is new, or else the one that was seen longest ago."""
        others = [topic for topic in topics if topic != after] or topics
        unseen = [topic for topic in others if topic not in self.seen]
        random.SystemRandom().shuffle(unseen)  # a lesson's cell may have seeded `random`
        return next(topic for topic in self.due + unseen + self.seen if topic in others)

    def note_seen(self, topic: str) -> None:
        self.seen = [*_without(topic, self.seen), topic]
        self.due = _without(topic, self.due)

    def note_missed(self, topic: str) -> None:
        """Its lesson joins the review, or it would never come back there."""
        self.missed = _topics([*self.missed, topic])
        self.due = _topics([*self.due, topic])
        if TOPICS[topic].lesson not in self.chosen:
            self.chosen.append(TOPICS[topic].lesson)

    def note_right_at_once(self, topic: str) -> None:
        self.missed = _without(topic, self.missed)
        self.due = _without(topic, self.due)


def _topics(names: list[Any]) -> list[str]:
    """Each once, in order."""
    return list(dict.fromkeys(name for name in map(str, names) if name in TOPICS))


def _without(topic: str, topics: list[str]) -> list[str]:
    return [other for other in topics if other != topic]
