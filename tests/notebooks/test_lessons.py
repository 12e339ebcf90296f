"""The notebooks' form, and every number in the prose of lessons 00 to 11."""

import re
from functools import cache
from inspect import signature
from itertools import combinations

import matplotlib
import matplotlib.pyplot as plt
import numpy as np
import pytest
from numpy.testing import assert_allclose

from pcalesson import datasets, explorers, pca
from pcalesson.folders import DATA, NOTEBOOKS, ROOT, lesson_files
from pcalesson.launcher.saved_cells import has_tag
from tests.harness.drawn import lesson_scene
from tests.harness.lessons import EARLIER, LESSONS, prose, unclaimed_numbers

matplotlib.use("agg")

PENGUINS = datasets.penguins()
FOLD = '<details style="margin-bottom: 1em"><summary>Check your prediction</summary>'
SECOND_SHOWINGS = {("09", "compress_pictures"), ("13", "resample_the_table")}
FIVE = np.array([[197, 42], [199, 44], [200, 44], [201, 46], [203, 44]])
FIVE_CENTRED = FIVE - FIVE.mean(axis=0)


@cache
def explorer(name):
    return getattr(explorers, name)()


def at(name, **values):
    return explorer(name).numbers(**values)


def sweep(name, control, key):
    return {v: at(name, **{control: v})[key] for v in explorer(name).controls[control].values}


def rebuilt_from(pair):
    """The share of the standardised penguins that regression on two features recovers."""
    R, pair = np.corrcoef(PENGUINS.values.T), list(pair)
    return np.trace(R[:, pair] @ np.linalg.solve(R[pair][:, pair], R[pair])) / 4


