"""Keeps a copy of each of a program's objects as it was last seen, and logs how the real one has come to differ.

`src/record/log.rs` describes the log.
"""

from __future__ import annotations

import queue
from array import array
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum
from itertools import compress, count, repeat
from operator import is_, is_not
from types import ModuleType
from typing import cast

SCALAR, TUPLE, OBJECT, FILL, ITEMS, SET, DELETE, INSERT = range(8)
NUMBER, TEXT, WORD, HIDDEN = range(4)
UNSET = -1
# An event's first number is its kind, plus this much for each number that follows.
PER_NUMBER = 32
LARGEST_INLINE = 1 << 29
LONGEST_TEXT = 2000
DEEPEST_TUPLE = 6
MOST_NUMBERS = 16_000_000
MOST_ENTRIES = 8_000_000
PROGRAM_MODULES = ("__main__", "solution")


class Kind(IntEnum):
    LIST = 0
    MAP = 1
    SET = 2
    FIELDS = 3


SEQUENCES = (list, deque, array, bytearray)
CONTAINERS = (*SEQUENCES, dict, set)


class Copy:
    """An object as it was last seen. It keeps the real one alive, so that no other gets its id."""

    __slots__ = ("code", "entries", "items", "key", "kind", "owner", "real")

    def __init__(self, real: object, kind: Kind, code: int) -> None:
        self.real = real
        self.kind = kind
        self.code = code
        self.items: deque[object] | list[object] = deque() if isinstance(real, deque) else []
        # By key: the key's own code, and the value.
        self.entries: dict[object, tuple[int, object]] = {}
        # Where it was last found.
        self.owner: Copy | None = None
        self.key: object = None

    def contents(self) -> Mapping[object, object]:
        real = self.real
        if isinstance(real, dict):
            return real
        if isinstance(real, set):
            return dict.fromkeys(real, True)
        slots = {name: getattr(real, name) for name in getattr(real, "__slots__", ()) if hasattr(real, name)}
        shared = {name: value for name, value in vars(type(real)).items() if isinstance(value, CONTAINERS)}
        fields = shared | slots | getattr(real, "__dict__", {})
        return {name: value for name, value in fields.items() if not name.endswith("__")}

    def is_still_owned(self) -> bool:
        owner, key = self.owner, self.key
        if owner is None:
            return False
        if owner.kind is not Kind.LIST:
            return key in owner.entries and owner.entries[key][1] is self.real
        return isinstance(key, int) and -len(owner.items) <= key < len(owner.items) and owner.items[key] is self.real


def kind_of(thing: object) -> Kind | None:
    if isinstance(thing, CONTAINERS):
        return Kind.MAP if isinstance(thing, dict) else Kind.SET if isinstance(thing, set) else Kind.LIST
    return Kind.FIELDS if type(thing).__module__ in PROGRAM_MODULES and not callable(thing) else None


