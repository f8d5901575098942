//! What a method says of itself is what it does.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::sync::Arc;

use floodline_core::{Arrows, Grid, Method, Node, Role, Shape, Step, Structure};
use proptest::prelude::*;

use crate::grids::{all_methods, any_graph, any_grid, cells, config, packed};

/// A step's kind, and whatever else about it may choose its line.
fn sort_of(step: Step) -> String {
    let json = serde_json::to_value(step).unwrap();
    let details = ["outcome", "reason", "works", "found"].map(|key| match &json[key] {
        serde_json::Value::String(word) => format!(" {word}"),
        serde_json::Value::Bool(is_so) => format!(" {}{key}", if *is_so { "" } else { "not " }),
        _ => String::new(),
    });
    format!("{}{}", json["kind"].as_str().unwrap(), details.concat())
}

fn varied_grids(method: Method) -> impl Iterator<Item = Arc<Grid>> {
    let seeds = (1..=8).flat_map(|seed| Shape::ALL.iter().map(move |&shape| (shape, seed)));
    let generated = seeds.map(move |(shape, seed)| method.problem().generate(shape, 5, 6, seed).unwrap());
    generated.chain(method.exposing_grid()).map(Arc::new).chain([packed("1,x/x,x/x,1")])
}

#[test]
fn each_kind_of_step_lights_its_line() {
    let mut listing = String::new();
    for method in all_methods() {
        let (mut lit, mut code) = (BTreeMap::<u32, BTreeSet<String>>::new(), Vec::new());
        for run in varied_grids(method).filter_map(|grid| method.run(&grid).ok()) {
            code = run.code();
            for step in run {
                lit.entry(step.line).or_default().insert(sort_of(step));
            }
        }
        writeln!(listing, "{method:?}").unwrap();
        for (number, line) in (0..).zip(code) {
            let sorts = Vec::from_iter(lit.remove(&number).unwrap_or_default()).join(", ");
            let row = format!("{number:3}{} {:58}{sorts}", if line.faulty { '✗' } else { ' ' }, line.text);
            writeln!(listing, "{}", row.trim_end()).unwrap();
        }
    }
    insta::assert_snapshot!(listing);
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn scenes_keep_to_their_notation(grid in any_grid(4), graph in any_graph(6)) {
        for method in all_methods() {
            let Ok(mut run) = method.run(&grid).or_else(|_| method.run(&graph)) else { continue };
            let notation = run.notation();
            while run.next().is_some() {
                let scene = run.scene();
                for cell in cells(scene.grid()) {
                    let mark = scene.mark(cell);
                    let is_declared = notation.roles.iter().any(|&(role, _)| role == mark.role);
                    prop_assert!(is_declared || mark.role == Role::Untouched, "{:?} {:?}", method, mark);
                    prop_assert!(notation.label.is_some() || scene.label(cell).is_none(), "{:?}", method);
                    prop_assert!(mark.group.is_none() || notation.sets == Some(scene.ground(cell)), "{:?}", method);
                    let is_beside = |parent: &Node| {
                        matches!(parent, Node::Cell(to) if to.row.abs_diff(cell.row).max(to.col.abs_diff(cell.col)) == 1)
                    };
                    let may_be_far = notation.arrows == Arrows::Pointer || scene.grid().graph().is_some();
                    prop_assert!(may_be_far || scene.parents(cell).iter().all(is_beside));
                }
                for structure in scene.structures(None) {
                    let (Structure::Heap { entries, .. }
                    | Structure::Queue { entries, .. }
                    | Structure::Deque { entries, .. }
                    | Structure::Sorted { entries, .. }
                    | Structure::Stack { entries, .. }
                    | Structure::Edges { entries, .. }) = structure else { continue };
                    prop_assert!(entries.iter().all(|entry| entry.key.is_none() || notation.key.is_some()), "{:?}", method);
                }
            }
        }
    }
}