@cache
def claims():
    """Phrases that the prose must contain, built from computed values."""
    full = pca(PENGUINS, standardize=True)
    share, running = full.explained_ratio, full.explained_ratio.cumsum()
    pair = pca(PENGUINS.select("flipper length", "bill length"))
    big, small = pair.eigenvalues
    three = pca(PENGUINS.values[:, :3], standardize=True).eigenvalues
    five = pca(FIVE, 1)
    v = "({:.3f},\\ {:.3f})".format(*five.directions[:, 0])
    along = sweep("turn_a_line", "angle", "variance")
    lined_up = [a for a, gap in sweep("turn_a_vector", "angle", "gap").items() if gap < 1e-6]
    stretches = [at("turn_a_vector", angle=a)["stretch"] for a in lined_up]
    best = at("denoise", k=at("denoise")["best_k"])
    C = np.cov(FIVE.T)
    with_gentoo = np.corrcoef(PENGUINS.groups == "Gentoo", full.scores[:, 0])[0, 1]
    rows = len((DATA / "penguins.csv").read_text().splitlines()) - 1
    return {
        "00": [
            f"keeps only {at('find_the_shadow')['kept']:.0%}",
            f"PCA's {at('find_the_shadow')['best']:.0%}",
            f"{pair.explained_ratio[0]:.0%} of the spread",
        ],
        "01": [
            f"flipper is {PENGUINS.values[0, 2]:g} mm",
            "**{:g}** | **{:g}**".format(*five.mean),
        ],
        "02": [
            "{:g} & {:g} \\\\ {:g} & {:g}".format(*C.flat),
            f"\\approx {np.corrcoef(FIVE.T)[0, 1]:.2f}$$",
        ],
        "03": [
            f"about {max(along, key=along.get)}° the variance reaches its peak of {big:.1f}",
            f"low of {small:.1f}",
            f"total, about {big + small:.1f}",
            f"At {lined_up[0]:.1f}°, $Cv$ is $v$ made {stretches[0]:.0f} times",
            f"At {lined_up[1]:.1f}°",
            f"to {FIVE_CENTRED[0] @ [np.cos(np.pi / 18), np.sin(np.pi / 18)]:.1f}, so".replace(
                "-", "−"
            ),
            "Penguin A pulls up by {0:g} and D by {3:g}".format(*FIVE_CENTRED.prod(axis=1) / 4),
            f"stretch by {stretches[1]:.0f}",
            v,
        ],
        "04": [
            f"PC1 holds {share[0]:.0%}",
            f"keep {running[1]:.0%} and three keep {running[2]:.0%}",
            f"| {6 / 10:.0%} | {6 / 10:.0%} |",
            f"| {3 / 10:.0%} | {9 / 10:.0%} |",
            f"| {1 / 10:.0%} | {10 / 10:.0%} |",
            f"less than {np.ceil(100 * share[3]):.0f}%",
        ],
        "05": [
            f"eigenvalues, {big:.1f} and {small:.1f}, and their total stays at {big + small:.1f}",
            "$\\lambda_1 = {:.2f}$, $\\lambda_2 = {:.2f}$ and $\\lambda_3 = {:.2f}$".format(*three),
            f"walk {-five.scores[0, 0]:.2f} backwards",
            f"= {at('flatten', press=2)['error']:.2f}.",
            v,
        ],
        "06": [
            f"bill measurements reconstruct {rebuilt_from((0, 1)):.0%}",
            f"components reconstruct {running[1]:.0%}",
            f"best pair {max(map(rebuilt_from, combinations(range(4), 2))):.0%}",
            f"PC3 holds only {share[2]:.0%}",
        ],
        "07": [
            f"holds {at('change_the_unit', grams=1)['share']:.2%}",
            f"PC1 holds {at('even_out_the_scales')['share']:.2%}",
            f"holds only {at('even_out_the_scales', part=1)['share']:.2%}",
            "measured {1} things about {0} Italian".format(*datasets.wine().values.shape),
        ],
        "08": [
            f"holds only {share[2:].sum():.0%}",
            f"accounts for {with_gentoo**2:.0%}",
            "PC1 strays by {:.1f}° on average, and PC2 by {:.1f}°".format(
                *(at("resample_the_table", component=i)["stray"] for i in (0, 1))
            ),
            f"ratio to {explorer('resample').controls['ratio'].options['0.50']:.2f}",
            f"reaches about {at('shuffle_columns', columns=13)['eigenvalues'][0]:.1f}",
            f"gives {['one', 'two', 'three'][at('shuffle_columns', columns=13)['above'] - 1]}",
        ],
        "09": [
            f"about {best['best_k']}, where the RMSE has fallen from "
            f"{best['noisy_error']:.1f} to {best['error']:.1f}",
            "{1} features but only {0} samples".format(*datasets.clothes().values.shape),
            f"its {len(datasets.photograph())} lines",
            f"one sd is {at('mix_a_picture', pc1=1)['scores'][0]:.0f}",
            f"fill {50_000**2 * 8 / 1e9:g} gigabytes",
        ],
        "10": [
            f"PC1 holds {at('hidden_groups', stretch=3)['share']:.0%}",
            f"all {len(PENGUINS.values)} penguins, so that a bill of {PENGUINS.values[0, 0]} mm",
            f"original {rows} penguins",
            f"= {C[0, 1] / C[0, 0]:g}. Their",
            f"slope of {five.directions[1, 0] / five.directions[0, 0]:g}",
        ],
        "11": [
            "({:.0f}, {:.0f}, {:z.0f}, {:.0f}, {:.0f})/".format(*five.scores[:, 0] * np.sqrt(5)),
        ],
    }


@pytest.mark.parametrize("number", [f"{i:02}" for i in range(12)])
def test_numbers_in_the_prose(number):
    for phrase in claims()[number]:
        assert phrase in prose(number)
    assert unclaimed_numbers(number, claims()[number]) == set()


def test_what_the_prose_says_of_the_pictures():
    scores, species = pca(PENGUINS, standardize=True).scores, PENGUINS.groups
    adelie, chinstrap = scores[species == "Adelie"], scores[species == "Chinstrap"]
    assert np.quantile(chinstrap[:, 2], 0.15) > np.quantile(adelie[:, 2], 0.85)

    def separation(X):
        a, b = X[species == "Adelie"], X[species == "Chinstrap"]
        gap = a.mean(axis=0) - b.mean(axis=0)
        return gap @ np.linalg.solve(np.cov(a.T) + np.cov(b.T), gap)

    assert separation(PENGUINS.values[:, :2]) > separation(scores[:, :2])
    for name in set(species):
        assert (np.corrcoef(PENGUINS.values[species == name].T) > 0).all()
    assert np.median(datasets.wine().values, axis=0)[-1] > 100
    assert (datasets.wine().values.max(axis=0) < 10).sum() > 13 / 2
    assert at("denoise", noise=8)["best_k"] < at("denoise", noise=2)["best_k"]
    assert at("compress_photograph", k=256)["stored"] >= 512 * 512
    assert at("resample", ratio=0.5, n=400)["wobble"] < at("resample", ratio=0.5)["wobble"]
    thin = at("lose_digits", power=8)  # lesson 11 says that the SVD is the more accurate
    assert thin["by_covariance"] < 1.5 and 7 < thin["by_svd"] < 10


