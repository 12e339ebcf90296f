"""The workbench, driven through its widgets as a learner would drive it."""

import csv
import gc
import re
import weakref
from datetime import UTC, datetime
from html import unescape
from itertools import product
from pathlib import Path
from xml.etree import ElementTree

import matplotlib.pyplot as plt
import numpy as np
import openpyxl
import pytest
from ipywidgets import HTML, Button
from ipywidgets.widgets.widget import _instances
from matplotlib.font_manager import fontManager
from numpy.testing import assert_allclose
from PIL import Image
from sklearn.decomposition import PCA

from pcalesson import read_table
from pcalesson.core.studies.figures import PLOTS
from pcalesson.folders import DATA
from pcalesson.live.showing import close
from pcalesson.plots import names, style
from pcalesson.plots.style import ASIDE, FAINT, INK
from pcalesson.tables.shorten import shortened, some
from pcalesson.workbench import Workbench, saving, workbench
from pcalesson.workbench.bench import PAGES
from tests.explorers.by_numpy import PENGUINS, SPECIES, scores, spectrum, standard
from tests.harness.drawn import (
    Shown,
    assert_legible,
    assert_reads,
    assert_same_pixels,
    ends,
    lesson_scene,
    poses,
)

plt.switch_backend("agg")
pytestmark = [
    pytest.mark.filterwarnings("error"),  # a missing glyph is only a warning
    pytest.mark.usefixtures("own_folder"),
]

DECATHLON = read_table(DATA / "decathlon.csv")
DECATHLON = DECATHLON.select(DECATHLON.columns[:10])  # the events
MEASUREMENTS = ["bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"]
TWO_QUESTIONS = "a;b\n1,234;25\n3,456;-999\n2,000;41\n2,125;33\n"
TITLED = "Bird survey\nname,a,b\nAl,1,5\nBo,2,NA\nCy,4,4\nDi,8,1\nEd,3,9\nTotal,18,19\n"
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


def write(name, text):
    with open(name, "w", encoding="utf-8") as file:
        file.write(text)
    return name


def random_file(rows, columns, label=None):
    X = np.random.default_rng(0).normal(size=(rows, columns)).round(4)
    lines = [[*(f"x{j}" for j in range(columns)), "kind"]]
    lines += [[*map(str, row), label(i) if label else "all"] for i, row in enumerate(X)]
    return write("random.csv", "\n".join(map(",".join, lines))), X


def named_file(X):
    lines = [["name", *(f"x{j}" for j in range(X.shape[1]))]]
    lines += [[f"s{i}", *map(str, row)] for i, row in enumerate(X)]
    return write("named.csv", "\n".join(map(",".join, lines)))


def athletes():
    return Workbench(DATA / "decathlon.csv", columns=DECATHLON.columns)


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


def buttons(widget):
    if isinstance(widget, Button):
        yield widget
    for child in getattr(widget, "children", ()):
        yield from buttons(child)


def press(bench, text):
    next(one for one in buttons(bench) if one.description == text).click()


def said(widget):
    """All the text in a part of the form."""
    own = words(widget) if isinstance(widget, HTML) else ""
    return " ".join([own, *map(said, getattr(widget, "children", ()))]).strip()


def ask_grid(bench, **request):
    """Send a request as the browser does."""
    answers = []
    bench.grid.send = answers.append
    bench.grid._handle_custom_msg({"id": 1, **request}, [])
    return answers[0]["answer"]


def give(bench, action, axis, *lines):
    """Select lines by number, or features by name, and press one of the grid's buttons."""
    reading = bench.load.reading
    by_name = {name: j for j, name in enumerate(reading.column_names, 1)}
    by_name |= {feature.name: number for number, feature in reading.features.items()}
    spans = [[by_name.get(one, one)] * 2 for one in lines]
    ask_grid(bench, want="act", action=action, axis=axis, spans=spans)


def use_only(bench, names):
    give(bench, "only", bench.load.reading.feature_axis, *names)


def press_enter(bench):
    bench.picker.path._handle_custom_msg({"event": "submit"}, [])


def press_read(bench):
    bench.picker.read.click()


def is_visible(widget):
    return widget.layout.display != "none"


def grid(bench, heading):
    """The cells of the table under a heading, below its head."""
    rest = bench.text.value.partition(f"<strong>{heading}")[2]
    body = ElementTree.fromstring(re.search("<tbody>.*?</tbody>", rest)[0])
    return [[cell.text or "" for cell in row] for row in body]


def numbers_by_name(lines):
    return {name: [float(cell.replace("−", "-")) for cell in cells] for name, *cells in lines}


def panel(bench, name):
    """The figure on a page, as it is on screen."""
    bench.page.value = name
    (view,) = bench.figure.children
    pose = {control: slider.value for control, slider in view.inputs.items()}
    return Shown(view.scene, **pose).panels[0]


def roles(bench, axis="row"):
    lines = ask_grid(bench, want="window", place=[1, 1, 50, 50])[axis]
    return ["gap" if line["hasGap"] else line["role"] for line in lines]


def assert_no_result(bench):
    """None is on screen, none can be saved, and none is handed to code."""
    assert not bench.summary.value and not bench.figure.children and not bench.views
    assert not is_visible(bench.page) and not is_visible(bench.saving)
    assert "PCA is given" not in bench.text.value
    before = bench.message.value, said(bench.questions)
    bench.saving.button.click()
    assert not list(Path().glob("*_pca"))
    assert any(before) and before == (bench.message.value, said(bench.questions))
    with pytest.raises(ValueError, match="no result yet"):
        _ = bench.study


def visit_everything(bench):
    """Every page, with each slider at both ends. Returns the names of the figures shown."""
    for name in PAGES:
        bench.page.value = name
        for k in 1, bench.choices.k.max:
            bench.choices.k.value = k
            shown = bench.figure.children or bench.text.value, is_visible(bench.saving)
            assert sum(map(bool, shown)) == 1
    for view in bench.views.values():
        for pose in ends(view.scene):
            assert Shown(view.scene, **pose).panels[0].strays() == []
    assert not bench.message.value
    return [name for name in PLOTS if name in bench.views]


