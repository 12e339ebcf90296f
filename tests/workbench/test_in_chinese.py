"""The workbench in Chinese: what it shows, and what it saves."""

import re
from pathlib import Path

import pytest
from ipywidgets import HTML

from pcalesson.folders import DATA
from pcalesson.locale import using
from pcalesson.workbench import Workbench
from pcalesson.workbench.bench import PAGES
from tests.harness.fonts import only_the_courses_font
from tests.workbench.test_workbench import give, page, press, rows, send, words

pytestmark = pytest.mark.usefixtures("chinese", "own_folder")

NOT_WORDS = r"log|csv|xlsx|survey|Python|Shift|Ctrl|Mac Roman|cos²|gb18030|_pca|\{\w+\}"
OF_OTHER_PROGRAMS = (
    "Kaiser|Meyer|Olkin|Bartlett|Importance of components|prcomp|rotation|psych|summary"
)
PROVINCES = (
    "地区,区域,收入,消费,畜牧\n北京,东,9.1,5.2,3\n天津,东,7.4,4.1,8\n河北,东,3.2,2.5,4\n"
    "山西,,3.1,-999,2\n辽宁,北,4.5,3.3,6\n吉林,北,3.9,2.1,1\n上海,,95,61,40\n安徽,北,2.8,2.9,5\n"
)


def texts(widget):
    """All that a part of the form says, but for its figures."""
    if isinstance(widget, HTML):
        yield words(widget)
    yield getattr(widget, "description", "")
    yield getattr(widget, "placeholder", "")
    yield from getattr(widget, "_options_labels", ())
    for child in getattr(widget, "children", ()):
        yield from texts(child)


def english_in(parts):
    return re.findall(
        r"[A-Za-z][a-z]{2,}", re.sub(f"{NOT_WORDS}|{OF_OTHER_PROGRAMS}", "", " ".join(parts))
    )


def leaves(tree):
    return [tree] if isinstance(tree, str) else [x for one in tree.values() for x in leaves(one)]


def test_every_page_of_a_chinese_file():
    bench = Workbench()
    send(bench, "各省.csv", PROVINCES.encode("gbk"))
    assert english_in(texts(bench)) == []
    press(bench, "它表示缺失值")
    assert "你的回答：它表示缺失值。" in " ".join(texts(bench))
    give(bench, "SAMPLE", "row", 2, 3)
    outline = bench.grid.outline
    assert english_in(leaves(outline["words"]) + leaves(outline["roleNames"])) == []
    with only_the_courses_font():
        for name in set(PAGES) - {"Code"}:
            bench.page.value = name
            assert english_in(texts(bench)) == [], name
    assert "得分高的样本：" in page(bench, "Reading")
    press(bench, "排除“上海”")
    assert "已排除：上海。" in words(bench.summary)


def test_the_saved_code_gives_the_saved_report_in_any_session():
    bench = Workbench(DATA / "states.csv", gap_codes=[-999])
    bench.page.value = "Reading"
    press(bench, "排除“阿拉斯加”")
    bench.saving.kind.value = "svg"
    with only_the_courses_font():
        bench.saving.button.click()
    folder = Path("states_pca")
    assert rows(folder / "scores.csv")[0] == ["row", "State", "Region", "PC1", "PC2"]
    assert "霜冻天数" in (folder / "biplot.svg").read_text("utf-8")
    code = (folder / "code.txt").read_text("utf-8")
    assert "without('Alaska')" in code
    found = {}
    with using("en"):
        exec(code, found)
        report = found["report"].document()
    assert "总方差解释" in report
    assert report == (folder / "report.html").read_text("utf-8")
