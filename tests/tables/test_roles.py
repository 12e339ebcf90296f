"""Nothing is dropped on one sign, and the user has the last word on every row and column."""

import pickle

import numpy as np
import pytest

from pcalesson import pca, questions_about
from pcalesson.tables import Kind, Question
from tests.tables.misread import asked, file, holds, lines, numbers, read

SUBTOTALS = (
    "area,people,homes,rate / North,30,13,4.3 / A,10,4,4.0 / B,20,9,4.5 / "
    "South,75,31,4.1 / C,40,15,3.8 / D,35,16,4.6"
)
NATIONAL = (
    "地区,食品,衣着,居住 / 全国,52.3,14.1,40.2 / 北京,81.5,22.9,99.4 / 河北,41.2,12.5,33.8 / "
    "山西,38.8,13.9,27.1 / 辽宁,55.6,17.3,36.5"
)
GENES = "Geneid,Length,s1,s2,s3 / g1,2150,5,9,4 / g2,880,1,3,2 / g3,4312,12,7,8 / g4,1290,3,6,1"


@pytest.fixture(params=[6, 300])
def n(request):
    return request.param


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (SUBTOTALS, [2, 5]),
        (SUBTOTALS.replace("rate / ", "rate / Country,105,44,4.2 / "), [2, 3, 6]),
        ("n,a,b,c / X,7,2,3 / Y,9,5,1 / North,301,130,4 / A,101,41,4 / B,200,89,5 / Z,17,3,2", [4]),
        (NATIONAL, [2]),
        (NATIONAL.replace("全国", "All regions"), [2]),
        ("n,a,b,c / A,1,5,3 / B,2,3,7 / C,4,4,2 / D,7,1,9 / Total,19,17,30", [6]),
        ("n,a,b / A,1,5 / B,2,3 / World,9,2 / C,4,4", [4]),
    ],
)
def test_a_row_with_one_sign_is_asked_about_and_either_answer_holds(text, rows):
    (question,) = asked(lines(text))
    assert (question.kind, question.rows) == (Kind.SUMMARY, rows)
    everything = range(2, text.count(" / ") + 2)
    skipping, keeping = question.answers.values()
    assert read(lines(text), **skipping).row_numbers == [i for i in everything if i not in rows]
    assert read(lines(text), **keeping).row_numbers == list(everything)


def test_summaries_on_top_and_within(n):
    X = numbers(n) * 3.5
    means = "{:.2f},{:.2f}".format
    above = f"n,a,b / Average,{means(*X.mean(axis=0))} / SD,{means(*X.std(axis=0, ddof=1))}"
    assert holds(read(file(above, "S{i},{},{}", X)), X)
    groups = [file("", "S{i},{},{}", x, f"Mean,{means(*x.mean(axis=0))}") for x in np.split(X, 2)]
    assert holds(read("\n".join(["n,a,b", *groups])), X)


def test_an_exact_sum_needs_no_name_in_three_columns_but_does_in_two(n):
    X = numbers(n, 3) * 37
    text = file("n,a,b,c / Europe,{},{},{}".format(*X.sum(axis=0)), "land {i}x,{},{},{}", X)
    assert holds(read(text.replace("land 2x", "Malta")), X)
    text = file("n,a,b / Europe,{},{}".format(*X.sum(axis=0)), "land {i}x,{},{}", X)
    assert asked(text.replace("land 2x", "Malta"))[0].rows == [2]


def test_a_total_is_still_known_when_a_sample_is_skipped(n):
    X = numbers(n, 3) * 37
    text = file("a,b,c", "{},{},{}", np.vstack([X, X.sum(axis=0)]))
    assert holds(read(text, skip_rows=[2]), X[1:])


