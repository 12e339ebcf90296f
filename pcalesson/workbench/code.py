"""The Python that gives a study's result, report and figures from the same file."""

from pathlib import Path

from ..tables.options import as_code
from ..tables.table import Table
from .figures import Display, fixed_options, possible_plots
from .loading import EXAMPLE
from .study import Study

MOST_LISTED = 20  # supplementary variables


def code(study: Study, display: Display) -> str:
    file = study.load.file
    lines = ["from pcalesson import charts, pca, read_table", ""]
    path = repr(file.path)
    if file == EXAMPLE:
        lines.insert(1, "from pcalesson.folders import DATA")
        path = f"DATA / {Path(file.path).name!r}"
    if file.content is not None:
        lines.append("# First put the file that you uploaded in the same folder as this notebook.")
    arguments = filter(None, [path, as_code(study.load.options)])
    lines.append(f"table = read_table({', '.join(arguments)})")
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
    lines += [f"report = {reported}.report({supplementary})", ""]
    for plot in possible_plots(study).values():
        if plot.chart:
            lines.append(_drawing(plot.chart, study, display))
    lines.append("report")
    return "\n".join(lines) + "\n"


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
    return f"[name for name in table.set_aside if name not in {others}]"
