"""The `pcalesson` command: open the course in JupyterLab."""

import argparse
import sys
from pathlib import Path

from .folders import IN_CHECKOUT, NOTEBOOKS

DEFAULT_FOLDER = Path("pca-course")
LAB_FLAGS = ["--no-browser", "--allow-root", "--debug"]  # those that take no value


def copy_notebooks(folder: Path) -> tuple[int, int]:
    """Copy the lessons that `folder` lacks. Returns the counts copied and left alone."""
    folder.mkdir(parents=True, exist_ok=True)
    lessons = sorted(NOTEBOOKS.glob("[0-9][0-9]_*.ipynb"))
    copied = 0
    for lesson in lessons:
        content = lesson.read_bytes()
        try:
            with (folder / lesson.name).open("xb") as file:
                file.write(content)
        except FileExistsError:
            continue
        copied += 1
    return copied, len(lessons) - copied


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="pcalesson",
        description="Open the PCA course in JupyterLab.",
        epilog="Other options go to JupyterLab. Write them with =, as in --port=8890.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        help="where to keep your copy of the lessons; no file there is ever overwritten "
        f"(default: notebooks/ in a checkout, otherwise ./{DEFAULT_FOLDER})",
    )
    parser.add_argument("--copy-only", action="store_true", help="copy the lessons, then stop")
    args, for_lab = parser.parse_known_args(argv)
    if args.folder and any("=" not in o and o not in LAB_FLAGS for o in for_lab):
        parser.error(
            f"write JupyterLab's options with =, as in --port=8890 (got {' '.join(for_lab)})"
        )

    in_place = IN_CHECKOUT and not args.copy_only
    folder = (args.folder or (NOTEBOOKS if in_place else DEFAULT_FOLDER)).expanduser().resolve()
    if folder != NOTEBOOKS:
        try:
            copied, kept = copy_notebooks(folder)
        except OSError as error:
            sys.exit(f"pcalesson: cannot copy the lessons to {folder}: {error.strerror}.")
        print(
            f"Copied {copied} lessons to {folder}; left {kept} that were already there.", flush=True
        )
    if not args.copy_only:
        from .server import serve  # JupyterLab is slow to import

        serve(folder, for_lab)
