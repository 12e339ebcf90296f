"""Read a learner's own table.

Data flows one way: bytes (read.py), a grid of cells (text.py, workbook.py), a block of numbers
(header.py, block.py, rows.py, totals.py), columns (columns.py), and a Table.
"""

from ..table import Table
from .read import read, read_table
from .reading import MAX_BYTES, Options, Question, Reading

__all__ = ["MAX_BYTES", "Options", "Question", "Reading", "Table", "read", "read_table"]
