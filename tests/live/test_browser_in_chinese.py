"""A live figure in Chinese, in the course's JupyterLab."""

from playwright.sync_api import expect

from pcalesson.plots import fonts
from tests.harness.scratch import Scratch

# Notes whether the course's font was there for the latest Chinese that was painted.
NOTE_THE_FONT = """() => {
  const pen = CanvasRenderingContext2D.prototype, { fillText } = pen;
  pen.fillText = function (text, ...place) {
    if (text.includes("影子")) window.hadFont = document.fonts.check(this.font, text);
    fillText.call(this, text, ...place);
  };
}"""


def test_it_has_its_words_and_is_painted_again_when_the_font_comes(lab):
    scratch = Scratch(lab)
    page, waiting = scratch.page, []
    page.route(f"**/{fonts.FILE.name}*", lambda route: waiting.append(route))
    page.evaluate(NOTE_THE_FONT)
    figure = scratch.show("import pcalesson; pcalesson.language('zh'); find_the_shadow()")
    expect(figure.get_by_role("button", name="增大一档、翻滚")).to_be_visible()
    expect(figure.locator(".pca-turn")).to_have_attribute("data-hint", "拖动可旋转")
    scratch.wait_for_python("1", 1)  # by now the figure has found its size, and is at rest
    assert page.evaluate("window.hadFont") is False
    for route in waiting:
        route.continue_()
    page.wait_for_function("window.hadFont")
    assert not scratch.errors
    scratch.close()
