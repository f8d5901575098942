//! Each problem's starter prints our answer, and gives cells their turns in the order of the problem's first method.

use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::Arc;

use floodline_code::starter_input;
use floodline_core::read::unpack;
use floodline_core::write::pack;
use floodline_core::{Cell, Event, Graph, Grid, Node, Problem};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

const CRATE: &str = env!("CARGO_MANIFEST_DIR");
const INPUTS_PER_PROBLEM: u64 = 300;

struct Dice(Pcg32);

impl Dice {
    fn below(&mut self, bound: u32) -> u32 {
        self.0.next_u32() % bound
    }

    fn pick<'a, T: ?Sized>(&mut self, choices: &[&'a T]) -> &'a T {
        choices[self.0.next_u32() as usize % choices.len()]
    }

    fn cell(&mut self, grid: &Grid) -> Cell {
        Cell::new(1 + self.below(grid.rows()), 1 + self.below(grid.cols()))
    }
}

/// Few different numbers, so that keys tie. Floats would get the decimals wrong.
const NUMBERS: &[&[&str]] = &[
    &["0", "1", "2", "3", "4", "5", "10", "100"],
    &["0", "0.1", "0.2", "0.3", "0.7", "1.5", "2"],
    &["0", "0.000000001", "0.000000003", "2.147483647"],
    &["-2147483647", "-3", "0", "2", "2147483647"],
    &["-0.5", "0", "0.5", "0.25"],
    &["0", "0", "1"],
];

fn random_grid(dice: &mut Dice) -> Grid {
    let rows = 1 + dice.below(6);
    let cols = 1 + dice.below(6);
    let numbers = dice.pick(NUMBERS);
    let wall_percent = *dice.pick(&[&0, &0, &0, &15, &15, &40, &100]);
    let list_length = (dice.below(4) == 0).then(|| dice.below(2 * rows * cols));
    let mut places: Vec<u32> = (1..=list_length.unwrap_or(0)).collect();
    let mut token = || match list_length {
        _ if dice.below(100) < wall_percent => "x".into(),
        Some(length) if places.is_empty() || dice.below(5) == 0 => (length + 1).to_string(),
        Some(_) => places.swap_remove(dice.0.next_u32() as usize % places.len()).to_string(),
        None => dice.pick(numbers).into(),
    };
    let table: Vec<_> = (0..rows).map(|_| (0..cols).map(|_| token()).collect::<Vec<_>>().join(",")).collect();
    let days = list_length.map(|length| format!(";days:{length}")).unwrap_or_default();
    let mut grid = unpack(&(table.join("/") + &days)).unwrap();
    if dice.below(3) > 0 {
        // A wall refuses an end, which then stays where it was.
        _ = grid.set_start(dice.cell(&grid));
        _ = grid.set_goal(dice.cell(&grid));
    }
    grid.with_diagonals(dice.below(2) == 0).with_breaks(*dice.pick(&[&0, &1, &2, &3, &u32::MAX]))
}

fn random_graph(dice: &mut Dice) -> Grid {
    const NAMES: [&str; 7] = ["find", "New~20~York", "O~27~Hare", "~c11c~~c6b8~", "7", "a~23~b", "New_York"];
    let vertices = 1 + dice.below(7);
    let names = format!(";names:{}", NAMES[..vertices as usize].join(","));
    let naming = dice.pick(&["", ";from:1", &names]);
    let direction = dice.pick(&["", ";directed"]);
    let start = dice.below(vertices);
    let weights = dice.pick(NUMBERS);
    let edge_count = dice.below(3 * vertices);
    let list =
        |key, items: Vec<String>| if items.is_empty() { String::new() } else { format!(";{key}:{}", items.join("/")) };
    let find = |after| (dice.below(3) == 0).then(|| format!("{after},{}", dice.below(vertices)));
    let finds = list("finds", (0..=edge_count).filter_map(find).collect());
    let edge = |_| format!("{},{},{}", dice.below(vertices), dice.below(vertices), dice.pick(weights));
    let edges = list("edges", (0..edge_count).map(edge).collect());
    unpack(&format!("graph:{vertices}{naming}{direction};start:{start}{finds}{edges}")).unwrap()
}

/// The line that `starters.py` should print.
fn expected(problem: &'static Problem, grid: &Arc<Grid>) -> String {
    let method = problem.methods().next().unwrap();
    let mut run = method.run(grid).unwrap();
    let turn = |event| match event {
        Event::Pop { cell, .. }
        | Event::Expand { cell, .. }
        | Event::Dequeue { cell }
        | Event::Add { cell, .. }
        | Event::Visit { cell, .. }
        | Event::Call { cell, times: 1, .. } => Some(cell),
        Event::Link { a: Node::Cell(cell), .. } if grid.graph().is_some() => Some(cell),
        _ => None,
    };
    let name = |cell: Cell| match grid.graph() {
        Some(graph) => graph.name(cell.col - 1),
        None => format!("{},{}", cell.row - 1, cell.col - 1),
    };
    // A search ends at the goal without looking at its neighbours.
    let is_goal = |cell| problem.has_ends() && cell == grid.goal();
    let turns: Vec<_> = run.by_ref().filter_map(|step| turn(step.event)).filter(|&it| !is_goal(it)).map(name).collect();
    // On a negative edge the starter must be wrong just as Dijkstra is.
    let is_wrong = problem.id() == "distances" && grid.graph().is_some_and(Graph::has_negative_edge);
    let answer = if is_wrong { run.answer().unwrap() } else { problem.solve(grid).unwrap() };
    format!("{answer}\t{}", turns.join(";"))
}

fn run_in_python(cases: &str) -> String {
    let mut python = Command::new("python3")
        .args(["-X", "utf8", &format!("{CRATE}/tests/starters.py")])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("python3 is installed");
    python.stdin.take().unwrap().write_all(cases.as_bytes()).unwrap();
    String::from_utf8(python.wait_with_output().unwrap().stdout).unwrap()
}

#[test]
fn every_starter_does_what_its_first_method_does() {
    let mut cases = Vec::new();
    let mut stdin = String::new();
    for &problem in Problem::all().iter().chain(Problem::on_graphs()) {
        let path = format!("{CRATE}/drivers/starters/{}.py", problem.id());
        assert!(std::fs::exists(&path).unwrap(), "{path} is missing");
        for seed in 0..INPUTS_PER_PROBLEM {
            let dice = &mut Dice(Pcg32::new(seed, 0));
            let grid = Arc::new(if problem.layout().is_graph() { random_graph(dice) } else { random_grid(dice) });
            let input = starter_input(problem, &grid);
            assert_eq!(input.as_ref().err(), problem.prepare(&grid).as_ref().err());
            if let Ok(input) = input {
                stdin.extend([&path, "\n", &input, "\0"]);
                cases.push((problem, grid));
            }
        }
    }
    let printed = run_in_python(&stdin);
    assert_eq!(printed.lines().count(), cases.len());
    for ((problem, grid), line) in cases.iter().zip(printed.lines()) {
        assert_eq!(line, expected(problem, grid), "{problem:?} on {}", pack(grid));
    }
}

#[test]
fn finds_keep_their_places_among_the_unions() {
    let pairs = Arc::new(unpack("graph:3;from:1;finds:0,2/1,0/2,1;edges:0,1/1,2").unwrap());
    let input = starter_input(Problem::find("connect").unwrap(), &pairs).unwrap();
    assert_eq!(input, "1 2 3\n5\nfind 3\nunion 1 2\nfind 1\nunion 2 3\nfind 2\n");
}