def assert_code_repeats(bench, figures=True):
    k, found, code = bench.choices.k.value, {}, page(bench, "Code")
    exec(code if figures else code.partition("\ncharts.")[0], found)
    plt.close("all")
    assert found["table"].columns == bench.study.table.columns
    assert_allclose(found["result"].scores, bench.study.result.scores[:, :k], atol=1e-9)
    assert_allclose(found["result"].directions, bench.study.result.directions[:, :k], atol=1e-9)
    assert repr(found["report"]) == repr(bench.study.report(k, bench.display.is_rotated))


def test_it_opens_on_the_penguins_and_writes_nothing(tmp_path):
    bench = Workbench()
    assert bench.study.result.standardized and bench.study.group == "species"
    assert "Features in use: 4. 342 of the file's 344 samples are used." in words(bench.summary)
    assert visit_everything(bench) == list(PLOTS)
    assert not list(tmp_path.iterdir())
    assert str(DATA) not in page(bench, "Code")


def test_the_reading_follows_the_choices():
    bench = Workbench()
    assert re.search(r"PC2[^(]*high bill_depth_mm \S+ and high bill_length", page(bench, "Reading"))
    give(bench, "MEASUREMENT", "column", "year")
    assert re.search(r"PC2[^(]*with high year \(0\.9\d\)\.", page(bench, "Reading"))
    use_only(bench, MEASUREMENTS)
    bench.choices.scaling.value = False
    assert re.search(r"PC1[^(]*with high body_mass_g \(1\.00\)\.", page(bench, "Reading"))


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
    give(bench, "LABEL", "column", "cultivar")
    bench.choices.scaling.value = False
    bench.choices.k.value = 5
    assert "labels=['cultivar']" in page(bench, "Code")
    assert_code_repeats(bench)
    use_only(bench, ["hue", "ash", "proline"])
    assert_code_repeats(bench)


def test_the_code_repeats_an_upload_with_options_and_odd_names():
    bench, text = Workbench(), AMBIGUOUS.replace("a;b", "it's\\n;<i>&amp")
    send(bench, "Bo's 表.csv", text)
    press(bench, "It is 1.234")
    use_only(bench, ["it's\\n"])
    write("Bo's 表.csv", text)
    assert_code_repeats(bench)


@pytest.mark.parametrize(("samples", "decimal"), list(product(["rows", "columns"], ".,")))
def test_the_code_repeats_every_combination_of_controls(samples, decimal, monkeypatch):
    monkeypatch.setattr(gc, "collect", lambda: 0)
    X = np.random.default_rng(1).integers(1001, 9999, (7, 5))
    lines = [f"s{i};" + ";".join(f"{x:,}" for x in row) for i, row in enumerate(X)]
    lines[3] = lines[3].rpartition(";")[0] + ";"
    bench = Workbench(write("all.csv", "\n".join(["Étude", "name;p;q;r;s;t", *lines])))
    lists, choices, seen = bench.settings.lists, bench.choices, set()
    lists["samples"].value, lists["decimal"].value = samples, decimal
    for step in [], ["LEFT_OUT", "row", 9], ["LEFT_OUT", "column", "q"]:
        if step:
            give(bench, *step)
        for gaps, logs, scaling in product([0, 1, 3], range(2), range(2)):
            choices.gaps.index, choices.logs.index, choices.scaling.index = gaps, logs, scaling
            for choices.group.value, choices.k.value in [
                ("", 1),
                (bench.study.table.columns[0], 2),
            ]:
                assert_code_repeats(bench, figures=False)
            seen.add(bench.study.result.scores.tobytes())
    assert len(seen) == 36  # every control had an effect


def test_logs():
    bench = Workbench(write("counts.csv", "a,b\n0,5\n2,3\n4,4\n"))
    bench.choices.group.value, bench.choices.logs.value = "a", "log(x)"
    assert "Only numbers above 0" in words(bench.message)
    assert_no_result(bench)
    bench.choices.logs.index = 2
    assert_allclose(bench.study.table.values, np.log1p([[0, 5], [2, 3], [4, 4]]))
    dots = panel(bench, "2D scores").samples
    assert [mark.entry["group"] for mark in dots] == ["a 0", "a 2", "a 4"]


def test_colouring_never_changes_the_pca():
    bench = Workbench()
    before = bench.study.result.scores
    for group in "body_mass_g", "year", "sex", "":
        bench.choices.group.value = group
        assert bench.study.group == group and np.array_equal(bench.study.result.scores, before)
        assert bench.study.table.columns == MEASUREMENTS
        assert ("is also a feature" in words(bench.summary)) == (group in MEASUREMENTS)


def test_other_columns_bring_rows_back_and_k_recovers():
    bench = Workbench(write("gap.csv", "a,b\n1,2\n2,NA\n3,7\n5,10\n"))
    use_only(bench, ["a"])
    assert (len(bench.study.table), bench.choices.k.value) == (4, 1)
    use_only(bench, ["a", "b"])
    assert (len(bench.study.table), bench.choices.k.value) == (3, 2)


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("a\n1\n2\n6\n", 1),
        ("a,b\n2,4\n1,2\n3,6\n", 1),
        ("a,b,c\n1,5,2\n4,2,7\n", 1),
        (B, 4),
        ("a,b,c\n1,2,0.1\n2,1,0.1\n3,6,0.1\n", 4),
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
    bench.saving.button.click()
    assert len(list(tmp_path.glob("few_pca/*.png"))) == figures


@pytest.mark.parametrize("shape", [(60, 784), (8, 1200)])
def test_wide_tables(shape):
    bench = Workbench(random_file(*shape)[0])
    bench.choices.group.value = "x3"
    assert len(bench.study.table.columns) == shape[1]
    assert visit_everything(bench) == list(PLOTS) and bench.choices.k.max == shape[0] - 1
    assert_code_repeats(bench)
    assert len(page(bench, "Code")) < 600
    lengths = np.hypot(*bench.study.result.loadings[:, :2].T)
    assert set(panel(bench, "Biplot").texts) == {f"x{j}" for j in np.argsort(lengths)[-10:]}


