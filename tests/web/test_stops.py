"""Thinning the figures' controls, and sharing the site's room."""

from types import SimpleNamespace

import numpy as np

from pcalesson import explorers
from pcalesson.live import buttons, slider
from web.budget import allowances
from web.stops import positions, thinned


def choose_stops(controls, named, frames):
    chosen = thinned(SimpleNamespace(controls=controls, handles=[]), named, frames)
    return {name: control.values for name, control in chosen.items()}


def test_thinning_keeps_starts_ends_buttons_and_named_positions():
    controls = {
        "angle": slider("Angle", 0, 180, start=37),
        "r": slider("Correlation", -1, 1, 0.05),
        "side": buttons("Side", ["left", "right"]),
    }
    stops = choose_stops(controls, {"angle": [101, 2.13], "r": [-0.55, 0, 0.90001]}, frames=1)
    assert stops == {
        "angle": [0, 37, 101, 180],
        "r": [-1, -0.55, 0, 0.9, 1],
        "side": ["left", "right"],
    }
    stops = choose_stops(controls, {}, frames=400)
    assert 300 < 2 * len(stops["angle"]) * len(stops["r"]) <= 400


def test_thinning_is_even_and_only_as_needed():
    angle = {"angle": slider("Angle", 0, 180)}
    assert len(choose_stops(angle, {}, frames=181)["angle"]) == 181
    assert choose_stops(angle, {}, frames=5)["angle"] == [0, 45, 90, 135, 180]


def test_the_playgrounds_points_take_turns():
    scene = explorers.move_the_points().scene
    controls = thinned(scene, {}, frames=500)
    starts = [control.values.index(control.start) for control in controls.values()]
    away = (np.array(positions(scene, controls)) != starts).reshape(-1, 5, 2).any(axis=2)
    assert 300 < len(away) <= 500
    assert away.sum(axis=1).max() == 1 and away.any(axis=0).all()


def test_small_figures_stay_whole_and_large_ones_share_the_rest():
    assert allowances([(100, 1000), (9000, 1000), (9000, 3000)], room=6.1e6) == [100, 3000, 1000]
