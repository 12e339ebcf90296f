"""A known table, written in a random dialect and layout, is read rightly or is asked about."""

import csv
import io

import numpy as np
import openpyxl

from tests.tables.misread import questions_until_right

WORDS = ["Oslo", "New York", "São Paulo", "Kyiv, left bank", "Bern", "12 Oak St", "Lima"]
NAMES = ["height", "Body mass", "Größe", "t (°C)", "x1", "score, total", "b", "pH"]


def random_numbers(rng):
    n, d = rng.choice([3, 4, 6, 12, 40, 300]), rng.integers(2, 7)
    related = rng.normal(size=(n, 1)) * rng.choice([0, 1, 4]) + rng.normal(size=(n, d))
    places = rng.integers(0, 5, d)
    scales = 10.0 ** rng.integers(0, 4, d)
    X = (related + rng.choice([0, 6, 20], d)) * scales
    return np.array([x.round(p) + 0.0 for x, p in zip(X.T, places, strict=True)]).T, places


def random_layout(rng, X, places, write):
    """Rows of cells. write(number, places) gives a number's cell."""
    n, d = X.shape
    rows = [[write(x, p) for x, p in zip(row, places, strict=True)] for row in X.tolist()]
    if rng.random() < 0.15:
        gap = rng.choice(["", "NA", "-", "n/a"])
        rows.insert(rng.integers(1, n), [*rows[0][:-1], str(gap)])
    summary = rng.choice(["", "sum", "mean", "mean std"], p=[0.7, 0.1, 0.1, 0.1]).split()
    has_gap = len(rows) > n
    summary = [] if has_gap else summary
    for name in summary:
        values = {"sum": X.sum(axis=0), "mean": X.mean(axis=0), "std": X.std(axis=0, ddof=1)}[name]
        rows.append([write(x, p + (name != "sum")) for x, p in zip(values, places, strict=True)])

    labels = rng.choice(["", "codes", "words"]) if not summary else rng.choice(["codes", "words"])
    kind = rng.choice(["words", "none", "years", "units"], p=[0.65, 0.1, 0.1, 0.15])
    names = [str(name) for name in rng.permutation(NAMES)[:d]]
    above = {"words": [names], "none": [], "units": [names, ["cm"] * d]}.get(kind)
    above = [[write(2001 + j, 0, False) for j in range(d)]] if above is None else above
    if labels:
        for i, row in enumerate(rows):
            label = f"S{i}" if labels == "codes" else str(rng.choice(WORDS))
            row.insert(0, str(rng.choice(["Total", "", "合计"])) if summary and i >= n else label)
        above = [["name" if i == 0 else "", *row] for i, row in enumerate(above)]
    rows, above = with_an_extra_column(rng, X, rows, above, write, places)
    settings = [["[Header]"], ["Gain", "2"], ["Speed", "40"], ["[Data]"]]
    comments = [[f"# note {i}"] for i in range(120)]
    titles = [[], [["A survey"]], [["Survey, first wave"], []], settings, comments]
    title = titles[rng.choice(5, p=[0.6, 0.15, 0.15, 0.05, 0.05])] if above else []
    footer = [[], [[], ["Source: the 2020 census"]]][rng.choice(2, p=[0.8, 0.2])]
    return [*title, *above, *rows, *footer]


def with_an_extra_column(rng, X, rows, above, write, places):
    """Sometimes there is a last column of totals, years or identifiers, which is no measurement."""
    kind = rng.choice(["", "Total", "year", "ID"], p=[0.85, 0.05, 0.05, 0.05])
    if not kind or len(above) != 1 or len(rows) != len(X) or "2001" in map(str, above[0]):
        return rows, above
    cells = {
        "Total": [write(total, places.max()) for total in X.sum(axis=1).tolist()],
        "year": [write(year, 0, False) for year in rng.integers(2015, 2024, len(X)).tolist()],
        "ID": [write(number, 0, False) for number in rng.permutation(999)[: len(X)].tolist()],
    }[kind]
    return [[*row, cell] for row, cell in zip(rows, cells, strict=True)], [[*above[0], str(kind)]]


def random_file(seed):
    rng = np.random.default_rng(seed)
    X, places = random_numbers(rng)
    if rng.random() < 0.1:
        book = openpyxl.Workbook()
        for row in random_layout(rng, X, places, lambda x, p, _=True: round(float(x), p)):
            book.active.append(row)
        book.save(content := io.BytesIO())
        return content.getvalue(), X

    separator, decimal = rng.choice([",.", ",.", ";,", ";.", "\t.", "\t,", "|.", ",,"])
    is_grouped, is_padded = rng.random() < 0.15, rng.random() < 0.5
    marks = str.maketrans(".,", ",." if decimal == "," else ".,")

    def write(x, places, may_group=True):
        text = f"{x:{',' if is_grouped and may_group else ''}.{places}f}"
        trimmed = text.rstrip("0").rstrip(".") if "." in text and not is_padded else text
        return trimmed.translate(marks)

    rows = random_layout(rng, X, places, write)
    if rng.random() < 0.5:  # as a spreadsheet program saves them
        rows = [row + [""] * (max(map(len, rows)) - len(row)) for row in rows]
    quoting = csv.QUOTE_ALL if rng.random() < 0.2 else csv.QUOTE_MINIMAL
    ending = str(rng.choice(["\n", "\r\n"]))
    text = io.StringIO()
    csv.writer(text, delimiter=separator, quoting=quoting, lineterminator=ending).writerows(rows)
    encoding = rng.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])
    return text.getvalue().encode(encoding, "replace"), X


def outcomes(seeds):
    return {seed: questions_until_right(*random_file(seed)) for seed in seeds}


def test_right_or_asked():
    questions = outcomes(range(600))
    assert [seed for seed, count in questions.items() if count is None] == []
    asked = np.mean([count > 0 for count in questions.values()])
    assert asked < 0.1
