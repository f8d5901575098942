//! Pseudocode that depends on the input.

use floodline_core::{Answer, Problem};

use crate::grids::{method, packed};

#[test]
fn a_binary_search_moves_by_the_last_decimal_place() {
    let bisect = Problem::find("ladder").and_then(|ladder| ladder.method("bisect")).unwrap();
    for (grid, unit) in [("1.25,2", "0.01"), ("0.000000001,0", "0.000000001")] {
        let code = bisect.run(&packed(grid)).unwrap().code();
        assert_eq!(code[2].text, format!("  guess = round_down((lo + hi) / 2, to={unit})"));
        assert_eq!(code[3].text, format!("  if works(guess): best = guess; hi = guess − {unit}"));
        assert_eq!(code[4].text, format!("  else: lo = guess + {unit}"));
    }
}

#[test]
fn water_that_never_joins_the_banks_ends_on_a_line_that_says_always() {
    let mut run = method("last-day", "water-wall").run(&packed("1,3/2,3;days:2")).unwrap();
    let last = run.by_ref().last().unwrap();
    assert_eq!(run.answer(), Some(Answer::Always));
    assert_eq!(run.code()[last.line as usize].text, "return \"always\"");
}
