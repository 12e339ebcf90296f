"""The Chinese pages, and the switch between the languages, in Chromium."""

import os
import re
from pathlib import Path
from urllib.parse import urlencode

import matplotlib
import nbformat
import pytest
from playwright.sync_api import expect

from pcalesson.launcher.saved_cells import exercises, is_solved
from tests.harness.figures import middle
from tests.harness.lab import find_chromium
from tests.web.websites import (
    CENTRING,
    PATIENCE,
    PHONE,
    editor,
    exercise,
    figure_of,
    run,
    ticks,
    verdicts,
    write,
)

CHINESE = f"zh/{CENTRING}"
HAN = re.compile("[一-鿿]")
FETCHED = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"
FONTS = "performance.getEntries().filter((entry) => entry.name.endsWith('.woff2')).length"
TOP = "part => part.getBoundingClientRect().top"
# At the click, since the page may still be settling before it.
NOTE_TOP = f"part => addEventListener('click', () => (sessionStorage.top = ({TOP})(part)), true)"


def switch(page, tag):
    """Playwright's own click would first scroll the page."""
    page.mouse.click(*middle(page.locator(f"a.language[hreflang='{tag}']:visible")))
    expect(page.locator("html")).to_have_attribute("lang", tag, timeout=PATIENCE)
    page.wait_for_load_state()
    expect(page.locator(".explorer:not(:has([data-shown]))")).to_have_count(0, timeout=30_000)


@pytest.fixture
def without_chinese_fonts(browser, tmp_path):
    fonts = Path(matplotlib.get_data_path(), "fonts", "ttf")
    settings = tmp_path / "fonts.conf"
    settings.write_text(
        f"<fontconfig><dir>{fonts}</dir><cachedir>{tmp_path}</cachedir></fontconfig>"
    )
    environment = os.environ | {"FONTCONFIG_FILE": str(settings)}
    with browser.browser_type.launch(executable_path=find_chromium(), env=environment) as it:
        yield it


def test_every_page_has_its_twin(site):
    pages = {path.relative_to(site).as_posix() for path in site.rglob("*.html")}
    english = {name for name in pages if not name.startswith("zh/")}
    assert pages - english == {f"zh/{name}" for name in english}
    assert "translates:" not in (site / "zh/install.html").read_text("utf-8")


def test_a_lesson_is_light_and_brings_its_own_glyphs(without_chinese_fonts, site, host):
    for path in [site / f"{CENTRING}.html", *sorted(site.glob("zh/notebooks/*.html"))]:
        name = path.relative_to(site).as_posix()
        with without_chinese_fonts.new_context(**PHONE, service_workers="block") as context:
            page = context.new_page()
            page.goto(f"{host}/{name}", wait_until="networkidle")
            assert page.evaluate(FETCHED) < 1e6, name
            assert page.evaluate(FONTS) == name.startswith("zh/"), name
            assert page.evaluate("document.documentElement.scrollWidth") == 390, name
            tools = context.new_cdp_session(page)
            tools.send("DOM.enable")
            tools.send("CSS.enable")
            root = tools.send("DOM.getDocument")["root"]["nodeId"]
            part = "header button" if name.startswith("zh/") else ".language"
            node = tools.send("DOM.querySelector", {"nodeId": root, "selector": part})
            used = tools.send("CSS.getPlatformFontsForNode", node)["fonts"]
            own = sum(font["glyphCount"] for font in used if font["isCustomFont"])
            assert own >= len(HAN.findall(page.locator(part).first.inner_text())) > 0, name


def test_answers_and_ticks_go_through_the_switch(visit, host):
    page = visit(host, CENTRING)
    choice = exercise(page, "faulty_ruler")
    choice.locator("[value=c]").check()
    choice.locator(".run").click()
    expect(choice.locator(".right")).to_be_visible(timeout=PATIENCE)
    first = page.locator(".cell[data-key]").first
    edit = first.locator("textarea").input_value() + "\nimport pcalesson\npcalesson.language('en')"
    write(first, edit)

    switch(page, "zh-CN")
    assert ticks(page) == {"01": 1}
    expect(choice.locator("[value=c]")).to_be_checked()
    expect(choice.locator(".right")).to_contain_text("已经答对了")
    expect(page.locator(".leftovers, .outdated:has(.right)")).to_have_count(0)
    assert HAN.search(editor(page, "faulty_ruler").input_value())
    choice.locator(".run").click()
    expect(choice.locator(".right")).to_contain_text("答对了。", timeout=PATIENCE)
    expect(choice.locator(".right")).not_to_contain_text("已经答对了", timeout=PATIENCE)
    function = "def my_center(X):\n    return X - X.mean(0), X.mean(0)  # 我的\n"
    assert verdicts(exercise(page, "center"), f'{function}check("center", my_center)') == ["right"]

    with page.expect_download() as event:
        page.locator(".download").first.click()
    notebook = nbformat.read(event.value.path(), 4)
    code = next(cell for cell in notebook.cells if cell.cell_type == "code")
    assert HAN.search(notebook.cells[0].source) and 'pcalesson.language("zh")' in code.source
    solved = {name: cell for name, cell in exercises(notebook).items() if is_solved(cell)}
    assert list(solved) == ["center", "faulty_ruler"] and HAN.search(solved["faulty_ruler"].source)

    switch(page, "en")
    assert ticks(page) == {"01": 2}
    assert "# a letter in quotes" in editor(page, "faulty_ruler").input_value()
    assert "# 我的" in editor(page, "center").input_value()
    assert not HAN.search(choice.inner_text())


