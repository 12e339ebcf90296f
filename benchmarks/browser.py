"""Key press to new picture in JupyterLab, against interact and ipympl; a fast drag; memory."""

import random
import tempfile
import time
from pathlib import Path
from statistics import median

import nbformat
import psutil
from playwright.sync_api import Page

from pcalesson import explorers
from tools.lab import PANEL, chromium, command, running_lab, wait_for_frame

from .frames import anew

ROOT = Path(__file__).resolve().parents[1]
SETUP = f"""import os, sys; sys.path.insert(0, {str(ROOT)!r})
from benchmarks.rivals import with_interact, with_ipympl
from pcalesson import explorers
print(os.getpid())"""

# Notes when the hand acts, and when a new picture has been decoded (or, for ipympl, drawn).
STOPWATCH = """() => {
    const shown = () => { window.shownAt = performance.now(); window.done?.(shownAt); };
    for (const kind of ["keydown", "mouseup"]) addEventListener(kind, event => {
        window.actedAt = event.timeStamp;
        window.next = new Promise(resolve => window.done = resolve);
    }, true);
    document.addEventListener("load", event => event.target.decode?.().then(shown, () => {}), true);
    const draw = CanvasRenderingContext2D.prototype.drawImage;
    CanvasRenderingContext2D.prototype.drawImage = function (source, ...rest) {
        draw.call(this, source, ...rest);
        if (source instanceof HTMLImageElement) shown();
    };
}"""
DELAY = """async () => {
    const late = new Promise((_, fail) => setTimeout(fail, 10000, "no new picture"));
    return await Promise.race([next, late]) - actedAt;
}"""


def show(page: Page, code: str) -> None:
    """Run `code` in the second cell, and give the keyboard to its first slider."""
    page.evaluate(
        f"""code => {{ const book = {PANEL}.content;
        book.widgets[1].model.sharedModel.setSource(code); book.activeCellIndex = 1; }}""",
        code,
    )
    command(page, "notebook:run-cell")
    page.wait_for_timeout(1000)
    page.locator(".noUi-handle").first.focus()


def key_delay(page: Page, presses: int = 25, pause: float = 0.08) -> float:
    """The median in milliseconds. The slider walks to its end, and turns round there."""
    handle = page.locator(".noUi-handle").first
    position, last = (float(handle.get_attribute(f"aria-value{x}") or 0) for x in ("now", "max"))
    way, delays = 1, []
    for _ in range(presses):
        way = way if 0 <= position + way <= last else -way
        position += way
        page.keyboard.press("ArrowRight" if way > 0 else "ArrowLeft")
        # Keep the driver off the processor meanwhile, and out of step with the screen's refresh.
        time.sleep(pause * random.uniform(1, 1.3))
        delays.append(page.evaluate(DELAY))
    return median(delays)


def drag_delay(page: Page, name: str) -> float:
    """From the release of a drag over the whole slider to the last picture, which is checked."""
    explorer = getattr(explorers, name)()
    key, control = next(iter(explorer.controls.items()))
    track = page.locator(".noUi-base").first.bounding_box()
    assert track
    page.locator(".noUi-handle").first.hover()
    page.mouse.down()
    page.mouse.move(track["x"], track["y"])
    page.mouse.move(track["x"] + track["width"], track["y"], steps=20)
    page.mouse.up()
    page.wait_for_timeout(500)
    wait_for_frame(page.locator(".widget-image"), explorer.scene.frame(**{key: control.values[-1]}))
    return max(0.0, page.evaluate("shownAt - actedAt"))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        cells = [nbformat.v4.new_code_cell(code) for code in (SETUP, "")]
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        nbformat.write(
            nbformat.v4.new_notebook(cells=cells, metadata=kernel), Path(folder, "b.ipynb")
        )
        with running_lab(browser, Path(folder)) as lab:
            page = lab.open("b.ipynb")
            command(page, "notebook:run-all-cells")
            process = psutil.Process(int(page.locator(".jp-OutputArea-output").inner_text()))
            page.evaluate(STOPWATCH)
            _compare(page)
            show(page, "explorers.flatten()")
            sizes = []
            for _ in range(5):
                key_delay(page, presses=400, pause=0)
                sizes.append(f"{process.memory_info().rss / 1e6:.1f}")
            print("kernel's MB after each 400 of 2,000 moves:", ", ".join(sizes))


def _compare(page: Page) -> None:
    rows = []
    print(f"{'':22} {'ours':>6} {'interact':>9} {'':6} after a drag")
    for name in explorers.__all__:
        show(page, f"explorers.{name}()")
        ours, lag = key_delay(page), median(drag_delay(page, name) for _ in range(3))
        show(page, f"with_interact(explorers.{name}())")
        explorer = getattr(explorers, name)()
        usual = key_delay(page, 11, pause=0.25) - 1e3 * median(anew(explorer)[2] for _ in range(3))
        rows.append((ours, usual / ours, lag / ours))
        line = f"{name:22} {ours:3.0f} ms {usual:6.0f} ms {usual / ours:5.1f}x"
        line += f" {lag / ours:4.1f} frames"
        if name in ("turn_a_line", "scores_in_3d"):
            show(page, f"with_ipympl(explorers.{name}())")
            other = key_delay(page, pause=0.25)
            line += f"   ipympl {other:.0f} ms {other / ours:.1f}x"
        print(line, flush=True)
    times, ratios, lags = zip(*rows, strict=True)
    print(f"median {median(times):.0f} ms and {median(ratios):.1f}x; least {min(ratios):.1f}x")
    print(f"after a drag: median {median(lags):.1f} frames, most {max(lags):.1f}")
