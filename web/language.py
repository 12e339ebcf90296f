"""Where each language's pages lie, and its words as templates and scripts get them."""

import json
from pathlib import PurePosixPath

from babel.messages.pofile import read_po
from markupsafe import Markup

from pcalesson import locale
from pcalesson.locale import ENGLISH, current, languages
from pcalesson.locale.catalogues import catalogues_folder
from tools.translate.messages import forms

CATALOGUES = ["site", "your_table"]  # those that hold scripts' messages


def folder_of(code: str) -> str:
    """The start of the addresses of this language's pages."""
    return "" if code == ENGLISH else f"{code}/"


def translation_names(source: str) -> list[str]:
    """Where the checkout may have this file in the current language."""
    path = PurePosixPath(source)
    code = current()
    return [str(path.parent / code / path.name), str(path.with_suffix(f".{code}{path.suffix}"))]


def original_of(name: str) -> tuple[str, str | None]:
    """The English file that this one translates, and its language. That of English is None."""
    path = PurePosixPath(name)
    for code in languages()[1:]:
        if path.parent.name == code:
            return str(path.parent.parent / path.name), code
        if path.stem.endswith(f".{code}"):
            return str(path.with_stem(path.stem.removesuffix(f".{code}"))), code
    return name, None


def names_and_tags() -> dict[str, tuple[str, str]]:
    """What each language calls itself, and what HTML calls it."""
    found = {}
    for code in languages():
        with locale.using(code):
            found[code] = locale.language_name(), locale.language_tag()
    return found


def _html(text: str, values: dict[str, object]) -> Markup:
    """A template's message is HTML. The values that are put into it are text."""
    return Markup(text).format(**values) if values else Markup(text)


def _gettext(message: str, /, **values: object) -> Markup:
    return _html(locale._(message), values)


def _pgettext(context: str, message: str, /, **values: object) -> Markup:
    return _html(locale._(message, context), values)


def _ngettext(one: str, many: str, count: int, /, **values: object) -> Markup:
    return _html(locale.ngettext(one, many, count), values)


FOR_TEMPLATES = {
    "_": _gettext,
    "pgettext": _pgettext,
    "ngettext": _ngettext,
    "sentences": lambda *parts: Markup(locale.sentences(*map(Markup.escape, parts))),
}


def for_scripts() -> str:
    """The current language's WORDS and formOf, which static/words.js reads."""
    words: dict[str, list[str]] = {}
    rule = "n != 1"
    for path in (catalogues_folder() / current() / f"{name}.po" for name in CATALOGUES):
        if not path.is_file():
            continue
        with path.open("rb") as file:
            catalogue = read_po(file)
        rule = catalogue.plural_expr  # in C, which JavaScript reads alike
        for message in catalogue:
            is_a_scripts = any(name.endswith(".js") for name, line in message.locations)
            texts = forms(message.string)
            if is_a_scripts and all(texts) and not message.fuzzy:
                words[f"{message.context or ''}|{forms(message.id)[0]}"] = texts
    table = json.dumps(words, ensure_ascii=False)
    return f"const WORDS = {table};\nconst formOf = (n) => Number({rule});\n"
