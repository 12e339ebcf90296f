"""Time the built site from key press to picture: python -m web.timing [ADDRESS OF THE SITE]"""

import sys
from statistics import median, quantiles

from pcalesson.folders import lesson_files
from tools.lab import chromium

from . import ROOT

STOPWATCH = ROOT / "benchmarks" / "stopwatch.js"


def main(site: str) -> None:
    delays = []
    with chromium() as browser:
        page = browser.new_page()
        for lesson in lesson_files():
            page.goto(f"{site}/notebooks/{lesson.stem}.html", wait_until="networkidle")
            page.add_script_tag(path=STOPWATCH)
            for figure in page.locator(".pca-figure:has([type=range])").all():
                slider = figure.locator("[type=range]").first
                slider.focus()
                page.wait_for_timeout(1000)
                start, last = int(slider.input_value()), int(slider.get_attribute("max") or 0)
                room, key = max((start, "ArrowLeft"), (last - start, "ArrowRight"))
                for _ in range(min(room, 10)):
                    page.keyboard.press(key)
                    page.wait_for_timeout(100)
                    delays.append(page.evaluate("watch.delay()"))
    slow = quantiles(delays, n=20)[-1]
    print(f"{len(delays)} presses: median {median(delays):.0f} ms, 95th percentile {slow:.0f} ms")


if __name__ == "__main__":
    main(sys.argv[1].rstrip("/") if sys.argv[1:] else (ROOT / "build" / "web").as_uri())
