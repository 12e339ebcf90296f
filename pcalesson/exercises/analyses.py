"""Exercises whose answer is a result of pca(), of which many different ones are right."""

from collections.abc import Callable
from dataclasses import dataclass

from ..core.result import PCAResult
from ..locale import N_
from .feedback import Feedback, wrong

NOT_A_RESULT = N_("Give check what pca(...) returned, and not the table or the scores.")


@dataclass(frozen=True)
class Analysis:
    """`review` looks at the choices that went into a result, and gives the verdict on them."""

    review: Callable[[PCAResult], Feedback]

    def judge(self, answer: object) -> Feedback:
        return self.review(answer) if isinstance(answer, PCAResult) else wrong(NOT_A_RESULT)
