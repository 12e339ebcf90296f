"""The pages of the docs, in the groups that the contents show."""

from pathlib import Path

from . import ROOT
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
    "maintainers": ["docs/architecture.md", "docs/maintaining.md", "docs/speed.md"],
}


def guide_pages(wheel: Path) -> dict[str, list[Page]]:
    docs = sorted(path.relative_to(ROOT).as_posix() for path in ROOT.glob("docs/*.md"))
    listed = [name for names in GROUPS.values() for name in names]
    others = [name for name in docs if name not in listed]
    texts = {
        name: (ROOT / name).read_text("utf-8")
        for name in listed + others
        if (ROOT / name).is_file()
    }
    texts[INSTALL] = TEMPLATES.get_template(INSTALL).render(wheel=wheel.name)
    groups = GROUPS | {"reference": GROUPS["reference"] + others}
    return {
        group: [Page.of(name, html_of(texts[name])) for name in names if name in texts]
        for group, names in groups.items()
    }
