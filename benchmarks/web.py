"""The web edition in build/web: its size, what a lesson fetches, drags and the first check."""

from statistics import median
from time import perf_counter

from playwright.sync_api import Browser, Locator, Page

from pcalesson.folders import ROOT
from pcalesson.locale import languages
from tests.harness.lab import chromium
from tests.web.websites import PATIENCE, write
from web.files import size_of
from web.host import serving

from .notebook import STOPWATCH, spiral

SITE = ROOT / "build" / "web"
PHONE = {"viewport": {"width": 390, "height": 844}}
LATENCY = 150  # milliseconds
MEGABITS = 20
MOVES = 70
FETCHED = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"
WAIT_FOR_FEEDBACK = """outputs => {
  window.answered = new Promise((resolve) => {
    const done = () => resolve(performance.now() - watch.actedAt);
    new MutationObserver(done).observe(outputs, { childList: true });
  });
}"""
# Moves the pressed hand once after each refresh, and counts the pictures and the positions.
DRAG = """async (figure, path) => {
  const held = document.activeElement;
  const refresh = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const wanted = new Set();
  const shown = new Set([figure.dataset.shown]);
  new MutationObserver(() => shown.add(figure.dataset.shown)).observe(figure, { attributes: true });
  const labels = () => [...figure.querySelectorAll("[aria-valuetext]")].map((e) => e.ariaValueText);
  wanted.add(`${labels()}`);
  for (const [clientX, clientY] of path) {
    const move = { clientX, clientY, buttons: 1, pointerId: 1, bubbles: true };
    if (held.type === "range") {
      const { left, width } = held.getBoundingClientRect();
      held.value = (held.max * (clientX - left)) / width;
      held.dispatchEvent(new Event("input", move));
    } else held.dispatchEvent(new PointerEvent("pointermove", move));
    wanted.add(`${labels()}`);
    await refresh();
  }
  await refresh();
  return [shown.size, wanted.size];
}"""


def opened(browser: Browser, address: str, **options: object) -> Page:
    """With an empty cache."""
    page = browser.new_page(**options)
    page.goto(address, wait_until="networkidle")
    return page


def first_fetch(browser: Browser, lessons: list[str]) -> None:
    sizes = []
    for address in lessons:
        page = opened(browser, address, service_workers="block", **PHONE)
        sizes.append(page.evaluate(FETCHED) / 1e6)
        page.close()
    print(f"Opening a lesson on a phone fetches {median(sizes):.2f} MB; at most {max(sizes):.2f}.")


def drag(figure: Locator) -> float:
    """The share of the positions passed that are shown, two seconds after scrolling there."""
    page = figure.page
    grip = figure.locator(".pca-knob, .pca-turn").first
    sliders = figure.locator("[type=range]")
    if sliders.count() == 1 or not grip.count():
        grip = sliders.first
    figure.evaluate("figure => figure.scrollIntoView({block: 'center'})")
    page.wait_for_timeout(2000)
    box = grip.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    sweep = [(box["x"] + box["width"] * i / MOVES, y) for i in range(MOVES)]
    page.mouse.move(x, y)
    page.mouse.down()
    path = sweep if grip.get_attribute("type") else spiral(x, y, moves=MOVES, turns=2)
    shown, passed = figure.evaluate(DRAG, path)
    page.mouse.up()
    if passed < 2:
        raise RuntimeError(f"A figure on {page.url} did not move.")
    return min(1, shown / passed)


def drags(browser: Browser, lessons: list[str]) -> None:
    shares = []
    slow = {"latency": LATENCY, "downloadThroughput": MEGABITS * 1e6 / 8, "uploadThroughput": -1}
    for address in lessons:
        page = opened(browser, address, service_workers="block")  # which the slowing would miss
        network = page.context.new_cdp_session(page)
        network.send("Network.enable")
        network.send("Network.emulateNetworkConditions", {"offline": False, **slow})
        shares += map(drag, page.locator(".pca-figure:has([role=slider], [type=range])").all())
        page.close()
    print(f"Drags of {len(shares)} figures at {LATENCY} ms and {MEGABITS} Mbit/s show a median of")
    print(f"  {median(shares):.0%} of the positions passed; at least {min(shares):.0%}.")


def check(exercise: Locator) -> float:
    """Seconds from the key to Python's feedback, by the page's own clock."""
    write(exercise)  # empty boxes would be answered without Python
    exercise.locator(".outputs").evaluate(WAIT_FOR_FEEDBACK)
    exercise.page.keyboard.press("Shift+Enter")
    return exercise.page.evaluate("answered") / 1e3


def exercises_in(page: Page) -> list[Locator]:
    page.add_script_tag(content=STOPWATCH)
    return page.locator(".exercise:has(.run)").all()


def read(page: Page) -> float:
    """Seconds from the first scroll until Python is ready."""
    began = perf_counter()
    page.mouse.wheel(0, 300)
    page.wait_for_function("pagePython.ready", timeout=PATIENCE)
    return perf_counter() - began


def checks(browser: Browser, lessons: list[str]) -> None:
    """Each lesson is opened twice with an empty cache. The second visit goes on offline."""
    at_once: list[float] = []
    reading: list[float] = []
    first: list[float] = []
    later: list[float] = []
    offline: list[float] = []
    for address in lessons:
        with opened(browser, address) as page:
            if not (exercises := exercises_in(page)):
                continue
            at_once.append(check(exercises[0]))
        with opened(browser, address) as page:
            reading.append(read(page))
            opening, *rest = map(check, exercises_in(page))
            first.append(opening)
            later += rest
            page.context.set_offline(True)
            page.goto("about:blank")
            page.goto(address)
            read(page)
            offline.append(check(exercises_in(page)[0]))
    for name, times in {
        "Python's start, from the first scroll,": reading,
        "A lesson's first check after that": first,
        "The same, opened again offline": offline,
        "A first check with no reading": at_once,
        "A later check": later,
    }.items():
        print(f"{name} takes {1e3 * median(times):.0f} ms; at most {1e3 * max(times):.0f}.")


def main() -> None:
    if not SITE.is_dir():
        print("Build the site first: python -m web")
        return
    print(f"The site comes to {size_of(SITE) / 1e6:.1f} MB.")
    with serving(SITE) as site, chromium() as browser:
        lessons = [
            f"{site}/notebooks/{path.name}" for path in sorted(SITE.glob("notebooks/*.html"))
        ]
        for measure in first_fetch, checks, drags:
            measure(browser, lessons)
        for code in languages()[1:]:
            print(f"In {code}/:")
            first_fetch(browser, [one.replace(site, f"{site}/{code}") for one in lessons])
