"""Install the course into .venv (the first time only), then open it or test it.

python3 start.py         open your copy of the lessons; further arguments go to `pcalesson`
python3 start.py test    run the quick tests; further arguments, such as -m slow, go to pytest

This file keeps to the syntax of Python 3.7, so that an old Python can say what to install.
"""

import gettext
import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# What an installation is made from. The rest of the package is used where it lies.
RECIPE = [ROOT / "pyproject.toml", ROOT / "hatch_build.py"]
RECIPE += sorted(ROOT.glob("pcalesson/launcher/jupyter/**/*.*"))
# Several test files at once, each on one core.
PYTEST = ["pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile"]


def _(message: str) -> str:
    """In the language that --language names. The package cannot be imported yet."""
    words = [word for argument in sys.argv[1:] for word in argument.split("=", 1)]
    after = words[words.index("--language") + 1 :] if "--language" in words else []
    for path in ROOT.glob("pcalesson/locale/*/launcher.mo"):
        if after[:1] == [path.parent.name]:
            with path.open("rb") as file:
                translated = gettext.GNUTranslations(file).gettext(message)
            return translated if can_print(translated) else message
    return message


def can_print(text: str) -> bool:
    try:
        text.encode(sys.stdout.encoding or "utf-8")
    except UnicodeEncodeError:
        return False
    return True


def made_by_another_python() -> bool:
    settings = VENV / "pyvenv.cfg"
    if not settings.exists():
        return False
    major, minor = sys.version_info[:2]
    return f"version = {major}.{minor}.".encode() not in settings.read_bytes()


def install(target: str) -> None:
    """Run pip unless it has already installed this target, so that later starts need no network."""
    recipe = ascii(ROOT).encode() + b"".join(path.read_bytes() for path in RECIPE)
    version = hashlib.sha256(recipe).hexdigest()[:16]
    stamp = VENV / f"installed-{version}-{target.strip('.[]') or 'course'}"
    if stamp.exists() and PYTHON.exists():
        return
    print(
        _("Installing into .venv. This needs the network, and takes a minute or two."), flush=True
    )
    afresh = ["--clear"] if made_by_another_python() else []
    if subprocess.call([sys.executable, "-m", "venv", *afresh, str(VENV)]):
        sys.exit(_("Python could not make .venv. On Debian or Ubuntu, install python3-venv first."))
    if subprocess.call([str(PYTHON), "-m", "pip", "install", "--quiet", "-e", target], cwd=ROOT):
        sys.exit(
            _("The installation failed. pip's reason is above; docs/setup.md has the usual cures.")
        )
    for earlier in VENV.glob("installed-*"):  # going back to an older commit must install again
        if version not in earlier.name:
            earlier.unlink()
    stamp.touch()


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 15):
        this = sys.version.split()[0]
        words = _("The course needs Python 3.15 or newer, not {this}: install it from python.org.")
        sys.exit(words.format(this=this))
    if arguments[:1] == ["test"]:
        install(".[test]")
        one_thread = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
        command = [str(PYTHON), "-m", *PYTEST, *arguments[1:]]
        process = subprocess.Popen(command, cwd=ROOT, env=one_thread)
    else:
        install(".")
        process = subprocess.Popen([str(PYTHON), "-m", "pcalesson", *arguments])
    while True:
        try:
            return process.wait()
        except KeyboardInterrupt:  # the child got it too, and Jupyter asks before it stops
            continue


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
