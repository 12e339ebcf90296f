"""Radio buttons, boxes, the editor and the switch that hides code, in Chromium."""

from playwright.sync_api import expect

from pcalesson.launcher.course import read_course
from pcalesson.launcher.progress import read_progress
from pcalesson.launcher.saved_cells import exercises
from tests.web.websites import (
    CENTRING,
    LESSONS,
    PATIENCE,
    PHONE,
    download,
    editor,
    exercise,
    start_again,
    ticks,
    write,
)

# As earlier versions stored them, each with what the form then shows. None: it keeps its editor.
STORED = [
    ("faulty_ruler", 'answer = "c"  # a letter in quotes\n{}', ["c"]),
    ("faulty_ruler", "answer='b'\n{}\n", ["b"]),
    ("faulty_ruler", 'answer = "c"  # I think\n{}', None),
    ("faulty_ruler", 'answer = "e"\n{}', None),
    ("faulty_ruler", "answer = c\n{}", None),
    ("faulty_ruler", 'answer = "c"', None),
    ("faulty_ruler", 'answer = "c"\n{}\nprint(1)', None),
    (
        "center_by_hand",
        "answer = [[1-3,2], [3, 1/4],\n [.5, ...]]\n{}",
        ["1-3", "2", "3", "1/4", ".5", ""],
    ),
    ("center_by_hand", "answer = [1, 2, 3, 4, 5, 6]\n{}", None),
    ("center_by_hand", "X = 1\nanswer = [[1, 2], [3, 4], [5, 6]]\n{}", None),
]
STORE = """([name, source]) => localStorage.setItem(
  `pcalesson:2:${new URL("..", location).pathname}:answer:${name}`,
  JSON.stringify({ lesson: "01_centering", source }),
)"""


def typed(cell):
    inputs = cell.locator("[type=text], :checked")
    return inputs.evaluate_all("all => all.map(one => one.value)")


def check(cell):
    cell.get_by_role("button", name="Check").click()
    expect(cell).not_to_have_attribute("aria-busy", "true", timeout=PATIENCE)
    return cell.locator(".outputs").inner_text()


def test_on_a_phone_with_no_code_from_the_switch_to_the_progress_report(visit, host, tmp_path):
    page = visit(host, CENTRING, **PHONE)
    page.get_by_role("switch", name="Hide code").tap()
    page.reload()
    expect(page.locator(".source:visible, .cm-editor:visible, .listing:visible")).to_have_count(0)

    assert "axis" not in page.locator(".prose", has_text="In NumPy").inner_text()

    ruler = exercise(page, "faulty_ruler")
    assert "Choose one" in check(ruler)
    ruler.get_by_role("radio", name="a. Its flipper").tap()
    assert "Not yet" in check(ruler)
    ruler.get_by_role("radio").nth(2).tap()
    assert "Right" in check(ruler)

    table = exercise(page, "center_by_hand")
    entries = ["1 − 3", "-10", "-2/2", "１０", "3,0", ""]
    for box, entry in zip(table.locator("input").all(), entries, strict=True):
        box.press_sequentially(entry)
    assert "every box" in check(table)
    last = table.get_by_label("Row 3, column 2")
    last.fill('"$& \\')
    assert 'could not read “"$& \\”' in check(table)
    last.fill("0")
    last.press("Enter")
    expect(table.locator(".right")).to_be_visible()

    page.reload()
    assert typed(table) == [*entries[:-1], "0"] and typed(ruler) == ["c"]
    assert ticks(page) == {"01": 2}
    download(page, tmp_path)
    (attempts,) = read_progress(tmp_path, read_course()).students.values()
    assert attempts["faulty_ruler"].status == attempts["center_by_hand"].status == "solved"
    start_again(table)
    assert typed(table) == [""] * 6

    exercise(page, "center").get_by_role("button", name="Show its code").tap()
    expect(page.locator(".cm-editor:visible")).to_have_count(1)


def test_a_stored_answer_opens_whole_in_the_form_or_in_its_editor(visit, site):
    page = visit(site.as_uri(), CENTRING)
    page.get_by_role("switch", name="Hide code").check()
    for name, code, shown in STORED:
        source = code.format(f'check("{name}", answer)')
        page.evaluate(STORE, [name, source])
        page.reload()
        cell = exercise(page, name)
        expect(editor(page, name)).to_have_value(source)
        assert cell.locator(".editor").is_visible() == (shown is None), source
        assert shown is None or typed(cell) == shown


def test_the_editor_comes_on_first_need_and_the_keyboard_can_leave_it(visit, site):
    page = visit(site.as_uri(), CENTRING)
    assert page.locator(".cm-editor").count() == 0
    cell = exercise(page, "center")
    write(cell, "")
    page.keyboard.type("def f(x):\nif x:\nreturn 1")
    expect(editor(page, "center")).to_have_value("def f(x):\n    if x:\n        return 1")
    cell.get_by_role("button", name="Unindent").click()
    expect(editor(page, "center")).to_have_value("def f(x):\n    if x:\n    return 1")
    colour = "one => getComputedStyle(one).color"
    assert cell.locator(".tok-keyword").first.evaluate(colour) != cell.evaluate(colour)
    page.keyboard.press("Tab")
    expect(cell.get_by_role("button", name="Start again")).to_be_focused()
    page.keyboard.press("Shift+Tab")
    expect(cell.locator(".cm-content")).to_be_focused()


def test_exercises_that_need_the_notebook_count_towards_a_lessons_tick(visit, site):
    page = visit(site.as_uri(), "notebooks/17_scikit_learn")
    counted = page.locator("#contents [aria-current]").get_attribute("data-exercises")
    assert counted.split() == list(exercises(LESSONS["17_scikit_learn"]))
