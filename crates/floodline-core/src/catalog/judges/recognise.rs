//! Which judge an input is for. A grid alone does not tell: the same digits mean opposite things to two of them.

use std::sync::Arc;

use super::Judge;
use crate::formats::read::{Case, Naming};

/// Room for a whole statement. Every judge reads a text up to this long.
const LONGEST_STATEMENT: usize = 1 << 16;
/// Room for the largest arguments that any judge passes.
const LONGEST_CALL: usize = 1 << 21;

impl Judge {
    /// The judges that an input is known to be for: it is a sample of theirs, or names its arguments as only one does.
    /// There are two where two sites set the same problem.
    #[must_use]
    pub fn recognise(bytes: &[u8]) -> Vec<&'static Self> {
        // A long input is read only if it names anything.
        let has_names = memchr::memchr2(b'=', b':', &bytes[..bytes.len().min(LONGEST_STATEMENT)]).is_some();
        let is_known = |judge: &&Self| {
            let has_own_names = judge.has_own_names();
            let longest = if has_own_names && has_names { LONGEST_CALL } else { LONGEST_STATEMENT };
            let Some(Ok(cases)) = (bytes.len() <= longest).then(|| judge.read(bytes)) else { return false };
            cases[0].is_sample || (has_own_names && judge.is_named_in(&cases[0]))
        };
        Self::all().filter(is_known).collect()
    }

    /// The judges that could have given a short input: it has their form, keeps to their limits, and any output that
    /// comes with it is theirs. Each is only a guess.
    #[must_use]
    pub fn guess(bytes: &[u8]) -> Vec<&'static Self> {
        let could_give = |judge: &&Self| {
            let fits = |case: &Case| {
                let reply = || judge.reply(&Arc::new(case.grid.clone()), None, case.number);
                let is_output = |given| reply().is_some_and(|reply| judge.accepts(&reply.output, given));
                judge.breach(&case.grid).is_none() && case.expected.as_deref().is_none_or(is_output)
            };
            bytes.len() <= LONGEST_STATEMENT && judge.read(bytes).is_ok_and(|cases| cases.iter().all(fits))
        };
        Self::all().filter(could_give).collect()
    }

    fn argument_names(&self) -> Vec<&'static str> {
        self.signature().map_or(Vec::new(), |signature| signature.arguments.iter().map(|each| each.name).collect())
    }

    fn has_own_names(&self) -> bool {
        let names = self.argument_names();
        !names.is_empty() && Self::all().all(|other| other == self || other.argument_names() != names)
    }

    /// Anyone may call a table `matrix`, so one name counts only on a grid that the judge could give.
    fn is_named_in(&self, case: &Case) -> bool {
        case.naming == Naming::Own && (self.argument_names().len() > 1 || self.breach(&case.grid).is_none())
    }
}
