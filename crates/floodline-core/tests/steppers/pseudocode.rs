//! The released methods' pseudocode, in snapshots that were recorded on the code of release 228f12e.

use std::fmt::Write;

use floodline_core::CodeLine;

use crate::grids::packed;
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
