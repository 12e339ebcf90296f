"""Build the web edition of the course: a static site that needs no Python and no network."""

import argparse
import sys
from importlib.util import find_spec
from pathlib import Path

from . import EXTRA, ROOT


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m web", description=__doc__)
    parser.add_argument(
        "folder", nargs="?", type=Path, default=ROOT / "build" / "web", help="default: build/web"
    )
    folder = parser.parse_args().folder.resolve()
    if not all(map(find_spec, EXTRA)):
        sys.exit('The web edition needs more packages: python -m pip install -e ".[web]"')
    from .site import build

    try:
        warnings = build(folder)
    except FileExistsError as error:
        sys.exit(str(error))
    size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
    print(f"Open {folder / 'index.html'} ({size / 1e6:.1f} MB in all).")
    if warnings:
        sys.exit(f"The site was built, but with these faults:\n{warnings}")


if __name__ == "__main__":
    main()
