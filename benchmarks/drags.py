"""Free drags in JupyterLab: pictures a second, and how late the last one comes."""

import time

from selenium.webdriver import ActionChains
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

from tests.harness.lab import READY, address, running_server
from tests.harness.other_browsers import unwatched_chromium

from .notebook import LARGE, SET_SOURCE, STOPWATCH, scratch_folder, spiral

FREE = ["move_the_points", "drag_an_outlier", "forget_to_center", "two_distances"]
FREE += ["find_the_shadow", "scores_in_3d", "ball_to_cigar", "flatten"]


def free_drag(driver: WebDriver, call: str) -> None:
    driver.execute_script(f"({SET_SOURCE})(arguments[0])", f"explorers.{call}")
    driver.execute_script("await jupyterapp.commands.execute('notebook:run-cell')")
    time.sleep(1.5)
    knob = driver.find_element("css selector", ".pca-knob, .pca-turn")
    box = knob.rect
    # Fast enough to reach a new position at nearly every refresh.
    path = spiral(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, moves=150, turns=5)
    ActionChains(driver).click_and_hold(knob).perform()
    drag = "watch.paints = []; await watch.drag(arguments[0]); return performance.now()"
    stopped = driver.execute_script(drag, path)
    time.sleep(1)
    paints = driver.execute_script("return watch.paints")
    ActionChains(driver).release().perform()
    rate = 1e3 * (len(paints) - 1) / (paints[-1] - paints[0])
    late = max(0, paints[-1] - stopped)
    print(f"{call:26} {rate:3.0f} pictures a second; the last {late:3.0f} ms after the hand stops")


def drags_under(program: str) -> None:
    with (
        scratch_folder() as folder,
        running_server(folder, program) as (url, token),
        unwatched_chromium() as driver,
    ):
        driver.get(address(url, token, "b.ipynb"))
        WebDriverWait(driver, 90).until(lambda _: driver.execute_script(f"return {READY}"))
        driver.execute_script("await jupyterapp.commands.execute('notebook:run-all-cells')")
        driver.execute_script(STOPWATCH)
        for call in [*(f"{name}()" for name in FREE), *LARGE]:
            free_drag(driver, call)


def main() -> None:
    for program in "pcalesson", "jupyterlab":
        print(f"Started as {program}:")
        drags_under(program)
