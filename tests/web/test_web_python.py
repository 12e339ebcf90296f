"""Running code and keeping answers in the web edition, in Chromium."""

import subprocess
import sys
import zipfile

import pytest
from playwright.sync_api import expect

from pcalesson.launcher.course import read_course
from pcalesson.launcher.progress import read_progress
from pcalesson.launcher.saved_cells import exercise_name, exercises
from tests.harness.lessons import python_blocks
from tests.web.websites import LESSONS, PATIENCE, PHONE, download, exercise, run, tagged

CENTRING = "notebooks/01_centering"
RIGHT = 'answer = "c"  # mine\ncheck("faulty_ruler", answer)'
WRONG = 'answer = [[1, 1], [1, 1], [1, 1]]\ncheck("center_by_hand", answer)'
BLOCKED = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('No.') } })"
FILL_UP = """for (let size = 2 ** 22; size >= 1; size /= 2) {
  try { for (;;) localStorage.setItem(Math.random(), "x".repeat(size)) } catch {}
}"""


def editor(page, name):
    return exercise(page, name).locator("textarea")


def solved(page):
    return page.locator("#contents [aria-current]")


@pytest.mark.parametrize("lesson", [name for name in LESSONS if tagged(name, "exercise")])
def test_cells_print_what_the_notebook_holds_and_worked_solutions_pass(visit, host, lesson):
    page = visit(host, f"notebooks/{lesson}")
    for cell in page.locator(".cell[data-key]:not(.exercise):has(.outputs > pre)").all():
        stored = cell.locator(".outputs").inner_text()
        assert run(cell).replace("-0.", " 0.").split() == stored.replace("-0.", " 0.").split()
    for cell, solution in zip(tagged(lesson, "exercise"), tagged(lesson, "solution"), strict=True):
        if "plt." in solution.source:
            assert (
                "needs Matplotlib" in page.locator(f"[data-key={exercise_name(cell)}]").inner_text()
            )
            continue
        *attempt, call = cell.source.splitlines()
        worked = [*attempt, *python_blocks(solution.source), call]
        assert "✓ Right" in run(exercise(page, exercise_name(cell)), "\n".join(worked))
    expect(solved(page)).to_have_attribute("data-solved", "✓")


def test_a_learners_six_functions_are_chained(visit, host):
    page = visit(host, "notebooks/06_all_together")
    worked = next(c.source for c in tagged("06_all_together", "solution") if "my_pca(" in c.source)
    functions = "\n\n\n".join(python_blocks(worked)).split("\n\n\n")
    by_name = {text.split("(")[0]: text for text in functions}
    for box in page.locator("textarea").all():
        if names := [name for name in by_name if f"{name}(" in box.input_value()]:
            box.fill("\n".join(by_name[name] for name in names))
    chain = f'{by_name["def my_pca"]}\ncheck("my_pca", my_pca)'
    assert "✓ Right" in run(exercise(page, "my_pca"), chain)

    page.reload()
    boxes = page.locator("textarea").all()
    first = next(box for box in boxes if "def my_center" in box.input_value())
    first.fill(first.input_value().replace("axis=0", "axis=0,,"))
    assert "A cell above, which you changed" in run(exercise(page, "my_pca"))
    expect(page.get_by_text("SyntaxError")).to_be_visible()


def test_on_a_phone_from_the_first_tap_to_the_progress_report(visit, host, tmp_path):
    page = visit(host, CENTRING, **PHONE)
    assert page.workers == []
    editor(page, "faulty_ruler").fill(RIGHT)
    exercise(page, "faulty_ruler").get_by_role("button", name="Check").tap()
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(exercise(page, "faulty_ruler")).to_contain_text("✓ Right", timeout=PATIENCE)
    assert "✗ Not yet" in run(exercise(page, "center_by_hand"), WRONG)

    page.reload()
    expect(editor(page, "faulty_ruler")).to_have_value(RIGHT)
    expect(exercise(page, "faulty_ruler")).to_contain_text("✓ Right")
    count = len(tagged("01_centering", "exercise"))
    expect(solved(page)).to_have_attribute("data-solved", f"1/{count}")
    assert exercises(download(page, tmp_path))["faulty_ruler"].source == RIGHT
    (attempts,) = read_progress(tmp_path, read_course()).students.values()
    statuses = [attempts[name].status for name in ("faulty_ruler", "center_by_hand", "center")]
    assert statuses == ["solved", "tried", "untouched"]

    editor(page, "faulty_ruler").fill(RIGHT.replace('"c"', '"a"'))
    expect(solved(page)).to_have_attribute("data-solved", "")
    assert exercises(download(page, tmp_path))["faulty_ruler"].outputs == []


