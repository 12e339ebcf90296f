"""Running code and keeping answers in the web edition, in Chromium."""

import subprocess
import sys
import zipfile

import pytest
from playwright.sync_api import expect

from pcalesson.exercises.feedback import VERDICT
from pcalesson.launcher.course import read_course
from pcalesson.launcher.progress import read_progress
from pcalesson.launcher.saved_cells import exercises
from tests.harness.lessons import python_blocks
from tests.web.websites import (
    CENTRING,
    FILL_UP,
    LESSONS,
    LISTEN,
    PATIENCE,
    PHONE,
    download,
    editor,
    exercise,
    run,
    start_again,
    tagged,
    ticks,
    verdicts,
    write,
)

RIGHT = 'answer = "c"  # mine\ncheck("faulty_ruler", answer)'
WRONG = 'answer = [[1, 1], [1, 1], [1, 1]]\ncheck("center_by_hand", answer)'
CENTER = 'def f(X):\n    return X - np.mean(X, 0), np.mean(X, 0)\ncheck("center", f)'
BLOCKED = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('No.') } })"


def test_a_verdict_counts_for_the_exercise_that_it_names(visit, host, tmp_path):
    page = visit(host, "notebooks/06_all_together")
    worked = next(c.source for c in tagged("06_all_together", "solution") if "my_pca(" in c.source)
    functions = "\n\n\n".join(python_blocks(worked)).split("\n\n\n")
    by_name = {text.split("(")[0]: text for text in functions}
    for cell in page.locator(".cell[data-key]").all():
        names = [name for name in by_name if f"{name}(" in cell.locator("textarea").input_value()]
        if names and "def my_pca" not in names:
            write(cell, "\n".join(by_name[name] for name in names))
    cell = exercise(page, "my_pca")
    hint = 'check("covariance", my_covariance)'
    assert verdicts(cell, hint) == ["right"]
    assert ticks(page) == {"02": 1}

    chain = f'{by_name["def my_pca"]}\ncheck("my_pca", my_pca)'
    source = f"{hint}\nprint(1)\n{chain}\n1 / 0"
    assert verdicts(cell, source) == ["right", "", "right", "error"]
    assert ticks(page) == {"02": 1, "06": 1}
    (saved,) = (one for one in download(page, tmp_path).cells if one.source == source)
    shown = [one.data[VERDICT] for one in saved.outputs if one.output_type == "display_data"]
    assert [(one.exercise, one.status) for one in shown] == [
        ("covariance", "right"),
        ("my_pca", "right"),
    ]

    follower = page.locator(".cell", has_text='if check("my_pca"')
    assert verdicts(follower) == ["right", ""]
    start_again(cell)
    assert ticks(page) == {}
    download(page, tmp_path)
    (attempts,) = read_progress(tmp_path, read_course()).students.values()
    assert attempts["my_pca"].status != "solved"


def test_a_typo_in_the_first_cell_is_named_and_takes_no_tick_away(visit, host):
    page = visit(host, CENTRING)
    assert verdicts(exercise(page, "center"), CENTER) == ["right"]
    assert verdicts(exercise(page, "faulty_ruler"), RIGHT) == ["right"]
    first = page.locator(".cell[data-key]").first
    original = first.locator("textarea").input_value()
    for typo in "imprt numpy as np", "import numpy as nq", "np = None":
        write(first, original.replace("import numpy as np", typo))
        run(exercise(page, "center_bug"))
        assert ticks(page) == {"01": 2}

    write(first, original.replace("numpy as np", "numpy as nq"))
    cell = exercise(page, "center")
    assert verdicts(cell) == ["note"]
    expect(cell.locator(".note")).to_contain_text("import numpy as nq")
    cell.locator(".cause").click()
    expect(first.locator(".cm-content")).to_be_focused()
    page.reload()
    assert ticks(page) == {"01": 2}
    expect(cell.locator(".right")).to_be_visible()


def test_starting_again_undoes_what_the_cell_did(visit, host):
    page = visit(host, CENTRING)
    look = "penguins.values[0] / 7"
    before = run(exercise(page, "faulty_ruler"), look)
    run(exercise(page, "center"), "np.set_printoptions(precision=1)\npenguins.values[0] = 0")
    assert run(exercise(page, "faulty_ruler")) != before
    start_again(exercise(page, "center"))
    assert run(exercise(page, "faulty_ruler")) == before


