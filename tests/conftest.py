import os
import shutil
from contextlib import ExitStack
from importlib.util import find_spec
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pcalesson import locale
from tests.harness import lab as lab_tools
from tests.harness import other_browsers
from tests.web.built_site import built_site
from web import EXTRA
from web.host import serving

SLOW_FIXTURES = {"browser", "driver", "wine", "web_tools", "run_pspp", "run_psych"}
SLOW_TESTS = (
    "tests/workbench/test_workbench.py",
    "tests/launcher/test_update.py::test_killed_after_any_step",
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """A plain run leaves out the slow tests. `-m slow` runs them, and so does naming their file."""
    for item in items:
        fixtures = getattr(item, "fixturenames", [])
        if SLOW_FIXTURES.intersection(fixtures) or item.nodeid.startswith(SLOW_TESTS):
            item.add_marker("slow")
    chosen = config.args_source == config.ArgsSource.ARGS or config.option.keyword
    if not chosen and not config.option.markexpr:
        config.option.markexpr = "not slow"


@pytest.fixture(autouse=True)
def in_english():
    """A test that changes the language leaves the next one alone."""
    with locale.using(locale.ENGLISH):
        yield


@pytest.fixture
def chinese():
    locale.language("zh")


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


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def driver(request, lacking):
    with ExitStack() as stack:
        try:
            started = stack.enter_context(getattr(other_browsers, request.param)())
        except other_browsers.NotInstalled as missing:
            lacking(str(missing))
        yield started


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    with lab_tools.running_lab(browser, tmp_path_factory.mktemp("course")) as running:
        yield running


@pytest.fixture(scope="session")
def web_tools(lacking):
    if not all(map(find_spec, EXTRA)) or not shutil.which("npm"):
        lacking("the web edition needs npm and the web extra")


@pytest.fixture(scope="session")
def site(web_tools, tmp_path_factory):
    """The web edition, built with no faults. PCALESSON_SITE may name one that is built already."""
    if built := os.environ.get("PCALESSON_SITE"):
        return Path(built).resolve()
    own = tmp_path_factory.getbasetemp()
    of_the_run = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    return built_site(of_the_run / "web")


@pytest.fixture(scope="session")
def host(site):
    """The site's address, which is not at the root of its host."""
    with serving(site.parent) as address:
        yield f"{address}/{site.as_uri().rpartition('/')[2]}"


@pytest.fixture
def visit(browser):
    """Open a page. The test fails on a console error, or on a request that leaves the site."""
    contexts, faults = [], []

    def visit(address, name, beside=None, script="", **options):
        def note(request):
            if not request.url.startswith((address, "data:", "blob:")):
                faults.append(f"outside request: {request.url}")

        options.setdefault("service_workers", "block")  # which would hide requests from a test
        context = beside.context if beside else browser.new_context(**options)
        contexts.append(context)
        context.set_offline(address.startswith("file:"))  # a host's policy does the blocking
        page = context.new_page()
        page.add_init_script(script)
        page.on("request", note)
        page.on("console", lambda line: line.type == "error" and faults.append(line.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.goto(f"{address}/{name}.html")
        expect(page.locator(".explorer:not(:has([data-shown]))")).to_have_count(0, timeout=30_000)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []
