"""How far two drawings of the same picture differ, leaving aside how each smooths its edges."""

import numpy as np
from PIL import Image, ImageFilter

# The most that `difference` gives for two right drawings. They start a line's dashes differently.
ALIKE = 90
SLACK = 2  # pixels by which an edge may be out of place
SHADE = 48  # of 255, by which a colour may be off
PATCH = 48  # pixels along the side of a patch


def difference(first: Image.Image, second: Image.Image) -> int:
    """The most pixels in any one patch whose colour is found nowhere near in the other picture.

    A mean over the whole picture would drown a thin line or a word.
    """
    first, second = first.convert("RGB"), second.convert("RGB").resize(first.size)
    strays = _strays(first, second) | _strays(second, first)
    sums = np.pad(strays, (1, 0)).cumsum(0).cumsum(1)
    rows = sums[PATCH:] - sums[:-PATCH]
    return int((rows[:, PATCH:] - rows[:, :-PATCH]).max())


def _strays(picture: Image.Image, other: Image.Image) -> np.ndarray:
    own, theirs = (
        np.asarray(image.filter(ImageFilter.BoxBlur(1)), np.int16) for image in (picture, other)
    )
    low, high = theirs, theirs
    for axis in 0, 1:
        shifts = range(-SLACK, SLACK + 1)
        low = np.min([np.roll(low, shift, axis) for shift in shifts], axis=0)
        high = np.max([np.roll(high, shift, axis) for shift in shifts], axis=0)
    return np.asarray(((own < low - SHADE) | (own > high + SHADE)).any(axis=2))
