//! The names in the Rust table of `docs/library.md`. Its example runs as a doctest.

use std::sync::Arc;

use floodline_core::read::{Layout, Note, unpack};
use floodline_core::{Cell, Edit, GraphEdit, Problem, Role, Search, Stroke, Timeline, Watch};

#[test]
fn settings_layers_and_changes() {
    let problem = Problem::find("break-walls").unwrap();
    assert!(problem.takes_breaks() && !problem.takes_diagonals());
    let grid = Arc::new(unpack("0,1,0").unwrap().with_diagonals(false).with_breaks(1));
    let mut timeline = Timeline::new(problem.method("bfs").unwrap().run(&grid).unwrap());
    let wall = Cell::new(1, 2);
    let Search::Found(step) = timeline.run_to_change_in(wall, Some(1), Watch::Value) else { panic!("never reached") };
    assert_eq!(timeline.last_change_in(wall, Some(1), Watch::Value, step), Search::Found(step));
    let scene = timeline.cursor().scene();
    assert_eq!((scene.layers(), scene.layer(1).mark(wall).role), (2, Role::Frontier));
    assert_eq!(problem.exhibit(&grid).unwrap().notation(), Some(timeline.cursor().notation()));
}

#[test]
fn edits_and_conversions() {
    let corner = [Cell::new(1, 1)];
    let stroke = || Stroke::new(&corner, 0);
    let maze = unpack("0,1").unwrap();
    assert_eq!(maze.edited(&Edit::Paint(stroke(), 1)).unwrap().values(), [1, 1]);
    assert_eq!(maze.edited(&Edit::Invert).unwrap().values(), [1, 0]);
    assert_eq!(Layout::Flood.conversion(&maze), Some(Note::HeightsAsOrder));
    let list = unpack("1,2;days:2").unwrap();
    assert_eq!(list.edited(&Edit::Append(stroke())).unwrap().days(), Some(3));
    assert_eq!(list.edited(&Edit::Unlist(stroke())).unwrap().days(), Some(1));
}

#[test]
fn graphs() {
    let grid = unpack("graph:2").unwrap().graph_edited(&GraphEdit::AddEdge(0, 1, "1.5".into())).unwrap();
    assert_eq!((grid.rows(), grid.cols(), grid.graph().unwrap().edges().len()), (1, 2, 1));
    let mut run = Problem::on_graphs()[0].methods().next().unwrap().run(&Arc::new(grid)).unwrap();
    assert_eq!(run.finish().unwrap().to_string(), "0 1.5");
    assert!(run.scene().edge_roles().eq([Role::Settled]));
}
