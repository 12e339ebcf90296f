"""Each kind of table that can be misread, with three rows and with three hundred."""

import io
import tracemalloc
import zipfile
from pathlib import Path

import numpy as np
import openpyxl
import pytest
from openpyxl.styles import PatternFill

from pcalesson import pca, read_table
from pcalesson.tables import Question
from tests.tables.misread import file, holds, lines, numbers, questions_until_right, read


@pytest.fixture(params=[3, 300])
def n(request):
    return request.param


@pytest.mark.parametrize(
    ("above", "row", "names"),
    [
        ("date,q1,q2", "15 Jan 2024 10:{i:02},{},{}", ["q1", "q2"]),
        ("address,beds,baths", "120{i} Oak St,{},{}", ["beds", "baths"]),
        ("home address,beds,baths", "120{i} Oak,{},{}", ["beds", "baths"]),
        ("plot name→a→b", "plot {i}→{}→{}", ["a", "b"]),
        ("land,2001,2002,2003", "L{i},{},{},{}", ["2001", "2002", "2003"]),
        ("land,1990,2000,2015", "L{i},{},{},{}", ["1990", "2000", "2015"]),
        ("land,code,2001,2002", "L{i},GDP,{},{}", ["2001", "2002"]),
        ("nm;900;950;1000", "s{i};{};{};{}", ["900", "950", "1000"]),
        ("", "{},{},{},{},{},{}", [f"column {j}" for j in range(1, 7)]),
        ("name,Size,,Age / ,length,width,", "s{i},{},{},{}", ["Size length", "Size width", "Age"]),
        ("Q1,Q2 / Tasty,Cheap / {a},{b}", "{},{}", ["Q1", "Q2"]),
        ("land,2001,2002 / ,kg,kg", "L{i},{},{}", ["2001", "2002"]),
        ("Body mass  Height  Age", "{}  {}  {}", ["Body mass", "Height", "Age"]),
        ("town  a  b", "New York {i}  {}  {}", ["a", "b"]),
        ("", '{} {} {}→"red fox"', ["column 1", "column 2", "column 3"]),
        ("plant,height,seeds no.", "p{i},{},{}", ["height", "seeds no."]),
        ("Patient,a,b", "4{i:03},{},{}", ["a", "b"]),
        ("n;h;w;a / 1;2;3;4", "s{i};{};{};{}", ["h", "w", "a"]),
        ("n,h,w / ,(1),(2)", "s{i},{},{}", ["h", "w"]),
        ("n;P;w", "s{i};{},00 zł;CHF {}", ["P", "w"]),
        ("ID (mm),OD (mm)", "{},{}", ["ID (mm)", "OD (mm)"]),
        ("Wavelength→450→nm / Flashes→25 /  / <>→1→2→3→4→5", "R{i}→{}→{}→{}→{}→{}", [*"12345"]),
        ("a,day,b", "{},20240115,{}", ["a", "b"]),
        ("geo→2019→2020", "G{i}→{}→{} b", ["2019", "2020"]),
    ],
)
def test_read_with_no_question(n, above, row, names):
    X = numbers(n, len(names))
    table = read(file(above, row, X))
    assert table.columns == names and holds(table, X)


def test_identifiers_are_known_by_their_numbers(n):
    text = file("Kundennummer,a,b", "4{i:03},{},{}", numbers(n))
    assert questions_until_right(text.encode(), numbers(n)) == 0


def test_data_that_happens_to_rise_is_no_header():
    assert len(read(lines("11,23,35,48,52,67 / 12,21,50,31,49,70 / 10,25,41,39,55,61"))) == 3


def test_a_world_bank_export(n):
    X = numbers(n, 4) * 1000.5
    above = (
        '"Data Source","World Development Indicators", /  / "Last Updated Date","2024-06-28", / '
    )
    above += ' / "Country Name","Code","Indicator","1960","1961","1962","1963","1964",'
    table = read(file(above, '"Land {i}","L{i}","GDP, total","","{}","{}","{}","{}",', X))
    assert table.columns == ["1961", "1962", "1963", "1964"] and holds(table, X)
    assert table.row_names[0] == "Land 1"