def test_any_of_very_many_columns_can_be_found_and_chosen():
    path, X = random_file(8, 1200)
    bench = Workbench(path)
    assert ask_grid(bench, want="find", text="X1198", place=[0, 0]) == (0, 1199)
    give(bench, "colour", "column", "x1198")
    ask_grid(bench, want="act", action="only", axis="column", spans=[[116, 116], [1151, 1160]])
    assert np.array_equal(bench.study.table.values, X[:, [115, *range(1150, 1160)]])
    assert bench.study.group == "x1198" and len(page(bench, "Code")) < 900
    assert_code_repeats(bench)


def test_many_rows_are_thinned_for_drawing_only():
    path, X = random_file(5000, 4, lambda i: f"g{i % 300}" if i % 7 else "")
    bench = Workbench(path)
    bench.choices.group.value, bench.choices.scaling.value = "kind", False
    assert_allclose(bench.study.result.eigenvalues, PCA().fit(X).explained_variance_)
    dots = panel(bench, "2D scores").samples
    assert 1000 < sum(len(mark.samples) for mark in dots) < 3000
    assert "Of 5,000 samples" in bench.view("2D scores").scene.figure.get_suptitle()
    assert "kind has 301 values" in words(bench.summary)
    groups = {mark.entry["group"] for mark in dots}
    assert len(groups) == 10 and {"(other)", "(missing)"} < groups
    bench.choices.group.value = "x0"
    assert "values" not in words(bench.summary)
    bench.saving.button.click()
    assert len(rows("random_pca/scores.csv")) == 5001


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (bytes(range(256)) * 8, "binary"),
        ("a,b\nx,y\nz,w\n", "numbers"),
        ("a,b\n1,2\n", "at least 2 rows"),
        ("a,b\n1,2\n1,2\n", "no variance"),
        (AMBIGUOUS, "two ways"),
    ],
)
def test_a_failed_load_leaves_no_result(content, cause):
    bench = Workbench()
    send(bench, "bad.csv", content)
    text = words(bench.message) + said(bench.questions)
    assert cause in text and "=" not in text
    assert_no_result(bench)
    send(bench, "b.csv", B)
    assert bench.study.table.columns == ["a", "b"] and not bench.message.value


def test_no_columns_leave_no_result():
    bench = Workbench()
    bench.page.value, bench.choices.k.value = "Biplot", 3
    give(bench, "LABEL", "column", *MEASUREMENTS)
    assert "every column was set aside" in words(bench.message) and is_visible(bench.grid)
    assert_no_result(bench)
    give(bench, "MEASUREMENT", "column", *MEASUREMENTS)
    assert bench.figure.children == (bench.view("Biplot"),) and bench.choices.k.value == 3
    give(bench, "MEASUREMENT", "column", "species")
    assert "holds no numbers" in words(bench.message) and bench.has_result


def test_an_upload_that_is_too_large_leaves_no_result():
    bench = Workbench()
    bench.picker.upload.name_and_size.files = [{"name": "big.csv", "size": 12e6}]
    press_read(bench)
    assert "big.csv takes 12.0 MB" in words(bench.message)
    assert_no_result(bench)


def test_a_missing_file_is_read_once_it_is_there():
    bench = Workbench()
    bench.picker.path.value = ' "b c.csv" '
    assert "no file at" in words(bench.message) and not is_visible(bench.settings)
    assert_no_result(bench)
    write("b c.csv", B)
    press_enter(bench)
    assert len(bench.study.table) == 4


def test_a_clean_file_shows_no_question_and_no_options():
    bench = Workbench(write("b.csv", B))
    assert not bench.questions.children and not bench.steps.children
    assert not is_visible(bench.settings.controls)
    assert not re.search("(separator|encoding|header)=", page(bench, "Table"))
    assert bench.settings.lists["separator"].label == "automatic: commas"


def test_questions_come_together_point_at_their_cells_and_can_be_undone():
    bench = Workbench(write("q.csv", TWO_QUESTIONS))
    assert "'1,234' in row 2" in said(bench.questions) and "-999 in row 3" in said(bench.questions)
    marked = ask_grid(bench, want="window", place=[1, 1, 3, 2])["asked"]
    assert marked == [[False, False], [True, False], [True, True]]
    assert bench.grid.outline["pointAt"] == [2, 1]
    assert_no_result(bench)
    press(bench, "It marks a gap")
    press(bench, "It is 1.234")
    assert bench.study.table.values.tolist() == [[1.234, 25], [2, 41], [2.125, 33]]
    assert "You answered: it is 1.234." in said(bench.steps)
    assert bench.settings.lists["decimal"].value == ","
    assert_code_repeats(bench)

    press(bench, "Undo")
    assert_no_result(bench)
    press(bench, "Undo")
    assert not bench.steps.children and bench.settings.lists["decimal"].value == ""
    press(bench, "It is 1234")
    press(bench, "It is data")
    assert bench.study.table.values[1].tolist() == [3456, -999]
    bench.settings.codes.value = "25, −999"
    assert len(bench.study.table) == 2


def test_the_function_shows_a_question_and_refuses_a_bad_option(capsys):
    workbench(write("q.csv", AMBIGUOUS))
    assert "no result yet" in capsys.readouterr().out
    bench = Workbench("q.csv", decimal=",", columns=["b", "a"], encoding="latin-1")
    assert bench.study.table.values[0].tolist() == [2.5, 1.234]
    assert bench.settings.lists["encoding"].label == "latin-1"
    assert_code_repeats(bench)
    with pytest.raises(TypeError, match="decimals"):
        Workbench("q.csv", decimals=",")


def test_an_answer_about_the_first_column_can_be_changed():
    bench = Workbench(write("p.csv", "p,a,b\n101,1,5\n113,2,3\n127,4,4\n131,8,1\n149,3,9\n"))
    press(bench, "It names the samples")
    assert bench.study.table.columns == ["a", "b"] and "took no part" not in page(bench, "Report")
    assert_code_repeats(bench)
    give(bench, "MEASUREMENT", "column", "p")
    assert bench.study.table.columns == ["p", "a", "b"]


