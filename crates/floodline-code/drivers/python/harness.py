"""Runs a Python program as a judge would, again and again in one interpreter. The page and the command both use it.

The program's text is never changed. Its stdin and stdout are real files, so that every way of reading them works.
"""

from __future__ import annotations

import ast
import atexit
import builtins
import fileinput
import functools
import gc
import itertools
import json
import os
import re
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from types import CodeType, TracebackType
from typing import Literal, TypedDict, cast

import surroundings
from instrument import RECORDER, Instrumented
from recorder import Record, Recorder
from rewrite import DIVIDE, TICK, FromPython2, Stoppable, is_python_2, without_tests
from sites import Sites
from stopwatch import Stopwatch

FILE_NAME = "<your code>"
# A table of distances is longer than its map, so each byte of input allows a few more of output.
MOST_OUTPUT = 1 << 20
OUTPUT_PER_BYTE = 8
# The clock is looked at after ever more ticks, up to so many, as long as they take less than so many seconds.
MOST_TICKS_BETWEEN_CHECKS = 8192
SECONDS_BETWEEN_CHECKS = 0.02
USUAL_MEGABYTES = 1024
USUAL_DEPTH = 1000
LEETCODE_DEPTH = 1_000_000
# The harness's own calls, which must not count against the program's limit.
SPARE_DEPTH = 30
# Some judges have these, so a program is not at fault for wanting them.
JUDGES_MODULES = frozenset({"numpy", "scipy", "numba", "sortedcontainers", "__pypy__"})
# What an error's message or line holds when the program uses something that came with a later Python.
NEWER_FEATURES = {
    (
        3,
        10,
    ): r"SyntaxError.*\n\s*match .*:|(Attribute|Import|Name)Error.*'(pairwise|bit_count)'|TypeError.*for \|: 'type"
    r"|TypeError: (bisect|insort).*('key'|keyword)",
    (3, 11): r"(Attribute|Import|Name)Error.*'(cbrt|exp2|Self)'",
    (3, 12): r"SyntaxError: f-string|SyntaxError.*\n\s*(type \w+.*=|(def|class) \w+\[)"
    r"|(Attribute|Import|Name)Error.*'(batched|sumprod)'",
    (3, 14): r"(Attribute|Import|Name)Error.*'heap(ify|push|pop|replace|pushpop)_max'",
}
# Before 3.12, the second is said when there is no memory for one more call. A browser's sizes have 32 bits.
OUT_OF_MEMORY = r"_?(Array)?MemoryError|SystemError.* exception|OverflowError.*index-sized"

Ending = Literal["returned", "error", "not-compiled", "out-of-memory", "timed-out", "too-much-output", "own-fault"]


class Trial(TypedDict, total=False):
    """As the core crate asks for it."""

    input: str
    method: str | None
    calls: int
    seconds: float
    megabytes: int
    depth: int | None
    isPython2: bool
    record: bool
    hasInputFile: bool


class Execution(Record, total=False):
    """As the core crate takes it. A record's numbers are fetched apart, with `recorded_numbers`."""

    ending: Ending
    output: str
    prints: str
    message: str
    line: int
    seconds: float


class Stop(BaseException):
    """Ends a run from inside."""


@functools.lru_cache(maxsize=4)
def compiled(source: str, method: str | None, is_recorded: bool, prefers_python_2: bool) -> tuple[CodeType, Sites]:
    tree = ast.parse(source, FILE_NAME)
    sites = Sites(source)
    if method and method != "solution" and is_python_2(tree, prefers_python_2):
        tree = FromPython2().visit(tree)
    if is_recorded:
        # Some faults are found only now, and must be told of the program as it was written.
        compile(ast.fix_missing_locations(tree), FILE_NAME, "exec", dont_inherit=True)
        tree = Instrumented(sites).visit(without_tests(tree, method) if method else tree)
    return compile(ast.fix_missing_locations(Stoppable().visit(tree)), FILE_NAME, "exec", dont_inherit=True), sites


def take_line(error: BaseException) -> int | None:
    """The line of the program on which an error arose. Its traceback is gone afterwards.

    Python would free a long one by recursion in C, for which a browser has no stack. So it is freed from the inside.
    """
    entries: list[TracebackType] = []
    entry = error.__traceback__
    error.__traceback__ = None
    while entry:
        entries.append(entry)
        entry = entry.tb_next
        entries[-1].tb_next = None
    line = None
    while entries:
        entry = entries.pop()
        if line is None and entry.tb_frame.f_code.co_filename == FILE_NAME:
            line = entry.tb_lineno
    return line


