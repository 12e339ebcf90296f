"""The catalogues of messages: one for each part of the package, and two for the site."""

import gettext
from collections import defaultdict
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from pcalesson.folders import ROOT
from pcalesson.locale.catalogues import catalogues_folder

from .comparing import message_faults
from .data_names import data_names
from .extraction import messages_in
from .tasks import COMMAND, Task, opening, short

SOURCES = [
    "start.py",
    "pcalesson/**/*.py",
    "web/**/*.py",
    "web/static/**/*.js",
    "web/templates/*.html",
]
DATA_PART = "data"
HEADER = "# pcalesson's messages. docs/translating.md says how to keep them in step."


def sources() -> dict[str, list[Path]]:
    """Each catalogue's name, and the files whose messages it holds."""
    parts: dict[str, list[Path]] = defaultdict(list, {DATA_PART: []})
    for path in sorted(path for pattern in SOURCES for path in ROOT.glob(pattern)):
        if "node_modules" not in path.parts:
            parts[_part(path)].append(path)
    return dict(parts)


def template(part: str) -> Catalog:
    """The messages that the source has now."""
    found = Catalog()
    for name in data_names() if part == DATA_PART else []:
        found.add(name.id, context=name.context)
    for path in sources()[part]:
        for one in messages_in(path):
            found.add(one.id, locations=[(short(path), 0)], context=one.context or None)
    return found


def update(path: Path, wanted: Catalog) -> None:
    """Merge the source's messages into a catalogue, and compile it.

    A changed message keeps its old translation, marked as fuzzy, for the translator to start from.
    """
    catalogue = _read(path)
    catalogue.update(wanted, update_creation_date=False)
    elsewhere = _translated_elsewhere(path)
    for message in _messages(catalogue):
        message.flags &= {"fuzzy"}  # Babel takes "80% of" for a format
        if not _is_translated(message) and (twin := elsewhere.get(_key(message))):
            message.string = twin.string
            message.flags.clear()
        if not message.fuzzy:
            message.previous_id = []
    if not catalogue:
        return
    text = BytesIO()
    write_po(text, catalogue, width=0, ignore_obsolete=True, include_previous=True)
    compiled = BytesIO()
    write_mo(compiled, catalogue)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(text.getvalue())
    path.with_suffix(".mo").write_bytes(compiled.getvalue())


def tasks(path: Path, wanted: Catalog) -> Iterator[Task]:
    catalogue = _read(path)
    elsewhere = _translated_elsewhere(path)
    compiled = _compiled(path)
    run = f"Run {COMMAND}"
    for english in _messages(wanted):
        place = f"message {opening(forms(english.id)[0])}"
        message = catalogue.get(english.id, english.context)
        if message is None or message.id != english.id:
            yield Task(path, place, "it is new, or has changed.", f"{run}, and translate it.")
        elif message.fuzzy:
            cure = f'Correct its msgstr, and delete the line "#, fuzzy". {run}'
            yield Task(path, place, "its translation is of other English.", cure)
        elif not _is_translated(message):
            yield Task(path, place, "it has no translation.", f"Fill in its msgstr. {run}")
        elif faults := _faults(message, elsewhere.get(_key(message))):
            yield Task(path, place, " ".join(faults), f"Correct its msgstr. {run}")
        elif _look_up(compiled, message) not in forms(message.string):
            yield Task(path, place, "it has not been compiled.", run)
    for message in _messages(catalogue):
        if wanted.get(message.id, message.context) is None:
            place = f"message {opening(forms(message.id)[0])}"
            yield Task(path, place, "the source no longer has it.", run)


def catalogue_file(part: str, code: str) -> Path:
    return catalogues_folder() / code / f"{part}.po"


def _part(path: Path) -> str:
    match path.relative_to(ROOT).parts:
        case ["start.py"]:
            return "launcher"
        case "web", *rest:
            return "your_table" if {"table", "your-table.html"} & set(rest) else "site"
        case "pcalesson", folder, _, *_ if folder != "locale":
            return folder
    return "core"


def _read(path: Path) -> Catalog:
    code = path.parent.name
    if path.exists():
        return read_po(BytesIO(path.read_bytes()), locale=code)
    return Catalog(
        locale=code,
        header_comment=HEADER,
        project="pcalesson",
        version=path.stem,
        msgid_bugs_address="none",
        last_translator="none",
        language_team="none",
        fuzzy=False,
    )


def _compiled(path: Path) -> gettext.NullTranslations:
    file = path.with_suffix(".mo")
    if not file.exists():
        return gettext.NullTranslations()
    return gettext.GNUTranslations(BytesIO(file.read_bytes()))


def _look_up(compiled: gettext.NullTranslations, message: Message) -> str:
    text = forms(message.id)[0]
    return compiled.pgettext(message.context, text) if message.context else compiled.gettext(text)


def _translated_elsewhere(path: Path) -> dict[tuple[str, str], Message]:
    """All of a language's catalogues act as one, so they must agree where they overlap."""
    others = [_read(other) for other in path.parent.glob("*.po") if other != path]
    return {_key(one): one for other in others for one in _messages(other) if _is_translated(one)}


def _faults(message: Message, twin: Message | None) -> list[str]:
    english = forms(message.id)[-1]
    faults = [fault for form in forms(message.string) for fault in message_faults(english, form)]
    if twin and forms(twin.string) != forms(message.string):
        other = opening(forms(twin.string)[0])
        faults.append(f"For {twin.locations[0][0]}, the same message is {other}.")
    return faults


def _messages(catalogue: Catalog) -> list[Message]:
    return [message for message in catalogue if message.id]  # the header has no id


def _is_translated(message: Message) -> bool:
    return all(forms(message.string)) and not message.fuzzy


def _key(message: Message) -> tuple[str, str]:
    return forms(message.id)[0], message.context or ""


def forms(text: str | list[str] | tuple[str, ...] | None) -> list[str]:
    """Babel gives a message with a plural as a sequence, and any other as one string."""
    return list(text) if isinstance(text, list | tuple) else [text or ""]
