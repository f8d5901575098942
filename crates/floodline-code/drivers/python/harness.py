"""Runs a Python program as a judge would, again and again in one interpreter. The page and the command both use it.

The program's text is never changed. Its stdin and stdout are real files, so that every way of reading them works.
"""

from __future__ import annotations

import ast
import atexit
import builtins
import functools
import gc
import itertools
import json
import os
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from types import CodeType
from typing import Literal, TypedDict

import surroundings
from recorder import Recorder
from rewrite import DIVIDE, RECORDER, TICK, FromPython2, Recorded, Site, Stoppable, may_be_python_2

FILE_NAME = "<your code>"
MOST_OUTPUT = 1 << 20
TICKS_BETWEEN_CHECKS = 5000
USUAL_DEPTH = 1000
LEETCODE_DEPTH = 1_000_000
# The harness's own calls, which must not count against the program's limit.
SPARE_DEPTH = 30
# Some judges have these, so a program is not at fault for wanting them.
JUDGES_MODULES = frozenset({"numpy", "scipy", "numba", "sortedcontainers", "__pypy__"})

Ending = Literal["returned", "error", "too-deep", "timed-out", "too-much-output", "own-fault"]


class Trial(TypedDict, total=False):
    """As the core crate asks for it."""

    input: str
    method: str | None
    seconds: float
    record: bool


class Execution(TypedDict, total=False):
    """As the core crate takes it. A record's numbers are fetched apart, with `recorded_numbers`."""

    ending: Ending
    output: str
    prints: str
    message: str
    line: int
    seconds: float
    names: list[str]
    sites: list[Site]
    isCut: bool


class Stop(BaseException):
    """Ends a run from inside."""


@functools.lru_cache(maxsize=4)
def compiled(source: str, is_call: bool, is_recorded: bool) -> tuple[CodeType, list[Site]]:
    tree, recorded = ast.parse(source, FILE_NAME), Recorded()
    if is_call and may_be_python_2(tree):
        tree = FromPython2().visit(tree)
    tree = Stoppable().visit(recorded.visit(tree) if is_recorded else tree)
    return compile(ast.fix_missing_locations(tree), FILE_NAME, "exec", dont_inherit=True), recorded.sites


def describe(error: BaseException, has_set_depth: bool, is_call: bool) -> Execution:
    frames = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE_NAME]
    line = error.lineno if isinstance(error, SyntaxError) else frames[-1] if frames else None
    is_ours = isinstance(error, MemoryError) or (isinstance(error, ImportError) and error.name in JUDGES_MODULES)
    # From Python 3.14, this is said when the interpreter's own stack is used up, whatever the limit.
    is_ours |= isinstance(error, RecursionError) and str(error).startswith("Stack overflow")
    is_too_deep = isinstance(error, RecursionError) and has_set_depth
    text = error.msg if isinstance(error, SyntaxError) else str(error)
    # LeetCode runs Python 2 as well, and its print statement cannot be read here.
    is_ours |= is_call and isinstance(error, SyntaxError) and "call to 'print'" in text
    execution: Execution = {
        "ending": "own-fault" if is_ours else "too-deep" if is_too_deep else "error",
        "message": f"{type(error).__name__}: {text}"[:500].removesuffix(": "),
    }
    if line:
        execution["line"] = line
    return execution


