"""The places in a program that report, and its variables. `src/record/log.rs` says what each field means."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypedDict

# Among a site's variables, these stand for an expression and for a literal.
COMPUTED = -1
LITERAL = -2

SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)


class Site(TypedDict, total=False):
    line: int
    text: str
    variables: list[int]
    span: tuple[int, int]
    pieces: list[str]
    guarded: list[int]
    turnsAway: bool


class Variable(TypedDict):
    name: str
    function: int


def own_nodes(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """In the order of the source, without what is inside a function or a class of their own."""
    waiting = list(nodes)[::-1]
    while waiting:
        node = waiting.pop()
        yield node
        if not isinstance(node, SCOPES):
            waiting.extend(list(ast.iter_child_nodes(node))[::-1])


def names_bound(nodes: Iterable[ast.AST]) -> list[str]:
    """A comprehension's own variables are left out."""
    found = list(own_nodes(nodes))
    inner = {id(name) for node in found if isinstance(node, ast.comprehension) for name in ast.walk(node.target)}
    names = (node for node in found if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load))
    return list(dict.fromkeys(name.id for name in names if id(name) not in inner))


def parameters(arguments: ast.arguments) -> list[str]:
    every = [*arguments.posonlyargs, *arguments.args, arguments.vararg, *arguments.kwonlyargs, arguments.kwarg]
    return [argument.arg for argument in every if argument]


def components(nodes: Iterable[ast.expr]) -> Iterator[ast.expr]:
    """With tuples and lists opened, so that `[x, y]` and `[x][y]` have the same keys."""
    for node in nodes:
        yield from components(node.elts) if isinstance(node, (ast.Tuple, ast.List)) else [node]


class Sites:
    def __init__(self, source: str = "") -> None:
        self.sites: list[Site] = []
        self.variables: list[Variable] = []
        # The first is the program's top level.
        self.functions = [""]
        self._lines = [line.encode() for line in re.findall(r".*?(?:\r\n|\r|\n)|.+", source)]
        self._line_starts = [0]
        for line in self._lines:
            self._line_starts.append(self._line_starts[-1] + _utf16_length(line))
        self._source = source.encode("utf-16-le")
        self._numbers: dict[tuple[int, str], int] = {}
        # For each scope round the node in hand, its names with their function, or None where they are not recorded.
        self._scopes: list[dict[str, int | None]] = []

    def add(self, node: ast.expr | ast.stmt, site: Site) -> ast.Constant:
        site["line"] = node.lineno
        self.sites.append(site)
        return ast.Constant(len(self.sites) - 1)

    def span(self, node: ast.expr) -> tuple[int, int]:
        """In UTF-16 units, as an editor counts."""
        ends = [(node.lineno, node.col_offset), (node.end_lineno or node.lineno, node.end_col_offset or 0)]
        start, end = (self._line_starts[line - 1] + _utf16_length(self._lines[line - 1][:at]) for line, at in ends)
        return start, end

    def between(self, start: int, end: int) -> str:
        return re.sub(r"\\?\s*\n\s*", " ", self._source[2 * start : 2 * end].decode("utf-16-le"))

    def text(self, node: ast.expr) -> str:
        return self.between(*self.span(node))

    @contextmanager
    def scope(self, names: dict[str, int | None]) -> Iterator[None]:
        self._scopes.append(names)
        yield
        self._scopes.pop()

    def variable(self, name: str) -> int:
        function = next((scope[name] for scope in reversed(self._scopes) if name in scope), 0)
        if function is None:
            return COMPUTED
        if (function, name) not in self._numbers:
            self._numbers[function, name] = len(self.variables)
            self.variables.append({"name": name, "function": function})
        return self._numbers[function, name]

    def variables_of(self, nodes: Iterable[ast.expr]) -> list[int]:
        """One for each component."""
        return [
            self.variable(node.id)
            if isinstance(node, ast.Name)
            else LITERAL
            if isinstance(node.operand if isinstance(node, ast.UnaryOp) else node, ast.Constant)
            else COMPUTED
            for node in components(nodes)
        ]


def _utf16_length(utf8: bytes) -> int:
    return len(utf8.decode(errors="ignore").encode("utf-16-le")) // 2
