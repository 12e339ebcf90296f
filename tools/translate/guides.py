"""A translated page has the English one's paragraphs, and its last line their fingerprints."""

import re
from collections.abc import Iterator
from pathlib import Path

from pcalesson.folders import DOCS, ROOT, in_language
from pcalesson.launcher.course import FOR_MAINTAINERS

from .comparing import NOTE, link_faults, markdown_faults
from .controls import control_faults
from .tasks import COMMAND, Task, fingerprint, opening, short

RECORD = re.compile(r"^<!-- translates: (.*) -->$", re.MULTILINE)
PARAGRAPH = re.compile(r"^```.*?^```|\S.*?(?=\n\n|\Z)", re.MULTILINE | re.DOTALL)
OTHER_PAGES = [ROOT / "README.md", ROOT / "web" / "templates" / "install.md"]


def pages(code: str) -> dict[Path, Path]:
    """Each page for learners or teachers, and where its translation belongs."""
    guides = sorted(path for path in DOCS.glob("*.md") if path.name not in FOR_MAINTAINERS)
    beside = {path: path.with_suffix(f".{code}.md") for path in OTHER_PAGES}
    return beside | {path: in_language(DOCS, code) / path.name for path in guides}


def accept(source: Path, path: Path) -> None:
    """Record that the page now translates today's English."""
    record = " ".join(map(fingerprint, paragraphs(source.read_text("utf-8"))))
    text = RECORD.sub("", path.read_text("utf-8")).rstrip()
    path.write_text(f"{text}\n\n<!-- translates: {record} -->\n", "utf-8", newline="\n")


def tasks(source: Path, path: Path, code: str) -> Iterator[Task]:
    then = f"and then run {COMMAND} --accept {short(path)}"
    if not path.exists():
        yield Task(path, "the whole page", "it is missing.", f"Translate {short(source)}, {then}")
        return
    text = path.read_text("utf-8")
    known = " ".join(RECORD.findall(text)).split()
    english, translated = paragraphs(source.read_text("utf-8")), paragraphs(text)
    if changed := [one for one in english if fingerprint(one) not in known]:
        for one in changed:
            cure = f"Translate it from {short(source)}, {then}"
            yield Task(
                path, f"paragraph {opening(one)}", "its English is new, or has changed.", cure
            )
    elif list(map(fingerprint, english)) != known or len(english) != len(translated):
        fault = f"they are not those of the English, which has {len(english)}."
        yield Task(path, f"its {len(translated)} paragraphs", fault, f"Make them match, {then}")
    else:
        for ours, theirs in zip(english, translated, strict=True):
            faults = [
                *markdown_faults(ours, theirs),
                *control_faults(ours, theirs, code),
                *link_faults(ours, source, theirs, path, code),
            ]
            if faults:
                yield Task(path, f"paragraph {opening(ours)}", " ".join(faults), "Correct it.")


def paragraphs(text: str) -> list[str]:
    """A table, a list or a block of code counts as one, and a quotation as none."""
    return [one for one in PARAGRAPH.findall(RECORD.sub("", text)) if not NOTE.match(one)]
