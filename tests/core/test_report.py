"""result.report(): its paragraph, its tables, and the folder that it saves."""

import csv
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

from pcalesson import datasets, pca, read_table
from pcalesson.folders import DOCS
from tests.harness.lessons import python_blocks

pytestmark = pytest.mark.filterwarnings("error")

PUPILS = pca(datasets.pupils(), 3, standardize=True)
GAPS = "name,a,b,c\nAl,1,5,2\nBo,2,,7\nCy,4,4,1\nDi,8,1,3\nEd,3,9,5\nFi,6,2,9\n"


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def with_gaps(**options):
    Path("gaps.csv").write_text(GAPS)
    return read_table("gaps.csv", **options)


def methods(table, **options):
    return str(pca(table, **options).report().methods)


def numbers(report, name):
    return np.column_stack([column.values for column in report.table(name).listing.columns])


def lines(displayed):
    return [" ".join(line.split()) for line in repr(displayed).splitlines()]


def rows(path):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def test_the_pupils_report():
    shown = lines(PUPILS.rotate().report())
    for line in [
        "Descriptive statistics",
        "visual 4.936 1.167 301",
        "KMO and Bartlett's test",
        "all 0.752 904.099 36 < 0.001",
        "Communalities",
        "visual 1.000 0.587",
        "Total variance explained",
        "PC2 1.639 18.2% 53.9% 1.280",
        "Component matrix (loadings)",
        "visual 0.658 0.126 0.371",
        "Directions (eigenvectors)",
        "Rotation sums of squared loadings",
        "RC2 1.872 20.8% 48.6%",
        "Rotated component matrix",
        "visual 0.321 0.673 0.175",
        "Component score coefficient matrix",
    ]:
        assert line in shown
        shown = shown[shown.index(line) + 1 :]
    assert "RC1" not in repr(PUPILS.report())


def test_the_paragraph():
    assert str(PUPILS.rotate().report().methods) == (
        "A principal component analysis was run on 301 samples and 9 features. "
        "The features in use, as given, had no gaps (missing values). "
        "The analysis took no logarithms. "
        "The features were standardised, so the correlation matrix was analysed. "
        "Variances were computed with the divisor n − 1. "
        "The first 3 components were kept, which hold 69.1% of the variance. "
        "The kept components were rotated by varimax, with Kaiser's normalisation."
    )
    plain = str(pca([[4, 2, 7], [-4, -2, 7], [-1, 2, 7], [1, -2, 7]], 1).flip(1).report().methods)
    for words in "covariance matrix", "nothing: feature 3.", "holds 80.0%", "negative: PC1.":
        assert words in plain
    assert plain.endswith("No rotation was applied.")


@pytest.mark.parametrize(
    ("missing", "size", "words"),
    [
        ("rows", "4 samples and 3", "were dropped: 1 of 5."),
        ("columns", "5 samples and 2", "Features with gaps (missing values) were dropped: b."),
        ("zero", "5 samples and 3", "filled with zero, 1 in all."),
        ("mean", "5 samples and 3", "feature's mean, 1 in all."),
    ],
)
def test_the_gaps_are_stated_with_or_without_logs(missing, size, words):
    table = with_gaps(missing=missing).without("Ed")
    for text in methods(table), methods(table.log(1)):
        assert size in text
        assert words in text
        assert "by choice: Ed." in text
        assert "no gaps" not in text


def test_means_are_those_of_the_logs_and_the_paragraph_says_so():
    table = with_gaps(missing="mean")
    assert table.log().values[1, 1] == pytest.approx(np.log([5, 4, 1, 9, 2]).mean())
    assert "after the logarithms" in methods(table.log())
    assert "after the logarithms" not in methods(table)


def test_the_logs_are_stated():
    table = with_gaps()
    assert "Every feature was replaced by its natural logarithm, ln(x)." in methods(table.log())
    assert "ln(ln(x + 1) − 0.5)." in methods(table.log(1).log(-0.5))
    partly = table.select("a", "c").log().select("a", "b", "c")
    assert "logarithms, ln(x): a, c." in methods(partly)


def test_the_tables_of_an_unstandardised_result():
    X = datasets.penguins().values
    result = pca(X, 2)
    rotated = result.rotate()
    report = rotated.report()
    assert_allclose(numbers(report, "descriptives").T[:2], [X.mean(axis=0), X.std(axis=0, ddof=1)])
    variances = X.var(axis=0, ddof=1)
    kept = result.reconstruct().var(axis=0, ddof=1)
    assert_allclose(numbers(report, "communalities").T, [variances, kept, kept / variances])
    for name, Z in ("loadings", result.scores), ("rotated_loadings", rotated.scores):
        assert_allclose(numbers(report, f"rescaled_{name}"), np.corrcoef(X.T, Z.T)[:4, 4:])
        assert_allclose(numbers(report, name), np.cov(X.T, Z.T)[:4, 4:] / Z.std(axis=0, ddof=1))
    assert_allclose(numbers(report, "rotated_variance")[:, 0], rotated.variances)
    assert_allclose((X - X.mean(axis=0)) @ numbers(report, "score_coefficients"), rotated.scores)
    assert report.adequacy.kmo == pytest.approx(pca(X, standardize=True).report().adequacy.kmo)


