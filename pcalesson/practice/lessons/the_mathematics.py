"""Problems for B_the_mathematics."""

from itertools import permutations

import numpy as np

from ...locale import N_, Message
from ..dice import Dice
from ..ingredients import Whole, slope
from ..notation import added, factor, listed, matrix, number
from ..puzzle import Mistake, Puzzle, Step, Topic
from ..text import Formula, Text
from .eigenvectors import with_whole_eigenvalues

LARGEST = 20  # of an eigenvalue


def eigenvalues_3x3(dice: Dice) -> Puzzle | None:
    """The determinant always has a factor that can be seen, so no cubic needs solving."""
    drawn = dice.pick([_with_a_lone_feature, _as_a_chain])(dice)
    if not drawn:
        return None
    C, (lone, large, small), expanding = drawn
    values = sorted([lone, large, small], reverse=True)
    if len(set(values)) < 3 or values[0] > LARGEST:
        return None
    shifted = [[f"{x} − λ" if i == j else x for j, x in enumerate(row)] for i, row in enumerate(C)]
    misordered = [order for order in permutations(values) if list(order) != values]
    return Puzzle(
        given={"C": C},
        question=Text(
            t"Find the eigenvalues of this covariance matrix, largest first.",
            Formula(f"C = {matrix(C)}"),
        ),
        answer=np.array(values),
        labels=["λ₁", "λ₂", "λ₃"],
        steps=[
            Step(
                rt"The eigenvalues solve $\det(C − λI) = 0$.",
                Formula(rf"\det {matrix(shifted)} = 0"),
            ),
            expanding,
            Step(
                t"So one eigenvalue is {lone}. The other factor gives the other two.",
                Formula(f"λ^2 − {large + small}λ + {large * small} = 0"),
                Formula(f"(λ − {large})(λ − {small}) = 0"),
            ),
            Step(
                t"Sort them.",
                Formula(r" \quad ".join(f"λ_{i + 1} = {x}" for i, x in enumerate(values))),
                t"As a check, they add up to the trace: ${added(C.diagonal())} = {sum(values)}$.",
            ),
        ],
        mistakes=[
            Mistake(
                sorted(C.diagonal(), reverse=True),
                N_("Those are the variances on the diagonal."),
                t"{listed(C.diagonal())} would be the eigenvalues only if every covariance were 0.",
            ),
            *(
                Mistake(
                    order,
                    N_("Those are the eigenvalues, but they must go from largest to smallest."),
                    t"Sort {listed(order)}.",
                )
                for order in misordered
            ),
            Mistake(
                [large, small],
                N_("One eigenvalue is missing."),
                t"The factor ({lone} − λ) can be 0 too.",
            ),
        ],
    )


def _with_a_lone_feature(dice: Dice) -> tuple[Whole, list[int], Step]:
    """One feature has no covariance with the others, so its variance is an eigenvalue."""
    pair, large, small = with_whole_eigenvalues(dice, slope(dice))
    lone = dice.between(1, 15)
    place = dice.between(0, 2)
    C = np.insert(np.insert(pair, place, 0, axis=0), place, 0, axis=1)
    C[place, place] = lone
    (a, b), (_, d) = pair
    factored = _factored(lone, a, d, f"{factor(b)}^2")
    if place == 0:
        expanding = Step(t"Expand along the first row. Its two zeros leave one term.", factored)
    else:
        expanding = Step(
            t"Expand along the first row.",
            Formula(f"({a} − λ)({lone} − λ)({d} − λ) − {b * b}({lone} − λ) = 0"),
            _common_factor(lone),
            factored,
        )
    return C, [lone, large, small], expanding


def _as_a_chain(dice: Dice) -> tuple[Whole, list[int], Step] | None:
    """The first and last features have the same variance and no covariance."""
    outer = dice.between(2, 12)
    p, q = (dice.between(1, 4) * dice.sign() for _ in range(2))
    above = dice.between(1, 8)
    below, remainder = divmod(p * p + q * q, above)
    if remainder or below >= outer:
        return None
    middle = outer + above - below
    C = np.array([[outer, p, 0], [p, middle, q], [0, q, outer]])
    expanding = Step(
        t"Expand along the first row.",
        Formula(f"({outer} − λ)(({middle} − λ)({outer} − λ) − {q * q}) − {p * p}({outer} − λ) = 0"),
        _common_factor(outer),
        _factored(outer, middle, outer, number(p * p + q * q)),
    )
    return C, [outer, outer + above, outer - below], expanding


def _common_factor(lone: int) -> Message:
    return t"Both terms have the factor $({lone} − λ)$."


def _factored(lone: int, a: int, d: int, less: str) -> Formula:
    return Formula(f"({lone} − λ)(({a} − λ)({d} − λ) − {less}) = 0")


TOPICS = {
    "eigenvalues_3x3": Topic(
        "B",
        N_("Eigenvalues of a 3 × 3 matrix"),
        hint=N_(
            "Expand det(C − λI) along the first row. Take out the common factor before you multiply anything out."
        ),
        praise=N_("They add up to the trace, and multiply to the determinant."),
        draw=eigenvalues_3x3,
    ),
}
