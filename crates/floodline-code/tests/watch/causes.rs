//! Where a wrong program is said to go wrong, beside a right one.

use floodline_code::{Clue, Corrections, Evidence, Execution, Loss, Overview, Witness, WrongValue};

use crate::oracle::{Watched, watch};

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

/// What is found on the first input, going by the others, and the line of its step.
fn explained(mine: &str, accepted: &str, inputs: &[&str]) -> (Overview, Option<u32>) {
    let runs = watch(&inputs.iter().flat_map(|&input| [(mine, input), (accepted, input)]).collect::<Vec<_>>());
    let execution = |run: &Watched| Execution { record: Some(run.record.clone()), ..run.plain.clone() };
    let witness = |run: &Watched| Witness::Program(Box::new(execution(run)));
    let mut evidence = Evidence::default();
    for pair in runs[2..].chunks(2) {
        evidence.add(execution(&pair[0]), witness(&pair[1]));
    }
    let output = &runs[0].plain.output;
    assert_ne!(*output, runs[1].plain.output);
    let mut replay = evidence.explain(runs[0].record.clone(), output, witness(&runs[1]), &Corrections::default());
    let overview = replay.overview();
    let line = overview.cause.and_then(|position| replay.step_then(position)).map(|step| step.line);
    (overview, line)
}

fn cause(mine: &str, accepted: &str, inputs: &[&str]) -> Option<(WrongValue, u32)> {
    let (overview, line) = explained(mine, accepted, inputs);
    assert_eq!(overview.clue, None);
    overview.first_wrong.zip(line)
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

/// Both count the vertices that can be reached from 0. An input is the ends of the edges.
const BREADTH: &str = "ends = list(map(int, input().split()))
near = [[] for _ in range(8)]
for a, b in zip(ends[::2], ends[1::2]):
    near[a].append(b)
    near[b].append(a)
seen = {0}
todo = [0]
while todo:
    for v in near[todo.pop(0)]:
        if v not in seen:
            seen.add(v)
            todo.append(v)
print(len(seen))";

const DEPTH: &str = "from collections import defaultdict
numbers = iter(input().split())
graph = defaultdict(list)
for u in numbers:
    w = int(next(numbers))
    graph[int(u)].append(w)
    graph[w].append(int(u))
done = [0] * 8
def go(x):
    done[x] = 1
    return 1 + sum(go(y) for y in graph[x][::-1] if done[y] == 0)
print(go(0))";

const GRAPHS: [&str; 12] = [
    "0 1",
    "0 2 2 1",
    "0 1 0 2 1 3",
    "0 3 0 1 0 2 3 4",
    "0 4 4 2 4 1 5 6",
    "1 2",
    "0 1 1 2 2 3 3 4 4 5",
    "0 5 0 6 5 1 6 2",
    "0 2 3 4",
    "0 1 0 2 0 3",
    "0 6 6 5 6 4",
    "0 3 3 1 3 2 1 4",
];

fn on_graphs(mine: &str, differing: &[&str]) -> (Option<Clue>, Option<u32>) {
    let (overview, line) = explained(mine, DEPTH, &[&differing[..1], &GRAPHS, &differing[1..]].concat());
    (overview.clue, line)
}

#[test]
fn a_graph_that_is_built_otherwise_parts_from_that_of_an_unrelated_program() {
    let mine = BREADTH.replace("near[b].append(a)", "near[b].append(a % 7)");
    let (clue, line) = on_graphs(&mine, &["7 1 0 2 2 1"]);
    let Some(Clue::Parting { names, is_lacking, accepted: Some(step) }) = clue else { panic!("{clue:?} on {line:?}") };
    assert_eq!((names, is_lacking, line), (("near".into(), "graph".into()), false, Some(5)));
    assert_eq!((step.line, &step.entry[..], &step.value[..]), (7, "graph[1]", "7"));
}

#[test]
fn a_condition_is_named_only_if_it_tells_every_failing_input_from_every_other() {
    let mine = BREADTH.replace("print(len(seen))", "if 7 in seen: print(1)\nelse: print(len(seen))");
    let differing = ["0 7", "0 1 1 7", "0 7 7 2 2 3", "0 2 0 7"];
    let expected =
        Clue::Condition { source: "7 in seen".into(), holds: true, is_always: true, differing: 3, agreed: 12 };
    assert_eq!(on_graphs(&mine, &differing), (Some(expected), Some(13)));
    // The programs agree on a last input, on which it holds too.
    let mine = mine.replace("print(1)", "print(5)");
    assert_eq!(on_graphs(&mine, &[&differing[..], &["0 7 7 1 7 2 7 3"]].concat()), (None, None));
}

#[test]
fn an_answer_that_is_always_off_by_one_is_not_blamed_on_another_order_of_search() {
    let mine = BREADTH.replace("len(seen)", "len(seen) - 1");
    assert_eq!(on_graphs(&mine, &["0 1 0 2 2 3"]), (Some(Clue::Offset { by: -1, differing: 12 }), None));
}

#[test]
fn two_versions_of_one_program_need_no_other_input() {
    let accepted = "cost = {1: 0}\nfor x in range(1, 50):\n    cost[2 * x] = cost[x]\n    cost[2 * x + 1] = cost[x] + 1\nprint(cost[9])";
    let (overview, line) = explained(&accepted.replace("+ 1\n", "+ 2\n"), accepted, &[""]);
    let Some(Clue::Parting { accepted: Some(step), is_lacking: false, .. }) = overview.clue else {
        panic!("no parting")
    };
    assert_eq!((line, &step.entry[..], &step.value[..]), (Some(4), "cost[3]", "1"));
}

#[test]
fn a_place_is_not_said_to_be_missed_by_a_table_that_is_made_anew() {
    let mine = BREADTH.replace("print(", "if 7 in seen: seen = set()\nprint(");
    let (overview, _) = explained(&mine, BREADTH, &[&["0 1 1 7"], &GRAPHS[..]].concat());
    assert!(overview.meanings.iter().any(Option::is_some));
    assert_eq!(overview.cause, None);
}
