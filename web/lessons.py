"""A notebook as a page. The notebook's own file is never changed."""

import re
from base64 import b64decode
from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from pathlib import Path

from nbformat import NotebookNode

from pcalesson.exercises.feedback import VERDICT
from pcalesson.launcher.files import notebook_bytes
from pcalesson.launcher.saved_cells import exercise_name, fingerprint, has_tag
from pcalesson.launcher.stills import CARD
from pcalesson.locale import current
from pcalesson.practice.cards import card_words

from . import HERE, ROOT
from .files import add_asset, add_data
from .forms import Form, form_of, without_options
from .outputs import lacks
from .outside import bundled
from .pages import TEMPLATES, Page
from .pictures import webp
from .runtime import Result
from .studio import Drawn
from .translated import differences, language_lines

FAILS = "Cell {} of {} fails in the page: {}"  # stays English
MENU = "▸"  # between the steps to a command of JupyterLab, which the site lacks


@dataclass
class Lesson:
    """`tried` and `figures` are by the number of the cell.

    tried: what the page's Python made of each code cell. figures: each explorer's files.
    english: the lesson that this one translates.
    """

    path: Path
    cells: list[NotebookNode]
    tried: dict[int, Result] = field(default_factory=dict)
    figures: Drawn = field(default_factory=dict)
    english: Lesson | None = None

    @property
    def file(self) -> str:
        return self.path.relative_to(ROOT).as_posix()

    @property
    def is_translated(self) -> bool:
        return self.english is not None and self.english.path != self.path

    def differences(self, number: int) -> list[tuple[str, str]]:
        """Between a cell's code and the English."""
        return differences(self.cells[number].source, (self.english or self).cells[number].source)

    def worked_code(self) -> dict[int, str]:
        """Each code cell, with an exercise's worked solution put in before its check."""
        code = {i: cell.source for i, cell in enumerate(self.cells) if _is_shown_as_code(cell)}
        for i, after in enumerate(self.cells[1:]):
            blocks = re.findall(r"```python\n(.*?)```", after.source, re.DOTALL)
            if blocks and has_tag(after, "solution") and has_tag(self.cells[i], "exercise"):
                *attempt, call = code[i].splitlines()
                code[i] = "\n".join([*attempt, *blocks, call])
        return code

    def keys(self) -> list[str | None]:
        """The name under which each cell's edits are saved, which must outlast a rebuild."""
        if self.english:
            return self.english.keys()
        seen = Counter[str]()
        keys: list[str | None] = []
        for cell in self.cells:
            function = re.match(r"def (\w+)", cell.source)
            name = function[1] if function else fingerprint(cell)
            seen[name] += 1
            key = exercise_name(cell) if has_tag(cell, "exercise") else None
            key = key or f"{self.path.stem}/{name}/{seen[name]}"
            keys.append(key if cell.cell_type == "code" else None)
        return keys

    def opening(self) -> range:
        """The numbers of the cells above the first code."""
        kinds = [cell.cell_type for cell in self.cells]
        return range([*kinds, "code"].index("code"))

    def forms(self) -> dict[int, Form]:
        """The radio buttons or boxes of each exercise that can have them, by its cell's number."""
        found = {i + 1: form_of(*pair) for i, pair in enumerate(pairwise(self.cells))}
        return {i: form for i, form in found.items() if form and self._runs(i)}

    def about_code(self) -> set[int]:
        """The cells that "Hide code" leaves out: text that is tagged so, and the code under it."""
        found: set[int] = set()
        for i, cell in enumerate(self.cells):
            is_plain_code = cell.cell_type == "code" and not cell.metadata.get("tags")
            if has_tag(cell, "about-code") or (is_plain_code and i - 1 in found):
                found.add(i)
        return found

    def _runs(self, number: int) -> bool:
        return number in self.tried and self.tried[number]["status"] != "lacking"

    def faults(self) -> list[str]:
        return [
            FAILS.format(i + 1, self.path.name, result["outputs"][-1]["evalue"])
            for i, result in self.tried.items()
            if result["status"] == "error"
        ]


def add_download(site: Path, lesson: Lesson, copy: NotebookNode) -> str:
    """`copy` is the lesson as a learner's folder gets it. The page puts the answers in."""
    content = {"notebook": notebook_bytes(copy).decode(), "keys": lesson.keys()}
    content["languageLines"] = language_lines(current()) if lesson.is_translated else []
    return add_data(site, lesson.path.stem, content)


def lesson_page(site: Path, lesson: Lesson, download: str) -> Page:
    def picture(png: str) -> str:
        return add_asset(site, f"{lesson.path.stem}.webp", webp(b64decode(png)))

    html = TEMPLATES.get_template("lesson.html").render(
        lesson=lesson,
        download=download,
        editor_script=add_asset(site, "editor.js", _editor()),
        picture=picture,
        has_tag=has_tag,
        prose=_prose,
        verdict=VERDICT,
        card=_card,
        card_words=card_words(),
        lacks=lacks,
        top="../" * lesson.file.count("/"),
        without_options=without_options,
        shows_source=_shows_source,
    )
    page = Page.of(f"notebooks/{lesson.path.name}", html, lesson.file)
    page.painted = "".join(frames.painted for _, frames in lesson.figures.values())
    return page


@cache
def _editor() -> bytes:
    """CodeMirror, as a script for static/load.js."""
    script = bundled(HERE / "editor" / "editor.mjs", "editor")
    return b"document.currentScript.content = (() => {%b\nreturn editor;})();" % script


def _card(cell: NotebookNode) -> dict[str, str] | None:
    """What the practice card that this cell shows is about. The page has it in the cell's place."""
    outputs = cell.get("outputs", [])
    return next((one.metadata[CARD] for one in outputs if CARD in one.get("metadata", {})), None)


def _shows_source(cell: NotebookNode) -> bool:
    """Is all that this cell does to show a function's code? Its stored output does that."""
    return re.fullmatch(r"(show_source\([\w.]+\)\s*)+", cell.source) is not None


def _is_shown_as_code(cell: NotebookNode) -> bool:
    return cell.cell_type == "code" and not _card(cell)


def _prose(cell: NotebookNode, is_opening: bool) -> str:
    """With attached pictures written out. A lesson's opening loses what it says of a menu."""
    parts = cell.source.split("\n\n")
    text = "\n\n".join(part for part in parts if not (is_opening and MENU in part))
    for name, attachment in cell.get("attachments", {}).items():
        for kind, content in attachment.items():
            text = text.replace(f"attachment:{name}", f"data:{kind};base64,{content.strip()}")
    return text