class Mirror:
    def __init__(self) -> None:
        self.numbers = array("i")
        self.texts: list[str] = []
        self.copies: dict[int, Copy] = {}
        self._entries = 0
        self._defined = 0
        self._codes: dict[object, int] = {}
        self._unfilled: deque[Copy] = deque()
        self._is_filling = False

    @property
    def is_full(self) -> bool:
        return len(self.numbers) > MOST_NUMBERS or self._entries > MOST_ENTRIES

    def log(self, event: int, *numbers: int) -> None:
        self.numbers.extend((event + PER_NUMBER * len(numbers), *numbers))

    def _define(self, event: int, *numbers: int) -> int:
        self.log(event, *numbers)
        self._defined += 1
        return 2 * self._defined - 1

    def _scalar(self, kind: int, text: str) -> int:
        code = self._codes.get((kind, text))
        if code is None:
            self.texts.append(text.encode(errors="replace").decode())
            code = self._codes[kind, text] = self._define(SCALAR, kind, len(self.texts) - 1)
        return code

    def code(self, thing: object, depth: int = 0) -> int:
        """A small whole number is twice itself. Anything else is defined in the log, and named by an odd number."""
        if type(thing) is int and -LARGEST_INLINE < thing < LARGEST_INLINE:
            return 2 * thing
        if thing is True or thing is False or thing is None:
            return self._scalar(WORD, str(thing))
        if copy := self.copies.get(id(thing)):
            return copy.code
        if isinstance(thing, (tuple, frozenset)) and depth < DEEPEST_TUPLE:
            parts = tuple([self.code(part, depth + 1) for part in thing])
            if parts not in self._codes:
                self._codes[parts] = self._define(TUPLE, *parts)
            return self._codes[parts]
        if isinstance(thing, queue.Queue):
            return self.code(thing.queue)
        kind = kind_of(thing)
        return (
            self._scalar(*_scalar_of(thing)) if kind is None or isinstance(thing, tuple) else self._adopt(thing, kind)
        )

    def copy_of(self, thing: object) -> Copy | None:
        if id(thing) not in self.copies and kind_of(thing) is not None:
            self.code(thing)
        return self.copies.get(id(thing))

    def _adopt(self, thing: object, kind: Kind) -> int:
        name = self._scalar(WORD, type(thing).__name__)
        copy = self.copies[id(thing)] = Copy(thing, kind, self._define(OBJECT, kind, name))
        self._unfilled.append(copy)
        # A loop, as a linked list may be longer than the stack is deep.
        if not self._is_filling:
            self._is_filling = True
            while self._unfilled:
                self._fill(self._unfilled.popleft())
            self._is_filling = False
        return copy.code

    def _held(self, owner: Copy, key: object, thing: object) -> int:
        code = self.code(thing)
        if code & 1 and (copy := self.copies.get(id(thing))):
            copy.owner = owner
            copy.key = key
        return code

    def _fill(self, copy: Copy) -> None:
        if copy.kind is not Kind.LIST:
            copy.entries = {key: (self.code(key), value) for key, value in copy.contents().items()}
            pairs = [(code, self._held(copy, key, value)) for key, (code, value) in copy.entries.items()]
            self.log(ITEMS, copy.code, *(code for pair in pairs for code in pair))
            return
        real = cast("Sequence[object]", copy.real)
        self._entries += len(real)
        if self.is_full:
            return
        copy.items.extend(real)
        if len(real) > 1 and all(map(is_, copy.items, repeat(real[0]))):
            self.log(FILL, copy.code, len(real), self._held(copy, 0, real[0]))
        else:
            self.log(ITEMS, copy.code, *map(self._held, repeat(copy), count(), copy.items))

    def path(self, copy: Copy, keys: Iterable[object] = ()) -> list[int]:
        """The outermost object that holds this one, and the keys that lead from there through it."""
        codes = list(map(self.code, keys))
        while copy.owner and len(codes) < DEEPEST_TUPLE and copy.is_still_owned():
            key = copy.key
            is_backward = copy.owner.kind is Kind.LIST and isinstance(key, int) and key < 0
            codes.insert(0, self.code(cast("int", key) + len(copy.owner.items) if is_backward else key))
            copy = copy.owner
        return [copy.code, *codes]

    def see_entry(self, copy: Copy, key: object) -> object:
        """Logs one entry of a list or a map as it now is, and gives it."""
        if copy.kind is Kind.LIST:
            index = cast("int", key) % len(copy.items)
            copy.items[index] = value = cast("Sequence[object]", copy.real)[index]
            self.log(SET, copy.code, 2 * index, self._held(copy, index, value))
            return value
        value = True if copy.kind is Kind.SET else copy.contents().get(key)
        key_code = copy.entries[key][0] if key in copy.entries else self.code(key)
        copy.entries[key] = (key_code, value)
        self.log(SET, copy.code, key_code, self._held(copy, key, value))
        return value

    def see_inserted(self, copy: Copy, index: int) -> object:
        value = cast("Sequence[object]", copy.real)[index]
        copy.items.insert(index, value)
        self.log(INSERT, copy.code, 2 * index, self._held(copy, index, value))
        return value

    def see_removed(self, copy: Copy, key: object) -> None:
        if copy.kind is Kind.LIST:
            del copy.items[cast("int", key)]
            self.log(DELETE, copy.code, 2 * cast("int", key))
        else:
            self.log(DELETE, copy.code, copy.entries.pop(key)[0])

    def see_whole(self, copy: Copy, *, keeps_places: bool = False) -> bool:
        """Logs every difference, and tells whether there was one. In a heap, entries trade places and do not shift."""
        logged = len(self.numbers)
        if copy.kind is Kind.LIST:
            self._see_list(copy, keeps_places=keeps_places)
        else:
            contents = copy.contents()
            for key in [key for key in copy.entries if key not in contents]:
                self.see_removed(copy, key)
            for key, value in list(contents.items()):
                if key not in copy.entries or copy.entries[key][1] is not value:
                    self.see_entry(copy, key)
        return len(self.numbers) > logged

    def _see_list(self, copy: Copy, *, keeps_places: bool) -> None:
        real, seen = cast("Sequence[object]", copy.real), copy.items
        differing = list(compress(count(), map(is_not, real, seen)))
        shorter = min(len(real), len(seen))
        start = end = shorter
        if keeps_places or len(real) == len(seen):
            for index in differing:
                # An array makes a new number each time that it is read.
                if self.code(real[index]) != self.code(seen[index]):
                    self.see_entry(copy, index)
        elif differing:
            start = differing[0]
            alike = next(compress(count(), map(is_not, reversed(real), reversed(seen))), shorter)
            end = max(start, shorter - alike)
        tail = shorter - end
        for index in reversed(range(start, len(seen) - tail)):
            self.see_removed(copy, index)
        for index in range(start, len(real) - tail):
            self.see_inserted(copy, index)


def _scalar_of(thing: object) -> tuple[int, str]:
    if isinstance(thing, (str, bytes)):
        text = thing if isinstance(thing, str) else thing.decode("latin-1")
        return TEXT, text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT] + "…"
    if isinstance(thing, int) and thing.bit_length() > LONGEST_TEXT:
        return WORD, f"<a number of {thing.bit_length()} bits>"
    if isinstance(thing, (int, float)):
        return NUMBER, repr(thing)
    if isinstance(thing, (range, complex)):
        return WORD, repr(thing)
    is_data = not (callable(thing) or isinstance(thing, ModuleType) or hasattr(thing, "__next__"))
    return WORD if is_data else HIDDEN, "(…)" if isinstance(thing, tuple) else f"<{type(thing).__name__}>"
