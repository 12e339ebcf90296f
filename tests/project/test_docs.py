"""The docs' examples run, and their links and lists are whole."""

import re
import subprocess
import sys

import numpy as np
import pytest

from pcalesson import datasets, explorers, pca
from pcalesson.exercises import EXERCISES
from pcalesson.exercises.lessons import earlier
from pcalesson.folders import NOTEBOOKS, lesson_files
from tests.harness.lessons import EARLIER, python_blocks

ROOT = NOTEBOOKS.parent
PAGES = [*ROOT.glob("*.md"), ROOT / "data/README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def run(block):
    """Run a block as a notebook would: returns its names and its last line's value."""
    *body, last = block.splitlines()
    names = {}
    exec("\n".join(body), names)
    return names, eval(last, names)


def test_the_example_explorer():
    _, example = run(python_blocks(page("extending.md"))[0])
    assert example.numbers(stretch=3)["variance"] == pytest.approx(
        9 * example.numbers()["variance"]
    )
    assert example.scene.frame(stretch=3) != example.scene.frame()


def test_the_example_exercise():
    names, feedback = run(python_blocks(page("extending.md"))[1])
    right = names["check"]("total_variance", lambda C: C.diagonal().sum())
    del EXERCISES["total_variance"]
    assert right.passed and feedback.message == "You added the covariances too."


def test_the_examples_in_a_teachers_file(tmp_path):
    *examples, cell = python_blocks(page("extending.md"))
    code = "\n".join(line for block in examples for line in block.splitlines()[:-1])
    (tmp_path / "my_course.py").write_text(code, encoding="utf-8")
    *body, last = cell.splitlines()
    script = "\n".join([*body, f"assert {last}.passed"])
    assert subprocess.call([sys.executable, "-c", script], cwd=tmp_path) == 0


def test_the_steps_on_the_api_page():
    names = {}
    exec(python_blocks(page("api.md"))[0], names)
    np.testing.assert_allclose(names["approximation"], pca(names["X"], 1).reconstruct(), atol=1e-12)


def test_the_example_charts(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "agg")
    subprocess.run([sys.executable, "-c", python_blocks(page("charts.md"))[0]], check=True)
    assert (tmp_path / "decathlon.pdf").stat().st_size > 10_000


def test_the_readme_counts_and_lists_the_course():
    readme = " ".join((ROOT / "README.md").read_text(encoding="utf-8").split())
    assert f"{len(set(explorers.__all__) - EARLIER)} figures" in readme
    assert f"{len(EXERCISES) - len(earlier.EXERCISES)} exercises" in readme
    assert all(f"(notebooks/{path.name})" in readme for path in lesson_files())


def test_the_summarys_lines_are_a_pca():
    names = {"np": np, "X": datasets.iris().values, "k": 2}
    exec("\n".join(re.findall("`(.+?)`", page("summary.md"))), names)
    np.testing.assert_allclose(names["reconstructed"], pca(names["X"], 2).reconstruct())


def test_the_teachers_guide_covers_every_explorer():
    assert set(explorers.__all__) - EARLIER == set(
        re.findall(r"\| `(\w+)` \|", page("teaching.md"))
    )


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.relative_to(ROOT).as_posix())
def test_links(path):
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", path.read_text(encoding="utf-8"))
    assert [target for target in targets if not (path.parent / target).exists()] == []
