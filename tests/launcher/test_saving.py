"""A saved figure reopens as its still, however Jupyter was started."""

import nbformat
import pytest
from playwright.sync_api import expect

from pcalesson.launcher.stills import WIDGET_VIEW
from tests.harness.lab import PANEL, command, running_lab, write_notebook

OURS = "from pcalesson import explorers\nexplorers.turn_a_line()"
# A widget with a picture to fall back on, as ipympl makes them.
ANOTHERS = f"""import base64, threading, ipywidgets
button = ipywidgets.Button(description="press")
button.on_click(lambda b: setattr(b, "description", threading.current_thread().name))
bundle = button._repr_mimebundle_()
bundle["image/png"] = base64.b64encode(explorers.turn_a_line().scene.still()).decode()
assert {WIDGET_VIEW!r} in bundle
display(bundle, raw=True)"""


@pytest.mark.parametrize("program", ["jupyterlab", "notebook"])
def test_only_our_figures_are_saved_as_stills(browser, tmp_path, program):
    write_notebook(tmp_path / "a.ipynb", OURS, ANOTHERS)
    with running_lab(browser, tmp_path, program) as lab:
        page = lab.open("a.ipynb")
        command(page, "notebook:run-all-cells")
        # course_style() swaps Matplotlib's global settings, so callbacks must not run beside cells.
        page.get_by_role("button", name="press").click(timeout=60_000)
        expect(page.get_by_role("button", name="MainThread")).to_be_visible()
        command(page, "docmanager:save")
        ours, anothers = (cell.outputs[0] for cell in nbformat.read(tmp_path / "a.ipynb", 4).cells)
        assert WIDGET_VIEW not in ours.data and WIDGET_VIEW in anothers.data

        page.evaluate(f"{PANEL}.sessionContext.shutdown()")
        page.evaluate(f"{PANEL}.context.revert()")
        expect(page.locator(".jp-Cell").first.locator(".jp-RenderedImage img")).to_be_visible()
        page.close()
