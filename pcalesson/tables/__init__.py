"""The table type, and the reader of a learner's own file. Start at read.py.

Split:          files.py makes a grid of cells, by text.py or sheets.py.
Find the table: header.py, block.py (with written.py) and layout.py.
Propose roles:  roles.py, by the rules in summaries.py and identifiers.py. Then gaps.py.
Apply them:     table.py. A screen shows them, and changes them, through grid_model.py.
For a form:     loading.py keeps a file, decisions.py what was chosen, and settings.py the lists.
"""

from .options import MAX_BYTES
from .reading import Kind, Question
from .table import Table

__all__ = ["MAX_BYTES", "Kind", "Question", "Table"]
