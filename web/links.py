"""Links are written for the checkout, as on GitHub. Point them at the site's pages instead."""
# stays English: only the person who builds the site reads its messages

import posixpath
from collections.abc import Container, Iterator
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit, urlunsplit

from pcalesson.locale import ENGLISH

from . import ROOT
from .files import add_asset
from .language import original_of
from .pages import TEMPLATES, Page

# A table or a notebook may be private, so a link to one does not publish it.
CODE = ["", ".css", ".html", ".js", ".json", ".md", ".mjs", ".py", ".toml", ".txt"]


def linked_files(pages: list[Page]) -> list[Page]:
    """A page, in the current language's folder, for each piece of code or licence linked to."""
    targets = {original_of(_target(page, link))[0] for page in pages for link in _links(page)}
    targets -= {page.source for page in pages}
    names = [name for name in sorted(targets) if not name.startswith("..")]
    template = TEMPLATES.get_template("file.html")
    return [
        Page.of(name, template.render(path=ROOT / name), name)
        for name in names
        if (ROOT / name).is_file() and (ROOT / name).suffix in CODE
    ]


def resolve_links(site: Path, pages: list[Page], left_out: Container[str] = ()) -> list[str]:
    """Returns the faults. Pictures from the checkout are copied into `site`.

    A link to a folder, or to one of the lessons that are `left_out`, becomes plain text.
    """
    by_source = {(page.source, page.language): page for page in pages}
    faults = []
    for page in pages:
        for tag in page.body.select("a[href], link[href], img[src], script[src]"):
            attribute = "href" if tag.has_attr("href") else "src"
            link = str(tag[attribute])
            if not _is_local(link):
                continue
            name = _target(page, link)
            source, language = _page_meant(page, link)
            other = by_source.get((source, language))
            heading = _heading(page, other, link) if other else None
            if (site / name).is_file():
                tag[attribute] = page.top + quote(name)
            elif other and heading is not None:
                way = (
                    page.root + other.address
                    if language == page.language
                    else page.top + other.path
                )
                tag[attribute] = urlunsplit(("", "", quote(way), urlsplit(link).query, heading))
            elif tag.name == "img" and (ROOT / name).is_file():
                picture = add_asset(site, posixpath.basename(name), (ROOT / name).read_bytes())
                tag[attribute] = page.top + quote(picture)
            elif tag.name == "a" and (source in left_out or (ROOT / name).is_dir()):
                tag.unwrap()
            else:
                faults.append(f"{page.file} links to {link}, which is not on the site.")
    return list(dict.fromkeys(faults))


def _page_meant(page: Page, link: str) -> tuple[str, str]:
    """Its source and its language. A link stays in its language, unless it names another's file."""
    source, language = original_of(_target(page, link))
    is_to_its_own_english = source == page.source != page.file
    return source, language or (ENGLISH if is_to_its_own_english else page.language)


def _heading(page: Page, other: Page, link: str) -> str | None:
    """The id that the link leads to. None if `other` lacks it.

    Only a translated file must use translated names, since it is also read outside the site.
    """
    heading = unquote(urlsplit(link).fragment).lower()
    if not heading or other.body.find("pre", class_="file"):  # such as GitHub's #L12
        return ""
    found = other.body.find(id=heading)
    if not found and page.file == page.source and other.file != other.source:
        found = other.body.find(None, {"data-anchor": heading})
        return str(found["id"]) if found else ""  # the English site has checked this link
    return heading if found else None


def _links(page: Page) -> Iterator[str]:
    return filter(_is_local, (str(tag["href"]) for tag in page.body.select("a[href]")))


def _is_local(link: str) -> bool:
    return not urlsplit(link).scheme and not link.startswith("/")


def _target(page: Page, link: str) -> str:
    path = unquote(urlsplit(link).path) or posixpath.basename(page.file)
    return posixpath.normpath(posixpath.join(posixpath.dirname(page.file), path))
