"""Find the messages in the source. Babel's own extractor of Python passes over t-strings."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from babel.messages.extract import extract_from_file

from pcalesson.core.source import IN_SOURCE, PROSE, message_in
from pcalesson.locale.templates import escaped

MARKERS = {"_", "N_"}
# Where an exercise is data: its sentences are messages with no mark, as in a teacher's own file.
PLAIN_SENTENCES = "pcalesson/exercises/lessons/*.py"
SENTENCE = re.compile(r"\S \S.*[.?!][\"”)]?\Z", re.DOTALL)
SHOWN_SOURCE = "pcalesson/steps.py"  # show_source translates its docstrings and comments
OTHER_SOURCES = {".js": "javascript", ".html": "jinja2.ext:babel_extract"}


@dataclass(frozen=True)
class Found:
    """id: the English, or its singular and its plural."""

    id: str | tuple[str, str]
    context: str = ""


def messages_in(path: Path) -> list[Found]:
    if path.suffix == ".py":
        tree = ast.parse(path.read_bytes())
        prose = _in_functions(path, tree) if path.match(SHOWN_SOURCE) else []
        return [*in_python(tree, path.match(PLAIN_SENTENCES)), *prose]
    options = {"trimmed": "true", "silent": "false", "template_string": True}
    found = extract_from_file(OTHER_SOURCES[path.suffix], path, options=options)
    return [Found(_as_id(text), context or "") for _, text, _, context in found]


def in_python(node: ast.AST, sentences_too: bool = False) -> Iterator[Found]:
    """Every t-string, every string that is given to `_` or `N_`, and explorers' descriptions."""
    inner = list(ast.iter_child_nodes(node))
    match node:
        case ast.Expr(ast.Constant()):  # a docstring
            return
        case ast.Call(ast.Name("ngettext"), [one, many, count]) if is_text(one) and is_text(many):
            yield Found((id_of(one), id_of(many)))
            inner = [*_values(one), *_values(many), count]
        case ast.Call(ast.Name(name), [first, *rest]) if name in MARKERS and is_text(first):
            context = "".join(map(id_of, rest))
            yield Found(id_of(first), context)
            inner = _values(first)
        case ast.TemplateStr():
            yield Found(id_of(node))
            inner = _values(node)
        case ast.JoinedStr():
            inner = _values(node)
        case ast.Constant(str(text)) if sentences_too and SENTENCE.search(text):
            yield Found(text)
        case ast.FunctionDef(decorator_list=[ast.Name("explorer")]):
            paragraph = (ast.get_docstring(node) or "").split("\n\n")[0]
            yield Found(" ".join(paragraph.split()))
    for child in inner:
        yield from in_python(child, sentences_too)


def is_text(node: ast.AST) -> bool:
    is_a_string = isinstance(node, ast.Constant) and isinstance(node.value, str)
    return is_a_string or isinstance(node, ast.TemplateStr)


def id_of(node: ast.AST) -> str:
    """The id that pcalesson.locale gives this string or t-string when the code runs."""
    match node:
        case ast.Constant(str(text)):
            return text
        case ast.Interpolation(str=str(expression)):
            return f"{{{expression}}}"
        case ast.TemplateStr(parts):
            return "".join(escaped(id_of(p)) if is_text(p) else id_of(p) for p in parts)
    raise ValueError(f"A message's context must be a plain string, not {ast.unparse(node)}.")


def _in_functions(path: Path, tree: ast.Module) -> Iterator[Found]:
    """The docstrings and comments of a file's functions."""
    lines = path.read_text(encoding="utf-8").splitlines()
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            code = "\n".join(lines[node.lineno - 1 : node.end_lineno])
            yield from (Found(message_in(prose), IN_SOURCE) for prose in PROSE.finditer(code))


def _values(text: ast.AST) -> list[ast.AST]:
    """The expressions in a t-string or an f-string."""
    parts = getattr(text, "values", [])
    return [part.value for part in parts if not isinstance(part, ast.Constant)]


def _as_id(text: str | tuple[str, ...]) -> str | tuple[str, str]:
    return text if isinstance(text, str) else (text[0], text[1])
