"""Links are written for the checkout, as on GitHub. Point them at the site's pages instead."""

import posixpath
from collections.abc import Container, Iterator
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit, urlunsplit

from . import ROOT
from .files import add_asset
from .pages import TEMPLATES, Page

# A table or a notebook may be private, so a link to one does not publish it.
CODE = ["", ".css", ".html", ".js", ".json", ".md", ".mjs", ".py", ".toml", ".txt"]


def linked_files(pages: list[Page]) -> list[Page]:
    """A page for each piece of code or licence that is linked to."""
    targets = {_target(page, link) for page in pages for link in _links(page)}
    targets -= {page.source for page in pages}
    files = [ROOT / name for name in sorted(targets) if not name.startswith("..")]
    template = TEMPLATES.get_template("file.html")
    return [
        Page.of(path.relative_to(ROOT).as_posix(), template.render(path=path))
        for path in files
        if path.is_file() and path.suffix in CODE
    ]


def resolve_links(site: Path, pages: list[Page], left_out: Container[str] = ()) -> list[str]:
    """Returns the faults. Pictures from the checkout are copied into `site`.

    A link to a folder, or to one of the lessons that are `left_out`, becomes plain text.
    """
    by_source = {page.source: page for page in pages}
    faults = []
    for page in pages:
        for tag in page.body.select("a[href], img[src]"):
            attribute = "href" if tag.name == "a" else "src"
            link = str(tag[attribute])
            if not _is_local(link) or (site / _target(page, link)).is_file():
                continue
            name = _target(page, link)
            other = by_source.get(name)
            heading = unquote(urlsplit(link).fragment).lower()
            if other and other.body.find("pre", class_="file"):
                heading = ""  # such as GitHub's #L12
            if other and (not heading or other.body.find(id=heading)):
                address = page.root + quote(other.address)
                tag[attribute] = urlunsplit(("", "", address, urlsplit(link).query, heading))
            elif tag.name == "img" and (ROOT / name).is_file():
                picture = add_asset(site, posixpath.basename(name), (ROOT / name).read_bytes())
                tag[attribute] = page.root + quote(picture)
            elif tag.name == "a" and (name in left_out or (ROOT / name).is_dir()):
                tag.unwrap()
            else:
                faults.append(f"{page.source} links to {link}, which is not on the site.")
    return faults


def _links(page: Page) -> Iterator[str]:
    return filter(_is_local, (str(tag["href"]) for tag in page.body.select("a[href]")))


def _is_local(link: str) -> bool:
    return not urlsplit(link).scheme and not link.startswith("/")


def _target(page: Page, link: str) -> str:
    path = unquote(urlsplit(link).path) or posixpath.basename(page.source)
    return posixpath.normpath(posixpath.join(posixpath.dirname(page.source), path))
