"""Problems and their card in Chinese: the English's numbers and verdicts, and none of its words."""

import re
from base64 import b64decode
from collections import Counter
from functools import cache
from html import unescape
from xml.etree import ElementTree

import numpy as np
import pytest
from markdown_it import MarkdownIt

from pcalesson import practice, review
from pcalesson.locale import _, language, using
from pcalesson.practice.cards import MIXED, card_words
from pcalesson.review.widget import CardView
from tests.practice.test_cards import Learner

pytestmark = pytest.mark.usefixtures("chinese")

SEEDS = 12
NAMES = re.compile(
    r"PCA?|SPSS|Python|scikit-learn|prcomp|model|transform|mean_|components_|det|sqrt|xx|xy|yy"
    r"|Standard deviations|Rotation"  # as R prints them
)
HAN = re.compile(r"[\u4e00-\u9fff]")
NUMBER = re.compile(r"−?\d+(?:\.\d+)?%?")
FORMULA = re.compile(r"\$+[^$]+\$+")


@cache
def problems(topic):
    with using("en"):
        return [practice.problem(topic, seed) for seed in range(SEEDS)]


def seen_in(page):
    """The words of some HTML, with its pictures' descriptions, and without programs' output."""
    descriptions = re.findall(r'aria-label="(.*?)"', page)
    words = re.sub(r"(?s)<pre>.*?</pre>|<.*?>", " ", page)
    return unescape(" ".join([words, *descriptions]))


def english_in(text):
    return re.findall(r"[A-Za-z]{2,}|[{}]", NAMES.sub(" ", text))


def verdicts(problem):
    """On the right answer, on each known mistake, and on answers that make no sense."""
    if problem.puzzle.choice:
        return [problem.judge(answer) for answer in [*"abcd", "?", 7]]
    one_off = np.array(problem.answer, float)
    one_off.flat[0] = 977
    known = [mistake.value for mistake in problem.puzzle.mistakes]
    return [problem.judge(answer) for answer in [problem.answer, *known, one_off, "?", [9] * 7]]


def all_said(problem):
    pages = [seen_in(problem.question.html()), seen_in(problem.solution.html())]
    return [*pages, *(verdict.message for verdict in verdicts(problem))]


@pytest.mark.parametrize("topic", practice.topics)
def test_all_is_chinese_and_has_the_numbers_of_the_english(topic):
    for problem in problems(topic):
        with using("en"):
            originals = all_said(problem)
        for original, said in zip(originals, all_said(problem), strict=True):
            assert HAN.search(said) and not english_in(said), said
            assert Counter(NUMBER.findall(said)) == Counter(NUMBER.findall(original)), said
        assert not english_in(" ".join(problem.labels))


@pytest.mark.parametrize("topic", practice.topics)
def test_a_seed_gives_the_same_problem_and_the_same_ids_of_mistakes(topic):
    for original in problems(topic)[:4]:
        problem = practice.problem(topic, original.seed)
        np.testing.assert_equal([problem.given, problem.answer], [original.given, original.answer])
        with using("en"):
            expected = [(verdict.status, verdict.mistake) for verdict in verdicts(original)]
        assert [(verdict.status, verdict.mistake) for verdict in verdicts(problem)] == expected


@pytest.mark.parametrize("topic", [topic for topic in practice.topics if topic != "read_cloud"])
def test_a_teacher_can_be_shown_each_id_in_chinese(topic):
    for problem in problems(topic):
        for mistake in problem.puzzle.mistakes:
            assert not english_in(_(mistake.what))


@pytest.mark.parametrize("topic", practice.topics)
def test_markdown_keeps_its_formulas_and_its_bold(topic):
    """Markdown leaves ** as it is, between full-width punctuation and a character."""
    problem = problems(topic)[0]
    with using("en"):
        original = problem._repr_markdown_() + problem.solution.markdown()
    markdown = problem._repr_markdown_() + problem.solution.markdown()
    assert sorted(FORMULA.findall(markdown)) == sorted(FORMULA.findall(original))
    page = MarkdownIt().render(markdown)
    assert "**" not in page and page.count("<strong>") == original.count("**") / 2


def test_a_programs_output_stays_as_the_program_prints_it():
    problem = practice.problem("prcomp", 1)
    assert "Standard deviations (1, .., p=3):" in problem.question.html()


def test_a_problem_follows_the_language_in_which_it_is_shown():
    problem = practice.problem("standardizing", 7)
    values = list(map(str, problem.given["values"]))
    assert "、".join(values) in repr(problem) and problem.labels[0] == f"{values[0]} 的标准分数"
    language("en")
    assert ", ".join(values) in repr(problem) and not HAN.search(repr(problem))


def test_every_card_is_chinese():
    learner = Learner()
    for topic in practice.topics:
        learner.view["card"]["topic"] = topic
        learner.press("again")
        learner.press("working")
        learner.press("again")
        learner.answer(right=False, text="")
        card = learner.view["problem"]
        for said in card["title"], card["source"], card["hint"], card["verdict"][1]:
            assert HAN.search(said) and not english_in(said), said
    words = card_words()
    assert words.pop("language").startswith("zh")
    titles = [title for _name, title, _is_chosen in learner.view["lessons"]]
    assert not english_in(" ".join([learner.view["missed"], *titles, *words.values()]))
    assert card["source"].startswith("附录 B。")


def test_the_list_and_the_unfinished_problem_outlive_a_change_of_language():
    with using("en"):
        learner = Learner("07")
        learner.answer(right=False)
    assert Learner("07", learner.stored).view["card"] == learner.view["card"]
    assert Learner(MIXED, learner.stored).view["missed"] == "需要再练：标准化。"


def test_a_notebooks_card_keeps_the_language_of_its_buttons(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sent = []
    monkeypatch.setattr(CardView, "send", lambda _card, message: sent.append(message["view"]))
    card = CardView("01")
    language("en")
    card._answer({"id": 1, "action": "open", "lesson": "01"}, [])
    assert card.words["check"] == "检查" and sent[0]["problem"]["source"] == "第 01 课"


@pytest.mark.parametrize("typed", ["－０．６", "-0。6", "－３／５", "（－３）÷５"])
def test_a_box_reads_full_width_digits_and_signs(typed):
    all_problems = (practice.problem("correlation", seed) for seed in range(1000))
    seed = next(problem.seed for problem in all_problems if problem.answer == -0.6)
    learner = Learner("02")
    learner.view["card"] |= {"topic": "correlation", "seed": seed}
    learner.press("check", typed=[typed])
    assert learner.view["problem"]["verdict"][0] == "right"


def test_what_cannot_be_read_is_quoted_and_is_no_miss():
    learner = Learner("07")
    learner.answer(right=False, text="３、５")
    assert "３、５" in learner.view["problem"]["verdict"][1] and learner.view["missed"] == ""


def test_errors_are_chinese():
    with pytest.raises(ValueError, match="没有名为 'x' 的题型。现有的题型是：centering、"):
        practice.problem("x")
    with pytest.raises(TypeError, match="必须是整数"):
        practice.problem("covariance", 1.5)
    with pytest.raises(ValueError, match="有自测题的是：01、02"):
        review.lesson(9)


def test_a_notebooks_picture_is_an_svg_file_with_chinese_labels():
    markdown = practice.problem("choose_k", 1).question.markdown()
    picture = ElementTree.fromstring(b64decode(re.search('base64,(.*?)"', markdown)[1]))
    assert picture.tag == "{http://www.w3.org/2000/svg}svg"
    assert {"主成分", "特征值"} <= set(picture.itertext())
