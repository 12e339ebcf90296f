"""The routes through the course, and the words that are taught along them."""

import re
from collections import Counter

import pytest

from pcalesson import explorers
from pcalesson.exercises import EXERCISES, Choice
from pcalesson.exercises.lessons import earlier
from pcalesson.folders import DOCS, ROOT
from tests.harness.drawn import lesson_scene
from tests.harness.lessons import LESSONS, prose

STANDARD_WORDS = [
    *("unit vector", "linear combination", "orthogonal", "identity matrix", "trace", "z-score"),
    *("cumulative proportion", "RMSE", "R²", "imputation", "Mahalanobis distance", "T²"),
    *("supplementary variable", "unsupervised", "bootstrap", "parallel analysis", "outlier"),
    *("communality", "cross-validation", "logarithm", "loadings", "leakage", "whitening"),
]
EXPLAINED_CODE = ["~", "np.nan", "np.isnan", "np.argsort", "np.where", "np.unique", "np.diag"]
OLD_WORDS = [
    *("shares?", "typical error", "kept aside", "rebuil[dt]", "perpendicular"),
    *("turns? into", "turns? out", "turns? round", "in turn", "to life"),
]


def routes_in(text):
    rows = re.findall(r"^\| ([\w ]+) \| ((?:\w\w?, )+\w\w?) \| (.*) \|$", text, re.MULTILINE)
    return {name: (lessons.split(", "), hours) for name, lessons, hours in rows}


ROUTES = routes_in(prose("00"))


def lessons_of(route):
    numbers = ROUTES["The six steps"][0] + ROUTES[route][0]
    return [number.ljust(2, "_") for number in dict.fromkeys(numbers)]


def taught(number):
    """A lesson's prose, without its links to other lessons, and without code."""
    return re.sub(r"\[.*?\]\(.*?\)|```.*?```|`.*?`", "", prose(number), flags=re.DOTALL)


def test_the_same_five_routes_are_offered_everywhere():
    assert len(ROUTES) == 5
    for page in ROOT / "README.md", DOCS / "teaching.md":
        assert routes_in(page.read_text("utf-8")) == ROUTES


@pytest.mark.parametrize("route", ROUTES)
def test_a_word_is_in_bold_in_the_first_lesson_that_uses_it(route):
    untaught = []
    for word in STANDARD_WORDS:
        pattern = rf"(?i)(?<!\w){word}"
        first = next((n for n in lessons_of(route) if re.search(pattern, taught(n))), None)
        if first and not re.search(pattern, " ".join(re.findall(r"\*\*(.+?)\*\*", taught(first)))):
            untaught.append((first, word))
    assert untaught == []


@pytest.mark.parametrize("route", ROUTES)
def test_code_is_explained_in_the_first_lesson_that_uses_it(route):
    for code in EXPLAINED_CODE:
        using = [n for n in lessons_of(route) if any(code in c.source for c in LESSONS[n].cells)]
        assert not using or f"`{code}" in prose(using[0]).replace("```", ""), (using[0], code)


def test_each_standard_word_is_taught_and_in_the_glossary():
    everything = " ".join(map(taught, LESSONS))
    glossary = (DOCS / "glossary.md").read_text("utf-8")
    for word in STANDARD_WORDS:
        assert word in everything
        assert re.search(rf"^\| [^|]*{word}", glossary, re.MULTILINE), word


def test_the_words_that_they_replace_are_gone_from_prose_figures_and_feedback():
    texts = [taught(number) for number in LESSONS]
    for exercise in EXERCISES.values():
        texts += [getattr(exercise, "praise", ""), *getattr(exercise, "mistakes", {})]
        texts += getattr(exercise, "why", {}).values()
    for name in explorers.__all__:
        texts.append(getattr(explorers, name).__doc__)
        lesson_scene(name).set_controls()
        figure = lesson_scene(name).figure
        texts += [part.get_text() for part in figure.findobj(lambda p: hasattr(p, "get_text"))]
    assert re.findall(rf"(?i)\b(?:{'|'.join(OLD_WORDS)})\b.{{0,30}}", " ".join(texts)) == []


def test_no_letter_is_right_much_more_often_than_another():
    current = [one for name, one in EXERCISES.items() if name not in earlier.EXERCISES]
    letters = Counter(one.right for one in current if isinstance(one, Choice))
    assert max(letters.values()) < letters.total() / 3
