"""The names that a cell's code uses and sets, read without running it."""

import ast
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from .code import parse

IN_PLACE = {"copyto", "fill_diagonal", "place", "put", "shuffle"}  # change their first argument


@dataclass
class Statement:
    """One statement at the top level of a cell. Two with the same `text` are the same code.

    reads: the names whose earlier values it uses. sets: those that get a new value.
    changes: those whose value it may change in place, or may set.
    acts_on: those on which it calls a method and keeps no result, as in values.sort().
    """

    text: str
    reads: set[str] = field(default_factory=set)
    sets: set[str] = field(default_factory=set)
    changes: set[str] = field(default_factory=set)
    acts_on: set[str] = field(default_factory=set)
    is_import: bool = False
    is_definition: bool = False
    is_random_generator: bool = False


def statements(source: str) -> list[Statement]:
    """Code that cannot be parsed may use each of its words, and may set each one before an =."""
    if tree := parse(source):
        with suppress(RecursionError):
            return [*_statements(node) for node in tree.body]
    words = set(re.findall(r"\w+", source))
    targets = set(re.findall(r"(\w+)\s*=(?!=)", source))
    return [Statement(source, reads=words, changes=targets)]


def _statements(node: ast.stmt) -> Iterator[Statement]:
    """Each name of an import is a statement, since it does not depend on the others."""
    if isinstance(node, ast.Import | ast.ImportFrom):
        for alias in node.names:
            text = f"{getattr(node, 'module', '')}:{alias.name}"
            yield Statement(text, sets={_imported(alias)}, is_import=True)
        return
    statement = Statement(ast.dump(node))
    match node:
        case ast.FunctionDef() | ast.ClassDef() | ast.Assign(value=ast.Lambda()):
            statement.is_definition = True
        case ast.Assign(value=ast.Call(ast.Attribute(_, "default_rng") | ast.Name("default_rng"))):
            statement.is_random_generator = True
    _follow([node], statement)
    yield statement


def _follow(nodes: Iterable[ast.AST], found: Statement) -> None:
    """Add what the nodes do to `found`, in the order in which Python does it."""
    for node in nodes:
        parts = list(ast.iter_child_nodes(node))
        match node:
            case ast.Name(name, ast.Load()):
                found.reads |= {name} - found.sets
            case ast.Name(name):
                found.sets.add(name)
            case ast.alias():
                found.sets.add(_imported(node))
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.Lambda():
                _follow([node.args], found)
                arguments = {one.arg for one in ast.walk(node.args) if isinstance(one, ast.arg)}
                _follow_apart(parts, found, arguments)
            case ast.ClassDef():
                _follow_apart(parts, found)
            case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
                _follow_apart([*node.generators, *parts], found)
            case ast.If() | ast.Try() | ast.While() | ast.Match():
                before = set(found.sets)
                _follow(parts, found)
                found.changes |= found.sets - before
                found.sets = before
            case (
                ast.Assign(value=first)
                | ast.AnnAssign(value=ast.expr() as first)
                | ast.NamedExpr(value=first)
                | ast.For(iter=first)
                | ast.comprehension(iter=first)
            ):
                _follow([first, *(part for part in parts if part is not first)], found)
            case _:
                _note_a_change(node, found)
                _follow(parts, found)
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            found.sets.add(node.name)


def _follow_apart(nodes: list[ast.AST], found: Statement, own: Iterable[str] = ()) -> None:
    """A function, a class or a comprehension keeps the names that it sets to itself."""
    inside = Statement("", sets={*found.sets, *own})
    _follow(nodes, inside)
    found.reads |= inside.reads


def _note_a_change(node: ast.AST, found: Statement) -> None:
    match node:
        case ast.AugAssign(target):
            found.reads |= _owner(target) - found.sets
        case ast.Subscript(ctx=ast.Store() | ast.Del()) | ast.Attribute(ctx=ast.Store()):
            found.changes |= _owner(node)
        case ast.Expr(ast.Call(ast.Attribute(_, name), [first, *_])) if name in IN_PLACE:
            found.changes |= _owner(first)
        case ast.Expr(ast.Call(ast.Attribute(owner))):
            found.acts_on |= _owner(owner)


def _imported(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def _owner(node: ast.expr) -> set[str]:
    """The X of X.values[0], if there is one."""
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return {node.id} if isinstance(node, ast.Name) else set()
