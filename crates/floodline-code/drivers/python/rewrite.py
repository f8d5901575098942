"""Rewrites a program's syntax tree so that it can be stopped, and so that it reports what it does.

Nothing is evaluated twice but plain names, and every statement keeps its line.
"""

from __future__ import annotations

import ast
from typing import TypedDict, TypeVar

TICK = "_floodline_tick"
RECORDER = "_floodline_recorder"
# The methods that put into a container or take from one.
CONTAINER_METHODS = frozenset({"append", "appendleft", "add", "put", "pop", "popleft", "get"})
MOST_VARIABLES = 6
DIVIDE = "_floodline_divide"
RENAMED_SINCE_PYTHON_2 = {
    "maxint": "maxsize",
    "iteritems": "items",
    "iterkeys": "keys",
    "itervalues": "values",
    "has_key": "__contains__",
}

Loop = TypeVar("Loop", ast.For, ast.While)


class Site(TypedDict):
    """A place in the program that reports."""

    line: int
    name: str
    variables: list[str]


def _call(function: ast.expr, *arguments: ast.expr) -> ast.Call:
    return ast.Call(func=function, args=list(arguments), keywords=[])


def _load(name: str) -> ast.Name:
    return ast.Name(id=name, ctx=ast.Load())


def _tuple(items: list[ast.expr]) -> ast.Tuple:
    return ast.Tuple(elts=items, ctx=ast.Load())


def _prepend(body: list[ast.stmt], call: ast.Call, place: ast.stmt) -> None:
    body.insert(0, ast.copy_location(ast.Expr(call), place))


def _called(node: ast.AST) -> str:
    return ast.unparse(node.func).rpartition(".")[2] if isinstance(node, ast.Call) else ""


def is_python_2(tree: ast.Module, if_in_doubt: bool) -> bool:
    """LeetCode's "Python" is Python 2. A class with no annotations and none of its old names could be either."""
    nodes = list(ast.walk(tree))
    is_newer = any(isinstance(node, (ast.JoinedStr, ast.Nonlocal)) or getattr(node, "annotation", 0) for node in nodes)
    is_older = any(_called(node) == "xrange" or getattr(node, "attr", "") in RENAMED_SINCE_PYTHON_2 for node in nodes)
    return not is_newer and (is_older or if_in_doubt)


class FromPython2(ast.NodeTransformer):
    """Gives Python 2's meaning to its old names, to lists made by `range`, and to a division that is not rounded."""

    def __init__(self) -> None:
        self._roundings = 0

    def visit_Name(self, node: ast.Name) -> ast.AST:
        is_range = node.id == "xrange" and isinstance(node.ctx, ast.Load)
        return ast.copy_location(_load("range"), node) if is_range else node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        node.attr = RENAMED_SINCE_PYTHON_2.get(node.attr, node.attr)
        return self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        if _called(node.value) in {"range", "map", "filter", "zip"}:
            node.value = ast.copy_location(ast.List([ast.Starred(node.value, ast.Load())], ast.Load()), node)
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        rounds = _called(node) in {"int", "ceil", "floor", "round"}
        self._roundings += rounds
        self.generic_visit(node)
        self._roundings -= rounds
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        is_whole = isinstance(node.op, ast.Div) and not self._roundings
        return ast.copy_location(_call(_load(DIVIDE), node.left, node.right), node) if is_whole else node


