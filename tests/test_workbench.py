"""The workbench, driven through its widgets as a learner would drive it."""

import csv
import gc
import re
import weakref
from datetime import UTC, datetime
from html import unescape
from xml.etree import ElementTree

import numpy as np
import pytest
from by_numpy import PENGUINS, SPECIES, scores, spectrum, standard
from drawn import Shown, assert_legible, assert_reads, assert_same_pixels, ends, lesson_scene, poses
from ipywidgets import Widget
from ipywidgets.widgets.widget import _instances
from lessons import prose
from matplotlib.font_manager import fontManager
from numpy.testing import assert_allclose
from PIL import Image
from sklearn.decomposition import PCA

from pcalesson.folders import DATA
from pcalesson.live.showing import close
from pcalesson.plots import names, style
from pcalesson.plots.style import FAINT, INK
from pcalesson.tables import MAX_BYTES
from pcalesson.workbench import Workbench, export, study, upload
from pcalesson.workbench.bench import PAGES
from pcalesson.workbench.figures import PLOTS
from pcalesson.workbench.picker import parse_options

pytestmark = pytest.mark.filterwarnings("error")  # a missing glyph is only a warning

B = "id,a,b\n101,4,2\n202,-1,2\n303,1,-2\n404,-4,-2\n"
AMBIGUOUS = "a;b\n1,234;2,500\n3,456;1,250\n2,000;4,125\n"
AWKWARD = (
    "kind,PC1,<b>x</b>,$\\oops$,=1+1,收入\n"
    "=cmd,p,1.5,-2,3,1\n+a,q,2.5,1,-3,5\n-b,r,0.5,4,1,2\n@c,s,-1,2,2,7\n"
    "-5,t,3,3,8,1\n$\\no$,u,2,1,1,4\n甲,v,7,2,3,3\n甲,w,1,5,2,2\n"
)


@pytest.fixture(autouse=True, scope="module")
def few_figures_alive():
    """The workbench collects garbage often, which other tests' figures would slow down."""
    lesson_scene.cache_clear()


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield
    Widget.close_all()


def write(name, text):
    with open(name, "w", encoding="utf-8") as file:
        file.write(text)
    return name


def random_file(rows, columns, label=None):
    X = np.random.default_rng(0).normal(size=(rows, columns)).round(4)
    lines = [[*(f"x{j}" for j in range(columns)), "kind"]]
    lines += [[*map(str, row), label(i) if label else "all"] for i, row in enumerate(X)]
    return write("random.csv", "\n".join(map(",".join, lines))), X


def send(bench, name, text):
    content = memoryview(text if isinstance(text, bytes) else text.encode())
    file = {"name": name, "type": "", "size": len(content), "content": content}
    bench.picker.upload.button.value = [{**file, "last_modified": datetime.now(UTC)}]


def words(widget):
    return unescape(re.sub("<.*?>", "", widget.value))


def page(bench, name):
    bench.page.value = name
    return words(bench.text)


def rows(path):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def visit_everything(bench):
    """Every page, with each slider at both ends. Returns the names of the figures shown."""
    for name in PAGES:
        bench.page.value = name
        for k in 1, bench.choices.k.max:
            bench.choices.k.value = k
            assert bench.stage.children
    for view in bench.views.values():
        for pose in ends(view.scene):
            assert [panel.strays() for panel in Shown(view.scene, **pose).panels] == [[]]
    assert not bench.message.value
    return [name for name in PLOTS if name in bench.views]


def assert_code_repeats(bench):
    k, found = bench.choices.k.value, {}
    exec(page(bench, "Code"), found)
    assert found["table"].columns == bench.study.table.columns
    assert_allclose(found["result"].scores, bench.study.result.scores[:, :k], atol=1e-9)
    assert_allclose(found["result"].directions, bench.study.result.directions[:, :k], atol=1e-9)
    assert found.get("groups") == bench.study.table.labels.get(bench.study.group)


