//! Where a wrong program is said to go wrong, beside a right one.

use floodline_code::{Loss, Meanings, Replay, WrongValue};

use crate::oracle::watch;

const ISLANDS: &str = "import sys
land = [list(row) for row in sys.stdin.read().split()]
def sink(r, c):
    land[r][c] = '.'
    for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1), (r + 1, c + 1):
        if 0 <= y < len(land) and 0 <= x < len(land[0]) and land[y][x] == 'o':
            sink(y, x)
count = 0
for r in range(len(land)):
    for c in range(len(land[0])):
        if land[r][c] == 'o':
            count += 1
            sink(r, c)
print(count)";

const FIRE: &str = "import sys
from collections import deque
maze = sys.stdin.read().split()
def near(r, c):
    around = (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)
    return [(y, x) for y, x in around if 0 <= y < len(maze) and 0 <= x < len(maze[0]) and maze[y][x] != '#']
def start(mark, table):
    cells = [(r, c) for r, row in enumerate(maze) for c in range(len(row)) if row[c] == mark]
    for r, c in cells: table[r][c] = 0
    return deque(cells)
fire = [[-1] * len(row) for row in maze]
q = start('F', fire)
while q:
    r, c = q.popleft()
    for y, x in near(r, c):
        if fire[y][x] < 0:
            fire[y][x] = fire[r][c] + 1
            q.append((y, x))
dist = [[-1] * len(row) for row in maze]
q = start('J', dist)
while q:
    r, c = q.popleft()
    for y, x in near(r, c):
        if dist[y][x] < 0 and (fire[y][x] < 0 or fire[y][x] > dist[r][c] + 1):
            dist[y][x] = dist[r][c] + 1
            q.append((y, x))
print(max(dist[0]))";

/// What is wrong on the first input, and the line of its step. They must agree on the others.
fn cause(mine: &str, accepted: &str, inputs: &[&str]) -> Option<(WrongValue, u32)> {
    let runs = watch(&inputs.iter().flat_map(|&input| [(mine, input), (accepted, input)]).collect::<Vec<_>>());
    let mut meanings = Meanings::default();
    for pair in runs[2..].chunks(2) {
        assert_eq!(pair[0].plain.output, pair[1].plain.output);
        meanings.add(pair[0].record.clone(), Some(&pair[1].replay().reference()));
    }
    assert_ne!(runs[0].plain.output, runs[1].plain.output);
    let mut replay = Replay::new(runs[0].record.clone(), &meanings.corrections());
    replay.explain(&meanings, Some(&runs[1].replay().reference()));
    let wrong = replay.overview().first_wrong?;
    let line = replay.step_then(wrong.position)?.line;
    Some((wrong, line))
}

fn missed(cause: Option<(WrongValue, u32)>) -> (String, String, Loss, u32) {
    let (wrong, line) = cause.unwrap();
    let miss = wrong.miss.unwrap();
    (miss.from, wrong.place, miss.loss, line)
}

#[test]
fn a_neighbour_that_is_left_out_is_a_missed_move() {
    let inputs = ["o..\n.o.", "ooo.\n..o.\no.oo", "oo.o\no..o\no..o", ".ooo\n.o..\n.oo."];
    let mine = ISLANDS.replace(", (r + 1, c + 1)", "");
    assert_eq!(missed(cause(&mine, ISLANDS, &inputs)), ("(0, 0)".into(), "(1, 1)".into(), Loss::Apart, 4));
}

#[test]
fn a_condition_that_turns_a_place_away_is_found_in_the_right_one_of_two_searches() {
    // On the last it misses a place too, which does not change its answer.
    let inputs = ["##.#\nF#.#\n##J#", "#.##\n#J.#\n#..F", "##.##\n#.J.#\nF...#", "#####\n#J.##\n###F#"];
    let mine = FIRE.replace("fire[y][x] < 0 or ", "");
    assert_eq!(missed(cause(&mine, FIRE, &inputs)), ("(2, 2)".into(), "(1, 2)".into(), Loss::Unreached, 24));
}

#[test]
fn a_right_search_in_another_order_is_not_blamed_for_a_wrong_print() {
    let inputs = ["oo.o\n....\no.oo", "ooo.\n..o.\no.oo", "oo.o\noo.o\no..o", ".ooo\n.oo.\n.oo."];
    let mine = ISLANDS
        .replace("print(count)", "print(min(count, 2))")
        .replace("(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)", "(r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c)");
    assert_eq!(cause(&mine, ISLANDS, &inputs), None);
}
