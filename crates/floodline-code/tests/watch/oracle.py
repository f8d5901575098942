"""Runs programs plainly and then recorded, under a line tracer that copies what they really hold.

It shares nothing with the recorder but the length of its log. Usage: oracle.py JOBS RESULTS, both JSON.
"""

import json
import queue
import re
import sys
from array import array
from collections import deque
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "drivers" / "python"))

from harness import FILE_NAME, Harness
from instrument import COMPARISONS, RECORDER

MOST_SNAPSHOTS = 1500
# A larger table is copied at every so many lines.
MOST_ENTRIES = 3000
LINES_BETWEEN_LARGE = 100
LISTS = (list, deque, array, bytearray)
GENERATOR = 0x20


def is_own(thing):
    return type(thing).__module__ in {"__main__", "solution"} and not isinstance(thing, (tuple, *LISTS, dict, set))


def fields(thing):
    slots = {name: getattr(thing, name) for name in getattr(thing, "__slots__", ()) if hasattr(thing, name)}
    return vars(type(thing)) | slots | getattr(thing, "__dict__", {})


def text(thing, depth=0):
    """None for what the page need not write out."""
    if thing is None or isinstance(thing, (int, float)):
        return repr(thing)
    if isinstance(thing, (str, bytes)):
        return "'" + (thing if isinstance(thing, str) else thing.decode("latin-1")).replace("\n", "\\n") + "'"
    if depth > 2 or not isinstance(thing, (tuple, *LISTS, set, dict)) or len(thing) > 30:
        return None
    parts = [text(part, depth + 1) for part in thing]
    values = [text(part, depth + 1) for part in thing.values()] if isinstance(thing, dict) else []
    if None in parts + values:
        return None
    if isinstance(thing, dict):
        parts = [f"{key}: {value}" for key, value in zip(parts, values)]
    ends = (
        "[]"
        if isinstance(thing, LISTS)
        else "{}"
        if not isinstance(thing, tuple)
        else ("(", ",)" * (len(parts) == 1) or ")")
    )
    return ends[0] + ", ".join(parts) + ends[1]


def label(key):
    return ",".join(map(label, key)) if isinstance(key, tuple) else key if isinstance(key, str) else str(text(key))


def entries(thing, prefix="", depth=0):
    """At every depth, under keys that are joined by commas."""
    if isinstance(thing, set):
        thing = dict.fromkeys(thing, True)
    if depth < 4 and isinstance(thing, (tuple, *LISTS, dict)):
        for key, value in thing.items() if isinstance(thing, dict) else enumerate(thing):
            yield prefix + label(key), text(value)
            yield from entries(value, f"{prefix}{label(key)},", depth + 1)


class Tracer:
    def __init__(self, source):
        self.lines = source.split("\n")
        self.words = set(re.findall(r"\w+", source))
        self.snapshots = []
        self.logged = -1
        self.latest = {}
        self.sent = {}
        self.large = set()

    def __call__(self, frame, event, _):
        code = frame.f_code
        if code.co_filename != FILE_NAME or code.co_name in COMPARISONS or len(self.snapshots) >= MOST_SNAPSHOTS:
            return None
        is_statement = code.co_name == "<module>" or (code.co_name.isidentifier() and not code.co_flags & GENERATOR)
        is_begun = not self.lines[(frame.f_lineno or 1) - 1].lstrip().startswith("def ")
        logged = len(frame.f_globals[RECORDER].mirror.numbers)
        if event == "line" and is_statement and is_begun and logged > self.logged:
            self.logged = logged
            self.snapshots.append([logged, self.changes(frame)])
        return self

    def changes(self, frame):
        """What has changed, by function and name: its text, and its entries. A function keeps its last variables."""
        stack = []
        while frame:
            stack += [frame] if frame.f_code.co_filename == FILE_NAME else []
            frame = frame.f_back
        scopes = {"": stack[0].f_globals} | {each.f_code.co_name: each.f_locals for each in reversed(stack)}
        scopes.pop("<module>", None)
        self.latest.update({function: dict(names) for function, names in scopes.items()})
        variables = {}
        for function, names in self.latest.items():
            for name, thing in names.items():
                if name.startswith("__") or callable(thing) or name not in self.words:
                    continue
                variables[f"{function}:{name}"] = thing
                if is_own(thing):
                    variables.update({f"{function}:{name}.{field}": value for field, value in fields(thing).items()})
        changes = {}
        for name, thing in variables.items():
            copy = None
            if name not in self.large or len(self.snapshots) % LINES_BETWEEN_LARGE == 0:
                held = thing.queue if isinstance(thing, queue.Queue) else thing
                copy = [text(held), dict(entries(held))]
                self.large |= {name} if len(copy[1]) > MOST_ENTRIES else set()
            if name not in self.sent or self.sent[name] != copy:
                changes[name] = self.sent[name] = copy
        return changes


def main():
    jobs, written = (Path(name).resolve() for name in sys.argv[1:])
    harness = Harness(lambda _: None, lambda: None)
    results = []
    for source, trial in json.loads(jobs.read_text(encoding="utf-8")):
        plain = harness.run(source, trial | {"record": False})
        recorded = harness.run(source, trial)
        tracer = Tracer(source)
        sys.settrace(tracer)
        traced = harness.run(source, trial)
        sys.settrace(None)
        numbers = array("i", harness.recorded_numbers()).tolist()
        results.append([plain, recorded["ending"], recorded["output"], traced, numbers, tracer.snapshots])
    written.write_text(json.dumps(results), encoding="utf-8")


try:
    main()
finally:
    sys.stderr = sys.__stderr__