def test_it_opens_on_the_penguins_and_writes_nothing(tmp_path):
    bench = Workbench()
    assert bench.study.result.standardized and bench.study.group == "species"
    assert "Rows: 342. Columns in use: 4. Rows dropped for gaps: 2." in words(bench.summary)
    assert visit_everything(bench) == list(PLOTS)
    assert not list(tmp_path.iterdir())
    assert str(DATA) not in page(bench, "Code")


def test_what_the_lesson_says():
    bench, text = Workbench(), prose("12")
    assert_code_repeats(bench)
    assert "{:.1%} and {:.1%}".format(*bench.study.result.explained_ratio) in text
    assert f"take {upload.MOST_BYTES / 1e6:g} MB" in text and f"{MAX_BYTES / 1e6:,g} MB" in text
    assert (
        f"more than {study.MOST_DOTS:,} rows, the figures draw a random {study.MOST_DOTS:,}" in text
    )
    assert re.search(r"PC2[^(]*high bill_depth_mm \S+ and high bill_length", page(bench, "Reading"))
    bench.choices.columns.value += ("year",)
    assert re.search(r"PC2[^(]*with high year \(0\.9\d\)\.", page(bench, "Reading"))
    bench.choices.columns.value = study.EXAMPLE_COLUMNS
    bench.choices.scaling.value = False
    assert re.search(r"PC1[^(]*with high body_mass_g \(1\.00\)\.", page(bench, "Reading"))
    for option in re.findall(r"^\| `(\w+=.*?)`", text, re.MULTILINE):
        assert parse_options(option)


def test_the_reading_gives_signs_and_warns_of_ties():
    bench = Workbench(write("b.csv", B))
    bench.choices.scaling.value = False
    reading = page(bench, "Reading")
    assert "PC1 holds 80.0% of the variance. High scores go with high a (0.89)" in reading
    assert "level" not in reading
    assert "low bill_depth_mm (−0.40)" in page(Workbench(), "Reading")
    assert "nearly level with PC2" in page(Workbench(random_file(5000, 2)[0]), "Reading")


def test_the_code_repeats_every_choice():
    bench = Workbench(DATA / "wine.csv")
    assert_code_repeats(bench)
    bench.choices.group.value = "cultivar"
    bench.choices.scaling.value = False
    bench.choices.k.value = 5
    assert "not in ['cultivar']" in page(bench, "Code")
    assert_code_repeats(bench)
    bench.choices.columns.value = ["hue", "ash", "proline"]
    assert_code_repeats(bench)


def test_the_code_repeats_an_upload_with_options_and_odd_names():
    bench, text = Workbench(), AMBIGUOUS.replace("a;b", "it's\\n;<i>&amp")
    send(bench, "Bo's 表.csv", text)
    bench.picker.options.value = 'decimal=","'
    bench.choices.columns.value = ["<i>&amp", "it's\\n"]
    write("Bo's 表.csv", text)
    assert_code_repeats(bench)


def test_a_column_is_a_feature_or_the_group():
    bench = Workbench(DATA / "wine.csv")
    bench.choices.group.value = "cultivar"
    assert "cultivar" not in [*bench.study.table.columns, *bench.choices.columns.value]
    bench.choices.columns.value += ("cultivar",)
    assert "cultivar" in bench.study.table.columns and bench.study.group == ""


def test_other_columns_bring_rows_back_and_k_recovers():
    bench = Workbench(write("gap.csv", "a,b\n1,2\n2,NA\n3,7\n5,10\n"))
    bench.choices.columns.value = ["a"]
    assert (len(bench.study.table), bench.choices.k.value) == (4, 1)
    bench.choices.columns.value = ["a", "b"]
    assert (len(bench.study.table), bench.choices.k.value) == (3, 2)


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("a\n1\n2\n6\n", 1),
        ("a,b\n2,4\n1,2\n3,6\n", 1),
        ("a,b,c\n1,5,2\n4,2,7\n", 1),
        (B, 3),
        ("a,b,c\n1,2,0.1\n2,1,0.1\n3,6,0.1\n", 3),
    ],
)
def test_few_components(text, figures, tmp_path):
    bench = Workbench(write("few.csv", text))
    assert len(visit_everything(bench)) == figures
    assert (
        "one column" if len(bench.study.table.columns) == 1 else "needs more components"
    ) in page(bench, "3D scores")
    assert ("add nothing: c." in words(bench.summary)) == ("0.1" in text)
    assert_code_repeats(bench)
    bench.save.click()
    assert len(list(tmp_path.glob("few_pca/*.png"))) == figures


