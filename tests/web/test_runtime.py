"""The Python that the site ships, in the real Pyodide under Node.js."""

import re
from zipfile import ZipFile

import pytest
lazy from bs4 import BeautifulSoup  # needs the web extra

from pcalesson import read_table
from pcalesson.folders import ROOT
from pcalesson.launcher.saved_cells import exercise_name
from tests.harness.lessons import python_blocks
from tests.web.websites import LESSONS, tagged
from web.outside import ask_node, install_npm_packages

COMPILE = """from pathlib import Path
import pcalesson
top = Path(pcalesson.__file__).parents[1]
files = [file for file in top.rglob("*.py") if not file.is_relative_to(top / "numpy")]
for file in files:
    compile(file.read_bytes(), file, "exec")
len(files)"""
NOT_SHIPPED = ["charts", "explorers", "launcher", "live", "plots", "workbench"]
USES = [f"from pcalesson import {name}\n{name}.x" for name in NOT_SHIPPED]
USES += ["from pcalesson.plots.style import x\nx", "import pcalesson.charts as c\nc"]
FILES = [
    "地区;收入;支出\n北京;1,5;4\n河北;2,5;3\n山西;4,5;9\n合计;8,5;16\n".encode("gbk"),
    (ROOT / "tests/tables/files/birds.ods").read_bytes(),
]
READS = [f"import pcalesson\nprint(pcalesson.read_table('t', content={one!r}))" for one in FILES]


def cells_of(site, lesson):
    page = BeautifulSoup((site / f"notebooks/{lesson}.html").read_text("utf-8"), "html.parser")
    return page.select(".cell")


def worked_sources(site, lesson):
    """The page's code, with each exercise's solution before its check."""
    pairs = zip(tagged(lesson, "exercise"), tagged(lesson, "solution"), strict=True)
    solutions = {exercise_name(cell): python_blocks(fold.source) for cell, fold in pairs}
    for cell in cells_of(site, lesson):
        *attempt, call = cell.select_one(".source").get_text().strip().split("\n")
        yield "\n".join([*attempt, *solutions.get(cell.get("data-key"), []), call])


def words(text):
    return re.sub(r"-(?=0\.)", " ", text).split()  # a zero's sign depends on the processor


def text_of(result):
    parts = (output.get("text") or output["data"]["text/plain"] for output in result["outputs"])
    return "\n".join(parts)


@pytest.fixture(scope="module")
def archive(site):
    (path,) = site.glob("assets/packages-*.zip")
    return path


@pytest.fixture(scope="module")
def results(site, archive):
    """Each cell's result, by lesson. One start of Pyodide serves all of this file."""
    lessons = {name: list(worked_sources(site, name)) for name in LESSONS}
    lessons |= {"compile": [COMPILE], "uses": USES, "read": READS}
    install_npm_packages()
    trial = ask_node("try_cells.mjs", {"archive": str(archive), "lessons": list(lessons.values())})
    return dict(zip(lessons, trial["results"], strict=True))


def test_every_shipped_module_compiles(archive, results):
    with ZipFile(archive) as files:
        ours = [n for n in files.namelist() if n.endswith(".py") and not n.startswith("numpy/")]
    (result,) = results["compile"]
    assert result["status"] == "ran", result
    assert text_of(result) == str(len(ours))
    assert "pcalesson/core/result.py" in ours and "pcalesson/live/scene.py" not in ours


def test_the_reader_gives_the_same_tables(results):
    for content, result in zip(FILES, results["read"], strict=True):
        assert text_of(result).strip() == repr(read_table("t", content=content))


def test_a_part_that_is_not_shipped_says_what_it_needs(results):
    assert [result["status"] for result in results["uses"]] == ["lacking"] * len(USES)
    assert "Matplotlib" in text_of(results["uses"][0])


@pytest.mark.parametrize("lesson", LESSONS)
def test_cells_print_what_the_notebook_holds_and_worked_solutions_pass(site, results, lesson):
    solved = set()
    for cell, result in zip(cells_of(site, lesson), results[lesson], strict=True):
        is_plain_text = cell.select(".outputs > pre") and not cell.select(".outputs > :not(pre)")
        if "exercise" in cell["class"]:
            solved.update(result["solved"])
        elif cell.select(".run") and is_plain_text and not result["solved"]:
            assert words(text_of(result)) == words(cell.select_one(".outputs").get_text(" "))
    pairs = zip(tagged(lesson, "exercise"), tagged(lesson, "solution"), strict=True)
    without_plots = {exercise_name(cell) for cell, fold in pairs if "plt." not in fold.source}
    assert solved == without_plots - {"scores_by_scikit_learn", "digits_missed"}  # need sklearn
