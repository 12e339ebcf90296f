"""The Python that gives a study's result, report and figures from the same file."""

from pathlib import Path

from ...locale import ENGLISH, _, current
from ...tables.loading import Load
from ...tables.options import as_code
from ...tables.table import Table
from .figures import Display, fixed_options, possible_plots
from .study import Study

MOST_LISTED = 20  # supplementary variables


def code(study: Study, display: Display) -> str:
    parts = [imports(study), analysis(study, display), [*drawings(study, display), "report"]]
    return "\n\n".join(map("\n".join, parts)) + "\n"


def imports(study: Study) -> list[str]:
    """In any language but English, the code chooses it, so that it draws what was on screen."""
    is_english = current() == ENGLISH
    names = "charts, pca, read_table" if is_english else "charts, language, pca, read_table"
    lines = [f"from pcalesson import {names}"]  # stays English
    if study.load.file.is_the_courses:
        lines.append("from pcalesson.folders import DATA")
    if not is_english:
        lines.append(f"language({current()!r})")
    return lines


def analysis(study: Study, display: Display) -> list[str]:
    """The lines that make `table`, `full`, `result` and `report`."""
    lines = _reading(study.load)
    if study.left_out:
        lines.append(f"table = table.without({', '.join(map(repr, study.left_out.values()))})")
    if isinstance(study.color, Table):
        lines.append(f"before_logs = table.select({study.group!r})")
    if study.log_plus is not None:
        lines.append(f"table = table.log({study.log_plus or ''})")
    flips = "".join(f".flip({number})" for number in study.flips)
    lines.append(f"full = pca(table, standardize={study.result.standardized}){flips}")
    lines.append(f"result = full.keep({display.k})")
    if display.is_rotated:
        lines.append("rotated = result.rotate()")
    reported = "rotated" if display.is_rotated else "result"
    supplementary = f"supplementary={_supplementary(study)}" if study.aside else ""
    return [*lines, f"report = {reported}.report({supplementary})"]


def drawings(study: Study, display: Display) -> list[str]:
    charts = [plot.chart for plot in possible_plots(study).values() if plot.chart]
    return [_drawing(chart, study, display) for chart in charts]


def _reading(load: Load) -> list[str]:
    """Cells that were pasted are in no file, so the code holds them."""
    file = load.file
    source = repr(file.path)
    lines = []
    if file.is_the_courses:
        source = f"DATA / {Path(file.path).name!r}"
    elif file.content is not None and file.is_pasted:
        rows = file.content.decode().splitlines(keepends=True)
        lines = ["pasted = (", *(f"    {row!r}" for row in rows), ")"]
        source += ", content=pasted.encode()"
    elif file.content is not None:
        lines = ["# " + _("First put your file in the same folder as this notebook.")]
    arguments = filter(None, [source, as_code(load.options)])
    return [*lines, f"table = read_table({', '.join(arguments)})"]


def _drawing(chart: str, study: Study, display: Display) -> str:
    """The scree plot marks the kept components. The other charts may show any."""
    arguments = ["result" if chart == "scree" else "full"]
    for name, value in fixed_options(chart, study, display).items():
        if isinstance(value, Table):
            arguments.append(f"{name}=before_logs")
        elif name == "aside" and value:
            arguments.append(f"{name}={_supplementary(study)}")
        elif value is not None:
            arguments.append(f"{name}={value!r}")
    return f"charts.{chart}({', '.join(arguments)})"


def _supplementary(study: Study) -> str:
    """A few are named. Many are the columns that are not in use, less any that cannot serve."""
    if len(study.aside) <= MOST_LISTED:
        return repr(study.aside)
    aside = set(study.aside)
    others = [name for name in study.table.set_aside if name not in aside]
    return f"[name for name in table.set_aside if name not in {others}]"  # stays English
