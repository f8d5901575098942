"""Seeded benchmark inputs in judge format.

usage: python3 workloads.py FOLDER [SIDE] [SEED]
Writes FOLDER/<problem>.<shape>.in for a SIDE x SIDE grid (default 1000), or a graph with as many edges.
"""

import itertools
import math
import random
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

Height = Callable[[int, int], int]
Pairs = list[tuple[int, int]]


def grid_text(side: int, height: Height) -> str:
    rows = (" ".join(str(height(r, c)) for c in range(side)) for r in range(side))
    return f"{side} {side}\n" + "\n".join(rows) + "\n"


def digits_text(side: int, is_wall: Callable[[int, int], bool]) -> str:
    rows = ("".join("01"[is_wall(r, c)] for c in range(side)) for r in range(side))
    return f"{side} {side}\n" + "\n".join(rows) + "\n"


def flood_text(side: int, cells: list[tuple[int, int]]) -> str:
    return f"{side} {side}\n" + "".join(f"{r + 1} {c + 1}\n" for r, c in cells)


def hills(side: int, rng: random.Random) -> Height:
    def wave() -> list[float]:
        parts = [(rng.uniform(4, 60), rng.uniform(0, 7)) for _ in range(6)]
        return [sum(math.sin(k * i / side + p) for k, p in parts) / 6 for i in range(2 * side)]

    a, b, d = wave(), wave(), wave()
    return lambda r, c: int(5e8 + 2e8 * (a[r] * b[c] + d[r + c])) + rng.randrange(3_000_000)


def on_corridor(side: int, r: int, c: int) -> bool:
    """Even rows, joined at alternate ends, and the whole last row."""
    return r % 2 == 0 or r == side - 1 or c == (side - 1 if r % 4 == 1 else 0)


def grids(side: int, rng: random.Random) -> Iterator[tuple[str, str]]:
    def ridge(r: int, c: int) -> int:
        return rng.randrange(10**8) + (8 * 10**8 if r + c == side else 0)

    def maze(r: int, c: int) -> int:
        return rng.randrange(10**6) + (0 if on_corridor(side, r, c) else 9 * 10**8)

    def snake(r: int, c: int) -> int:
        if not on_corridor(side, r, c):
            return side * side + 1
        return side * side - r * side - (side - 1 - c if r % 4 in (2, 3) and r < side - 1 else c)

    def gorge(r: int, c: int) -> int:
        """One way to the goal, beside a dead-end slope with astronomically many ways down."""
        wall = (r == 1 and 0 < c < side - 1) or (c == side - 2 and r > 1)
        return 10**4 + 8 * side if wall else 8 * side - 4 * (r + c) + rng.randrange(3)

    yield "ladder.uniform", grid_text(side, lambda _r, _c: rng.randrange(10**9 + 1))
    yield "ladder.hills", grid_text(side, hills(side, rng))
    yield "ladder.ridge", grid_text(side, ridge)
    yield "ladder.maze", grid_text(side, maze)
    cells = [(r, c) for r in range(side) for c in range(side)]
    rng.shuffle(cells)
    yield "last-day.uniform", flood_text(side, cells)
    yield "last-day.late", flood_text(side, sorted(cells, key=lambda cell: cell[1] == side // 2))
    yield "downhill.snake", grid_text(side, snake)
    yield "downhill.gorge", grid_text(side, gorge)
    for name, height in (("uniform", lambda _r, _c: rng.randrange(10**6)), ("hills", hills(side, rng))):
        yield f"longest-climb.{name}", grid_text(side, height)
        yield f"rainwater.{name}", grid_text(side, height)

    def is_end(r: int, c: int) -> bool:
        return r + c < 8 or r + c > 2 * side - 10

    yield "maze.scattered", digits_text(side, lambda r, c: not is_end(r, c) and rng.random() < 0.3)
    yield "maze.corridor", digits_text(side, lambda r, c: not on_corridor(side, r, c))
    yield "fewest-walls.even", digits_text(side, lambda r, c: not is_end(r, c) and rng.random() < 0.5)
    yield "fewest-walls.dense", digits_text(side, lambda r, c: not is_end(r, c) and rng.random() < 0.8)
    yield "spread.lone", grid_text(side, lambda r, c: int(r == c == side // 3))
    yield "spread.scattered", grid_text(side, lambda _r, _c: rng.choices((-1, 0, 1), (200, 799, 1))[0])


def scattered(vertices: int, edges: int, rng: random.Random) -> Pairs:
    """A random tree that leads from vertex 0 to every other, and random edges besides, in no order."""
    names = [0, *rng.sample(range(1, vertices), vertices - 1)]
    pairs = [(names[rng.randrange(nth)], names[nth]) for nth in range(1, vertices)]
    pairs += [(rng.randrange(vertices), rng.randrange(vertices)) for _ in range(edges - len(pairs))]
    rng.shuffle(pairs)
    return pairs


def streets(side: int) -> Pairs:
    """Both ways between the neighbours of a square, in reading order."""
    steps = ((-1, 0), (0, -1), (0, 1), (1, 0))
    moves = ((r, c, r + down, c + right) for r in range(side) for c in range(side) for down, right in steps)
    return [(r * side + c, row * side + col) for r, c, row, col in moves if 0 <= row < side and 0 <= col < side]


def chain(vertices: int, rng: random.Random) -> Pairs:
    """One long route from vertex 0, and from each vertex a short cut a little way along it, in no order."""
    names = [0, *rng.sample(range(1, vertices), vertices - 1)]
    pairs = list(itertools.pairwise(names))
    pairs += [(names[nth], names[min(nth + rng.randrange(2, 10), vertices - 1)]) for nth in range(vertices)]
    rng.shuffle(pairs)
    return pairs


def graphs(side: int, rng: random.Random) -> Iterator[tuple[str, str]]:
    edges = side * side
    shapes = (
        ("sparse", edges // 4, scattered(edges // 4, edges, rng), 10**9),
        ("dense", 2 * side, scattered(2 * side, edges, rng), 10**6),
        ("streets", (side // 2) ** 2, streets(side // 2), 100),
        ("chain", edges // 2, chain(edges // 2, rng), 10**4),
    )
    for name, vertices, pairs, heaviest in shapes:
        size = f"{vertices} {len(pairs)}\n"
        weighted = size + "".join(f"{a + 1} {b + 1} {rng.randint(1, heaviest)}\n" for a, b in pairs)
        yield f"distances.{name}", weighted
        yield f"spanning-tree.{name}", weighted
        yield f"connect.{name}", size + "".join(f"{a + 1} {b + 1}\n" for a, b in pairs)
    # The other shapes end as one set.
    unions = "".join(f"{rng.randint(1, edges)} {rng.randint(1, edges)}\n" for _ in range(edges - 1))
    yield "connect.apart", f"{edges} {edges}\n1 {edges}\n{unions}"


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    side = int(sys.argv[2]) if len(sys.argv) > 2 else 1000
    seed = int(sys.argv[3]) if len(sys.argv) > 3 else 1
    for name, text in itertools.chain(grids(side, random.Random(seed)), graphs(side, random.Random(seed))):
        (folder / f"{name}.in").write_text(text)
