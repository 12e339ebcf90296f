"""What a frame gives a screen reader to say, and what a layout tells the dark theme to spare."""

import json
import zlib

import numpy as np
import pytest

from pcalesson import explorers
from pcalesson.live import Scene, packets, slider
from pcalesson.plots.panels import panels


def said(scene, **values):
    marks = scene.frame(**values)
    return {mark["spoken"]: mark["keptBack"] for mark in marks if "spoken" in mark}


def test_a_heading_is_said_with_a_comma_for_its_wide_space():
    assert list(said(explorers.turn_a_line().scene)) == ["variance 115.4, error 112.1"]


def test_a_bar_is_said_with_its_name_and_stays_kept_back():
    scene = explorers.n_minus_one().scene
    assert said(scene, n=2) == {"divide by n 50%": True, "divide by n − 1 100%": True}


def test_a_plain_moving_title_is_said_once_even_as_outlines():
    figure, (ax,) = panels(1)
    title = ax.set_title("", animated=True)
    ax.text(0, 0, "not a title", animated=True)

    def update(n):
        title.set_text(f"step {n}\nof 3")
        return {}

    marks = Scene(figure, update, n=slider("n", 1, 3)).frame(n=2)
    assert [mark["spoken"].split() for mark in marks if "spoken" in mark] == [
        ["step", "2", "of", "3"]
    ]


def test_both_layouts_mark_the_fixed_picture_and_not_the_moving_one():
    scene = explorers.compress_photograph(np.random.default_rng(0).random((9, 9))).scene
    wide = json.loads(zlib.decompress(packets.opening(scene, scene.controls, "")))["layout"]
    stacked = json.loads(zlib.decompress(packets.stacked_layout(scene)))
    for layout in wide, stacked:
        (picture,) = layout["pictures"]
        assert picture == pytest.approx(layout["panels"][0])
