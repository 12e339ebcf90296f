"""Markdown and code as HTML. Formulas are only marked here; maths.py typesets them."""
# mypy: disable-error-code="import-untyped"

import re
from collections.abc import Sequence
from unicodedata import east_asian_width

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

# Pygments' classes, CodeMirror's, and the colour in the light theme and in the dark one.
COLOURS = [
    (".k, .kc, .kn, .ow", ".tok-keyword, .tok-bool", "#006b00", "#ff7b72"),
    (".s1, .s2, .sa, .sd, .se, .si", ".tok-string, .tok-string2", "#ba2121", "#a5d6ff"),
    (".mi, .mf", ".tok-number", "#7a3e9d", "#d2a8ff"),
    (".c1", ".tok-comment", "#566069", "#a0aab4"),
    (".nf, .nc, .nd", ".tok-definition", "#0000d0", "#79c0ff"),
]


def highlighted(code: str) -> str:
    return highlight(code, PythonLexer(), HtmlFormatter(nowrap=True)).rstrip("\n")


def code_colours() -> str:
    """One style for code that Pygments has marked, and for code in the editor."""
    return "".join(
        f"pre :is({ours}), .cm-line :is({editors}) {{ color: light-dark({light}, {dark}); }}\n"
        for ours, editors, light, dark in COLOURS
    )


def _fence(code: str, language: str, _: str) -> str:
    return highlighted(code) if language == "python" else ""


def _line_end(_renderer: object, tokens: Sequence[Token], i: int, *_: object) -> str:
    """A browser would show it as a space, which writing in wide characters does not have."""
    sides = tokens[i - 1].content[-1:] + "".join(one.content[:1] for one in tokens[i + 1 : i + 2])
    are_wide = len(sides) == 2 and all(east_asian_width(one) in "WF" for one in sides)
    return "" if are_wide else "\n"


_MARKDOWN = MarkdownIt("commonmark", {"highlight": _fence}).enable(["table", "strikethrough"])
_MARKDOWN.use(dollarmath_plugin, double_inline=True, allow_labels=False)
_MARKDOWN.add_render_rule("softbreak", _line_end)
RECORD = re.compile(r"^<!-- translates: .* -->$", re.MULTILINE)  # of tools/translate


def html_of(markdown: str) -> str:
    html = _MARKDOWN.render(RECORD.sub("", markdown))
    return re.sub(r"<summary>.*?</summary>", _mark_maths, html)


def _mark_maths(summary: re.Match[str]) -> str:
    """Markdown leaves a line of HTML alone, so its formulas have to be marked here."""
    return re.sub(r"\$(.+?)\$", r'<span class="math inline">\1</span>', summary[0])
