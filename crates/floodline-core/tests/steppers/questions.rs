//! A question's answer is what its revealing step goes on to do.

use std::sync::Arc;

use floodline_core::{Ask, Cell, Event, Grid, Kind, Looked, Moved, Question, Shape, Timeline};

use crate::grids::{method, methods_of, packed};

#[test]
fn every_correct_method_asks_questions_that_its_steps_bear_out() {
    for method in methods_of(Kind::Correct) {
        let grid = Arc::new(method.problem().generate(Shape::Hills, 6, 8, 2).unwrap());
        let (mut timeline, mut asked) = (Timeline::new(method.run(&grid).unwrap()), 0);
        while let Some(question) = Question::next(&mut timeline, 1) {
            assert_eq!(timeline.cursor().taken(), question.position);
            timeline.seek(question.reveal);
            let is_borne_out = match (question.ask, timeline.cursor().latest().unwrap().event) {
                (
                    Ask::NextCell { answers },
                    Event::Pop { cell, .. }
                    | Event::Dequeue { cell }
                    | Event::Take { cell, .. }
                    | Event::Expand { cell, .. },
                ) => answers.contains(&cell),
                (Ask::Value { cell, answer, .. }, _) => timeline.cursor().scene().label(cell) == Some(answer),
                (Ask::Merge { answer, .. }, event) => answer == matches!(event, Event::Union { .. }),
                (Ask::Guess { answer, .. }, Event::Verdict { works, .. }) => answer == works,
                (Ask::Islands { answer, .. }, Event::Tally { islands, .. }) => answer == islands,
                (Ask::Joins { answer, .. }, Event::Move { outcome, .. }) => answer == (outcome == Moved::Reached),
                (Ask::Joins { answer, .. }, Event::Look { outcome, .. }) => answer == (outcome == Looked::Queued),
                (Ask::Depth { answer, .. }, Event::Fill { depth, .. }) => answer == depth,
                _ => false,
            };
            assert!(is_borne_out, "{method:?} at {}", question.position);
            asked += 1;
        }
        assert!(asked >= 2, "{method:?}");
    }
}

#[test]
fn every_tie_is_a_right_answer() {
    let mut timeline = Timeline::new(method("ladder", "dijkstra").run(&packed("1,3/3,9")).unwrap());
    let question = Question::next(&mut timeline, 4).unwrap();
    assert_eq!(question.ask, Ask::NextCell { answers: vec![Cell::new(1, 2), Cell::new(2, 1)] });
}

fn all_asked(problem: &str, id: &str, grid: &Arc<Grid>) -> Vec<Ask> {
    let mut timeline = Timeline::new(method(problem, id).run(grid).unwrap());
    let next = || Question::next(&mut timeline, 0).inspect(|question| timeline.seek(question.position + 1));
    std::iter::from_fn(next).map(|question| question.ask).collect()
}

#[test]
fn a_sorted_list_asks_for_any_of_its_lowest_cells() {
    let asked = all_asked("all-climbs", "height-order", &packed("5,2/2,9"));
    assert_eq!(asked[0], Ask::NextCell { answers: vec![Cell::new(1, 2), Cell::new(2, 1)] });
    assert!(all_asked("all-climbs", "height-order", &packed("4,4/4,4")).is_empty());
}

#[test]
fn islands_are_counted_by_eye_only_on_a_small_grid_with_land_and_water() {
    let counts = |grid: &Arc<Grid>| -> Vec<u32> {
        let count = |ask| if let Ask::Islands { answer, .. } = ask { Some(answer) } else { None };
        all_asked("safe-areas", "bfs", grid).into_iter().filter_map(count).collect()
    };
    assert_eq!(counts(&packed("3,1,2/1,1,1")), [2, 1]);
    let stripes = |cols| Arc::new(Grid::new(1, cols, (0..).map(|col| col % 2).take(cols as usize).collect()).unwrap());
    assert_eq!(counts(&stripes(150)), [75]);
    assert!(counts(&stripes(151)).is_empty());
}

#[test]
fn a_cell_that_is_seen_in_one_layer_joins_the_queue_in_another() {
    let asked = all_asked("break-walls", "bfs", &packed("0,1,0,0"));
    assert!(asked.contains(&Ask::Joins { from: Cell::new(1, 2), cell: Cell::new(1, 1), answer: true }));
    assert!(!asked.iter().any(|ask| matches!(ask, Ask::NextCell { .. })));
}
