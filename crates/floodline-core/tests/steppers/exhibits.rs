//! Proofs as scenes.

use floodline_core::{Cell, Claim, Count, Label, Problem, Role};

use crate::grids::{cells, packed};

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
