"""Rewrites a program's syntax tree so that it reports to the recorder.

Everything is evaluated once and in its own order, but for plain names, and every statement keeps its line.
"""

from __future__ import annotations

import ast
from typing import TypeVar, cast

from sites import COMPUTED, Site, Sites, components, names_bound, own_nodes, parameters

RECORDER = "_floodline_recorder"
# These change nothing, and the last few must be called from the program's own frame.
UNWATCHED = frozenset(
    [
        "abs",
        "all",
        "any",
        "bool",
        "chr",
        "enumerate",
        "float",
        "int",
        "isinstance",
        "len",
        "list",
        "map",
        "max",
        "min",
        "ord",
        "print",
        "range",
        "reversed",
        "set",
        "sorted",
        "str",
        "sum",
        "tuple",
        "zip",
        "eval",
        "exec",
        "globals",
        "locals",
        "super",
        "vars",
    ]
)
# A method that is handed on, as in `map(seen.add, cells)`, is called out of sight.
CHANGING_METHODS = frozenset({"add", "append", "appendleft", "discard", "extend", "pop", "popleft", "put", "remove"})
# Python calls these while a container is half changed.
COMPARISONS = frozenset({"__lt__", "__le__", "__gt__", "__ge__", "__eq__", "__ne__", "__hash__"})
JUMPS = (ast.Continue, ast.Break, ast.Return)

Comprehension = TypeVar("Comprehension", ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def _hook(name: str, place: ast.AST, *arguments: ast.expr) -> ast.Call:
    function = ast.Attribute(ast.Name(RECORDER, ast.Load()), name, ast.Load())
    call = ast.copy_location(ast.Call(function, list(arguments), []), place)
    # A call is credited to the line on which its function's name ends.
    function.lineno = function.end_lineno = call.lineno
    function.col_offset = function.end_col_offset = call.col_offset
    return call


def _statement(call: ast.Call) -> ast.stmt:
    return ast.copy_location(ast.Expr(call), call)


def _has_effects(node: ast.AST) -> bool:
    return any(isinstance(part, (ast.Call, ast.NamedExpr, ast.Yield, ast.Await, ast.Slice)) for part in ast.walk(node))


def _is_plain_key(key: ast.expr) -> bool:
    return not any(isinstance(part, (ast.Slice, ast.Starred)) for part in components([key]))


def _split(node: ast.Subscript) -> tuple[ast.expr, list[ast.expr]]:
    """`a[i][j]` as `a` and its keys. A key that could change `a[i]` must come after that, so it ends a chain."""
    root, keys = node.value, [node.slice]
    while isinstance(root, ast.Subscript) and _is_plain_key(root.slice) and not _has_effects(keys[0]):
        keys.insert(0, root.slice)
        root = root.value
    return root, keys


def _is_yes_or_no(node: ast.expr | None) -> bool:
    if isinstance(node, ast.BoolOp):
        return all(map(_is_yes_or_no, node.values))
    return isinstance(node, ast.Compare) or (isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not))


def _first_change(body: list[ast.stmt]) -> ast.AST | None:
    """The first store in a table, or call of something that may be a push or a search."""
    for node in own_nodes(body):
        is_store = isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store)
        if is_store or (isinstance(node, ast.Call) and getattr(node.func, "id", "") not in UNWATCHED):
            return node
    return None


