"""Feedback in Chinese, under ids that are the same in every language."""

import re

import numpy as np
import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

from pcalesson import check, locale
from pcalesson.exercises import EXERCISES, Choice, Code, Value, mistakes
from pcalesson.exercises.advice import advice_on
from pcalesson.exercises.arithmetic import typed_number

ENGLISH_WORD = re.compile(r"\b(the|is|of|to|you|your|that|with|in)\b|[{}]", re.IGNORECASE)
QUOTED = re.compile(r"“.*?”|[A-Za-z]+Error: .*|\n.*")  # code, Python's own words, and listings
NOTEBOOK = """
import numpy as np
mean = np.zeros(3)
size = 4
def my_center(X): return X - mean * size, mean
def my_pca(X, k): return my_center(X)
"""


def answers_to(exercise):
    """The right answer, every known mistake, and some that nobody foresaw."""
    known = []
    match exercise:
        case Choice():
            known = list(exercise.why)
        case Value():
            known = [exercise.right, *exercise.mistakes.values(), np.add(exercise.right, 777)]
        case Code():
            models = [np.ravel(makers)[0] for makers in exercise.mistakes.values()]
            known = [exercise.right, *models, *(exercise.bug or ())[:1], lambda *given: 7]
    return [*known, ..., "1+", [9] * 7]


@pytest.mark.parametrize("name", EXERCISES)
def test_every_verdict_is_chinese_and_has_the_english_id(name):
    for answer in answers_to(EXERCISES[name]):
        english = check(name, answer)
        with locale.using("zh"):
            chinese = check(name, answer)
            words = QUOTED.sub("", repr(chinese)) + mistakes.in_words(chinese.mistake)
        assert (chinese.status, chinese.mistake) == (english.status, english.mistake)
        assert chinese.message != english.message
        assert not ENGLISH_WORD.search(words)


def test_an_id_with_values_in_it_is_shown_in_either_language():
    names = {}
    exec(NOTEBOOK, names)
    with locale.using("zh"):
        verdict = check("my_pca", names["my_pca"])
        in_chinese = mistakes.in_words(verdict.mistake)
    assert in_chinese.startswith("先检查 my_center。你的函数用了其他单元格里的 mean 和 size，")
    assert verdict.message.startswith(in_chinese)
    assert verdict.mistake.startswith("Look at my_center first. Your function uses mean and size ")
    assert mistakes.in_words(verdict.mistake) == verdict.mistake


@pytest.mark.parametrize("message", mistakes.WITH_VALUES)
def test_each_id_with_values_gives_back_its_message(chinese, message):
    made = message(*["3", "25"][: message.__code__.co_argcount])
    assert mistakes.in_words(locale.english(made)) == locale._(made) != locale.english(made)


def test_numpys_own_error_is_explained(chinese):
    verdict = check("center", lambda X: X - np.ones(9))
    assert "shapes (4,3) (9,)（两个数组的形状对不上" in verdict.message


def test_a_teachers_own_sentence_is_shown_as_it_is(chinese):
    own = "You forgot {the} mean."
    verdict = Value(1, "Good.", {own: 2}).judge(2)
    assert verdict.message == verdict.mistake == mistakes.in_words(own) == own


@pytest.mark.parametrize("answer", ["ｃ", "（Ｃ）", "c。", "“c”", "\u3000c、"])
def test_a_letter_may_be_full_width_inside_its_quotes(answer):
    assert check("faulty_ruler", answer)


@pytest.mark.parametrize(
    ("text", "number"),
    [("－３／５", -0.6), ("0。6", 0.6), ("（１＋２）＊２＾２", 12), ("８５\u3000％", 85)],
)
def test_so_may_a_number(text, number):
    assert typed_number(text) == number


SLIPS = {
    "answer = ［1，2］": ("［", "["),
    "answer = [1，2]": ("，", ","),
    "answer = “a”": ("“", '"'),
    'answer = "a”': ("”", '"'),
    'print("中文")\nprint（1）': ("（", "("),
    "def f(X)：\n    return X": ("：", ":"),
    "answer = 0。5": ("。", "."),
    "answer = －1": ("－", "-"),
    "answer = 【1】": ("【", "["),
    "answer =\u30001": ("全角空格", "这一行。"),
    "def f(X):\n\u3000\u3000return X": ("全角空格", "这一行。"),
}


def page_advice(source):
    with pytest.raises(SyntaxError) as raised:
        compile(source, "<cell>", "exec")
    return advice_on(raised.value, "")


@pytest.mark.parametrize("source", SLIPS)
def test_a_full_width_character_is_named_with_its_cure(chinese, source):
    found, ending = SLIPS[source]
    advice = page_advice(source)
    assert found in advice
    assert "Shift" in advice
    assert advice.endswith(ending)


def advice_in_a_kernel(sources):
    notebook = new_notebook(cells=list(map(new_code_cell, sources)))
    NotebookClient(notebook, allow_errors=True).execute()
    return [
        "".join(output.text for output in cell.outputs if output.get("name") == "stderr").strip()
        for cell in notebook.cells
    ]


def test_a_kernel_gives_the_pages_advice_once_and_in_the_current_language():
    slip = "answer = ［1，2］"
    to_chinese = "import pcalesson; pcalesson.language('zh'); pcalesson.language('zh')"
    first = ["from pcalesson import check", slip, "answer =", "1 / 0", to_chinese]
    said = advice_in_a_kernel([*first, *SLIPS])
    assert said[: len(first)] == ["", page_advice(slip), "", "", ""]
    with locale.using("zh"):
        assert said[len(first) :] == list(map(page_advice, SLIPS))


@pytest.mark.slow
def test_choosing_the_language_is_enough_for_that():
    said = advice_in_a_kernel(["import pcalesson; pcalesson.language('zh')", "x = （1）"])
    assert "全角字符 （" in said[1]
