"""The workbench of 12_your_data: from a learner's file to a PCA to read and take away.

study.py holds the numbers; figures.py, words.py and export.py present them; upload.py, picker.py,
choices.py and bench.py are the widgets.
"""

from .bench import Workbench, workbench

__all__ = ["Workbench", "workbench"]
