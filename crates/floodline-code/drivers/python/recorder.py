"""Notes what an instrumented program does. It only records: `src/record` makes sense of the log.

What an object holds is read back from the object, never worked out from the operation.
"""

from __future__ import annotations

import builtins
import io
import queue
from collections import deque
from collections.abc import Callable, Sequence
from types import BuiltinFunctionType, FunctionType, MethodDescriptorType, MethodType
from typing import Protocol, TypedDict, TypeVar, cast

from mirror import CONTAINERS, PROGRAM_MODULES, UNSET, Copy, Kind, Mirror
from sites import Site, Sites, Variable

VERSION = 1
READ, CHANGE, LINE, CALL, RETURN, UNWIND, OPERAND, PART, TEST, INPUT = range(8, 18)
STORE, PUSH_BACK, PUSH_FRONT, PUSH_HEAP, POP_BACK, POP_FRONT, POP_HEAP, ADD, REMOVE, OTHER = range(10)

READING_METHODS = frozenset({"copy", "count", "index", "items", "keys", "values", "empty", "qsize"})
# Their functions change the first argument.
CHANGING_MODULES = frozenset({"_heapq", "heapq", "_bisect", "bisect", "_operator", "random"})

Value = TypeVar("Value")
Function = Callable[..., object]


class Record(TypedDict, total=False):
    """All but its numbers, which are fetched apart."""

    version: int
    sites: list[Site]
    variables: list[Variable]
    functions: list[str]
    texts: list[str]
    isCut: bool


class Indexable(Protocol):
    def __getitem__(self, key: object) -> object: ...
    def __setitem__(self, key: object, value: object) -> None: ...
    def __delitem__(self, key: object) -> None: ...


class Items:
    """Stands in for `a[i]` while `a[i][j]` is stored or deleted."""

    __slots__ = ("copy", "path", "recorder", "site")

    def __init__(self, recorder: Recorder, site: int, copy: Copy) -> None:
        self.recorder = recorder
        self.site = site
        self.copy = copy
        # Taken now, since the right-hand side may reach a shared row by another index.
        self.path = recorder.mirror.path(copy)

    def __getitem__(self, key: object) -> object:
        return self.recorder.descend(self.copy.real, [key])

    def __setitem__(self, key: object, value: object) -> None:
        copy, mirror = self.copy, self.recorder.mirror
        cast("Indexable", copy.real)[key] = value
        if isinstance(key, slice) or copy.kind is Kind.FIELDS:
            self.recorder.see_whole(self.site, copy, self.path)
            return
        # `a[i] += [x]` has changed what it stores.
        if inner := mirror.copies.get(id(value)):
            mirror.see_whole(inner)
        stored = mirror.code(mirror.see_entry(copy, key))
        plain_key = cast("int", key) % len(copy.items) if copy.kind is Kind.LIST else key
        mirror.log(CHANGE, self.site, STORE, stored, *self.path, mirror.code(plain_key))

    def __delitem__(self, key: object) -> None:
        del cast("Indexable", self.copy.real)[key]
        self.recorder.see_whole(self.site, self.copy, self.path)


class Fields:
    """Stands in for `a` while `a.b` is stored or deleted."""

    def __init__(self, owner: object, report: Callable[[str], None]) -> None:
        object.__setattr__(self, "parts", (owner, report))

    def __getattribute__(self, name: str) -> object:
        return getattr(object.__getattribute__(self, "parts")[0], name)

    def __setattr__(self, name: str, value: object) -> None:
        owner, report = object.__getattribute__(self, "parts")
        setattr(owner, name, value)
        report(name)

    def __delattr__(self, name: str) -> None:
        owner, report = object.__getattribute__(self, "parts")
        delattr(owner, name)
        report(name)


def _usual_name(owner: object, name: str) -> str:
    """What a `queue.Queue` does to the container inside it."""
    if not isinstance(owner, queue.Queue) or not name.startswith(("put", "get")):
        return name
    is_heap = isinstance(owner, queue.PriorityQueue)
    if name.startswith("put"):
        return "heappush" if is_heap else "append"
    return "heappop" if is_heap else "pop" if isinstance(owner, queue.LifoQueue) else "popleft"


