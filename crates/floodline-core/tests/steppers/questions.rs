//! A question's answer is what its revealing step goes on to do.

use std::sync::Arc;

use floodline_core::{Ask, Cell, Event, Kind, Shape, Timeline};

use crate::grids::{method, methods_of, packed};

#[test]
fn every_correct_method_asks_questions_that_its_steps_bear_out() {
    for method in methods_of(Kind::Correct) {
        let grid = Arc::new(method.problem().generate(Shape::Hills, 6, 8, 2).unwrap());
        let (mut timeline, mut asked) = (Timeline::new(method.run(&grid).unwrap()), 0);
        while let Some(question) = timeline.next_question(1) {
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
    let question = timeline.next_question(4).unwrap();
    assert_eq!(question.ask, Ask::NextCell { answers: vec![Cell::new(1, 2), Cell::new(2, 1)] });
}
