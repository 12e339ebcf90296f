"""A card's buttons, and what comes back."""

import json
from dataclasses import asdict

import numpy as np
import pytest

from pcalesson import practice, review
from pcalesson.launcher.stills import CARD
from pcalesson.practice.cards import MIXED, respond
from pcalesson.practice.lessons import topics_of
from pcalesson.practice.memory import Memory
from pcalesson.review.widget import MEMORY_FILE, CardView
from tests.harness.lessons import LESSONS


class Learner:
    """All goes through JSON, as it does on the way to a browser."""

    def __init__(self, lesson=MIXED, stored=None):
        self.lesson = lesson
        self.stored = stored
        self.view = {"card": None}
        self.press("open")

    def press(self, action, **more):
        memory = Memory.of(self.stored)
        request = {"action": action, "lesson": self.lesson, "card": self.view["card"], **more}
        self.view, self.stored = json.loads(json.dumps([respond(request, memory), asdict(memory)]))
        return self.view["card"]

    @property
    def topic(self):
        return self.view["card"]["topic"]

    def answer(self, right=True, text="977"):
        answer = practice.problem(self.topic, self.view["card"]["seed"]).answer
        typed = [str(one) if right else text for one in np.ravel(answer)]
        self.press("check", typed=typed)
        return self.view["problem"]["verdict"][0]


def test_a_review_goes_through_the_chosen_lessons_before_it_repeats():
    learner = Learner()
    learner.press("choose", chosen=["03", "05", "nonsense"])
    topics = []
    for _ in range(5):
        topics.append(learner.topic)
        assert learner.answer() == "right"
        learner.press("next")
    assert sorted(topics) == sorted(topics_of(["03", "05"])) and learner.view["missed"] == ""


def test_every_topic_has_a_box_for_each_number():
    learner = Learner()
    for topic in practice.topics:
        learner.view["card"]["topic"] = topic
        learner.press("again")
        problem = learner.view["problem"]
        size = np.size(practice.problem(topic, learner.view["card"]["seed"]).answer)
        assert len(problem["boxes"]["rows"]) * len(problem["boxes"]["columns"]) == size
        assert problem["working"] == "" and learner.answer() == "right"


def test_what_was_wrong_comes_back_first_until_it_is_right_at_the_first_try():
    learner = Learner("07")
    assert learner.answer(right=False) == "wrong" and learner.answer() == "right"
    for is_right_at_once in False, True:
        learner = Learner(MIXED, learner.stored)
        assert learner.topic == "standardizing" and learner.view["card"]["is_back"]
        assert learner.view["missed"] == "To try again: Standardising."
        learner.answer(right=is_right_at_once)
        learner.answer()
    assert learner.view["missed"] == ""


def test_within_a_sitting_it_comes_back_after_one_other_and_can_be_passed_over():
    learner = Learner()
    hard = learner.topic
    learner.press("working")
    assert "<p>" in learner.view["problem"]["working"]
    later = [learner.press("next")["topic"] for _ in range(6)]
    assert later[1] == hard and later.count(hard) == 1
    assert Learner(MIXED, learner.stored).topic == hard


@pytest.mark.parametrize(("text", "status"), [("", "waiting"), ("l2", "wrong")])
def test_an_empty_box_or_a_typo_is_no_miss(text, status):
    learner = Learner("01")
    assert learner.answer(right=False, text=text) == status
    learner.answer()
    learner.press("working")
    assert learner.view["missed"] == ""


def test_a_reload_keeps_a_problem_until_it_is_done():
    learner = Learner("04")
    learner.answer(right=False)
    assert Learner("04", learner.stored).view == learner.view
    learner.answer()
    assert Learner("04", learner.stored).view["card"]["typed"] == []


def test_with_no_lesson_there_is_no_problem():
    learner = Learner()
    assert learner.press("choose", chosen=[]) is None
    assert learner.press("choose", chosen=["B"])["topic"] == "eigenvalues_3x3"


@pytest.mark.parametrize(
    "stored",
    [
        [1],
        {},
        {"chosen": ["01", []], "seen": [{}], "missed": ["gone"], "due": [], "cards": {"": 3}},
    ],
)
def test_a_damaged_memory_is_forgotten(stored):
    assert Learner(MIXED, stored).view["missed"] == ""


@pytest.mark.parametrize("can_write", [True, False])
def test_a_notebooks_card_remembers_beside_the_notebook(tmp_path, monkeypatch, can_write):
    monkeypatch.chdir(tmp_path)
    if not can_write:
        (tmp_path / MEMORY_FILE).mkdir()
    sent = []
    monkeypatch.setattr(CardView, "send", lambda _, message: sent.append(message["view"]))
    card = CardView("01")
    card._answer({"id": 1, "action": "open", "lesson": "01"}, [])
    card._answer({"id": 2, "action": "working", "lesson": "01", "card": sent[0]["card"]}, [])
    later = CardView(MIXED) if can_write else card
    later._answer({"id": 3, "action": "open", "lesson": MIXED}, [])
    assert sent[-1]["missed"] == "To try again: Centring."


def test_a_script_is_told_that_it_gets_no_card(capsys):
    review.mixed()
    assert "needs a notebook" in capsys.readouterr().out


def test_a_lesson_with_no_problems():
    with pytest.raises(ValueError, match=r"Lesson 9 has no problems\. These have: 01, 02"):
        review.lesson(9)


@pytest.mark.parametrize("number", range(1, 9))
def test_lessons_end_with_their_own_card(number):
    *_, card, recap = LESSONS[f"{number:02}"].cells
    assert card.source.endswith(f"review.lesson({number})") and "Recap" in recap.source
    assert card.outputs[0].metadata[CARD] == {"lesson": f"{number:02}"}
