"""read_table on files as people save them."""

import io
import zipfile
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from pcalesson import pca, read_table
from pcalesson.tables import MAX_BYTES
from tests.tables.misread import read

DATA = Path(__file__).parents[2] / "data"
FILES = Path(__file__).parent / "files"
MEASUREMENTS = ["bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"]
CLEAN = [[1.5, 20], [2.5, 10], [4.5, 70]]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(content := io.BytesIO())
    return content.getvalue()


@pytest.mark.parametrize(
    ("text", "encoding", "columns", "eigenvalues"),
    [
        ("name;a;b\nr1;1,5;3,0\nr2;2,5;5,0\nr3;3,5;7,0", "utf-8", ["a", "b"], [5, 0]),
        ("地区,收入,支出\n甲,2,4\n乙,1,2\n丙,3,6", "gbk", ["收入", "支出"], [5, 0]),
        ("id,a,b\n101,4,2\n202,-1,2\n303,1,-2\n404,-4,-2", "utf-8", ["a", "b"], [40 / 3, 10 / 3]),
        ("a,b\n1,2\n2,NA\n3,6\n5,10", "utf-8", ["a", "b"], [20, 0]),
    ],
)
def test_pca_of_a_table(text, encoding, columns, eigenvalues):
    table = read(text, encoding)
    assert table.columns == columns
    assert_allclose(pca(table).eigenvalues, eigenvalues, atol=1e-12)


@pytest.mark.parametrize("name", ["penguins", "iris", "wine", "digits", "fashion300"])
def test_bundled_tables_agree_with_pandas(name):
    expected = pd.read_csv(DATA / f"{name}.csv").select_dtypes("number").dropna()
    expected = expected.drop(columns="year", errors="ignore")
    table = read_table(DATA / f"{name}.csv")
    assert table.columns == list(expected.columns)
    assert_allclose(table.values, expected, rtol=1e-15)
    assert table.row_numbers == list(expected.index + 2)


@pytest.mark.parametrize("quoting", [0, 1, 2])
@pytest.mark.parametrize("gap", ["", "NA", "N/A", "-"])
@pytest.mark.parametrize("decimal", ".,")
@pytest.mark.parametrize("separator", ",;\t")
def test_a_long_file_in_every_dialect(separator, decimal, gap, quoting):
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(rng.normal(0, 500, (1200, 4)).round(3), columns=list("abcd"))
    frame = frame.mask(rng.random(frame.shape) < 0.1)
    frame.insert(2, "text", rng.choice(["x, y;;z", 'a "b".', "NA", "two\nlines", "é"], len(frame)))
    text = frame.to_csv(sep=separator, decimal=decimal, na_rep=gap, quoting=quoting, index=False)
    table, expected = read(text), frame.dropna()
    assert_array_equal(table.values, expected[list("abcd")])
    assert table.labels == {"text": list(expected.text)}
    assert table.row_numbers == list(expected.index + 2)
    assert table.strays == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_encodings(encoding):
    table = read("Größe (µm);t °C\r\n1,5;20\r\n2,5;10\r\n4,5;70\r\n", encoding)
    assert table.columns == ["Größe (µm)", "t °C"]
    assert table.values.tolist() == CLEAN


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_only_accent_comes_late(encoding):
    text = "name,a,b\n" + "x,1,2\ny,3,5\n" * 20_000 + "Café,3,4\n"
    assert read(text, encoding).labels["name"][-1] == "Café"


