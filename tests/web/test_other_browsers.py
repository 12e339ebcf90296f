"""The web edition in Firefox and in WebKit."""

import pytest
from selenium.common import NoSuchFrameException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.support.ui import WebDriverWait

from tests.web.websites import LISTEN

RIGHT = 'answer = "c"\ncheck("faulty_ruler", answer)'
RULER = "[data-key=faulty_ruler]"
CENTRE = "[data-key=center]"


def find(driver, selector):
    wait = WebDriverWait(driver, 90, 0.1, [NoSuchFrameException])  # as while the page changes
    found = wait.until(lambda _: driver.find_element("css selector", selector))
    driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", found)
    return found


def enter(driver, cell, source):
    for button in driver.find_elements("css selector", f"{cell} .to-code:not([hidden])"):
        driver.execute_script("arguments[0].click()", button)
    find(driver, cell)  # scrolling to it brings the editor
    find(driver, f"{cell} .cm-content").click()
    ActionChains(driver).key_down(Keys.CONTROL).send_keys("a").key_up(Keys.CONTROL).perform()
    ActionChains(driver).send_keys(source.replace("\n", Keys.ENTER)).perform()
    ActionChains(driver).key_down(Keys.SHIFT).send_keys(Keys.ENTER).key_up(Keys.SHIFT).perform()


def test_an_exercise_by_keyboard_with_a_stop_and_a_reload(driver, host):
    driver.set_window_size(1280, 900)
    driver.get(f"{host}/notebooks/01_centering.html")
    driver.execute_script(LISTEN)
    enter(driver, RULER, RIGHT)
    assert find(driver, f"{RULER} .right").is_displayed()
    enter(driver, CENTRE, "while True: pass")
    WebDriverWait(driver, 90, 0.1).until(lambda _: driver.execute_script("return isInLastCell"))
    find(driver, f"{CENTRE} .python button").click()
    assert "Stopped" in find(driver, f"{CENTRE} .note").text

    driver.refresh()
    assert find(driver, f"{RULER} textarea").get_property("value") == RIGHT
    assert find(driver, "#contents [aria-current]").get_attribute("data-solved").startswith("1/")
    find(driver, f"{RULER} [value=a]").click()
    find(driver, f"{RULER} .run").click()
    assert find(driver, f"{RULER} .wrong").is_displayed()


@pytest.mark.parametrize("place", ["folder", "host"])
def test_a_narrow_window_by_hand_and_by_keyboard(driver, site, host, place):
    driver.set_window_size(500, 900)
    driver.get(f"{site.as_uri() if place == 'folder' else host}/notebooks/03_eigenvectors.html")
    WebDriverWait(driver, 30).until(
        lambda _: (
            find(driver, ".pca-stage").size["height"] > find(driver, ".pca-stage").size["width"]
        )
    )
    knob = find(driver, ".pca-knob")
    other_end = driver.find_element("css selector", ".pca-knob + .pca-knob")
    hand = ActionChains(driver, devices=[PointerInput("touch", "finger")])
    hand.drag_and_drop_by_offset(
        knob, round((other_end.rect["x"] - knob.rect["x"]) / 2), 0
    ).perform()
    find(driver, ".pca-figure[data-shown='90']")
    ActionChains(driver).send_keys(Keys.ARROW_LEFT).perform()
    find(driver, ".pca-figure[data-shown='91']")
    assert find(driver, ".pca-value").text == "91°"

    find(driver, "header button").click()
    find(driver, "#contents a[href='#recap']").click()
    assert not find(driver, "#contents").is_displayed()
    find(driver, "[type=search]").send_keys("normalize", Keys.ENTER)
    assert find(driver, "#search-results a").text.startswith("07 · ")
