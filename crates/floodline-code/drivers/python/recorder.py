"""Notes what a rewritten program does. It only records: the core crate makes sense of it.

An event is its act, its site, its table, the lengths of three lists (keys + 16 * values + 256 * variables), and then
those lists. `analysis/record/log.rs` in the core crate reads that.
"""

from __future__ import annotations

import heapq
import math
import queue
from array import array
from collections import deque
from collections.abc import Callable, Iterable
from typing import Protocol, cast

from rewrite import Site

NEW, READ, STORE, PUSH_BACK, PUSH_FRONT, PUSH_HEAP, POP_BACK, POP_FRONT, POP_HEAP, CALL, RETURN, MARK = range(12)

MOST_EVENTS = 2_100_000
# Later events go without their variables, which would double the record's size.
MOST_EVENTS_WITH_VARIABLES = 200_000
# Reads only serve to find the cells, and the first few do for that.
MOST_READS = 4000
MOST_NUMBERS = 6
LARGEST = 1e300

Numbers = tuple[object, ...]


class Indexable(Protocol):
    def __getitem__(self, key: object) -> object: ...
    def __setitem__(self, key: object, value: object) -> None: ...


def numbers_in(thing: object) -> list[float]:
    """A number, or the numbers in a short tuple or list, however nested."""
    if isinstance(thing, (int, float)):
        return [thing if -LARGEST < thing < LARGEST else math.inf if thing > 0 else -math.inf]
    if isinstance(thing, str):
        return [int(thing)] if len(thing) == 1 and "0" <= thing <= "9" else []
    if isinstance(thing, (tuple, list)) and len(thing) <= MOST_NUMBERS:
        return [number for part in thing for number in numbers_in(part)][:MOST_NUMBERS]
    return []


def entry_numbers(entry: object) -> list[float]:
    """As `numbers_in`, but an object of the program's own class counts as the tuple of its fields."""
    return numbers_in(tuple(vars(entry).values()) if hasattr(entry, "__dict__") else entry)


def fill_of(table: object) -> list[float]:
    """What every entry of a new table holds, if it is one thing; NaN if each entry holds its own index."""
    if not isinstance(table, list) or not table:
        return []
    if isinstance(table[0], list):
        return fill_of(table[0]) if table.count(table[0]) == len(table) else []
    if len(table) > 2 and all(entry == index for index, entry in enumerate(table[:3])):
        return [math.nan]
    return numbers_in(table[0])[:1] if table.count(table[0]) == len(table) else []


class Target:
    """Stands in for `a[i]` in a store to `a[i][j]`."""

    __slots__ = ("inner", "keys", "report")

    def __init__(self, inner: Indexable, keys: Numbers, report: Callable[[Numbers, object], None]) -> None:
        self.inner, self.keys, self.report = inner, keys, report

    def __getitem__(self, key: object) -> object:
        return self.inner[key]

    def __setitem__(self, key: object, value: object) -> None:
        self.inner[key] = value
        self.report((*self.keys, key), value)


def descend(table: object, keys: Numbers) -> Indexable:
    for key in keys:
        table = cast("Indexable", table)[key]
    return cast("Indexable", table)


def from_front(table: object, keys: Numbers) -> Numbers:
    """The keys, with those that count from the end of a list counted from its front."""
    plain: list[object] = []
    for key in keys:
        is_backward = isinstance(table, list) and isinstance(key, int) and key < 0
        plain.append(len(cast("list[object]", table)) + cast("int", key) if is_backward else key)
        table = table[key] if isinstance(table, list) and isinstance(key, int) else None
    return tuple(plain)


