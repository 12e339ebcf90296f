"""The browser's half of a live figure. Its files are joined as they stand, with no build step."""

from pathlib import Path

STATIC = Path(__file__).with_name("static")
SHARED = [STATIC / f"{name}.js" for name in ("paint", "frames", "hand", "controls", "figure")]
STYLE = (STATIC / "figure.css").read_text(encoding="utf-8")


def script(host: Path) -> str:
    """The parts that every page shares, then the file that ties them to one kind of page."""
    return "\n".join(file.read_text(encoding="utf-8") for file in [*SHARED, host])
