"""What the build takes from npm and PyPI, and the programs that it runs."""
# stays English: only the person who builds the site reads its messages

import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from . import HERE, ROOT, CannotBuild

NODE = HERE / "node"  # its package.json pins the libraries
PACKAGES = NODE / "node_modules"
# Their wheels must be for the Python and the platform of that Pyodide.
LIBRARIES = {"numpy": "2.6.0", "chardet": "7.9.0", "python-calamine": "0.12.0"}
PYTHON = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"
OLDEST_NODE = 26


def require_node() -> None:
    advice = f"The web edition needs Node.js {OLDEST_NODE} or newer, with its npm."
    if not shutil.which("node") or not shutil.which("npm"):
        raise CannotBuild(f"{advice} Install it first.")
    version = _run(["node", "--version"], NODE).strip().removeprefix("v")
    if int(version.partition(".")[0]) < OLDEST_NODE:
        raise CannotBuild(f"{advice} This is {version}.")


def install_npm_packages() -> None:
    options = ["--no-package-lock", "--no-audit", "--ignore-scripts", "--prefer-offline"]
    _run([shutil.which("npm") or "npm", "install", *options], NODE)


def library_wheel(name: str) -> Path:
    """It is downloaded once."""
    version = LIBRARIES[name]
    folder = ROOT / "build" / "downloads" / f"{name}-{version}-{PLATFORM}"
    if not any(folder.glob("*.whl")):
        target = ["--python-version", PYTHON, "--platform", PLATFORM, "--only-binary=:all:"]
        pip = [sys.executable, "-m", "pip", "download", "--dest", str(folder)]
        _run([*pip, *target, "--no-deps", f"{name}=={version}"], ROOT)
    return next(folder.glob("*.whl"))


def course_wheel(folder: Path) -> Path:
    _run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", str(folder)], ROOT)
    return next(folder.glob("*.whl"))


def ask_node(script: str, question: object) -> Any:
    """Run one of the scripts in node/, which read JSON and write JSON."""
    return json.loads(_run(["node", script], NODE, json.dumps(question)))


def bundled(entry: Path, name: str) -> bytes:
    """A module with its npm libraries, as one script that sets the global `name` to its exports."""
    return str(ask_node("bundle.mjs", {"entry": str(entry), "name": name})).encode()


def _run(command: list[str], folder: Path, text: str = "") -> str:
    done = subprocess.run(
        command, cwd=folder, input=text, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        raise CannotBuild(f"This command failed: {' '.join(command)}\n{done.stderr[-2000:]}")
    return done.stdout
