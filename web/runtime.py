"""The page's Python: Pyodide, a few libraries and the part of the course's wheel that cells use."""

import json
from base64 import b64decode
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NotRequired, TypedDict
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from . import HERE, ROOT
from .files import add_asset, write
from .outputs import Output
from .outside import LIBRARIES, PACKAGES, ask_node, library_wheel

type Files = dict[str, bytes]

PYODIDE = PACKAGES / "pyodide"
MODULES = ["pyodide.mjs", "pyodide.asm.mjs"]
FETCHED = ["pyodide.asm.wasm", "pyodide-lock.json"]  # by Pyodide itself
# These are written for the page's Python, which is older than the one that the rest needs.
OWN_MODULES = ["session", "outputs", "digest", "bytecode"]
TABLE_MODULES = sorted(HERE.glob("table/in_page/*.py"))
PAGE_PACKAGES = ["core", "exercises", "locale", "practice", "tables"]
FIGURE_PACKAGES = ["charts", "explorers", "live", "plots"]
ABSENT = 'raise ModuleNotFoundError("No module named {0!r}", name={0!r})\n'  # stays English


class Result(TypedDict):
    """What session.py made of a cell."""

    status: str
    library: NotRequired[str]  # the one that it lacks
    outputs: list[Output]


class Trial(TypedDict):
    """What node/try_cells.mjs writes. bytecode: see bytecode.py."""

    results: list[list[Result]]
    bytecode: dict[str, dict[str, str]]


@dataclass
class Runtime:
    """What static/worker.js must know. Addresses are from the site's root; size is in bytes.

    files: all that starting Python fetches.
    """

    worker: str
    pyodide: str
    standard: str
    packages: str
    size: int
    files: list[str]


def add_runtime(
    site: Path, wheel: Path, lessons: list[list[str]]
) -> tuple[Runtime, list[list[Result]]]:
    """Also returns what session.py makes of each code cell of each lesson, in this very Python."""
    packages = _libraries() | _course(wheel)
    with TemporaryDirectory() as scratch:
        archive = Path(scratch, "packages.zip")
        archive.write_bytes(_zip(packages, ZIP_STORED))
        modules = [f"web.table.in_page.{path.stem}" for path in TABLE_MODULES]
        modules.append("gettext")  # which every language but English needs
        question = {"archive": str(archive), "lessons": lessons, "modules": modules}
        trial: Trial = ask_node("try_cells.mjs", question)

    def add_archive(name: str, files: Files) -> str:
        compiled = {path: b64decode(text) for path, text in trial["bytecode"][name].items()}
        return add_asset(site, f"{name}.zip", _zip(files | compiled))

    folder = f"assets/pyodide-{json.loads((PYODIDE / 'package.json').read_bytes())['version']}/"
    for name in MODULES + FETCHED:
        # Many hosts know no type for .mjs, and a browser then refuses the file.
        write(site / folder / name.replace(".mjs", ".js"), (PYODIDE / name).read_bytes())
    standard = add_archive("standard", _unzip(PYODIDE / "python_stdlib.zip"))
    ours = add_archive("packages", packages)
    fetched = [standard, ours, *(folder + name for name in FETCHED)]
    size = sum((site / address).stat().st_size for address in fetched)
    worker = add_asset(site, "worker.js", (HERE / "static" / "worker.js").read_bytes())
    files = [worker, *fetched, *(folder + name.replace(".mjs", ".js") for name in MODULES)]
    return Runtime(worker, folder, standard, ours, size, files), trial["results"]


def _libraries() -> Files:
    """Without their tests and type stubs, which are most of NumPy's files."""
    files = {**_unzip(library_wheel(name)) for name in LIBRARIES}
    return {name: files[name] for name in files if "/tests/" not in name and ".pyi" not in name}


def _course(wheel: Path) -> Files:
    """The page's part of the package, its data, our own modules and a teacher's my_course.py.

    In place of each other part is a module that names the library that it would have needed.
    """
    files = {f"web/{name}.py": (HERE / f"{name}.py").read_bytes() for name in OWN_MODULES}
    files |= {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in TABLE_MODULES}
    files["web/__init__.py"] = b""
    files["web/table/__init__.py"] = b""
    files["pcalesson/notebooks/"] = b""  # by which folders.py knows an installation
    for name, content in _unzip(wheel).items():
        match name.split("/"):
            case ["pcalesson", "notebooks", file] if file.endswith(".py"):
                files[file] = content
            case ["pcalesson", "data", file] if file.endswith(".csv"):
                files[name] = content
            case ["pcalesson", file] if file.endswith(".py") and file != "__main__.py":
                files[name] = content
            case ["pcalesson", package, *_] if (
                package in PAGE_PACKAGES and "__pycache__" not in name and not name.endswith(".po")
            ):
                files[name] = content
            case ["pcalesson", package, "__init__.py"]:
                library = "matplotlib" if package in FIGURE_PACKAGES else "jupyterlab"
                files[name] = ABSENT.format(library).encode()
    return files


def _unzip(path: Path) -> Files:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _zip(files: Files, method: int = ZIP_DEFLATED) -> bytes:
    content = BytesIO()
    with ZipFile(content, "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data, method)
    return content.getvalue()
