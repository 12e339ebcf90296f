"""Lesson 20's check passes every defensible analysis, and names what is wrong with the others."""

import numpy as np
import pandas as pd
import pytest

from pcalesson import check, datasets, pca, read_table
from pcalesson.exercises.analyses import NOT_A_RESULT
from pcalesson.exercises.lessons import on_your_own as says
from pcalesson.folders import DATA

MAMMALS = datasets.mammals()
LOGGED = MAMMALS.select("brain_kg", "body_kg").log()
FOUR = ["sleep_h", "rem_sleep_h", "brain_kg", "body_kg"]
FRAME = pd.read_csv(DATA / "mammals.csv")
RENAMED = pd.DataFrame({"Sleep": FRAME.sleep_h, "log10 body": np.log10(1000 * FRAME.body_kg)})


def filled(how):
    return read_table(DATA / "mammals.csv", missing=how).select(FOUR)


@pytest.mark.parametrize("masses", [["body_kg"], ["brain_kg"], ["brain_kg", "body_kg"]])
@pytest.mark.parametrize("total", [[], ["sleep_h"], ["awake_h"]])
@pytest.mark.parametrize("stages", [["rem_sleep_h"], ["rem_sleep_h", "sleep_cycle_h"]])
def test_any_columns_will_do_with_logs_and_not_without(masses, total, stages):
    columns = [*total, *stages, *masses]
    assert check("mammal_analysis", pca(LOGGED.select(columns), 1, True)).passed
    assert check("mammal_analysis", pca(MAMMALS.select(columns).log(), None, True)).passed
    assert check("mammal_analysis", pca(MAMMALS.select(columns), 2, True)).message == says.SKEWED


@pytest.mark.parametrize(
    ("table", "standardize", "message"),
    [
        (LOGGED.select(FOUR).without("Human", "Giant armadillo"), True, says.SOUND),
        (RENAMED, True, says.SOUND),
        ((RENAMED - RENAMED.mean()) / RENAMED.std(), False, says.SOUND),
        (LOGGED.select(*FOUR, "sleep_cycle_h"), True, says.SOUND_BUT_SMALL),
        (MAMMALS.select(FOUR).log(), False, says.SOUND_BUT_UNSCALED),
        (LOGGED.select(FOUR), False, says.UNSCALED),
        (LOGGED.select(*FOUR, "awake_h"), True, says.SLEEP_TWICE),
        (MAMMALS.select("body_kg").log().select(FOUR), True, says.ONE_SKEWED),
        (LOGGED, True, says.ONE_SIDED),
        (MAMMALS.select("sleep_h", "rem_sleep_h"), True, says.ONE_SIDED),
        (filled("zero"), True, says.FILLED),
        (filled("mean"), True, says.FILLED),
        (RENAMED[:12], True, says.FEW_ROWS),
        (LOGGED.select(FOUR).values, True, says.NO_NAMES),
    ],
)
def test_each_verdict(table, standardize, message):
    feedback = check("mammal_analysis", pca(table, 2, standardize))
    assert feedback.message == message
    assert feedback.passed == (
        message in (says.SOUND, says.SOUND_BUT_SMALL, says.SOUND_BUT_UNSCALED)
    )


def test_a_table_is_not_a_result():
    assert check("mammal_analysis", MAMMALS).message == NOT_A_RESULT
