"""Read a learner's own table.

The work runs one way: files -> grid -> layout -> columns -> table -> report.
"""

from .files import MAX_BYTES
from .table import Table, read_table

__all__ = ["MAX_BYTES", "Table", "read_table"]
