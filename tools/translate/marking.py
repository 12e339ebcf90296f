"""Find text in the package's code that no translation could reach."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from .extraction import MARKERS, PLAIN_SENTENCES, SENTENCE, is_text
from .tasks import Task, opening

PROSE = re.compile(r"(?<![\w-])[A-Za-z][a-z']* [a-z]+ [a-z]{2,}\b(?![-=(])")  # three words in a row
STAYS = "# stays English"  # on the line where such a text begins, or on a file's line of its own


def unreachable(path: Path) -> Iterator[Task]:
    source = path.read_text(encoding="utf-8")
    lines = source.splitlines()
    if any(line.startswith(STAYS) for line in lines):
        return
    tree = ast.parse(source)
    for node, text in _unmarked(tree, path.match(PLAIN_SENTENCES)):
        if PROSE.search(text) and STAYS not in lines[node.lineno - 1]:
            cure = f'Write it as _("...") or _(t"..."). If no learner sees it, add "{STAYS}".'
            yield Task(path, f"line {node.lineno}", f"{opening(text)} is not marked.", cure)
    for part in ast.walk(tree):
        if isinstance(part, ast.TemplateStr) and (fault := _fault_in(part)):
            yield Task(path, f"line {part.lineno}", fault, "Give the value a name of its own.")


def _unmarked(node: ast.AST, sentences_are_marked: bool) -> Iterator[tuple[ast.expr, str]]:
    inner: list[ast.AST] = list(ast.iter_child_nodes(node))
    match node:
        case ast.Expr(ast.Constant()) | ast.TemplateStr() | ast.Assert():
            return
        case ast.Call(ast.Name(name), arguments) if name in {*MARKERS, "ngettext"}:
            inner = [one for one in arguments if not is_text(one)]
        case ast.JoinedStr(parts):
            words = (str(p.value) if isinstance(p, ast.Constant) else "some" for p in parts)
            yield node, "".join(words)
            inner = [part for part in parts if not isinstance(part, ast.Constant)]
        case ast.Constant(str(text)) if not (sentences_are_marked and SENTENCE.search(text)):
            yield node, text
    for child in inner:
        yield from _unmarked(child, sentences_are_marked)


def _fault_in(template: ast.TemplateStr) -> str:
    """A placeholder is known by its expression alone, which must hold no braces."""
    forms: dict[str, str] = {}
    for part in template.values:
        if isinstance(part, ast.Interpolation):
            expression = str(part.str)
            form = f"{part.conversion} {part.format_spec and ast.dump(part.format_spec)}"
            if re.search(r"[{}\n]", expression):
                return f"{opening(expression)} cannot be a placeholder."
            if forms.setdefault(expression, form) != form:
                return f"{{{expression}}} is formatted in two ways in one message."
    return ""
