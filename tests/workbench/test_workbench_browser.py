"""The workbench in the real JupyterLab."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from pcalesson.folders import DATA
from pcalesson.workbench import Workbench
from tests.harness.figures import photograph
from tests.harness.lab import READY, command, wait_for_frame, write_notebook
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
    expect(page.get_by_role("gridcell", name="<b>收入</b>", exact=True)).to_be_visible()
    expect(page.get_by_role("gridcell", name="$a$", exact=True)).to_be_visible()
    expect(page.locator(".pca-bench [role=alert]")).to_have_count(0)

    press(page, "Save")
    expect(page.get_by_placeholder("small_pca")).to_be_visible()
    page.get_by_role("button", name="Save", exact=True).last.dblclick()
    wait_for(page, "Saved in")
    assert "甲" in (lab.folder / "small_pca/scores.csv").read_text(encoding="utf-8-sig")

    enter_path(page, "large.csv")
    wait_for(page, "large.csv: 1,400,000 rows")
    assert [path.name for path in lab.folder.glob("small_pca*")] == ["small_pca"]
    page.get_by_role("grid").press("Control+End")
    expect(page.get_by_role("rowheader", name="1400001")).to_have_text("1400001  Sample")
    large.write_text("a,b\n1,5\n2,3\n4,4\n")
    enter_path(page, "large.csv")
    wait_for(page, "large.csv: 3 rows")


def test_the_report_and_its_switch_fit_a_phone(page):
    press(page, "Report")
    wait_for(page, "No rotation was applied.")
    page.get_by_role("checkbox", name="Varimax rotation").check()
    wait_for(page, "Rotated component matrix")
    bench = page.locator(".pca-bench")
    bench.evaluate("bench => bench.style.width = '340px'")
    assert bench.evaluate("bench => bench.scrollWidth <= bench.clientWidth")
    assert page.locator(".pca-report").evaluate("report => report.scrollWidth") <= 340


def test_names_do_not_overlap_on_a_phone(page):
    enter_path(page, str(DATA / "decathlon.csv"))
    wait_for(page, "41 of the file")
    press(page, "Biplot")
    page.evaluate(RECORD_NAMES)
    page.set_viewport_size({"width": 700, "height": 1600})
    page.locator(".pca-bench").evaluate("bench => bench.style.width = '300px'")
    page.wait_for_function("window.names?.length && names.sheetWidth < 400")
    boxes = page.evaluate("names")
    assert len(boxes) > 8
    for (left, right, y), (other_left, other_right, other_y) in combinations(boxes, 2):
        assert right < other_left or other_right < left or abs(y - other_y) > 9


def test_roles_by_keyboard_and_by_mouse(page):
    cells = page.locator(".jp-Cell").count()
    press(page, "Table")
    grid = page.get_by_role("grid")
    expect(page.get_by_role("columnheader", name="bill_depth_mm")).to_be_visible(timeout=SLOW)
    grid.focus()
    for key in "ArrowRight", "ArrowRight", "ArrowRight", "Shift+ArrowRight", "x":
        page.keyboard.press(key)
    for key in "Shift+Tab", "Enter":  # Colour by is off, so this is Use only these
        page.keyboard.press(key)
    wait_for(page, "Features in use: 2.")
    expect(page.get_by_role("button", name="Use only these")).to_be_focused()

    page.get_by_role("rowheader").nth(6).click()
    page.get_by_role("group", name="Role of the row").get_by_text("Sample").click()
    page.get_by_role("rowheader").nth(1).click(modifiers=["Control"])  # row 7 has had its turn
    page.get_by_role("rowheader").nth(3).click(modifiers=["Control"])
    page.get_by_role("group", name="Role of the row").get_by_text("Left out").click()
    wait_for(page, "340 of the file's 344 samples are used. Left out: row 2, row 4.")
    expect(page.get_by_role("rowheader").nth(3)).to_have_text("4  Left out")

    page.get_by_label("Find a name").fill("gentoo")
    page.keyboard.press("Enter")
    expect(page.get_by_role("gridcell", name="Gentoo").first).to_be_visible()
    assert page.locator(".jp-Cell").count() == cells


def test_a_question_points_at_its_cell(lab, page):
    rows = [f"s{i},{i % 7}.5,{-999 if i == 700 else i % 11}" for i in range(1000)]
    (lab.folder / "code.csv").write_text("\n".join(["n,a,b", *rows]))
    enter_path(page, "code.csv")
    expect(page.locator(".pca-cells .asked")).to_have_text("-999", timeout=SLOW)
    press(page, "It marks a gap")
    expect(page.get_by_role("rowheader", name="702")).to_have_text("702  Has a gap", timeout=SLOW)


@pytest.mark.parametrize("is_saved", [True, False])
def test_a_reload_keeps_the_form_and_its_choices(page, is_saved):
    page.get_by_label("Scaling").select_option("As measured")
    press(page, "Code")
    wait_for(page, "standardize=False")
    if is_saved:
        command(page, "docmanager:save")
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    page.wait_for_function(READY)
    wait_for(page, "standardize=False")
    press(page, "Table")
    expect(page.get_by_role("gridcell", name="Adelie").first).to_be_visible(timeout=SLOW)
