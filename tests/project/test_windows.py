"""What Windows' Python 3.14 can show under Wine, in folders that are not ASCII.

conda-forge has no Windows build of 3.15, so pip is told to ignore the version that the course
requires, and only the modules that stay valid 3.14 are run. Wine cannot start JupyterLab.
"""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from pcalesson.folders import ROOT
from tests.harness.copies import new_checkout

FIRST_STEPS = """
import locale, os
from importlib.util import find_spec
from pcalesson import check, datasets, pca
print(os.name, locale.getencoding(), [n for n in ("web", "tools", "start") if find_spec(n)])
print(check("faulty_ruler", "c").passed, round(pca(datasets.iris()).explained_ratio[0], 3))
"""


def without_what_wine_lacks(python, folder):
    """A copy of it, in which platform does without WMI, and shutil without CopyFile2."""
    copy = python.parent.copy_into(folder)
    (copy / "DLLs" / "_wmi.pyd").unlink()
    with (copy / "Lib" / "shutil.py").open("a") as source:  # pip's builds skip a sitecustomize
        source.write("del _winapi.CopyFile2\n")
    return copy / python.name


@pytest.fixture(scope="module")
def wine(tmp_path_factory, lacking):
    given = os.environ.get("PCALESSON_WINDOWS_PYTHON")
    if not given or not shutil.which("wine"):
        lacking("these need wine, and a Windows python.exe in PCALESSON_WINDOWS_PYTHON")
    python = without_what_wine_lacks(Path(given), tmp_path_factory.mktemp("windows"))
    settings = {
        "WINEPREFIX": str(tmp_path_factory.mktemp("wine")),
        "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree=;mshtml=;winedbg.exe=",
        "WINEDEBUG": "-all",
        "PIP_IGNORE_REQUIRES_PYTHON": "1",
        "PIP_NO_COMPILE": "0",  # which means: do not compile
    }

    def run(*arguments, cwd, program=python, language="en_US.UTF-8", status=0):
        done = subprocess.run(
            ["wine", program, *arguments],
            cwd=cwd,
            env=os.environ | settings | {"LC_ALL": language},
            input="",
            capture_output=True,
            text=True,
            errors="replace",
            timeout=400,
        )
        assert done.returncode == status, done.stdout + done.stderr
        return (done.stderr if status else done.stdout).split()

    yield run
    subprocess.run(["wineserver", "-k"], env=os.environ | settings, check=False)


def test_start_py_names_the_python_to_install(wine, tmp_path):
    said = " ".join(wine(str(ROOT / "start.py"), cwd=tmp_path, status=1))
    assert re.search(r"The course needs Python 3\.15 or newer, not 3\.14\.\d+: ", said)


def test_start_py_installs_once_under_a_german_name(wine, tmp_path):
    checkout = new_checkout(tmp_path / "Müller" / "pcalesson")
    install = "-c", "import start; start.install('.')"
    assert "Installing" in wine(*install, cwd=checkout)
    assert wine(*install, cwd=checkout) == []
    python = checkout / ".venv/Scripts/python.exe"
    said = wine("-c", FIRST_STEPS, cwd=checkout.parent, program=python)
    assert said == ["nt", "cp1252", "[]", "True", "0.925"]


def test_ones_own_environment_under_a_chinese_name_and_code_page(wine, tmp_path):
    checkout = new_checkout(tmp_path / "张三丰" / "pcalesson")
    chinese = {"language": "zh_CN.UTF-8"}
    wine("-m", "venv", "own", cwd=checkout.parent, **chinese)
    chinese["program"] = checkout.parent / "own/Scripts/python.exe"
    wine("-m", "pip", "install", "-q", "--no-deps", "-e", ".", "numpy", cwd=checkout, **chinese)
    said = wine("-c", FIRST_STEPS, cwd=checkout.parent, **chinese)
    assert said == ["nt", "cp936", "[]", "True", "0.925"]
