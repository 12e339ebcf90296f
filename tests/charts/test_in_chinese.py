"""Charts in Chinese, and Chinese in any chart, on a computer with no font for it."""

import re
import subprocess
import sys
from io import BytesIO

import matplotlib.pyplot as plt
import pandas as pd
import pytest

from pcalesson import charts, datasets, pca
from pcalesson.plots import fonts, style
from pcalesson.plots.names import undrawable
from pcalesson.plots.wrapping import letters_in, on_two_lines, wrapped
from tests.charts.reading import assert_apart, dots, key, noise, words
from tests.charts.test_sizes import ATHLETES, CHARTS, assert_fit_to_print, in_a_column, written
from tests.harness.fonts import only_the_courses_font

OWN = pd.DataFrame(noise(6, 3), [*"甲乙丙丁戊己"], ["溶解氧", "浊度", "water"])


@pytest.mark.parametrize("chart", CHARTS)
@pytest.mark.parametrize("study", ["penguins", "decathlon"])
def test_a_small_chart_is_legible_and_all_in_chinese(chinese, study, chart):
    with only_the_courses_font():
        ax = in_a_column(study, chart, "constrained")
        ax.figure.draw_without_rendering()
        assert_fit_to_print(ax)
    text = " ".join(text.get_text() for text in written(ax.figure))
    assert set(re.findall(r"[A-Za-z]*[a-z][A-Za-z]*", text)) <= set(ATHLETES.row_names)


def test_names_are_chosen_in_english_and_shown_in_chinese(chinese):
    result = pca(datasets.provinces(), 2, standardize=True)
    ax = charts.biplot(result, label=["Beijing"], features=["food"])
    assert words(ax) == ["食品", "北京"]
    assert_apart(ax)


def test_groups_keep_their_colours(chinese):
    ax = charts.scores(pca(datasets.penguins()))
    assert key(ax)[1] == ["阿德利企鹅", "帽带企鹅", "巴布亚企鹅"]
    assert [part.get_color() for part in dots(ax)] == style.GROUP_COLORS[:3]


def test_a_users_names_are_not_translated(chinese):
    assert sorted(words(charts.circle(pca(OWN)))) == sorted(OWN.columns)


@pytest.mark.parametrize("kind", ["png", "pdf", "svg"])
def test_a_users_chinese_has_no_boxes_in_an_english_chart(kind):
    with only_the_courses_font():
        ax = charts.biplot(pca(OWN), color=["上游", "下游"] * 3)
        ax.set_title("中文标题", weight="bold")
        ax.set_xlabel("第一主成分", style="italic")
        ax.text(0, 0, "注释")
        ax.legend(title="河段")
        ax.figure.suptitle("总标题")
        with plt.rc_context({"pdf.fonttype": 42}):
            ax.figure.savefig(BytesIO(), format=kind)
    assert "溶解氧" in words(ax)


def test_an_installed_font_has_the_rarer_characters():
    with only_the_courses_font():
        assert undrawable(["鼩鼱", "體"]) == {"體"}
    assert undrawable(["體"]) == (set() if style.cjk_font() else {"體"})


@pytest.mark.parametrize("first", ["", "import matplotlib.pyplot"])
def test_plain_plots_get_the_font_with_the_language(first):
    code = f"""{first}
import io, sys, pcalesson
pcalesson.language("zh")
print("matplotlib" in sys.modules)
from matplotlib import figure, rcParams
plot = figure.Figure()
plot.suptitle("\\u4e2d\\u6587", weight="bold")
plot.savefig(io.BytesIO())
print(rcParams["font.family"])
pcalesson.language("en")
print(rcParams["font.family"])"""
    command = [sys.executable, "-W", "error::UserWarning", "-c", code]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.stderr == ""
    expected = bool(first), ["sans-serif", fonts.FAMILY], ["sans-serif"]
    assert run.stdout.splitlines() == [*map(str, expected)]


@pytest.mark.parametrize("room", range(9, 30))
def test_lines_break_between_characters_but_not_beside_their_punctuation(room):
    text = "点：得分（以标准差为单位），约占 95%。箭头：“载荷” × 3。"
    lines = wrapped(text, lambda line: letters_in(line) <= room).split("\n")
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert max(map(letters_in, lines)) <= room
    assert [line for line in lines if line[0] in "：），。”%" or line[-1] in "（“×"] == []


def test_a_long_name_breaks_near_its_middle():
    assert on_two_lines("城镇居民人均可支配收入") == "城镇居民人\n均可支配收入"
    assert on_two_lines("mass of the body") == "mass of\nthe body"


def test_a_clause_stays_whole_if_it_can():
    lines = wrapped("绿色处变深，棕色处变浅。", lambda line: len(line) <= 8)
    assert lines == "绿色处变深，\n棕色处变浅。"
