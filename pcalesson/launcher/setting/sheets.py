"""Which problems are whose. A student's follow from their name, so no list needs keeping."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from nbformat import NotebookNode

from ...practice import topics as all_topics
from ...practice.dice import Dice

KEY = "pcalesson_homework"  # in the notebook's metadata
MOST_PROBLEMS = 50
LARGEST_SEED = 999_999_999


@dataclass(frozen=True)
class Sheet:
    """One student's homework. namesake: 2 for the second student of this name, and so on."""

    student: str
    namesake: int
    seed: int
    topics: tuple[str, ...]

    @classmethod
    def of(cls, notebook: NotebookNode) -> Sheet | None:
        """None if it has no record, or one that is damaged."""
        match notebook.metadata.get(KEY):
            case {
                "student": str(student),
                "namesake": int(namesake),
                "seed": str(seed),
                "topics": list(topics),
            } if _is_a_seed(seed) and _are_topics(topics):
                return cls(student, namesake, int(seed), tuple(topics))
        return None

    def record(self) -> dict[str, object]:
        """The seed is text, since a browser would round a long number."""
        return {
            "student": self.student,
            "namesake": self.namesake,
            "seed": str(self.seed),
            "topics": list(self.topics),
        }

    @property
    def label(self) -> str:
        return self.student if self.namesake == 1 else f"{self.student} ({self.namesake})"

    def problems(self) -> list[tuple[str, int]]:
        """Each one's topic and seed. Saved homework depends on these, so they must not change."""
        dice = Dice(f"homework/{self.seed}/{self.namesake}/{self.student}")
        return [(topic, dice.between(0, LARGEST_SEED)) for topic in self.topics]


def sheets_for(names: Sequence[str], topics: Sequence[str], seed: int) -> list[Sheet]:
    seen = Counter[str]()
    sheets = []
    for name in names:
        seen[name] += 1
        sheets.append(Sheet(name, seen[name], seed, tuple(topics)))
    return sheets


def _is_a_seed(text: str) -> bool:
    return text.isdecimal() and len(text) < 100


def _are_topics(names: list[object]) -> bool:
    return 0 < len(names) <= MOST_PROBLEMS and all(name in all_topics for name in names)
