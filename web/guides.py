"""The pages of the docs, in the groups that the contents show."""

from pathlib import Path

from . import HERE, ROOT
from .language import translation_names
from .pages import TEMPLATES, Page
from .prose import html_of

INSTALL = "install.md"
# The contents name each group. A page of docs/ that is not here goes to the end of "reference".
GROUPS = {
    "at_hand": ["docs/glossary.md"],
    "learners": [
        "docs/summary.md",
        "docs/your-table.md",
        "docs/practice.md",
        "docs/figures.md",
        INSTALL,
        "docs/setup.md",
        "docs/your-copy.md",
    ],
    "teachers": [
        "docs/teaching.md",
        "docs/homework.md",
        "docs/web.md",
        "docs/publishing.md",
        "docs/extending.md",
    ],
    "reference": ["README.md", "data/README.md", "CHANGELOG.md"],
    "maintainers": [
        "docs/architecture.md",
        "docs/maintaining.md",
        "docs/translating.md",
        "docs/speed.md",
    ],
}


def guide_pages(wheel: Path) -> dict[str, list[Page]]:
    docs = sorted(path.relative_to(ROOT).as_posix() for path in ROOT.glob("docs/*.md"))
    listed = [name for names in GROUPS.values() for name in names]
    others = [name for name in docs if name not in listed]
    present = [name for name in listed + others if name == INSTALL or (ROOT / name).is_file()]
    groups = GROUPS | {"reference": GROUPS["reference"] + others}
    return {
        group: [_page(name, wheel) for name in names if name in present]
        for group, names in groups.items()
    }


def _page(name: str, wheel: Path) -> Page:
    """In the current language, if the checkout has it so."""
    folder = HERE / "templates" if name == INSTALL else ROOT
    file = next((one for one in translation_names(name) if (folder / one).is_file()), name)
    if name == INSTALL:
        text = TEMPLATES.get_template(file).render(wheel=wheel.name)
    else:
        text = (ROOT / file).read_text("utf-8")
    return Page.of(name, html_of(text), file)