def test_where_no_row_is_complete_gaps_can_be_filled_or_columns_chosen():
    bench = Workbench(write("g.csv", "a,b,c\nNA,5,1\n2,NA,7\n4,4,NA\n8,1,NA\n3,9,NA\n5,NA,2\n"))
    press(bench, "The gaps mean zero")
    assert len(bench.study.table) == 6 and bench.choices.gaps.value == "zero"
    press(bench, "Undo")
    use_only(bench, ["a", "b"])
    assert bench.study.table.values.tolist() == [[4, 4], [8, 1], [3, 9]]
    assert_code_repeats(bench)


def test_every_role_can_be_seen_and_given():
    bench = Workbench(write("t.csv", TITLED))
    assert roles(bench) == ["LEFT_OUT", "NAMES", "SAMPLE", "gap", *["SAMPLE"] * 3, "LEFT_OUT"]
    assert roles(bench, "column") == ["SAMPLE_NAME", "MEASUREMENT", "MEASUREMENT"]
    for action, axis, line in [
        ("SAMPLE", "row", 8),
        ("LEFT_OUT", "row", 3),
        ("LABEL", "column", 1),
        ("LEFT_OUT", "column", 3),
        ("MEASUREMENT", "column", 3),
        ("SAMPLE_NAME", "column", 2),
        ("SAMPLE", "row", 3),
    ]:
        give(bench, action, axis, line)
        assert roles(bench, axis)[line - 1] == action
        assert_code_repeats(bench, figures=False)
    give(bench, "NAMES", "row", 3)
    assert bench.load.reading.column_names == ["Al", "1", "5"]
    give(bench, "SAMPLE", "row", 3)
    assert bench.study.table.columns == ["a", "b"]
    give(bench, "SAMPLE", "row", 4)
    assert "has a gap" in words(bench.message)
    bench.choices.gaps.value = "columns"
    assert roles(bench, "column")[2] == "gap"


def test_a_row_beyond_the_last_one_can_be_made_a_sample():
    bench = Workbench(write("t.csv", TITLED), last_row=6)
    assert roles(bench)[6:] == ["LEFT_OUT"] * 2
    give(bench, "SAMPLE", "row", 7)
    assert bench.study.table.row_names == ["Al", "Cy", "Di", "Ed"]


def test_new_names_for_the_columns_end_the_choices_on_the_old_ones():
    bench = Workbench(write("t.csv", "x,y,z\n1,2,3\na,b,c\n1,5,2\n2,3,7\n4,4,1\n"), last_row=6)
    give(bench, "LABEL", "column", "z")
    give(bench, "NAMES", "row", 3)
    assert bench.study.table.columns == ["a", "b", "c"]


def test_the_controls_for_a_text_file():
    Path("t.csv").write_bytes("όνομα:α:β\nx:1:5\ny:2:3\nz:4:4\n".encode("cp1253"))
    bench = Workbench("t.csv")
    lists = bench.settings.lists
    lists["encoding"].label, lists["separator"].label = "Greek", "colons"
    assert bench.study.table.columns == ["α", "β"] and not is_visible(lists["sheet"])
    lists["samples"].value = "columns"
    assert bench.study.table.columns == ["x", "y", "z"]
    assert bench.study.table.row_names == ["α", "β"]
    bench.saving.button.click()
    assert [row[:2] for row in rows("t_pca/scores.csv")][:2] == [["column", "sample"], ["2", "α"]]


def test_another_sheet_has_rows_of_its_own():
    book = openpyxl.Workbook()
    for title, text in ("One", "a,b\n1,5\n2,3\n4,4\n9,1"), ("Two", "c,d\n7,2\n9,8\n6,1\n2,3"):
        sheet = book.create_sheet(title)
        for line in text.split():
            sheet.append([int(cell) if cell.isdigit() else cell for cell in line.split(",")])
    book.save("w.xlsx")
    bench = Workbench("w.xlsx", last_row=4, columns=["a"])
    assert not is_visible(bench.settings.lists["encoding"])
    bench.settings.lists["sheet"].value = "Two"
    assert bench.study.table.columns == ["c", "d"] and len(bench.study.table) == 4
    assert_code_repeats(bench)


@pytest.mark.parametrize("way", ["Enter", "Read", "upload"])
def test_a_changed_file_gets_the_earlier_answers_only_if_the_learner_says_so(way):
    old = "k;a;b;c\nx;1,234;2;7\ny;3,456;5;1\nx;2,000;4;3\ny;2,125;8;8\nx;7,125;1;2\n"
    new = old.replace("1,234", "9,876")
    bench = Workbench(write("e.csv", old))
    press(bench, "It is 1.234")
    use_only(bench, ["a", "c"])
    bench.choices.group.value, bench.choices.logs.index = "b", 1
    press_read(bench)
    assert bench.study.table.columns == ["a", "c"]  # the same file keeps them
    write("e.csv", new)
    ways = {"Enter": press_enter, "Read": press_read, "upload": lambda b: send(b, "e.csv", new)}
    ways[way](bench)
    assert "9,876" in said(bench.questions)
    assert_no_result(bench)
    press(bench, "Use the earlier choices")
    assert bench.study.table.columns == ["a", "c"] and bench.study.group == "b"
    assert bench.study.table.values[0, 0] == np.log(9.876)
    assert_code_repeats(bench)


def test_a_double_click_saves_once():
    bench = Workbench(write("b.csv", B))
    bench.saving.button.click()
    bench.saving.button.click()
    assert [path.name for path in Path().glob("b_pca*")] == ["b_pca"]


