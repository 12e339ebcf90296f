"""The interactive figures, lesson by lesson. Call one as the last line of a notebook cell."""

from .a_whole_analysis import correlation_circle, pick_a_sample
from .all_together import best_two_columns, scores_in_3d
from .centering import forget_to_center, slide_to_origin
from .covariance import n_minus_one, signed_rectangles, zero_covariance
from .earlier import lose_digits
from .eigenvectors import add_up_the_pulls, move_the_points, turn_a_line, turn_a_vector
from .genes import color_two_ways, confound_the_design, pure_noise
from .images import compress_photograph, compress_pictures, denoise, mix_a_picture
from .limits import bend_the_data, drag_an_outlier, hidden_groups, pc1_or_regression
from .odd_rows_and_gaps import fill_the_gaps, two_distances
from .prediction import predict_from_scores, training_and_test, wild_coefficients
from .projection import flatten, rotate_axes
from .questionnaires import turn_the_axes
from .rankings import flip_the_ranking
from .reading_results import biplot, resample, resample_the_table, shuffle_columns
from .scaling import change_the_unit, even_out_the_scales
from .scikit_learn import accuracy_against_k
from .sort_and_keep import ball_to_cigar, choose_k
from .start_here import find_the_shadow, six_steps
from .svd_and_libraries import repeat_multiplying, stretch_and_turn
from .the_mathematics import touch_the_circle
from .vectors_and_matrices import cast_a_shadow, row_times_column

__all__ = sorted(name for name, value in globals().items() if callable(value))
