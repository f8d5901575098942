//! Infers a shape from samples, in three passes.
//!
//! 1. `search` finds the shortest account of their lines: which numbers count which tables.
//! 2. `ranges` gives each field a name and its values, and writes the shape.
//! 3. Every regularity that all of the samples keep becomes an assumption.

mod call;
mod column;
mod outline;
mod ranges;
mod search;

use super::read::lines;
use super::{AssumptionKind, Input, Shape};

/// A longer sample would only be slow, and is no statement's.
const MOST_SAMPLE_BYTES: usize = 50_000;

impl Shape {
    /// `outputs` are right outputs, for as many of the samples as they are known.
    ///
    /// ```
    /// use floodline_shape::Shape;
    ///
    /// let shape = Shape::infer(&["2 3\n.S#\n#..", "3 4\n....\n#S.#\n...#"], &[], false).unwrap();
    /// assert!(shape.text().contains("R lines of C characters in \".#S\"\n  assume some \"#\"\n  assume one \"S\""));
    /// ```
    #[must_use]
    pub fn infer(samples: &[&str], outputs: &[&str], is_call: bool) -> Option<Self> {
        let samples: Vec<_> = samples.iter().copied().filter(|sample| sample.len() <= MOST_SAMPLE_BYTES).collect();
        let (flattened, outline) = if is_call { call::outline(&samples)? } else { Default::default() };
        let texts = if is_call { flattened.iter().map(String::as_str).collect() } else { samples.clone() };
        let texts: Vec<_> = texts.into_iter().map(lines).collect();
        let outline = if is_call { outline } else { search::shortest(&texts)? };
        let plain = Self::parse(&ranges::write(&outline, &outline.uses(&texts)?)).ok()?;

        let inputs = samples.iter().map(|sample| plain.read(sample).ok()).collect::<Option<Vec<Input>>>()?;
        let candidates = {
            // One that names no grid, as under a later table, must not cost the others.
            let mut regularities = plain.regularities(&inputs);
            regularities.retain(|one| plain.with_assumptions(std::slice::from_ref(one)).is_some());
            plain.with_assumptions(&regularities)?
        };
        let mut broken = Vec::new();
        for input in &inputs {
            broken.extend(candidates.validate(input).ok()?);
        }
        for output in outputs {
            broken.extend(candidates.broken_by_answer(output));
        }
        let has_answers = outputs.iter().any(|output| output.contains(|c: char| c.is_ascii_digit()));
        let is_kept = |index: usize| {
            !broken.contains(&index) && (has_answers || candidates.assumptions[index].kind != AssumptionKind::Answer)
        };
        let kept: Vec<_> = (0..candidates.assumptions.len()).filter(|&index| is_kept(index)).collect();
        let kept: Vec<_> = kept.into_iter().map(|index| &candidates.assumptions[index]).collect();
        let is_wanted = |line| {
            let assumption = candidates.assumptions.iter().find(|it| it.line == line);
            assumption
                .is_none_or(|it| kept.iter().any(|it| it.line == line) && !super::regularities::is_implied(it, &kept))
        };
        let wanted = candidates.text.split_inclusive('\n').enumerate().filter(|(index, _)| is_wanted(index + 1));
        Self::parse(&wanted.map(|(_, line)| line).collect::<String>()).ok()
    }
}
