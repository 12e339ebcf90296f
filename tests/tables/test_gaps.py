"""Codes for gaps, detection limits, sizes, and what becomes of the gaps."""

import numpy as np
import pytest

from pcalesson import pca
from pcalesson.tables import Kind
from tests.tables.misread import asked, file, holds, lines, numbers, read

SENSORS = "t,CO,NOx / a,2.6,166 / b,-200,103 / c,2.2,-200 / d,-200,172 / e,1.6,131 / f,1.2,89"
METALS = "site,Pb,Cd / a,1.2,<0.01 / b,2.4,0.05 / c,0.8,<0.01 / d,3.1,0.12 / e,1.9,0.03"
WINES = "wine,a,b,c / A,1.2,,3 / B,,2.5,1 / C,0.7,1.1, / D,2.2,,0.5"


@pytest.fixture(params=[1, 60])
def repeated(request):
    """The table with a few rows, and with about 300."""

    def repeat(text):
        header, *rows = text.split(" / ")
        return "\n".join([header, *rows * request.param])

    repeat.times = request.param
    return repeat


def test_an_instruments_own_code(repeated):
    text = repeated(SENSORS)
    assert [(one.kind, one.columns) for one in asked(text)] == [
        (Kind.GAP_CODE, [j]) for j in (2, 3)
    ]
    right = [[2.6, 166], [1.6, 131], [1.2, 89]] * repeated.times
    for codes in [-200], True, {"CO": [-200], "NOx": -200}:
        assert holds(read(text, gap_codes=codes), right)
    assert read(text, gap_codes={"CO": [-200], "NOx": []}).values.min() == -200


@pytest.mark.parametrize("code", ["8888", "32767", "-32768", "1e30", "-50"])
def test_other_instruments_codes(repeated, code):
    text = repeated(SENSORS.replace("2.2,-200", "2.2,120").replace("-200", code))
    (question,) = asked(text)
    assert read(text, **question.answers["it marks a gap"]).values[:, 0].max() == 2.6


def test_an_upper_limit_is_never_halved(repeated):
    text = repeated(METALS.replace("<0.01", ">0.5"))
    assert asked(text)[0].kind == Kind.BELOW_LIMIT
    assert read(text, below_limit="limit").column("Cd")[0] == 0.5
    assert read(text, below_limit="half").strays[0] == (2, "Cd", ">0.5")
    assert read(repeated("age,a / <18,1 / >65,5 / <18,3")).columns == ["a"]


def test_a_code_among_numbers_that_are_nearly_as_low(repeated):
    text = "s,flux,rain / a,-310,12 / b,240,-999 / c,-999,30 / d,85,18 / e,-120,22 / f,25,9"
    assert len(read(repeated(text), gap_codes=True)) == 4 * repeated.times
    assert len(asked(repeated(text))) == 2


@pytest.mark.parametrize(("way", "low"), [("half", 0.005), ("limit", 0.01), ("zero", 0)])
def test_detection_limits(repeated, way, low):
    text = repeated(METALS)
    assert [one.kind for one in asked(text)] == [Kind.BELOW_LIMIT]
    assert read(text, below_limit=way).column("Cd")[:5].tolist() == [low, 0.05, low, 0.12, 0.03]
    assert len(read(text, below_limit="gap")) == 3 * repeated.times


def test_a_limit_that_is_not_stated_is_not_halved(repeated):
    text = repeated(METALS.replace("c,0.8,<0.01", "c,0.8,n.d."))
    assert asked(text)[0].kind == Kind.BELOW_LIMIT
    assert read(text, below_limit="half").strays[0] == (4, "Cd", "n.d.")
    assert read(lines("state,a / ND,1 / MT,5 / WY,3")).row_names == ["ND", "MT", "WY"]


def test_a_size_is_not_taken_for_a_flag(repeated):
    text = repeated("firm,sales,staff / A,950,12 / B,1.2 b,30 / C,870,18 / D,640,44")
    (question,) = asked(text)
    assert (question.kind, question.rows[0], question.columns) == (Kind.FLAG, 3, [2])
    assert read(text, flags=True).values[1, 0] == 1.2
    assert 1.2 not in read(text, flags={"sales": False}, keep_columns=["sales"]).values


@pytest.mark.parametrize("n", [4, 23, 300])
@pytest.mark.parametrize("separator", ",;")
def test_one_slip_does_not_turn_a_column(n, separator):
    X = numbers(n) * [1000, 1] + [500, 0]
    text = file("pay;age", '"{:,}";{}', X, '"47,50";30').replace(";", separator)
    (question,) = asked(text)
    assert question.kind == Kind.DECIMAL
    table = read(text, **question.answers["it is 1500"])
    assert holds(table, X) and table.strays == [(n + 2, "pay", "47,50")]


def test_an_answer_on_one_columns_mark_leaves_the_others_alone():
    text = lines("a;b / 0.5;1.200 / 2.125;950 / 1.75;2.500")
    assert holds(
        read(text, **asked(text)[0].answers["it is 1200"]),
        [[0.5, 1200], [2.125, 950], [1.75, 2500]],
    )


def test_scattered_gaps(repeated):
    text = repeated(WINES)
    (question,) = asked(text)
    assert [answer["missing"] for answer in question.answers.values()] == ["zero", "mean"]
    zeros = read(text, missing="zero")
    assert zeros.values[:4].tolist() == [[1.2, 0, 3], [0, 2.5, 1], [0.7, 1.1, 0], [2.2, 0, 0.5]]
    means = read(text, missing="mean")
    assert means.values[0].tolist() == pytest.approx([1.2, 1.8, 3])
    assert means.column("b").tolist() == means.values[:, 1].tolist()
    filled = 4 * repeated.times
    assert f"filled with zero: {filled}." in repr(pca(zeros))
    assert f"mean: {filled}." in pca(means)._repr_html_()


def test_blanks_in_most_columns_are_asked_about(repeated):
    text = repeated("site,a,b,c,d / A,1,,,4 / B,,2,,7 / C,,,5,1 / D,3,,,2 / E,,,,9")
    assert asked(text)[0].kind == Kind.MISSING
    assert read(text, missing="zero").columns == list("abcd")
    assert read(text, missing="columns").columns == ["d"]


def test_a_word_or_a_code_is_never_filled_with_zero():
    text = lines("a,b / 1, / oops,3 / -999,4 / 4,2 / 7,1 / 3,8 / 2,5")
    table = read(text, missing="zero", gap_codes=[-999])
    assert table.dropped_rows == [3, 4] and table.values[0].tolist() == [1, 0]


def test_a_sample_that_is_left_out_has_no_part_in_the_mean():
    table = read(lines("n,a,b / A,1,5 / B,,3 / C,3,4 / D,500,1"), missing="mean")
    assert table.without("D").column("a").tolist() == [1, 2, 3]


def test_a_result_says_what_was_dropped():
    text = lines("a,b,c / 1,5,2 / 2,,7 / 4,4,1 / 7,1,3")
    assert "3 of the file's 4 samples are used. Samples dropped for gaps: 1." in repr(
        pca(read(text))
    )
    table = read(text, missing="columns")
    assert np.shape(table) == (4, 2) and "Features dropped for gaps: b." in repr(pca(table))