@pytest.mark.parametrize(
    "text",
    [
        "a,b\r1.5,20\r2.5,10\r4.5,70",
        "a, b\n1.5, 20\n2.5, 10\n4.5, 70\n",
        "a|b\n1.5|20\n2.5|10\n4.5|70",
        "  a   b\n1.5  20\n2.5  10\n4.5  70",
        "# a b\n1.5e+00 2e+01\n2.5e+00 1e+01\n4.5e+00 7e+01",
        "# made by x, v2\na,b\n1.5,20\n2.5,10\n4.5,70",
        "sep=;\na;b\n1,5;20\n2,5;10\n4,5;70",
        "My survey,,,\n,,,\na,b,,\n1.5,20,,\n,,,\n2.5,10,,\n4.5,70,,\n,,,\nSource: 2020 census,,,",
        "Survey, first wave\n\na,b\n1.5,20\n2.5,10\n4.5,70\nNote: rounded, roughly, by eye",
        "Exported,2024\nBy:,the lab\nn,a,b\nx,1.5,20\ny,2.5,10\nz,4.5,70",
        ",Size,Size\nn,a,b\nx,1.5,20\ny,2.5,10\nz,4.5,70",
        "a,b\ncm,kg\n1.5,20\n2.5,10\n4.5,70",
        "n,a,b\nx,1.5,20\ny,2.5,10\nz,4.5,70\nTotal,8.5,100\nMean,2.8,33",
        "a,b\n1.5,20\na,b\n2.5,10\n4.5,70",
        ",a,b\n1962.25,1.5,20\n1962.5,2.5,10\n1962.75,4.5,70",
        ",a,b\n0,1.5,20\n1,2.5,10\n7,4.5,70",
        '"","a","b"\n"1",1.5,20\n"2",2.5,10\n"3",4.5,70',
        '"a" "b"\n"1" 1.5 20\n"2" 2.5 10\n"3" 4.5 70',
        "a\tb\nx\t1.5\t20\ny\t2.5\t10\nz\t4.5\t70",
        "a,b\n1.5,20,\n2.5,10,\n4.5,70,",
        'n,a,b\n5" nail,1.5,20\ny,2.5,10\n2" nail,4.5,70',
        "a,b\n$1.50,20%\n$2.50,10%\n$4.50,70%",
        "a;b\n1,5 cm;20 €\n2,5 cm;10 €\n4,5 cm;70 €",
        "a,b,when\n1.5,20,01.02.2024\n2.5,10,02.02.2024\n4.5,70,03.02.2024",
        "a,empty,b,rare\n1.5,,20,\n2.5,,10,7\n4.5,,70,",
    ],
)
def test_reads_like_a_clean_file(text):
    table = read(text)
    assert table.columns == ["a", "b"]
    assert table.values.tolist() == CLEAN


@pytest.mark.parametrize(
    ("cell", "other", "value"),
    [
        ("1,234.5", "2", 1234.5),
        ("1.234,5", "2", 1234.5),
        ("1\u202f234,5", "2", 1234.5),
        ("1'234.5", "2", 1234.5),
        ("12,34,567", "2", 1234567),
        ("1.234.567", "2", 1234567),
        ("1.234", "2,5", 1234),
        ("1.234", "2.5", 1.234),
        ("0,234", "2", 0.234),
        ("1,5E-3", "2", 0.0015),
        ("−1.5", "2", -1.5),
        ("(1.5)", "2", -1.5),
        ("１２", "2", 12),
        ("1,5", "2.5", 1.5),
    ],
)
def test_ways_to_write_a_number(cell, other, value):
    assert read(f"a;b\n{cell};{other}\n7;8\n9;3").values[0, 0] == value


@pytest.mark.parametrize(("mark", "other"), [".,", ",."])
def test_an_ambiguous_number_needs_the_decimal_option(mark, other):
    text = f"a;b\n1{mark}234;5\n2{mark}500;7\n"
    with pytest.raises(ValueError, match=r"in row 2 can be read in two ways.* decimal='\.'"):
        read(text)
    assert read(text, decimal=mark).values[0, 0] == 1.234
    assert read(text, decimal=other).values[0, 0] == 1234


def test_one_ambiguous_number_among_thousands_of_rows():
    rows = "01.02.2024;5;7\n02.02.2024;6;9\n" * 2000
    with pytest.raises(ValueError, match="in row 4002 can be read in two ways"):
        read(f"day;a;b\n{rows}03.02.2024;1.234;7\n{rows}")


def test_points_between_commas_are_decimal_points():
    assert read("a,b\n1.234,5\n2.500,7").values[0, 0] == 1.234


@pytest.mark.parametrize("word", ["oops", "inf", "1e999", "~0.1", "1_000", "10²", "5%", "1.2.3"])
@pytest.mark.parametrize("copies", [1, 700])
def test_a_stray_word_is_reported_with_its_row(word, copies):
    rows = "1.5,2\n3,7\n" * copies
    table = read(f"a,b\n{rows}{word},4\n{rows}")
    assert table.columns == ["a", "b"]
    assert table.strays == [(2 * copies + 2, "a", word)]
    assert table.dropped_rows == [2 * copies + 2]
    assert f"{word!r} in row {2 * copies + 2} of a" in repr(table)