def test_a_far_sample_can_be_left_out_and_put_back():
    X = np.random.default_rng(0).normal(size=(40, 4)).round(2)
    X[7] = 310.5, -207.5, 104.5, 512.5
    bench = Workbench(named_file(X))
    for name in "2D scores", "Reading":
        bench.page.value = name
        press(bench, "Leave out s7")
        assert np.array_equal(bench.study.table.values, np.delete(X, 7, axis=0))
        assert "Left out: s7." in words(bench.summary) and roles(bench)[8] == "LEFT_OUT"
        assert "squeeze" not in said(bench.offers)
        press(bench, "Put back s7")
        assert len(bench.study.table) == 40
    press(bench, "Leave out s7")
    assert "table.without('s7')" in page(bench, "Code")
    assert_code_repeats(bench)
    give(bench, "SAMPLE", "row", 9)
    assert len(bench.study.table) == 40


def test_one_slip_among_few_samples_stands_out():
    X = np.random.default_rng(2).normal(165, 7, size=(34, 4)).round(1)
    X[21, 0] = 1.68
    bench = Workbench(named_file(X))
    bench.choices.k.value = 4
    assert "s21 stands out" in page(bench, "Reading")


def test_a_tenth_of_the_rows_far_out_are_noticed():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(400, 5))
    X[:40] *= 25
    reading = page(Workbench(named_file(X.round(2))), "Reading")
    assert all(35 <= int(count) <= 45 for count in re.findall(r"The furthest (\d+)", reading))
    assert "The furthest" in reading


def test_a_result_that_the_file_no_longer_gives_is_not_saved():
    bench = Workbench(write("b.csv", B))
    write("b.csv", B + "505,7,7\n")
    assert "has changed" in page(bench, "Code")
    bench.saving.button.click()
    assert "Press Read" in words(bench.saving.outcome) and not Path("b_pca").exists()


def test_read_after_an_upload_says_to_upload_again():
    bench = Workbench()
    send(bench, "b.csv", B)
    press_read(bench)
    assert "upload it again" in words(bench.picker.note)
    send(bench, "b.csv", B + "505,7,7\n")
    assert len(bench.study.table) == 5 and not bench.picker.note.value


def test_nothing_carries_over_to_another_file():
    bench = Workbench(write("q.csv", AMBIGUOUS), last_row=3)
    press(bench, "It is 1.234")
    use_only(bench, ["a"])
    bench.choices.group.value = "b"
    bench.choices.logs.index = bench.choices.scaling.index = 1
    bench.saving.folder.value = "mine"
    send(bench, "next.csv", AMBIGUOUS)
    press(bench, "It is 1234")
    assert bench.choices.chosen() == ("", True, None) and len(bench.study.table) == 3
    assert bench.picker.path.value == ""
    bench.saving.button.click()
    assert Path("next_pca").is_dir()


def test_saved_in_goes_when_anything_changes():
    bench = Workbench(write("a.csv", "a,b\n1,5\n2,3\n4,4\n"))
    bench.page.value = "Save"
    for widget, value in (
        (bench.choices.k, 1),
        (bench.choices.group, "a"),
        (bench.saving.kind, "svg"),
    ):
        bench.saving.button.click()
        assert "Saved in" in words(bench.saving.outcome)
        widget.value = value
        assert "Saved in" not in words(bench.saving.outcome)


def test_every_label_is_saved_and_none_is_a_formula():
    text = "tag,row,row (label),ring,a\nx;=5+5;,u,v,-1e-07,1.5\ny,u,v,12,2.5\nz,u,v,9,7.5\n"
    bench = Workbench(write("l.csv", text), separator=",")
    use_only(bench, ["a"])
    bench.choices.group.value = "a"
    bench.saving.button.click()
    header, first, *_ = rows("l_pca/scores.csv")
    assert header == ["row", "tag", "row (label) (label)", "row (label)", "ring", "a", "PC1"]
    assert first[:6] == ["2", "x;'=5+5;", "u", "v", "-1e-07", "1.5"]
    cells = re.split("[;\n]", Path("l_pca/scores.csv").read_text(encoding="utf-8-sig"))
    assert not any(cell.strip('"').startswith("=") for cell in cells)


def test_loadings_are_shown_and_saved():
    bench, X = Workbench(), standard(PENGUINS)
    bench.page.value, bench.choices.k.value = "Report", 3
    correlations = np.corrcoef(X.T, scores(X).T)[:4, 4:7]
    bench.saving.button.click()
    header, *saved = rows("penguins_pca/loadings.csv")
    assert header == ["feature", "PC1", "PC2", "PC3"]
    for table, within in (saved, 1e-9), (grid(bench, "Component matrix"), 0.0005):
        assert [row[0] for row in table] == MEASUREMENTS
        numbers = [[float(cell.replace("−", "-")) for cell in row[1:]] for row in table]
        assert_allclose(numbers, correlations, atol=within)


def test_the_rotation_is_shown_saved_and_in_the_code():
    bench = Workbench(DATA / "pupils.csv")
    bench.choices.k.value = 3
    assert "No rotation" in page(bench, "Report")
    bench.options.rotate.value = True
    assert grid(bench, "Rotated component matrix")[0] == ["visual", "0.321", "0.673", "0.175"]
    assert "rotated = result.rotate()" in page(bench, "Code")
    assert_code_repeats(bench, figures=False)
    bench.saving.button.click()
    header, first, *_ = rows("pupils_pca/scores.csv")
    assert header[-4:] == ["PC3", "RC1", "RC2", "RC3"]
    assert_allclose(np.array(first[-3:], dtype=float), [-0.11243, -0.33979, -0.14584], atol=5e-6)
    assert "rotated by varimax" in Path("pupils_pca/report.html").read_text(encoding="utf-8")
    assert rows("pupils_pca/variance.csv")[0][:3] == ["component", "eigenvalue", "share"]


def test_the_rotation_waits_while_k_does_not_allow_it(monkeypatch):
    monkeypatch.setattr("pcalesson.core.studies.choices.MOST_TO_ROTATE", 4 * 3**2)
    bench = Workbench()
    switch = bench.options.rotate
    switch.value = True
    for k, words in (1, "k of 2 or more"), (4, "too slow"), (3, "in the report"):
        bench.choices.k.value = k
        assert words in switch.description
        assert switch.disabled == (k != 3)
        assert ("RC1" in page(bench, "Report")) == ("rotate" in page(bench, "Code")) == (k == 3)
    send(bench, "b.csv", B)
    assert not switch.value


