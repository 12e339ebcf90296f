"""A computer with no Chinese font of its own."""

import warnings
from contextlib import contextmanager
from unittest import TestCase
from unittest.mock import patch

from pcalesson.plots import style


@contextmanager
def only_the_courses_font():
    """Fails on a character that is drawn as a box, or on any complaint about a font."""
    with patch.object(style, "cjk_font", lambda: None), warnings.catch_warnings():
        warnings.simplefilter("error", UserWarning)
        with TestCase().assertNoLogs("matplotlib.font_manager", "WARNING"):
            yield
