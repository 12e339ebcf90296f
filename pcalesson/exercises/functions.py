"""Exercises whose answer is a function. It is judged by what it returns, never by its text."""

import inspect
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from .feedback import NOT_TRIED, Feedback
from .outcomes import Case, Function, Outcome, crash_report, leftovers, listing, not_tried, run

CHANGED_INPUT = (
    "Your function changed the array that it was given, so the caller's data is no longer what "
    "it was. Operators such as -= and /=, and methods such as .sort(), work in place. "
    "Build a new array instead."
)


@dataclass(frozen=True)
class Code:
    """A function that must agree with `right` on every case (a tuple of arguments).

    mistakes: maps a message to a function that makes that mistake, or to several.
    tidy: brings equally right results, which end in a matrix, to one form.
    probes: more cases, run only to recognise a mistake that crashes on the others.
    bug: for a find-the-bug exercise, the function as the notebook gives it, and its symptom.
    """

    right: Function
    cases: Sequence[Case]
    praise: str
    mistakes: dict[str, Function | list[Function]] = field(default_factory=dict)
    tidy: Function | None = None
    probes: Sequence[Case] = ()
    bug: tuple[Function, str] | None = None

    def judge(self, answer: Any) -> Feedback:
        if not callable(answer):
            return Feedback("wrong", "Give check the function itself: its name, with no brackets.")
        theirs = [run(answer, case) for case in self.cases]
        if not_tried(answer, theirs[0]):
            return NOT_TRIED
        for case, outcome in zip(self.cases, theirs, strict=True):
            expected = run(self.right, case).result
            if outcome.error or outcome.changed_input or not self._same(outcome.result, expected):
                theirs += [run(answer, probe) for probe in self.probes]
                if self.bug and self._acts_like(self.bug[0], theirs):
                    return Feedback("waiting", f"The bug is still there. {self.bug[1]}")
                return Feedback("wrong", self._explain(answer, theirs, case, outcome, expected))
        return Feedback("right", self.praise)

    def _explain(
        self, answer: Function, theirs: list[Outcome], case: Case, outcome: Outcome, expected: Any
    ) -> str:
        crash = crash_report(answer, outcome.error) if outcome.error else ""
        for message, makers in self.mistakes.items():
            if any(
                self._acts_like(m, theirs)
                for m in (makers if isinstance(makers, list) else [makers])
            ):
                return f"{message} {crash}".strip()
        if names := leftovers(answer):
            return (
                f"Your function uses {' and '.join(names)} from another cell, so that part "
                f"does not change with the input. Work it out inside the function. {crash}"
            ).strip()
        if crash:
            return f"{crash}\n{self._inputs(case)}"
        if outcome.changed_input:
            return CHANGED_INPUT
        if outcome.result is None:
            return "Your function gives nothing back. Does it end with a return line?"
        if self._same(outcome.result, expected, tolerance=0.0051):
            return "Very nearly. Did you round? Round when you print, but return every digit."
        if isinstance(expected, tuple):
            if not isinstance(outcome.result, tuple | list) or len(outcome.result) != len(expected):
                return f"Your function should return {len(expected)} things, with a comma between."
            if self._same(outcome.result[::-1], expected):
                return "You have both results, but you return them in the wrong order."
        shown = [
            self._inputs(case),
            listing("Expected", expected),
            listing("Yours", outcome.result),
        ]
        aside = " The signs of whole columns do not matter." if self.tidy else ""
        return f"Your result differs on this small input.{aside}\n" + "\n\n".join(shown)

    def _acts_like(self, model: Function, theirs: list[Outcome]) -> bool:
        """Do both crash on the same inputs, and agree on the others (of which there are some)?"""
        ours = [run(model, case) for case in [*self.cases, *self.probes]]
        return not all(a.error for a in theirs) and all(
            bool(a.error and b.error)
            if a.error or b.error
            else a.changed_input == b.changed_input and self._same(a.result, b.result)
            for a, b in zip(theirs, ours, strict=True)
        )

    def _same(self, result: Any, expected: Any, tolerance: float = 1e-6) -> bool:
        if not isinstance(expected, tuple):
            result, expected = [result], [expected]
        try:
            pairs = [
                (np.real_if_close(a), np.real_if_close(b))
                for a, b in zip(result, expected, strict=True)
            ]
            if any(a.squeeze().shape != b.squeeze().shape for a, b in pairs):
                return False
            result, expected = [a.reshape(b.shape) for a, b in pairs], [b for _, b in pairs]
            if self.tidy and expected[-1].ndim == 2:
                result, expected = self.tidy(*result), self.tidy(*expected)
            return all(
                np.allclose(a, b, 1e-6, tolerance, equal_nan=True)
                for a, b in zip(result, expected, strict=True)
            )
        except (TypeError, ValueError, IndexError):  # not numbers, or not the right count of things
            return False

    def _inputs(self, case: Case) -> str:
        names = inspect.signature(self.right).parameters
        return "\n\n".join(listing(name, value) for name, value in zip(names, case, strict=True))
