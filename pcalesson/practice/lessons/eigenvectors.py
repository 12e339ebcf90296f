"""Problems for 03_eigenvectors."""

import math

import numpy as np

from ...locale import N_
from ..dice import Dice
from ..ingredients import Whole, slope
from ..notation import factor, fraction, matrix, number, root, signed, squares, vector
from ..puzzle import Mistake, Puzzle, Step, Topic, either_sign
from ..text import Formula, Text

LARGEST = 30  # of an eigenvalue
NEGATIVE = N_("The signs are wrong: a covariance matrix has no negative eigenvalue.")


def eigenvalues(dice: Dice) -> Puzzle | None:
    C, large, small = with_whole_eigenvalues(dice, slope(dice))
    if large > LARGEST:
        return None
    (a, b), (_, d) = C.tolist()
    mistakes = [
        Mistake(
            sorted([a, d], reverse=True),
            N_("Those are the variances on the diagonal."),
            t"They would be the eigenvalues only if the covariance were 0, and it is {number(b)}.",
        ),
        Mistake(
            [small, large],
            N_("Those are the eigenvalues, but the largest must come first."),
            t"Start with {large}.",
        ),
        Mistake(
            [-small, -large], NEGATIVE, t"The factor (λ − {large}) is zero when λ is plus {large}."
        ),
        Mistake(
            [-large, -small], NEGATIVE, t"The factor (λ − {large}) is zero when λ is plus {large}."
        ),
    ]
    if roots := _roots(a + d, a * d + b * b):
        mistakes.append(
            Mistake(
                roots,
                N_("You added the square of the covariance, but the determinant subtracts it."),
                t"It is ({a} − λ)({d} − λ) − {b * b}.",
            )
        )
    if roots := _roots(a + d, a * d - b):
        mistakes.append(
            Mistake(
                roots,
                N_("You did not square the covariance."),
                t"It is in the matrix twice, so subtract {factor(b)} × {factor(b)}.",
            )
        )
    return Puzzle(
        given={"C": C},
        question=Text(
            t"Find the eigenvalues of this covariance matrix, largest first.",
            Formula(f"C = {matrix(C)}"),
        ),
        answer=np.array([large, small]),
        labels=["λ₁", "λ₂"],
        steps=[
            *eigenvalue_steps(C, large, small),
            Step(
                t"As a check, they add up to the trace: ${large} + {small} = {a} + {d}$.", marks=0
            ),
        ],
        mistakes=mistakes,
    )


def eigenvector(dice: Dice) -> Puzzle | None:
    along = slope(dice)
    C, large, small = with_whole_eigenvalues(dice, along)
    if large > LARGEST:
        return None
    x, y = along.tolist()
    length = math.sqrt(x * x + y * y)
    equation = _first_equation(C, large)
    return Puzzle(
        given={"C": C},
        question=Text(
            t"Find PC1 of this covariance matrix, as a unit vector. Either sign is right, and two decimals are enough.",
            Formula(f"C = {matrix(C)}"),
        ),
        answer=along / length,
        labels=["x", "y"],
        tidy=either_sign,
        steps=[*eigenvalue_steps(C, large, small), *eigenvector_steps(C, large, along)],
        mistakes=[
            Mistake(
                [large, small],
                N_("Those are the eigenvalues."),
                t"Now put λ = {large} into (C − λI)v = 0.",
            ),
            Mistake(
                along,
                N_("The direction is right, but it is not a unit vector."),
                t"Divide {vector(along)} by its length, the square root of the sum of its squares.",
                at_any_length=True,
            ),
            Mistake(
                [-y / length, x / length],
                N_("That is PC2."),
                t"It belongs to the eigenvalue {small}, and PC1 belongs to {large}.",
                at_any_length=True,
            ),
            Mistake(
                [y / length, x / length],
                N_("The entries are swapped."),
                t"Put your x and y back into {equation}.",
                at_any_length=True,
            ),
            Mistake(
                [x / length, -y / length],
                N_("One sign is wrong."),
                t"Put your x and y back into {equation}.",
                at_any_length=True,
            ),
        ],
    )


def with_whole_eigenvalues(dice: Dice, along: Whole) -> tuple[Whole, int, int]:
    """A round cloud's matrix, stretched along a vector. Returns it with its eigenvalues."""
    small = dice.between(1, 12)
    stretch = dice.between(1, 4)
    C = small * np.eye(2, dtype=int) + stretch * np.outer(along, along)
    return C, small + stretch * int(along @ along), small


def eigenvalue_steps(C: Whole, large: int, small: int) -> list[Step]:
    (a, b), (_, d) = C
    return [
        Step(
            rt"The eigenvalues solve $\det(C − λI) = 0$.",
            Formula(f"({a} − λ)({d} − λ) − {factor(b)}^2 = 0"),
            Formula(f"λ^2 − {a + d}λ + {large * small} = 0"),
        ),
        Step(
            t"Look for two numbers that add up to {a + d} and multiply to {large * small}.",
            Formula(f"(λ − {large})(λ − {small}) = 0"),
            Formula(rf"λ_1 = {large} \quad λ_2 = {small}"),
        ),
    ]


def eigenvector_steps(C: Whole, large: int, along: Whole) -> list[Step]:
    x, y = map(number, along)
    squared = int(along @ along)
    whole = math.isqrt(squared)
    is_whole = whole * whole == squared
    length = whole if is_whole else root(squared)
    unit = f"{'=' if is_whole else '≈'} {vector(along / math.sqrt(squared), 3)}"
    return [
        Step(
            t"Put $λ_1 = {large}$ into the first row of $(C − λI)v = 0$.",
            Formula(f"({C[0, 0]} − {large})x {signed(C[0, 1], 'y')} = 0"),
            Formula(_first_equation(C, large)),
            t"Choose $x = {x}$. Then $y = {y}$.",
        ),
        Step(
            t"Since ${squares(along)} = {squared}$, this vector has length ${length}$. Divide by that.",
            Formula(f"v_1 = {fraction(vector(along), length)} {unit}"),
        ),
    ]


def _first_equation(C: Whole, large: int) -> str:
    across = signed(C[0, 0] - large, "x").replace(" ", "")  # it is always negative
    return f"{across} {signed(C[0, 1], 'y')} = 0"


def _roots(total: int, product: int) -> list[float]:
    """The two numbers with this sum and this product, if there are any."""
    square = total * total - 4 * product
    return [(total + sign * math.sqrt(square)) / 2 for sign in (1, -1)] if square >= 0 else []


TOPICS = {
    "eigenvalues": Topic(
        "03",
        N_("Eigenvalues"),
        hint=N_(
            "Take λ off both numbers on the diagonal, and set the determinant to 0. The two eigenvalues add up to the trace."
        ),
        praise=N_("They add up to the trace, which is the total variance."),
        draw=eigenvalues,
    ),
    "eigenvector": Topic(
        "03",
        N_("The first eigenvector"),
        hint=N_(
            "Find the larger eigenvalue, and put it into (C − λI)v = 0. Choose any x and y that fit, and divide them by their length."
        ),
        praise=N_("That is the direction of most variance. Its opposite is just as right."),
        draw=eigenvector,
    ),
}
