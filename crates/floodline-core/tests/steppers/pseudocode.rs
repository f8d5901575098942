//! How pseudocode is written, and what in it depends on the input.

use floodline_core::{Answer, Problem};
use proptest::prelude::*;

use crate::grids::{all_methods, any_graph, any_grid, config, method, packed};

const MOST_CHARACTERS: usize = 38;

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn a_line_is_one_short_statement(grid in any_grid(3), graph in any_graph(4)) {
        let decimals = packed("0.000000001,0");
        for method in all_methods() {
            for run in [&grid, &graph, &decimals].into_iter().filter_map(|input| method.run(input).ok()) {
                let code = run.code();
                let depths: Vec<usize> = code.iter().map(|line| line.text.len() - line.text.trim_start().len()).collect();
                for (nth, line) in code.iter().enumerate() {
                    let text = &line.text;
                    prop_assert!(text.chars().count() <= MOST_CHARACTERS, "{:?} {}", method, text);
                    prop_assert!(!text.contains(';') && !text.contains(": "), "{:?} {}", method, text);
                    let opens_block = text.ends_with(':') && !text.contains('#');
                    let next_is_deeper = depths.get(nth + 1).is_some_and(|&next| next > depths[nth]);
                    prop_assert_eq!(opens_block, next_is_deeper, "{:?} {}", method, text);
                }
            }
        }
    }
}

#[test]
fn a_binary_search_moves_by_the_last_decimal_place() {
    let bisect = Problem::find("ladder").and_then(|ladder| ladder.method("bisect")).unwrap();
    for (grid, unit) in [("1.25,2", "0.01"), ("0.000000001,0", "0.000000001")] {
        let code = bisect.run(&packed(grid)).unwrap().code();
        let lines: Vec<&str> = code.iter().map(|line| line.text.trim()).collect();
        for line in
            [&format!("step = {unit}"), "guess = round_down(middle, step)", "hi = guess − step", "lo = guess + step"]
        {
            assert!(lines.contains(&line), "{line}");
        }
    }
}

#[test]
fn water_that_never_joins_the_banks_ends_on_a_line_that_says_always() {
    let mut run = method("last-day", "water-wall").run(&packed("1,3/2,3;days:2")).unwrap();
    let last = run.by_ref().last().unwrap();
    assert_eq!(run.answer(), Some(Answer::Always));
    assert_eq!(run.code()[last.line as usize].text, "return \"always\"");
}
