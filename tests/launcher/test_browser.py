"""The course in the real JupyterLab, started by the real command."""

import shutil
import urllib.error
import urllib.request

import pytest
from nbformat.v4 import new_code_cell
from playwright.sync_api import expect

from pcalesson import explorers
from pcalesson.launcher.course import read_course
from pcalesson.launcher.progress import read_progress
from pcalesson.launcher.saved_cells import has_tag
from tests.harness.copies import editing, exercise
from tests.harness.figures import box, photograph
from tests.harness.lab import PANEL, command, wait_for_frame
from tests.harness.lessons import LESSONS
from tests.harness.likeness import ALIKE, difference


def test_a_lesson_from_opening_to_saving(lab):
    page = lab.open("03_eigenvectors.ipynb")
    outside = []
    page.on(
        "request",
        lambda r: lab.url[:-1] in r.url or r.url.startswith("data:") or outside.append(r.url),
    )
    count = sum(has_tag(cell, "explorer") for cell in LESSONS["03"].cells)
    expect(page.locator(".jp-RenderedImage img")).to_have_count(count)

    for _ in range(2):  # a second run replaces the figures, and does not add to them
        command(page, "notebook:run-all-cells")
        expect(page.locator(".pca-figure")).to_have_count(count, timeout=60_000)
    expect(page.locator(".jp-RenderedImage img")).to_have_count(0)

    scene = explorers.turn_a_line().scene
    figure = page.locator(".pca-figure", has_text=scene.controls["angle"].label)
    picture, handle = figure.locator(".pca-stage"), figure.locator(".noUi-handle")
    figure.evaluate("figure => figure.scrollIntoView({ block: 'center' })")
    handle.hover()
    handle.focus()
    place = picture.bounding_box()
    for angle in 61, 62:
        page.keyboard.press("ArrowRight")
        wait_for_frame(figure, angle)
    page.mouse.down()
    page.mouse.move(1270, handle.bounding_box()["y"], steps=60)
    page.mouse.up()
    wait_for_frame(figure, 180)
    assert picture.bounding_box() == place
    assert difference(photograph(figure), scene.image(angle=180)) <= ALIKE

    page.set_viewport_size({"width": 1050, "height": 900})
    page.wait_for_function(
        "picture => picture.getBoundingClientRect().right <= 1050", arg=picture.element_handle()
    )
    _, _, width, height = box(picture)
    assert width < place["width"]
    assert width / height == pytest.approx(scene.size[0] / scene.size[1], 0.02)

    command(page, "docmanager:save")
    saved = (lab.folder / "03_eigenvectors.ipynb").read_text(encoding="utf-8")
    assert '"execution_count": 1,' not in saved  # so this is our second run
    assert "widget-view" not in saved and saved.count('"image/png": "') == count
    assert not outside
    page.close()


def test_run_all_that_stops_at_a_typo_leaves_later_answers_not_run(lab):
    folder = lab.folder / "stopped"
    folder.mkdir()
    lesson = shutil.copy(lab.folder / "04_sort_and_keep.ipynb", folder)
    with editing(lesson) as cells:
        cells[:] = [cell for cell in cells if has_tag(cell, "exercise")]
        # The pause lets JupyterLab queue every cell. One that came after the error would run.
        cells.insert(0, new_code_cell("import time\nfrom pcalesson import check\ntime.sleep(1)"))
        exercise(cells, "read_scree").source = 'check("read_scree", 3)\nprint("done")'
        exercise(cells, "name_the_shape").source = 'print(check("name_the_shape", "b"))'
    page = lab.open("stopped/04_sort_and_keep.ipynb")

    def run_all(first_answer):
        source = f'answer = {first_answer}\ncheck("share_by_hand", answer)'
        page.evaluate(f"text => {PANEL}.model.cells.get(1).sharedModel.setSource(text)", source)
        command(page, "notebook:run-all-cells")
        command(page, "docmanager:save")
        progress = read_progress(folder, read_course())
        return [attempt.status for attempt in progress.students["."].values()], progress.remarks

    assert run_all("85") == (["solved", "solved", "untouched", "untouched", "solved"], [])
    statuses, (remark,) = run_all("85%")
    assert statuses == ["tried", "not run", "untouched", "untouched", "not run"]
    assert "answer = 85%" in remark and "SyntaxError" in remark
    page.close()


def test_the_server_is_local_and_wants_its_token(lab):
    assert lab.url.startswith(("http://localhost:", "http://127.0.0.1:")) and lab.token
    with pytest.raises(urllib.error.HTTPError, match="403"):
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(lab.url + "api/contents")
