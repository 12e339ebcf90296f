"""The course's font has every Chinese character that the course uses."""

from unicodedata import east_asian_width, name

from matplotlib.ft2font import FT2Font

from pcalesson.plots import fonts
from tools.font import gb2312, in_the_course

FONT = FT2Font(str(fonts.FILE))


def is_chinese(letter):
    is_wide = east_asian_width(letter) in "WF"
    return is_wide and name(letter, "").startswith(("CJK", "IDEOGRAPHIC", "FULLWIDTH"))


def test_it_has_the_courses_characters():
    lacking = [
        f"{letter} (in {path.name})"
        for letter, path in in_the_course().items()
        if is_chinese(letter) and not FONT.get_char_index(ord(letter))
    ]
    cure = "Remake it: .venv/bin/python -m tools.font PATH/TO/NotoSansCJK-Regular.ttc"
    assert not lacking, f"The font lacks {', '.join(lacking)}. {cure}"


def test_it_has_the_basic_set():
    assert len(gb2312()) == 7445
    assert [letter for letter in gb2312() if not FONT.get_char_index(ord(letter))] == []


def test_it_has_its_name_and_its_licence():
    assert FONT.family_name == fonts.FAMILY
    assert "SIL OPEN FONT LICENSE Version 1.1" in fonts.LICENCE.read_text(encoding="utf-8")
