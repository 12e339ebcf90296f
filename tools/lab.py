"""Drive the real JupyterLab in Chromium, for tests and benchmarks."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Locator, Page, sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
PANEL = "jupyterapp.shell.currentWidget"


def find_chromium() -> str | None:
    """The browser named by PCALESSON_BROWSER, or else one on PATH."""
    names = [os.environ.get("PCALESSON_BROWSER"), "chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, (shutil.which(name) for name in names if name)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)


@dataclass
class Lab:
    browser: Browser
    folder: Path
    url: str
    token: str

    def open(self, notebook: str, width: int = 1280, height: int = 900, **options: Any) -> Page:
        """A fresh page with `notebook` open and its kernel ready."""
        page = self.browser.new_page(viewport={"width": width, "height": height}, **options)
        workspace = f"w{time.time_ns()}"
        page.goto(f"{self.url}lab/workspaces/{workspace}/tree/{notebook}?token={self.token}")
        page.wait_for_function(
            f"window.jupyterapp && {PANEL}?.sessionContext?.session?.kernel?.status == 'idle'",
            timeout=90_000,
        )
        return page


def command(page: Page, name: str, **arguments: Any) -> None:
    """Run one of JupyterLab's commands, such as notebook:run-all-cells, and wait for it."""
    page.evaluate(
        "async ([n, a]) => { await jupyterapp.commands.execute(n, a) }", [name, arguments]
    )


def wait_for_frame(picture: Locator, frame: bytes) -> None:
    """Wait until a live picture holds exactly these bytes."""
    read = """image => fetch(image.src).then(reply => reply.arrayBuffer())
        .then(bytes => crypto.subtle.digest("SHA-256", bytes))
        .then(digest => Array.from(new Uint8Array(digest)), () => [])"""
    for _ in range(200):
        if bytes(picture.evaluate(read)) == hashlib.sha256(frame).digest():
            return
        picture.page.wait_for_timeout(100)
    raise TimeoutError("The expected picture never appeared.")


@contextmanager
def running_lab(browser: Browser, folder: Path) -> Iterator[Lab]:
    """`pcalesson FOLDER`, kept apart from the user's own Jupyter settings."""
    with tempfile.TemporaryDirectory() as home:
        places = {f"JUPYTER_{kind}_DIR": home for kind in ("CONFIG", "DATA", "RUNTIME")}
        options = ["--no-browser", "--allow-root", "--LabApp.expose_app_in_browser=True"]
        log = Path(home, "server.log")
        with log.open("w") as output:
            server = subprocess.Popen(
                [sys.executable, "-m", "pcalesson", str(folder), *options],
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
                    raise RuntimeError(f"JupyterLab did not start:\n{log.read_text()}")
                time.sleep(0.1)
            info = json.loads(next(Path(home).glob("jpserver-*.json")).read_text())
            yield Lab(browser, folder, info["url"], info["token"])
        finally:
            server.terminate()
            server.wait(30)
