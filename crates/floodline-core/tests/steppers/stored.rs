//! Links and homework name a step by its number, and a generated input by its shape, size and seed. So both are pinned
//! for every method and generator. A new one adds lines to these snapshots, and no line may ever change.

use std::fmt::Write;
use std::sync::Arc;

use floodline_core::write::pack;
use floodline_core::{Grid, Judge, Method, Problem, Shape};

use crate::grids::packed;

const AWKWARD_GRIDS: [&str; 8] = [
    "1.5,2,x,0.25/3,2,2,7/x,1,0,4.5/6,1,9,8;start:4,3;goal:1,1",
    "5,4,x/3,x,2/x,1,0",
    "7",
    "1,5,5/5,3,2/5,4,5;days:4",
    "1,6,6/6,4,2/6,5,6;days:5;repeats:1,1",
    "0,1,0,0,0/0,1,0,1,0/0,0,1,1,0/1,1,0,1,0;neighbours:8;breaks:2",
    "0,1,0,0/1,1,1,0/0,0,1,1/0,1,1,0;breaks:0",
    "9,9,9,9,9/9,1,2,x,9/9,3,9,0,4/9,9,9,9,9",
];
const AWKWARD_GRAPHS: [&str; 5] = [
    "graph:1",
    "graph:6;start:2;finds:0,1/3,4/7,0;edges:0,1,2/1,1,0/2,0,2/0,2,2/3,4,0.5/2,1,9/1,0,1",
    "graph:5;names:S,A,B,C,D;directed;edges:0,1,2/0,2,5/2,1,-4/1,3,3/4,0,1",
    "graph:4;directed;edges:0,1,1/1,2,-3/2,1,2/2,3,1",
    "graph:8;finds:7,0/7,4;edges:0,1/2,3/4,5/6,7/0,2/4,6/0,4",
];

/// FNV-1a, which is short and never changes.
fn fingerprint(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

fn problems() -> impl Iterator<Item = &'static Problem> {
    Problem::all().iter().chain(Problem::on_graphs()).copied()
}

/// The number of steps, and a fingerprint of what they do. Which line of pseudocode a step lights may change.
fn steps_on(method: Method, grid: &Arc<Grid>) -> String {
    let steps: Vec<_> = method.run(grid).unwrap().map(|step| (step.event, step.begins)).collect();
    format!("{}:{:08x}", steps.len(), fingerprint(&serde_json::to_string(&steps).unwrap()))
}

#[test]
fn steps_keep_their_numbers() {
    let mut pinned = String::new();
    for problem in problems() {
        let generated = Shape::ALL.iter().map(|&shape| Arc::new(problem.generate(shape, 7, 9, 1).unwrap()));
        let awkward = AWKWARD_GRIDS.into_iter().chain(AWKWARD_GRAPHS).map(packed);
        let inputs: Vec<_> = generated.chain(awkward).filter(|grid| problem.prepare(grid).is_ok()).collect();
        for method in problem.methods() {
            let runs: Vec<_> = inputs.iter().map(|grid| steps_on(method, grid)).collect();
            writeln!(pinned, "{method:?} {}", runs.join(" ")).unwrap();
        }
    }
    insta::assert_snapshot!(pinned);
}

#[test]
fn generated_inputs_never_change() {
    let mut pinned = String::new();
    let mut pin = |id: &str, generate: &dyn Fn(Shape, u32, u32, u32) -> Option<Grid>| {
        let of_shape = |&shape: &Shape| {
            let sizes = [(1, 1, 0), (2, 5, 3), (8, 12, 1), (10, 10, 7), (45, 45, 2), (151, 200, u32::MAX)];
            let inputs = sizes.map(|(rows, cols, seed)| generate(shape, rows, cols, seed).map(|grid| pack(&grid)));
            format!("{shape}:{:08x}", fingerprint(&inputs.map(Option::unwrap_or_default).join(" ")))
        };
        writeln!(pinned, "{id} {}", Shape::ALL.iter().map(of_shape).collect::<Vec<_>>().join(" ")).unwrap();
    };
    for problem in problems() {
        pin(problem.id(), &|shape, rows, cols, seed| problem.generate(shape, rows, cols, seed).ok());
    }
    for judge in Judge::all() {
        pin(judge.id(), &|shape, rows, cols, seed| judge.generate(shape, rows, cols, seed).ok());
    }
    insta::assert_snapshot!(pinned);
}
