"""The table page in build/web: from choosing a file of 10,000 × 50 to its figures and report."""

import os
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np
import openpyxl
from playwright.sync_api import Browser

from pcalesson.folders import ROOT
from tests.harness.lab import chromium
from web.host import serving

SITE = Path(os.environ.get("PCALESSON_SITE", ROOT / "build" / "web"))
SHAPE = 10_000, 50
RUNS = 3
# Times the next change of a control, until the frame after the result. Also notes the longest
# wait between two frames, which is how long the page did not respond.
WATCH = """() => {
  window.watched = new Promise((resolve) => addEventListener("change", async () => {
    const frame = () => new Promise((done) => requestAnimationFrame(() => done(performance.now())));
    const desk = document.querySelector("#desk");
    const start = performance.now();
    let [last, longest, framesAfter] = [start, 0, 0];
    while (framesAfter < 2) {
      const now = await frame();
      [last, longest] = [now, Math.max(longest, now - last)];
      if (!desk.hidden && !desk.ariaBusy) framesAfter += 1;
    }
    resolve([last - start, longest]);
  }, { capture: true, once: true }));
}"""


def files() -> dict[str, bytes]:
    """A name, a group and 50 measurements of four decimals in each row."""
    n, d = SHAPE
    rng = np.random.default_rng(0)
    values = rng.normal(size=(n, 3)) @ rng.normal(size=(3, d)) + rng.normal(size=(n, d))
    rows = [["name", "group", *(f"x{j}" for j in range(d))]]
    rows += [[f"s{i}", "abc"[i % 3], *row] for i, row in enumerate(values.round(4).tolist())]
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    book.save(workbook := BytesIO())
    text = "\n".join(",".join(map(str, row)) for row in rows)
    return {"table.csv": text.encode(), "table.xlsx": workbook.getvalue()}


def timed(browser: Browser, address: str, file: Path) -> list[float]:
    """In a new page: the first result and its longest freeze, then a change of scaling."""
    page = browser.new_page(service_workers="block")
    page.goto(f"{address}/your-table.html")
    page.wait_for_function("window.pagePython.ready", timeout=120_000)
    page.evaluate(WATCH)
    page.locator("[type=file]").set_input_files(file)
    first = page.evaluate("watched")
    page.locator("[data-figure=biplot] svg").wait_for()
    page.evaluate(WATCH)
    page.get_by_label("Scaling").select_option(label="As measured")
    change, _ = page.evaluate("watched")
    page.close()
    return [*first, change]


def main() -> None:
    with TemporaryDirectory() as folder, serving(SITE) as address, chromium() as browser:
        for name, content in files().items():
            file = Path(folder, name)
            file.write_bytes(content)
            runs = [timed(browser, address, file) for _ in range(RUNS)]
            first, freeze, change = map(median, zip(*runs, strict=True))
            print(
                f"{name} ({len(content) / 1e6:.1f} MB): the result takes {first / 1000:.1f} s, "
                f"with frames at most {freeze:.0f} ms apart. A new scaling takes {change:.0f} ms."
            )
