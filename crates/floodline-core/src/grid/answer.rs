//! Answers, and their text.

use std::fmt;
use std::sync::Arc;

use super::{BigCount, Graph};

const UNREACHABLE: &str = "unreachable";
/// A vertex with one of these names is quoted, so that it is not taken for the word.
const WORDS: [&str; 4] = ["cycle", UNREACHABLE, "never", "always"];

/// What a problem asks for. Its text is what a judge would accept.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// A length, a day, a cost or a number of groups.
    Value {
        /// The value, counted in its last decimal place.
        units: i64,
        /// The number of decimal places.
        decimals: u8,
    },
    /// An exact number of routes.
    Count(BigCount),
    /// A count after each entry of a list. Its text has spaces between them.
    List(Vec<u32>),
    /// The distance to each vertex of a graph. Its text has spaces between them.
    Distances {
        /// Each counted in the last decimal place; `None` is `unreachable`.
        units: Vec<Option<i64>>,
        /// The number of decimal places.
        decimals: u8,
    },
    /// The start leads to a cycle of negative weight, so some distances fall without end.
    NegativeCycle,
    /// Vertices of a graph in order. Its text has their names with spaces between them, each in double quotes if it is
    /// more than letters and digits.
    Order {
        /// Their places in the graph, from 0.
        vertices: Vec<u32>,
        /// What names them.
        graph: Arc<Graph>,
    },
    /// The graph has a cycle, so it has no topological order.
    Cycle,
    /// Walls cut the goal off.
    Unreachable,
    /// There is no day on which top and bottom are joined, or by which every cell is reached.
    Never,
    /// A crossing outlasts the flood.
    Always,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            &Self::Value { units, decimals } => write_value(f, units, decimals),
            Self::Count(count) => count.fmt(f),
            Self::List(counts) => {
                let mut gaps = std::iter::once("").chain(std::iter::repeat(" "));
                // A million counts through `write!` would hold up the page.
                let mut digits = itoa::Buffer::new();
                counts.iter().try_for_each(|&count| {
                    f.write_str(gaps.next().unwrap_or_default())?;
                    f.write_str(digits.format(count))
                })
            }
            Self::Distances { units, decimals } => {
                // Each call of a formatter costs as much as a number's digits.
                let mut text = String::with_capacity(8 * units.len());
                for distance in units {
                    match *distance {
                        Some(units) => write_value(&mut text, units, *decimals)?,
                        None => text.push_str(UNREACHABLE),
                    }
                    text.push(' ');
                }
                f.write_str(text.trim_ascii_end())
            }
            Self::Order { vertices, graph } => vertices.iter().enumerate().try_for_each(|(nth, &vertex)| {
                let name = graph.name(vertex);
                let is_plain = name.chars().all(char::is_alphanumeric) && !WORDS.contains(&name.as_str());
                let quote = if is_plain { "" } else { "\"" };
                [if nth == 0 { "" } else { " " }, quote, &name, quote]
                    .into_iter()
                    .try_for_each(|part| f.write_str(part))
            }),
            Self::Cycle => f.write_str("cycle"),
            Self::NegativeCycle => f.write_str("negative-cycle"),
            Self::Unreachable => f.write_str(UNREACHABLE),
            Self::Never => f.write_str("never"),
            Self::Always => f.write_str("always"),
        }
    }
}

#[inline]
fn write_value(out: &mut impl fmt::Write, mut units: i64, mut decimals: u8) -> fmt::Result {
    while decimals > 0 && units % 10 == 0 {
        (units, decimals) = (units / 10, decimals - 1);
    }
    if decimals == 0 {
        return out.write_str(itoa::Buffer::new().format(units));
    }
    let places = usize::from(decimals);
    let digits = format!("{:01$}", units.unsigned_abs(), places + 1);
    let (whole, fraction) = digits.split_at(digits.len() - places);
    write!(out, "{}{whole}.{fraction}", if units < 0 { "-" } else { "" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decimal_answers_drop_trailing_zeros() {
        let text = |units, decimals| Answer::Value { units, decimals }.to_string();
        assert_eq!([text(250, 1), text(-5, 2), text(40604, 4), text(0, 3)], ["25", "-0.05", "4.0604", "0"]);
    }
}