@pytest.mark.parametrize("shape", [(60, 784), (8, 1200)])
def test_wide_tables(shape):
    bench = Workbench(random_file(*shape)[0])
    bench.choices.group.value = "x3"
    assert len(bench.study.table.columns) == shape[1] - 1
    assert visit_everything(bench) == list(PLOTS) and bench.choices.k.max == shape[0] - 1
    assert_code_repeats(bench)
    assert len(page(bench, "Code")) < 300
    lengths = np.hypot(*bench.study.result.loadings[:, :2].T)
    assert set(bench.view("Biplot").scene.pose()["features"]) == set(np.argsort(lengths)[-10:])


def test_many_rows_are_sampled_for_drawing_only():
    path, X = random_file(5000, 4, lambda i: f"g{i % 300}" if i % 7 else "")
    bench = Workbench(path)
    bench.choices.group.value, bench.choices.scaling.value = "kind", False
    assert_allclose(bench.study.result.eigenvalues, PCA().fit(X).explained_variance_)
    scene = bench.view("2D scores").scene
    assert_allclose(scene.pose()["points"], bench.study.result.scores[bench.study.drawn, :2])
    assert scene.figure.get_suptitle() == "1,000 random rows of 5,000 are drawn"
    assert "kind has 301 values" in words(bench.summary)
    assert len(set(bench.study.groups)) == 10 and "(other)" in bench.study.groups
    assert [g == "(missing)" for g in bench.study.groups] == list(bench.study.drawn % 7 == 0)
    bench.save.click()
    assert len(rows("random_pca/scores.csv")) == 5001


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (bytes(range(256)) * 8, "binary"),
        ("a,b\nx,y\nz,w\n", "numbers"),
        ("a,b\n1,2\n", "at least 2 rows"),
        ("a,b\n1,2\n1,2\n", "no variance"),
        (AMBIGUOUS, "decimal="),
    ],
)
def test_a_failed_load_leaves_the_analysis(content, cause):
    bench = Workbench()
    bench.choices.k.value = 3
    before = bench.study
    send(bench, "bad.csv", content)
    assert cause in words(bench.message) and "still the earlier" in words(bench.message)
    assert bench.study is before and bench.choices.k.value == 3
    bench.choices.scaling.value = False
    assert_code_repeats(bench)


def test_paths_and_options():
    bench = Workbench()
    bench.picker.path.value = "nowhere.csv"
    assert "no file at" in words(bench.message)
    bench.picker.path.value = f' "{write("two ways.csv", AMBIGUOUS)}" '
    bench.picker.options.value = "decimal=','"
    assert bench.study.table.values[0, 0] == 1.234 and not bench.message.value
    write("two ways.csv", AMBIGUOUS.replace("1,234", "9,876"))
    bench.picker.read.click()
    assert bench.study.table.values[0, 0] == 9.876
    send(bench, "next.csv", "a,b\n1.125,2\n3.375,1\n")
    assert bench.study.table.values[0, 0] == 1.125
    assert bench.picker.options.value == bench.picker.path.value == ""
    bench.choices.columns.value = []
    assert "at least one column" in words(bench.message)
    with pytest.raises(ValueError, match="decimal="):
        Workbench("two ways.csv")


@pytest.mark.parametrize("text", ["decimal=,", "3", "header=print(1)", "a=1)(b=2", "content=b''"])
def test_bad_options(text):
    with pytest.raises(ValueError, match=r"Write options like|no option content"):
        parse_options(text)


