"""Building the web edition from a checkout whose course is two small lessons."""

import os
import shutil
import subprocess
import sys

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from playwright.sync_api import expect

from pcalesson.launcher.origin import Origin, fingerprints
from tests.harness.copies import new_checkout
from tests.web.websites import CENTRING, download, exercise, run, verdicts, write
from web import ROOT, CannotBuild
from web.host import serving
from web.outside import library_wheel, require_node

IMPORTS = "import matplotlib.pyplot as plt\nfrom pcalesson import check, explorers, read_table"
ANSWER = 'answer = "c"\ncheck("faulty_ruler", answer)'


def question(name):
    return new_code_cell(f'answer = ...\ncheck("{name}", answer)', metadata={"tags": ["exercise"]})


def write_lesson(checkout, name, *cells):
    lesson = new_notebook(cells=[new_markdown_cell(f"# {name}"), new_code_cell(IMPORTS), *cells])
    Origin(fingerprints(lesson)).write_into(lesson)
    nbformat.write(lesson, checkout / "notebooks" / f"{name}.ipynb")


def build(checkout, target, *options):
    line = [sys.executable, "-X", "utf8", "-m", "web", target, *options]
    return subprocess.run(line, cwd=checkout, capture_output=True, encoding="utf-8")


@pytest.fixture
def checkout(web_tools, tmp_path):
    checkout = new_checkout(tmp_path / "checkout")
    for page in [*checkout.glob("docs/*.md"), *checkout.glob("*.md"), checkout / "data/README.md"]:
        page.write_text("# A page\n\n## When something goes wrong\n")
    for page in checkout.glob("docs/zh/*.md"):
        page.write_text("# 一页\n\n## 出了问题怎么办\n", "utf-8")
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


def test_answered_lessons_are_refused(checkout, tmp_path):
    works = {"a": ANSWER, "b": "answer = ...  # is it b?", "c": "def my_center(X): return X"}
    for name, work in works.items():
        lesson = nbformat.read(checkout / "notebooks/one.ipynb", 4)
        lesson.cells[2].source = work
        nbformat.write(lesson, checkout / f"notebooks/{name}.ipynb")
    (checkout / "pcalesson/lessons.txt").write_text("a.ipynb\nb.ipynb\nc.ipynb\ntwo.ipynb\n")
    done = build(checkout, tmp_path / "site")
    assert done.returncode and ": a.ipynb, b.ipynb, c.ipynb." in done.stderr
    assert not (tmp_path / "site").exists()


def test_an_old_node_is_refused(web_tools, tmp_path, monkeypatch):
    node = tmp_path / "node"
    node.write_text("#!/bin/sh\necho v24.1.0\n")
    node.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    with pytest.raises(CannotBuild, match=r"26.*24\.1\.0"):
        require_node()


def test_a_course_of_chosen_lessons_has_no_broken_link(checkout, tmp_path):
    downloaded = library_wheel("numpy").parent.parent
    shutil.copytree(downloaded, checkout / downloaded.relative_to(ROOT))
    write_lesson(checkout, "two", new_markdown_cell("Back to [the first](one.ipynb#one)."))
    site = tmp_path / "site"
    assert "one,two" in build(checkout, site, "--lessons", "two,three").stderr
    done = build(checkout, site, "--lessons", "two")
    assert done.returncode == 0, done.stderr
    assert [path.name for path in site.glob("notebooks/*")] == ["two.html"]
    assert "Back to the first." in (site / "notebooks/two.html").read_text("utf-8")
    assert (site / "your-table.html").is_file()
    assert '<article lang="en">' in (site / "zh/notebooks/two.html").read_text("utf-8")


def test_answers_follow_their_exercises_through_a_rebuild(checkout, site, tmp_path, visit):
    """From the whole course to a teacher's own, which has three faults."""
    downloaded = library_wheel("numpy").parent.parent
    shutil.copytree(downloaded, checkout / downloaded.relative_to(ROOT))
    (checkout / "docs/new.md").write_text("With no heading, and [a folder](../web/).")
    for name in "notebooks/99_scratch.ipynb", "notebooks/scratch.csv", "data/scratch.csv":
        shutil.copy(checkout / "notebooks/one.ipynb", checkout / name)
    drawing = new_code_cell("x = 4\nplt.plot([x])")
    drawing.outputs = [new_output("stream", text="as stored")]
    faulty = new_markdown_cell(r"[Gone](three.ipynb), $\mathbb{R}$ and $\nonsense$")
    write_lesson(checkout, "01_centering", faulty, new_code_cell("1 / 0"))
    write_lesson(checkout, "two", drawing, new_code_cell("x + 1"), question("faulty_ruler"))
    (checkout / "pcalesson/lessons.txt").write_text("01_centering.ipynb\ntwo.ipynb\n")

    site = shutil.copytree(site, tmp_path / "site")
    with serving(site) as address:
        page = visit(address, CENTRING)
        assert verdicts(exercise(page, "faulty_ruler"), ANSWER) == ["right"]
        write(exercise(page, "center_by_hand"), "# <i>half done</i>")
        page.goto("about:blank")

        done = build(checkout, site)
        *_, heading, cell, link, formula = done.stderr.splitlines()
        assert done.returncode and heading.endswith("faults:")
        assert "division by zero" in cell and "three.ipynb" in link and r"\nonsense" in formula
        assert {path.stem for path in site.glob("notebooks/*")} == {"01_centering", "two"}
        assert not any(b"/scratch.csv" in p.read_bytes() for p in site.rglob("*") if p.is_file())

        page.goto(f"{address}/{CENTRING}.html")
        page.reload()
        expect(page.locator(".leftovers pre")).to_have_text("# <i>half done</i>")
        assert download(page, tmp_path).cells[-1].source == "# <i>half done</i>"
        expect(page.locator("#contents a", has_text="two")).to_have_attribute("data-solved", "✓")
        page.locator("#contents a", has_text="two").click()
        expect(exercise(page, "faulty_ruler").locator("textarea")).to_have_value(ANSWER)
        _, drawn, after, _ = page.locator(".cell").all()
        assert "needs Matplotlib" in drawn.inner_text() and "as stored" in drawn.inner_text()
        assert drawn.locator("textarea").count() == 0 and run(after) == "5"
