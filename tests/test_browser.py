"""The course in the real JupyterLab, started by the real command."""

import urllib.error
import urllib.request

import pytest
from playwright.sync_api import expect

from pcalesson import explorers
from tools.lab import command, wait_for_frame


def test_a_lesson_from_opening_to_saving(lab):
    page = lab.open("03_eigenvectors.ipynb")
    outside = []
    page.on(
        "request",
        lambda r: lab.url[:-1] in r.url or r.url.startswith("data:") or outside.append(r.url),
    )
    expect(page.locator(".jp-RenderedImage img")).to_have_count(3)

    for _ in range(2):  # a second run replaces the figures, and does not add to them
        command(page, "notebook:run-all-cells")
        expect(page.locator(".widget-image")).to_have_count(3, timeout=60_000)
    expect(page.locator(".jp-RenderedImage img")).to_have_count(0)

    scene = explorers.turn_a_line().scene
    picture, handle = page.locator(".widget-image").first, page.locator(".noUi-handle").first
    handle.hover()
    handle.focus()
    place = picture.bounding_box()
    for angle in 61, 62:
        page.keyboard.press("ArrowRight")
        wait_for_frame(picture, scene.frame(angle=angle))
    page.mouse.down()
    page.mouse.move(1270, handle.bounding_box()["y"], steps=60)
    page.mouse.up()
    wait_for_frame(picture, scene.frame(angle=180))
    assert picture.bounding_box() == place

    page.set_viewport_size({"width": 700, "height": 900})
    page.wait_for_timeout(1000)
    narrow = picture.bounding_box()
    assert narrow["x"] + narrow["width"] <= 700
    assert narrow["width"] / narrow["height"] == pytest.approx(scene.size[0] / scene.size[1], 0.02)

    command(page, "docmanager:save")
    saved = (lab.folder / "03_eigenvectors.ipynb").read_text(encoding="utf-8")
    assert '"execution_count": 1,' not in saved  # so this is our second run
    assert "widget-view" not in saved and saved.count('"image/png": "') == 3
    assert not outside
    page.close()


def test_the_server_is_local_and_wants_its_token(lab):
    assert lab.url.startswith(("http://localhost:", "http://127.0.0.1:")) and lab.token
    with pytest.raises(urllib.error.HTTPError, match="403"):
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(lab.url + "api/contents")