class Instrumented(ast.NodeTransformer):
    def __init__(self, sites: Sites) -> None:
        self._sites = sites
        self._has_frame = False
        # The statements that follow the one in hand, in its block.
        self._following: list[ast.stmt] = []

    def _site(self, node: ast.expr | ast.stmt, site: Site) -> ast.Constant:
        return self._sites.add(node, site)

    def _expression(self, node: ast.expr) -> ast.expr:
        return cast("ast.expr", self.visit(node))

    def _block(self, body: list[ast.stmt]) -> list[ast.stmt]:
        rewritten: list[ast.stmt] = []
        for nth, statement in enumerate(body):
            self._following = body[nth + 1 :]
            visited = self.visit(statement)
            rewritten.extend(visited if isinstance(visited, list) else [visited])
        return rewritten

    def _ran(self, node: ast.stmt, names: list[str], hook: str = "ran") -> ast.stmt:
        known = [name for name in names if self._sites.variable(name) != COMPUTED]
        site = self._site(node, {"variables": list(map(self._sites.variable, known))})
        values = [] if hook == "unbind" else [ast.Name(name, ast.Load()) for name in known]
        return _statement(_hook(hook, node, site, *values))

    def visit_Module(self, node: ast.Module) -> ast.AST:
        node.body = self._block(node.body)
        return node

    def visit_Assign(self, node: ast.Assign) -> list[ast.stmt]:
        names = names_bound(node.targets)
        self.generic_visit(node)
        return [node, self._ran(node, names)]

    def visit_AnnAssign(self, node: ast.AnnAssign) -> list[ast.stmt]:
        if node.value is None:
            return [node]
        names = names_bound([node.target])
        node.value = self._expression(node.value)
        node.target = self.visit(node.target)
        return [node, self._ran(node, names)]

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        names = names_bound([node.target])
        self.generic_visit(node)
        return [node, self._ran(node, names, "ran_in_place")]

    def visit_Delete(self, node: ast.Delete) -> list[ast.stmt]:
        names = names_bound(node.targets)
        self.generic_visit(node)
        return [node, self._ran(node, names, "unbind")]

    def visit_Expr(self, node: ast.Expr) -> list[ast.stmt]:
        if isinstance(node.value, ast.Constant):
            return [node]
        self.generic_visit(node)
        return [node, self._ran(node, [])]

    def visit_Continue(self, node: ast.Continue | ast.Break) -> list[ast.stmt]:
        return [self._ran(node, []), node]

    def visit_Break(self, node: ast.Break) -> list[ast.stmt]:
        return self.visit_Continue(node)

    def visit_For(self, node: ast.For) -> ast.AST:
        turn = self._ran(node, names_bound([node.target]))
        node.target = self._expression(node.target)
        node.iter = self._expression(node.iter)
        node.body = [turn, *self._block(node.body)]
        node.orelse = self._block(node.orelse)
        return node

    def visit_With(self, node: ast.With) -> ast.AST:
        names = names_bound(item.optional_vars for item in node.items if item.optional_vars)
        self.generic_visit(node)
        node.body.insert(0, self._ran(node, names))
        return node

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.AST:
        variable = self._sites.variable(node.target.id)
        self.generic_visit(node)
        return node if variable == COMPUTED else _hook("named", node, self._site(node, {"variables": [variable]}), node)

    def _parts(self, node: ast.expr) -> ast.expr:
        """Each part of a condition reports whether it holds, and each of its operands its value."""
        if isinstance(node, ast.BoolOp):
            node.values = list(map(self._parts, node.values))
            return node
        negation = node if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not) else None
        core = negation.operand if negation else node
        if negation and isinstance(core, ast.BoolOp):
            negation.operand = self._parts(core)
            return node
        operands = [core.left, *core.comparators] if isinstance(core, ast.Compare) else [core]
        start, end = self._sites.span(node)
        cuts = [start, *(cut for operand in operands for cut in self._sites.span(operand)), end]
        pieces = [self._sites.between(*ends) for ends in zip(cuts, cuts[1:])]
        site = self._site(node, {"span": (start, end), "pieces": pieces})
        reported: list[ast.expr] = [
            operand
            if isinstance(operand, ast.Constant)
            else _hook("operand", operand, site, ast.Constant(nth), self._expression(operand))
            for nth, operand in enumerate(operands)
        ]
        if isinstance(core, ast.Compare):
            core.left, *core.comparators = reported
        elif negation:
            negation.operand = reported[0]
        return _hook("part", node, site, node if negation or isinstance(core, ast.Compare) else reported[0])

    def _variables_in(self, node: ast.AST) -> list[int]:
        return [self._sites.variable(name.id) for name in own_nodes([node]) if isinstance(name, ast.Name)]

    def _test(self, test: ast.expr, site: Site) -> ast.expr:
        site["variables"] = self._variables_in(test)
        return _hook("test", test, self._site(test, site), self._parts(test))

    def visit_If(self, node: ast.If) -> ast.AST:
        only_jumps = len(node.body) == 1 and isinstance(node.body[0], JUMPS) and not _first_change(node.body)
        guarded = [*node.orelse, *self._following] if only_jumps else node.body
        site: Site = {}
        if change := _first_change(guarded):
            assigned = set(map(self._sites.variable, names_bound(guarded)))
            site["guarded"] = [variable for variable in self._variables_in(change) if variable not in assigned]
            # What ends in a jump is a special case, such as the goal, and not a gate.
            if only_jumps or not isinstance(node.body[-1], (ast.Break, ast.Return)):
                site["turnsAway"] = only_jumps
        node.test = self._test(node.test, site)
        node.body = self._block(node.body)
        node.orelse = self._block(node.orelse)
        return node

    def visit_While(self, node: ast.While) -> ast.AST:
        if not isinstance(node.test, ast.Constant):
            node.test = self._test(node.test, {})
        node.body = self._block(node.body)
        node.orelse = self._block(node.orelse)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        is_read = isinstance(node.ctx, ast.Load)
        if is_read and not _is_plain_key(node.slice):
            return self.generic_visit(node)
        root, keys = _split(node)
        site = self._site(node, {"text": self._sites.text(node), "variables": self._sites.variables_of(keys)})
        root, *keys = map(self._expression, [root, *keys])
        if is_read:
            return _hook("read", node, site, root, *keys)
        node.value = _hook("items", node, site, root, *keys[:-1])
        node.slice = keys[-1]
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        is_read = isinstance(node.ctx, ast.Load)
        if is_read and node.attr not in CHANGING_METHODS:
            return self.generic_visit(node)
        site = self._site(node, {"text": self._sites.text(node.value if is_read else node)})
        self.generic_visit(node)
        if is_read:
            return _hook("callee", node, site, node)
        node.value = _hook("fields", node, site, node.value)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        function = node.func
        name = function.attr if isinstance(function, ast.Attribute) else getattr(function, "id", "")
        if isinstance(function, ast.Name) and name in UNWATCHED:
            return self.generic_visit(node)
        is_method = isinstance(function, ast.Attribute) and not name.startswith(("heap", "insort"))
        subject = function.value if is_method and isinstance(function, ast.Attribute) else [*node.args, function][0]
        site: Site = {"text": self._sites.text(subject), "variables": self._sites.variables_of(node.args)}
        site["pieces"] = [name]
        node.args = list(map(self._expression, node.args))
        node.keywords = list(map(self.visit, node.keywords))
        visited = self.generic_visit(function) if isinstance(function, ast.Attribute) else self.visit(function)
        node.func = _hook("callee", node, self._site(node, site), cast("ast.expr", visited))
        return node

    def _comprehension(self, node: Comprehension) -> ast.AST:
        with self._sites.scope(dict.fromkeys(names_bound(loop.target for loop in node.generators))):
            return self.generic_visit(node)

    def visit_ListComp(self, node: ast.ListComp) -> ast.AST:
        return self._comprehension(node)

    def visit_SetComp(self, node: ast.SetComp) -> ast.AST:
        return self._comprehension(node)

    def visit_DictComp(self, node: ast.DictComp) -> ast.AST:
        return self._comprehension(node)

    def visit_GeneratorExp(self, node: ast.GeneratorExp) -> ast.AST:
        return self._comprehension(node)

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        with self._sites.scope(dict.fromkeys(parameters(node.args))):
            return self.generic_visit(node)

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> ast.AST:
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        """Only its methods report. Its own attributes are found through its objects."""
        node.body = [
            self.visit(part) if isinstance(part, (ast.FunctionDef, ast.ClassDef)) else part for part in node.body
        ]
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        if node.name in COMPARISONS:
            return node
        parts = list(own_nodes(node.body))
        # A generator's frame comes and goes in no order, so its own variables are left out.
        has_frame = not any(isinstance(part, (ast.Yield, ast.YieldFrom)) for part in parts)
        function = len(self._sites.functions) if has_frame else None
        self._sites.functions.extend([node.name] if has_frame else [])
        # An object is named by the variable that gets it, and not by its constructor's `self`.
        unmade = parameters(node.args)[: node.name == "__init__"]
        passed = parameters(node.args)[len(unmade) :]
        outer = {name for part in parts if isinstance(part, ast.Nonlocal) for name in part.names}
        names = {name: function for name in passed + names_bound(node.body) if name not in outer}
        names.update({name: 0 for part in parts if isinstance(part, ast.Global) for name in part.names})
        had_frame, self._has_frame = self._has_frame, has_frame
        with self._sites.scope(names | dict.fromkeys(unmade)):
            site = self._site(node, {"variables": list(map(self._sites.variable, passed))})
            last = node.body[-1]
            node.body = self._block(node.body)
        self._has_frame = had_frame
        if has_frame:
            values = (ast.Name(name, ast.Load()) for name in passed)
            enter = _statement(_hook("enter", node, site, ast.Constant(function), *values))
            end = ast.Pass(lineno=last.end_lineno or last.lineno, col_offset=0)
            fall_off = _statement(_hook("result", end, self._site(end, {}), ast.Constant(None)))
            guarded = ast.Try([*node.body, fall_off], [], [], [_statement(_hook("leave", end))])
            node.body = [enter, ast.copy_location(guarded, node)]
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        value = node.value or ast.Constant(None)
        value = self._test(value, {}) if _is_yes_or_no(value) else self._expression(value)
        if self._has_frame:
            node.value = _hook("result", node, self._site(node, {}), value)
        elif node.value:
            node.value = value
        return node