def test_the_code_in_a_folder_saved_by_an_earlier_version_runs():
    found = {}
    exec(
        "from pcalesson import pca, read_table\n"
        "from pcalesson.folders import DATA\n"
        "table = read_table(DATA / 'wine.csv', decimal='.', header=1)\n"
        "table = table.select([n for n in table.numeric_columns if n not in ['cultivar']])\n"
        "result = pca(table, k=2, standardize=True)\n"
        "groups = table.labels['cultivar']\n",
        found,
    )
    assert found["result"].scores.shape == (178, 2) and len(set(found["groups"])) == 3


def test_dots_are_named_as_the_table_names_its_rows():
    bench = Workbench(write("t.csv", TITLED), last_row=7)
    plot = Shown(bench.view("2D scores").scene).panels[0]
    plot.assert_dots(bench.study.result.scores, None, ["Al", "Cy", "Di", "Ed"])
    assert sorted(plot.texts) == ["Al", "Cy", "Di", "Ed"]
    reading = page(bench, "Reading")
    assert re.search(
        r"deviations: (\w\w \S+ ){3}The median is \S+Furthest|The median is \S+The kept", reading
    )


def test_text_stays_text():
    bench = Workbench(write("a&lt;b.csv", AWKWARD))
    assert visit_everything(bench) == list(PLOTS)
    assert words(bench.summary).startswith("a&lt;b.csv")
    for name in "Table", "Report", "Contributions", "Reading":
        assert "<b>x</b>" in page(bench, name)
    bench.saving.kind.value = "svg"
    bench.saving.button.click()
    assert not bench.message.value
    header, *lines = rows("a&lt;b_pca/scores.csv")
    assert header[:4] == ["row", "kind", "PC1 (label)", "PC1"]
    assert [row[1] for row in lines[:7]] == ["'=cmd", "'+a", "'-b", "'@c", "-5", "$\\no$", "甲"]
    assert [row[0] for row in rows("a&lt;b_pca/directions.csv")[3:]] == ["'=1+1", "收入"]
    assert [row[0] for row in rows("a&lt;b_pca/features.csv")[3:]] == ["'=1+1", "收入"]
    assert ElementTree.parse("a&lt;b_pca/biplot.svg").getroot().tag.endswith("svg")
    send(bench, "<u>.csv", "")
    assert "<u>.csv is empty" in words(bench.message)
    send(bench, "q.csv", TWO_QUESTIONS.replace("a;b", "a;<u>"))
    assert "<u>" in said(bench.questions)
    press(bench, "It marks a gap")
    assert "<u>" in said(bench.steps)


def test_one_message_without_a_font_for_rarer_characters(monkeypatch):
    monkeypatch.setattr(style, "CJK_FONTS", [])
    style.cjk_font.cache_clear()
    try:
        assert "□" not in words(Workbench(write("t.csv", AWKWARD)).summary)
        bench = Workbench(write("t.csv", AWKWARD.replace("收入", "體重")))
        assert visit_everything(bench) == list(PLOTS)
        assert words(bench.summary).count("install the font Noto Sans CJK") == 1
    finally:
        style.cjk_font.cache_clear()


def test_chinese_is_drawn_with_an_installed_font():
    if not {font.name for font in fontManager.ttflist} & set(style.CJK_FONTS):
        pytest.skip("no CJK font is installed")
    bench = Workbench(write("t.csv", AWKWARD))
    assert "收入" in panel(bench, "Biplot").texts
    assert "□" not in bench.summary.value


def test_shortening_keeps_what_says_what_a_column_is():
    start = "Concentration in the topsoil of "
    long = [f"{start}{metal} in mg per kg of dry matter" for metal in ("lead", "cadmium", "zinc")]
    assert names.feature_labels(long) == ["…lead…", "…cadmium…", "…zinc…"]
    short = names.feature_labels(["gross domestic product per person (log)", "area (km)"])
    assert short[0].endswith(" (log)") and short[1] == "area"


def test_long_names_stay_apart():
    long = [f"{'a' * 30}{i}{'z' * 30}" for i in range(30)] + ["x" * 40 + "7", "two\nlines"]
    short = names.fitted(long, 20)
    assert len(set(short)) == len(long) and max(map(len, short)) <= 20
    assert short[-2].endswith("x7") and short[-1] == "two lines"


def test_names_that_differ_in_the_middle_show_where():
    start, end = "how satisfied were you on the whole " * 2, " of the product that you bought" * 2
    topics = ["price", "prize", "quality"]
    long = [f"{start}{topic}{end}" for topic in topics]
    bench = Workbench(write("n.csv", ",".join(long) + "\n1,5,2\n2,3,7\n4,4,1\n9,1,3\n"))
    biplot = bench.view("Biplot").scene
    biplot.set_controls()
    bench.page.value = "Report"
    for shown in [
        some(long),
        " ".join(text for text, _ in bench.choices.group.options),
        " ".join(text.get_text() for text in biplot.figure.axes[0].texts),
        *(page(bench, name) for name in ["Table", "Report", "Reading"]),
    ]:
        assert all(topic in shown for topic in topics), shown
    twice = [f"{start}{site} {start}{year}{end}" for site in "AB" for year in (2019, 2020)]
    assert all(re.search("[AB].*20(19|20)", name) for name in shortened(twice, 20))


def test_saved_numbers_are_exact_and_nothing_is_overwritten(tmp_path):
    bench, first = Workbench(), tmp_path / "penguins_pca"
    bench.choices.k.value = 3
    bench.saving.button.click()
    result = bench.study.result
    header, *lines = rows(first / "scores.csv")
    assert header == ["row", "species", "island", "sex", "year", "PC1", "PC2", "PC3"]
    assert [row[0] for row in lines[:4]] == ["2", "3", "4", "6"]
    assert np.array_equal(np.array(lines)[:, 5:].astype(float), result.scores[:, :3])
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
    bench.page.value = "Save"
    bench.saving.button.click()
    assert {file.name: file.read_bytes() for file in first.iterdir()} == before
    assert "penguins_pca_2" in words(bench.saving.outcome)
    assert (tmp_path / "penguins_pca_2/3d_scores.png").read_bytes() != before["3d_scores.png"]
    assert view.scene.frame() == frame

    bench.saving.folder.value = "penguins_pca/scores.csv/inside"
    bench.saving.button.click()
    assert "Choose another folder" in words(bench.saving.outcome)