@pytest.mark.parametrize(
    ("name", "cells", "reason"),
    [
        ("序号", "3 9 4 8 7", "an identifier, by its name"),
        ("No.", "3 9 4 8 7", "an identifier, by its name"),
        ("PassengerId", "3 9 4 8 7", "an identifier, by its name"),
        ("x", "1 2 3 4 5", "only counts the rows"),
        ("x", "007 012 345 020 100", "codes with leading zeros"),
        ("x", "1 2 few many 3", "a mix of numbers and words"),
        ("x", "1 NA NA NA 3", "mostly empty"),
        ("height", "58 59 60 61 62", None),
        ("dose", "1 2 4 8 16", None),
        ("NO", "3 9 4 8 7", None),
        ("acid", "3 9 4 8 7", None),
        ("No. of rooms", "3 9 4 8 7", None),
        ("index", "3.1 9.2 4.5 8 7", None),
    ],
)
def test_columns_set_aside(name, cells, reason):
    table = read(f"a,{name}\n" + "".join(f"{i}.5,{c}\n" for i, c in enumerate(cells.split())))
    assert table.set_aside.get(name) == reason
    assert len(table) == 5
    assert table.labels == ({name: cells.split()} if reason else {})
    assert table.select(["a", name]).columns == ["a", name]


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("1.5,20\n2.5,10\n4.5,70", ["column 1", "column 2"]),
        ("x,1.5,20\ny,2.5,10\nz,4.5,70", ["column 2", "column 3"]),
        ("0,1\n1.5,20\n2.5,10\n4.5,70", ["0", "1"]),
        ("land,2019,2020\nx,1.5,20\ny,2.5,10\nz,4.5,70", ["2019", "2020"]),
        (",Sales,\nland,2019,2020\nx,1.5,20\ny,2.5,10\nz,4.5,70", ["2019", "2020"]),
        ("a,a\n1.5,20\n2.5,10\n4.5,70", ["a", "a (2)"]),
        ('"a\n(cm)",Na\n1.5,20\n2.5,10\n4.5,70', ["a (cm)", "Na"]),
    ],
)
def test_column_names(text, columns):
    table = read(text)
    assert table.columns == columns
    assert table.values.tolist() == CLEAN


def test_headers_that_are_easy_to_miss():
    assert read("a\n1.5\n2.5").columns == ["a"]
    assert read("dose,10,20,30\nx,1,2,2\ny,4,1,6").columns == ["10", "20", "30"]
    assert read("x,NA,NA,1\ny,1,2,4\nz,3,5,1").dropped_rows == [1]


def test_options_override_each_guess():
    assert read("10,20\n1,5\n3,4", header=1).columns == ["10", "20"]
    assert len(read("0,1\n1,5\n3,4", header=False)) == 3
    assert len(read("n,a\nx,1\ny,5\nTotal,6", last_row=4)) == 3
    assert read("a:b\n1:5\n3:4", separator=":").columns == ["a", "b"]
    assert read("рост,вес\n1,5\n3,4", "cp1251", encoding="cp1251").columns == ["рост", "вес"]


def test_a_doubtful_total_is_asked_about():
    for text in "n,a\nx,1\ny,5\nTotal,6", "n,a\nTotal,6\nx,1\ny,5":
        with pytest.raises(ValueError, match=r"sum up the others: row \d \(sum\).* skip_rows="):
            read(text)
        assert (len(read(text, totals=True)), len(read(text, totals=False))) == (2, 3)
    assert len(read("rating,a\nGood,7\nAverage,5\nAverage,4", totals=False)) == 3


def test_two_tables_in_one_file():
    text = "a,b\n1,2\n3,5\n4,4\n\nc,d\n7,8\n9,1\n"
    with pytest.raises(ValueError, match=r"last_row=5\. .* header=6"):
        read(text)
    assert read(text, last_row=5).values.tolist() == [[1, 2], [3, 5], [4, 4]]
    assert read(text, header=6).values.tolist() == [[7, 8], [9, 1]]


def test_select_brings_back_rows_and_makes_labels():
    table = read_table(DATA / "penguins.csv", columns=MEASUREMENTS)
    assert table.dropped_rows == [5, 273]
    assert table.numeric_columns == [*MEASUREMENTS, "year"]
    assert list(table.labels) == ["species", "island", "sex", "year"]
    assert set(table.labels["year"]) == {"2007", "2008", "2009"}
    assert len(table.labels["year"]) == len(table) == 342
    assert len(table.select(["year"])) == 344
    backwards = table.select(MEASUREMENTS[::-1])
    assert_array_equal(np.asarray(backwards), table.values[:, ::-1])


@pytest.mark.parametrize("name", ["birds.xls", "birds.ods"])
def test_workbooks_from_libreoffice(name):
    table = read_table(FILES / name)
    assert table.values.tolist() == [[1.234, 3750], [2.125, 3800], [4.625, 5200]]
    assert table.labels == {
        "name": ["Adélie", "企鹅", "Chinstrap"],
        "seen": ["2024-01-05", "2024-02-06", "2024-04-08"],
    }


