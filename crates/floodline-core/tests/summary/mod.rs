//! Compares readings in short: the packed grid, its notes and its alternatives, or the place and cause of an error.

use std::fmt::Write;

use floodline_core::read::{Layout, Options, read};
use floodline_core::write::pack;

pub fn summary(bytes: &[u8], options: &Options) -> String {
    match read(bytes, options) {
        Ok(reading) => {
            let mut text = pack(&reading.grid);
            reading.notes.iter().for_each(|note| write!(text, " {note:?}").unwrap());
            reading.alternatives.iter().for_each(|format| write!(text, " or {}", format.id()).unwrap());
            reading.expected.iter().for_each(|answer| write!(text, " = {answer}").unwrap());
            text
        }
        Err(error) => format!("{}:{} {:?}", error.line, error.column, error.cause),
    }
}

#[track_caller]
pub fn check_with(options: &Options, cases: &[(&str, &str)]) {
    let results = cases.iter().map(|&(text, wanted)| (text, wanted, summary(text.as_bytes(), options)));
    let wrong: Vec<_> = results.filter(|(_, wanted, found)| wanted != found).map(|case| format!("{case:?}")).collect();
    assert!(wrong.is_empty(), "(input, wanted, found):\n{}", wrong.join("\n"));
}

#[track_caller]
pub fn check(cases: &[(&str, &str)]) {
    check_with(&Options::new(Layout::Heights), cases);
}

/// Every text is the grid 7 5 3 / 4 9 6, with these notes.
#[track_caller]
pub fn check_same(notes: &str, texts: &[&str]) {
    let wanted = format!("7,5,3/4,9,6{notes}");
    check(&texts.iter().map(|&text| (text, wanted.as_str())).collect::<Vec<_>>());
}
