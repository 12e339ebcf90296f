"""Bring the translations up to date where no translator is needed, and list what is left to do."""

import argparse
import sys
from pathlib import Path

from pcalesson.locale import ENGLISH, languages

from .course import translations


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.translate", description=__doc__)
    parser.add_argument(
        "files", nargs="*", type=Path, help="translated files; all if none is named"
    )
    parser.add_argument("--accept", action="store_true", help="they translate today's English")
    parser.add_argument("--language", metavar="CODE", help="only this one, which may be new")
    options = parser.parse_args()
    if options.accept and not options.files:
        parser.error("Name the files that you have brought up to date.")

    codes = [options.language] if options.language else set(languages()) - {ENGLISH}
    known = {one.path: one for code in sorted(codes) for one in translations(code)}
    chosen = [file.resolve() for file in options.files] or list(known)
    if unknown := [path for path in chosen if path not in known]:
        parser.error(f"{unknown[0]} is no translated lesson, page or catalogue.")

    for path in chosen:
        (known[path].accept if options.accept else known[path].update)()
    tasks = [task for path in chosen for task in known[path].tasks()]
    print(*tasks, f"Left to do: {len(tasks)}", sep="\n")
    return 1 if tasks else 0


if __name__ == "__main__":
    sys.exit(main())
