"""Sweeps of a slider in JupyterLab, a cell run while frames are being sent, and memory."""

from itertools import pairwise
from statistics import median

import psutil
from playwright.sync_api import Page

from pcalesson import explorers
from tests.harness.figures import middle

from .notebook import KERNEL, notebook, show, spiral

RUN_A_CELL = f"""async () => {{
    const began = performance.now();
    await {KERNEL}.requestExecute({{code: "1 + 1"}}).done;
    return performance.now() - began;
}}"""


def drag(page: Page, path: list[tuple[float, float]]) -> None:
    """The page moves the mouse: the driver waits for each move, and so manages only 30 a second."""
    page.mouse.move(*path[0])
    page.mouse.down()
    page.evaluate("path => watch.drag(path)", [list(point) for point in path])
    page.mouse.up()


def sweep(page: Page) -> tuple[float, float]:
    """Drag the main slider to its further end in a second.

    Returns the share of refreshes at which picture and slider agreed, and the refreshes a second.
    """
    thumb = page.locator(".noUi-handle").first
    track = page.locator(".noUi-base").first
    x, y = middle(thumb)
    box = track.bounding_box()
    assert box
    end = max(box["x"], box["x"] + box["width"], key=lambda end: abs(end - x))
    thumb.evaluate("thumb => watch.follow(thumb)")
    drag(page, [(x + (end - x) * i / 60, y) for i in range(61)])
    refreshes = page.evaluate("watch.refreshes")
    assert refreshes[0][1] != refreshes[-1][1], "the slider did not move"
    # The slider may have moved again since the paint, so its index of a moment ago counts too.
    in_step = [now[2] in (before[1], now[1]) for before, now in pairwise(refreshes)]
    return sum(in_step) / len(in_step), 1e3 * len(in_step) / (refreshes[-1][0] - refreshes[0][0])


def sweeps(page: Page, title: str, wait: float) -> None:
    rows = {}
    for name in explorers.__all__:
        show(page, f"explorers.{name}()", wait)
        if page.locator(".noUi-handle").count():
            rows[name] = sweep(page)
    shares, rates = zip(*rows.values(), strict=True)
    print(f"{title}: in step at {median(shares):.0%} of {median(rates):.0f} refreshes a second")
    for name, (share, rate) in rows.items():
        if share < 0.95 or rate < 55:
            print(f"    {name}: {share:.0%} of {rate:.0f}", flush=True)


def cell_while_sending(page: Page) -> None:
    busy = []
    idle = []
    for _ in range(7):
        show(page, "explorers.flatten()", wait=0.1)
        busy.append(page.evaluate(RUN_A_CELL))
        page.wait_for_timeout(2500)
        idle.append(page.evaluate(RUN_A_CELL))
    print(f"a cell: {median(busy):.0f} ms while frames are being sent, else {median(idle):.0f} ms")


def memory(page: Page) -> None:
    kernel = psutil.Process(int(page.locator(".jp-OutputArea-output").first.inner_text()))
    tools = page.context.new_cdp_session(page)
    show(page, "explorers.find_the_shadow()")
    sizes = []
    for i in range(5):
        drag(page, spiral(*middle(page.locator(".pca-turn").first), moves=400, turns=5 + i / 7))
        page.wait_for_timeout(3000)
        tools.send("HeapProfiler.collectGarbage")
        heap = tools.send("Runtime.getHeapUsage")["usedSize"]
        sizes.append(f"{kernel.memory_info().rss / 1e6:.0f} and {heap / 1e6:.0f}")
    print("MB in the kernel and the page after each 400 of 2,000 moves:", ", ".join(sizes))


def main() -> None:
    with notebook() as page:
        cell_while_sending(page)
        memory(page)
        sweeps(page, "sweeps", wait=1)
        page.evaluate(f"watch.slowDown({KERNEL}._ws, 150)")
        sweeps(page, "sweeps with 150 ms added each way", wait=2)
