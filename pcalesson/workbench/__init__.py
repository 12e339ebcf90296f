"""The workbench of 12_your_data: from a learner's file to a PCA to read and take away.

The numbers: loading.py reads a file, and study.py analyses it.
What is made of them: file_view.py, pages.py, meaning.py, figures.py, code.py and export.py.
The widgets: picker.py, questions.py, settings.py, choices.py and saving.py, joined in bench.py.
"""

from .bench import Workbench, workbench

__all__ = ["Workbench", "workbench"]