def test_what_the_prose_says_of_the_playground_and_the_outlier():
    assert_allclose(at("move_the_points")["eigenvalues"], [6, 1])
    assert_allclose(at("move_the_points")["C"], np.cov(FIVE.T))
    in_line = at("move_the_points", x_B=199, y_B=44, y_C=45, y_E=48)
    assert_allclose([in_line["eigenvalues"][1], *in_line["scores"][:, 1]], 0, atol=1e-9)
    assert at("move_the_points", x_A=195, y_A=48)["C"][0, 1] < 0

    controls = explorer("drag_an_outlier").controls
    above = at("drag_an_outlier", up=controls["up"].values[-1])
    assert above["share"] > 0.5 and above["swing"] > 45
    cloud = pca(above["points"][:-1])
    across = controls["across"].values[-1]
    up = cloud.mean[1] + (across - cloud.mean[0]) * cloud.directions[1, 0] / cloud.directions[0, 0]
    assert at("drag_an_outlier", across=across, up=up + 3)["swing"] < 3


def test_what_the_prose_says_of_pooled_and_separate_species():
    result, species = pca(PENGUINS, 2, standardize=True), PENGUINS.groups
    for name in set(species):
        assert np.corrcoef(result.scores[species == name].T)[0, 1] > 0.4
    first, second = result.scores[species == "Gentoo"].mean(axis=0)
    assert first > 1 and second < 0
    assert explorers.shuffle_columns(PENGUINS).numbers(columns=4)["above"] == 1
    assert result.explained_ratio[1] < 1 / 5


@pytest.mark.parametrize("number", LESSONS)
def test_stored_form(number):
    path = next(NOTEBOOKS.glob(f"{number}*.ipynb"))
    text, cells = path.read_text(encoding="utf-8"), LESSONS[number].cells
    assert path.stat().st_size < 1_000_000
    assert "jupyter.widget" not in text and '"stderr"' not in text
    assert not re.search(r"/(home|tmp|Users)/", re.sub(r'"image/png": ".*', "", text))
    for i, cell in enumerate(cells):
        if has_tag(cell, "explorer"):
            (still,) = cell.outputs
            assert "image/png" in still.data and still.metadata["image/png"]["alt"]
            assert "**Predict.**" in cells[i - 1].source and cells[i + 1].source.startswith(FOLD)
    for target in re.findall(r"\]\((\S+\.ipynb)\)", prose(number)):
        assert (NOTEBOOKS / target).exists()


def test_every_explorer_is_in_a_lesson():
    code = " ".join(
        c.source for book in LESSONS.values() for c in book.cells if has_tag(c, "explorer")
    )
    assert set(re.findall(r"explorers\.(\w+)", code)) == set(explorers.__all__) - EARLIER


def test_every_listed_lesson_is_there():
    listed = (ROOT / "pcalesson/lessons.txt").read_text("utf-8").split()
    assert listed == [path.name for path in lesson_files()]


@pytest.mark.filterwarnings("ignore:FigureCanvasAgg is non-interactive")
@pytest.mark.parametrize("number", LESSONS)
def test_each_explorer_is_given_its_data_and_that_is_what_its_pictures_are_tested_on(number):
    cells, names = LESSONS[number].cells, {}
    figures = [i for i, cell in enumerate(cells) if has_tag(cell, "explorer")]
    for i, cell in enumerate(cells[: max(figures, default=-1) + 1]):
        if i not in figures:
            if cell.cell_type == "code":
                exec(cell.source, names)
            continue
        *setup, call = cell.source.splitlines()
        exec("\n".join(setup), names)
        name = re.match(r"explorers\.(\w+)", call)[1]
        assert call.endswith("()") != bool(signature(getattr(explorers, name)).parameters), call
        if (number, name) not in SECOND_SHOWINGS or call.endswith("(digits)"):
            assert eval(call, names).scene.frame() == lesson_scene(name).frame(), call
    plt.close("all")
