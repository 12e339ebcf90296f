"""Runs in the page. What a cell shows, in order, and in the form that a notebook's file has."""

from io import TextIOBase
from traceback import TracebackException
from typing import Any

from pcalesson.exercises.advice import advice_on
from pcalesson.exercises.feedback import VERDICT, Feedback, Status
from pcalesson.exercises.screen import Bundle, Redraw
from pcalesson.locale import _

type Output = dict[str, Any]

# An endless loop must not fill the memory.
MOST_CHARACTERS = 20_000  # of all that a cell prints, and of its value
MOST_VERDICTS = 200


class Outputs(TextIOBase):
    """A running cell's standard output, and the display of its verdicts."""

    def __init__(self) -> None:
        self.shown: list[Output] = []
        self.is_listening = True
        self._characters = 0
        self._verdicts: list[Output] = []

    def write(self, text: str) -> int:
        room = MOST_CHARACTERS - self._characters
        self._characters += len(text)
        if text and room >= 0:
            self._print(_cut(text, room))
        return len(text)

    def display(self, bundle: Bundle) -> Redraw:
        output = {"output_type": "display_data", "data": bundle, "metadata": {}}
        if self.is_listening and len(self._verdicts) < MOST_VERDICTS:
            self._verdicts.append(output)
            self.shown.append(output)
        return lambda changed: output.update(data=changed)

    def add_value(self, value: object) -> None:
        """The value of the cell's last line. A verdict knows whether it has been shown."""
        if isinstance(value, Feedback):
            value.show()
        elif value is not None:
            data = {"text/plain": _cut(repr(value), MOST_CHARACTERS)}
            self._add("execute_result", data=data, metadata={}, execution_count=None)

    def add_error(self, error: BaseException) -> None:
        """The error, after the last few lines of the lesson's own code that led to it."""
        report = TracebackException.from_exception(error)
        own = [step for step in report.stack if step.filename.startswith("<cell")][-3:]
        lines = [_numbered(step.lineno, step.line) for step in own]
        advice = advice_on(error, own[-1].line or "" if own else "")
        if advice and isinstance(error, SyntaxError):
            lines.append(_numbered(error.lineno, (error.text or "").strip()))
        lines.append(advice or "".join(report.format_exception_only()).rstrip()[:MOST_CHARACTERS])
        words = str(report)[:MOST_CHARACTERS]
        self._add("error", ename=type(error).__name__, evalue=words, traceback=lines)

    def add_note(self, text: str) -> None:
        self._add("stream", name="stderr", text=text)

    def has_verdict(self) -> bool:
        return bool(self._verdicts)

    def withdraw_failures(self, start: int) -> bool:
        """Take back the verdicts that are not right, from output `start` on. Were there any?"""
        failures = [
            output
            for output in self.shown[start:]
            if output in self._verdicts and output["data"][VERDICT]["status"] != Status.RIGHT
        ]
        self.shown[start:] = [output for output in self.shown[start:] if output not in failures]
        return bool(failures)

    def solved(self) -> list[str]:
        """The exercises that a verdict here calls right."""
        verdicts = [output["data"][VERDICT] for output in self._verdicts]
        return [verdict["exercise"] for verdict in verdicts if verdict["status"] == Status.RIGHT]

    def _print(self, text: str) -> None:
        if self.is_listening and self.shown and self.shown[-1].get("name") == "stdout":
            self.shown[-1]["text"] += text
        else:
            self._add("stream", name="stdout", text=text)

    def _add(self, kind: str, **fields: object) -> None:
        if self.is_listening:
            self.shown.append({"output_type": kind, **fields})


def lacks(library: str) -> str:
    return _(t"This cell needs {library}, which the Python in this page does not have.")


def _numbered(number: int | None, line: str | None) -> str:
    return _(t"Line {number}: {line}", "of a cell's code")


def _cut(text: str, room: int) -> str:
    return text if len(text) <= room else text[:room] + "\n" + _("(The rest is left out.)")
