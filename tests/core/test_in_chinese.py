"""Results, reports and errors in Chinese, with the values and saved headers still English."""

import ast
import re

import numpy as np
import pandas as pd
import pytest

import pcalesson
from pcalesson import adequacy, datasets, locale, pca, require, show_source, steps
from pcalesson.core.groups import as_groups, colouring
from pcalesson.tables.describe import width

X = np.random.default_rng(0).normal(size=(60, 3))
# Names of programs and of their output, symbols, and units.
LATIN = """PCA PC RC KMO SPSS MSA SS psych prcomp summary rotation loadings Importance of components
Kaiser Meyer Olkin cos ln mm kg"""


def english_in(text, allowed=LATIN):
    return set(re.findall(r"[A-Za-z]{2,}|[{}]", text)) - set(allowed.split())


def results():
    yield pca(X, 2)
    yield pca(np.c_[X, np.ones(60)], 2, standardize=True)
    yield pca(np.c_[X, X.sum(axis=1)], 2).flip(1)
    yield pca(X.T, 2)
    yield pca(datasets.penguins(), 2, standardize=True)
    yield pca(datasets.provinces().without("Tibet").log(), 3, standardize=True)
    yield pca(datasets.mammals().log(), 2)


def test_no_display_has_english_left_in_it(chinese):
    for result in results():
        rotated = result.rotate()
        report = rotated.report(result.scores**2)
        shown = [result, rotated, report, result.report(), *map(report.table, report.names)]
        assert english_in("\n".join(map(repr, shown))) == set()
    assert english_in(repr(adequacy(datasets.pupils()))) == set()


def test_what_was_made_in_chinese_shows_in_english_again():
    def displays():
        result = pca(datasets.decathlon(), 2, standardize=True)
        report = result.report("points")
        return [result, report, report.methods, report.table("variance"), report.adequacy]

    with locale.using("zh"):
        made = displays()
        assert "总分" in repr(made)
    assert repr(made) == repr(displays())


def test_the_methods_read_as_in_a_paper(chinese):
    report = pca(datasets.pupils(), 3, standardize=True).rotate().report()
    assert str(report.methods) == (
        "对 301 个样本的 9 个特征进行主成分分析。所用特征的原始数据无缺失值。数据未作对数变换。"
        "各特征经标准化处理，基于相关矩阵提取主成分。计算方差时以 n − 1 为分母。"
        "保留前 3 个主成分，累计方差贡献率为 69.1%。"
        "采用凯撒正态化最大方差法对保留的主成分进行旋转。"
    )


def test_plain_tables_line_up(chinese):
    result = pca(datasets.penguins(), 2)
    for shown in result, result.report().table("communalities"):
        assert len(set(map(width, repr(shown).splitlines()[-5:]))) == 1


def test_values_and_saved_tables_stay_english(tmp_path):
    def made(folder):
        result = pca(datasets.provinces(), 2, standardize=True)
        result.rotate().report(result.scores**2).save(folder)
        files = {path.name: path.read_bytes() for path in folder.glob("*.csv")}
        return files, result.feature_names, result.row_names, result.frame("analyzed").to_dict()

    with locale.using("zh"):
        in_chinese = made(tmp_path / "zh")
    assert in_chinese == made(tmp_path / "en")
    page = (tmp_path / "zh/report.html").read_text("utf-8")
    assert '<html lang="zh-CN">' in page
    assert "食品" in page


def test_a_frame_of_loadings_names_the_courses_features(chinese):
    loadings = pca(datasets.provinces(), 2).frame("loadings")
    assert (loadings.index[0], loadings.columns[0]) == ("食品", "PC1")


def test_a_users_own_names_are_not_translated(chinese):
    names = ["food", "mean", "feature 1"]
    result = pca(pd.DataFrame(X, columns=names))
    assert result.shown_features == names
    assert pca(X).shown_features[0] == "特征 1"
    assert pca(X).shown_rows[0] == "第 0 行"


def test_a_group_keeps_its_place_in_the_legend_and_so_its_colour(chinese):
    chosen = colouring(pca(datasets.penguins()), None)
    _groups, order = as_groups(chosen.labels, chosen.order, lambda names, room: names)
    assert order == ["阿德利企鹅", "帽带企鹅", "巴布亚企鹅"]


@pytest.mark.parametrize(
    "fault",
    [
        lambda: pca([]),
        lambda: pca([1, 2]),
        lambda: pca([[1, 2]]),
        lambda: pca([[1, 2], [3]]),
        lambda: pca([[1, "a"], [2, 3]]),
        lambda: pca([[1, np.nan], [2, 3]]),
        lambda: pca([[1, 1], [1, 1]]),
        lambda: pca(X * 1e100),
        lambda: pca(X, 9),
        lambda: pca(X, 1.5),
        lambda: pca(X, 1).rotate(),
        lambda: pca(X, 1).flip(2),
        lambda: pca(X).transform([[1, 2]]),
        lambda: pca(X).correlations([1, 2]),
        lambda: adequacy(np.c_[X, X[:, 0]]),
        lambda: steps.eigendecompose([[1, 2], [3, 4]]),
    ],
)
def test_errors_are_chinese(chinese, fault):
    with pytest.raises((ValueError, TypeError)) as raised:
        fault()
    assert english_in(str(raised.value), "PCA PC pca KMO NaN None") == set()


def test_an_argument_keeps_its_name_in_an_error(chinese):
    with pytest.raises(ValueError, match="传入的 mean 里"):
        steps.reconstruct([[1]], [[1]], [np.nan])


def test_sound_input_makes_no_message(monkeypatch):
    monkeypatch.setattr(require, "_", None)
    assert pca(X, 2, standardize=True).k == 2


@pytest.mark.parametrize("name", [name for name in pcalesson.__all__ if hasattr(steps, name)])
def test_a_steps_source_has_chinese_words_and_the_same_code(name, monkeypatch):
    shown = []
    monkeypatch.setattr("IPython.display.display", lambda bundle, raw: shown.append(bundle))
    show_source(getattr(steps, name))
    with locale.using("zh"):
        show_source(getattr(steps, name))
    english, chinese = (ast.parse(bundle["text/plain"]).body[0] for bundle in shown)
    assert english_in(ast.get_docstring(chinese), "Xc mean") == set()
    assert list(map(ast.dump, english.body[1:])) == list(map(ast.dump, chinese.body[1:]))
