"""Python code as a tree, and whether it still has a gap for an answer."""

import ast
import warnings


def parse(source: str) -> ast.Module | None:
    """None if it is not plain Python: it has a typo, or one of IPython's % commands."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except SyntaxError, ValueError, RecursionError, MemoryError:
        return None


def functions(tree: ast.Module) -> dict[str, ast.FunctionDef]:
    return {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}


def has_gap(tree: ast.AST) -> bool:
    """Is a place left for an answer: three dots (other than in X[..., 0]), None or `pass`?"""
    nodes = list(ast.walk(tree))
    indices = {*ast.walk(node.slice) for node in nodes if isinstance(node, ast.Subscript)}
    for node in nodes:
        match node:
            case ast.Constant(value) if value is ... and node not in indices:
                return True
            case ast.Assign([ast.Name("answer")], ast.Constant(None)):
                return True
            case ast.FunctionDef(body=[*_, ast.Pass() | ast.Return(ast.Constant(None))]):
                return True
    return False