def test_a_category_called_n_is_no_count(n):
    X = np.tile([[0, 1], [4, 1], [0, 1]], (n // 3, 1))
    text = file("kind,a,b", "A,{},{}", X, file("", "N,{},{}", X))
    assert len(read(text)) == 2 * n
    X = numbers(n, 3)
    for label in "N", "SD":
        rows = file("kind,a,b,c", "W,{},{},{}", X[:-1], "{},{},{},{}".format(label, *X[-1]))
        assert holds(read("{}\nTotal,{},{},{}".format(rows, *X.sum(axis=0))), X)


def test_a_table_says_which_samples_were_skipped_or_dropped():
    text = lines("gene,s1,s2,s3,s4 / g1,5,9,4,7 / g2,1,,2,8 / g3,12,7,8,3")
    table = read(text, samples="columns", skip_columns=["s4"])
    assert "2 of the file's 4 samples are used. Left out: column 5." in repr(pca(table))
    assert "Dropped: 1 column: 3" in repr(table)


def test_south_dakota_is_a_sample(n):
    X = numbers(n, 3)
    assert len(read(file("state,a,b,c", "S{i},{},{},{}", X, "SD,7,1,3 / WV,3,9,2"))) == n + 2


@pytest.mark.parametrize("name", ["total", "Total score", "合计", "points"])
def test_a_column_of_totals_is_set_aside_and_can_be_kept(n, name):
    X = numbers(n, 3)
    text = file(f"n,{name},a,b,c", "S{i},{},{},{},{}", np.c_[X.sum(axis=1), X])
    table = read(text)
    assert holds(table, X) and name in repr(table)
    assert read(text, keep_columns=[name]).columns == read(text, totals=False).columns
    assert read(text, totals=False).columns == [name, "a", "b", "c"]


def test_a_total_of_only_the_next_columns(n):
    X = numbers(n, 4)
    text = file("Total,a,b,c,age", "{},{},{},{},{}", np.c_[X[:, :3].sum(axis=1), X])
    assert holds(read(text), X)


@pytest.mark.parametrize(
    "names",
    ["LIPID,PROTEIN,ASH", "total phenols,mean radius,count", "NO,ACID,years", "min,max,n"],
)
def test_measurements_whose_names_only_resemble_others(n, names):
    X = numbers(n, 3)
    assert holds(read(file(f"fish,{names}", "f{i},{},{},{}", X)), X)


def test_identifiers_and_years(n):
    X = numbers(n) + 0.5
    steps = [i + (i > 3) for i in range(1, n + 1)]  # a counter, with one row deleted
    serial = 1_000_025 + np.cumsum(numbers(n)[:, 0] * 977)
    serial[-1] = 61_634
    years = 2020 + np.arange(n) % 2
    for name, cells in ("Kreis-Nr.", serial), ("n", steps), ("year", years), ("userID", serial):
        table = read(file(f"{name},a,b", "{:.0f},{},{}", np.c_[cells, X]))
        assert holds(table, X) and list(table.set_aside) == [name]
    for name, cells in ("clump", serial), ("day", steps), ("wave", years), ("year", years % 50):
        text = file(f"{name},a,b", "{:.0f},{},{}", np.c_[cells, X])
        (question,) = asked(text)
        assert (question.kind, question.columns) == (Kind.IDENTIFIER, [1])
        assert holds(read(text, labels=[name]), X) and holds(read(text, columns=["a", "b"]), X)
        assert holds(read(text, keep_columns=[name]), np.c_[cells, X])


@pytest.mark.parametrize(
    "text",
    [
        "1000025,5,1 / 1002945,5,4 / 1002945,3,1 / 1016277,6,8 / 1017023,4,1 / 61634,8,10",
        "key,a,b / 842302,5,7 / 84300903,2,9 / 843786,4,3 / 8510426,1,6 / 85715,8,4",
        "name,key,a,b / x,1000025,5,7 / y,1002945,2,9 / z,1016277,4,3 / w,1017023,1,6",
    ],
)
def test_identifiers_with_no_telling_name(text):
    assert asked(lines(text))[0].kind == Kind.IDENTIFIER


@pytest.mark.parametrize("name", ["Length", "kilobases"])
def test_an_annotation_among_samples_in_columns(name):
    text = lines(GENES.replace("Length", name))
    (question,) = asked(text, samples="columns")
    assert (question.kind, question.columns) == (Kind.ANNOTATION, [2])
    skipping, keeping = (read(text, samples="columns", **a) for a in question.answers.values())
    assert skipping.row_names == keeping.without(name).row_names == ["s1", "s2", "s3"]
    assert holds(keeping.without(name), skipping.values)


def test_questions_come_together_and_each_settles_its_own_place(tmp_path):
    text = lines(
        "n,income,rain,lead / a,120,12,<0.1 / b,9999,30,0.4 / c,85,-999,0.2 / d,140,18,0.9 / "
        "e,95,22,0.3 / Total,1,2,3"
    )
    questions = asked(text)
    kinds = [Kind.BELOW_LIMIT, Kind.SUMMARY, Kind.GAP_CODE, Kind.GAP_CODE]
    assert [question.kind for question in questions] == kinds
    assert all(question.problem in str(questions[0]) for question in questions)
    assert (questions[2].rows, questions[2].columns) == ([3], [2])
    options = questions[2].answers["it is data"]
    assert [one.problem for one in asked(text, **options)] == [
        one.problem for one in questions if one is not questions[2]
    ]
    options |= {"below_limit": "half", "skip_rows": [7]}
    options |= asked(text, **options)[0].answers["it marks a gap"]
    assert read(text, **options).column("income").tolist() == [120, 9999, 140, 95]

    (tmp_path / "t.csv").write_text(text)
    assert [one.kind for one in questions_about(tmp_path / "t.csv")] == kinds
    assert questions_about(tmp_path / "t.csv", **options) == []
    copy = pickle.loads(pickle.dumps(questions[0]))
    assert isinstance(copy, Question) and str(copy) == str(questions[0])


def test_every_role_has_an_option():
    text = lines("Survey / ,Size,,Code / town,h,w,c / A,1,5,7 / B,2,3,7 / junk,x,y,z / C,4,4,9")
    table = read(text, header=[2, 3], skip_rows=[6], names="town", labels=["Code c"])
    assert table.columns == ["Size h", "Size w"] and table.row_names == ["A", "B", "C"]
    assert table.labels["Code c"] == ["7", "7", "9"]
    table = read(text, header=3, skip_rows=[6], skip_columns=["town", 3], names="c")
    assert (table.columns, list(table.set_aside)) == (["h"], ["c"])
    assert table.row_names == ["7", "7", "9"]


def test_a_skipped_row_raises_no_question():
    text = lines("a;b / 1,5;4 / 3.125;-999 / 2,25;7 / 4,5;3;extra")
    assert holds(read(text, skip_rows=[3, 5]), [[1.5, 4], [2.25, 7]])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"skip_rows": [9]}, "no row 9"),
        ({"skip_rows": [0]}, "counted from 1"),
        ({"keep_rows": [1]}, "Row 1 cannot be data"),
        ({"keep_rows": [2], "skip_rows": [2]}, "both kept and left out"),
        ({"names": "c"}, "no column called 'c'"),
        ({"labels": ["c"]}, "no column called 'c'"),
        ({"skip_columns": ["c"]}, "no column called 'c'"),
        ({"gap_codes": {"c": [1]}}, "no column called 'c'"),
        ({"gap_codes": "NA"}, "^gap_codes "),
        ({"missing": "median"}, "^missing "),
        ({"below_limit": True}, "^below_limit "),
    ],
)
def test_a_wrong_option_is_refused(options, message):
    with pytest.raises(ValueError, match=message):
        read("a,b\n1,5\n2,3", **options)


