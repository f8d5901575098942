"""Rewrites a program's syntax tree so that it can be stopped, and runs as on its judge. Statements keep their lines."""

from __future__ import annotations

import ast
from typing import TypeVar

TICK = "_floodline_tick"
DIVIDE = "_floodline_divide"
RENAMED_SINCE_PYTHON_2 = {
    "maxint": "maxsize",
    "iteritems": "items",
    "iterkeys": "keys",
    "itervalues": "values",
    "has_key": "__contains__",
}

Loop = TypeVar("Loop", ast.For, ast.While)


def _call(function: ast.expr, *arguments: ast.expr) -> ast.Call:
    return ast.Call(func=function, args=list(arguments), keywords=[])


def _load(name: str) -> ast.Name:
    return ast.Name(id=name, ctx=ast.Load())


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


def without_tests(tree: ast.Module, method: str) -> ast.Module:
    """Without the statements at its top level that call its function on inputs of their own."""
    is_test = (ast.Expr, ast.Assert, ast.For)
    tree.body = [
        node for node in tree.body if not (isinstance(node, is_test) and method in map(_called, ast.walk(node)))
    ]
    return tree
