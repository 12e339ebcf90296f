"""The table type, and the reader of a learner's own file.

Data flows one way, in read.py: bytes, a grid of cells (text.py or workbook.py), a block of
numbers (header.py, block.py), its rows of data (rows.py, totals.py), columns, and a Table.
read.py is not imported here, because it needs pandas and the table type must load without it.
"""

from .reading import MAX_BYTES, Question
from .table import Table

__all__ = ["MAX_BYTES", "Question", "Table"]
