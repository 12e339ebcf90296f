"""Read a learner's own table.

Data flows one way, in read.py: bytes, a grid of cells (text.py or workbook.py), a block of
numbers (header.py, block.py), its rows of data (rows.py, totals.py), columns, and a Table.
"""

from ..table import Table
from .read import read, read_table
from .reading import MAX_BYTES, Options, Question, Reading

__all__ = ["MAX_BYTES", "Options", "Question", "Reading", "Table", "read", "read_table"]
