"""JupyterLab as the command opens it for a Chinese copy."""

from playwright.sync_api import expect

from pcalesson.launcher.command import main
from pcalesson.plots.fonts import FAMILY
from tests.harness.copies import CENTRING
from tests.harness.lab import running_lab, write_notebook

FONTS = "[...document.fonts].filter((font) => font.family.includes('PCA')).map((f) => f.status)"


def test_the_menus_and_the_slide_show_are_chinese(browser, tmp_path):
    main([str(tmp_path), "--copy-only", "--language", "zh"])
    with running_lab(browser, tmp_path) as lab:
        page = lab.open(CENTRING)
        page.get_by_role("menuitem", name="查看").click()
        expect(page.locator(".lm-Menu")).to_contain_text("外观")  # which the server translates
        page.get_by_role("menuitem", name="开始放映幻灯片").click()
        bar = page.get_by_role("navigation", name="幻灯片")
        expect(bar).to_contain_text("下一页")
        assert FAMILY in bar.evaluate("(bar) => getComputedStyle(bar).fontFamily")
        assert page.evaluate(
            f"async () => (await document.fonts.load('9px {FAMILY}', '中')).length"
        )


def test_english_never_fetches_the_font(lab):
    write_notebook(lab.folder / "plain.ipynb", "1")
    page = lab.open("plain.ipynb")
    expect(page.get_by_text("Slide show", exact=True)).to_be_visible()
    assert page.evaluate(FONTS) == ["unloaded", "unloaded"]