class Recorder:
    """Each public method is called by the rewritten program, with its site and the values of that site's variables."""

    def __init__(self, sites: list[Site]) -> None:
        self.sites = sites
        self.numbers = array("d")
        self.names: list[str] = []
        self.is_cut = False
        self._events = 0
        self._reads = 0
        # Each name's latest object, which is kept alive so that its id stays its own.
        self._objects: dict[int, object] = {}
        self._tables: dict[int, int] = {}
        self._open_calls: list[list[float]] = []

    def _add(self, act: int, site: int, table: int, keys: list[float], value: object, variables: Numbers) -> None:
        if self._events >= MOST_EVENTS:
            self.is_cut = True
            return
        self._events += 1
        values = [] if isinstance(value, list) and len(value) > 2 else numbers_in(value)
        shown = variables if self._events < MOST_EVENTS_WITH_VARIABLES else ()
        used = [numbers_in(each)[0] if isinstance(each, (int, float)) else math.nan for each in shown]
        self.numbers.extend((act, site, table, len(keys) + 16 * len(values) + 256 * len(used), *keys, *values, *used))

    def _named(self, site: int) -> int:
        name = self.sites[site]["name"]
        if name not in self.names:
            self.names.append(name)
        return self.names.index(name)

    def _table(self, site: int, thing: object, contents: tuple[int, Iterable[object]] | None = None) -> int:
        """An object keeps the name that it was first seen under. A new object under that name starts it afresh."""
        table = self._tables.get(id(thing))
        if table is None:
            table = self._named(site)
            self._tables.pop(id(self._objects.get(table)), None)
            self._objects[table], self._tables[id(thing)] = thing, table
            fill = [] if contents else fill_of(thing)
            if self._events < MOST_EVENTS:
                self._events += 1
                self.numbers.extend((NEW, site, table, 16 * len(fill), *fill))
            for entry in contents[1] if contents else ():
                self._add(contents[0] if contents else NEW, site, table, entry_numbers(entry), None, ())
        return table

    def read(self, site: int, _variables: Numbers, root: object, keys: Numbers) -> object:
        value: object = descend(root, keys)
        if self._reads < MOST_READS and isinstance(value, (int, float, str)):
            self._reads += 1
            self._add(READ, site, self._table(site, root), numbers_in(keys), value, ())
        return value

    def target(self, site: int, variables: Numbers, root: object, keys: Numbers) -> object:
        inner = descend(root, keys)
        if self.is_cut:
            return inner
        table = self._table(site, root)

        def report(keys: Numbers, value: object) -> None:
            act = MARK if isinstance(value, bool) else STORE
            self._add(act, site, table, numbers_in(from_front(root, keys)), value, variables)

        return Target(inner, keys, report)

    def method(self, site: int, variables: Numbers, root: object, name: str) -> object:
        bound: Callable[..., object] = getattr(root, name)
        if self.is_cut or not isinstance(root, (list, deque, set, queue.Queue)):
            return bound
        is_heap, is_stack = isinstance(root, queue.PriorityQueue), isinstance(root, queue.LifoQueue)
        push = MARK if isinstance(root, set) else PUSH_HEAP if is_heap else PUSH_BACK
        if isinstance(root, set) and name != "add":
            return bound

        def call(*arguments: object, **options: object) -> object:
            table = self._table(site, root, (push, root.queue if isinstance(root, queue.Queue) else root))
            result = bound(*arguments, **options)
            if name in {"pop", "popleft", "get"}:
                is_front = name == "popleft" or (name == "get" and not is_stack) or arguments == (0,)
                act = POP_HEAP if is_heap else POP_FRONT if is_front else POP_BACK
                self._add(act, site, table, entry_numbers(result), None, ())
            elif arguments:
                act = PUSH_FRONT if name == "appendleft" else push
                self._add(act, site, table, entry_numbers(arguments[0]), None, variables)
            return result

        return call

    def heap(self, site: int, variables: Numbers, function: object) -> object:
        def push(heap: list[Numbers], entry: Numbers) -> None:
            table = self._table(site, heap, (PUSH_HEAP, heap))
            heapq.heappush(heap, entry)
            self._add(PUSH_HEAP, site, table, entry_numbers(entry), None, variables)

        def pop(heap: list[Numbers]) -> Numbers:
            table = self._table(site, heap, (PUSH_HEAP, heap))
            entry = heapq.heappop(heap)
            self._add(POP_HEAP, site, table, entry_numbers(entry), None, ())
            return entry

        if self.is_cut:
            return function
        return push if function is heapq.heappush else pop if function is heapq.heappop else function

    def enter(self, site: int, _variables: Numbers, arguments: Numbers) -> None:
        # A small table that is passed along is no part of the place.
        keys = [number for each in arguments if not isinstance(each, list) for number in numbers_in(each)]
        self._open_calls.append(keys[:MOST_NUMBERS])
        self._add(CALL, site, self._named(site), self._open_calls[-1], None, ())

    def leave(self, site: int, _variables: Numbers, value: object) -> object:
        self._add(RETURN, site, self._named(site), self._open_calls.pop(), value, ())
        return value
