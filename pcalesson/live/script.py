"""The browser's half of a live figure. Its files are joined as they stand, with no build step."""

from pathlib import Path

STATIC = Path(__file__).with_name("static")
PARTS = "theme", "paint", "frames", "hand", "controls", "voice", "figure"
SHARED = [STATIC / f"{name}.js" for name in PARTS]
ASKING = STATIC / "asking.js"
KEYS = STATIC / "keys.js"
STYLE = (STATIC / "figure.css").read_text(encoding="utf-8")


def script(*host: Path) -> str:
    """The parts that every page shares, then the files that tie them to one kind of page."""
    return joined(*SHARED, *host)


def joined(*files: Path) -> str:
    return "\n".join(file.read_text(encoding="utf-8") for file in files)
