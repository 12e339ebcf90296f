import ast
import subprocess
import sys
from gettext import NullTranslations

import pytest

import pcalesson
from pcalesson import datasets, locale, read_table
from pcalesson.locale import _, english, listed, ngettext, sentences
from pcalesson.locale.templates import message_id
from tools.translate.extraction import id_of


@pytest.fixture
def words(monkeypatch, chinese):
    """A catalogue of the test's own."""
    known = {}

    class Catalogue(NullTranslations):
        def gettext(self, message):
            return known.get(message, message)

        def ngettext(self, one, many, count):
            return known[one]

    monkeypatch.setattr(locale, "catalogue", lambda code: Catalogue())
    return known


def test_english_is_what_an_f_string_gives():
    n, name, digits = 1234.5, "a", 2
    assert _(t"{n:,.{digits}f} {{x}} {name!r:>4}") == "1,234.50 {x}  'a'"


def test_values_may_change_places_and_keep_their_formats(words):
    words["{n} rows of {name}"] = "{name}：{n} 行"
    n, name = 1234, "a"
    assert _(t"{n:,} rows of {name!r}") == "'a'：1,234 行"


def test_a_users_text_is_never_read_as_a_message(words):
    words |= {"No {name} among {n}.": "{n} 个里没有 {name}。", "{n}": "错"}
    name, n = "{n}", 3
    assert _(t"No {name} among {n}.") == "3 个里没有 {n}。"


def test_a_message_inside_a_message(words):
    words |= {"Give {form}.": "请给出{form}。", "one number": "一个数"}
    form = t"one number"
    assert _(t"Give {form}.") == "请给出一个数。"
    assert english(t"Give {form}.") == "Give one number."


def test_a_form_may_use_the_plurals_value(words):
    words["one row"] = "{n} 行"
    n = 1
    assert ngettext(t"one row", t"{n} rows", n) == "1 行"


def test_an_unknown_message_stays_as_it_is(chinese):
    n = 2
    assert _(t"A teacher's {{own}} {n}.") == "A teacher's {own} 2."
    assert _("") == ""


@pytest.mark.parametrize(
    "source", ['t"{n + 1:.{n}f} {{a}}"', 't"{ n } b" t"{len([n])!r}"', "'{n}'"]
)
def test_the_extractor_finds_the_id_that_the_code_uses(source):
    assert id_of(ast.parse(source, mode="eval").body) == message_id(eval(source, {"n": 1}))


def test_punctuation_follows_the_language():
    assert (listed("ab"), sentences("A.", "", "B.")) == ("a, b", "A. B.")
    pcalesson.language("zh")
    assert (listed("ab"), sentences("甲。", "", "乙。")) == ("a、b", "甲。乙。")
    pcalesson.language("en")
    assert listed("ab") == "a, b"


@pytest.mark.parametrize("code", ["fr", "", None, "../zh", "__pycache__"])
def test_an_unknown_language_is_refused(code):
    with pytest.raises(ValueError, match="Choose from 'en', 'zh'"):
        pcalesson.language(code)
    assert locale.current() == "en"


def test_only_the_courses_names_are_translated(chinese):
    mine = read_table("mine.csv", content=b"food,health\n1.5,2\n3,5.5\n4,1\n")
    assert mine.shown("food") == "food"
    assert datasets.provinces().shown("food") == "食品"
    assert datasets.provinces().columns[0] == "food"


def test_english_loads_no_catalogue():
    script = (
        "import pcalesson; repr(pcalesson.pca([[1, 2], [3, 5], [4, 4]]));"
        "pcalesson.check('faulty_ruler', 'a');"
        "assert not pcalesson.locale.catalogue.cache_info().misses"
    )
    assert subprocess.call([sys.executable, "-c", script]) == 0
