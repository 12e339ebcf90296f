"""What the build does with a translation, short of building a site."""

import json
import re

import pytest

from pcalesson.folders import lesson_files
from pcalesson.locale import current
from tools.translate.extraction import messages_in
from web import HERE, budget
from web.session import Session
lazy from web import fonts, translated  # needs the web extra
lazy from web.links import resolve_links
lazy from web.pages import Page
lazy from web.prose import html_of

pytestmark = pytest.mark.usefixtures("web_tools")


def test_a_link_stays_in_its_language_unless_it_names_the_other(tmp_path, request):
    english = [
        Page.of("README.md", '<a href="README.zh.md"></a>', "README.md"),
        Page.of("docs/a.md", "<h1>The end</h1>", "docs/a.md"),
    ]
    request.getfixturevalue("chinese")
    links = ["README.md", "docs/zh/a.md#结尾", "docs/b.md", "docs/zh/a.md#the-end"]
    readme = Page.of("README.md", "".join(f'<a href="{x}"></a>' for x in links), "README.zh.md")
    guide = Page.of("docs/a.md", "<h1>结尾？</h1>", "docs/zh/a.md")
    untranslated = Page.of("docs/b.md", '<a href="a.md#the-end"></a>', "docs/b.md")
    guide.note_anchors_of(english[1])
    (fault,) = resolve_links(tmp_path, [*english, readme, guide, untranslated])
    assert "#the-end" in fault
    assert english[0].body.a["href"] == "zh/README.html"
    found = [tag["href"] for tag in readme.body.select("a")][:3]
    assert found == ["../README.html", "docs/a.html#结尾", "docs/b.html"]
    assert untranslated.is_english and untranslated.body.a["href"] == "../docs/a.html#结尾"


def test_the_record_is_not_shown_and_a_line_end_is_no_space():
    html = html_of("均值，\n方差\nPCA\n\n<!-- translates: 12ab -->\n")
    assert html == "<p>均值，方差\nPCA</p>\n"


def test_each_translated_cell_is_stored_as_the_english_and_comes_back():
    def swapped(text, pairs):
        text = f"\n{text}\n"
        for old, new in pairs:
            text = text.replace(old, new)
        return text[1:-1]

    for english in lesson_files():
        path = translated.lesson_in_each_language(english)["zh"]
        assert path != english
        cells = translated.cells_of(path, "zh"), translated.cells_of(english, "en")
        for ours, theirs in zip(*cells, strict=True):
            if ours.cell_type == "code":
                pairs = translated.differences(ours.source, theirs.source)
                assert swapped(ours.source, pairs) == theirs.source
                assert swapped(theirs.source, [(b, a) for a, b in pairs]) == ours.source


def test_a_cell_cannot_leave_another_language_on():
    session = Session("zh")
    session.run('import pcalesson\npcalesson.language("en")', "")
    (error,) = json.loads(session.run("answer = ［1，2］", ""))["outputs"]
    assert "全角" in error["traceback"][-1] and current() == "zh"


def test_a_page_has_each_character_in_one_part_of_the_font(tmp_path):
    text = "".join(map(chr, fonts.codes_in("均值方差协特征向量排序保留投影")))
    parts = fonts.Fonts(tmp_path, text + "鲸")
    own, common = parts.style(text, "", takes_any_text=True).splitlines()
    rest = (tmp_path / parts.sheet).read_text()
    assert f"U+{ord('值'):X}" in own and f"U+{ord('值'):X}" not in common + rest
    assert f"U+{ord('鲸'):X}" in common and f"U+{ord('鲸'):X}" not in own + rest
    assert "data:" in parts.style("中文", "", takes_any_text=False)
    assert fonts.lacking("均值 PCA 㐀") == "㐀"


def test_a_heavy_lesson_or_site_is_a_fault(tmp_path, monkeypatch):
    page = Page.of("notebooks/a.ipynb", '<img src="../picture.webp">')
    (tmp_path / "picture.webp").write_bytes(bytes(600_000))
    (tmp_path / "font.woff2").write_bytes(bytes(400_000))
    assert budget.lesson_faults(tmp_path, page, []) + budget.site_faults(tmp_path) == []
    assert "1.00 MB" in budget.lesson_faults(tmp_path, page, ["font.woff2"])[0]
    monkeypatch.setattr(budget, "SITE", 1e6)
    assert budget.site_faults(tmp_path)


def test_every_message_of_a_script_is_found():
    """Babel can lose its way after a quotation mark in a regular expression."""
    for path in HERE.glob("static/**/*.js"):
        marked = re.findall(r'\b_\(\s*"([^"\\]*)"', path.read_text("utf-8"))
        assert set(marked) <= {message.id for message in messages_in(path)}, path.name
