"""What versions 0.1.0 to 0.3.0 wrote into notebooks. It is frozen, so its English may be read."""

# stays English
import re
from pathlib import Path

from nbformat import NotebookNode

from ..exercises.feedback import Feedback, Status

# The lessons of 0.1.0 have no record. Each line has the fingerprints of one lesson's cells.
VERSION_1 = Path(__file__).with_name("version_1.txt").read_text("ascii").splitlines()
STARTS = {"✓ Right.": Status.RIGHT, "✗ Not yet.": Status.WRONG, "○ Your turn.": Status.WAITING}
BUG_REMAINS = "The bug is still there."
# These take the learner's own lines and numbers out of a message, which leaves the mistake's id.
TO_MISTAKE = {
    r"(?:^|(?<=first\. )|(?<=is not\. ))"
    r"(?:Line \d+ of your code.*? stopped with|I could not call your function\..*?\?)"
    r" (?:a )?(\w+).*": r"The function stopped with \1.",
    r" Line \d+ of your code.*| I could not call your function\..*": "",
    r" Look again at your \S+| The signs of whole columns do not matter\.": "",
    r"(?<=The bug is still there\.).*": "",
}


def released_in_version_1(fingerprints: frozenset[str]) -> frozenset[str]:
    """The fingerprints of the lesson of 0.1.0 that has the most of these."""
    lessons = (frozenset(line.split()) for line in VERSION_1)
    return max(lessons, key=lambda lesson: len(lesson & fingerprints))


def verdicts(outputs: list[NotebookNode], checked: list[str]) -> list[Feedback]:
    """They were saved as text, with no exercise's name. The last goes with the last `check`."""
    texts = (one.get("text") or one.get("data", {}).get("text/plain", "") for one in outputs)
    said = [
        (status, line.removeprefix(start).strip())
        for line in "\n".join(texts).splitlines()
        for start, status in STARTS.items()
        if line.startswith(start)
    ]
    pairs = zip(reversed(said), reversed(checked), strict=False)
    return [
        Feedback(status, message, _mistake(status, message), exercise)
        for (status, message), exercise in pairs
    ]


def _mistake(status: Status, message: str) -> str:
    if status != Status.WRONG and BUG_REMAINS not in message:
        return ""
    for pattern, replacement in TO_MISTAKE.items():
        message = re.sub(pattern, replacement, message)
    return message


def holds_a_solution(markdown: str) -> bool:
    """A teacher's solution needed no tag, and no place, if it was folded under this word."""
    return bool(re.search(r"<summary>\s*Solution", markdown, re.IGNORECASE))