def test_the_figures_show_the_penguins():
    bench, X = Workbench(), standard(PENGUINS)
    Z, shares, places = scores(X), 25 * spectrum(X), np.arange(1, 5)
    rows = [f"row {number} of the file" for number in range(2, 346) if number not in (5, 273)]

    def at_each_pose(name):
        scene = bench.view(name).scene
        return [(Shown(scene, **pose).panels[0], *pose.values()) for pose in poses(scene)]

    for chart, k in at_each_pose("Scree"):
        chart.assert_bars(style.DATA, places[:k], shares[:k])
        chart.assert_bars(FAINT, places[k:], shares[k:])
        chart.assert_curve(chart.line(INK, dashed=False), places, shares.cumsum())
        assert_reads(chart.title, f"k = {k} keeps {{}}% of the variance", shares[:k].sum())
    for plot, pair in at_each_pose("2D scores"):
        plot.assert_dots(Z[:, pair], SPECIES, rows)
        plot.assert_components(pair, shares)
    for room, turn, tilt in at_each_pose("3D scores"):
        room.assert_cloud(Z[:, :3], turn, tilt, SPECIES, rows)
    correlations = np.corrcoef(X.T, Z.T)[:4, 4:]
    note = bench.view("Biplot").scene.figure.get_suptitle()
    stretch = float(re.search(r"loadings × (\d+)", note)[1])
    for name, size in ("Biplot", stretch), ("Circle", 1):
        for plot, pair in at_each_pose(name):
            tips = dict(zip(MEASUREMENTS, size * correlations[:, pair], strict=True))
            plot.assert_named_arrows(plot.line(INK), tips)
    for plot, pair in at_each_pose("Biplot"):
        plot.assert_dots(standard(Z)[:, pair], SPECIES, rows)


def test_the_screen_the_saved_figures_and_the_code_are_one_analysis():
    bench = athletes()
    bench.choices.logs.index, bench.choices.group.value, bench.choices.k.value = 1, "javelin", 1
    bench.view("Circle").inputs["pair"].value = 1, 2
    bench.view("3D scores").inputs["turn"].value = 90
    options = bench.options
    options.flips[2].value = options.ellipses.value = options.shuffled.value = True
    options.names.value = "The 10 furthest out"
    Z = scores(standard(np.log(DECATHLON.values)))[:, :3] * [1, 1, -1]
    plot = panel(bench, "2D scores")
    assert len(plot.texts) == 10 and len(plot.line(INK).points) > 20
    assert "Flipped: PC3." in words(bench.summary)
    shown = {
        n: xy for mark in plot.samples for n, xy in zip(mark.samples, mark.points, strict=True)
    }
    plot.assert_at([shown[name] for name in DECATHLON.row_names], Z[:, 1:])
    bench.view("3D scores").scene.frame(turn=-180)  # as the browser asks for, ahead of need

    bench.saving.button.click()
    assert plt.get_fignums() == []
    assert Path("decathlon_pca/code.txt").read_text(encoding="utf-8") == page(bench, "Code")
    exec(page(bench, "Code"), {})
    figures = [plt.figure(number) for number in plt.get_fignums()]
    for name, figure in zip(["scree", "2d_scores", "biplot", "circle"], figures, strict=True):
        figure.savefig("again.png", dpi=saving.DPI)
        with Image.open(f"decathlon_pca/{name}.png") as saved, Image.open("again.png") as again:
            assert_same_pixels(saved, again)
    assert "parallel analysis" in figures[0].axes[0].get_legend().texts[-1].get_text()
    ax, bar = figures[1].axes
    dots = np.vstack([line.get_xydata() for line in ax.lines if line.get_linestyle() == "None"])
    assert_allclose(np.sort(dots, axis=0), np.sort(Z[:, 1:], axis=0))
    assert sorted(text.get_text() for text in ax.texts if text.get_text()) == sorted(plot.texts)
    assert bar.get_ylabel() == "javelin" and bar.get_ylim()[1] == DECATHLON.column("javelin").max()
    bench.view("3D scores").scene.set_controls(turn=90)
    bench.view("3D scores").scene.save("again.png", dpi=saving.DPI)
    assert Path("again.png").read_bytes() == Path("decathlon_pca/3d_scores.png").read_bytes()


@pytest.mark.parametrize("name", PLOTS)
def test_figures_are_legible_when_wide_and_when_stacked(name):
    bench = athletes()
    bench.choices.group.value, bench.options.ellipses.value = "points", True
    scene = bench.view(name).scene
    assert_legible(scene.figure)
    stacked = scene.stacked()
    stacked.draw_without_rendering()
    assert min(text.get_fontsize() for text in assert_legible(stacked)) >= 10
    assert all(bar.bbox.height < bar.bbox.width for bar in stacked.axes[1:])


def test_a_flip_reaches_every_page_and_file_and_goes_with_the_file():
    bench, Z = Workbench(), scores(standard(PENGUINS))
    bench.options.flips[0].value = bench.options.flips[3].value = True
    assert "High scores go with low flipper_length_mm (−0.58)" in page(bench, "Reading")
    assert "flipper_length_mm-0.956" in page(bench, "Report")
    assert_code_repeats(bench)
    bench.saving.button.click()
    saved = np.array(rows("penguins_pca/scores.csv"))[1:, -2:].astype(float)
    assert_allclose(saved, Z[:, :2] * [-1, 1])
    bench.view("Biplot").inputs["pair"].value = 2, 3
    use_only(bench, MEASUREMENTS[:3])
    assert "Flipped: PC1." in words(bench.summary)
    assert [is_visible(flip) for flip in bench.options.flips[2:4]] == [True, False]
    assert panel(bench, "Biplot").axis_names[0].startswith("PC1")
    send(bench, "b.csv", B)
    assert "flip" not in page(bench, "Code")


