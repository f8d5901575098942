"""What a program finds round it: the judge's implicit imports, and stand-ins for what a browser lacks."""

from __future__ import annotations

import builtins
import functools
import importlib
import io
import os
import sys
import tempfile
import threading
import types
from collections import OrderedDict
from collections.abc import Callable
from typing import NamedTuple, NoReturn

# LeetCode imports these, and everything in them, before a solution.
IMPLICIT = (
    "sortedcontainers typing string re datetime collections heapq bisect copy math random statistics itertools "
    "functools operator io sys json builtins"
)

STREAMS = {"/dev/stdin": 0, "/dev/stdout": 1}
USUAL_CACHE_SIZE = 128

Function = Callable[..., object]


@functools.lru_cache(maxsize=1)
def implicit_imports() -> dict[str, object]:
    names: dict[str, object] = {}
    for module in map(importlib.import_module, IMPLICIT.split()):
        public = getattr(module, "__all__", [name for name in vars(module) if not name.startswith("_")])
        names.update({name: getattr(module, name) for name in public})
    # `bisect`, `copy` and `random` are the modules, and not their functions of the same names.
    return names | {name: importlib.import_module(name) for name in IMPLICIT.split()}


def divide(dividend: float, divisor: float) -> float:
    """As Python 2 does."""
    return dividend // divisor if isinstance(dividend, int) and isinstance(divisor, int) else dividend / divisor


def absent_containers() -> types.ModuleType:
    """Stands in for `sortedcontainers`, which many LeetCode programs import and never use."""

    def refuse(*_arguments: object, **_options: object) -> NoReturn:
        raise ModuleNotFoundError("No module named 'sortedcontainers'", name="sortedcontainers")

    module = types.ModuleType("sortedcontainers")
    vars(module).update(SortedList=refuse, SortedKeyList=refuse, SortedSet=refuse, SortedDict=refuse)
    return module


class CacheInfo(NamedTuple):
    hits: int
    misses: int
    maxsize: int | None
    currsize: int


def cache(function: Function, most: int | None = None) -> Function:
    """`functools.cache` in Python, as recursion through the one in C soon overflows a browser's stack."""
    known: dict[object, object] = {} if most is None else OrderedDict()
    calls = misses = 0

    def cached(*arguments: object, **options: object) -> object:
        nonlocal calls, misses
        calls += 1
        key = (arguments, *options.items()) if options else arguments
        if key not in known:
            misses += 1
            known[key] = function(*arguments, **options)
        if most is None:
            return known[key]
        known[key] = value = known.pop(key)
        if len(known) > most:
            del known[next(iter(known))]
        return value

    def clear() -> None:
        nonlocal calls, misses
        calls = misses = 0
        known.clear()

    wrapper = functools.wraps(function)(cached)
    vars(wrapper).update(cache_clear=clear, cache_info=lambda: CacheInfo(calls - misses, misses, most, len(known)))
    return wrapper


def lru_cache(maxsize: int | Function | None = USUAL_CACHE_SIZE, typed: bool = False) -> object:  # noqa: ARG001
    """Forgets as the real one does: a cache that is too small is a common reason for being too slow."""
    return cache(maxsize, USUAL_CACHE_SIZE) if callable(maxsize) else functools.partial(cache, most=maxsize)


def knowing_streams(plain_open: Function) -> Function:
    """`open`, but with the run's own input and output under their names in /dev, as in a browser they are not."""

    def open_file(file: object, *arguments: object, **options: object) -> object:
        if isinstance(file, str) and file in STREAMS:
            return plain_open(STREAMS[file], *arguments, **(options | {"closefd": False}))
        return plain_open(file, *arguments, **options)

    return open_file


def absent_resource() -> types.ModuleType:
    """Stands in for `resource`, which a browser and Windows lack."""
    module = types.ModuleType("resource")
    limits = ["CPU", "FSIZE", "DATA", "STACK", "CORE", "RSS", "NPROC", "NOFILE", "MEMLOCK", "AS"]
    vars(module).update({f"RLIMIT_{name}": number for number, name in enumerate(limits)})
    vars(module).update(RLIM_INFINITY=-1, RUSAGE_SELF=0, RUSAGE_CHILDREN=-1, error=OSError)
    usage = types.SimpleNamespace(ru_utime=0.0, ru_stime=0.0, ru_maxrss=0)
    vars(module).update(getrlimit=lambda _: (-1, -1), getrusage=lambda _: usage, getpagesize=lambda: 4096)
    return module


@functools.lru_cache(maxsize=1)
def _copy_of(source: str) -> str:
    path = os.path.join(tempfile.mkdtemp(), "Main.py")
    with open(path, "w", encoding="utf-8", errors="replace") as file:
        file.write(source)
    return path


def place(source: str) -> str:
    """Lets a program find itself alone in the current folder, started with no arguments. Gives its path."""
    path = _copy_of(source)
    os.chdir(os.path.dirname(path))
    sys.argv = [path]
    # It is many programs' infinity, and a browser's Python has 32 bits.
    sys.maxsize = 2**63 - 1
    return path


def with_input_file(plain_open: Function, text: str) -> Function:
    """`open`, but a file that is to be read and is not there holds the input, as the student's `input.txt` does."""

    def open_file(file: object, mode: str = "r", *arguments: object, **options: object) -> object:
        if isinstance(file, str) and "r" in mode and file not in STREAMS and not os.path.exists(file):
            return io.BytesIO(text.encode()) if "b" in mode else io.StringIO(text)
        return plain_open(file, mode, *arguments, **options)

    return open_file


def adapt() -> None:
    """Programs use threads and resource limits only to get a deep stack, which they have here anyway."""
    try:
        limits = importlib.import_module("resource")
    except ImportError:
        limits = sys.modules["resource"] = absent_resource()
    vars(limits)["setrlimit"] = lambda *_: None
    sys.modules["pypyjit"] = tuning = types.ModuleType("pypyjit")
    vars(tuning)["set_param"] = lambda *_, **__: None
    try:
        importlib.import_module("sortedcontainers")
    except ImportError:
        sys.modules["sortedcontainers"] = absent_containers()
    vars(functools).update(cache=cache, lru_cache=lru_cache)
    vars(builtins)["open"] = vars(io)["open"] = knowing_streams(open)
    vars(os)["_exit"] = sys.exit
    vars(threading)["stack_size"] = lambda _size=0: 0
    for name, method in {"start": lambda thread: thread.run(), "join": lambda *_: None}.items():
        setattr(threading.Thread, name, method)
