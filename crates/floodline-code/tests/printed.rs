//! A table that a program printed, held against the right one.

use floodline_code::Replay;
use floodline_core::Exercise;

/// The constant that it is taken to add, and how many cells differ.
fn compare(judge: &str, input: &str, output: &str) -> Option<(i8, usize)> {
    let exercise = Exercise::find(judge).unwrap();
    let grid = exercise.judge.unwrap().read(input.as_bytes()).unwrap().remove(0).grid;
    let overview = Replay::of_printed(exercise, &grid, output).unwrap().overview();
    Some((overview.meanings.into_iter().flatten().next()?.plus, overview.wrong_count))
}

fn maze(output: &str) -> Option<(i8, usize)> {
    compare("boj-2178", "2 4\n1110\n1011\n", output)
}

#[test]
fn a_cell_that_can_be_reached_differs_if_it_holds_no_value() {
    assert_eq!(maze("0 1 2 -1\n1 -1 3 4"), Some((0, 0)));
    assert_eq!(maze("0 1 2 -1\n1 -1 -1 -1"), Some((0, 2)));
    assert_eq!(maze("0 1 2 3\n1 inf 3 inf"), Some((0, 2)));
    assert_eq!(maze("1 2 3 0\n2 0 4 0"), Some((1, 1)));
    assert_eq!(compare("boj-1520", "2 3\n6 5 9\n5 4 1\n", "1 1 -1\n1 2 -1"), Some((0, 1)));
}

#[test]
fn a_constant_is_not_guessed_from_a_few_values() {
    for output in ["1 -1 -1 -1\n-1 -1 -1 -1", "1 2 -1 -1\n2 -1 -1 -1", "0 2 3 0\n2 0 4 5", "1 1 1 0\n1 0 1 1"] {
        assert_eq!(maze(output), None, "{output}");
    }
    assert_eq!(maze("1 2 3 0\n2 0 4 5"), Some((1, 0)));
}
