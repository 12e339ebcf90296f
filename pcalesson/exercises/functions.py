"""Exercises whose answer is a function. It is judged by what it returns, never by its text."""

import inspect
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ..locale import N_, Message, _, sentences
from . import mistakes
from .borrowing import leftovers
from .comparing import TWO_DECIMALS, factor, same
from .crashes import NOT_UNPACKED, crash_report, forgot_to_unpack
from .feedback import Feedback, Status, right, untried, wrong
from .outcomes import Case, Function, Outcome, listing, not_tried, run

BUG_REMAINS = N_("The bug is still there.")
DIFFERS = N_("Your result differs on this small input.")
CHANGED_INPUT = N_(
    "Your function changed the array that it was given, so the caller's data is no longer what "
    "it was. Assigning to a part of it, as in a[rows] = 0, does that, and so do -=, /= and "
    ".sort(). Work on a new array: b = a.copy() makes one, but b = a does not."
)
FIXED_COUNT = N_(
    "You divide by a fixed number, which suits only one size of table. "
    "Count the rows of the table that you are given, with len."
)


@dataclass(frozen=True)
class Code:
    """A function that must agree with `right` on every case (a tuple of arguments).

    mistakes: maps a message to a function that makes that mistake, or to several.
    tidy: brings equally right results, which end in a matrix, to one form.
    probes: more cases, run only to recognise a mistake that crashes on the others.
    bug: for a find-the-bug exercise, the function as the notebook gives it, and its symptom.
    chain: earlier exercises whose answers (my_center for "center") are part of this one, and the
        praise for using them all. Those that are used must be right too.
    """

    right: Function
    cases: Sequence[Case]
    praise: str
    mistakes: dict[str, Function | list[Function]] = field(default_factory=dict)
    tidy: Function | None = None
    probes: Sequence[Case] = ()
    bug: tuple[Function, str] | None = None
    chain: tuple[Sequence[str], str] | None = None

    def judge(self, answer: object) -> Feedback:
        if not callable(answer):
            return wrong(N_("Give check the function itself: its name, with no brackets."))
        theirs = [run(answer, case) for case in self.cases]
        if not_tried(answer, theirs[0]):
            return untried()
        for case, outcome in zip(self.cases, theirs, strict=True):
            expected = run(self.right, case).result
            agrees = not outcome.error and same(outcome.result, expected, self.tidy)
            if outcome.changed_input or not agrees:
                theirs += [run(answer, probe) for probe in self.probes]
                if self.bug and self._acts_like(self.bug[0], theirs):
                    symptom = sentences(_(BUG_REMAINS), _(self.bug[1]))
                    return Feedback(Status.WAITING, symptom, BUG_REMAINS)
                return self._explain(answer, theirs, case, outcome, expected)
        return right(self.praise)

    def _explain(
        self,
        answer: Function,
        theirs: list[Outcome],
        case: Case,
        outcome: Outcome,
        expected: object,
    ) -> Feedback:
        cause = self._known_cause(answer, theirs, outcome)
        if outcome.error:
            crash = crash_report(answer, outcome.error)
            if cause:
                return wrong(cause, sentences(_(cause), crash))
            kind = mistakes.stopped(type(outcome.error).__name__)
            return wrong(kind, f"{crash}\n{self._inputs(case)}")
        if cause:
            return wrong(cause)
        if outcome.changed_input:
            return wrong(CHANGED_INPUT)
        return self._difference(case, outcome.result, expected)

    def _known_cause(
        self, answer: Function, theirs: list[Outcome], outcome: Outcome
    ) -> Message | None:
        for message, makers in self.mistakes.items():
            models = makers if isinstance(makers, list) else [makers]
            if any(self._acts_like(model, theirs) for model in models):
                return message
        if outcome.error and forgot_to_unpack(outcome.error):
            return NOT_UNPACKED
        if names := leftovers(answer):
            return mistakes.uses_leftovers(mistakes.AND.join(names))
        if self._has_fixed_count(theirs):
            return FIXED_COUNT
        return None

    def _difference(self, case: Case, result: object, expected: object) -> Feedback:
        if result is None:
            return wrong(N_("Your function gives nothing back. Does it end with a return line?"))
        if same(result, expected, self.tidy, within=TWO_DECIMALS):
            return wrong(
                N_("Very nearly. Did you round? Round when you print, but return every digit.")
            )
        if isinstance(expected, tuple):
            count = len(expected)
            if not isinstance(result, tuple | list) or len(result) != count:
                return wrong(mistakes.too_few_results(count))
            if same(result[::-1], expected, self.tidy):
                return wrong(N_("You have both results, but you return them in the wrong order."))
        words = _(DIFFERS)
        if self.tidy:
            words = sentences(words, _("The signs of whole columns do not matter."))
        ours = listing(_("Expected", "a function's result"), expected)
        theirs = listing(_("Yours", "a function's result"), result)
        shown = [self._inputs(case), ours, theirs]
        return wrong(DIFFERS, words + "\n" + "\n\n".join(shown))

    def _acts_like(self, model: Function, theirs: list[Outcome]) -> bool:
        """Do both crash on the same inputs, and agree on the others (of which there are some)?"""
        if all(outcome.error for outcome in theirs):
            return False
        if model not in self._outcomes:
            self._outcomes[model] = [run(model, case) for case in [*self.cases, *self.probes]]
        return all(self._alike(a, b) for a, b in zip(theirs, self._outcomes[model], strict=True))

    @cached_property
    def _outcomes(self) -> dict[Function, list[Outcome]]:
        """What each known mistake gives, kept from the first time that it was needed."""
        return {}

    def _alike(self, a: Outcome, b: Outcome) -> bool:
        if a.error or b.error:
            return bool(a.error and b.error)
        return a.changed_input == b.changed_input and same(a.result, b.result, self.tidy)

    def _has_fixed_count(self, theirs: list[Outcome]) -> bool:
        """Is the result out by a factor that grows in step with the number of rows?"""
        factors = {}
        for case, outcome in zip(self.cases, theirs, strict=False):  # the probes come last
            ratio = factor(outcome.result, run(self.right, case).result)
            if ratio and case and np.ndim(case[0]) > 0:
                factors[len(case[0])] = ratio
        if len(factors) < 2:
            return False
        n, ratios = np.transpose(list(factors.items()))
        # What the fixed number was, if it stood in a mean, a variance or a standard deviation.
        guesses = [n / ratios, (n - 1) / ratios, (n - 1) * ratios**2]
        return any(np.allclose(fixed, fixed[0]) and fixed[0] > 1.5 for fixed in guesses)

    def _inputs(self, case: Case) -> str:
        names = inspect.signature(self.right).parameters
        return "\n\n".join(listing(name, value) for name, value in zip(names, case, strict=True))
