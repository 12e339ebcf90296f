"""The `pcalesson` command: the server's settings, the learner's copy, and progress reports.

An older Python cannot parse the other files here, so this one tells it what to install.
"""

# stays English: an older Python cannot load the catalogues' reader either.
import sys

OLDEST_PYTHON = (3, 15)

if sys.version_info < OLDEST_PYTHON:
    found = sys.version.split()[0]
    sys.exit(f"The course needs Python 3.15 or newer, not {found}: install it from python.org.")
