"""The web edition's thinning, its budget and its running of cells, with no browser."""

import json
from types import SimpleNamespace

import numpy as np
import pytest

from pcalesson import explorers
from pcalesson.live import buttons, slider
from web.budget import allowances
from web.session import Session
from web.stops import positions, thinned


def choose_stops(controls, prose, frames):
    chosen = thinned(SimpleNamespace(controls=controls, handles=[]), prose, frames)
    return {name: list(control.options) for name, control in chosen.items()}


def run(session, *sources):
    """The last cell's status and text, as a page gets them."""
    results = [session.run(source) for source in sources[session.rewind(sources) :]]
    status, outputs = json.loads(results[-1]).values()
    texts = (o.get("text") or "\n".join(o.get("traceback") or o["data"].values()) for o in outputs)
    return status, "".join(texts)


def test_thinning_keeps_starts_ends_buttons_and_named_positions():
    controls = {
        "angle": slider("Angle", 0, 180, start=37, show="{:g}°"),
        "r": slider("Correlation", -1, 1, 0.05, show="{:.2f}"),
        "side": buttons("Side", ["left", "right"]),
    }
    stops = choose_stops(controls, "Go to 101°, not 2.13°. Set it to −0.55, then 0.9.", frames=1)
    assert stops == {
        "angle": ["0°", "37°", "101°", "180°"],
        "r": ["−1.00", "−0.55", "0.90", "1.00"],
        "side": ["left", "right"],
    }
    stops = choose_stops(controls, "", frames=400)
    assert 300 < 2 * len(stops["angle"]) * len(stops["r"]) <= 400


def test_thinning_is_even_and_only_as_needed():
    angle = {"angle": slider("Angle", 0, 180)}
    assert len(choose_stops(angle, "", frames=181)["angle"]) == 181
    assert choose_stops(angle, "", frames=5)["angle"] == ["0", "45", "90", "135", "180"]


def test_the_playgrounds_points_take_turns():
    scene = explorers.move_the_points().scene
    controls = thinned(scene, "", frames=500)
    starts = [control.values.index(control.start) for control in controls.values()]
    away = (np.array(positions(scene, controls)) != starts).reshape(-1, 5, 2).any(axis=2)
    assert 300 < len(away) <= 500
    assert away.sum(axis=1).max() == 1 and away.any(axis=0).all()


def test_small_figures_stay_whole_and_large_ones_share_the_rest():
    assert allowances([(100, 1000), (9000, 1000), (9000, 3000)], room=6.1e6) == [100, 3000, 1000]


def test_a_cell_sees_the_cells_above_it_and_none_below():
    session, cells = Session(), ["x = 1", "x = x + 1\nx", "x = 50\ny = 3"]
    run(session, *cells)
    assert run(session, *cells[:2]) == run(session, *cells[:2]) == ("ran", "2")
    assert run(session, "x = 7", cells[1]) == ("ran", "8")
    assert "NameError" in run(session, cells[0], "y")[1]


def test_cells_above_run_only_once():
    session, above = Session(), "import random\nx = random.random()"
    assert run(session, above, "x") == run(session, above, "x + 0")


def test_what_needs_a_missing_library_is_passed_over_and_the_rest_runs():
    session = Session()
    cells = ["table = 1\nimport not_here, math", "table = not_here.read()\nk = 2", "table + 1"]
    assert run(session, cells[0]) == ("ran", "")
    needs = "This cell needs not_here, which the Python in this page does not have."
    assert run(session, *cells[:2]) == run(session, *cells) == ("lacking", needs)
    assert run(session, *cells, "def f(table): return table\nf(math.sqrt(2 * k))") == ("ran", "2.0")


@pytest.mark.parametrize(
    ("source", "status", "text"),
    [
        ('check("faulty_ruler", "c")', "right", "✓ Right."),
        ('print(check("faulty_ruler", "a"))', "wrong", "✗ Not yet."),
        ("print(1)\nprint(1 / 0)", "error", "1\nLine 2: print(1 / 0)\nZeroDivisionError"),
        ("answer = [1,", "error", "SyntaxError"),
        ("raise SystemExit", "error", "SystemExit"),
        ("import numpy.linalgebra", "error", "No module named"),
        ("for i in range(10**5): print(i)", "ran", "(The rest is left out.)"),
    ],
)
def test_what_a_cell_says(source, status, text):
    said = run(Session(), "from pcalesson import check", source)
    assert said[0] == status and text in said[1] and len(said[1]) < 21_000
