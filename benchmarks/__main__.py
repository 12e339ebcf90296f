"""Usage: python -m benchmarks [PART ...]"""

import sys
from importlib import import_module

PARTS = [
    "frames",
    "keys",
    "sweeps",
    "drags",
    "pca",
    "report",
    "charts",
    "tables",
    "workbench",
    "startup",
    "chinese",
    "web",
    "your_table",
]

if set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"{__doc__}\nThe parts are {', '.join(PARTS)}.")
for part in sys.argv[1:] or PARTS:
    module = import_module(f"benchmarks.{part}")
    print(f"\n== {module.__doc__}", flush=True)
    module.main()
