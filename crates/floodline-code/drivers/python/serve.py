"""Serves `floodline check`: a line of JSON in for each trial, and a line of JSON and a record's bytes out."""

from __future__ import annotations

import json
import os
import threading

from harness import Harness

# Recursion through C, such as through a generator, needs far more stack than a main thread has.
# On Windows, Python refuses 256 MB or more.
STACK_BYTES = (255 if os.name == "nt" else 512) << 20


def serve() -> None:
    with open("source.txt", encoding="utf-8") as file:
        source = file.read()
    with os.fdopen(os.dup(0), "rb") as trials, os.fdopen(os.dup(1), "wb") as executions:
        harness = Harness()
        for line in trials:
            execution, numbers = harness.run(source, json.loads(line)), harness.recorded_numbers()
            executions.write(json.dumps([execution, len(numbers)]).encode() + b"\n" + numbers)
            executions.flush()


if __name__ == "__main__":
    threading.stack_size(STACK_BYTES)
    threading.Thread(target=serve).start()
