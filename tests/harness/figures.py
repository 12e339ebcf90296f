"""Use a live figure in a browser as a learner would: with a mouse, a finger and the keys."""

import json
from io import BytesIO
from typing import Any

from PIL import Image
from playwright.sync_api import Locator, Page

from pcalesson.live import Scene

Point = tuple[float, float]
STEPS = 6  # moves in one drag


def middle(part: Locator) -> Point:
    x, y, width, height = box(part)
    return x + width / 2, y + height / 2


def box(part: Locator) -> tuple[float, float, float, float]:
    """Left, top, width and height, in the window's pixels."""
    found = part.bounding_box()
    if not found:
        raise LookupError(f"{part} is not on the page")
    return found["x"], found["y"], found["width"], found["height"]


def on_screen(figure: Locator, scene: Scene, pixel: Any) -> Point:
    """Where one of Matplotlib's pixels lies in the window, in the wide layout."""
    left, top, width, height = box(figure.locator(".pca-stage"))
    across, up = pixel / scene.figure.bbox.size
    return float(left + across * width), float(top + (1 - up) * height)


def shown(figure: Locator) -> list[int]:
    """The index of each control in the frame that was last painted."""
    return json.loads(f"[{figure.get_attribute('data-shown')}]")


def photograph(figure: Locator) -> Image.Image:
    """The picture as it is on screen, without its knobs and buttons."""
    left, top, _, _ = box(figure.locator(".pca-stage"))
    style = f"""
        .pca-stage {{ translate: {-(left % 2)}px {-(top % 2)}px }} /* onto whole screen pixels */
        .pca-stage > :not(img, canvas), .pca-controls {{ visibility: hidden }}"""
    return Image.open(BytesIO(figure.locator(".pca-stage").screenshot(style=style)))


def drag(page: Page, start: Point, *path: Point) -> None:
    page.mouse.move(*start)
    page.mouse.down()
    for point in path:
        page.mouse.move(*point, steps=STEPS)
    page.mouse.up()


def swipe(page: Page, start: Point, end: Point) -> None:
    """Drag with a finger. Chromium treats it as a real one, and may scroll the page with it."""
    session = page.context.new_cdp_session(page)

    def touch(kind: str, *points: Point) -> None:
        fingers = [{"x": x, "y": y} for x, y in points]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    touch("touchStart", start)
    for step in range(1, STEPS + 1):
        x, y = (a + (b - a) * step / STEPS for a, b in zip(start, end, strict=True))
        touch("touchMove", (x, y))
    touch("touchEnd")
    session.detach()