class Harness:
    """Takes over file descriptors 0 and 1 for good."""

    def __init__(self) -> None:
        surroundings.adapt()
        self._input, self._output = (tempfile.TemporaryFile(buffering=0) for _ in range(2))  # noqa: SIM115
        self._set_depth = sys.setrecursionlimit
        self._has_set_depth = False
        self._stopped: Ending | None = None
        self._exits: list[Callable[[], object]] = []
        self._recorder = Recorder([])
        self._builtins = dict(vars(builtins))
        vars(sys)["setrecursionlimit"] = self._set_recursion_limit
        vars(atexit)["register"] = self._register_exit
        surroundings.implicit_imports()
        # Each run ends with a collection, which need not look at all that is loaded by now.
        gc.freeze()

    def _set_recursion_limit(self, depth: int) -> None:
        self._has_set_depth = depth > USUAL_DEPTH
        self._set_depth(min(depth + SPARE_DEPTH, 2**31 - 1))

    def _register_exit(self, function: Callable[..., object], *arguments: object) -> Callable[..., object]:
        self._exits.append(functools.partial(function, *arguments))
        return function

    def _ticks(self, deadline: float, is_call: bool) -> Iterator[None]:
        def check() -> Iterator[None]:
            is_full = os.fstat(self._output.fileno()).st_size > MOST_OUTPUT
            if is_full and is_call:
                # What a class prints is not judged, however much it is.
                self._output.truncate(self._output.seek(MOST_OUTPUT))
            if is_full and not is_call:
                self._stopped = "too-much-output"
            elif time.process_time() > deadline or self._recorder.is_cut:
                self._stopped = "timed-out"
            if self._stopped:
                raise Stop
            return itertools.repeat(None, TICKS_BETWEEN_CHECKS)

        return itertools.chain.from_iterable(iter(check, None))

    def _open_streams(self, text: str) -> None:
        for number, (file, contents) in enumerate([(self._input, text.encode()), (self._output, b"")]):
            file.seek(0)
            file.truncate()
            file.write(contents)
            file.seek(0)
            os.dup2(file.fileno(), number)
        stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
        stdout = open(1, "w", encoding="utf-8", closefd=False)  # noqa: SIM115
        stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
        vars(sys).update(stdin=stdin, __stdin__=stdin, stdout=stdout, __stdout__=stdout, stderr=stderr)

    def _execute(self, code: CodeType, names: dict[str, object], trial: Trial) -> str | None:
        """Gives what a method returns, as JSON."""
        try:
            exec(code, names)  # noqa: S102
        except SystemExit as exit_:
            if exit_.code not in (None, 0):
                raise
        if method := trial.get("method"):
            arguments = [json.loads(line) for line in trial["input"].splitlines()]
            solution: object = eval("Solution()", names)  # noqa: S307
            return json.dumps(getattr(solution, method)(*arguments), separators=(",", ":"), default=repr)
        while self._exits:
            self._exits.pop()()
        return None

    def run(self, source: str, trial: Trial) -> Execution:
        """`trial["input"]` is stdin, or else the arguments of `trial["method"]`, a JSON value a line."""
        is_call, returned = bool(trial.get("method")), None
        self._open_streams("" if is_call else trial["input"])
        self._set_recursion_limit(LEETCODE_DEPTH if is_call else USUAL_DEPTH)
        self._stopped, self._exits, self._recorder = None, [], Recorder([])
        names: dict[str, object] = dict(surroundings.implicit_imports()) if is_call else {}
        # A class's own test code under a main guard is not run by the judge.
        names.update(__name__="solution" if is_call else "__main__", exit=sys.exit, quit=sys.exit)
        execution: Execution = {"ending": "returned"}
        began = time.process_time()
        try:
            code, sites = compiled(source, is_call, trial.get("record", False))
            self._recorder, began = Recorder(sites), time.process_time()
            tick = self._ticks(began + trial["seconds"], is_call).__next__
            names.update({RECORDER: self._recorder, TICK: tick, DIVIDE: surroundings.divide})
            returned = self._execute(code, names, trial)
        except BaseException as error:  # noqa: BLE001
            execution = describe(error, self._has_set_depth, is_call)
        execution["seconds"] = time.process_time() - began
        printed = self._clean_up(names)
        execution["output"], execution["prints"] = (returned or "", printed) if is_call else (printed, "")
        if self._stopped or (len(printed) > MOST_OUTPUT and not is_call):
            execution["ending"], execution["message"] = self._stopped or "too-much-output", ""
        if trial.get("record"):
            execution["names"], execution["sites"] = self._recorder.names, self._recorder.sites
            execution["isCut"] = self._recorder.is_cut
            if execution.get("message", "").startswith("RecursionError"):
                # The recorder's own calls may reach the limit first, on another line than the program would.
                execution.pop("line", None)
        return execution

    def _clean_up(self, names: dict[str, object]) -> str:
        """Gives what was printed."""
        for stream in (sys.stdout, sys.__stdout__):
            with suppress(OSError, ValueError, AttributeError):
                if stream:
                    stream.flush()
        # A file that the program opened on stdin or stdout is flushed and closed now, and not during the next run.
        names.clear()
        vars(builtins).update(self._builtins)
        self._set_depth(USUAL_DEPTH + SPARE_DEPTH)
        gc.enable()
        gc.collect()
        self._output.seek(0)
        return (self._output.read(MOST_OUTPUT + 1) or b"").decode(errors="replace")

    def recorded_numbers(self) -> bytes:
        """The latest record's events, as 64-bit floats."""
        return self._recorder.numbers.tobytes()
