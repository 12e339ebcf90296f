"""Re-run the lessons and store their outputs: .venv/bin/python tools/refresh.py [NOTEBOOK ...]

Each explorer is stored as a still picture, with no widget. The cells' text is left alone, and its
fingerprints are recorded as the course's own: see pcalesson/launcher/origin.py.
"""

import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from pcalesson.folders import NOTEBOOKS, in_language, lesson_files
from pcalesson.launcher.origin import Origin, fingerprints
from pcalesson.launcher.stills import keep_stills
from pcalesson.locale import languages


def refresh(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(
        notebook,
        timeout=120,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        resources={"metadata": {"path": path.parent}},
    ).execute()
    keep_stills(notebook)
    Origin(fingerprints(notebook)).write_into(notebook)
    notebook.metadata.pop("widgets", None)
    notebook.metadata.language_info = {"name": "python", "pygments_lexer": "ipython3"}
    nbformat.write(notebook, path)
    print(f"{path.name}: {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    everything = [
        path for code in languages() for path in lesson_files(in_language(NOTEBOOKS, code))
    ]
    for path in [*map(Path, sys.argv[1:])] or everything:
        refresh(path)
