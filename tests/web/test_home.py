"""The choice of lessons, the home page and the contents."""

import pytest
from playwright.sync_api import expect

from pcalesson.folders import lesson_files
from tests.web.websites import CENTRING, exercise, verdicts
from web import CannotBuild
from web.choice import chosen_lessons, number_of
lazy from web import home  # needs the web extra

SIX_STEPS = ["00", "01", "02", "03", "04", "05", "06"]
NUMBERS = [number_of(path) for path in lesson_files()]


def test_chosen_lessons_come_once_and_in_the_order_of_the_course():
    assert list(map(number_of, chosen_lessons("a, 3,0,03"))) == ["00", "03", "A"]


@pytest.mark.parametrize("numbers", ["", "01,", "01,99", "00-06"])
def test_an_unknown_lesson_is_refused_with_those_that_exist(numbers):
    with pytest.raises(CannotBuild, match="00,01,02"):
        chosen_lessons(numbers)


def test_a_site_shows_only_the_routes_that_it_has_whole(web_tools):
    first, exam = home.routes_within([*SIX_STEPS, "07", "08", "11", "A", "B"])
    assert first.lessons == SIX_STEPS and exam.lessons == ["A", "07", "11", "B"]
    assert home.routes_within(NUMBERS[1:]) == []


def test_every_lesson_has_a_card_and_their_times_add_up_to_the_routes(web_tools):
    assert list(home.ABOUT) == NUMBERS
    routes = home.course_routes()
    assert len(routes) == 5
    for route in routes:
        hours = float(route.hours.split()[0].replace("½", ".5"))
        minutes = sum(home.ABOUT[number].minutes for number in route.lessons)
        assert minutes == pytest.approx(60 * hours, abs=30), route.name


def test_the_home_page_moves_and_follows_the_learner(visit, host):
    page = visit(host, "index")
    figure = page.locator(".pca-figure")
    expect(figure).to_be_in_viewport()
    before = figure.get_attribute("data-shown")
    figure.locator("[type=range]").first.press("Home")
    expect(figure).not_to_have_attribute("data-shown", before)
    expect(page.locator(".carry-on")).to_be_hidden()
    expect(page.locator("#contents").get_by_text("Architecture")).to_be_hidden()

    lesson = visit(host, CENTRING, beside=page)
    answer = 'answer = "c"\ncheck("faulty_ruler", answer)'
    assert verdicts(exercise(lesson, "faulty_ruler"), answer) == ["right"]
    expect(page.locator("[data-lesson='01_centering']")).to_contain_text("1 of 4 solved")
    heading = lesson.locator("article h2").nth(1)
    heading.evaluate("heading => heading.scrollIntoView()")
    place = f"{host}/{CENTRING}.html#{heading.get_attribute('id')}"
    expect(page.get_by_role("link", name="Carry on with 01")).to_have_attribute("href", place)
    lesson.locator("footer").scroll_into_view_if_needed()
    page.get_by_role("link", name="Carry on with 02").click()
    expect(page.locator("h1")).to_contain_text("02 · ")