@pytest.mark.parametrize(
    ("above", "row", "below"),
    [
        ("nm;900;950;1000 / cm-1;1.11E+04;1.05E+04;1.00E+04", "s{i};{};{};{}", ""),
        ("name,w1,w2,w3 / nm,9000,9500,9900", "s{i},{},{},{}", ""),
        ("n,a,b,c", "s{i},{},{},{}", " / Table 2 / n,x,y,z / P,100,200,3 / Q,400,500,7"),
        ("n,a,b,c", "s{i},{},{},{}", "n,x,y,z / P,100,200,3 / Q,400,500,7"),
        ("n,a,b,c", "s{i},{},{},{}", " / In 2024 / n,a,b,c / P,100,200,3 / Q,400,500,7"),
        ("n,a,b,c", "s{i},{},{},{}", " / n,x / P,100 / Q,400"),
        ("n,a,b,c", "s{i},{},{},{}", " / n,v,w,x,y,z / P,1,2,3,4,9 / Q,4,5,7,1,1"),
        ("n,2001,2002,2003", "s{i},{},{},{}", " / Imports / n,2004,2005,2006 / P,10,20,3"),
        ("n,x,y / P,100,3 / Q,400,9 / R,7,1 /  / n,a,b,c", "s{i},{},{},{}", ""),
        ("site,a,b,c", '",{},{},{}', ""),
    ],
)
def test_a_question_leads_to_the_right_numbers(n, above, row, below):
    X = numbers(n, 3)
    assert questions_until_right(file(above, row, X, below).encode(), X) == 1


@pytest.mark.parametrize(
    ("text", "copied", "place"),
    [
        (
            'tags,income,age / "1,2","45,000",30 / 1,950,25',
            '"2,3","52,500",41',
            "'45,000' in row 2",
        ),
        ("Datum;Umsatz / 01.02;1.200", "02.02;950", "'1.200' in row 2"),
        ("Datum;Umsatz / 13.02;1.234", "14.02;2.951", "'1.234' in row 2"),
        ("a;b / 3.125;1 / 2,25;4", "1,5;7", "'3.125' in row 2"),
        ("a;b / 3,125;1 / 2.25;4", "1.5;7", "'3,125' in row 2"),
        ("a;b / 0.5;1.200", "2.5;950", "'1.200' in row 2"),
    ],
)
def test_a_thousandfold_error_is_asked_about(n, text, copied, place):
    with pytest.raises(Question, match=rf"{place}.*decimal='\.'.*decimal=','"):
        read(lines(" / ".join([text, *[copied] * n])))


@pytest.mark.parametrize("label", ["All", "Totale", "合計", ""])
def test_a_total_in_any_language(n, label):
    X = numbers(n)
    table = read(file("n,a,b", "S{i},{},{}", X, "{},{},{}".format(label, *X.sum(axis=0))))
    assert holds(table, X) and f"summaries: row {n + 2} (sum)" in repr(table)


@pytest.mark.parametrize("labelled", [True, False])
def test_mean_and_spread(n, labelled):
    X, label = numbers(n, 3), "{}," if labelled else ""
    below = [("Mean", *X.mean(axis=0)), ("Std Dev", *X.std(axis=0, ddof=1))]
    below = " / ".join(label.format(x[0]) + "{:.2f},{:.2f},{:.2f}".format(*x[1:]) for x in below)
    text = file(label.format("n") + "a,b,c", label.format("S{i}") + "{},{},{}", X, below)
    assert questions_until_right(text.encode(), X) <= (0 if labelled else 1)


