"""check() must pass a variant of a worked solution if, and only if, it is the same function.

A variant counts as the same if it agrees with the solution on the exercise's cases and on many
fresh inputs. So a failure here usually asks for a stronger case in the exercise.
"""

import copy
import inspect
import warnings
from functools import cache

import numpy as np
import pytest

from pcalesson import check
from pcalesson.exercises import EXERCISES
from tests.exercises.test_exercises import CODE, IN_LESSONS, notebook_names, solution_of
from tests.exercises.variants import compiled, variants


def fresh_values(seed):
    """A random problem, under the names that worked solutions give to their parameters."""
    rng = np.random.default_rng(seed)
    d = int(rng.integers(3, 9))
    n, k = int(rng.integers(d + 2, 30)), int(rng.integers(1, d + 1))
    X = rng.normal(size=(n, d)) @ rng.normal(size=(d, d)) + rng.normal(0, 5, d)
    centered, C = X - X.mean(axis=0), np.cov(X.T)
    values, vectors = np.linalg.eigh(C)
    shuffled, top = rng.permutation(d), np.argsort(-values)[:k]
    return {
        "X": X,
        "k": k,
        "centered": centered,
        "mean": X.mean(axis=0),
        "C": C,
        "values": values[shuffled],
        "vectors": vectors[:, shuffled],
        "eigenvalues": values[top],
        "directions": vectors[:, top],
        "scores": centered @ vectors[:, top],
        "target": rng.normal(size=n),
        "picks": rng.integers(n, size=(rng.integers(2, 7), n)),
        "counts": rng.poisson(2, size=(d, n)).astype(float),
        "new_rows": rng.normal(size=(rng.integers(1, 9), d)),
        "rounds": int(rng.integers(1, 7)),
        "points": X,
        "arrow": rng.normal(size=d),
        "train": X,
        "test": rng.normal(size=(rng.integers(1, 9), d)),
    }


def like(example, fresh, rng):
    """A fresh value with gaps, or with no negative number, if the exercise's own is like that."""
    if np.ndim(example) != 2:
        return fresh
    if (example > 0).all():
        fresh = np.abs(fresh)
    if np.isnan(example).any():
        fresh = np.where(rng.random(fresh.shape) < 0.1, np.nan, fresh)
    return fresh


@cache
def fresh_cases(name, parameters):
    """A parameter that fresh_values does not know keeps its value and shape from a case."""
    cases, rng = EXERCISES[name].cases, np.random.default_rng(0)
    if set(parameters) <= set(fresh_values(0)):
        return [
            [like(example, values[p], rng) for p, example in zip(parameters, cases[0], strict=True)]
            for values in map(fresh_values, range(40))
        ]
    return [[shaken(argument, rng) for argument in case] for case in cases for _ in range(10)]


def shaken(argument, rng):
    """A table of measurements with other numbers in it. Anything else may have rules to keep."""
    if np.ndim(argument) != 2 or argument.shape[0] == argument.shape[1]:
        return argument
    is_centered = np.allclose(argument.mean(axis=0), 0)
    has_unit_columns = np.allclose(np.linalg.norm(argument, axis=0), 1)
    if is_centered or has_unit_columns:
        return argument
    return argument * rng.uniform(0.5, 2, argument.shape)


def results(function, case):
    """What it returns, and then its arguments afterwards."""
    arguments = copy.deepcopy(case)
    result = function(*arguments)
    return list(result) if isinstance(result, tuple) else [result], arguments


@cache
def worked_cases(name, solution):
    """Each case, with the solution's results on it."""
    parameters = tuple(inspect.signature(solution).parameters)
    cases = [*EXERCISES[name].cases, *fresh_cases(name, parameters)]
    return [(case, results(solution, case)) for case in cases]


def agree_on(case, right, variant, tidy):
    expected, untouched = right
    try:
        given, arguments = results(variant, case)
        np.testing.assert_equal(arguments, untouched)
        for i, (a, b) in enumerate(zip(given, expected, strict=True)):
            assert np.squeeze(a).shape == np.squeeze(b).shape
            given[i] = np.real_if_close(np.reshape(a, np.shape(b)))
        if tidy:
            given, expected = tidy(*given), tidy(*expected)
        for a, b in zip(given, expected, strict=True):
            assert np.allclose(a, b, rtol=1e-6, atol=1e-6, equal_nan=True)
    except Exception:
        return False
    return True


def is_same_function(name, variant, solution):
    tidy = EXERCISES[name].tidy
    return all(agree_on(*worked, variant, tidy) for worked in worked_cases(name, solution))


@pytest.mark.parametrize("name", [name for name in CODE if name in IN_LESSONS])
def test_a_variant_passes_only_if_it_is_the_same_function(name):
    exercise, source = EXERCISES[name], solution_of(name)
    answer = IN_LESSONS[name][2].source.rstrip(")").split()[-1]
    functions = {name: answer}
    if exercise.chain:
        functions |= {step: f"my_{step}" for step in exercise.chain[0]}
    notebook = notebook_names(name)
    original = dict(notebook)
    exec(source, original)

    misjudged, refused, tried = [], 0, variants(source)
    for text in tried:
        with warnings.catch_warnings(action="ignore"):
            names = dict(notebook)
            exec(compiled(text), names)
            passed = check(name, names[answer]).passed
            same = all(
                is_same_function(step, names[function], original[function])
                for step, function in functions.items()
                if step == name or is_called(function, text)
            )
        refused += not passed
        if passed != same:
            misjudged.append(f"# {'praised' if passed else 'refused'}\n{text}")
    assert not misjudged, "\n\n".join(misjudged)
    assert refused > len(tried) / 2


def is_called(function, text):
    return text.count(f"{function}(") > 1  # one is its def