class Recorder:
    """Most public methods are called by the instrumented program, with the number of its site first."""

    def __init__(self, sites: Sites) -> None:
        self.mirror = Mirror()
        self._sites = sites
        self._code = self.mirror.code
        self._log = self.mirror.log
        # For each open call, where it returns and what.
        self._results: list[tuple[int, object] | None] = []

    def record(self, *, was_stopped: bool) -> Record:
        sites = self._sites
        return {
            "version": VERSION,
            "sites": sites.sites,
            "variables": sites.variables,
            "functions": sites.functions,
            "texts": self.mirror.texts,
            "isCut": was_stopped or self.mirror.is_full,
        }

    def ran(self, site: int, *values: object) -> None:
        self._log(LINE, site, *map(self._code, values))

    def ran_in_place(self, site: int, *values: object) -> None:
        for value in values:
            if copy := self.mirror.copies.get(id(value)):
                self.see_whole(site, copy, self.mirror.path(copy))
        self.ran(site, *values)

    def unbind(self, site: int) -> None:
        self._log(LINE, site, *(UNSET for _ in self._sites.sites[site]["variables"]))

    def named(self, site: int, value: Value) -> Value:
        self.ran(site, value)
        return value

    def operand(self, site: int, nth: int, value: Value) -> Value:
        self._log(OPERAND, site, nth, self._code(value))
        return value

    def part(self, site: int, value: object) -> bool:
        holds = bool(value)
        self._log(PART, site, holds)
        return holds

    def test(self, site: int, holds: bool) -> bool:
        self._log(TEST, site, holds)
        return holds

    def enter(self, site: int, function: int, *values: object) -> None:
        self._log(CALL, site, function, *map(self._code, values))
        self._results.append(None)

    def result(self, site: int, value: Value) -> Value:
        self._results[-1] = (site, value)
        return value

    def leave(self) -> None:
        if result := self._results.pop():
            self._log(RETURN, result[0], self._code(result[1]))
        else:
            self._log(UNWIND)

    def descend(self, thing: object, keys: Sequence[object]) -> object:
        copies = self.mirror.copies
        for key in keys:
            owner = copies.get(id(thing))
            thing = cast("Indexable", thing)[key]
            if owner is None:
                continue
            # Reading a `defaultdict` adds the key.
            if owner.kind is Kind.MAP and key not in owner.entries and key in owner.contents():
                self.mirror.see_entry(owner, key)
            if inner := copies.get(id(thing)):
                inner.owner = owner
                inner.key = key
        return thing

    def read(self, site: int, root: object, *keys: object) -> object:
        copy = self.mirror.copies.get(id(root))
        value = self.descend(root, keys)
        if copy:
            self._log(READ, site, self._code(value), *self.mirror.path(copy, keys))
        return value

    def items(self, site: int, root: object, *keys: object) -> object:
        self.mirror.copy_of(root)
        inner = self.descend(root, keys)
        copy = self.mirror.copy_of(inner)
        return Items(self, site, copy) if copy else inner

    def fields(self, site: int, owner: object) -> object:
        mirror = self.mirror

        def report(name: str) -> None:
            if inner := mirror.copies.get(id(getattr(owner, name, None))):
                mirror.see_whole(inner)
            if copy := mirror.copies.get(id(owner)):
                mirror.see_whole(copy)
                if name in copy.entries:
                    self._log(CHANGE, site, STORE, self._code(copy.entries[name][1]), *mirror.path(copy, [name]))
            elif isinstance(owner, type):
                for each in [copy for copy in mirror.copies.values() if type(copy.real) is owner]:
                    mirror.see_whole(each)

        return Fields(owner, report)

    def see_whole(self, site: int, copy: Copy, path: list[int]) -> None:
        if self.mirror.see_whole(copy):
            self._log(CHANGE, site, OTHER, copy.code, *path)

    def callee(self, site: int, function: object) -> object:
        """The function itself, or else one that looks at the container that it may have changed."""
        if not isinstance(function, (BuiltinFunctionType, MethodType, FunctionType, MethodDescriptorType)):
            return function
        owner, name = getattr(function, "__self__", None), function.__name__
        module = getattr(function, "__module__", None)
        if function is builtins.input or (isinstance(owner, io.IOBase) and name.startswith("read")):
            self._log(INPUT)
        elif isinstance(owner, (*CONTAINERS, queue.Queue)) and module not in PROGRAM_MODULES:
            copy = self.mirror.copies.get(id(owner.queue if isinstance(owner, queue.Queue) else owner))
            if copy and name not in READING_METHODS:
                return self._watching(site, function, copy, _usual_name(owner, name))
        elif module in CHANGING_MODULES or isinstance(function, MethodDescriptorType) or function is setattr:

            def call(*arguments: object, **options: object) -> object:
                copy = self.mirror.copies.get(id(arguments[0])) if arguments else None
                if copy is None:
                    return function(*arguments, **options)
                bound = MethodType(function, arguments[0])
                return self._watching(site, bound, copy, name)(*arguments[1:], **options)

            return call
        return function

    def _watching(self, site: int, method: Function, copy: Copy, name: str) -> Function:
        path = self.mirror.path(copy)

        def call(*arguments: object, **options: object) -> object:
            result = method(*arguments, **options)
            argument = arguments[0] if arguments else None
            if name == "get" and copy.kind is Kind.MAP:
                self._log(READ, site, self._code(result), *path, self._code(argument))
            elif change := self._see_usual(copy, name, argument, result):
                self._log(CHANGE, site, change[0], self._code(change[1]), *path)
            else:
                self.see_whole(site, copy, path)
            return result

        return call

    def _see_usual(self, copy: Copy, name: str, argument: object, result: object) -> tuple[int, object] | None:
        """Looks only where one entry has come or gone, and gives the act and the entry."""
        mirror = self.mirror
        if copy.kind is Kind.FIELDS:
            return None
        length = len(cast("Sequence[object]", copy.real))
        growth = length - len(copy.items if copy.kind is Kind.LIST else copy.entries)
        if copy.kind is not Kind.LIST:
            key = result if name == "pop" and copy.kind is Kind.SET else argument
            if name == "add" and growth == 1:
                mirror.see_entry(copy, key)
                return ADD, key
            if name in {"remove", "discard", "pop"} and growth == -1:
                mirror.see_removed(copy, key)
                return REMOVE, key
        elif name in {"heappush", "heappop"} or (name == "remove" and growth == -1):
            mirror.see_whole(copy, keeps_places=name != "remove")
            return (POP_HEAP, result) if name == "heappop" else (PUSH_HEAP if growth > 0 else REMOVE, argument)
        elif growth == 1 and (name in {"append", "appendleft"} or (name == "insert" and argument == 0)):
            index = length - 1 if name == "append" else 0
            return PUSH_BACK if name == "append" else PUSH_FRONT, mirror.see_inserted(copy, index)
        elif growth == -1 and name in {"pop", "popleft"}:
            is_front = name == "popleft" or (argument == 0 and not isinstance(copy.real, deque))
            index = 0 if is_front else argument % (length + 1) if isinstance(argument, int) else length
            mirror.see_removed(copy, index)
            return POP_FRONT if is_front else POP_BACK if index == length else REMOVE, result
        return None
