"""What versions 0.1.0 to 0.3.0 saved still counts. Their own code makes the notebooks here."""

import json
import subprocess
import sys

import matplotlib.pyplot as plt
import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_output

from pcalesson.folders import lesson_files
from pcalesson.launcher.command import main
from pcalesson.launcher.course import read_course
from pcalesson.launcher.progress import read_progress
from pcalesson.launcher.saved_cells import has_tag, verdicts
from tests.harness.copies import (
    BY_HAND,
    CENTRING,
    RELEASES,
    command,
    contents,
    editing,
    exercise,
    old_lessons,
    old_package,
    run_cell,
)

ANSWERS = [
    BY_HAND,
    'check("center_by_hand", ...)',
    'check("center_by_hand", [[-2, -10], [-1, 10], [3, 77]])',
    'check("faulty_ruler", "a")',
    'check("center", lambda X: (X, X.mean(axis=0)))',
    'check("center", lambda X: (X + 7, X[0]))',
    'check("center", lambda X: X.missing)',
    'check("center", lambda X: X @ np.ones(99))',
    'check("center", lambda: 0)',
    'check("center", lambda X: (X - other, other))',
    'check("eigendecompose", lambda C: (C[0] + 7, C + 7))',
    "def f(X):\n    m = X.mean(axis=0)\n    X -= m\n    return X, m\ncheck('center_bug', f)",
]
CHAINED = "my_center = lambda X: X.missing\ncheck('my_pca', lambda X, k: my_center(X))"
OLD_CHECK = """import json, sys, numpy as np, pcalesson
assert pcalesson.__file__.startswith(sys.argv[2])
said = []
for source in json.loads(sys.argv[1]):
    exec(source, {"np": np, "check": lambda *given: said.append(repr(pcalesson.check(*given)))})
print(json.dumps(said))
"""


@pytest.fixture(scope="module", params=RELEASES)
def release(request, tmp_path_factory):
    """An old version, and the text that its `check` gave for each answer."""
    folder = old_package(tmp_path_factory.mktemp("release").resolve(), request.param)
    answers = [*ANSWERS, CHAINED] if request.param == "0.3.0" else ANSWERS
    line = [sys.executable, "-c", OLD_CHECK, json.dumps(answers), folder]
    done = subprocess.run(line, cwd=folder, capture_output=True, check=True)
    return request.param, dict(zip(answers, json.loads(done.stdout), strict=True))


def as_saved(source, text):
    output = new_output("execute_result", {"text/plain": text}, execution_count=1)
    return {"source": source, "outputs": [output]}


def summary(cell):
    return [(one.exercise, one.status, one.mistake) for one in verdicts(cell)]


def test_an_old_verdict_has_the_new_ones_status_and_mistake(release):
    _, said = release
    for source, text in said.items():
        new = summary(run_cell(new_code_cell(), source))
        assert len(new) == 1 and summary(new_code_cell(**as_saved(source, text))) == new


def test_printed_verdicts_go_with_their_checks(release):
    _, said = release
    sources = [BY_HAND, ANSWERS[3]]
    printed = new_output("stream", text="\n".join(said[source] for source in sources))
    cell = new_code_cell("\n".join(sources), outputs=[printed])
    assert sorted(summary(cell)) == summary(run_cell(new_code_cell(), cell.source))


def test_an_old_copy_counts_before_and_after_its_update(release, checkout, copy):
    version, said = release
    with editing(old_lessons(copy, version, [CENTRING]) / CENTRING) as cells:
        for name, source in ("center_by_hand", BY_HAND), ("faulty_ruler", ANSWERS[3]):
            exercise(cells, name).update(as_saved(source, said[source]))
    names = "center_by_hand", "center", "faulty_ruler", "center_bug"
    for ruler in "tried", "not run":  # its question has been reworded since
        (attempts,) = read_progress(copy, read_course()).students.values()
        statuses = [attempts[name].status for name in names]
        assert statuses == ["solved", "untouched", ruler, "untouched"]
        command(checkout, copy, "--update")


def test_homework_from_0_3_0_updates_quietly_and_gains_no_solution(tmp_path, capsys):
    old = old_package(tmp_path / "old", "0.3.0")
    homework = tmp_path / "week1"
    line = [sys.executable, "-m", "pcalesson", homework, "--copy-only", "--no-solutions"]
    subprocess.run(line, cwd=old, capture_output=True, check=True)
    assert b'"version"' not in (homework / CENTRING).read_bytes()
    main([str(homework), "--update"])
    assert not [line for line in capsys.readouterr().out.splitlines() if line.startswith(" ")]
    assert not any(b"<summary>Solution" in text for text in contents(homework).values())


def test_a_version_1_copy_runs_with_no_update(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    plt.switch_backend("agg")
    checked = 0
    for path in lesson_files(old_lessons(tmp_path)):
        names = {}
        for cell in nbformat.read(path, 4).cells:
            if cell.cell_type == "code":
                exec(cell.source, names)
                checked += has_tag(cell, "exercise")
        plt.close("all")
    assert checked == 47
