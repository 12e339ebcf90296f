import shutil
import subprocess
import sys
import zipfile

import pytest

from pcalesson.cli import main
from pcalesson.folders import DATA, NOTEBOOKS


def test_copying_never_overwrites(tmp_path, capsys):
    folder = tmp_path / "my course"
    main([str(folder), "--copy-only"])
    (folder / "01_centering.ipynb").write_text("my work")
    (folder / "02_covariance.ipynb").unlink()
    main([str(folder), "--copy-only"])
    assert (folder / "01_centering.ipynb").read_text() == "my work"
    assert {p.name for p in folder.iterdir()} == {p.name for p in NOTEBOOKS.glob("*.ipynb")}
    assert "Copied 1 " in capsys.readouterr().out


def test_a_file_in_the_way_is_named(tmp_path):
    (tmp_path / "taken").write_text("mine")
    with pytest.raises(SystemExit, match=r"cannot copy .*taken"):
        main([str(tmp_path / "taken"), "--copy-only"])


def test_an_options_value_is_not_taken_for_the_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit):
        main(["--port", "8890"])
    assert not list(tmp_path.iterdir())


def test_the_wheel_works_away_from_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    source = tmp_path / "checkout"
    shutil.copytree(NOTEBOOKS.parent, source, ignore=shutil.ignore_patterns(".*", "build"))
    for name in "notebooks/private.csv", "notebooks/private.ipynb", "data/private.csv":
        (source / name).write_text("a teacher's own")
    subprocess.run(build, cwd=source, check=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path)
    assert not list((tmp_path / "pcalesson").rglob("private*"))
    assert {p.name for p in (tmp_path / "pcalesson/data").iterdir()} >= {
        p.name for p in DATA.glob("*.*")
    }
    code = "from pcalesson import cli, datasets as d; cli.main(['--copy-only'])"
    code += "; print(d.DATA, d.iris())"
    output = subprocess.check_output([sys.executable, "-X", "utf8", "-c", code], cwd=tmp_path)
    assert tmp_path.name in output.decode().splitlines()[1]
    assert len(list((tmp_path / "pca-course").iterdir())) == len(list(NOTEBOOKS.glob("*.ipynb")))
