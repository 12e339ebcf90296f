"""The workbench of 12_your_data: from a learner's file to a PCA to read and take away.

The numbers: tables/loading.py reads a file, and core/studies/ analyses it.
What is shown of them: grid.py, pages.py, odd_rows.py and figures.py.
The controls: picker.py, settings.py, choices.py and saving.py. bench.py joins all.
"""

from .bench import Workbench, workbench

__all__ = ["Workbench", "workbench"]