def test_full_width_punctuation_is_named_in_the_editor_and_in_a_box(visit, host):
    page = visit(host, CHINESE)
    assert "全角" in run(exercise(page, "center"), "answer = ［1，2］")
    boxes = exercise(page, "center_by_hand")
    for box in boxes.locator("[type=text]").all():
        box.fill("［1，2］")
    boxes.locator(".run").click()
    expect(boxes.locator(".outputs")).to_contain_text("全角", timeout=PATIENCE)


def test_the_switch_keeps_the_place_the_figures_and_the_slide(visit, host):
    page = visit(host, CENTRING)
    figure = figure_of(page, "forget_to_center")
    before = figure.get_attribute("data-shown")
    figure.locator("[type=range]").first.press("End")
    expect(figure).not_to_have_attribute("data-shown", before)
    moved = figure.get_attribute("data-shown")
    cell = exercise(page, "center")
    cell.evaluate("cell => cell.scrollIntoView()")
    cell.evaluate(NOTE_TOP)
    switch(page, "zh-CN")
    top = page.evaluate("Number(sessionStorage.top)")
    assert 0 < top < 400
    assert cell.evaluate(TOP) == pytest.approx(top, abs=30)
    figure.locator("[type=range]").first.focus()
    expect(figure).to_have_attribute("data-shown", moved, timeout=PATIENCE)
    expect(figure).not_to_contain_text("慢")

    page.locator(".figure-link").last.click()
    expect(page).to_have_url(re.compile("/zh/figures/"))
    expect(page.locator(".pca-figure")).to_have_attribute("data-shown", moved)
    switch(page, "en")
    expect(page.locator(".pca-figure")).to_have_attribute("data-shown", moved)

    page.goto(f"{host}/{CHINESE}.html?slide=4")
    page.keyboard.press("PageDown")
    switch(page, "en")
    expect(page.locator("#slide-bar output")).to_contain_text("5 / ")

    page.goto(f"{host}/docs/your-copy.html")
    heading = page.locator("article h2").nth(1)
    heading.evaluate("heading => heading.scrollIntoView()")
    switch(page, "zh-CN")
    expect(heading).to_be_in_viewport()


def test_the_home_page_leads_to_a_section_read_in_the_other_language(visit, host):
    home = visit(host, "zh/index")
    lesson = visit(host, CENTRING, beside=home)
    lesson.locator("article h2").nth(5).evaluate("heading => heading.scrollIntoView()")
    home.get_by_role("link", name="继续学习 01").click()
    expect(home.locator("article h2").nth(5)).to_be_in_viewport()


@pytest.mark.parametrize(
    ("query", "marked"),
    [
        ("鳍", "鳍"),
        ("均值", "均值"),
        ("NumPy数组", "NumPy"),
        ("ＮｕｍＰｙ", "NumPy"),
        ("原点企鹅", "原点"),
    ],
)
def test_search_finds_words_inside_sentences(visit, site, query, marked):
    page = visit(site.as_uri(), "zh/search")
    page.goto(f"{site.as_uri()}/zh/search.html?{urlencode({'q': query})}")
    result = page.locator("#search-results li").filter(has=page.locator("p mark")).first
    expect(result.locator("p mark", has_text=marked).first).to_have_text(marked, ignore_case=True)
    assert len(result.locator("p").inner_text()) < 250
    result.locator("a").click()
    expect(page).to_have_url(re.compile("/zh/(notebooks|docs)/|/zh/README"))
    expect(page.locator("article mark", has_text=marked).first).to_be_attached()
