//! Links name steps by number, so every released method's steps are pinned, each with the line that it lights.
//!
//! The snapshots were recorded on the code of release 228f12e. Never record them again.

use std::fmt::Write;
use std::sync::Arc;

use floodline_core::{Cell, Claim, Count, Event, Grid, Label, Method, Problem, Role, Shape, Stride};
use serde::Serialize;

use crate::grids::{cells, packed};
use crate::released::released_methods;

/// The fields that a step had at the release. It may gain others, but a released event may not.
#[derive(Serialize)]
struct ReleasedStep {
    #[serde(flatten)]
    event: Event,
    line: u8,
    begins: Stride,
}

/// FNV-1a, which is short and never changes.
fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

/// A line a method, with the length and the fingerprint of its run on each grid.
fn summary<const N: usize>(grids: impl Fn(Method) -> [Arc<Grid>; N]) -> String {
    let mut summary = String::new();
    for method in released_methods() {
        write!(summary, "{} {}:", method.problem().id(), method.id()).unwrap();
        for grid in grids(method) {
            let run = method.run(&grid).unwrap();
            let steps: Vec<_> =
                run.map(|step| ReleasedStep { event: step.event, line: step.line, begins: step.begins }).collect();
            let hash = fingerprint(&serde_json::to_string(&steps).unwrap());
            write!(summary, " {} steps {hash:016x}", steps.len()).unwrap();
        }
        summary.push('\n');
    }
    summary
}

#[test]
fn step_numbering_is_pinned() {
    let summary = summary(|method| {
        [Shape::Hills, Shape::Noise].map(|shape| Arc::new(method.problem().generate(shape, 7, 9, 1).unwrap()))
    });
    insta::assert_snapshot!(summary);
}

#[test]
fn steps_on_awkward_grids_are_pinned() {
    let moved_ends = "1.5,2,x,0.25/3,2,2,7/x,1,0,4.5/6,1,9,8;start:4,3;goal:1,1";
    let (walled_off, one_cell, short_list) = ("5,4,x/3,x,2/x,1,0", "7", "1,5,5/5,3,2/5,4,5;days:4");
    let summary = summary(|_| [moved_ends, walled_off, one_cell, short_list].map(packed));
    insta::assert_snapshot!(summary);
}

#[test]
fn a_ladder_exhibit_shows_both_halves_and_tries_other_lengths() {
    let mut exhibit = Problem::find("ladder").unwrap().exhibit(&packed("1,2,9/1,5,6")).unwrap();
    let Claim::Threshold { moves, from, to, region, .. } = exhibit.claim() else { panic!("{:?}", exhibit.claim()) };
    assert_eq!((moves, from, to, region), (Some(3), Some(Cell::new(1, 2)), Some(Cell::new(2, 2)), Some(3)));
    assert_eq!(exhibit.dial().map(|dial| [dial.lowest, dial.at_answer, dial.highest]), Some([0, 3, 8]));
    exhibit.turn_to(Some(0));
    let scene = exhibit.scene();
    let reached: Vec<_> = cells(scene.grid()).filter(|&cell| scene.mark(cell).role == Role::Settled).collect();
    assert_eq!((reached, scene.route()), (vec![Cell::new(1, 1), Cell::new(2, 1)], vec![]));
}

#[test]
fn a_downhill_exhibit_pages_through_every_route_once() {
    let mut exhibit = Problem::find("downhill").unwrap().exhibit(&packed("5,4,3/4,3,2/3,2,1")).unwrap();
    assert_eq!(exhibit.scene().label(Cell::new(2, 2)), Some(Label::Count(Count::Exact(4))));
    assert_eq!(exhibit.dial().map(|dial| [dial.lowest, dial.at_answer, dial.highest]), Some([1, 1, 6]));
    let routes: std::collections::BTreeSet<_> = (1..=6)
        .map(|nth| {
            exhibit.turn_to(Some(nth));
            exhibit.scene().route()
        })
        .collect();
    assert_eq!(routes.iter().map(Vec::len).collect::<Vec<_>>(), [5; 6]);
}
