"""Helpers for the tests in which a table must be read rightly, or asked about."""

import numpy as np
import pytest

from pcalesson import read_table
from pcalesson.tables import Question


def read(text, saved_as="utf-8", **options):
    return read_table("test.csv", content=text.encode(saved_as), **options)


def lines(text):
    return text.replace(" / ", "\n").replace("→", "\t")


def numbers(n, d=2):
    """Whole numbers, with none so round or so regular as to mean anything."""
    start = np.array([[1, 5, 2, 8, 3, 6], [2, 3, 4, 1, 9, 4], [4, 4, 9, 5, 2, 1]])
    return np.vstack([start, np.random.default_rng(n).integers(1, 60, (n - 3, 6))])[:, :d]


def file(above, row, X, below=""):
    """`row` is a format for one row's numbers; {i} counts the rows from 1."""
    rows = [row.format(*x, i=i) for i, x in enumerate(X.tolist(), 1)]
    return lines(" / ".join(filter(None, [above, *rows, below])))


def asked(text, **options):
    """All the questions that come at once."""
    with pytest.raises(Question) as caught:
        read(text, **options)
    return [caught.value, *caught.value.others]


def holds(table, values):
    return table.values.shape == np.shape(values) and np.allclose(table.values, values, 1e-12, 0)


def questions_until_right(content, values, depth=4, **options):
    """How many questions stand before the right numbers; None if no answers lead to them."""
    try:
        return 0 if holds(read_table("test", content=content, **options), values) else None
    except Question as question:
        answers = question.answers.values() if depth else []
        more = [questions_until_right(content, values, depth - 1, **options | a) for a in answers]
        return min((count + 1 for count in more if count is not None), default=None)
    except ValueError:
        return None
