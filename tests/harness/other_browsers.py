"""Browsers through Selenium, as Debian packages them. Nothing is downloaded."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

from tests.harness.lab import QUIET, find_chromium

# Selenium would otherwise fetch a driver that it misses, and report on its own use.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")


class NotInstalled(Exception):
    pass


def _program(*names: str) -> str:
    for name in names:
        if path := shutil.which(name):
            return path
    raise NotInstalled(f"{' or '.join(names)} is not on PATH")


@contextmanager
def unwatched_chromium() -> Iterator[WebDriver]:
    """Playwright copies out every message that a page sends, which slows a drag by a quarter."""
    options = webdriver.ChromeOptions()
    options.binary_location = find_chromium() or _program("chromium")
    for argument in "--headless", "--window-size=1280,1200", *QUIET:
        options.add_argument(argument)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    with webdriver.Chrome(options, webdriver.ChromeService(_program("chromedriver"))) as driver:
        yield driver


@contextmanager
def firefox() -> Iterator[WebDriver]:
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit() -> Iterator[WebDriver]:
    program = _program("WebKitWebDriver")
    with _virtual_screen() as display:
        # In the locale "C", WebKit reports a language that JupyterLab cannot use.
        env = os.environ | {"DISPLAY": display, "LC_ALL": "en_US.UTF-8"}
        service = webdriver.WebKitGTKService(program, env=env)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


@contextmanager
def _virtual_screen() -> Iterator[str]:
    """WebKit has no headless mode. Xvfb picks a free display, and prints its number."""
    arguments = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1100x24"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as screen:
        try:
            assert screen.stdout
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()