def test_text_stays_text():
    bench = Workbench(write("a&lt;b.csv", AWKWARD))
    assert visit_everything(bench) == list(PLOTS)
    assert words(bench.summary).startswith("a&lt;b.csv")
    for name in "Table", "Reading":
        assert "<b>x</b>" in page(bench, name)
    send(bench, "<u>.csv", "")
    assert "<u>.csv is empty" in words(bench.message)
    bench.kind.value = "svg"
    bench.save.click()
    assert not bench.message.value
    header, *lines = rows("a&lt;b_pca/scores.csv")
    assert header[:4] == ["row", "kind", "PC1 (label)", "PC1"]
    assert [row[1] for row in lines[:7]] == ["'=cmd", "'+a", "'-b", "'@c", "-5", "$\\no$", "甲"]
    assert [row[0] for row in rows("a&lt;b_pca/directions.csv")[3:]] == ["'=1+1", "收入"]
    assert ElementTree.parse("a&lt;b_pca/biplot.svg").getroot().tag.endswith("svg")


def test_one_message_without_a_chinese_font(monkeypatch):
    monkeypatch.setattr(style, "CJK_FONTS", [])
    style.cjk_font.cache_clear()
    try:
        bench = Workbench(write("t.csv", AWKWARD))
        assert visit_everything(bench) == list(PLOTS)
        assert words(bench.summary).count("install the font Noto Sans CJK") == 1
    finally:
        style.cjk_font.cache_clear()


def test_chinese_is_drawn_with_an_installed_font():
    if not {font.name for font in fontManager.ttflist} & set(style.CJK_FONTS):
        pytest.skip("no CJK font is installed")
    bench = Workbench(write("t.csv", AWKWARD))
    scene = bench.view("Biplot").scene
    assert "收入" in [text.get_text() for text in scene.figure.axes[0].texts]
    assert "□" not in bench.summary.value


def test_long_names_stay_apart():
    long = [f"{'a' * 30}{i}{'z' * 30}" for i in range(30)] + ["x" * 40 + "7", "two\nlines"]
    short = names.fitted(long, 20)
    assert len(set(short)) == len(long) and max(map(len, short)) <= 20
    assert short[-2].endswith("x7") and short[-1] == "two lines"


