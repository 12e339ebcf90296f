"""Every explorer in Chinese: no English is left, nothing overlaps, and only the words differ."""

import json
import re
import zlib

import numpy as np
import pytest
from matplotlib.text import Text

from pcalesson import datasets, explorers
from pcalesson.live import packets
from pcalesson.live.words import notebook_words
from pcalesson.locale import using
from tests.harness.drawn import assert_legible, ends, lesson_scene, still
from tests.harness.fonts import only_the_courses_font

ALLOWED = {"mm", "kg", "cos", "Cv", "Python", *datasets.decathlon().row_names}


def english_in(texts):
    words = re.findall(r"[A-Za-z][A-Za-z]*[a-z][A-Za-z]*|\{\w*\}", " ".join(texts))
    return set(words) - ALLOWED


def without_words(marks):
    drawn = [mark for mark in marks if mark.get("samples")]
    return [(mark["fill"], mark["shape"], len(mark["samples"])) for mark in drawn]


@pytest.mark.slow
@pytest.mark.parametrize("name", explorers.__all__)
def test_an_explorer(name):
    in_english = lesson_scene(name)
    with only_the_courses_font():
        with using("zh"):
            explorer = getattr(explorers, name)()
        scene = explorer.scene  # it keeps its language
        texts = [explorer.description]
        for pose in [*ends(scene)[:: len(ends(scene)) - 1], still(scene)]:
            marks = scene.frame(**pose) + scene.fixed_dots()
            assert_legible(scene.figure)
            texts += [text.get_text() for text in scene.figure.findobj(Text)]
            texts += [mark.get(key, "") for mark in marks for key in ("spoken", "group")]
        stacked = scene.stacked()
        stacked.draw_without_rendering()
        assert_legible(stacked)

    for key, control in scene.controls.items():
        texts += [control.label, *control.options]
        assert control.values == in_english.controls[key].values  # links and stops rest on these
    assert english_in(texts) == set()
    assert list(scene.controls) == list(in_english.controls)
    english_marks = in_english.frame(**still(scene)) + in_english.fixed_dots()
    assert without_words(marks) == without_words(english_marks)


def test_the_script_is_sent_its_words(chinese):
    scene = explorers.row_times_column().scene
    words = json.loads(zlib.decompress(packets.opening(scene, scene.controls, "")))["words"]
    texts = [*words.values(), *notebook_words().values()]
    assert english_in(texts) == {"{number}", "{name}", "{group}", "{error}"}


def test_rows_are_named_in_the_language_of_the_moment():
    def first_name():
        return explorers.slide_to_origin(np.eye(3, 2)).scene.frame()[0]["samples"][0]

    with using("zh"):
        assert first_name() == "第 0 行"
    assert first_name() == "row 0"


def test_bad_data_is_refused_in_chinese(chinese):
    with pytest.raises(ValueError, match=r"需要 2 列，但数据有 4 列。请选出几列"):
        explorers.turn_a_line(datasets.penguins())
