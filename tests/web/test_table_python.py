"""The table page's Python, called as its script calls it."""

import csv
import gzip
import io
import json
import sys
from base64 import b64decode
from zipfile import ZipFile

import matplotlib.pyplot as plt
import nbformat
import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.decomposition import PCA

from pcalesson.folders import DATA
from web.table.in_page import calls, desk

plt.switch_backend("agg")

X = np.random.default_rng(0).lognormal(size=(12, 4)).round(3)
ODD_NAMES = ["<img src=x onerror=alert(1)>", "=1+1", "it's \\ '''", "收入"]
TABBED = "\n".join(
    ["\t".join(["name", "kind", *ODD_NAMES])]
    + ["\t".join([f"@s{i}", "ab"[i % 2], *map(str, row)]) for i, row in enumerate(X)]
)


def opened(text, name="mine.tsv"):
    return json.loads(calls.open_file(name, text if isinstance(text, bytes) else text.encode()))


def step(name, *arguments):
    return json.loads(calls.take_step(name, json.dumps(arguments)))


def downloaded(name):
    return b64decode(json.loads(calls.download(name))["content"])


def saved_scores():
    return list(csv.reader(io.StringIO(downloaded("scores.csv").decode("utf-8-sig"))))


def places(points):
    return np.array([point[:2] for point in points])


def numbers(n, d):
    rows = np.random.default_rng(1).normal(size=(n, d)).round(3)
    return "\n".join(",".join(map(str, row)) for row in [[f"x{j}" for j in range(d)], *rows])


def test_the_figures_start_standardised_and_agree_with_scikit_learn():
    figures = opened(TABBED)["result"]["figures"]
    Z = (X - X.mean(axis=0)) / X.std(axis=0, ddof=1)
    reference = PCA().fit(Z)
    percents = [f"{100 * ratio:.1f}" for ratio in reference.explained_variance_ratio_]
    assert [bar["label"] for bar in figures["scree"]["bars"]] == percents
    assert figures["scores"]["axes"] == [f"PC1 ({percents[0]}%)", f"PC2 ({percents[1]}%)"]
    scores = places(figures["scores"]["dots"])
    assert_allclose(np.abs(scores), np.abs(reference.transform(Z)[:, :2]))

    biplot = figures["biplot"]
    assert_allclose(places(biplot["dots"]), scores / scores.std(axis=0, ddof=1))
    tips = {name: (x, y) for x, y, _, name in biplot["arrows"]}
    stretch = np.array([tips[name] for name in ODD_NAMES]) / np.corrcoef(Z.T, scores.T)[:4, 4:]
    assert_allclose(stretch, stretch[0, 0])
    assert f"× {stretch[0, 0]:.0f}." in biplot["notes"][0]


@pytest.mark.filterwarnings("ignore:Glyph")
@pytest.mark.parametrize("source", ["file", "pasted", "example"])
def test_the_notebook_gives_the_downloaded_scores(source, tmp_path, monkeypatch):
    plt.close("all")  # another test may have left figures open, and this one counts its own
    monkeypatch.chdir(tmp_path)
    if source == "file":
        (tmp_path / "it's [a](b).tsv").write_text(TABBED, "utf-16")
        opened(TABBED.encode("utf-16"), "it's [a](b).tsv")
    elif source == "pasted":
        calls.open_pasted(TABBED.replace("\n", "\r\n").encode())
    else:
        calls.open_example("states")
    step("act", "LEFT_OUT", "row", [[5, 6]])
    step("act", "colour", "column", [[4, 4]])
    choices = {"log_plus": 1, "standardize": False, "k": 3, "flips": [2], "is_rotated": True}
    for name, value in choices.items():
        step("choose", name, value)
    header, *rows = saved_scores()
    assert header[-6:] == ["PC1", "PC2", "PC3", "RC1", "RC2", "RC3"]

    notebook = nbformat.reads(downloaded("pca.ipynb").decode(), 4)
    nbformat.validate(notebook)
    names = {}
    for cell in notebook.cells:
        if cell.cell_type == "code":
            exec(cell.source, names)
        else:
            assert "[a](b)" not in cell.source and "<img" not in cell.source
    assert len(plt.get_fignums()) == 4
    plt.close("all")
    repeated = np.hstack([names["result"].scores, names["rotated"].scores])
    assert_allclose(np.array([row[-6:] for row in rows], dtype=float), repeated)
    assert names["report"].document().encode() == downloaded("report.html")


def test_names_stay_text_in_the_files():
    view = opened(TABBED)
    assert saved_scores()[1][:3] == ["2", "'@s0", "a"]
    for html in view["account"], view["result"]["report"], downloaded("report.html").decode():
        assert "<img" not in html and "&lt;img" in html
    with ZipFile(io.BytesIO(downloaded("tables.zip"))) as archive:
        assert '"\'=1+1"' in archive.read("loadings.csv").decode()


def test_a_question_comes_before_any_result_and_its_answer_can_be_undone():
    view = opened((DATA / "states.csv").read_bytes())
    (question,) = view["questions"]
    assert "result" not in view and "-999" in question["problem"].replace("−", "-")
    assert "49 of" in step("answer", 0, question["answers"][0][1])["result"]["summary"]
    assert step("undo")["questions"] == [question]


def test_a_refused_choice_can_be_taken_back():
    opened(numbers(9, 3))
    view = step("choose", "log_plus", 0)
    assert "result" not in view and "logarithm" in view["problem"]
    assert view["lists"]["log_plus"]["value"] == 0
    assert step("choose", "log_plus", None)["result"]


def test_choices_give_way_to_a_smaller_table():
    opened(TABBED)
    step("choose", "k", 4)
    step("choose", "is_rotated", True)
    assert step("choose", "across", 1)["lists"]["up"]["value"] == 0
    step("choose", "up", 3)
    lists = step("act", "only", "column", [[3, 4]])["lists"]
    assert [lists[name]["value"] for name in ("k", "across", "up")] == [2, 0, 1]
    result = step("act", "only", "column", [[3, 3]])["result"]
    assert list(result["figures"]) == ["scree"] and result["tooFew"]
    assert not result["rotation"]["isOn"]


def test_a_measurement_with_a_gap_colours_the_dots():
    opened("a,b,c\n1,5,0.5\n2,3,\n4,4,2.5\n7,1,1.5\n3,9,1\n")
    step("act", "LABEL", "column", [[3, 3]])
    scores = step("choose", "group", "c")["result"]["figures"]["scores"]
    assert [dot[2] for dot in scores["dots"]] == [0, None, 1, 0.5, 0.25]
    assert scores["key"]["entries"][-2:] == [["2.5", 1], ["(missing)", None]]


def test_only_the_screen_is_thinned():
    assert len(opened(numbers(3000, 3))["result"]["figures"]["scores"]["dots"]) < 2000
    assert len(json.loads(calls.whole_figure("scores"))["dots"]) == 3000


def test_the_limits(monkeypatch):
    assert "limit is 50 MB" in opened(gzip.compress(b"1,2\n" * 13_000_000, 1))["problem"]
    assert "100,001 rows" in opened("a,b\n" + "1,2\n" * 100_000)["problem"]
    monkeypatch.setattr(desk, "MOST_OF_BOTH", 5)
    assert "7 samples and 6 features" in opened(numbers(7, 6))["problem"]
    assert step("act", "LEFT_OUT", "column", [[1, 1]])["result"]


def test_spss_files_get_advice(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyreadstat", None)
    problem = opened(b"$FL2@(#) IBM SPSS STATISTICS" + bytes(200), "survey.sav")["problem"]
    assert "SPSS or Stata" in problem and "CSV" in problem