def test_saved_numbers_are_exact_and_nothing_is_overwritten(tmp_path):
    bench, first = Workbench(), tmp_path / "penguins_pca"
    bench.choices.k.value = 3
    bench.save.click()
    result = bench.study.result
    header, *lines = rows(first / "scores.csv")
    assert header == ["row", "species", "island", "sex", "PC1", "PC2", "PC3"]
    assert [row[0] for row in lines[:4]] == ["2", "3", "4", "6"]
    assert np.array_equal(np.array(lines)[:, 4:].astype(float), result.scores[:, :3])
    directions = np.array(rows(first / "directions.csv"))[1:, 1:].astype(float)
    assert np.array_equal(directions, result.directions[:, :3]) and directions.min() < 0
    assert [float(row[1]) for row in rows(first / "variance.csv")[1:]] == list(result.eigenvalues)
    assert (first / "scores.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    with Image.open(first / "3d_scores.png") as image:
        assert (np.asarray(image.convert("HSV"))[: image.height * 3 // 4, :, 1] > 150).sum() > 2000

    before = {file.name: file.read_bytes() for file in first.iterdir()}
    view = bench.view("3D scores")
    frame = view.scene.frame()
    view.inputs["turn"].value = 90
    bench.save.click()
    assert {file.name: file.read_bytes() for file in first.iterdir()} == before
    assert "penguins_pca_2" in words(bench.saved)
    assert (tmp_path / "penguins_pca_2/3d_scores.png").read_bytes() != before["3d_scores.png"]
    assert view.scene.frame() == frame

    bench.folder.value = "penguins_pca/scores.csv/inside"
    bench.save.click()
    assert "Choose another folder" in words(bench.message)


def test_the_figures_show_the_penguins():
    bench, X = Workbench(), standard(PENGUINS)
    Z, shares, places = scores(X), 25 * spectrum(X), np.arange(1, 5)
    rows = [f"row {number} of the file" for number in range(2, 346) if number not in (5, 273)]

    def at_each_pose(name):
        scene = bench.view(name).scene
        return [(Shown(scene, **pose).panels[0], *pose.values()) for pose in poses(scene)]

    for chart, k in at_each_pose("Scree"):
        chart.assert_bars(FAINT, places, shares)
        chart.assert_bars(style.DATA, places[:k], shares[:k])
        chart.assert_curve(chart.line(INK, dashed=False), places, shares.cumsum())
        chart.assert_at(chart.marker(INK), (k, shares[:k].sum()))
        assert_reads(chart.title, f"k = {k} keeps {{}}% of the variance", shares[:k].sum())
    for plot, up, across in at_each_pose("2D scores"):
        plot.assert_dots(Z[:, [across, up]], SPECIES, rows)
        wording = f"across: PC{across + 1} ({{}}%) up: PC{up + 1} ({{}}%)"
        if across != up:
            assert_reads(plot.title, wording, *shares[[across, up]])
    for room, turn, tilt in at_each_pose("3D scores"):
        room.assert_cloud(Z[:, :3], turn, tilt, SPECIES, rows)
    for plot, up, across in at_each_pose("Biplot"):
        plot.assert_dots(standard(Z)[:, [across, up]], SPECIES, rows)
        features = [study.EXAMPLE_COLUMNS.index(name) for name in plot.texts]
        correlations = np.corrcoef(X.T, Z.T)[features][:, [4 + across, 4 + up]]
        stretch = np.hypot(*plot.line(INK).pieces[0][1]) / np.hypot(*correlations[0])
        plot.assert_at(
            [shaft[1] for shaft in plot.line(INK).pieces[::2]], stretch * correlations, 3
        )


def test_figures_are_saved_as_on_screen_whatever_was_asked_for_since(monkeypatch):
    bench = Workbench()
    on_screen = {
        "Scree": {"k": 3},
        "2D scores": {"up": 2, "across": 1},
        "3D scores": {"turn": 90, "tilt": 6},
        "Biplot": {"up": 3, "across": 2},
    }
    for name, pose in on_screen.items():
        view = bench.view(name)
        for control, value in pose.items():
            view.inputs[control].value = value
        stacked = view.scene.stacked()
        stacked.draw_without_rendering()
        assert min(text.get_fontsize() for text in assert_legible(stacked)) >= 10
        view.scene.frame(**ends(view.scene)[0])  # as the browser asks for, ahead of need
    monkeypatch.setattr(export, "DPI", style.DPI)
    bench.save.click()
    for name, pose in on_screen.items():
        with Image.open(f"penguins_pca/{name.lower().replace(' ', '_')}.png") as saved:
            assert_same_pixels(saved, bench.view(name).scene.image(**pose))
        assert_legible(bench.view(name).scene.figure)


def test_the_scree_plots_knob_and_the_k_slider_stay_in_step():
    bench = Workbench()
    bench.page.value, slider, old = "Scree", bench.choices.k, []
    everything = study.EXAMPLE_COLUMNS
    for columns in everything, everything[:2], everything[:1], [*everything, "year"]:
        bench.choices.columns.value = columns
        knob, most = bench.view("Scree").inputs["k"], len(columns)
        assert bench.stage.children == (bench.view("Scree"),) and not bench.message.value
        assert knob.value == slider.value and len(knob.options) == slider.max == most
        slider.value = 1
        assert knob.value == 1
        knob.index = most - 1
        assert slider.value == most and not bench.message.value
        old += [weakref.ref(knob), weakref.ref(bench.view("Scree").scene)]
    gc.collect()
    assert [ref() is None for ref in old] == [True] * 6 + [False] * 2


def test_replaced_and_closed_work_is_freed():
    before = set(_instances)
    bench = Workbench()
    visit_everything(bench)
    old = [weakref.ref(bench.study.as_read), weakref.ref(bench.view("Biplot").scene)]
    send(bench, "b.csv", B)
    visit_everything(bench)
    gc.collect()
    assert [ref() for ref in old] == [None, None]
    last = weakref.ref(bench.study)
    close(bench)
    del bench
    gc.collect()
    assert last() is None and set(_instances) == before
