"""This installation's version and place, and the commands that work with it."""

import os
import re
import shlex
import subprocess
import sys
import tomllib
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

from .. import folders


def package_version() -> str:
    """A checkout may have moved to another version since it was installed."""
    if not folders.IN_CHECKOUT:
        return version("pcalesson")
    return tomllib.loads((folders.ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]


def release(text: str) -> list[int]:
    """A version's numbers, which put 0.10.0 after 0.9.0."""
    return [int(number) for number in re.findall(r"(?:^|\.)(\d{1,9})", text)]


def source_id() -> str:
    """Tells this installation's lessons from another's, by where they are."""
    return sha256(os.fsencode(folders.NOTEBOOKS)).hexdigest()[:8]


def program() -> str | None:
    """How start.py is called, if it made this environment. `pcalesson` is not on PATH then."""
    if Path(sys.prefix).resolve() != folders.ROOT / ".venv":
        return None
    return "py start.py" if os.name == "nt" else "python3 start.py"


def typed(*words: object) -> str:
    """A command as this system's shell takes it."""
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return join([str(word) for word in words])
