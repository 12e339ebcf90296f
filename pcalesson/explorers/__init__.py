"""The interactive figures, lesson by lesson. Call one as the last line of a notebook cell."""

from .centering import forget_to_center, slide_to_origin
from .covariances import n_minus_one, signed_rectangles, zero_covariance
from .eigenvectors import repeat_multiplying, turn_a_line, turn_a_vector
from .images import compress_photograph, compress_pictures, denoise, mix_a_picture
from .keeping import ball_to_cigar, choose_k
from .libraries import lose_digits, training_and_test
from .limits import bend_the_data, drag_an_outlier, hidden_groups, pc1_or_regression
from .playground import move_the_points
from .projection import flatten, rotate_axes
from .reading import biplot, resample, shuffle_columns
from .scaling import change_the_unit, even_out_the_scales
from .start import find_the_shadow, six_steps
from .together import best_two_columns, scores_in_3d

__all__ = [
    "ball_to_cigar",
    "bend_the_data",
    "best_two_columns",
    "biplot",
    "change_the_unit",
    "choose_k",
    "compress_photograph",
    "compress_pictures",
    "denoise",
    "drag_an_outlier",
    "even_out_the_scales",
    "find_the_shadow",
    "flatten",
    "forget_to_center",
    "hidden_groups",
    "lose_digits",
    "mix_a_picture",
    "move_the_points",
    "n_minus_one",
    "pc1_or_regression",
    "repeat_multiplying",
    "resample",
    "rotate_axes",
    "scores_in_3d",
    "shuffle_columns",
    "signed_rectangles",
    "six_steps",
    "slide_to_origin",
    "training_and_test",
    "turn_a_line",
    "turn_a_vector",
    "zero_covariance",
]
