"""Building the web edition from a checkout whose course is two small lessons."""

import shutil
import subprocess
import sys

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from playwright.sync_api import expect

from pcalesson.launcher.origin import Origin, fingerprints
from tests.harness.copies import new_checkout
from tests.web.websites import download, exercise, run
from web import ROOT
from web.host import serving
from web.outside import numpy_wheel

IMPORTS = "import matplotlib.pyplot as plt\nfrom pcalesson import check, explorers, read_table"
ANSWER = 'answer = "c"\ncheck("faulty_ruler", answer)'


def question(name):
    return new_code_cell(f'answer = ...\ncheck("{name}", answer)', metadata={"tags": ["exercise"]})


def write_lesson(checkout, name, *cells):
    lesson = new_notebook(cells=[new_markdown_cell(f"# {name}"), new_code_cell(IMPORTS), *cells])
    Origin(fingerprints(lesson)).write_into(lesson)
    nbformat.write(lesson, checkout / "notebooks" / f"{name}.ipynb")


def build(checkout, target):
    line = [sys.executable, "-X", "utf8", "-m", "web", target]
    return subprocess.run(line, cwd=checkout, capture_output=True, encoding="utf-8")


@pytest.fixture
def checkout(web_tools, tmp_path):
    checkout = new_checkout(tmp_path / "checkout")
    downloaded = numpy_wheel().parent
    shutil.copytree(downloaded, checkout / downloaded.relative_to(ROOT))
    for page in [*checkout.glob("docs/*.md"), *checkout.glob("*.md"), checkout / "data/README.md"]:
        page.write_text("# A page\n\n## When something goes wrong\n")
    (checkout / "pcalesson/lessons.txt").write_text("one.ipynb\ntwo.ipynb\n")
    write_lesson(checkout, "one", question("faulty_ruler"), question("center_by_hand"))
    write_lesson(checkout, "two")
    return checkout


def test_a_folder_that_the_build_did_not_make_is_left_alone(checkout, tmp_path):
    thesis = tmp_path / "mine" / "thesis.txt"
    thesis.parent.mkdir()
    thesis.write_text("mine")
    for target in thesis, thesis.parent:
        assert "not an earlier web edition" in build(checkout, target).stderr
    assert [path.read_text() for path in thesis.parent.iterdir()] == ["mine"]


@pytest.mark.parametrize("work", [ANSWER, "answer = ...  # is it b?", "def my_center(X): return X"])
def test_an_answered_lesson_is_refused(checkout, tmp_path, work):
    lesson = nbformat.read(checkout / "notebooks/one.ipynb", 4)
    lesson.cells[2].source = work
    nbformat.write(lesson, checkout / "notebooks/one.ipynb")
    done = build(checkout, tmp_path / "site")
    assert done.returncode and "not the course's: one.ipynb." in done.stderr
    assert not (tmp_path / "site").exists()


def test_answers_follow_their_exercises_through_a_rebuild(checkout, tmp_path, visit):
    site = tmp_path / "site"
    for name in "notebooks/99_scratch.ipynb", "notebooks/scratch.csv", "data/scratch.csv":
        shutil.copy(checkout / "notebooks/one.ipynb", checkout / name)
    assert build(checkout, site).returncode == 0
    assert sorted(path.name for path in site.glob("notebooks/*")) == ["one.html", "two.html"]
    assert not any(b"/scratch.csv" in p.read_bytes() for p in site.rglob("*") if p.is_file())

    with serving(site) as address:
        page = visit(address, "notebooks/one")
        assert "✓ Right" in run(exercise(page, "faulty_ruler"), ANSWER)
        exercise(page, "center_by_hand").locator("textarea").fill("# <i>half done</i>")

        drawing = new_code_cell("x = 4\nplt.plot([x])")
        drawing.outputs = [new_output("stream", text="as stored")]
        faulty = new_markdown_cell(r"[Gone](three.ipynb) and $\nonsense$")
        write_lesson(checkout, "one", faulty)
        write_lesson(checkout, "two", drawing, new_code_cell("x + 1"), question("faulty_ruler"))
        faults = build(checkout, site).stderr
        assert "links to three.ipynb" in faults and r"faulty formula: \nonsense" in faults

        page.reload()
        expect(page.locator(".leftovers pre")).to_have_text("# <i>half done</i>")
        assert download(page, tmp_path).cells[-1].source == "# <i>half done</i>"
        expect(page.locator("#contents a", has_text="two")).to_have_attribute("data-solved", "✓")
        page.locator("#contents a", has_text="two").click()
        expect(exercise(page, "faulty_ruler").locator("textarea")).to_have_value(ANSWER)
        _, drawn, after, _ = page.locator(".cell").all()
        assert "needs Matplotlib" in drawn.inner_text() and "as stored" in drawn.inner_text()
        assert drawn.locator("textarea").count() == 0 and run(after) == "5"
