"""A drag in Firefox and in WebKit."""

from base64 import b64decode
from io import BytesIO

from PIL import Image
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.ui import WebDriverWait

from pcalesson import explorers
from tests.harness.lab import READY, address, running_server, write_notebook
from tests.harness.likeness import ALIKE, difference

# WebKit's screenshots of an element come out partly black, so the two layers are joined by hand.
PICTURE = """
const [background, canvas] = document.querySelector(".pca-stage").children;
const { width, height } = canvas;
const both = Object.assign(document.createElement("canvas"), { width, height });
const pen = both.getContext("2d");
for (const layer of [background, canvas]) pen.drawImage(layer, 0, 0, width, height);
return both.toDataURL().split(",")[1];"""


def test_a_drag_and_then_the_keys(driver, tmp_path):
    def wait_until(condition):
        WebDriverWait(driver, 90, 0.1).until(
            lambda _: driver.execute_script(f"return Boolean({condition})"), condition
        )

    def wait_for_angle(angle):
        wait_until(f"document.querySelector('.pca-figure[data-shown=\"{angle}\"]')")

    def find(selector):
        return driver.find_elements("css selector", selector)

    write_notebook(tmp_path / "a.ipynb", "from pcalesson import explorers\nexplorers.turn_a_line()")
    with running_server(tmp_path) as (url, token):
        driver.set_window_size(1400, 1000)
        driver.get(address(url, token, "a.ipynb"))
        wait_until(READY)
        driver.execute_script("jupyterapp.commands.execute('notebook:run-all-cells')")
        wait_for_angle(60)

        knob, other_end = find(".pca-knob")
        to_upright = round((other_end.rect["x"] - knob.rect["x"]) / 2)
        ActionChains(driver).drag_and_drop_by_offset(knob, to_upright, -10).perform()
        wait_for_angle(90)
        ActionChains(driver).send_keys("x", Keys.ARROW_LEFT).perform()
        wait_for_angle(91)
        ActionChains(driver).click(find(".noUi-handle")[0]).send_keys(Keys.PAGE_UP).perform()
        wait_for_angle(101)
        assert find(".pca-value")[0].text == "101°"

        picture = Image.open(BytesIO(b64decode(driver.execute_script(PICTURE))))
        assert difference(picture, explorers.turn_a_line().scene.image(angle=101)) <= ALIKE
