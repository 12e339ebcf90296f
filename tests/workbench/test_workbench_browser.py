"""The workbench in the real JupyterLab."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from pcalesson.folders import DATA
from pcalesson.workbench import Workbench
from tests.harness.figures import photograph
from tests.harness.lab import command, wait_for_frame, write_notebook
from tests.harness.likeness import ALIKE, difference

SLOW = 60_000  # milliseconds
RECORD_NAMES = """() => {
  const pen = CanvasRenderingContext2D.prototype, { clearRect, strokeText } = pen;
  pen.clearRect = function (...box) {
    window.names = Object.assign([], { sheetWidth: box[2] });
    clearRect.apply(this, box);
  };
  pen.strokeText = function (text, x, y, room) {
    names.push([x, x + this.measureText(text).width, y]);
    strokeText.call(this, text, x, y, room);
  };
}"""


@pytest.fixture
def page(lab):
    cell = "from pcalesson.workbench import workbench\nworkbench()"
    write_notebook(lab.folder / "bench.ipynb", cell)
    page = lab.open("bench.ipynb")
    command(page, "notebook:run-all-cells")
    expect(page.locator(".pca-figure")).to_have_count(1, timeout=SLOW)
    yield page
    page.close()


def press(page, name):
    page.locator(".pca-bench").get_by_role("button", name=name, exact=True).last.click()


def upload(page, file):
    with page.expect_file_chooser() as chooser:
        page.locator(".widget-upload").click()
    chooser.value.set_files(file)


def enter_path(page, text):
    page.get_by_placeholder("or type a path").fill(text)
    page.keyboard.press("Enter")


def wait_for(page, text):
    expect(page.locator(".pca-bench")).to_contain_text(text, timeout=SLOW, use_inner_text=True)


def test_from_upload_to_saving(lab, page, tmp_path):
    small, large = tmp_path / "small.csv", lab.folder / "large.csv"
    small.write_text(
        "地区;<b>收入</b>;$a$\n甲;1,234;2,500\n乙;3,456;1,250\n丙;2,000;4,125\n", encoding="utf-8"
    )
    large.write_text("a,b\n" + "1.25,2.5\n3.5,1.75\n" * 700_000)
    picture = page.locator(".pca-figure")
    press(page, "Scree")
    page.locator(".widget-slider", has_text="Keep, k").get_by_role("slider").press("ArrowRight")
    expect(picture.get_by_role("slider", name="k", exact=True)).to_be_attached(timeout=SLOW)
    picture.scroll_into_view_if_needed()  # only a figure in view asks for frames
    wait_for_frame(picture, 2)
    assert difference(photograph(picture), Workbench().view("Scree").scene.image(k=3)) <= ALIKE

    upload(page, large)
    wait_for(page, "large.csv takes 12.6 MB")
    expect(picture).to_have_count(0)

    upload(page, small)
    press(page, "It is 1234")
    press(page, "Undo")
    press(page, "It is 1.234")
    wait_for(page, "small.csv: 3 rows × 2 columns")
    expect(page.get_by_role("cell", name="<b>收入</b>", exact=True)).to_be_visible()
    expect(page.get_by_role("cell", name="$a$", exact=True)).to_be_visible()
    expect(page.locator(".pca-bench [role=alert]")).to_have_count(0)

    press(page, "Save")
    expect(page.get_by_placeholder("small_pca")).to_be_visible()
    press(page, "Save")
    wait_for(page, "Saved in")
    assert "甲" in (lab.folder / "small_pca/scores.csv").read_text(encoding="utf-8-sig")

    enter_path(page, "large.csv")
    wait_for(page, "large.csv: 1,400,000 rows")
    large.write_text("a,b\n1,5\n2,3\n4,4\n")
    enter_path(page, "large.csv")
    wait_for(page, "large.csv: 3 rows")


def test_names_do_not_overlap_on_a_phone(page):
    enter_path(page, str(DATA / "decathlon.csv"))
    wait_for(page, "Samples: 41.")
    press(page, "Biplot")
    page.evaluate(RECORD_NAMES)
    page.set_viewport_size({"width": 700, "height": 1600})
    page.locator(".pca-bench").evaluate("bench => bench.style.width = '300px'")
    page.wait_for_function("window.names?.length && names.sheetWidth < 400")
    boxes = page.evaluate("names")
    assert len(boxes) > 8
    for (left, right, y), (other_left, other_right, other_y) in combinations(boxes, 2):
        assert right < other_left or other_right < left or abs(y - other_y) > 9


def test_the_keyboard_stays_in_the_lists(page):
    def keys(label, *names):
        control = page.locator(".pca-bench").get_by_label(label, exact=True)
        for name in names:
            page.keyboard.press(name)
        return control

    cells = page.locator(".jp-Cell").count()
    page.get_by_role("option", name="bill_length_mm").first.click()
    columns = keys("Columns", "ArrowDown", "Shift+ArrowDown", "x")
    wait_for(page, "Features in use: 2.")
    expect(columns).to_be_focused()

    group = keys("Colour by", "Tab", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown")
    wait_for(page, "bill_depth_mm colours the dots")
    expect(group).to_be_focused()

    press(page, "Table")
    page.get_by_role("button", name="Change how the file is read").press("Enter")
    expect(page.get_by_label("Header row")).to_be_visible(timeout=SLOW)
    header = keys("Header row", "Tab", "Tab", "ArrowDown", "ArrowDown", "ArrowDown")
    wait_for(page, "The names are from row 2")
    expect(header).to_be_focused()
    assert page.locator(".jp-Cell").count() == cells
