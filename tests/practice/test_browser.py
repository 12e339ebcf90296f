"""The card in JupyterLab."""

from playwright.sync_api import expect

from tests.harness.lab import command, write_notebook
from tests.practice.on_screen import (
    PATIENCE,
    press_for_another,
    problem_on,
    shown_card,
    type_answer,
)


def test_a_miss_in_a_lesson_comes_back_in_the_review_and_outlives_a_reload(lab):
    write_notebook(lab.folder / "lesson.ipynb", "from pcalesson import review\nreview.lesson(7)")
    page = lab.open("lesson.ipynb")
    command(page, "notebook:run-all-cells")
    page.get_by_role("button", name="Give me a problem").click(timeout=PATIENCE)
    card = shown_card(page)
    expect(type_answer(card, -problem_on(card).answer)).to_contain_text("The signs are backwards")
    page.close()

    page = lab.open("C_practice.ipynb")
    command(page, "notebook:run-all-cells")
    card = shown_card(page)
    expect(card).to_contain_text("To try again: Standardising.")
    press_for_another(card, "New numbers")
    problem = problem_on(card)
    command(page, "docmanager:save")
    assert "jupyter.widget" not in (lab.folder / "C_practice.ipynb").read_text("utf-8")
    page.reload()
    card = shown_card(page)
    expect(type_answer(card, problem.answer)).to_contain_text("Right")
    expect(card).not_to_contain_text("To try again")
    page.close()
