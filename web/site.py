"""Put the site together: the lessons' frames, Sphinx's pages and a copy of MathJax."""

import json
import shutil
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib.resources import files
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

from sphinx.application import Sphinx
from sphinx.util.console import strip_escape_sequences
from sphinx.util.docutils import docutils_namespace, patch_docutils

from pcalesson.folders import lesson_files
from pcalesson.live.script import STYLE, script

from . import ROOT, conf
from .lessons import web_lesson

FIRST = ["docs/summary", "docs/glossary", "docs/setup", "docs/teaching"]  # among the guides
LAST = ["data/README", "CHANGELOG"]
STAMP = ".pcalesson-web"  # marks a folder as ours to replace


def build(target: Path, root: Path = ROOT) -> str:
    """Build the checkout at `root` into `target`. Returns Sphinx's warnings, if there are any."""
    ours = (target / STAMP).is_file()
    if target.exists() and not ours and (target.is_file() or any(target.iterdir())):
        raise FileExistsError(f"{target} is not an earlier web edition. Name a new folder.")
    with TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        _add_live_figures(site / "_static")
        warnings = _write_pages(root, site, _prepare_lessons(root, site))
        _copy_mathjax(site / "_static" / conf.mathjax_path)
        _wrap_downloads(site)
        shutil.copy(site / f"{conf.root_doc}.html", site / "index.html")
        for unused in list(site.rglob("*.map")):  # the theme's source maps are megabytes
            unused.unlink()
        (site / STAMP).write_text("The next build replaces everything in this folder.\n")
        if ours:
            shutil.rmtree(target)
        shutil.copytree(site, target, dirs_exist_ok=True)
    return warnings


def _prepare_lessons(root: Path, site: Path) -> dict[str, str]:
    paths = lesson_files(root / "notebooks")
    lessons = {}
    with ProcessPoolExecutor() as pool:
        for path, text in zip(paths, pool.map(partial(web_lesson, site=site), paths), strict=True):
            print(path.name, file=sys.stderr)
            lessons[f"notebooks/{path.stem}"] = text
    return lessons


def _write_pages(root: Path, site: Path, lessons: dict[str, str]) -> str:
    def adapt(app: Sphinx, name: str, source: list[str]) -> None:
        if name == conf.root_doc:
            source[0] += _contents("Lessons", *lessons)
            first, last = ([n for n in names if n in app.env.found_docs] for names in (FIRST, LAST))
            source[0] += _contents("Guides and reference", *first, "docs/*", *last)
        source[0] = lessons.get(name, source[0])

    settings, warnings = Path(conf.__file__).parent, StringIO()
    with patch_docutils(settings), docutils_namespace():
        app = Sphinx(root, settings, site, site.parent / "doctrees", "html", None, None, warnings)
        app.connect("source-read", adapt)
        app.build()
    return strip_escape_sequences(warnings.getvalue())


def _contents(caption: str, *patterns: str) -> str:
    return "\n".join(
        ["\n\n```{toctree}", ":hidden:", ":glob:", f":caption: {caption}", *patterns, "```"]
    )


def _add_live_figures(static: Path) -> None:
    """The notebooks' own script and style. The braces keep its names from the theme's scripts."""
    static.mkdir(parents=True)
    code = script(Path(__file__).with_name("page.js"))
    (static / "figure.js").write_text(f'"use strict";\n{{\n{code}}}\n', encoding="utf-8")
    (static / "figure.css").write_text(STYLE, encoding="utf-8")


def _wrap_downloads(site: Path) -> None:
    """Copy each notebook into a script, for static/download.js."""
    for path in site.glob("_downloads/*/*.ipynb"):
        arguments = json.dumps([path.name, path.read_text("utf-8")])
        Path(f"{path}.js").write_text(f"saveNotebook(...{arguments});")


def _copy_mathjax(script: Path) -> None:
    """This one file holds all of MathJax, fonts included, so it never asks for another."""
    package = files("mathjax") / "static" / "mathjax"
    script.parent.mkdir()
    script.write_bytes((package / "es5" / script.name).read_bytes())
    script.with_name("LICENSE.txt").write_bytes((package / "LICENSE").read_bytes())