def test_sheets():
    content = workbook(
        About=[["Read me"]],
        Data=[[], [None, "Title"], [None, "a", "b"], [None, 1.234, "2,5"], [None, 2.125, "3,5"]],
        More=[["c", "d"], [1, 2], [5, 3]],
    )
    table = read_table("book.xlsx", content=memoryview(content))
    assert table.values.tolist() == [[1.234, 2.5], [2.125, 3.5]]
    assert table.row_numbers == [4, 5]
    assert "'More'" in repr(table)
    assert read_table("book.xlsx", content=content, sheet="More").columns == ["c", "d"]
    with pytest.raises(ValueError, match="no sheet called 'x'"):
        read_table("book.xlsx", content=content, sheet="x")


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (b"", {}, "is empty"),
        (b"\n ,, \n", {}, "is empty"),
        (workbook(Sheet=[]), {}, "is empty"),
        ((DATA / "camera.png").read_bytes(), {}, "binary"),
        (bytes(range(256)) * 9, {}, "binary"),
        (b"PK\x03\x04 cut short", {}, "damaged"),
        (b"name,town\nx,y\nz,w", {}, "only text"),
        ("a，b\n1，2\n3，5".encode(), {}, "only text"),
        (b"id,town\n1,y\n2,w", {}, "every column was set aside"),
        (b"a,b\n1,2\n3,4,5\n6,7", {}, "Row 3 has 3 cells"),
        (b"a,b\n1,5,3,0\n2,5,5,0", {}, "Row 2 has 4 cells"),
        (b'a,b\n1,2\n"3,4\n6,7', {}, "Row 3 opens a quotation mark"),
        (b"a,b\n1,\n,2", {"missing": "rows"}, "No row has a number in every column"),
        (b"a,b\n1,2\n\xe9,4", {"encoding": "utf-8"}, "cannot be read as utf-8"),
        (b"a,b\n1,2", {"columns": ["c"]}, "no column called 'c'. Choose from 'a', 'b'"),
        (b"a,b\nx,2", {"columns": ["a"]}, "not a column of numbers"),
        (b"a,b\n1,2", {"columns": []}, "at least one"),
        (b"a,b\n1,2", {"decimal": ";"}, "decimal must be"),
        (b"a,b\n1,2", {"totals": "no"}, "^totals "),
        (b"a,b\n1,2", {"quotes": "'"}, "^quotes "),
        (b"a,b\n1,2", {"last_row": True}, "^last_row "),
        (b"a,b\n1,2", {"separator": "tab"}, "one character"),
        (b"a,b\n1,2", {"header": 0}, "counted from 1"),
        (b"a,b\n1,2", {"header": 9}, "that row is empty"),
        (b"\n\na,b\n1,2", {"last_row": 1}, "last_row=1"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_clear_errors(content, options, message):
    with pytest.raises((ValueError, TypeError), match=message):
        read_table("test", content=content, **options)


def test_missing_file_and_folder(tmp_path):
    with pytest.raises(FileNotFoundError, match="no file at"):
        read_table(tmp_path / "absent.csv")
    with pytest.raises(IsADirectoryError, match="is a folder"):
        read_table(tmp_path)


def test_size_limits(tmp_path, monkeypatch):
    with open(tmp_path / "big.csv", "wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(ValueError, match="limit is 1,000 MB"):
        read_table(tmp_path / "big.csv")

    book = openpyxl.Workbook()
    book.active["A1"] = book.active["BZ1000000"] = 1
    book.save(tmp_path / "far.xlsx")
    with pytest.raises(ValueError, match="reaches to row 1,000,000 and column 78"):
        read_table(tmp_path / "far.xlsx")

    monkeypatch.setattr("pcalesson.tables.options.MAX_BYTES", 10_000)
    with zipfile.ZipFile(tmp_path / "packed.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("sheet.xml", "0" * 20_000)
    with pytest.raises(ValueError, match="Unpacked, the file"):
        read_table(tmp_path / "packed.xlsx")


def test_html_keeps_text_as_text():
    html = read("<b>x</b>,$a$,\\(b\\)\n1,2,3\n<i>,5,4\n7,1,9\n2,2,2")._repr_html_()
    assert "&lt;b&gt;x" in html
    assert not any(markup in html for markup in ["<b>", "<i>", "$a$", "\\(", "color"])


def test_the_display_of_a_huge_table_is_short():
    names = ",".join(f"{'long' * 100}{j // 2}" for j in range(400))
    rows = [",".join("x" if i == j else str(i * j % 7) for j in range(400)) for i in range(300)]
    table = read("\n".join([names, *rows, rows[0].replace("x", "1")]), missing="rows")
    assert len(table.strays) == 300
    assert len(table._repr_html_()) < 20_000
