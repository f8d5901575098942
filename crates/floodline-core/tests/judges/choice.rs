//! What an input is taken for while a problem or a judge is open.

use floodline_core::read::{Cause, Layout};
use floodline_core::{Choice, Exercise, Judge, ReadOptions, Standing};

fn choose(open: &str, standing: Standing, input: &str) -> Choice {
    Exercise::find(open).unwrap().choose_reading(standing, input.as_bytes(), &ReadOptions::default())
}

fn judge_of(choice: &Choice) -> Option<&'static str> {
    choice.exercise.judge.map(Judge::id)
}

#[test]
fn a_sample_opens_its_judge_unless_the_user_has_said_how_to_read_it() {
    let sample = Judge::find("boj-1520").unwrap().samples()[0].input;
    let choice = choose("ladder", Standing::Chosen, sample);
    assert_eq!((judge_of(&choice), choice.is_recognised, choice.could_stay), (Some("boj-1520"), true, true));
    assert!(!choose("maze", Standing::Chosen, sample).could_stay);
    assert!(!choose("boj-1520", Standing::Chosen, sample).is_recognised);
    assert_eq!(judge_of(&choose("ladder", Standing::Fixed, sample)), None);
}

#[test]
fn a_chosen_judge_keeps_a_tiny_sample_of_another() {
    assert_eq!(judge_of(&choose("leetcode-2328", Standing::Chosen, "[[1]]")), Some("leetcode-2328"));
    assert_eq!(judge_of(&choose("leetcode-2328", Standing::Recognised, "[[1]]")), Some("leetcode-329"));
}

#[test]
fn the_forgiving_reader_takes_what_the_judge_refuses() {
    let choice = choose("boj-1520", Standing::Chosen, "9,8,7\n6,5,4\n3,2,1");
    assert_eq!((choice.reading.unwrap().0.len(), choice.misfit.is_some()), (9, true));
    let refused = choose("boj-1520", Standing::Chosen, "2 2\n4 3\n2 1o");
    assert!(refused.misfit.is_none() && matches!(refused.reading.unwrap_err().cause, Cause::NotANumber { .. }));
}

#[test]
fn lists_graphs_and_other_judges_are_offered() {
    assert!(choose("ladder", Standing::Chosen, "2 2\n1 1\n2 2\n1 2\n2 1").is_list);
    assert_eq!(choose("ladder", Standing::Chosen, "S A 7\nS B 2\nB A 3").as_graph, Some(Layout::Directed));
    assert_eq!(choose("distances", Standing::Chosen, "S A 7\nS B 2\nB A 3").as_graph, None);
    let guesses = choose("ladder", Standing::Chosen, "2 3\n110\n011").guesses;
    assert!(guesses.iter().any(|judge| judge.id() == "boj-2178"), "{guesses:?}");
}