@pytest.mark.parametrize("place", ["first", "middle", "after each group", "before each group"])
def test_totals_among_the_rows(n, place):
    X = numbers(2 * n, 3) * 7
    one, two = [[f"S{i},{a},{b},{c}" for i, (a, b, c) in enumerate(x)] for x in (X[:n], X[n:])]
    first, second, both = ("All,{},{},{}".format(*x.sum(axis=0)) for x in (X[:n], X[n:], X))
    rows = {
        "first": [both, *one, *two],
        "middle": [*one, both, *two],
        "after each group": [*one, first, *two, second, both],
        "before each group": [first, *one, second, *two],
    }[place]
    assert questions_until_right("\n".join(["n,a,b,c", *rows]).encode(), X) <= 1


@pytest.mark.parametrize("first", [False, True])
@pytest.mark.parametrize("factors", [(1.02, 0.99, 1), (1.3, 1, 1), (1, 0.01, 0.02)])
def test_a_total_that_does_not_quite_add_up(n, factors, first):
    X = numbers(n + 2, 3) * 11
    total = "Total,{:.0f},{:.0f},{:.0f}".format(*X.sum(axis=0) * factors)
    text = file("n,a,b,c" + f" / {total}" * first, "S{i},{},{},{}", X, "" if first else total)
    assert questions_until_right(text.encode(), X) in (0, 1, 2)


def test_a_sample_after_a_mean_is_kept():
    X = numbers(7) * 3.5
    mean = "Mean,{:.2f},{:.2f} / S7,{},{}".format(*X[:6].mean(axis=0), *X[6])
    assert questions_until_right(file("n,a,b", "S{i},{},{}", X[:6], mean).encode(), X) <= 1


def test_numbers_with_error_terms_are_not_split_at_spaces(n):
    with pytest.raises(ValueError, match="only text"):
        read(file("n,a,b", "S{i},{} ± 0.1,{} ± 0.2", numbers(n)))


def test_a_table_sorted_by_a_measurement_is_asked_about():
    X = np.c_[[1835, 2131, 2372, 3436, 4341], numbers(5)]
    assert questions_until_right(file("weight,a,b", "{},{},{}", X).encode(), X) == 1


def test_either_answer_keeps_a_column_of_mixed_marks():
    text = lines("a;b / 1,5;4 / 2,25;70 / 3.125;20 / 4,5;33")
    assert read(text, decimal=".").values[:, 0].tolist() == [1.5, 2.25, 3.125, 4.5]
    assert read(text, decimal=",").values[:, 0].tolist() == [1.5, 2.25, 3125, 4.5]


def test_billions_are_no_flag_and_an_accountants_dash_is_zero():
    table = read(lines("a,b / $5,800 / $-,700 / $2,1.5 bn / $9,920"))
    assert holds(table, [[5, 800], [0, 700], [9, 920]]) and table.strays == [(4, "b", "1.5 bn")]


@pytest.mark.parametrize("axis", ["{even}", "{uneven}", "{gene}"])
def test_samples_in_columns_beside_an_axis(n, axis):
    X = numbers(n, 3) / 7
    names = [
        axis.format(even=400 + 2 * i, uneven=100.5 + i**2, gene=i * 37 % 401 + 7) for i in range(n)
    ]
    rows = [f"{name},{a},{b},{c}" for name, (a, b, c) in zip(names, X.tolist(), strict=True)]
    table = read("\n".join(["x,s1,s2,s3", *rows]), samples="columns")
    assert holds(table, X.T) and table.columns == names


def test_a_total_beside_rates(n):
    X = numbers(n, 3) * 37.5
    below = "Total,{},{},9.9".format(*X.sum(axis=0))
    assert questions_until_right(file("n,a,b,rate", "S{i},{},{},{}", X, below).encode(), X) <= 1


