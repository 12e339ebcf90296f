"""The Python that gives a study's result from the same file."""

from pathlib import Path

from ..tables.reading import as_code
from .loading import EXAMPLE
from .study import Study


def code(study: Study, k: int) -> str:
    file = study.load.file
    lines, path = ["from pcalesson import pca, read_table", ""], repr(file.path)
    if file == EXAMPLE:
        lines.insert(1, "from pcalesson.folders import DATA")
        path = f"DATA / {Path(file.path).name!r}"
    if file.content is not None:
        lines.append("# First put the file that you uploaded in the same folder as this notebook.")
    lines += _reading(study, path)
    if study.group:
        lines.append(f"groups = table.label({study.group!r})")
    if study.log_plus is not None:
        lines.append(f"table = table.log({study.log_plus or ''})")
    lines.append(f"result = pca(table, k={k}, standardize={study.result.standardized})")
    return "\n".join(lines) + "\n"


def _reading(study: Study, path: str) -> list[str]:
    """The lines that read the file and choose its columns."""
    options, columns = dict(study.load.options), study.table.columns
    at_first, all_but = study.as_read.columns, _all_but(study)
    if "columns" in options:  # the file may not be readable without some
        at_first = options["columns"] = columns[:1] if all_but else columns
    arguments = f"{path}, {as_code(options)}" if options else path
    lines = [f"table = read_table({arguments})"]
    if columns != at_first:
        lines.append(f"table = table.select({all_but or columns})")
    return lines


def _all_but(study: Study) -> str:
    """The columns in use as all but a few, if that is shorter than a list of them."""
    table, in_use = study.table, set(study.table.columns)
    unused = [name for name in table.numeric_columns if name not in in_use]
    is_in_order = table.columns == [name for name in table.numeric_columns if name in in_use]
    if not is_in_order or len(in_use) <= len(unused) + 6:
        return ""
    if not unused:
        return "table.numeric_columns"
    return f"[name for name in table.numeric_columns if name not in {unused}]"
