"""What every lesson must offer its page: forms, descriptions, and formulas that fit a phone."""

from itertools import pairwise

import pytest

from pcalesson.launcher.saved_cells import exercise_name, has_tag
from tests.web.websites import LESSONS, PHONE
from web.forms import form_of

# The formulas that reach past what holds them, or that are shrunk by more than a tenth.
MISFITS = """() => [...document.querySelectorAll(".math mjx-container > svg")].filter((svg) => {
  const { left, right, width } = svg.getBoundingClientRect();
  const holder = svg.closest("div.math, p, li, label, summary, .scrolls, article");
  const room = holder.getBoundingClientRect();
  const isShrunk = width < 0.9 * svg.width.baseVal.value;
  return width && (isShrunk || left < room.left - 1 || right > Math.min(room.right, 390) + 1);
}).map((svg) => svg.closest(".math").textContent)"""


def test_every_answer_that_is_a_letter_or_numbers_has_a_form():
    without = [
        exercise_name(cell)
        for lesson in LESSONS.values()
        for question, cell in pairwise(lesson.cells)
        if cell.source.startswith("answer = ...") and not form_of(question, cell)
    ]
    assert without == ["from_singular_values"]  # its question does not say how many there are


def test_each_stored_picture_has_a_description_of_its_own():
    descriptions = [
        cell.metadata.get("alt")
        for lesson in LESSONS.values()
        for cell in lesson.cells
        for output in cell.get("outputs", [])
        if "image/png" in output.get("data", {})
        and not (has_tag(cell, "explorer") or has_tag(cell, "workbench"))
    ]
    assert descriptions and all(descriptions)
    assert len(set(descriptions)) == len(descriptions)


@pytest.mark.slow
def test_no_formula_is_cut_off_on_a_phone(browser, site):
    misfits = {}
    with browser.new_context(**PHONE) as context:
        context.route("**/assets/*.{js,webp}", lambda route: route.abort())  # formulas need neither
        page = context.new_page()
        for path in sorted(site.glob("notebooks/*.html")):
            page.goto(path.as_uri())
            page.evaluate("document.querySelectorAll('details').forEach(one => one.open = true)")
            misfits[path.stem] = page.evaluate(MISFITS)
    assert misfits and {name: found for name, found in misfits.items() if found} == {}