def test_samples_that_look_like_summaries_or_footnotes(n):
    X = numbers(n, 4)
    below = "SD,7,1,3,3 / Mean,2,8,1,1 / WV,3,,, / WY,,,,"
    table = read(file("state,a,b,c,d", "S{i},{},{},{},{}", X, below), keep_rows=[n + 3])
    assert table.row_names[-2:] == ["SD", "Mean"]
    assert table.dropped_rows == [n + 4, n + 5] and "footnote" not in repr(table)


def test_flags_and_colons():
    text = "geo→2019→2020 / AA→3.5→3.1 b / BB→5.2→4.4 b / CC→1.7→2.9 / DD→:→2.2 / EE→: c→1"
    table = read(lines(text))
    assert holds(table, [[3.5, 3.1], [5.2, 4.4], [1.7, 2.9]]) and not table.strays


def test_two_ditto_marks():
    text = lines('site,a,b / Oslo,1,5 / ",2,3 / ",4,4 / Riga,7,1')
    with pytest.raises(Question, match=r"row 3 .* quotes=False"):
        read(text)
    assert len(read(text, quotes=False)) == 4


@pytest.mark.parametrize("code", ["-999", "-9999.0", "999", "-99.9", "-666666666"])
def test_a_code_for_a_gap(n, code):
    X = numbers(n) + 0.5
    text = file("a,b", "{},{}", X, f"{code},3")
    with pytest.raises(Question, match=rf"in row {n + 2} lies far .* gap_codes={{'a': "):
        read(text)
    assert holds(read(text, gap_codes=True), X)
    assert read(text, gap_codes=False).values[-1, 0] == float(code)


@pytest.mark.parametrize("counted", [False, True])
def test_a_code_for_a_gap_does_not_hide_a_row_of_means(counted):
    X = np.random.default_rng(0).uniform(10, 90, size=(30, 4)).round(1)
    X[7, 2] = -999
    means = np.nanmean(np.where((X > 0) | counted, X, np.nan), axis=0).round(2)
    text = file("a,b,c,d", "{},{},{},{}", np.vstack([X, means]))
    with pytest.raises(Question, match=r"row 32 \(mean\)"):
        read(text, gap_codes=True)
    assert holds(read(text, gap_codes=True, totals=True), np.delete(X, 7, axis=0))


def test_numbers_that_are_said_to_name_the_samples_do():
    text = lines("plot,a,b / 113,1.5,2.5 / 118,2.5,1 / 221,0.5,7 / 340,4.5,3 / 777,3.5,9")
    with pytest.raises(Question) as asked:
        read(text)
    table = read(text, **asked.value.answers["it names the samples"])
    assert table.row_names == ["113", "118", "221", "340", "777"]


def test_a_gap_in_aligned_text_shifts_nothing():
    with pytest.raises(ValueError, match="Row 3 has 2 cells"):
        read(lines("a  b  c / 1  5  2 / 2     4 / 4  4  9"), columns=["a", "b"])


def test_one_column_of_decimal_commas():
    assert questions_until_right(b"mass\n1,5\n2,25\n4,0", [[1.5], [2.25], [4]]) == 1


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("Größe (µm);t °C", "cp1252"),
        ("Länge;Höhe über Boden", "cp1252"),
        ("температура воздуха;влажность", "cp1251"),
        ("długość skrzydła;ciężar ciała", "cp1250"),
        ("身高體重;學生年齡", "big5"),
        ("身長と体重;テストの点数", "cp932"),
        ("城镇居民收入;消费支出", "gbk"),
    ],
)
def test_letters(n, names, encoding):
    assert read(file(names, "{};{}", numbers(n)), encoding).columns == names.split(";")


def far_workbook(change):
    book = openpyxl.Workbook()
    for row in [["a", "b"], *numbers(3).tolist()]:
        book.active.append(row)
    change(book)
    book.save(content := io.BytesIO())
    return content.getvalue()


