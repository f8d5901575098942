"""Runs starters for starters.rs.

Stdin has cases, each a program's path, a line break, its input and a NUL. For each there is one line of output: what
the program printed, a tab, and the cells or vertices that had their turn.
"""

import io
import re
import sys
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path

CELL_TURN = re.compile(r"^( +)(?=for dr, dc in MOVES:)", re.MULTILINE)
VERTEX_TURN = re.compile(r"^( +)(?=for v, weight in edges\[u\]:|for v in sorted|a = find\(u\))", re.MULTILINE)


@cache
def reporting_turns(path):
    source = Path(path).read_text()
    if CELL_TURN.search(source):
        source = CELL_TURN.sub(r"\1turns_taken.append(f'{row},{col}')\n\1", source)
    else:
        source = VERTEX_TURN.sub(r"\1turns_taken.append(u)\n\1", source)
    return compile(source, path, "exec")


for case in sys.stdin.read().split("\0")[:-1]:
    path, _, stdin = case.partition("\n")
    sys.stdin = io.StringIO(stdin)
    turns = []
    with redirect_stdout(io.StringIO()) as printed:
        try:
            exec(reporting_turns(path), {"turns_taken": turns})  # noqa: S102
        except Exception as error:  # noqa: BLE001
            print(repr(error))
    if sys.stdin.read():
        printed.write("(input was left over)")
    print(printed.getvalue().removesuffix("\n").replace("\n", "\\n"), ";".join(turns), sep="\t")
