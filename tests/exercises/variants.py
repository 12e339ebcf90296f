"""Variants of a worked solution, each with one slip of the kind that learners make."""

import ast
import copy

OPERATORS = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add, ast.Div],
    ast.Mult: [ast.Div, ast.Add, ast.MatMult],
    ast.Div: [ast.Mult, ast.FloorDiv, ast.Sub],
    ast.MatMult: [ast.Mult],
    ast.Pow: [ast.Mult],
    ast.BitAnd: [ast.BitOr],
    ast.BitOr: [ast.BitAnd],
}
COMPARISONS = [ast.Lt, ast.Gt, ast.Eq, ast.NotEq]
CONFUSED = [
    ["mean", "sum", "median", "max"],
    ["mean", "nanmean"],
    ["std", "var"],
    ["any", "all"],
    ["sort", "argsort"],
    ["argmax", "argmin"],
    ["max", "min"],
    ["eigh", "eig", "svd"],
    ["cov", "corrcoef"],
    ["sqrt", "square"],
    ["log", "log2", "log10"],
    ["isnan", "isfinite"],
    ["scores", "directions", "loadings"],
    ["eigenvalues", "explained_ratio"],
]
SLIPS_ON_ANY_VALUE = ["-{}", "abs({})", "{}.T", "{}[::-1]", "{}[:, ::-1]", "{}.round(2)"]
PARTS = ["[:2]", "[:3]", "[1:]", "[:-1]", "[:, :2]", "[:, :3]", "[:, 1:]", "[:, :-1]"]
FIXED_NUMBERS = ["1", "2", "3", "4", "5"]
MOST_ROUNDS = 1000


def variants(source):
    """The source of each distinct variant. Only the bodies of functions are changed."""
    tree = ast.parse(source)
    found = set()
    for function in tree.body:
        if isinstance(function, ast.FunctionDef):
            found.update(_variants_of(tree, function))
    return sorted(found - {ast.unparse(tree)})


def compiled(source):
    """Code whose while loops all end, whatever a slip has done to their conditions."""
    tree = _EndLoops().visit(ast.parse(source))
    return compile(ast.fix_missing_locations(tree), "<variant>", "exec")


def _variants_of(tree, function):
    parameters = [argument.arg for argument in function.args.args]
    names = {n.id for n in ast.walk(function) if _is_name(n, ast.Store)} | set(parameters)
    not_values = {id(node.func) for node in ast.walk(function) if isinstance(node, ast.Call)}
    for statement in function.body:
        for node in ast.walk(statement):
            replacements = list(_slips(node, names))
            if _is_value(node, names) and id(node) not in not_values:
                replacements += _value_slips(node)
            for replacement in replacements:
                # deepcopy takes what is in its memo as copied already
                yield ast.unparse(copy.deepcopy(tree, {id(node): replacement}))


def _is_name(node, use):
    return isinstance(node, ast.Name) and isinstance(node.ctx, use)


def _is_value(node, names):
    if _is_name(node, ast.Load):
        return node.id in names
    is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
    return is_read and isinstance(node, ast.Call | ast.BinOp | ast.Subscript)


def _value_slips(node):
    """Turned, rounded, looked at only in part, or typed in as a fixed number."""
    text = f"({ast.unparse(node)})"
    texts = [slip.format(text) for slip in SLIPS_ON_ANY_VALUE] + [text + part for part in PARTS]
    return [ast.parse(text, mode="eval").body for text in texts + FIXED_NUMBERS]


def _slips(node, names):
    match node:
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value) | float(value)):
            yield from (ast.Constant(value + change) for change in (-1, 1))
        case ast.Name(id=name, ctx=ast.Load()) if name in names:
            yield from (ast.Name(other, ast.Load()) for other in names)
        case ast.BinOp(left, op, right):
            yield from (left, right, ast.BinOp(right, op, left))
            yield from (ast.BinOp(left, other(), right) for other in OPERATORS.get(type(op), []))
        case ast.Compare(left, [_], right):
            yield from (ast.Compare(left, [other()], right) for other in COMPARISONS)
        case ast.UnaryOp(_, operand):
            yield operand
        case ast.Attribute(value, name, ast.Load()):
            yield value
            others = {other for group in CONFUSED if name in group for other in group}
            yield from (ast.Attribute(value, other, ast.Load()) for other in others)
        case ast.Call(function, arguments, keywords):
            yield from arguments[:1]
            if isinstance(function, ast.Attribute):
                yield function.value
            for dropped in keywords:
                yield ast.Call(function, arguments, [k for k in keywords if k is not dropped])
        case ast.Subscript(value, _, ast.Load()):
            yield value
        case ast.Slice(lower, upper, step):
            yield ast.Slice(upper, lower, step)
        case ast.Tuple(parts, use):
            yield ast.Tuple(parts[::-1], use)
        case ast.Assign() | ast.AugAssign():
            yield ast.Pass()


class _EndLoops(ast.NodeTransformer):
    def visit_While(self, node):
        self.generic_visit(node)
        stop = f"if not ({ast.unparse(node.test)}): break"
        loop = ast.parse(f"for _round in range({MOST_ROUNDS}):\n    {stop}").body[0]
        loop.body += node.body
        return loop
