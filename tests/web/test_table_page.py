"""your-table.html in a browser."""

import csv
import io
from xml.etree import ElementTree

import nbformat
import numpy as np
import openpyxl
from nbclient import NotebookClient
from numpy.testing import assert_allclose
from PIL import Image
from playwright.sync_api import expect

from pcalesson.folders import DATA
from web.outside import PACKAGES

from .test_table_python import ODD_NAMES, TABBED
from .websites import PATIENCE, PHONE, exercise, verdicts

PASTE = """text => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
  document.querySelector("#sources textarea").dispatchEvent(event);
}"""
DROP = """([name, text, copies]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text.repeat(copies)], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
AXE = "axe.run().then(({ violations }) => violations.map(({ id, nodes }) => [id, nodes[0].html]))"


def settled(page, words=""):
    expect(page.locator("#desk:not([aria-busy])")).to_be_visible(timeout=PATIENCE)
    expect(page.locator("#desk")).to_contain_text(words, timeout=PATIENCE)


def choose(page, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.locator("[type=file]").set_input_files(file)
    settled(page, name)


def saved(page, button, folder):
    with page.expect_download(timeout=PATIENCE) as event:
        page.get_by_role("button", name=button).click()
    event.value.save_as(folder / event.value.suggested_filename)
    return folder / event.value.suggested_filename


def faults(page):
    page.evaluate((PACKAGES / "axe-core" / "axe.min.js").read_text("utf-8"))
    return page.evaluate(AXE)


def test_a_workbook_becomes_downloads_with_no_request_but_for_a_font(visit, host, tmp_path):
    book = openpyxl.Workbook()
    header, *rows = (line.split("\t") for line in TABBED.splitlines())
    for row in [header, *([*row[:2], *map(float, row[2:])] for row in rows)]:
        book.active.append(row)
    book.active["D1"].data_type = "s"  # "=1+1" is a name
    book.save(file := tmp_path / "mine.xlsx")

    page = visit(host, "your-table")
    page.wait_for_function("window.pagePython.ready", timeout=PATIENCE)
    page.wait_for_load_state("networkidle")
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    page.on("websocket", lambda socket: requests.append(socket.url))
    stored = page.context.storage_state(indexed_db=True)

    choose(page, file.name, file.read_bytes())
    page.get_by_label("Logs").select_option(label="log(x)")
    page.get_by_label("Keep, k").select_option(label="3")
    settled(page, "The 3 kept components")
    page.get_by_role("group", name="Flip").get_by_label("PC2").check()
    settled(page, "Flipped: PC2.")
    page.get_by_label("Varimax").check()
    settled(page, "RC3")
    page.locator("[data-figure=scores] .dots path").nth(4).hover(force=True)
    expect(page.locator("[data-figure=scores] [aria-label=tip]")).to_contain_text("@s4")
    expect(page.locator("#grid")).to_contain_text(ODD_NAMES[0])
    expect(page.locator("#your-table img")).to_have_count(0)

    drawing = ElementTree.parse(saved(page, "Biplot as SVG", tmp_path)).getroot()
    assert set(ODD_NAMES[1:]) <= set(drawing.itertext())
    assert not drawing.findall(".//{*}img")
    picture = np.asarray(Image.open(saved(page, "Scores as PNG", tmp_path)).convert("L"))
    assert picture.shape[1] > 2000 and picture[0, 0] == 255 and picture.min() < 50
    assert "RC3" in saved(page, "Report (HTML)", tmp_path).read_text("utf-8")
    assert saved(page, "Every table", tmp_path).name == "mine_tables.zip"
    scores = saved(page, "Scores (CSV)", tmp_path).read_text("utf-8-sig")
    notebook = nbformat.read(saved(page, "Notebook", tmp_path), 4)
    fetched = [url for url in requests if not url.startswith(("blob:", "data:"))]
    assert [url for url in fetched if not url.endswith(".woff2")] == []  # the font, for 收入
    assert page.context.storage_state(indexed_db=True) == stored
    assert faults(page) == []

    notebook.cells.append(nbformat.v4.new_code_cell("report.save('again')"))
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    again = (tmp_path / "again" / "scores.csv").read_text("utf-8-sig")
    assert_allclose(last_six(scores), last_six(again), atol=1e-7)


def last_six(text):
    _, *rows = csv.reader(io.StringIO(text))
    return np.array([row[-6:] for row in rows], dtype=float)


def test_pasting_dropping_and_refusals_on_a_phone(visit, host):
    page = visit(host, "your-table", color_scheme="dark", **PHONE)
    page.evaluate(PASTE, TABBED)
    settled(page, "12 of the file's 12 samples")
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    page.evaluate(DROP, ["huge.csv", "1,2\n", 13_000_000])
    expect(page.locator("#too-large")).to_be_visible()
    expect(page.locator("#desk")).to_be_hidden()

    page.evaluate(DROP, ["states.csv", (DATA / "states.csv").read_text("utf-8"), 1])
    settled(page, "Show me")
    expect(page.locator("#too-large")).to_be_hidden()
    expect(page.locator("#result")).to_be_hidden()
    assert faults(page) == []
    page.locator(".question .answer").first.click()
    settled(page, "49 of the file's 50 samples")

    choose(page, "survey.sav", b"$FL2@(#) IBM SPSS STATISTICS" + bytes(200))
    expect(page.locator("#problem")).to_contain_text("SPSS or Stata")
    expect(page.locator("#result")).to_be_hidden()

    choose(page, "省份.csv", (DATA / "provinces.csv").read_text("utf-8").encode("gb18030"))
    expect(page.locator("#grid")).to_contain_text("北京")


def test_lesson_12s_first_two_exercises(visit, host):
    lesson = visit(host, "notebooks/12_your_data")
    with lesson.context.expect_page() as event:
        lesson.locator(".to-your-table a").click()
    page = event.value
    settled(page, "49 of the file's 50 samples")
    page.get_by_role("columnheader", name="Division").click()
    page.get_by_role("button", name="Label", exact=True).click()
    settled(page, "Features in use: 8.")

    page.get_by_role("columnheader", name="Illiteracy").click()
    page.get_by_role("grid").evaluate("grid => grid.scrollTo(9999, 0)")
    for name in "Graduates", "Frost":
        page.get_by_role("columnheader", name=name).click(modifiers=["Control"])
    page.get_by_role("button", name="Use only these").click()
    settled(page, "Features in use: 3. 49 of")
    frost = page.locator("#report-text table", has_text="PC1").locator("tr", has_text="Frost")
    loading = frost.first.locator("td").first.inner_text()
    for name, answer in {"frost_loading": loading, "states_left": 49}.items():
        source = f'answer = {answer}\ncheck("{name}", answer)'
        assert verdicts(exercise(lesson, name), source) == ["right"]


def test_from_a_folder_it_says_what_to_do(visit, site):
    page = visit(site.as_uri(), "your-table")
    expect(page.locator("#needs-a-host")).to_be_visible()
    expect(page.get_by_role("button", name="Penguins")).to_be_disabled()
