"""What check() knows of each exercise. The questions, hints and solutions are in the notebooks."""

from importlib import import_module
from pkgutil import iter_modules

from ..analyses import Analysis
from ..answers import Choice, Value
from ..drawings import Drawing
from ..functions import Code

EXERCISES: dict[str, Analysis | Choice | Code | Drawing | Value] = {}
for lesson in iter_modules(__path__):
    EXERCISES |= import_module(f"{__name__}.{lesson.name}").EXERCISES
