"""Key press to painted picture in JupyterLab, against interact and ipympl."""

import random
import time
from statistics import median

from playwright.sync_api import Page

from pcalesson import explorers
from pcalesson.live import Explorer

from .frames import anew
from .notebook import LARGE, SETUP, notebook, show

WITH_IPYMPL = ["turn_a_line()", "scores_in_3d()"]


def key_delay(page: Page, explorer: Explorer, code: str, presses: int, pause: float) -> float:
    """The median in milliseconds. A slider that runs out is shown afresh, so no frame repeats."""
    control = next(iter(explorer.controls.values()))
    left = control.values.index(control.start)
    room, key = max((left, "ArrowLeft"), (len(control.values) - 1 - left, "ArrowRight"))
    delays: list[float] = []
    while len(delays) < presses:
        show(page, code)
        page.locator(".noUi-handle, .pca-knob").first.focus()
        for _ in range(min(room, presses - len(delays))):
            # Keep the driver off the processor, and out of step with the screen's refresh.
            time.sleep(0.05 * random.random())
            page.keyboard.press(key)
            time.sleep(pause)
            delays.append(page.evaluate("watch.delay()"))
    return median(delays)


def compare(page: Page, call: str, explorer: Explorer) -> tuple[float, float]:
    ours = key_delay(page, explorer, f"explorers.{call}", 15, pause=0.08)
    usual = key_delay(page, explorer, f"with_interact(explorers.{call})", 7, pause=0.3)
    usual -= 1e3 * median(anew(explorer)[2] for _ in range(3))  # loading and analysing the data
    line = f"{call:26} {ours:5.1f} ms {usual:6.0f} ms {usual / ours:5.1f}x"
    if call in WITH_IPYMPL:
        other = key_delay(page, explorer, f"with_ipympl(explorers.{call})", 11, pause=0.3)
        line += f"   ipympl {other:.0f} ms {other / ours:.1f}x"
    print(line, flush=True)
    return ours, usual / ours


def main() -> None:
    names: dict[str, object] = {"print": lambda _: None}
    exec(SETUP, names)
    with notebook() as page:
        print(f"{'':26} {'ours':>8} {'interact':>9}")
        rows = [compare(page, f"{n}()", getattr(explorers, n)()) for n in explorers.__all__]
        times, ratios = zip(*rows, strict=True)
        print(f"median {median(times):.1f} ms and {median(ratios):.1f}x; least {min(ratios):.1f}x")
        for call in LARGE:
            compare(page, call, eval(f"explorers.{call}", names))
