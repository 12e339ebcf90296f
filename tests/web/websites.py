"""What the tests of the web edition have in common."""

import nbformat
from playwright.sync_api import expect

from pcalesson.folders import lesson_files
from pcalesson.launcher.saved_cells import has_tag

LESSONS = {path.stem: nbformat.read(path, 4) for path in lesson_files()}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
PATIENCE = 90_000  # milliseconds; Python may have to load first
CENTRING = "notebooks/01_centering"
# Sets window.isInLastCell once Python has got through the cells above.
LISTEN = """window.Worker = class extends Worker {
  postMessage(job) {
    window.isInLastCell = false;
    this.last = job.sources ? job.sources.length - 1 : NaN;
    this.addEventListener("message", ({ data }) => {
      window.isInLastCell ||= data.running === this.last;
    });
    super.postMessage(job);
  }
}"""
FILL_UP = """for (let size = 2 ** 22; size >= 1; size /= 2) {
  try { for (;;) localStorage.setItem(Math.random(), "x".repeat(size)) } catch {}
}"""


def tagged(lesson, tag):
    return [cell for cell in LESSONS[lesson].cells if has_tag(cell, tag)]


def figure_of(page, explorer):
    return page.locator(".cell", has_text=f"explorers.{explorer}(").locator(".pca-figure").first


def exercise(page, name):
    return page.locator(f".exercise[data-key='{name}']")


def editor(page, name):
    """What holds an exercise's code, whether or not it is shown."""
    return exercise(page, name).locator("textarea")


def write(cell, source=None):
    """Put the keyboard in a cell's editor, even where boxes stood for it, and replace its code."""
    if cell.locator(".to-code").is_visible():
        cell.locator(".to-code").click()
    cell.locator(".editor").get_by_role("textbox").first.focus()
    code = cell.locator(".cm-content")
    expect(code).to_be_focused(timeout=PATIENCE)
    if source is not None:
        code.press("ControlOrMeta+a")
        code.press("Delete")
        cell.page.keyboard.insert_text(source)
        expect(cell.locator("textarea")).to_have_value(source)


def ticks(page):
    """How many exercises the contents show as solved, by the lesson's number."""
    found = {}
    for link in page.locator("#contents > ul > li > [data-solved]:not([data-solved=''])").all():
        count, partly, _ = link.get_attribute("data-solved").partition("/")
        every = link.get_attribute("data-exercises").split()
        found[link.text_content().split()[0]] = int(count) if partly else len(every)
    return found


def start_again(cell):
    cell.page.once("dialog", lambda dialog: dialog.accept())
    cell.locator(".reset").click()


def verdicts(cell, source=None):
    """Run a cell, and return the kind of each of its outputs."""
    run(cell, source)
    return cell.locator(".outputs > pre").evaluate_all("all => all.map(one => one.className)")


def run(cell, source=None):
    """Press Shift+Enter in a cell, and return what it then shows."""
    write(cell, source)
    cell.page.keyboard.press("Shift+Enter")
    expect(cell).not_to_have_attribute("aria-busy", "true", timeout=PATIENCE)
    return cell.locator(".outputs").inner_text()


def download(page, folder):
    with page.expect_download() as event:
        page.get_by_role("button", name="Download this lesson").first.click()
    path = folder / event.value.suggested_filename
    event.value.save_as(path)
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    return notebook
