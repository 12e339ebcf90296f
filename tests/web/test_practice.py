"""The practice card on the site, whose Python is not the one that these tests run in."""

from playwright.sync_api import expect

from pcalesson import practice
from tests.practice.on_screen import press_for_another, problem_on, shown_card, type_answer
from tests.web.websites import CENTRING, PHONE, exercise, verdicts

REVIEW = "notebooks/C_practice"
TOO_WIDE = "[...document.querySelectorAll('html, .pca-card *')].filter(e => e.scrollWidth > 390)"


def started(page):
    page.get_by_role("button", name="Give me a problem").click()
    return shown_card(page)


def test_a_miss_in_a_lesson_comes_back_in_the_review_and_outlives_a_reload(visit, host):
    lesson = visit(host, CENTRING)
    card = started(lesson)
    expect(type_answer(card, -problem_on(card).answer)).to_contain_text("The signs are backwards")
    assert verdicts(exercise(lesson, "center_by_hand")) == ["waiting"]  # they share one Python

    page = visit(host, REVIEW, beside=lesson)
    card = started(page)
    expect(card).to_contain_text("To try again: Centring.")
    problem = problem_on(card)
    page.reload()
    card = started(page)
    expect(type_answer(card, problem.answer)).to_contain_text("Right")
    expect(card).not_to_contain_text("To try again")


def test_every_topic_is_the_same_in_the_page_and_fits_a_phone(visit, host):
    page = visit(host, REVIEW, **PHONE)
    card = started(page)
    for box in card.get_by_role("checkbox").all():
        box.check()
    seen = set()
    for _ in practice.topics:
        problem = problem_on(card)
        seen.add(problem.topic)
        if problem.puzzle.choice:
            card.get_by_role("radio", name=problem.answer).check()
            card.get_by_role("button", name="Check").click()
        else:
            type_answer(card, problem.answer)
        expect(card.locator(".pca-card-verdict")).to_contain_text("Right")
        card.get_by_role("button", name="Show the working").click()
        expect(card.locator(".pca-card-working")).not_to_be_empty()
        assert page.evaluate(f"{TOO_WIDE}.length") == 0, problem.topic
        press_for_another(card, "Next topic")
    assert seen == set(practice.topics)
