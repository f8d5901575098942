"""Serves `floodline check`: a line of JSON in for each trial, and a line of JSON and a record's bytes out."""

from __future__ import annotations

import json
import os
import sys
import threading
from contextlib import suppress

from harness import Harness

# Recursion through C, such as through a generator, needs far more stack than a main thread has.
# On Windows, Python refuses 256 MB or more.
STACK_BYTES = (255 if os.name == "nt" else 512) << 20
# What the harness has set aside and does not use.
SPARE_BYTES = 32 << 20

if sys.platform == "linux":
    from resource import RLIM_INFINITY, RLIMIT_DATA, getrlimit, setrlimit

    def limit_memory(megabytes: int | None) -> None:
        """Past this, an allocation fails on its line. The command stops the process a little later on any system."""
        _, hard = getrlimit(RLIMIT_DATA)
        wanted = hard if megabytes is None else (megabytes << 20) + STACK_BYTES + SPARE_BYTES
        with suppress(ValueError, OSError):
            setrlimit(RLIMIT_DATA, (wanted if hard == RLIM_INFINITY else min(wanted, hard), hard))

else:

    def limit_memory(megabytes: int | None) -> None:
        """Other systems do not count what `mmap` gives."""


def serve() -> None:
    with open(os.path.join(os.path.dirname(__file__), "source.txt"), encoding="utf-8") as file:
        source = file.read()
    with os.fdopen(os.dup(0), "rb") as trials, os.fdopen(os.dup(1), "wb") as executions:
        harness = Harness(limit_memory, show_life=lambda: None)
        for line in trials:
            execution = harness.run(source, json.loads(line))
            numbers = harness.recorded_numbers()
            executions.write(json.dumps([execution, len(numbers)]).encode() + b"\n" + numbers)
            executions.flush()


if __name__ == "__main__":
    threading.stack_size(STACK_BYTES)
    server = threading.Thread(target=serve)
    # Taken now, as the harness replaces it. Once the main thread has ended, Python refuses some imports.
    join = server.join
    server.start()
    join()
