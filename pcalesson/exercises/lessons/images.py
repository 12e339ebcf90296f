"""Exercises for 09_images."""

from ...core.analysis import pca
from .. import cases
from ..answers import Choice, Value
from ..functions import Code
from ..slips import NO_MEAN

EXERCISES = {
    "count_the_storage": Value(
        10_704,
        "10,000 scores, 640 numbers for the directions and 64 for the mean, against 64,000 pixels.",
        {
            "Those are the scores alone. Without the directions, nobody could reconstruct a picture.": 10_000,
            "Nearly: the mean picture has to be stored too.": 10_640,
            "That is the size of the original table.": 64_000,
        },
    ),
    "count_components": Value(
        39,
        "Forty points spread in at most 39 directions once they are centred.",
        {
            "Nearly. Two points spread in one direction, and three in two. In how many can 40 spread?": 40,
            "There are that many features, but far too few samples to spread in all those directions.": 10_000,
        },
    ),
    "rebuild": Code(
        lambda X, k: pca(X, k).reconstruct(),
        cases.TABLES_AND_KS,
        "The same few lines compress a picture and remove its noise.",
        {
            NO_MEAN: lambda X, k: pca(X, k).reconstruct() - X.mean(axis=0),
            "Those are the scores. Go back from them to one number for each pixel.": lambda X, k: (
                pca(X, k).scores
            ),
            "You standardised. The task leaves the features as they are.": lambda X, k: pca(
                X, k, True
            ).reconstruct(),
            "You got the input back unchanged, so every component was kept. Was k used?": lambda X, k: (
                X
            ),
        },
    ),
    "more_noise": Choice(
        "a",
        {
            "a": "Each component lets in more noise than before, so fewer of them are worth keeping.",
            "b": "Extra components bring back extra noise. Set the noise to 2 and then 8, and watch the dip.",
            "c": "The digits are the same, but the noise that each component brings is not. Watch the dip.",
        },
    ),
}
