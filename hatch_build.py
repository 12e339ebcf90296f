"""What an installation holds, beyond the files that pyproject.toml lists."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Named narrowly, so that a teacher's own tables and results never travel in a wheel.
COURSE = [
    "notebooks/my_course.py",
    "data/README.md",
    "data/bladder.csv",
    "data/bladder_samples.csv",
    "data/camera.png",
    "data/decathlon.csv",
    "data/digits.csv",
    "data/fashion300.*",
    "data/iris.csv",
    "data/mammals.csv",
    "data/meats.NOTICE.txt",
    "data/meats.csv",
    "data/penguins.csv",
    "data/provinces.csv",
    "data/pupils.csv",
    "data/states.csv",
    "data/wine.csv",
]

# An editable installation is this package, which replaces itself with the checkout's. The usual
# .pth file would expose the checkout's other folders.
POINTER = """import sys
from importlib.util import module_from_spec, spec_from_file_location

spec = spec_from_file_location(__name__, {path!a})
sys.modules[__name__] = module_from_spec(spec)
spec.loader.exec_module(sys.modules[__name__])
"""


class Hook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        if version == "editable":
            self.scratch = tempfile.TemporaryDirectory()  # lasts until the wheel is written
            pointer = Path(self.scratch.name, "__init__.py")
            pointer.write_text(POINTER.format(path=str(root / "pcalesson" / "__init__.py")))
            build_data["force_include_editable"][str(pointer)] = "pcalesson/__init__.py"
        else:
            for path in _package(root):
                name = path.relative_to(root).as_posix()
                build_data["force_include"][name] = name
            for path in _course(root):
                name = path.relative_to(root).as_posix()
                build_data["force_include"][name] = f"pcalesson/{name}"


def _package(root: Path) -> Iterator[Path]:
    """Of the catalogues, only the compiled ones are read."""
    for path in (root / "pcalesson").rglob("*"):
        is_hidden = any(
            part.startswith((".", "__pycache__")) for part in path.relative_to(root).parts
        )
        if path.is_file() and not is_hidden and path.suffix != ".po":
            yield path


def _course(root: Path) -> Iterator[Path]:
    """The lessons and the docs come in English, and in each language that has catalogues."""
    lessons = (root / "pcalesson" / "lessons.txt").read_text(encoding="utf-8").splitlines()
    languages = {path.parent.name for path in root.glob("pcalesson/locale/*/*.mo")}
    patterns = list(COURSE)
    for language in ["", *sorted(languages)]:
        patterns.append(Path("docs", language, "*.md").as_posix())
        patterns += [Path("notebooks", language, name).as_posix() for name in lessons if name]
    for pattern in patterns:
        yield from root.glob(pattern)
