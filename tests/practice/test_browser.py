"""The card in JupyterLab."""

import re

from playwright.sync_api import expect

from tests.harness.lab import command, write_notebook
from tests.practice.on_screen import (
    PATIENCE,
    press_for_another,
    problem_on,
    shown_card,
    type_answer,
)

FULL_WIDTH = str.maketrans("-.0123456789", "－．０１２３４５６７８９")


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


def test_a_card_in_chinese_reads_a_chinese_keyboard(lab):
    source = 'import pcalesson\nfrom pcalesson import review\npcalesson.language("zh")'
    (lab.folder / "zh").mkdir(exist_ok=True)  # so that it has a list of its own
    write_notebook(lab.folder / "zh" / "card.ipynb", f"{source}\nreview.lesson(7)")
    page = lab.open("zh/card.ipynb")
    command(page, "notebook:run-all-cells")
    page.get_by_role("button", name="出一道题").click(timeout=PATIENCE)
    card = shown_card(page)
    expect(card).to_contain_text("第 07 课")
    typed = [str(number).translate(FULL_WIDTH) for number in -problem_on(card).answer]
    expect(type_answer(card, typed)).to_contain_text("符号都反了")
    card.get_by_role("button", name="查看解题过程").click()
    expect(card).to_contain_text("中心化后的取值为")
    assert not re.search("[A-Za-z]{2}", card.inner_text().replace("sqrt", ""))
    page.close()