def test_a_far_cell_is_refused_before_it_is_loaded():
    content = far_workbook(lambda book: book.active.cell(1048576, 57, "x"))
    tracemalloc.start()
    with pytest.raises(ValueError, match="reaches to row 1,048,576 and column 57"):
        read_table("far.xlsx", content=content)
    assert tracemalloc.get_traced_memory()[1] < 5e6
    tracemalloc.stop()


def test_a_far_cell_in_an_ods_file_is_refused_before_it_is_opened(monkeypatch):
    far = b"""<table:table-row table:number-rows-repeated="1048000"/><table:table-row>
    <table:table-cell office:value-type="float" office:value="1"/>
    </table:table-row></table:table>"""
    ods = zipfile.ZipFile(Path(__file__).parent / "files/birds.ods")
    with zipfile.ZipFile(content := io.BytesIO(), "w") as changed:
        for name in ods.namelist():
            changed.writestr(name, ods.read(name).replace(b"</table:table>", far))
    monkeypatch.delattr("python_calamine.CalamineWorkbook")
    with pytest.raises(ValueError, match="'birds' reaches to row 1,048,000"):
        read_table("far.ods", content=content.getvalue())


@pytest.mark.parametrize(
    "change",
    [
        lambda book: setattr(book.active["BZ1048576"], "fill", PatternFill("solid", "FFFF00")),
        lambda book: book.create_sheet("after").cell(1048576, 57, "x"),
        lambda book: book.create_sheet("before", 0).cell(1048576, 57, "x"),
    ],
)
def test_a_far_cell_that_does_no_harm(change):
    assert holds(read_table("far.xlsx", content=far_workbook(change)), numbers(3))


@pytest.mark.parametrize(
    ("above", "last", "ending"),
    [
        ("a,b,c", "", "\n"),
        ('"a\n(cm)","b\n(cm)",c', "", "\r\n"),
        ("A title\n\na,b,c", "Source: a, b, c, d, e", "\n"),
        ("a,b,c", "1,2,3,4", "\n"),
    ],
)
def test_a_file_large_enough_to_be_read_in_parts(tmp_path, above, last, ending):
    X = np.random.default_rng(0).normal(size=(1000, 3))
    rows = "".join("{!r},{!r},{!r}".format(*row) + ending for row in X.tolist())
    (tmp_path / "large.csv").write_bytes((above + ending + rows * 300 + last).encode())
    if last == "1,2,3,4":
        with pytest.raises(ValueError, match="Row 300002 has 4 cells"):
            read_table(tmp_path / "large.csv")
    else:
        assert np.array_equal(read_table(tmp_path / "large.csv").values, np.tile(X, (300, 1)))


def test_twenty_thousand_columns_of_one_name():
    X = np.random.default_rng(0).normal(size=(3, 20_000)).round(2)
    table = read("\n".join(",".join(map(str, row)) for row in [["g"] * 20_000, *X]))
    assert holds(table, X) and table.columns[-1] == "g (20000)"


def test_samples_in_columns(n):
    X = numbers(n, 4)
    above = "gene,s1,s2,s3,s4 / tissue,ill,ill,well,well"
    table = read(file(above, "g{i},{},{},{},{}", X, "sex,F,M,M,F"), samples="columns")
    assert holds(table, X.T) and table.columns[:2] == ["g1", "g2"]
    assert table.row_names == ["s1", "s2", "s3", "s4"]
    assert list(table.groups) == ["ill", "ill", "well", "well"]
    assert table.labels["sex"] == ["F", "M", "M", "F"]
    assert np.allclose(pca(table).eigenvalues, pca(X.T).eigenvalues)


def test_samples_in_columns_with_numbered_features_a_note_and_a_total():
    X = numbers(30, 4)
    text = file("id,note,s1,s2,s3,s4,All", "{i},x,{},{},{},{},{}", np.c_[X, X.sum(axis=1)])
    table = read(text, samples="columns")
    assert holds(table, X.T) and table.columns[:2] == ["1", "2"]
    assert table.row_numbers == [3, 4, 5, 6]