def test_without():
    table = read(lines("n,a,b / A,1,5 / B,2,3 / C,4,NA / D,7,1 / E,3,9"))
    fewer = table.without("B").without(["C"])
    assert holds(fewer, [[1, 5], [7, 1], [3, 9]]) and len(table) == 4
    assert fewer.select("a").row_names == fewer.log().row_names == ["A", "D", "E"]
    assert pca(fewer).correlations(table.select("a")).shape == (1, 2)
    assert "3 of the file's 5 samples are used. Left out: B, C." in repr(pca(fewer))
    with pytest.raises(ValueError, match="no sample called 'Z'"):
        table.without("Z")


def test_a_wide_table_of_whole_numbers_passes_unasked():
    rng = np.random.default_rng(0)
    counts = rng.poisson(rng.lognormal(3, 2, 5000), (40, 5000))
    for X in counts, rng.normal(0, 300, (40, 5000)).round():
        rows = [[f"g{j}" for j in range(5000)], *X.tolist()]
        assert holds(read("\n".join(",".join(map(str, row)) for row in rows)), X)


def ordinary_tables(count):
    """Each kind has 8 to 60 rows, and 3 to 7 columns."""
    kinds = {
        "sparse counts": lambda r, n, d: r.negative_binomial(
            1, 1 / (1 + r.lognormal(0.5, 1.2, (n, 1))), (n, d)
        ),
        "counts": lambda r, n, d: r.poisson(r.uniform(1, 300, d), (n, d)),
        "ratings": lambda r, n, d: r.integers(1, 6, (n, d)),
        "yes or no": lambda r, n, d: r.integers(0, 2, (n, d)),
        "sizes": lambda r, n, d: (
            r.lognormal(3, 1.5, (n, 1)) * r.lognormal(0, 0.3, (n, d))
        ).round(),
        "normal": lambda r, n, d: (r.normal(size=(n, 1)) * 3 + r.normal(size=(n, d))).round(1),
        "shares": lambda r, n, d: (100 * r.dirichlet(np.ones(d), n)).round(1),
        "heavy tails": lambda r, n, d: (10 * r.standard_t(2, (n, d))).round(2),
    }
    for kind, make in kinds.items():
        generators = map(np.random.default_rng, range(count))
        tables = [make(r, r.integers(8, 61), r.integers(3, 8)) for r in generators]
        yield pytest.param(tables, id=kind)


@pytest.mark.parametrize("tables", list(ordinary_tables(300)))
def test_ordinary_tables_pass_unchanged_and_nearly_unasked(tables):
    questions = 0
    for seed, X in enumerate(tables):
        d = X.shape[1]
        label = "site {i}," if seed % 2 else ""
        names = "n," * bool(label) + ",".join("abcdefg"[:d])
        try:
            table = read(file(names, label + ",".join(["{}"] * d), X))
        except Question:
            questions += 1
        else:
            assert holds(table, X), seed
    assert questions <= 3