def test_an_endless_loop_is_stopped_and_does_not_hold_up_later_cells(visit, host):
    page = visit(host, CENTRING)
    editor(page, "center_by_hand").fill("")
    page.keyboard.type("while True:\nprint(1)")
    expect(editor(page, "center_by_hand")).to_have_value("while True:\n    print(1)")
    page.keyboard.press("Shift+Enter")
    expect(page.get_by_text("Running…")).to_be_visible(timeout=PATIENCE)
    page.wait_for_timeout(2000)  # for the cells above
    page.get_by_role("button", name="Stop").press("Enter")
    expect(exercise(page, "center_by_hand")).to_contain_text("Stopped.")
    assert "✓ Right" in run(exercise(page, "faulty_ruler"), RIGHT)


def test_a_learners_text_stays_text(visit, host):
    page = visit(host, CENTRING)
    markup = "</textarea><img src=x>"
    source = f"class A:\n  __repr__ = _repr_html_ = lambda _: {markup!r}\nprint(A())\nA()"
    assert run(exercise(page, "center"), source).count(markup) == 2
    assert markup in run(exercise(page, "faulty_ruler"), f"raise ValueError({markup!r})")
    page.reload()
    expect(editor(page, "center")).to_have_value(source)
    assert page.locator("img[src=x]").count() == 0


def test_two_tabs_keep_each_others_answers(visit, host):
    one = visit(host, CENTRING)
    other = visit(host, CENTRING, beside=one)
    editor(one, "faulty_ruler").fill(RIGHT)
    editor(other, "center_by_hand").fill(WRONG)
    expect(editor(other, "faulty_ruler")).to_have_value(RIGHT)
    one.reload()
    expect(editor(one, "faulty_ruler")).to_have_value(RIGHT)
    expect(editor(one, "center_by_hand")).to_have_value(WRONG)


def test_starting_again_asks_first(visit, site):
    page = visit(site.as_uri(), CENTRING)
    starter = editor(page, "faulty_ruler").input_value()
    editor(page, "faulty_ruler").fill(RIGHT)
    for reply, left in ("dismiss", RIGHT), ("accept", starter):
        page.once("dialog", lambda dialog, reply=reply: getattr(dialog, reply)())
        exercise(page, "faulty_ruler").get_by_role("button", name="Start again").click()
        page.reload()
        expect(editor(page, "faulty_ruler")).to_have_value(left)


@pytest.mark.parametrize("trouble", [BLOCKED, FILL_UP], ids=["blocked", "full"])
def test_work_that_cannot_be_saved_is_not_lost_in_silence(visit, host, tmp_path, trouble):
    page = visit(host, CENTRING, script=trouble)
    editor(page, "faulty_ruler").click()
    assert "✓ Right" in run(exercise(page, "faulty_ruler"), RIGHT)
    expect(exercise(page, "faulty_ruler")).to_contain_text("not saving your work")
    with page.expect_event("dialog") as asked:
        page.once("dialog", lambda dialog: dialog.dismiss())
        page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    assert exercises(download(page, tmp_path))["faulty_ruler"].source == RIGHT


@pytest.mark.parametrize("missing", ["worker-*", "pyodide*/*.wasm", "standard-*", "packages-*"])
def test_when_python_does_not_come_the_cell_says_so(browser, host, missing):
    with browser.new_context() as context:
        context.route(f"**/assets/{missing}", lambda route: route.abort())
        page = context.new_page()
        page.goto(f"{host}/{CENTRING}.html")
        assert "Python could not be loaded" in run(exercise(page, "faulty_ruler"), RIGHT)
        if missing.startswith("worker"):
            context.unroute_all()
            assert "✓ Right" in run(exercise(page, "faulty_ruler"))


def test_from_a_folder_an_exercise_says_how_to_get_checking(visit, site, tmp_path):
    page = visit(site.as_uri(), CENTRING)
    cell = exercise(page, "faulty_ruler")
    assert "python3 -m http.server" in cell.inner_text() and "Check" not in cell.inner_text()
    editor(page, "faulty_ruler").fill(RIGHT)
    assert exercises(download(page, tmp_path))["faulty_ruler"].source == RIGHT


def test_the_site_carries_the_course(visit, host, tmp_path):
    page = visit(host, CENTRING)
    page.get_by_role("link", name="install the course").last.click()
    with page.expect_download() as event:
        page.get_by_role("link", name=".whl").click()
    assert f"pip install {event.value.suggested_filename}" in page.locator("article").inner_text()
    zipfile.ZipFile(event.value.path()).extractall(tmp_path)
    subprocess.run([sys.executable, "-m", "pcalesson", "--copy-only"], cwd=tmp_path, check=True)
    assert {path.stem for path in tmp_path.glob("pca-course/*.ipynb")} == set(LESSONS)
