"""--exam, and the options that it shares with --students."""

import re

import pytest

from pcalesson import practice
from tests.harness.copies import command, contents

EVERY_TOPIC = ["--topics", ",".join(practice.topics)]
PRINTED_WIDTH = 657  # pixels between the margins of A4, which is narrower than Letter
PRINTED_HEIGHT = 920  # and of Letter, which is shorter


def exam(checkout, folder, *options):
    said = command(checkout, folder, "--exam", *options)
    files = contents(checkout / folder)
    return said, {re.sub(r".*[/\\]", "", name): files[name].decode() for name in files}


def test_papers_and_keys(checkout):
    _, files = exam(checkout, "exam", "--versions", 3, "--seed", 987654, *EVERY_TOPIC)
    assert len(files) == 6
    for version in 1, 2, 3:
        paper, key = files[f"version-{version}.html"], files[f"key-{version}.html"]
        questions = re.findall(r'<section>(.*?)<div class="room"', paper, re.DOTALL)
        assert len(questions) == len(practice.topics) and all(one in key for one in questions)
        assert "987654" in key and "987654" not in paper and 'class="step"' not in paper
        total = sum(map(int, re.findall(r"</div><p>(\d+) marks?</p>", key)))
        assert f"There are {total} marks" in paper
        for page in paper, key:
            assert "<math" in page and not re.search(r'<script|<link|http|src="(?!data:)|\$', page)


def test_versions_do_not_repeat_a_problem(checkout):
    _, files = exam(checkout, "exam", "--versions", 60, "--topics", "eigenvalues", "--seed", 1)
    papers = [page for name, page in files.items() if name.startswith("version")]
    assert len({paper.partition("<section>")[2] for paper in papers}) == 60


def test_the_seed_that_it_prints_gives_the_same_files_and_nothing_is_overwritten(checkout):
    said, files = exam(checkout, "first")
    assert exam(checkout, "second", *said.partition("use: ")[2].split())[1] == files
    said, after = exam(checkout, "first", "--versions", 3)
    assert "nothing was written" in said and after == files


@pytest.mark.parametrize(
    ("line", "words"),
    {
        "--exam": "name the folder",
        "out --exam --versions 0": "from 1 to",
        "out --exam --topics scores,nonsense": "No topic is called 'nonsense'",
        "out --exam --topics ,": "give 1 to",
        "out --exam --seed 1.5": "whole number",
        "out --exam --students list": "either",
        "out --exam --update": "go only with",
        "out --exam --port=1": "does not go with",
        "out --students list --versions 2": "goes with --exam",
        "out --seed 0": "go with --students or --exam",
    }.items(),
)
def test_bad_options(checkout, capsys, line, words):
    command(checkout, *line.split())
    assert words in capsys.readouterr().err and not (checkout / "out").exists()


def test_each_question_fits_on_a_page_of_a4_and_of_letter(checkout, browser):
    exam(checkout, "exam", "--versions", 3, "--seed", 1, *EVERY_TOPIC)
    page = browser.new_page(viewport={"width": PRINTED_WIDTH, "height": PRINTED_HEIGHT})
    page.emulate_media(media="print")
    for path in (checkout / "exam").rglob("*.html"):
        page.goto(path.as_uri())
        heights = page.locator("section").evaluate_all("all => all.map(one => one.offsetHeight)")
        assert max(heights) < PRINTED_HEIGHT
        assert page.evaluate("document.documentElement.scrollWidth") <= PRINTED_WIDTH
    page.close()