class Stoppable(ast.NodeTransformer):
    """Ticks in every loop and call, where the clock is now and then looked at."""

    def _tick(self, node: Loop) -> Loop:
        self.generic_visit(node)
        _prepend(node.body, _call(_load(TICK)), node)
        return node

    def visit_For(self, node: ast.For) -> ast.AST:
        return self._tick(node)

    def visit_While(self, node: ast.While) -> ast.AST:
        return self._tick(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.generic_visit(node)
        _prepend(node.body, _call(_load(TICK)), node)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        """These three take all of a generator, and recursion through one overflows a browser's stack."""
        self.generic_visit(node)
        takes_all = isinstance(node.func, ast.Name) and node.func.id in {"max", "min", "sum"}
        if takes_all and node.args and isinstance(first := node.args[0], ast.GeneratorExp):
            node.args[0] = ast.copy_location(ast.ListComp(elt=first.elt, generators=first.generators), first)
        return node


def _is_variable(node: ast.expr) -> bool:
    return isinstance(node, ast.Name) or (isinstance(node, ast.Attribute) and _is_variable(node.value))


def _split(node: ast.Subscript) -> tuple[ast.expr, list[ast.expr]] | None:
    """`a[i][j]` as `a` and its keys, if it has that form."""
    keys: list[ast.expr] = []
    root: ast.expr = node
    while isinstance(root, ast.Subscript):
        keys.insert(0, root.slice)
        root = root.value
    has_slice = any(isinstance(part, ast.Slice) for key in keys for part in ast.walk(key))
    return (root, keys) if _is_variable(root) and not has_slice else None


def _names_used(node: ast.AST) -> list[str]:
    """The names that are sure to be read when a node is evaluated, apart from tables and functions."""
    if isinstance(node, ast.Name):
        return [node.id] if isinstance(node.ctx, ast.Load) else []
    if isinstance(node, ast.Subscript):
        return (_names_used(node.value) if isinstance(node.value, ast.Subscript) else []) + _names_used(node.slice)
    if isinstance(node, ast.Call):
        return [name for argument in node.args for name in _names_used(argument)]
    if isinstance(node, (ast.Assign, ast.AugAssign, ast.BinOp, ast.UnaryOp, ast.Tuple, ast.List)):
        return [name for child in ast.iter_child_nodes(node) for name in _names_used(child)]
    return []


def _is_recursive(node: ast.FunctionDef) -> bool:
    parts = list(ast.walk(node))
    return node.name in map(_called, parts) and not any(isinstance(part, (ast.Yield, ast.YieldFrom)) for part in parts)


class Recorded(ast.NodeTransformer):
    """Sends stores, reads of tables, pushes, pops and recursive calls through the recorder."""

    def __init__(self) -> None:
        self.sites: list[Site] = []
        self._statement: ast.AST | None = None
        # The enclosing functions, each with its name if its calls are recorded.
        self._functions: list[str | None] = [None]

    def _report(self, method: str, node: ast.expr | ast.stmt, name: str, *arguments: ast.expr) -> ast.Call:
        about = self._statement if method == "target" else node if method in {"method", "heap"} else None
        assigned = (
            {part.id for part in ast.walk(about) if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store)}
            if about
            else set()
        )
        names = [name for name in dict.fromkeys(_names_used(about) if about else []) if name not in assigned]
        self.sites.append({"line": node.lineno, "name": name, "variables": names[:MOST_VARIABLES]})
        variables = _tuple([_load(name) for name in names[:MOST_VARIABLES]])
        function = ast.Attribute(value=_load(RECORDER), attr=method, ctx=ast.Load())
        return ast.copy_location(_call(function, ast.Constant(len(self.sites) - 1), variables, *arguments), node)

    def visit_Assign(self, node: ast.Assign | ast.AugAssign) -> ast.AST:
        # A copy, as the statement is about to be rewritten.
        self._statement = ast.parse(ast.unparse(node)).body[0]
        self.generic_visit(node)
        self._statement = None
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        return self.visit_Assign(node)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        parts = _split(node)
        if parts is None or isinstance(node.ctx, ast.Del) or (isinstance(node.ctx, ast.Load) and len(parts[1]) < 2):
            return self.generic_visit(node)
        root, keys = parts[0], [self.visit(key) for key in parts[1]]
        if isinstance(node.ctx, ast.Load):
            return self._report("read", node, ast.unparse(root), root, _tuple(keys))
        node.value, node.slice = self._report("target", node, ast.unparse(root), root, _tuple(keys[:-1])), keys[-1]
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        function = node.func
        name = function.attr if isinstance(function, ast.Attribute) else getattr(function, "id", "")
        wrapped: ast.expr | None = None
        if isinstance(function, ast.Attribute) and name in CONTAINER_METHODS and _is_variable(function.value):
            wrapped = self._report("method", node, ast.unparse(function.value), function.value, ast.Constant(name))
        elif ("push" in name or "pop" in name) and _is_variable(function) and node.args and _is_variable(node.args[0]):
            wrapped = self._report("heap", node, ast.unparse(node.args[0]), function)
        self.generic_visit(node)
        node.func = wrapped or node.func
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        is_recorded = _is_recursive(node)
        self._functions.append(node.name if is_recorded else None)
        self.generic_visit(node)
        self._functions.pop()
        if is_recorded:
            arguments = _tuple([_load(argument.arg) for argument in node.args.args])
            last = node.body[-1]
            _prepend(node.body, self._report("enter", node, node.name, arguments), node)
            node.body.append(
                ast.copy_location(ast.Expr(self._report("leave", last, node.name, ast.Constant(None))), last)
            )
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        self.generic_visit(node)
        if name := self._functions[-1]:
            node.value = self._report("leave", node, name, node.value or ast.Constant(None))
        return node
