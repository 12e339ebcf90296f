"""Preambles, headers, encodings, and the kinds of file that hold a table."""

import bz2
import gzip
import io
import lzma
import subprocess
import sys
import tracemalloc
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pyreadstat
import pytest

from pcalesson import read_table
from pcalesson.folders import DATA
from pcalesson.tables import options
from tests.tables.misread import file, holds, numbers, read

CSV = b"name,a,b\nA,1,5\nB,2,3\nC,4,4\n"


@pytest.fixture(params=[3, 300])
def n(request):
    return request.param


@pytest.mark.parametrize(
    "preamble",
    [
        "[Header] / Points,3 / Gain,2 / Speed,40 / Lamp,1 / [Data]",
        "Points,3 / Gain,2 / Speed,40 / Lamp,1 / Mode,fast",
        " / ".join(f"# step {i}, at 5, it's 3\" wide" for i in range(120)),
        " / ".join(f"Setting {i} is 1{i}" for i in range(120)),
        " / ".join(f"setting{i},{i}" for i in range(120)),
    ],
    ids=["sections", "settings", "comments", "spaces", "many settings"],
)
def test_a_preamble(n, preamble):
    X = numbers(n) / 8
    text = file(f"{preamble} / nm,s1,s2", "4{i:03},{},{}", X)
    for given in {}, {"header": preamble.count(" / ") + 2}:
        table = read(text, **given)
        assert table.columns == ["s1", "s2"] and holds(table, X)


def test_codes_above_names(n):
    text = file("Code,A1101,B4101 / Prefecture,population,temperature", "P{i},{},{}", numbers(n))
    assert read(text).columns == ["population (A1101)", "temperature (B4101)"]
    assert holds(read(text).select("A1101", "temperature"), numbers(n))
    assert read(file("x1,x2 / cm,kg", "{},{}", numbers(n))).columns == ["x1", "x2"]


@pytest.mark.parametrize("header", ['"name,a,b"', "name,a,b"])
def test_whole_lines_quoted(n, header):
    table = read(file(header, '"""S, {i}"",{},{}"', numbers(n)))
    assert holds(table, numbers(n)) and table.row_names[0] == "S, 1"


def test_a_label_that_is_merged_downwards():
    book = openpyxl.Workbook()
    for row in ["group", "a", "b"], ["x", 1, 5], [None, 2, 3], ["y", 4, 4], [None, 7, 1]:
        book.active.append(row)
    book.active.merge_cells("A2:A3")
    book.save(content := io.BytesIO())
    assert read_table("m.xlsx", content=content.getvalue()).labels["group"] == ["x", "x", "y", ""]


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("지역;인구;면적", "cp949"),
        ("πόλη;ύψος;βάρος", "cp1253"),
        ("şehir;yağış;sıcaklık", "cp1254"),
        ("température;humidité;durée en août", "cp1252"),
    ],
)
def test_more_letters(n, names, encoding):
    assert read(file(names, "{};{};{}", numbers(n, 3)), encoding).columns == names.split(";")


def zipped(data):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("folder/t.csv", data)
    return content.getvalue()


@pytest.mark.parametrize("pack", [gzip.compress, bz2.compress, lzma.compress, zipped])
def test_a_packed_file_is_read_within_the_limit(pack, monkeypatch):
    assert holds(read_table("t", content=pack(CSV)), numbers(3))
    with pytest.raises(ValueError, match="damaged"):
        read_table("t", content=pack(CSV)[:-9])
    monkeypatch.setattr(options, "MAX_BYTES", 10_000)
    with pytest.raises(ValueError, match="Unpacked, the file is too large"):
        read_table("t", content=pack(CSV * 1000))


@pytest.mark.parametrize("start", [b"RDX3\nX\n\0\0\0\3", b"X\n\0\0\0\3"])
def test_r_data_is_named(start):
    with pytest.raises(ValueError, match="R data file"):
        read_table("t.RData", content=gzip.compress(start + bytes(50)))


@pytest.mark.parametrize("kind", ["sav", "dta"])
def test_statistics_files(tmp_path, kind):
    frame = pd.DataFrame(numbers(6, 3) % 3 + 1.0, columns=["q1", "q2", "q3"])
    frame["sex"] = [1, 2, 2, 1, 2, 1]
    frame["pay"] = [12.5, 99 if kind == "sav" else np.nan, 30, 18, 22, 9]
    scale = {1: "no", 2: "partly", 3: "yes"}
    words = {"sex": {1: "female", 2: "male"}, "q1": scale, "q2": scale, "q3": scale}
    more = {"missing_ranges": {"pay": [99]}} if kind == "sav" else {}
    write = getattr(pyreadstat, f"write_{kind}")
    path = tmp_path / f"survey.{kind}"
    write(frame, path, column_labels={"pay": "Hourly pay"}, variable_value_labels=words, **more)
    table = read_table(path)
    assert table.columns == ["q1", "q2", "q3", "pay"] and table.dropped_rows == [3]
    assert list(table.groups) == ["female", "male", "female", "male", "female"]
    assert "Hourly pay" in repr(table)
    with pytest.raises(ValueError, match="cannot be read"):
        read_table("cut", content=path.read_bytes()[:300])


def test_one_long_cell_costs_little_memory():
    text = file("note,a,b", "x,{},{}", numbers(6000), f"{'y' * 200_000},3,4")
    tracemalloc.start()
    table = read(text)
    lengths = len(table.column("note")[-1]), table.groups, len(table.row_names)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert lengths == (200_000, None, 6001) and peak < 30e6


def test_a_late_word_or_a_short_row_shifts_nothing():
    X = numbers(9000, 3) / 4
    rows = file("a,b,c", "{},{},{}", X).split("\n")
    rows[5000] = "1,oops,2"
    rows[7000] = "1,2"
    assert holds(read("\n".join(rows)), np.delete(X, [4999, 6999], axis=0))


def test_no_pandas_is_needed():
    code = "import sys; sys.modules['pandas'] = None; from pcalesson import read_table\n"
    code += "for path in sys.argv[1:]: read_table(path)"
    paths = DATA / "penguins.csv", DATA.parent / "tests/tables/files/birds.ods"
    assert subprocess.call([sys.executable, "-c", code, *paths]) == 0
