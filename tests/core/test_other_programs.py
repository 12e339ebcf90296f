"""The report's numbers against PSPP, which follows SPSS, and against R's psych and prcomp."""

import csv
import shutil
import subprocess

import numpy as np
import pytest
from numpy.testing import assert_allclose

from pcalesson import adequacy, datasets, pca
from pcalesson.core.rotation import varimax_criterion

FACTOR = """SET FORMAT=F30.12.
DATA LIST FREE FILE='X.txt' /x1 TO x{d}.
FACTOR /VARIABLES=x1 TO x{d} /METHOD={method} /EXTRACTION=PC
  /CRITERIA=FACTORS({k}) MINEIGEN(0) ITERATE(1000) RCONVERGE(0.000000001)
  /ROTATION=VARIMAX /PRINT=KMO INITIAL EXTRACTION ROTATION.
"""
PSYCH = """library(psych)
X <- as.matrix(read.table("X.txt"))
f <- principal(X, {k}, rotate = "none")
L <- unclass(varimax(f$loadings, eps = 1e-15)$loadings)
b <- cortest.bartlett(cor(X), nrow(X))
p <- prcomp(X)
found <- list(
  kmo = KMO(X)$MSA, feature_kmo = KMO(X)$MSAi, bartlett = c(b$chisq, b$df, b$p.value),
  communalities = f$communality, loadings = unclass(f$loadings), coefficients = f$weights,
  scores = f$scores, rotated = L, rotated_scores = scale(X) %*% solve(cor(X), L),
  sdev = p$sdev, directions = p$rotation[, 1:{k}]
)
for (name in names(found)) cat(name, format(t(found[[name]]), digits = 15), "\\n")
"""


def random_case(seed):
    """Bundles of features with unlike units, and noise."""
    rng = np.random.default_rng(seed)
    n = rng.integers(30, 200)
    k = int(rng.integers(2, 6))
    d = rng.integers(2 * k + 1, 16)
    weights = np.eye(k)[:, np.arange(d) % k] + 0.3 * rng.normal(size=(k, d))
    X = rng.normal(size=(n, k)) @ weights + 0.7 * rng.normal(size=(n, d))
    return X * rng.uniform(0.5, 5, d) + 10, k


CASES = {
    "pupils": (datasets.pupils().values, 3),
    "provinces": (datasets.provinces().values, 2),
    "wine": (datasets.wine().values, 3),
    **{f"random {seed}": random_case(seed) for seed in range(6)},
}
cases = pytest.mark.parametrize(("X", "k"), CASES.values(), ids=CASES)


def output(command, X, script, folder):
    np.savetxt(folder / "X.txt", X, "%.12f")
    (folder / "script").write_text(script, encoding="utf-8")
    return subprocess.run([*command, "script"], cwd=folder, capture_output=True, text=True)


@pytest.fixture
def run_pspp(lacking, tmp_path):
    """Returns the rows of each of FACTOR's tables, by its title."""
    if not shutil.which("pspp"):
        lacking("PSPP is not installed")

    def run(X, k, method):
        script = FACTOR.format(d=X.shape[1], k=k, method=method)
        done = output(["pspp", "-O", "format=csv"], X, script, tmp_path)
        assert done.returncode == 0, done.stdout + done.stderr
        tables = [table.strip().splitlines() for table in done.stdout.split("Table: ")[1:]]
        return {title: list(csv.reader(rows)) for title, *rows in tables}

    return run


@pytest.fixture
def run_psych(lacking, tmp_path):
    if not shutil.which("Rscript"):
        lacking("R is not installed")

    def run(X, k):
        done = output(["Rscript"], X, PSYCH.format(k=k), tmp_path)
        if "no package called" in done.stderr:
            lacking("R's psych is not installed")
        assert done.returncode == 0, done.stderr
        lines = map(str.split, done.stdout.splitlines())
        return {name: np.array(cells, dtype=float) for name, *cells in lines}

    return run


def numbers(report, name):
    return np.column_stack([column.values for column in report.table(name).listing.columns])


def body(rows, headings):
    return np.array(rows[headings:])[:, 1:].astype(float)


def assert_same_columns(theirs, ours, within):
    """But for their order and their signs."""
    theirs = np.reshape(theirs, ours.shape)
    cosines = ours.T @ (theirs / np.linalg.norm(theirs, axis=0))
    theirs = theirs[:, np.abs(cosines).argmax(axis=1)]
    signs = np.sign((theirs * ours).sum(axis=0))
    assert_allclose(theirs * signs, ours, atol=within * np.abs(ours).max())


@cases
def test_pspp_on_correlations(run_pspp, X, k):
    tables = run_pspp(X, k, "CORRELATION")
    report = pca(X, k, standardize=True).rotate().report()
    tests = [float(row[-1]) for row in tables["KMO and Bartlett's Test"]]
    assert_allclose(numbers(report, "adequacy")[0, :3], tests[:3], rtol=1e-7)
    assert_allclose(numbers(report, "communalities"), body(tables["Communalities"], 1), rtol=1e-7)
    totals = tables["Total Variance Explained"][2:]
    assert_allclose(numbers(report, "variance")[:, 0], [float(row[1]) for row in totals], rtol=1e-7)
    sums = sorted((float(row[7]) for row in totals[:k]), reverse=True)
    assert_allclose(numbers(report, "rotated_variance")[:, 0], sums, rtol=1e-6)
    assert_same_columns(body(tables["Component Matrix"], 2), numbers(report, "loadings"), 1e-7)
    rotated = body(tables["Rotated Component Matrix"], 2)
    assert_same_columns(rotated, numbers(report, "rotated_loadings"), 1e-6)


@cases
def test_pspp_on_covariances(run_pspp, X, k):
    """PSPP divides by n here."""
    tables = run_pspp(X, k, "COVARIANCE")
    report = pca(X, k).rotate().report()
    factor = len(X) / (len(X) - 1)
    communalities = factor * body(tables["Communalities"], 1)
    assert_allclose(numbers(report, "communalities")[:, :2], communalities, rtol=1e-6)
    rotated = np.sqrt(factor) * body(tables["Rotated Component Matrix"], 2)
    assert_same_columns(rotated, numbers(report, "rotated_loadings"), 1e-6)


@cases
def test_psych_and_prcomp(run_psych, X, k):
    found = run_psych(X, k)
    fit = adequacy(X)
    assert_allclose(fit.kmo, found["kmo"])
    assert_allclose(fit.feature_kmo, found["feature_kmo"])
    assert_allclose([fit.chi_square, fit.df, fit.p_value], found["bartlett"], rtol=1e-6)
    result = pca(X, k, standardize=True)
    assert_allclose(result.communalities, found["communalities"])
    assert_same_columns(found["loadings"], result.loadings, 1e-9)
    assert_same_columns(found["coefficients"], result.score_coefficients, 1e-9)
    assert_same_columns(found["scores"], result.standard_scores, 1e-9)
    rotated = result.rotate()
    theirs = found["rotated"].reshape(-1, k)
    assert varimax_criterion(rotated.loadings) >= varimax_criterion(theirs) - 1e-12
    assert_same_columns(theirs, rotated.loadings, 1e-5)
    assert_same_columns(found["rotated_scores"], rotated.scores, 1e-5)
    report = pca(X, k).report()
    assert_allclose(numbers(report, "variance")[:, -1], found["sdev"])
    assert_same_columns(found["directions"], numbers(report, "directions"), 1e-8)
