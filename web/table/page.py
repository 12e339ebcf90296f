"""Write your-table.html, its script and its style sheet."""

from functools import cache
from pathlib import Path

from pcalesson.core.studies.study import MOST_COMPONENTS
from pcalesson.live.script import joined
from pcalesson.locale import _
from pcalesson.plots import style
from pcalesson.tables.settings import LISTS
from pcalesson.workbench.controls import STATIC as WORKBENCH

from .. import HERE
from ..files import add_asset
from ..outside import bundled
from ..pages import TEMPLATES, Page
from .in_page import offers

STATIC = HERE / "static" / "table"
SCRIPTS = ["labels", "figures", "saving", "controls", "form", "opening"]
COLOURS = {"data": style.DATA, "faint": style.FAINT, "ink": style.INK, "groups": style.GROUP_COLORS}


def table_page(site: Path) -> Page:
    own = joined(WORKBENCH / "grid.js", *(STATIC / f"{name}.js" for name in SCRIPTS))
    script = f'"use strict";\n(() => {{\n{_library()}\n{own}}})();\n'
    sheet = joined(WORKBENCH / "grid.css", STATIC / "table.css")
    html = TEMPLATES.get_template("your-table.html").render(
        script=add_asset(site, "your-table.js", script.encode()),
        sheet=add_asset(site, "your-table.css", sheet.encode()),
        offers=offers,
        lists={option: _(LISTS[option][0]) for option in LISTS},
        colours=COLOURS,
        most_flips=MOST_COMPONENTS,
    )
    return Page.of("your-table.md", html)


@cache
def _library() -> str:
    return bundled(STATIC / "plot.mjs", "Plot").decode()
