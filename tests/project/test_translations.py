"""Every translation is in step with the English."""

import re

import pytest

from pcalesson.folders import DOCS
from pcalesson.locale import ENGLISH, languages
from tools.translate.course import translations
from tools.translate.tasks import short

TRANSLATIONS = [one for code in languages() if code != ENGLISH for one in translations(code)]


@pytest.mark.parametrize("translation", TRANSLATIONS, ids=lambda one: short(one.path))
def test_nothing_is_left_to_do(translation):
    if tasks := list(translation.tasks()):
        pytest.fail("\n".join(map(str, tasks)), pytrace=False)


def test_both_glossaries_pair_the_same_terms():
    def pairs(page):
        return re.findall(r"^\| (.+?) \| (.+?) \|", page.read_text("utf-8"), re.MULTILINE)[1:]

    chinese = [(english, term) for term, english in pairs(DOCS / "zh" / "glossary.md")]
    assert chinese == pairs(DOCS / "glossary.md")
    assert ("communality", "公因子方差") in chinese
