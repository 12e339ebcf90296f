"""The columns that say which sample each row of a saved table is."""

from typing import Any

from ..display import numbered
from ..report import Labels
from .figures import Display
from .study import Study


def first_columns(study: Study, display: Display) -> dict[str, Labels]:
    """Samples go by their places in the file, so that they can be found there again."""
    components = numbered("PC", display.k)
    if display.is_rotated:
        components += numbered("RC", display.k)
    return {
        "scores": _labels(study, components),
        "samples": {_place(study): study.table.row_numbers, "name": study.result.row_names},
    }


def _place(study: Study) -> str:
    return study.load.reading.sample_axis.value


def _labels(study: Study, components: list[str]) -> dict[str, Any]:
    """What goes with the scores: every column not in use, and the one that colours the dots."""
    table = study.selected
    names = [*table.set_aside]
    if study.group in table.columns:
        names.append(study.group)
    own = {_place(study), *components}
    taken = own | set(names)
    labels: dict[str, Any] = {_place(study): table.row_numbers}
    for name in names:
        title = name
        while name in own and title in taken:
            title += " (label)"
        labels[title] = table.label(name)
    return labels
