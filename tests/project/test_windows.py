"""Both of the README's routes, with Windows' Python under Wine, in folders that are not ASCII.

Wine cannot load extensions that are written in Rust, so JupyterLab itself is not started.
"""

import os
import shutil
import subprocess

import pytest

from tests.harness.copies import new_checkout

FIRST_STEPS = """
import locale, os
from importlib.util import find_spec
from pcalesson import check, datasets, explorers, pca
print(os.name, locale.getencoding(), [n for n in ("web", "tools", "start") if find_spec(n)])
print(check("faulty_ruler", "c").passed, round(pca(datasets.iris()).explained_ratio[0], 3))
print(explorers.turn_a_line().scene.still()[1:4].decode())
"""


@pytest.fixture(scope="module")
def wine(tmp_path_factory, lacking):
    python = os.environ.get("PCALESSON_WINDOWS_PYTHON")
    if not python or not shutil.which("wine"):
        lacking("these need wine, and a Windows python.exe in PCALESSON_WINDOWS_PYTHON")
    settings = {
        "WINEPREFIX": str(tmp_path_factory.mktemp("wine")),
        "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree=;mshtml=",
        "WINEDEBUG": "-all",
        "PIP_NO_COMPILE": "0",  # which means: do not compile
    }

    def run(*arguments, cwd, program=python, language="en_US.UTF-8"):
        done = subprocess.run(
            ["wine", program, *arguments],
            cwd=cwd,
            env=os.environ | settings | {"LC_ALL": language},
            input="",
            capture_output=True,
            text=True,
            errors="replace",
            timeout=900,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout.split()

    yield run
    subprocess.run(["wineserver", "-k"], env=os.environ | settings, check=False)


def test_start_py_under_a_german_name(wine, tmp_path):
    checkout = new_checkout(tmp_path / "Müller" / "pcalesson")
    assert wine("start.py", "--version", cwd=checkout)[-2] == "pcalesson"
    assert "Installing" not in wine("start.py", "--version", cwd=checkout)
    python = checkout / ".venv/Scripts/python.exe"
    said = wine("-c", FIRST_STEPS, cwd=checkout.parent, program=python)
    assert said == ["nt", "cp1252", "[]", "True", "0.925", "PNG"]


def test_requirements_under_a_chinese_name_and_code_page(wine, tmp_path):
    checkout = new_checkout(tmp_path / "张三丰" / "pcalesson")
    chinese = {"language": "zh_CN.UTF-8"}
    wine("-m", "venv", "own", cwd=checkout.parent, **chinese)
    chinese["program"] = checkout.parent / "own/Scripts/python.exe"
    wine("-m", "pip", "install", "-q", "-r", "requirements.txt", cwd=checkout, **chinese)
    said = wine("-c", FIRST_STEPS, cwd=checkout.parent, **chinese)
    assert said == ["nt", "cp936", "[]", "True", "0.925", "PNG"]