def own_limit(error: BaseException, message: str, line: str, is_call: bool) -> str | None:
    """The message, if the error comes from what this Python lacks and a judge's has."""
    for version, signs in NEWER_FEATURES.items():
        if sys.version_info < version and re.match(signs, f"{message}\n{line}"):
            here = ".".join(map(str, sys.version_info[:2]))
            return f"it may need Python {version[0]}.{version[1]}, and this is {here}: {message}"
    is_ours = (
        (isinstance(error, ImportError) and error.name in JUDGES_MODULES)
        # From Python 3.14, this is said when the interpreter's own stack is used up, whatever the limit.
        or message.startswith("RecursionError: Stack overflow")
        # LeetCode runs Python 2 as well, and its print statement cannot be read here.
        or (is_call and isinstance(error, SyntaxError) and "call to 'print'" in message)
    )
    return message if is_ours else None


def describe(error: BaseException, source: str, is_call: bool) -> Execution:
    line = take_line(error)
    # With no memory left for its traceback, an error is replaced by another.
    cause = error.__context__
    while cause:
        earlier_line = take_line(cause)
        line = line or earlier_line
        cause = cause.__context__
    ending: Ending = "error"
    text = str(error)
    if isinstance(error, SyntaxError) and error.filename == FILE_NAME:
        ending = "not-compiled"
        text = error.msg
        line = error.lineno
    message = f"{type(error).__name__}: {text}"[:500].removesuffix(": ")
    if re.match(OUT_OF_MEMORY, message):
        ending = "out-of-memory"
        message = "MemoryError"
    fault = own_limit(error, message, "".join(source.split("\n")[line - 1 : line]) if line else "", is_call)
    execution: Execution = {"ending": "own-fault" if fault else ending, "message": fault or message}
    if line:
        execution["line"] = line
    return execution


