"""Markdown and code as HTML. Formulas are only marked here; maths.py typesets them."""
# mypy: disable-error-code="import-untyped"

import re

from markdown_it import MarkdownIt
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


_MARKDOWN = MarkdownIt("commonmark", {"highlight": _fence}).enable(["table", "strikethrough"])
_MARKDOWN.use(dollarmath_plugin, double_inline=True, allow_labels=False)


def html_of(markdown: str) -> str:
    return re.sub(r"<summary>.*?</summary>", _mark_maths, _MARKDOWN.render(markdown))


def _mark_maths(summary: re.Match[str]) -> str:
    """Markdown leaves a line of HTML alone, so its formulas have to be marked here."""
    return re.sub(r"\$(.+?)\$", r'<span class="math inline">\1</span>', summary[0])
