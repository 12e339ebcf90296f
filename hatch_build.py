"""What an installation holds, beyond the files that pyproject.toml lists."""

import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Named narrowly, so that a teacher's own tables and results never travel in a wheel.
COURSE = [
    "notebooks/my_course.py",
    "docs/*.md",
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
            build_data["force_include"]["pcalesson"] = "pcalesson"
            lessons = (root / "pcalesson" / "lessons.txt").read_text(encoding="utf-8").splitlines()
            patterns = COURSE + [f"notebooks/{name}" for name in lessons if name]
            for path in (path for pattern in patterns for path in root.glob(pattern)):
                name = path.relative_to(root).as_posix()
                build_data["force_include"][name] = f"pcalesson/{name}"