def test_on_a_phone_from_the_first_tap_to_the_progress_report(visit, host, tmp_path):
    page = visit(host, CENTRING, **PHONE)
    assert page.workers == []
    write(exercise(page, "faulty_ruler"), RIGHT)
    exercise(page, "faulty_ruler").get_by_role("button", name="Check").tap()
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(exercise(page, "faulty_ruler").locator(".right")).to_be_visible(timeout=PATIENCE)
    assert verdicts(exercise(page, "center_by_hand"), WRONG) == ["wrong"]

    page.reload()
    expect(editor(page, "faulty_ruler")).to_have_value(RIGHT)
    expect(exercise(page, "faulty_ruler").locator(".right")).to_be_visible()
    assert ticks(page) == {"01": 1}
    assert exercises(download(page, tmp_path))["faulty_ruler"].source == RIGHT
    (attempts,) = read_progress(tmp_path, read_course()).students.values()
    statuses = [attempts[name].status for name in ("faulty_ruler", "center_by_hand", "center")]
    assert statuses == ["solved", "tried", "untouched"]

    write(exercise(page, "faulty_ruler"), RIGHT.replace('"c"', '"a"'))
    assert ticks(page) == {}
    assert exercises(download(page, tmp_path))["faulty_ruler"].outputs == []


def test_an_endless_loop_is_stopped_and_does_not_hold_up_later_cells(visit, host):
    page = visit(host, CENTRING, script=LISTEN)
    write(exercise(page, "center_by_hand"), "")
    page.keyboard.type("while True:\nprint(1)")
    expect(editor(page, "center_by_hand")).to_have_value("while True:\n    print(1)")
    page.keyboard.press("Shift+Enter")
    page.wait_for_function("window.isInLastCell", timeout=PATIENCE)
    page.get_by_role("button", name="Stop").press("Enter")
    expect(exercise(page, "center_by_hand")).to_contain_text("Stopped.")
    assert verdicts(exercise(page, "faulty_ruler"), RIGHT) == ["right"]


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
    write(exercise(one, "faulty_ruler"), RIGHT)
    write(exercise(other, "center_by_hand"), WRONG)
    expect(editor(other, "faulty_ruler")).to_have_value(RIGHT)
    one.reload()
    expect(editor(one, "faulty_ruler")).to_have_value(RIGHT)
    expect(editor(one, "center_by_hand")).to_have_value(WRONG)


def test_starting_again_asks_first(visit, site):
    page = visit(site.as_uri(), CENTRING)
    starter = editor(page, "faulty_ruler").input_value()
    write(exercise(page, "faulty_ruler"), RIGHT)
    for reply, left in ("dismiss", RIGHT), ("accept", starter):
        page.once("dialog", lambda dialog, reply=reply: getattr(dialog, reply)())
        exercise(page, "faulty_ruler").get_by_role("button", name="Start again").click()
        page.reload()
        expect(editor(page, "faulty_ruler")).to_have_value(left)


@pytest.mark.parametrize("trouble", [BLOCKED, FILL_UP], ids=["blocked", "full"])
def test_work_that_cannot_be_saved_is_not_lost_in_silence(visit, host, tmp_path, trouble):
    page = visit(host, CENTRING, script=trouble)
    assert verdicts(exercise(page, "faulty_ruler"), RIGHT) == ["right"]
    expect(exercise(page, "faulty_ruler")).to_contain_text("not saving your work")
    with page.expect_event("dialog") as asked:
        page.once("dialog", lambda dialog: dialog.dismiss())
        page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    assert exercises(download(page, tmp_path))["faulty_ruler"].source == RIGHT


@pytest.mark.parametrize("missing", ["worker-*", "pyodide*/*.wasm", "standard-*", "packages-*"])
def test_when_python_does_not_come_the_cell_says_so(browser, host, missing):
    with browser.new_context(service_workers="block") as context:
        context.route(f"**/assets/{missing}", lambda route: route.abort())
        page = context.new_page()
        page.goto(f"{host}/{CENTRING}.html")
        assert "Python could not be loaded" in run(exercise(page, "faulty_ruler"), RIGHT)
        if missing.startswith("worker"):
            context.unroute_all()
            assert verdicts(exercise(page, "faulty_ruler")) == ["right"]


def test_from_a_folder_an_exercise_says_how_to_get_checking(visit, site, tmp_path):
    page = visit(site.as_uri(), CENTRING)
    cell = exercise(page, "faulty_ruler")
    assert "python3 -m http.server" in cell.inner_text() and "Check" not in cell.inner_text()
    write(exercise(page, "faulty_ruler"), RIGHT)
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
