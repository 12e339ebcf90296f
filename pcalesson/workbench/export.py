"""Write a study's results into a new folder."""

from itertools import count
from pathlib import Path

from ..live import Scene
from ..spreadsheet import write_csv
from .code import code
from .study import Study

DPI = 200


def save(study: Study, k: int, scenes: dict[str, Scene], folder: Path, kind: str) -> Path:
    """Save k components, and each scene as it is posed. Returns the folder that was made."""
    folder = _new_folder(folder)
    result, components = study.result, [f"PC{i + 1}" for i in range(k)]
    _write_scores(folder / "scores.csv", study, components)
    for name, values in ("directions", result.directions), ("loadings", result.loadings):
        rows = zip(study.table.columns, *values[:, :k].T.tolist(), strict=True)
        write_csv(folder / f"{name}.csv", ["feature", *components], rows)
    variances = zip(result.eigenvalues.tolist(), result.explained_ratio.tolist(), strict=True)
    write_csv(
        folder / "variance.csv",
        ["component", "eigenvalue", "share"],
        ([f"PC{i}", *pair] for i, pair in enumerate(variances, 1)),
    )
    (folder / "code.txt").write_text(code(study, k), encoding="utf-8")
    for name, scene in scenes.items():
        scene.save(folder / f"{name.lower().replace(' ', '_')}.{kind}", dpi=DPI)
    return folder


def _write_scores(path: Path, study: Study, components: list[str]) -> None:
    """Every column that is not in use goes with them, and so does the one that colours the dots."""
    table = study.selected
    place = "column" if study.load.is_turned else "row"
    labels = [*table.set_aside]
    if study.group in table.columns:
        labels.append(study.group)
    own = {place, *components}
    taken, titles = own | set(labels), []
    for name in labels:
        title = name
        while name in own and title in taken:
            title += " (label)"
        titles.append(title)
    scores = study.result.scores[:, : len(components)]
    rows = zip(table.row_numbers, *map(table.label, labels), scores, strict=True)
    write_csv(
        path,
        [place, *titles, *components],
        ([*start, *numbers.tolist()] for *start, numbers in rows),
    )


def _new_folder(wanted: Path) -> Path:
    """`wanted`, or else the first of wanted_2, wanted_3 and so on that does not exist yet."""
    wanted = wanted.expanduser().resolve()
    wanted.parent.mkdir(parents=True, exist_ok=True)
    for copy in count(1):
        folder = wanted.with_name(f"{wanted.name}_{copy}") if copy > 1 else wanted
        try:
            folder.mkdir()
        except FileExistsError:
            continue
        break
    return folder
