"""Build the web edition of the course: a static site with live figures and checked exercises."""
# stays English: only the person who builds the site reads its messages

import argparse
import sys
from importlib.util import find_spec
from pathlib import Path

from . import EXTRA, ROOT, CannotBuild
from .choice import chosen_lessons
from .files import size_of
from .outside import require_node
lazy from .site import build  # needs the web extra


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m web", description=__doc__)
    parser.add_argument(
        "folder", nargs="?", type=Path, default=ROOT / "build" / "web", help="default: build/web"
    )
    parser.add_argument("--lessons", metavar="00,01,03", help="default: the whole course")
    options = parser.parse_args()
    folder = options.folder.resolve()
    if not all(map(find_spec, EXTRA)):
        install = f'"{sys.executable}" -m pip install -e ".[web]"'
        sys.exit(f"The web edition needs more packages: {install}")
    try:
        lessons = chosen_lessons(options.lessons)
        require_node()
        faults = build(folder, lessons)
    except CannotBuild as reason:
        sys.exit(str(reason))
    print(f"The site is in {folder} ({size_of(folder) / 1e6:.1f} MB). To try it, run:")
    print(f'"{sys.executable}" -m http.server --bind 127.0.0.1 --directory "{folder}"')
    if faults:
        sys.exit("\n".join(["The site was built, but with these faults:", *faults]))


if __name__ == "__main__":
    main()
