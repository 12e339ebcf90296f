"""What the site and a lesson may weigh, and how the site's room is shared among its figures."""
# stays English

from bisect import bisect_right
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote

from .files import size_of

if TYPE_CHECKING:
    from .pages import Page

SITE = 110e6  # bytes, with every language
LESSON = 1e6  # to open one
MARGIN = 2e6  # since the sizes of frames are estimates
PER_PAGE = 130e3  # kept for each page's HTML, pictures, font and search entries
PER_OPENING = 40e3  # and for each figure's background
# The bytes that one figure may take, in all languages. A reader fetches them once it is in view.
LIMITS = range(500_000, 3_500_001, 10_000)
MOST_FRAMES = 8000  # more would only make the build slow


def allowances(figures: list[tuple[int, float]], room: float) -> list[int]:
    """How many frames each figure may have, given how many it would like and the bytes of one.

    All get the same limit, the highest that fits, so those that need less are not thinned.
    """

    def shares(limit: int) -> list[int]:
        return [min(wanted, MOST_FRAMES, int(limit / size)) for wanted, size in figures]

    def total(limit: int) -> float:
        return sum(share * size for share, (_, size) in zip(shares(limit), figures, strict=True))

    return shares(LIMITS[max(0, bisect_right(LIMITS, room, key=total) - 1)])


def site_faults(site: Path) -> list[str]:
    size = size_of(site)
    return [f"The site takes {size / 1e6:.1f} MB, of {SITE / 1e6:g}."] if size >= SITE else []


def lesson_faults(site: Path, page: Page, shared: list[str]) -> list[str]:
    """Count what a phone fetches before any scrolling. shared: the addresses in the page's head."""
    pictures = [unquote(str(tag["src"])) for tag in page.body.select("img[src^='../']")]
    addresses = {page.path, *shared, *(address.removeprefix(page.top) for address in pictures)}
    for figure in page.body.select(".explorer"):
        addresses |= {str(figure["data-opening"]), str(figure["data-stacked"])}
    files = [site / address for address in addresses]
    size = sum(file.stat().st_size for file in files if file.is_file())
    fault = f"Opening {page.path} takes {size / 1e6:.2f} MB, of {LESSON / 1e6:g}."
    return [fault] if size >= LESSON else []
