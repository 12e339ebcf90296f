"""Drive the real JupyterLab in Chromium, for tests and benchmarks."""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import nbformat
from playwright.sync_api import Browser, Locator, Page, expect, sync_playwright

from pcalesson.launcher.server import OFFLINE

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
SERVER_OPTIONS = [
    "--no-browser",
    "--LabApp.expose_app_in_browser=True",
    "--JupyterNotebookApp.expose_app_in_browser=True",
]
PANEL = "jupyterapp.shell.currentWidget"
READY = f"window.jupyterapp && {PANEL}?.sessionContext?.session?.kernel?.status == 'idle'"


def find_chromium() -> str | None:
    """The browser named by PCALESSON_BROWSER, or else one on PATH."""
    names = [os.environ.get("PCALESSON_BROWSER"), "chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, (shutil.which(name) for name in names if name)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)


def address(url: str, token: str, notebook: str, program: str = "pcalesson") -> str:
    """Where `notebook` opens on its own, whatever was open before."""
    place = "notebooks" if program == "notebook" else f"lab/workspaces/w{time.time_ns()}/tree"
    return f"{url}{place}/{notebook}?token={token}"


@dataclass
class Lab:
    browser: Browser
    folder: Path
    url: str
    token: str
    program: str = "pcalesson"

    def open(self, notebook: str, width: int = 1280, height: int = 900, **options: Any) -> Page:
        """A fresh page with `notebook` open and its kernel ready."""
        page = self.browser.new_page(viewport={"width": width, "height": height}, **options)
        page.goto(address(self.url, self.token, notebook, self.program))
        page.wait_for_function(READY, timeout=90_000)
        return page


def command(page: Page, name: str, **arguments: Any) -> None:
    """Run one of JupyterLab's commands, such as notebook:run-all-cells, and wait for it."""
    page.evaluate(
        "async ([n, a]) => { await jupyterapp.commands.execute(n, a) }", [name, arguments]
    )


def wait_for_frame(figure: Locator, *position: int) -> None:
    """Wait until a live figure has painted the frame with its controls at these indices."""
    expect(figure).to_have_attribute("data-shown", ",".join(map(str, position)), timeout=20_000)


@contextmanager
def running_server(folder: Path, program: str = "pcalesson") -> Iterator[tuple[str, str]]:
    """The address and token of a server that is kept apart from the user's own Jupyter settings.

    program: pcalesson, or jupyterlab or notebook for those as they come.
    """
    with tempfile.TemporaryDirectory() as home:
        places = {f"JUPYTER_{kind}_DIR": home for kind in ("CONFIG", "DATA", "RUNTIME")}
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        options = [
            f"--port={port}",
            *SERVER_OPTIONS,
        ]
        if program != "pcalesson":
            options += ["--allow-root", *OFFLINE]
        log = Path(home, "server.log")
        with log.open("w") as output:
            server = subprocess.Popen(
                [sys.executable, "-m", program, str(folder), *options],
                env=os.environ | places,
                stdout=output,
                stderr=output,
            )
        try:
            deadline = time.monotonic() + 60
            while "is running at" not in log.read_text() or not list(
                Path(home).glob("jpserver-*.html")
            ):
                if server.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"{program} did not start:\n{log.read_text()}")
                time.sleep(0.1)
            info = json.loads(next(Path(home).glob("jpserver-*.json")).read_text())
            yield info["url"], info["token"]
        finally:
            server.terminate()
            server.wait(30)


@contextmanager
def running_lab(browser: Browser, folder: Path, program: str = "pcalesson") -> Iterator[Lab]:
    with running_server(folder, program) as (url, token):
        yield Lab(browser, folder, url, token, program)


def write_notebook(path: Path, *sources: str) -> None:
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), path)
