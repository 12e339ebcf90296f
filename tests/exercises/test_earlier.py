"""Exercises that only older copies call still take their old answers, and updates keep those."""

from itertools import pairwise

import matplotlib
import matplotlib.pyplot as plt
import nbformat
import numpy as np
import pytest

from pcalesson import check, datasets, pca
from pcalesson.exercises.lessons import earlier
from pcalesson.folders import lesson_files
from pcalesson.launcher.command import main
from pcalesson.launcher.saved_cells import exercise_name, has_tag
from tests.exercises.test_exercises import notebook_names
from tests.harness.copies import editing, exercise, old_lessons, sources
from tests.harness.lessons import python_blocks

matplotlib.use("agg")

SOLUTIONS = {
    "weather_and_schooling": "answer = 71.4",
    "draw_scree": """answer = ax = plt.subplot()
ax.bar(range(1, 11), 100 * athletes.explained_ratio)
ax.set_xlabel("component")
ax.set_ylabel("share of the variance (%)")""",
    "name_the_fault": 'answer = "b"',
    "get_ready": "answer = lambda counts: np.log2(counts.T + 1)",
    "which_odd_row": 'answer = "b"',
}


@pytest.mark.parametrize("name", earlier.EXERCISES)
def test_the_old_solution_passes(name):
    names = {"np": np, "plt": plt, "athletes": pca(datasets.decathlon(), 2, standardize=True)}
    plt.close("all")
    exec(SOLUTIONS[name], names)
    assert check(name, names["answer"]).passed
    plt.close("all")


def test_an_update_keeps_the_answers_to_exercises_that_were_cut(tmp_path):
    copy = old_lessons(tmp_path / "copy", "0.3.0")
    answers = {}
    for path in lesson_files(copy):
        with editing(path) as cells:
            for cell, solution in pairwise(cells):
                if has_tag(cell, "exercise") and exercise_name(cell) in earlier.EXERCISES:
                    call = cell.source.splitlines()[-1]
                    cell.source = python_blocks(solution.source)[-1] + call
                    answers[exercise_name(cell)] = path, cell.source
    assert set(answers) == set(earlier.EXERCISES)
    main([str(copy), "--update"])
    for path, source in answers.values():
        assert source in sources(path)


def test_an_old_cross_validation_runs_in_todays_lesson(tmp_path):
    copy = old_lessons(tmp_path / "copy", "0.3.0", ["14_prediction.ipynb"])
    cells = nbformat.read(copy / "14_prediction.ipynb", 4).cells
    solution = cells[cells.index(exercise(cells, "cross_validate")) + 1]
    names = notebook_names("cross_validate")
    exec(*python_blocks(solution.source), names)
    assert check("cross_validate", names["cross_validate"]).passed
