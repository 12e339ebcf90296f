"""Build the web edition once in a run, however many of pytest-xdist's workers ask for it."""

import subprocess
import sys
import time

from web import ROOT

PATIENCE = 1200  # seconds
NAME = "a stick"  # with a space, as a folder on a USB stick may have


def built_site(shared, command=(sys.executable, "-m", "web")):
    """The worker that makes the folder `shared` builds the site in it. The others wait."""
    ended = shared / "ended"
    try:
        shared.mkdir()
    except FileExistsError:
        wait_for(ended)
    else:
        try:
            subprocess.run([*command, shared / NAME], cwd=ROOT, check=True)
            (shared / "faultless").touch()
        finally:
            ended.touch()
    assert (shared / "faultless").exists(), "The build failed in another worker."
    return shared / NAME


def wait_for(path):
    deadline = time.monotonic() + PATIENCE
    while not path.exists():
        assert time.monotonic() < deadline, "The worker that builds the site has not finished."
        time.sleep(0.2)
