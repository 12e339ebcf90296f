"""Exercises for B_the_mathematics."""

import numpy as np

from ..answers import Choice, Value, any_length
from ..cases import SORTED, UNSORTED
from ..functions import Code
from ..slips import AS_ROWS, STAR

EXERCISES = {
    "three_eigenvalues": Value(
        [1.5, 1, 0.5],
        "They add up to 3, the trace. PC1 holds half of the variance.",
        {
            "Those are the diagonal entries. They would be the eigenvalues only with no correlations.": [
                1,
                1,
                1,
            ],
            "From (1 − λ)² = 0.25, take the square root: 1 − λ is 0.5 or −0.5.": [1.25, 1, 0.75],
            "The correlations are squared before they are added: 0.3² + 0.4².": [1.7, 1, 0.3],
            "Those are the values of 1 − λ. Now find λ.": [0.5, 0, -0.5],
            "There are three. The common factor (1 − λ) gives one more.": [1.5, 0.5],
            "Check the sign of the second term. Both squared correlations are subtracted.": [
                1 + 0.07**0.5,
                1,
                1 - 0.07**0.5,
            ],
        },
        tidy=np.sort,
    ),
    "eigenvector_of_three": Value(
        [3, 5, 4],
        "R times (3, 5, 4) is (4.5, 7.5, 6). Divide by √50 for the unit vector.",
        {
            "That belongs to the smallest eigenvalue, 0.5.": [3, -5, 4],
            "That belongs to the middle eigenvalue, 1.": [4, 0, -3],
            "The first and last entries are swapped. The first row of R has 0.3.": [4, 5, 3],
            "Zero solves the equations, but it points nowhere. Choose a middle entry that is not 0.": [
                0,
                0,
                0,
            ],
        },
        tidy=any_length,
    ),
    "from_eigenpairs": Code(
        lambda values, vectors: vectors @ np.diag(values) @ vectors.T,
        [*SORTED, *UNSORTED],
        "The eigenpairs hold all that the covariance matrix does.",
        {
            AS_ROWS: lambda w, V: V.T @ np.diag(w) @ V,
            "The second V must be transposed.": lambda w, V: V @ np.diag(w) @ V,
            STAR: [lambda w, V: V * np.diag(w) * V.T, lambda w, V: V * w * V.T],
            "values is a list, so the product is one list too. np.diag makes it a diagonal matrix.": lambda w, V: (
                V @ w @ V.T
            ),
            "That is VΛ, which equals CV. Multiply by Vᵀ on the right.": lambda w, V: V * w,
        },
    ),
    "best_fit_error": Value(
        10,
        "The trace is 12, so λ₃ = 1, and the sum of squares is (11 − 1) × 1.",
        {
            "That is λ₃, a variance. The sum of squares is n − 1 times as large.": 1,
            "Multiply by n − 1, as the covariance matrix was divided by it.": 11,
            "You dropped the smallest diagonal entry. It is the smallest eigenvalue that is dropped.": 30,
            "That is the sum of squares that the fit keeps.": 110,
            "That is the error at rank 1. At rank 2, only λ₃ is dropped.": 40,
        },
    ),
    "why_a_unit_vector": Choice(
        "d",
        {
            "a": "Every multiple of an eigenvector but 0 is an eigenvector too.",
            "b": "The components are orthogonal at any length. That comes from a second constraint.",
            "c": "The variance of the scores is the eigenvalue. It is 1 only after whitening.",
            "d": "Doubling v makes vᵀCv four times as large, so with no constraint there is no maximum.",
        },
    ),
}
