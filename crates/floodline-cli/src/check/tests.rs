//! Python's harness and its records, against what the programs are known to do.

use std::fs;

use floodline_code::{Execution, Exit, Holding, Keys, Language, Replay, Stage, Trial};
use floodline_core::{Cell, Exercise, Grid};

use super::runner::{Runner, Source};

const ROW_FIRST: Keys = Keys::Pair { row: 0, col: 1, shift: 0 };

fn program(name: &str) -> String {
    fs::read_to_string(format!("{}/tests/programs/{name}.py", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn with_python<T>(source: &str, work: impl FnOnce(&mut Runner) -> T) -> T {
    work(&mut Runner::new(&Source { language: Language::Python, text: source.into(), is_c: false }).unwrap())
}

/// With no `input`, the judge's first sample.
fn case(judge: &str, input: Option<&str>) -> (Exercise, Grid) {
    let exercise = Exercise::find(judge).unwrap();
    let judge = exercise.judge.unwrap();
    (exercise, judge.read(input.unwrap_or(judge.samples()[0].input).as_bytes()).unwrap().remove(0).grid)
}

fn replay(name: &str, judge: &str, input: Option<&str>) -> Replay {
    let (exercise, grid) = case(judge, input);
    with_python(&program(name), |python| python.replay(exercise, &grid, false).unwrap())
}

/// Runs it plainly, recorded and plainly again in one interpreter, which must all end alike.
fn run(source: &str) -> Execution {
    let (exercise, grid) = case("boj-1520", Some("1 2\n7 5\n"));
    let [first, others @ ..] = with_python(source, |python| {
        [Stage::Small, Stage::Recording, Stage::Small]
            .map(|stage| python.run(&Trial::new(exercise, std::slice::from_ref(&grid), stage, 20.0).unwrap()).unwrap())
    });
    for other in others {
        let has_no_line = other.record.is_some() && first.message.starts_with("RecursionError");
        let line = first.line.filter(|_| !has_no_line);
        assert_eq!((other.ending, &other.output, other.line), (first.ending, &first.output, line), "{source}");
    }
    first
}

#[test]
fn every_usual_way_of_reading_printing_and_ending_works() {
    for source in [
        "input()\nprint(input())",
        "import sys\ninput = sys.stdin.readline\ninput()\nsys.stdout.write(input())",
        "import sys\nprint(*map(int, sys.stdin.buffer.read().split()[2:]))",
        "print([*open(0)][1], end='')",
        "with open('/dev/stdin') as file:\n    print(file.readlines()[1], end='')",
        "open('/dev/stdout', 'wb').write(open('/dev/stdin', 'rb').read()[4:])",
        "import io, os\nos.write(1, io.BytesIO(os.read(0, os.fstat(0).st_size)).readlines()[1])",
        "import fileinput\nlines = fileinput.input()\nnext(lines)\nprint(next(lines), end='')",
        "import mmap\nprint(mmap.mmap(0, 0, access=mmap.ACCESS_READ)[4:].decode(), end='')",
        "import os, sys\nassert sys.argv == [__file__] and os.listdir() == ['Main.py']\nprint(7, 5)",
        "from resource import *\nsetrlimit(RLIMIT_AS, (1, 1))\ngetrusage(RUSAGE_SELF).ru_maxrss\nprint(7, 5)",
        "import sys\nprint('debug', file=sys.stderr)\nprint(7, 5)\nexit()\nprint('never')",
        "import os\nprint(7, 5, flush=True)\nos._exit(0)",
        "import atexit\natexit.register(print, 7, 5)",
        "if __name__ == '__main__':\n    print(7, 5)",
        "import sys, threading\nsys.setrecursionlimit(10**6)\nthreading.stack_size(1 << 26)\n\
         def down(n): return down(n - 1) if n else 5\nthreading.Thread(target=lambda: print(7, down(50000))).start()",
        "keys = iter([0, 1])\ntable = [[0, 7]]\ntable[next(keys)][next(keys)] -= 2\nprint(7, table[0][1])",
    ] {
        let Execution { ending, output, message, .. } = run(source);
        assert_eq!((ending, output.as_str()), (Exit::Returned, "7 5\n"), "{source}\n{message}");
    }
}

#[test]
fn a_cache_forgets_what_the_real_one_does() {
    for (decorator, calls) in [("cache", 200), ("lru_cache(None)", 200), ("lru_cache", 399), ("lru_cache(200)", 200)] {
        let source = format!(
            "from functools import *\ncalls = []\n@{decorator}\ndef f(n): calls.append(n)\n\
             for n in [*range(200)] * 2: f(n); f(0)\nprint(len(calls))"
        );
        assert_eq!(run(&source).output.trim(), calls.to_string(), "{decorator}");
    }
}

#[test]
fn an_error_has_its_line_and_our_own_limits_are_ours() {
    for (source, ending, line) in [
        ("a = []\nprint(a[1])", Exit::Error, 2),
        ("a = 1\nif a\n    pass", Exit::NotCompiled, 2),
        ("\nexit(3)", Exit::Error, 2),
        ("def f(): f()\nf()", Exit::Error, 1),
        ("import sys\nsys.setrecursionlimit(2000)\ndef f(): f()\nf()", Exit::Error, 3),
        ("raise RecursionError('Stack overflow (used 900 kB)')", Exit::OwnFault, 1),
        ("import __pypy__", Exit::OwnFault, 1),
        ("eval('1 +')", Exit::Error, 1),
    ] {
        let execution = run(source);
        assert_eq!((execution.ending, execution.line), (ending, Some(line)), "{source}");
    }
}

#[test]
fn tables_are_found_with_their_axes() {
    let flat = |key, first| Keys::Flat { key, first, spare: 0, by_columns: false };
    for (name, judge, table, holds, keys) in [
        ("downhill_memo", "boj-1520", "memo", Holding::Values, ROW_FIRST),
        ("downhill_plain_queue", "boj-1520", "seen", Holding::Marks, ROW_FIRST),
        ("climb_cached", "leetcode-329", "longest", Holding::Calls, ROW_FIRST),
        ("ladder_binary_search", "boj-13349", "queue", Holding::Queue, ROW_FIRST),
        ("walls_checked_late", "boj-2206", "queue", Holding::Queue, ROW_FIRST),
        ("maze_border", "boj-2178", "cells", Holding::Values, ROW_FIRST),
        ("maze_border", "boj-2178", "todo", Holding::Queue, Keys::Pair { row: 1, col: 0, shift: 0 }),
        ("cheapest_cases", "boj-4485", "heap", Holding::Heap, flat(1, 0)),
        ("last_day_forest", "leetcode-1970", "parent", Holding::Parents, flat(0, 1)),
        ("safe_areas_on_a_copy", "boj-2468", "sink", Holding::Calls, Keys::Pair { row: 1, col: 0, shift: 0 }),
        ("swim_objects", "leetcode-778", "heap", Holding::Heap, Keys::Pair { row: 1, col: 2, shift: 0 }),
        ("swim_python_2", "leetcode-778", "parent", Holding::Parents, flat(0, 0)),
    ] {
        let overview = replay(name, judge, None).overview();
        let found = overview.tables.iter().find(|found| found.name == table).map(|found| (found.holds, found.keys));
        assert_eq!(found, Some((holds, Some(keys))), "{table} in {name}");
        assert!(name == "downhill_plain_queue" || overview.first_wrong.is_none(), "{name}: {:?}", overview.first_wrong);
    }
}

#[test]
fn counters_are_not_taken_for_cells_but_flat_indices_are() {
    let names = |source: &str, judge| {
        let (exercise, grid) = case(judge, None);
        let replay = with_python(source, |python| python.replay(exercise, &grid, false).unwrap());
        let laid = replay.overview().tables.into_iter().filter(|table| table.keys.is_some() && table.has_panel);
        laid.map(|table| table.name).collect::<Vec<_>>()
    };
    assert_eq!(names(&program("maze_two_queues"), "boj-2178"), ["places", "seen"]);
    let sums = "class Solution:
    def numIslands2(self, m, n, positions):
        land, sums = set(), [1] * len(positions)
        for r, c in positions: land.add((r, c))
        for turn in range(1, len(sums)): sums[turn] += sums[turn - 1]
        return sums";
    assert_eq!(names(sums, "leetcode-305"), ["land"]);
}

#[test]
fn the_steps_are_the_programs_own_with_their_lines() {
    let mut replay = replay(
        "downhill_plain_queue",
        "boj-1520",
        Some(
            "1 2
7 5
",
        ),
    );
    let steps = replay.changes().to_vec().into_iter().filter_map(|position| replay.step_then(position));
    let steps: Vec<_> =
        steps.filter(|it| !it.entry.is_empty()).map(|it| format!("{} {} {}", it.line, it.entry, it.value)).collect();
    let wanted = [
        "8 ways[0][0] 1",
        "11 queue (0, 0)",
        "17 ways[0][1] 1",
        "19 seen (0, 1)",
        "20 queue (0, 1)",
        "11 queue (0, 1)",
    ];
    assert_eq!(steps, wanted);
}

#[test]
fn the_first_wrong_value_is_the_count_that_was_passed_on_too_early() {
    let replay = replay("downhill_plain_queue", "boj-1520", Some("2 3\n6 3 2\n5 4 1\n"));
    let overview = replay.overview();
    let wrong = overview.first_wrong.unwrap();
    assert_eq!(overview.meanings[wrong.table].as_ref().map(|it| (it.source.as_str(), it.plus)), Some(("inward", 0)));
    assert_eq!((wrong.place.as_str(), wrong.value, wrong.truth), ("(0, 2)", Some(1.0), Some(2.0)));
    assert_eq!(wrong.unfinished.map(|it| (it.entry, it.then, it.last)), Some(("ways[0][1]".into(), 1.0, 2.0)));
}

#[test]
fn repeats_are_counted_exactly() {
    // No route reaches the goal, so nothing is ever known, and a cell is entered once for each route to it.
    let input = "4 4\n9 8 7 6\n8 7 6 5\n7 6 5 4\n6 5 4 9\n";
    let repeats =
        replay("downhill_zero_is_unknown", "boj-1520", Some(input)).repeats(&case("boj-1520", Some(input)).1).unwrap();
    assert_eq!(repeats.most, 10);
    assert!([Cell::new(3, 4), Cell::new(4, 3)].contains(&repeats.cell));
}

#[test]
fn what_came_with_a_later_python_is_never_the_programs_fault() {
    for source in
        ["from itertools import batched", "type Cell = int", "print(f'{'a'}')", "import heapq; heapq.heappush_max"]
    {
        assert!(matches!(run(source).ending, Exit::Returned | Exit::OwnFault), "{source}");
    }
}

/// The clock here runs a hundred times too fast, as if the machine gave the run a hundredth of each second.
#[test]
fn a_busy_machine_does_not_lengthen_a_run() {
    let source = "import time, stopwatch
clock = time.process_time
time.process_time = lambda: 100 * clock()
watch = stopwatch.Stopwatch()
for _ in range(20): stopwatch.workload()
seconds = watch.read()
time.process_time = clock
print(seconds < 10 * 20 * stopwatch.USUAL_SECONDS)";
    let trial = Trial::of_input(String::new(), 1e4);
    assert_eq!(with_python(source, |python| python.run(&trial).unwrap()).output, "True\n");
}
