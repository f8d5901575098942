"""Times a run against a fixed workload that is done beside it, so that a slow or busy machine blames nobody.

A browser has only the clock on the wall, and even processor time swells when another program shares the core.
"""

from __future__ import annotations

import time
from collections import deque

# What `workload` takes in CPython 3.11 on the machine of docs/performance.md, when that is idle.
USUAL_SECONDS = 0.0033
# The workload gets this share of the time, once a run has taken so long that its time matters.
WORKLOAD_SHARE = 0.08
SHORTEST_SCALED = 0.04


def workload() -> None:
    """Does what a search does: tuples, a queue, a table and a little arithmetic."""
    table = [0] * 2048
    queue = deque([(0, 1)])
    for _ in range(20_000):
        place, moves = queue.popleft()
        following = (place * 5 + 1) % 2048
        table[following] = moves
        queue.append((following, moves + 1))


class Stopwatch:
    """Starts when it is made. It is to be read often, so that the workload meets all that the run does."""

    def __init__(self) -> None:
        self._began = time.process_time()
        self._workloads = 0
        self._workload_seconds = 0.0

    def read(self) -> float:
        """The seconds so far, less what this machine has added to the usual ones. A quick machine adds nothing."""
        elapsed = time.process_time() - self._began - self._workload_seconds
        while elapsed > SHORTEST_SCALED and self._workload_seconds < min(WORKLOAD_SHARE * elapsed, 0.2 + elapsed / 50):
            began = time.process_time()
            workload()
            self._workload_seconds += time.process_time() - began
            self._workloads += 1
        return (
            elapsed * min(1, self._workloads * USUAL_SECONDS / self._workload_seconds) if self._workloads else elapsed
        )
