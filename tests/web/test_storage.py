"""Answers in the browser's storage: of two sites on one host name, and from version 0.3.0."""

import json
from pathlib import Path

import pytest
from nbformat.v4 import new_code_cell
from playwright.sync_api import expect

from pcalesson.launcher.course import read_course
from pcalesson.launcher.progress import read_progress
from tests.web.websites import (
    CENTRING,
    FILL_UP,
    download,
    editor,
    exercise,
    start_again,
    ticks,
    write,
)
from web.host import serving
lazy from web.lessons import Lesson  # needs the web extra

# As a site of that version left it, after work in lessons 01 and 06.
# The cell of my_pca there checks "covariance", which belongs to lesson 02.
OLD = json.loads(Path(__file__).with_name("storage_0.3.0.json").read_text("utf-8"))
NOTED_CELL = "01_centering/efe79076/1"


def old_source(key):
    return json.loads(OLD[f"pcalesson:answer:{key}"])["source"]


def write_as_an_old_site(page, key, source):
    entry = json.dumps({"lesson": "01_centering", "source": source})
    page.evaluate("([k, v]) => localStorage.setItem(k, v)", [f"pcalesson:answer:{key}", entry])


@pytest.fixture(scope="module")
def sites(site, tmp_path_factory):
    """The addresses of two sites on one host, and of a page there that has no script."""
    folder = tmp_path_factory.mktemp("host")
    for name in "biology", "physics":
        (folder / name).symlink_to(site, target_is_directory=True)
    (folder / "plain.html").write_text('<link rel="icon" href="data:,">')
    with serving(folder) as host:
        yield f"{host}/biology", f"{host}/physics", host


@pytest.fixture
def old_site(visit, sites):
    """A page of the same host, in a browser that holds the old entries."""
    page = visit(sites[2], "plain")
    page.evaluate("entries => Object.assign(localStorage, entries)", OLD)
    return page


def test_two_sites_keep_their_own_answers(visit, sites):
    biology = visit(sites[0], CENTRING)
    write(exercise(biology, "center"), "# biology")
    physics = visit(sites[1], CENTRING, beside=biology)
    expect(editor(physics, "center")).not_to_have_value("# biology")
    write(exercise(physics, "center"), "# physics")
    start_again(exercise(physics, "center"))
    biology.reload()
    expect(editor(biology, "center")).to_have_value("# biology")


def test_old_work_opens_whole(visit, sites, old_site, tmp_path):
    page = visit(sites[0], CENTRING, beside=old_site)
    for _ in range(2):
        for name in "center", "center_by_hand", "faulty_ruler":
            expect(editor(page, name)).to_have_value(old_source(name))
        assert ticks(page) == {"01": 2, "02": 1}
        expect(exercise(page, "faulty_ruler").locator(".right")).to_be_visible()
        expect(exercise(page, "center_by_hand").locator(".wrong")).to_be_visible()
        page.reload()
    assert old_source(NOTED_CELL) in [cell.source for cell in download(page, tmp_path).cells]
    (attempts,) = read_progress(tmp_path, read_course()).students.values()
    statuses = [attempts[name].status for name in ("center", "faulty_ruler", "center_by_hand")]
    assert statuses == ["solved", "solved", "tried"]


def test_a_cell_keeps_the_key_that_it_had(web_tools):
    cell = new_code_cell(old_source(NOTED_CELL).removesuffix("\n# my note"))
    assert Lesson(Path("01_centering.ipynb"), [cell]).keys() == [NOTED_CELL]


def test_each_site_gets_the_old_work_and_a_removed_answer_stays_away(visit, sites, old_site):
    biology = visit(sites[0], CENTRING, beside=old_site)
    start_again(exercise(biology, "faulty_ruler"))
    assert old_site.evaluate("keys => keys.map(k => localStorage[k])", list(OLD)) == [*OLD.values()]

    write_as_an_old_site(old_site, "faulty_ruler", "# later, in physics")
    old_site.evaluate("localStorage.removeItem('pcalesson:answer:center')")
    biology.reload()
    expect(exercise(biology, "faulty_ruler").locator(".reset")).to_be_hidden()
    expect(editor(biology, "center")).to_have_value(old_source("center"))

    physics = visit(sites[1], CENTRING, beside=old_site)
    expect(editor(physics, "faulty_ruler")).to_have_value("# later, in physics")
    expect(editor(physics, "center_by_hand")).to_have_value(old_source("center_by_hand"))


def test_a_tab_from_before_the_rebuild_is_followed(visit, sites, old_site):
    page = visit(sites[0], CENTRING, beside=old_site)
    write(exercise(page, "center"), "# in the new tab")
    old_site.evaluate("url => history.pushState(null, '', url)", page.url)
    write_as_an_old_site(old_site, "center", "# in the old tab")
    write_as_an_old_site(old_site, "faulty_ruler", "# in the old tab")
    expect(editor(page, "faulty_ruler")).to_have_value("# in the old tab")
    expect(editor(page, "center")).to_have_value("# in the new tab")


def test_old_work_is_shown_when_storage_is_full_and_copied_once_there_is_room(
    visit, sites, old_site
):
    old_site.evaluate("localStorage.room = 'x'.repeat(200)")  # too little for all the answers
    old_site.evaluate(FILL_UP)
    old_site.evaluate("localStorage.removeItem('room')")
    page = visit(sites[0], CENTRING, beside=old_site)
    assert ticks(page) == {"01": 2, "02": 1}
    start_again(exercise(page, "faulty_ruler"))

    old_site.evaluate("Object.keys(localStorage).filter(Number).map(k => delete localStorage[k])")
    page = visit(sites[0], CENTRING, beside=old_site)
    expect(editor(page, "center")).to_have_value(old_source("center"))
    assert ticks(page) == {"01": 1, "02": 1}
    assert page.locator(".failed:not(:empty)").count() == 0
