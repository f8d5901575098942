//! Chooses the inputs whose records are to show the cause of a difference.

/// A longer input takes too long to record.
const MOST_BYTES: usize = 400;
/// Of those on which the programs agree: the longest, the latest, which are near the difference, and those with other outputs.
const LONGEST: usize = 6;
const NEAREST: usize = 8;
const VARIED: usize = 6;
/// Of the others: so many with different outputs, and as many again from all through the search.
const DIFFERING: usize = 5;

struct Example {
    input: String,
    /// The accepted program's.
    output: String,
}

/// The small inputs that both programs have answered.
#[derive(Default)]
pub(super) struct Examples {
    agreed: Vec<Example>,
    differing: Vec<Example>,
}

/// The latest with each output, and then all from the latest back.
fn varied(examples: &[Example]) -> impl Iterator<Item = &Example> {
    let mut firsts: Vec<&Example> = Vec::new();
    for example in examples.iter().rev() {
        if firsts.iter().all(|it| it.output != example.output) {
            firsts.insert(firsts.partition_point(|it| it.output < example.output), example);
        }
    }
    firsts.into_iter().chain(examples.iter().rev())
}

impl Examples {
    pub fn add(&mut self, input: &str, output: &str, is_agreed: bool) {
        if input.len() + output.len() < MOST_BYTES {
            let examples = if is_agreed { &mut self.agreed } else { &mut self.differing };
            examples.push(Example { input: input.into(), output: output.into() });
        }
    }

    /// The longest come first, as they show most of what a program does. The input to be `explained` is left out.
    pub fn chosen(&self, explained: &str) -> Vec<String> {
        let mut chosen = Vec::new();
        let mut take = |examples: &mut dyn Iterator<Item = &Example>, count: usize| {
            let end = chosen.len() + count;
            for Example { input, .. } in examples {
                if chosen.len() < end && input != explained && !chosen.contains(input) {
                    chosen.push(input.clone());
                }
            }
        };
        let mut by_length: Vec<&Example> = Vec::new();
        for example in &self.agreed {
            by_length.insert(by_length.partition_point(|it| it.input.len() >= example.input.len()), example);
        }
        take(&mut by_length.into_iter(), LONGEST);
        take(&mut self.agreed.iter().rev(), NEAREST);
        take(&mut varied(&self.agreed), VARIED);
        take(&mut varied(&self.differing), DIFFERING);
        take(&mut self.differing.iter().step_by((self.differing.len() / DIFFERING).max(1)), DIFFERING);
        chosen
    }
}
