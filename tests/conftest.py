import os

import pytest

from tools import lab as lab_tools


@pytest.fixture(scope="session")
def lacking():
    """Skip a test for want of something optional. Under .ci/run, fail it instead."""
    return pytest.fail if os.environ.get("PCALESSON_NO_SKIPS") else pytest.skip


@pytest.fixture(scope="session")
def browser(lacking):
    if not lab_tools.find_chromium():
        lacking("no Chromium found: put one on PATH, or its path in PCALESSON_BROWSER")
    with lab_tools.chromium() as chromium:
        yield chromium


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    with lab_tools.running_lab(browser, tmp_path_factory.mktemp("course")) as running:
        yield running
