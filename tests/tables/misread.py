"""Helpers for the tests in which a table must be read rightly, or asked about."""

import numpy as np

from pcalesson import read_table
from pcalesson.tables import Question


def read(text, saved_as="utf-8", **options):
    return read_table("test.csv", content=text.encode(saved_as), **options)


def lines(text):
    return text.replace(" / ", "\n").replace("→", "\t")


def holds(table, values):
    return table.values.shape == np.shape(values) and np.allclose(table.values, values, 1e-12, 0)


def questions_until_right(content, values, depth=3, **options):
    """How many questions stand before the right numbers; None if no answers lead to them."""
    try:
        return 0 if holds(read_table("test", content=content, **options), values) else None
    except Question as question:
        answers = question.answers.values() if depth else []
        more = [questions_until_right(content, values, depth - 1, **options | a) for a in answers]
        return min((count + 1 for count in more if count is not None), default=None)
    except ValueError:
        return None
