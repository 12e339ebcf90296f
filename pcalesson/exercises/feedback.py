"""What check() says: a verdict as a value, in words, and as a notebook saves it."""

import html
from dataclasses import asdict, dataclass
from enum import StrEnum

from ..locale import N_, Message, _, english, sentences
from . import screen
from .screen import Bundle

VERDICT = "application/vnd.pcalesson.verdict+json"  # the saved fields of a Feedback


class Status(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    WAITING = "waiting"


_LOOKS = {
    Status.RIGHT: (N_("✓ Right."), "#009e73"),
    Status.WRONG: (N_("✗ Not yet."), "#d55e00"),
    Status.WAITING: (N_("○ To do."), "#8a929b"),
}


@dataclass(frozen=True, repr=False)
class Feedback:
    """The verdict on one answer to the exercise called `exercise`.

    message: in the language that was current when the answer was judged.
    mistake: the id of what is wrong, which all who make that mistake share; otherwise "". It is
        the mistake's English sentence, with none of the learner's own lines or numbers.
    """

    status: Status
    message: str
    mistake: str = ""
    exercise: str = ""

    @property
    def passed(self) -> bool:
        return self.status == Status.RIGHT

    def __bool__(self) -> bool:
        return self.passed

    def bundle(self) -> Bundle:
        """The output that a notebook shows and saves."""
        return {"text/plain": self._text(), "text/html": self._html(), VERDICT: self._saved()}

    def show(self) -> None:
        if running := screen.current():
            running.show(self, self.bundle())

    def _ipython_display_(self) -> None:
        self.show()

    def __repr__(self) -> str:
        if running := screen.current():  # print(check(...)) must not say it twice
            running.redraw(self, {"text/plain": "", "text/html": "", VERDICT: self._saved()})
        return self._text()

    def _saved(self) -> dict[str, str]:
        return {name: str(value) for name, value in asdict(self).items()}

    def _text(self) -> str:
        return sentences(_(_LOOKS[self.status][0]), self.message)

    def _html(self) -> str:
        verdict, color = _LOOKS[self.status]
        words, _newline, listing = html.escape(self.message, quote=False).partition("\n")
        listing = listing and f"<pre>{listing}</pre>"
        words = sentences(f"<b>{_(verdict)}</b>", words)
        return (
            f'<div class="tex2jax_ignore mathjax_ignore" style="border-left: 4px solid {color}; '
            f'padding: 4px 10px">{words}{listing}</div>'
        )


def right(praise: Message) -> Feedback:
    return Feedback(Status.RIGHT, _(praise))


def wrong(mistake: Message, message: Message = "") -> Feedback:
    """Give a `message` where it says more than the mistake, such as the learner's own numbers."""
    return Feedback(Status.WRONG, _(message or mistake), english(mistake))


def untried() -> Feedback:
    words = _("Replace the three dots with your answer, then run the cell again.")
    return Feedback(Status.WAITING, words)
