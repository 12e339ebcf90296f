"""What Chinese costs, beside English: in Python, and from a key press to its picture."""

from functools import partial
from io import BytesIO

from pcalesson import charts, check, datasets, explorers, locale, pca, practice, read_table
from pcalesson.folders import DATA

from .keys import key_delay
from .notebook import notebook
from .timing import side_by_side

FIGURES = ["turn_a_line", "choose_k", "biplot", "correlation_circle", "flip_the_ranking"]


def biplot() -> None:
    ax = charts.biplot(pca(datasets.provinces(), 2, standardize=True))
    ax.figure.savefig(BytesIO())
    ax.figure.clear()


def problems() -> None:
    for topic in practice.topics:
        repr(practice.problem(topic, seed=1).solution)


ACTIONS = {
    "check": lambda: check("center", lambda X: (X - X.mean(), X.mean())),
    "a report": lambda: repr(pca(datasets.pupils(), 3, standardize=True).rotate().report()),
    "read_table": lambda: repr(read_table(DATA / "states.csv", gap_codes=True)),
    "every topic": problems,
    "a biplot": biplot,
}


def spoken(code: str, name: str) -> None:
    with locale.using(code):
        ACTIONS[name]()


def show(name: str, english: float, chinese: float) -> None:
    print(f"{name:20} {english:7.2f} ms {chinese:7.2f} ms {chinese / english:5.2f}x", flush=True)


def main() -> None:
    print(f"{'':20} {'English':>10} {'Chinese':>10}")
    for name in ACTIONS:
        times = side_by_side(partial(spoken, "en", name), partial(spoken, "zh", name), rounds=9)
        show(name, *(1e3 * time for time in times))
    with notebook() as page:
        for name in FIGURES:
            explorer = getattr(explorers, name)()
            choose = "import pcalesson; pcalesson.language"
            cells = [f"{choose}({code!r}); explorers.{name}()" for code in ("en", "zh")]
            show(name, *(key_delay(page, explorer, cell, 15, pause=0.08) for cell in cells))
