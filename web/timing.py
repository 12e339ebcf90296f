"""Time the built site from key press to picture: python -m web.timing [ADDRESS OF THE SITE]"""

import sys
from statistics import median, quantiles

from tools.lab import chromium

from . import ROOT

# A task queued from an animation frame runs once the page has painted that frame.
WATCH = """explorer => {
  window.presses = [];
  explorer.onkeydown = ({timeStamp}) => {
    const patch = () => explorer.querySelector("img + img"), before = patch()?.currentSrc;
    const look = refreshes => requestAnimationFrame(() => {
      if (!patch()?.complete || patch().currentSrc == before) return look(refreshes + 1);
      setTimeout(() => presses.push([performance.now() - timeStamp, refreshes]));
    });
    look(1);
  };
}"""


def main(site: str) -> None:
    presses = []
    with chromium() as browser:
        page = browser.new_page()
        for lesson in sorted(ROOT.glob("notebooks/*.ipynb")):
            page.goto(f"{site}/notebooks/{lesson.stem}.html")
            for explorer in page.locator(".explorer").all():
                slider = explorer.locator("[type=range]").first
                slider.focus()
                explorer.evaluate(WATCH)
                page.wait_for_timeout(1000)
                last, key = slider.get_attribute("max"), "ArrowRight"
                for count in range(1, 11):
                    key = {"0": "ArrowRight", last: "ArrowLeft"}.get(slider.input_value(), key)
                    page.keyboard.press(key)
                    page.wait_for_timeout(100)
                    page.wait_for_function(f"presses.length == {count}")
                presses += page.evaluate("presses")
    times, refreshes = zip(*presses, strict=True)
    print(f"{len(times)} key presses, {refreshes.count(1)} ready at the next refresh")
    print(f"median {median(times):.0f} ms, 95th percentile {quantiles(times, n=20)[-1]:.0f} ms")


if __name__ == "__main__":
    main(sys.argv[1].rstrip("/") if sys.argv[1:] else (ROOT / "build" / "web").as_uri())
