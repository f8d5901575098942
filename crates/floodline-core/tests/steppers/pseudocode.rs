//! The released methods' pseudocode, in snapshots that were recorded on the code of release 228f12e.

use std::fmt::Write;

use floodline_core::{Answer, CodeLine, Problem};

use crate::grids::{method, packed};
use crate::released::released_methods;

fn listings() -> impl Iterator<Item = (String, Vec<CodeLine>)> {
    released_methods().map(|method| {
        (format!("{} {}", method.problem().id(), method.id()), method.run(&packed("4,3/2,1")).unwrap().code())
    })
}

/// Steps name lines by number, so never record this again.
#[test]
fn lines_keep_their_numbers() {
    let mut summary = String::new();
    for (name, code) in listings() {
        let faulty: Vec<_> = (0..code.len()).filter(|&line| code[line].faulty).collect();
        writeln!(summary, "{name}: {} lines, faulty {faulty:?}", code.len()).unwrap();
    }
    insta::assert_snapshot!(summary);
}

/// This may be recorded again, to correct a line that is wrong.
#[test]
fn lines_keep_their_wording() {
    let mut text = String::new();
    for (name, code) in listings() {
        writeln!(text, "{name}").unwrap();
        for (number, line) in code.iter().enumerate() {
            writeln!(text, "{number:4}  {}", line.text).unwrap();
        }
    }
    insta::assert_snapshot!(text);
}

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
    assert_eq!(run.code()[usize::from(last.line)].text, "return \"always\"");
}
