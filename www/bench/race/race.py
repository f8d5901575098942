"""Races floodline commands against contest.cpp, whole process, on every workload.

usage: race.py SIDE NAME=COMMAND...
Runs alternate, and the medians of their processor times are compared. The answers must agree.
"""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
RUNS = 15
TIMES = "\N{MULTIPLICATION SIGN}"
GROUPS = (
    ("ladder", "last-day", "downhill"),
    ("maze", "spread", "fewest-walls", "longest-climb", "rainwater"),
    ("distances", "spanning-tree", "connect"),
)


def timed(command: list[str], file: Path) -> tuple[float, bytes]:
    with file.open("rb") as stdin, tempfile.TemporaryFile() as stdout:
        child = subprocess.Popen(command, stdin=stdin, stdout=stdout, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        stdout.seek(0)
        return (usage.ru_utime + usage.ru_stime) * 1e3, stdout.read().strip()


def race(commands: list[list[str]], file: Path) -> list[float | None]:
    """Each command's median, or None for an older floodline that lacks the problem."""
    turns = list(zip(*([timed(command, file) for command in commands] for _ in range(RUNS))))
    expected = turns[0][0][1]
    if not expected:
        sys.exit(f"{file.stem}: the C++ gave no answer")
    lacks = [nth > 1 and not runs[0][1] for nth, runs in enumerate(turns)]
    if any(answer != expected for runs, lack in zip(turns, lacks) if not lack for _, answer in runs):
        sys.exit(f"{file.stem}: the answers differ")
    return [None if lack else statistics.median(time for time, _ in runs) for runs, lack in zip(turns, lacks)]


def main() -> None:
    hard = resource.getrlimit(resource.RLIMIT_STACK)[1]
    resource.setrlimit(resource.RLIMIT_STACK, (hard, hard))  # The baseline recurses.
    builds = dict(argument.split("=", 1) for argument in sys.argv[2:])
    ratios: dict[tuple[str, str], list[float]] = {}
    print("\n| input | C++ ms |", *(f"{name} ms | speed-up |" for name in builds))
    print("| --- " * (2 + 2 * len(builds)) + "|")
    with tempfile.TemporaryDirectory() as folder:
        contest = f"{folder}/contest"
        subprocess.run(["g++", "-O2", "-std=c++17", "-o", contest, HERE / "contest.cpp"], check=True)
        subprocess.run([sys.executable, HERE / "workloads.py", folder, sys.argv[1]], check=True)
        for file in sorted(Path(folder).glob("*.in")):
            problem = file.name.split(".")[0]
            theirs, *ours = race([[contest, problem], *([path, "solve", problem] for path in builds.values())], file)
            cells = [f"| {file.stem} | {theirs:.1f} |"]
            for name, time in zip(builds, ours):
                cells.append(f"{time:.1f} | {theirs / time:.1f}{TIMES} |" if theirs and time else "| |")
                if theirs and time:
                    group = next(", ".join(group) for group in GROUPS if problem in group)
                    ratios.setdefault((name, group), []).append(theirs / time)
            print(*cells, flush=True)
    print()
    for (name, group), found in sorted(ratios.items()):
        mean = statistics.geometric_mean(found)
        print(f"{name}, on {group}: geometric mean {mean:.2f}{TIMES}, worst {min(found):.1f}{TIMES}")


if __name__ == "__main__":
    main()
