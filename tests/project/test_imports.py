"""The package's layout: few files at its top, and imports that run one way."""

import ast
from graphlib import TopologicalSorter
from importlib import import_module
from importlib.util import resolve_name

import pytest

from pcalesson.folders import ROOT, lesson_files

PACKAGE = ROOT / "pcalesson"
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}
# A part may import only from the lines above its own.
LAYERS = [
    {"locale"},
    {"require", "folders"},
    {"steps", "tables"},
    {"core", "datasets"},
    {"exercises", "plots"},
    {"practice"},
    {"live", "launcher"},
    {"charts"},
    {"explorers", "review", "workbench"},
    {"", "__main__"},
]
IN_THE_PAGE = {"", "require", "folders", "steps", "tables", "core", "datasets", "exercises"}
IN_THE_PAGE |= {"practice", "locale"}


def part(module):
    return [*module.split("."), ""][1]


def imported_by(module):
    """The package's modules that it imports anywhere, for type checking too."""
    path = MODULES[module]
    package = module if path.name == "__init__.py" else module.rpartition(".")[0]
    found = set()
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            names = [f"{source}.{alias.name}" for alias in node.names]
            found |= {name if name in MODULES else source for name in names}
    return found & MODULES.keys()


IMPORTS = {module: imported_by(module) for module in MODULES}


def test_the_top_has_little_but_the_steps():
    assert len([path for path in PACKAGE.iterdir() if path.is_file()]) <= 7


def test_there_is_no_circle():
    assert set(TopologicalSorter(IMPORTS).static_order()) == set(MODULES)


def test_imports_run_one_way():
    height = {name: i for i, layer in enumerate(LAYERS) for name in layer}
    upwards = [
        (module, other)
        for module, others in IMPORTS.items()
        for other in others
        if part(other) != part(module) and height[part(other)] >= height[part(module)]
    ]
    assert upwards == []


def test_what_runs_in_the_page_needs_no_other_part():
    ours = [module for module in MODULES if part(module) in IN_THE_PAGE]
    assert {part(other) for module in ours for other in IMPORTS[module]} <= IN_THE_PAGE


WITH_EXERCISES = [
    path for path in lesson_files() if path.stem not in ("00_start_here", "C_practice")
]


@pytest.mark.parametrize("lesson", WITH_EXERCISES, ids=lambda path: path.stem)
def test_a_lessons_exercises_bear_its_name(lesson):
    name = lesson.stem.partition("_")[2]
    exercises = import_module(f"pcalesson.exercises.lessons.{name}").EXERCISES
    text = lesson.read_text("utf-8")
    assert [one for one in exercises if f'check(\\"{one}\\"' not in text] == []
