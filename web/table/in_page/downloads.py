"""The files to take away. Each function gives one file's bytes."""

import json
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from pcalesson.core.report import write_listing
from pcalesson.core.studies import code
from pcalesson.core.studies.figures import Display
from pcalesson.core.studies.labels import first_columns
from pcalesson.core.studies.study import Study
from pcalesson.locale import N_, _

# No name from the file goes into the notebook's Markdown, where it could become a link or a tag.
OPENING = N_(
    "# A principal component analysis\n\n"
    "This notebook repeats what you did in *Your own table*. It needs the course's package, "
    "`pcalesson`.\nChoose *Run ▸ Run All Cells*."
)
CLOSING = N_(
    '`report.save("my_pca")` writes the report to a new folder, with the scores and every\n'
    "other table as CSV files."
)


def scores(study: Study, display: Display) -> bytes:
    listing = study.report(display.k, display.is_rotated).table("scores").listing
    with TemporaryDirectory() as folder:
        file = Path(folder, "scores.csv")
        write_listing(file, listing, first_columns(study, display)["scores"])
        return file.read_bytes()


def report(study: Study, display: Display) -> bytes:
    return study.report(display.k, display.is_rotated).document().encode(errors="replace")


def tables(study: Study, display: Display) -> bytes:
    """The report, and each of its tables as a CSV file."""
    whole = study.report(display.k, display.is_rotated)
    content = BytesIO()
    with TemporaryDirectory() as folder, ZipFile(content, "w", ZIP_DEFLATED) as archive:
        whole.write(Path(folder), first_columns(study, display))
        for file in sorted(Path(folder).iterdir()):
            archive.write(file, file.name)
    return content.getvalue()


def notebook(study: Study, display: Display) -> bytes:
    drawings = [f"{line};" for line in code.drawings(study, display)]
    sources = ["\n".join(code.imports(study)), "\n".join(code.analysis(study, display))]
    cells = [_text(_(OPENING)), *map(_code, [*sources, *drawings, "report"]), _text(_(CLOSING))]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    content = {
        "cells": [cell | {"id": f"cell-{i}", "metadata": {}} for i, cell in enumerate(cells, 1)],
        "metadata": {"kernelspec": kernel},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(content, indent=1).encode()


def _text(source: str) -> dict[str, object]:
    return {"cell_type": "markdown", "source": source}


def _code(source: str) -> dict[str, object]:
    return {"cell_type": "code", "source": source, "outputs": [], "execution_count": None}


FILES: dict[str, Callable[[Study, Display], bytes]] = {
    "scores.csv": scores,
    "report.html": report,
    "tables.zip": tables,
    "pca.ipynb": notebook,
}
