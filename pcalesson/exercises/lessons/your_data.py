"""Exercises for 12_your_data. The tests work their numbers out from data/states.csv."""

import numpy as np

from ..answers import Choice, Value

EXERCISES = {
    "frost_loading": Value(
        0.802,
        "Frost goes closely with PC1, and so do both measures of schooling.",
        {
            "That is PC1's proportion of variance. It would be large even if frost took no part, so look at frost's loading.": 0.714,
            "That is PC1's proportion of variance, in percent. Look at frost's loading instead.": 71.4,
            "That is frost's weight. Its loading is the weight times the square root of the eigenvalue.": 0.548,
            "That loading is in days. Days and percentages are different units, so standardise.": 52.44,
            "Ohio's −999 is still in the table, as if it were a number of days.": 0.310,
            "You left out the graduates, who are a measure of schooling too.": 0.914,
            "You left out illiteracy, which is a measure of schooling too.": 0.827,
            "That is the loading of illiteracy. Look at the row for frost.": 0.931,
        },
        tidy=np.abs,
    ),
    "states_left": Value(
        49,
        "Which rows are dropped depends on which columns you choose.",
        {
            "That was so for the living conditions. Now a column with a gap is in use.": 50,
            "That counts the row of averages, which is not a state, and a state with a gap.": 51,
            "The row of averages was never one of the 50 states, so only one is lost.": 48,
        },
    ),
    "which_column": Choice(
        "b",
        {
            "a": "That only tells patients apart. Patient 200 is not twice patient 100.",
            "b": "It is a measurement: larger means more, and differences mean something.",
            "c": "A postcode names a place. Its size measures nothing about the patient.",
            "d": "The codes could be swapped without changing any fact, but the PCA would change.",
        },
    ),
    "lonely_dot": Choice(
        "c",
        {
            "a": "It may be true, as Alaska was. Deleting what is awkward makes the result say what you wanted.",
            "b": "Standardising rescales whole columns. A row that stands out still stands out afterwards.",
            "c": "It may be a typing error, a code, a total or the truth, and each needs something different.",
            "d": "More components would describe it more exactly, but not tell you whether it is right.",
        },
    ),
}
