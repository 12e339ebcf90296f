"""What the lessons and the glossary say of scikit-learn and of R, tried in each."""

import re
import shutil
import subprocess

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.decomposition import PCA, FactorAnalysis, KernelPCA, TruncatedSVD
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.manifold import TSNE

from pcalesson import datasets, pca
from pcalesson.folders import DOCS
from tests.harness.lessons import LESSONS, prose, python_blocks

PENGUINS = datasets.penguins().values


def assert_same_but_for_signs(found, expected):
    found = np.reshape(found, expected.shape)
    assert_allclose(found * np.sign((found * expected).sum(axis=0)), expected, atol=1e-8)


def test_lesson_11s_scikit_learn_code():
    X, n = PENGUINS, len(PENGUINS)
    names = {"penguins": datasets.penguins()}
    exec(next(c.source for c in LESSONS["11"].cells if c.source.startswith("from sklearn")), names)
    model, result = names["model"], pca(X, 2, standardize=True)
    assert_allclose(model.components_.T, result.directions)
    assert_allclose(model.explained_variance_ratio_, result.explained_ratio[:2])
    assert_allclose(model.explained_variance_, result.eigenvalues[:2] * n / (n - 1))
    assert_allclose(model.transform(names["standardized"]), result.scores * np.sqrt(n / (n - 1)))
    # PCA centres, does not standardise, and divides by n − 1. TruncatedSVD does not centre.
    assert_allclose(PCA().fit(X).explained_variance_, pca(X).eigenvalues, rtol=1e-6)
    assert abs(TruncatedSVD(1, random_state=0).fit_transform(X).mean()) > 1000


def test_which_method_scikit_learn_takes():
    for X in PENGUINS, datasets.digits().values:
        by_covariance = PCA(2, svd_solver="covariance_eigh").fit(X).components_
        assert (PCA(2).fit(X).components_ == by_covariance).all()
    few = datasets.wine().values[:100]
    assert (PCA(2).fit(few).components_ == PCA(2, svd_solver="full").fit(few).components_).all()
    clothes = datasets.clothes().values
    exact = pca(clothes).eigenvalues[:50]
    assert not np.allclose(PCA(50, random_state=0).fit(clothes).explained_variance_, exact)
    assert_allclose(PCA(50, svd_solver="full").fit(clothes).explained_variance_, exact)


@pytest.mark.filterwarnings("error")
def test_scikit_learn_goes_wrong_far_from_zero_with_no_warning():
    far, exact = PENGUINS + 1e8, pca(PENGUINS).eigenvalues
    assert not np.allclose(PCA().fit(far).explained_variance_[1:], exact[1:], rtol=0.05)
    assert_allclose(PCA().fit(far - far.mean(axis=0)).explained_variance_, exact, rtol=1e-6)
    assert_allclose(pca(far).eigenvalues, exact, rtol=1e-6)


def test_lesson_14s_pipeline_makes_the_lessons_guesses():
    meats = datasets.meats()
    train, test = np.split(meats.values, [172])
    names = {"np": np, "pca": pca, "train": train, "test": test}
    names["train_fat"] = meats.column("fat")[:172]
    for cell in LESSONS["14"].cells:
        if cell.source.startswith(("def regress", "def predict")):
            exec(cell.source, names)
    exec(python_blocks(prose("14"))[0], names)
    assert_allclose(names["guesses"], names["predict"](train, names["train_fat"], test, 20))


def test_the_glossarys_whitening():
    result = pca(PENGUINS, 3)
    whitened = result.scores / np.sqrt(result.eigenvalues[:3])
    assert_allclose(PCA(3, whiten=True).fit_transform(PENGUINS), whitened, atol=1e-8)


def test_lesson_16s_other_methods():
    named = set(re.findall(r"scikit-learn's `(\w+)`", prose("16")))
    assert named == {
        c.__name__ for c in (KernelPCA, TSNE, FactorAnalysis, LinearDiscriminantAnalysis)
    }


@pytest.fixture
def in_r(lacking, tmp_path):
    """Run R code, with the penguins in X. Returns each expression's numbers, row by row."""
    if not shutil.which("Rscript"):
        lacking("R is not installed")

    def run(code, expressions):
        np.savetxt(tmp_path / "X.txt", PENGUINS)
        lines = ['X <- as.matrix(read.table("X.txt")); new <- X[1:3, ] + 1', code]
        lines += [f'cat(format(t({e}), digits = 15), "\\n")' for e in expressions]
        (tmp_path / "a.R").write_text("\n".join(lines), encoding="utf-8")
        done = subprocess.run(["Rscript", "a.R"], cwd=tmp_path, capture_output=True, text=True)
        if "no package called" in done.stderr:
            lacking("R's FactoMineR is not installed")
        assert done.returncode == 0, done.stderr
        return [np.array(line.split(), dtype=float) for line in done.stdout.splitlines()]

    return run


@pytest.mark.parametrize("number", ["11", "13"])
def test_each_row_of_a_lessons_table_of_r(in_r, number):
    (code,) = re.findall(r"```r\n(.*?)```", prose(number), re.DOTALL)
    rows = re.findall(r"^\| `(result\..*?)`.*`(.*?)` \|$", prose(number), re.MULTILINE)
    decathlon = datasets.decathlon()
    names = {"k": 2, "new": PENGUINS[:3] + 1, "aside": decathlon.select("rank", "points")}
    names["result"] = pca(PENGUINS, 2, True) if number == "11" else pca(decathlon, 5, True)
    theirs = in_r(f"k <- 2\n{code}", [r for _, r in rows])
    assert len(rows) >= 5
    for (ours, _), found in zip(rows, theirs, strict=True):
        assert_same_but_for_signs(found, eval(ours, names))


def test_who_divides_by_n_and_what_r_calls_loadings(in_r):
    assert '`princomp`\'s "loadings" are our directions' in (DOCS / "glossary.md").read_text(
        "utf-8"
    )
    code = "f <- FactoMineR::PCA(X, scale.unit = FALSE, graph = FALSE)"
    wanted = [
        "prcomp(X)$sdev^2",
        "princomp(X)$sdev^2",
        "f$eig[, 1]",
        "unclass(princomp(X)$loadings)",
    ]
    *values, loadings, far = in_r(code, [*wanted, "prcomp(X + 1e8)$sdev^2"])
    result, n = pca(PENGUINS), len(PENGUINS)
    assert_allclose(values, np.outer([1, (n - 1) / n, (n - 1) / n], result.eigenvalues))
    assert_same_but_for_signs(loadings, result.directions)
    assert_allclose(far, result.eigenvalues, rtol=1e-6)
    assert (
        in_r("", ['as.numeric(any(grepl("svd(", deparse(stats:::prcomp.default), fixed = TRUE)))'])[
            0
        ]
        == 1
    )