def test_numbers_of_any_size_keep_their_digits():
    report = pca(np.array([[1, 1], [2, 4], [6, 4]]) * [1e-7, 1e12]).report()
    shown = lines(report.table("descriptives"))
    assert shown[-2:] == ["feature 1 3.00e-07 2.65e-07 3", "feature 2 3.00e+12 1.73e+12 3"]


def test_components_with_no_variance_give_no_nan():
    report = pca([[1, 2, 5], [2, 4, 5], [4, 8, 5]], standardize=True).report()
    assert all(np.isfinite(numbers(report, name)).all() for name in report.names)
    assert "feature 3 0.000 0.000" in lines(report.table("communalities"))


def test_supplementary_variables():
    table = datasets.decathlon()
    rotated = pca(table, 2, standardize=True).rotate()
    points = table.column("points")
    expected = np.corrcoef(points, np.hstack([rotated.unrotated.scores, rotated.scores]).T)[:1, 1:]
    for given in "points", ["points"], table.select("points"), pd.Series(points, name="points"):
        report = rotated.report(supplementary=given)
        assert report.table("supplementary").listing.names == ["points"]
        assert_allclose(numbers(report, "supplementary"), expected)
    assert rotated.report(points).table("supplementary").listing.names == ["column 1"]
    with pytest.raises(ValueError, match="'javelin' took part"):
        rotated.report("javelin")
    with pytest.raises(ValueError, match="names a column"):
        pca(table.values).report("points")


def test_an_unknown_table_lists_the_choices():
    with pytest.raises(ValueError, match=r"no table 'rotated_loadings'.*'communalities'"):
        PUPILS.report().table("rotated_loadings")


def test_a_wide_table_is_shown_short_and_saved_whole():
    X = np.random.default_rng(0).normal(size=(14, 900))
    X[:, 777] *= 50
    result = pca(X, 12)
    report = result.report()
    shown = lines(report.table("loadings"))
    assert shown[4].startswith("feature 778 ")
    assert shown[-2:] == [
        "These are the 12 largest of 900 rows.",
        "These are the first 10 of 12 components.",
    ]
    assert len(report._repr_html_()) < 25_000
    header, *saved = rows(report.save("wide") / "loadings.csv")
    assert header[-1] == "PC12"
    assert np.array_equal(np.array(saved)[:, 1:].astype(float), result.loadings)


def test_saving_overwrites_nothing():
    report = PUPILS.rotate().report()
    folder = report.save("results/pupils")
    assert {file.stem for file in folder.iterdir()} == {*report.names, "report"}
    assert rows(folder / "scores.csv")[0] == ["sample", "PC1", "PC2", "PC3", "RC1", "RC2", "RC3"]
    assert "on 301 samples" in (folder / "report.html").read_text(encoding="utf-8")
    assert report.save("results/pupils").name == "pupils_2"
    with pytest.raises(ValueError, match="Name a new folder"):
        report.save("")


def test_names_stay_text():
    names = ["<i>x</i>", "=1+1", '{收入},"a"\nb', "same", "same"]
    report = pca(pd.DataFrame(datasets.pupils().values[:, :5], columns=names), 2).report()
    folder = report.save("odd")
    for html in report._repr_html_(), (folder / "report.html").read_text(encoding="utf-8"):
        assert "<i>" not in html
        assert "&lt;i&gt;x" in html
        assert "{收入}" in html
    assert [row[0] for row in rows(folder / "loadings.csv")[1:]] == [names[0], "'=1+1", *names[2:]]
    assert [line.split()[0] for line in lines(report.table("loadings"))[-2:]] == ["same"] * 2


def test_the_docs_example_runs_and_the_page_lists_every_table_and_column():
    text = (DOCS / "report.md").read_text(encoding="utf-8")
    exec(python_blocks(text)[0], {})
    assert Path("pupils_pca/rotated_loadings.csv").exists()
    folder = pca(datasets.decathlon(), 2).rotate().report("points").save("all")
    for file in folder.glob("*.csv"):
        assert f"`{file.stem}`" in text or f"`{file.name}`" in text
        keys = [key for key in rows(file)[0][1:] if not key.startswith(("PC2", "RC2"))]
        assert [key for key in keys if f"`{key}`" not in text] == []
