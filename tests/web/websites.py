"""What the tests of the web edition have in common."""

import nbformat
from playwright.sync_api import expect

from pcalesson.folders import lesson_files
from pcalesson.launcher.saved_cells import has_tag

LESSONS = {path.stem: nbformat.read(path, 4) for path in lesson_files()}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
PATIENCE = 90_000  # milliseconds; Python may have to load first


def tagged(lesson, tag):
    return [cell for cell in LESSONS[lesson].cells if has_tag(cell, tag)]


def figure_of(page, explorer):
    return page.locator(".cell", has_text=f"explorers.{explorer}(").locator(".pca-figure").first


def exercise(page, name):
    return page.locator(f".exercise[data-key='{name}']")


def run(cell, source=None):
    """Press Shift+Enter in a cell, and return what it then shows."""
    if source is not None:
        cell.locator("textarea").fill(source)
    cell.locator("textarea").press("Shift+Enter")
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
