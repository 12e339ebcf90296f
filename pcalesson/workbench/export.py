"""Write a study's results into a new folder."""

from itertools import count
from pathlib import Path

from ..live import Scene
from ..spreadsheet import write_csv
from .study import Study
from .words import code

DPI = 200


def save(study: Study, k: int, scenes: dict[str, Scene], folder: Path, kind: str) -> Path:
    """Save k components, and each scene as it is posed. Returns the folder that was made."""
    folder = _new_folder(folder)
    table, result, names = study.table, study.result, [f"PC{i + 1}" for i in range(k)]
    labels = {
        f"{name} (label)" if name in ("row", *names) else name: table.label(name)
        for name, reason in table.set_aside.items()
        if name == study.group or reason != "not chosen"
    }
    scores = zip(table.row_numbers, *labels.values(), result.scores[:, :k], strict=True)
    write_csv(
        folder / "scores.csv",
        ["row", *labels, *names],
        ([*start, *numbers.tolist()] for *start, numbers in scores),
    )
    write_csv(
        folder / "directions.csv",
        ["feature", *names],
        zip(table.columns, *result.directions[:, :k].T.tolist(), strict=True),
    )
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