class Harness:
    """Takes over file descriptors 0 and 1 for good."""

    def __init__(self, limit_memory: Callable[[int | None], object], show_life: Callable[[], object]) -> None:
        """`limit_memory` is given the megabytes for each run, and `None` after it.

        `show_life` is called whenever a run is seen to be within its time, and so not stuck in one long call into C.
        """
        surroundings.adapt()
        self._limit_memory = limit_memory
        self._show_life = show_life
        self._input, self._output = (tempfile.TemporaryFile(buffering=0) for _ in range(2))  # noqa: SIM115
        self._set_depth = sys.setrecursionlimit
        self._endless_depth = sys.maxsize
        self._most_output = MOST_OUTPUT
        self._stopped: Ending | None = None
        self._exits: list[Callable[[], object]] = []
        self._recorder = Recorder(Sites())
        self._builtins = dict(vars(builtins))
        vars(sys)["setrecursionlimit"] = self._set_recursion_limit
        vars(atexit)["register"] = self._register_exit
        surroundings.implicit_imports()
        # Each run ends with a collection, which need not look at all that is loaded by now.
        gc.freeze()

    def _set_recursion_limit(self, depth: int) -> None:
        self._set_depth(min(min(depth, self._endless_depth) + SPARE_DEPTH, 2**31 - 1))

    def _register_exit(self, function: Callable[..., object], *arguments: object) -> Callable[..., object]:
        self._exits.append(functools.partial(function, *arguments))
        return function

    def _ticks(self, stopwatch: Stopwatch, seconds: float, is_call: bool) -> Iterator[None]:
        ticks = 64
        checked_at = time.perf_counter()

        def check() -> Iterator[None]:
            nonlocal ticks, checked_at
            is_soon = time.perf_counter() - checked_at < SECONDS_BETWEEN_CHECKS
            ticks = min(2 * ticks, MOST_TICKS_BETWEEN_CHECKS) if is_soon else max(ticks // 2, 16)
            is_full = os.fstat(self._output.fileno()).st_size > self._most_output
            if is_full and is_call:
                # What a class prints is not judged, however much it is.
                self._output.truncate(self._output.seek(self._most_output))
            if is_full and not is_call:
                self._stopped = "too-much-output"
            elif stopwatch.read() > seconds or self._recorder.mirror.is_full:
                self._stopped = "timed-out"
            if self._stopped:
                raise Stop
            self._show_life()
            checked_at = time.perf_counter()
            return itertools.repeat(None, ticks)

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
        """Gives what a method returns, as a line of JSON for each call."""
        try:
            exec(code, names)  # noqa: S102
        except SystemExit as exit_:
            if exit_.code not in (None, 0):
                raise
        if method := trial.get("method"):
            arguments = [json.loads(line) for line in trial["input"].splitlines()]
            calls = trial.get("calls", 1)
            count = len(arguments) // calls
            results = []
            # As on LeetCode, each call has a new object, and the class and the globals stay.
            for nth in range(calls):
                function = eval(f"Solution().{method}" if "Solution" in names else method, names)  # noqa: S307
                result = function(*arguments[nth * count : (nth + 1) * count])
                results.append(json.dumps(result, separators=(",", ":"), ensure_ascii=False, default=repr))
            return "\n".join(results)
        while self._exits:
            self._exits.pop()()
        return None

    def run(self, source: str, trial: Trial) -> Execution:
        """`trial["input"]` is stdin, or else the arguments of `trial["method"]`, a JSON value a line."""
        is_call, returned = bool(trial.get("method")), None
        self._open_streams("" if is_call else trial["input"])
        self._endless_depth = trial.get("depth") or sys.maxsize
        self._most_output = MOST_OUTPUT + OUTPUT_PER_BYTE * len(trial["input"])
        self._stopped, self._exits, self._recorder = None, [], Recorder(Sites())
        names: dict[str, object] = dict(surroundings.implicit_imports()) if is_call else {}
        # A class's own test code under a main guard is not run by the judge.
        names.update(__name__="solution" if is_call else "__main__", exit=sys.exit, quit=sys.exit)
        names["__file__"] = surroundings.place(source)
        if trial.get("hasInputFile"):
            names["open"] = surroundings.with_input_file(open, trial["input"])
        execution: Execution = {"ending": "returned"}
        stopwatch = Stopwatch()
        try:
            code, sites = compiled(
                source, trial.get("method"), trial.get("record", False), trial.get("isPython2", False)
            )
            self._recorder = Recorder(sites)
            stopwatch = Stopwatch()
            tick = self._ticks(stopwatch, trial["seconds"], is_call).__next__
            names.update({RECORDER: self._recorder, TICK: tick, DIVIDE: surroundings.divide})
            self._set_recursion_limit(LEETCODE_DEPTH if is_call else USUAL_DEPTH)
            self._limit_memory(trial.get("megabytes", USUAL_MEGABYTES))
            returned = self._execute(code, names, trial)
        except BaseException as error:  # noqa: BLE001
            self._lift_limits()
            execution = describe(error, source, is_call)
        self._lift_limits()
        execution["seconds"] = stopwatch.read()
        printed = self._clean_up(names)
        execution["output"], execution["prints"] = (returned or "", printed) if is_call else (printed, "")
        if self._stopped or (len(printed) > self._most_output and not is_call):
            execution["ending"], execution["message"] = self._stopped or "too-much-output", ""
        if trial.get("record"):
            execution.update(cast("Execution", self._recorder.record(was_stopped=self._stopped is not None)))
            if execution.get("message", "").startswith("RecursionError"):
                # The recorder's own calls may reach the limit first, on another line than the program would.
                execution.pop("line", None)
        return execution

    def _lift_limits(self) -> None:
        self._limit_memory(None)
        self._set_depth(USUAL_DEPTH + SPARE_DEPTH)

    def _clean_up(self, names: dict[str, object]) -> str:
        """Gives what was printed."""
        for stream in (sys.stdout, sys.__stdout__):
            with suppress(OSError, ValueError, AttributeError):
                if stream:
                    stream.flush()
        # A file that the program opened on stdin or stdout is flushed and closed now, and not during the next run.
        names.clear()
        vars(builtins).update(self._builtins)
        with suppress(OSError):
            fileinput.close()
        gc.enable()
        gc.collect()
        self._output.seek(0)
        return (self._output.read(self._most_output + 1) or b"").decode(errors="replace")

    def recorded_numbers(self) -> bytes:
        """The latest record's events, as 32-bit integers."""
        return self._recorder.mirror.numbers.tobytes()
