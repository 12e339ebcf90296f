"""What a wheel and an editable installation hold, and that they work in any folder."""

import ast
import json
import subprocess
import sys
import sysconfig
import tomllib
import venv
import zipfile
from importlib.metadata import requires
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement

import start
from pcalesson.folders import DATA, ROOT, lesson_files
from tests.harness.copies import new_checkout

SERVER_SETTING = "etc/jupyter/jupyter_server_config.d/pcalesson.json"


def build(kind, checkout, into):
    code = f"import sys, hatchling.build as b; b.build_{kind}(sys.argv[1])"
    subprocess.run([sys.executable, "-c", code, into], cwd=checkout, check=True)
    return zipfile.ZipFile(next(into.glob("*.whl")))


def test_the_wheel_works_away_from_the_checkout(tmp_path):
    checkout = new_checkout(tmp_path / "checkout")
    for name in "notebooks/private.csv", "notebooks/private.ipynb", "data/private.csv":
        (checkout / name).write_text("a teacher's own")
    (checkout / "notebooks/my_course.py").write_text("")
    wheel = build("wheel", checkout, tmp_path)
    wheel.extractall(tmp_path)
    assert not [name for name in wheel.namelist() if "private" in name or ".pyc" in name]
    assert any(name.endswith(SERVER_SETTING) for name in wheel.namelist())
    assert not [name for name in wheel.namelist() if name.endswith(".po")]
    assert any(name.endswith("licenses/pcalesson/plots/fonts/OFL.txt") for name in wheel.namelist())
    assert {p.name for p in (tmp_path / "pcalesson/data").iterdir()} >= {
        p.name for p in DATA.glob("*.*")
    }
    code = "from pcalesson.launcher.command import main; main(['--copy-only'])"
    code += "; from pcalesson import datasets as d; print(d.DATA, d.iris())"
    output = subprocess.check_output([sys.executable, "-X", "utf8", "-c", code], cwd=tmp_path)
    assert str(tmp_path / "pcalesson") in output.decode().splitlines()[1]
    copy = tmp_path / "pca-course"
    assert len(lesson_files(copy)) == len(lesson_files())
    for name in "guides/teaching.md", "guides/glossary.md", "guides/summary.md", "my_course.py":
        assert (copy / name).exists()

    code = "from pcalesson.launcher.command import main; main(['--copy-only', '--language=zh'])"
    output = subprocess.check_output([sys.executable, "-X", "utf8", "-c", code], cwd=tmp_path)
    assert "已更新 guides/glossary.md" in output.decode()
    assert all("language(" in path.read_text("utf-8") for path in lesson_files(copy))


@pytest.mark.parametrize("home", ["Müller", "张三丰"])
def test_an_editable_installation_in_any_folder(tmp_path, home):
    checkout = new_checkout(tmp_path / home / "pcalesson")
    wheel = build("editable", checkout, tmp_path)
    assert any(name.endswith(SERVER_SETTING) for name in wheel.namelist())
    assert not any(wheel.read(name) for name in wheel.namelist() if name.endswith(".pth"))

    venv.create(tmp_path / "env")
    paths = sysconfig.get_paths("venv", {"base": tmp_path / "env", "platbase": tmp_path / "env"})
    wheel.extractall(paths["purelib"])
    code = f"""import sys; sys.path.append({sysconfig.get_path("purelib")!a})
from importlib.util import find_spec
import pcalesson.datasets
print(ascii(pcalesson.__file__), [name for name in ("web", "tools", "start") if find_spec(name)])"""
    # Beside the checkout, whose folder has the package's name and must not be taken for it.
    python = Path(paths["scripts"], "python")
    output = subprocess.check_output([python, "-c", code], cwd=checkout.parent, text=True)
    assert output == f"{str(checkout / 'pcalesson' / '__init__.py')!a} []\n"


def test_requirements_give_the_five_libraries():
    lines = (ROOT / "requirements.txt").read_text("utf-8").splitlines()
    always = [line for line in requires("pcalesson") if "extra" not in line]
    names = {Requirement(line).name for line in always} | set(lines)
    assert {"-e .", "jupyterlab", "numpy", "matplotlib", "ipywidgets", "nbval>=0.11"} <= names


def test_start_py_installs_only_when_something_has_changed(tmp_path, monkeypatch):
    recipe, calls = tmp_path / "recipe", []
    for name, value in ("VENV", tmp_path), ("PYTHON", recipe), ("RECIPE", [recipe]):
        monkeypatch.setattr(start, name, value)
    monkeypatch.setattr(subprocess, "call", lambda command, **_: calls.append(command[-1]))
    for content, target in ("1", "."), ("1", ".[test]"), ("1", "."), ("2", "."), ("1", "."):
        recipe.write_text(content)
        start.install(target)
    assert calls[1::2] == [".", ".[test]", ".", "."]


@pytest.mark.parametrize(("minor", "is_kept"), [(sys.version_info.minor, True), (1, False)])
def test_start_py_replaces_the_venv_of_another_python(tmp_path, monkeypatch, minor, is_kept):
    def without_pip(command, **_):
        return "venv" in command and subprocess.run([*command, "--without-pip"]).returncode

    (tmp_path / "pyvenv.cfg").write_text(f"home = /old\nversion = 3.{minor}.4\n")
    (tmp_path / "a package").touch()
    monkeypatch.setattr(start, "VENV", tmp_path)
    monkeypatch.setattr(subprocess, "call", without_pip)
    start.install(".")
    assert (tmp_path / "a package").exists() == is_kept


def test_an_older_python_is_told_what_to_install(monkeypatch):
    for name in "start.py", "pcalesson/__init__.py":
        ast.parse((ROOT / name).read_text("utf-8"), feature_version=(3, 7))
    monkeypatch.setattr(start, "install", pytest.fail)
    monkeypatch.setattr(start, "sys", SimpleNamespace(**vars(sys) | {"version_info": (3, 14, 7)}))
    with pytest.raises(SystemExit, match=r"needs Python 3\.15 .*python\.org\.$"):
        start.main([])


def test_every_file_requires_the_same_versions():
    python = (ROOT / ".python-version").read_text().strip()
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert project["requires-python"] == f">={python}"
    for name in "package.json", "web/node/package.json":
        assert json.loads((ROOT / name).read_bytes())["engines"] == {"node": ">=26"}