def test_options_are_shown_only_on_their_pages():
    bench, found = athletes(), {}
    for bench.page.value in PAGES:
        parts = ["shuffled", "dots", "signs"]
        found[bench.page.value] = [p for p in parts if is_visible(getattr(bench.options, p))]
    assert found["Table"] == found["Contributions"] == found["Code"] == found["Save"] == []
    assert (found["Scree"], found["Circle"]) == (["shuffled"], ["signs"])
    assert found["Biplot"] == ["dots", "signs"]
    assert sorted(panel(bench, "2D scores").texts) == sorted(DECATHLON.row_names)
    bench.options.names.value = "None"
    assert panel(bench, "2D scores").texts == []


def test_parallel_analysis_is_offered_unless_it_is_too_slow(monkeypatch):
    bench = Workbench()
    bench.options.shuffled.value = True
    assert 25 < panel(bench, "Scree").line(style.ERROR).points[0, 1] < 33
    monkeypatch.setattr("pcalesson.charts.variances.MOST_WORK", 1000)
    bench.choices.scaling.value = False
    assert bench.options.shuffled.disabled and "too slow" in bench.options.shuffled.description
    assert not panel(bench, "Scree").find("path", style.ERROR)


def test_contributions_and_cos2_are_shown_and_saved():
    bench, X = athletes(), standard(DECATHLON.values)
    Z = scores(X)[:, :2]
    squares = np.corrcoef(X.T, Z.T)[:10, 10:] ** 2
    features = np.hstack([100 * squares / squares.sum(axis=0), squares])
    samples = np.hstack([100 * Z**2 / (Z**2).sum(axis=0), Z**2 / (X**2).sum(axis=1)[:, None]])
    bench.page.value = "Contributions"
    shown = numbers_by_name(grid(bench, "Contributions of the features"))
    assert_allclose([shown[name] for name in DECATHLON.columns], features, atol=0.0005)
    shown = numbers_by_name(grid(bench, "Contributions of the samples"))
    assert_allclose([shown[name][2:] for name in DECATHLON.row_names], samples, atol=0.0005)
    assert next(iter(shown)) == "Casarsa"
    bench.saving.button.click()
    shares = ["PC1_contribution", "PC2_contribution", "PC1_cos2", "PC2_cos2"]
    header, *lines = rows("decathlon_pca/features.csv")
    assert header == ["feature", *shares]
    assert_allclose(np.array(lines)[:, 1:].astype(float), features)
    header, *lines = rows("decathlon_pca/samples.csv")
    assert header == ["row", "name", "score_distance", "residual", *shares]
    along = np.linalg.norm(standard(Z), axis=1)
    away = np.sqrt((X**2).sum(axis=1) - (Z**2).sum(axis=1))
    assert lines[0][:2] == ["2", "SEBRLE"]
    assert_allclose(np.array(lines)[:, 2:].astype(float), np.column_stack([along, away, samples]))


def test_measurements_that_are_not_in_use_are_supplementary():
    text = "id,a,b,=c,gap,same\n7,1,5,2,1,3\n2,2,3,7,,3\n9,4,4,1,5,3\n4,9,1,3,2,3\n5,NA,1,NA,2,4\n"
    bench = Workbench(write("k.csv", text), columns=["a", "b"])
    expected = np.corrcoef([2, 7, 1, 3], bench.study.result.scores.T)[0, 1:]
    plot = panel(bench, "Circle")
    plot.assert_named_arrows(plot.line(ASIDE), {"=c": expected})
    for name in "Circle", "Report":
        assert "for gaps: gap." in page(bench, name) and "never change: same." in page(bench, name)
    assert numbers_by_name(grid(bench, "Supplementary")) == {
        "=c": pytest.approx(expected, abs=0.005)
    }
    bench.saving.button.click()
    assert numbers_by_name(rows("k_pca/kept_aside.csv")[1:]) == {"'=c": pytest.approx(expected)}


def test_both_kinds_of_odd_row_are_named_and_no_others():
    rng = np.random.default_rng(0)
    X = (rng.normal(size=(20_000, 2)) * [3, 1]) @ [[1, 1, 1, 1], [1, -1, 1, -1]]
    X += 0.1 * rng.normal(size=X.shape)
    bench = Workbench(named_file(X))
    assert page(bench, "Reading").count("out from the rest") == 0
    X[11], X[22] = 30, [2, 2, -2, -2]
    bench = Workbench(named_file(X))
    along, away = page(bench, "Reading").split("Furthest ")[1:]
    assert along.startswith("along") and "s11 stands out" in along
    assert away.startswith("from") and "s22 stands out" in away
    for name in "2D scores", "3D scores", "Biplot":
        assert any("s11" in mark.samples for mark in panel(bench, name).samples)
    bench.choices.k.value = 3
    assert "The furthest 2 stand out" in page(bench, "Reading").split("Furthest ")[1]
    bench.choices.k.value = 4
    assert "no sample is off them" in page(bench, "Reading")


def test_the_scree_plots_knob_and_the_k_slider_stay_in_step():
    bench = Workbench()
    bench.page.value, slider, old = "Scree", bench.choices.k, []
    everything = MEASUREMENTS
    for columns in everything, everything[:2], everything[:1], [*everything, "year"]:
        use_only(bench, columns)
        knob, most = bench.view("Scree").inputs["k"], len(columns)
        assert bench.figure.children == (bench.view("Scree"),) and not bench.message.value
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
    old = [weakref.ref(bench.load.table), weakref.ref(bench.view("Biplot").scene)]
    send(bench, "q.csv", AMBIGUOUS)
    press(bench, "It is 1234")
    visit_everything(bench)
    gc.collect()
    assert [ref() for ref in old] == [None, None]
    last = weakref.ref(bench.study)
    close(bench)
    del bench
    gc.collect()
    assert last() is None and set(_instances) == before
