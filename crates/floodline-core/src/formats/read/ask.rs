//! Where an input has several readings, the user is asked, and is offered only those that really read.

use super::error::{Cause, Refusal};
use super::legend::Proposal;
use super::{Options, Reading};

/// One question may lead to another, so the readings are tried in a tree. These bound it.
const MOST_TRIES: u32 = 24;
const MOST_OFFERED: usize = 6;

impl Cause {
    /// Whether nothing is wrong with the input, but it can be read in several ways or has more than is needed.
    #[must_use]
    pub fn is_question(&self) -> bool {
        self.is_only_a_doubt()
            || matches!(
                self,
                Self::LeftOver { .. } | Self::UnknownSymbol { .. } | Self::SizeAlone | Self::SizeOrRow { .. }
            )
    }

    /// Whether a reading can be taken unasked if it turns out to be the only one. Dropping or guessing never can.
    fn is_only_a_doubt(&self) -> bool {
        matches!(
            self,
            Self::WhichEnds
                | Self::WhichColumns
                | Self::WhichGraph
                | Self::InnerWalls
                | Self::MaybeNoEdge { .. }
                | Self::VertexGaps { .. }
                | Self::CaseOnly { .. }
                | Self::RoundedAlike
        )
    }
}

struct Search<'r, 'a> {
    read: &'r dyn Fn(&Options) -> Result<Reading, Refusal<'a>>,
    tries: u32,
    /// The readings that give different grids.
    found: Vec<(Proposal, Reading)>,
    needs_asking: bool,
    /// The first reading that failed.
    fault: Option<Refusal<'a>>,
}

impl Search<'_, '_> {
    fn explore(&mut self, options: &Options, choices: Vec<Proposal>) {
        for choice in choices {
            if self.tries == MOST_TRIES || self.found.len() == MOST_OFFERED {
                return;
            }
            self.tries += 1;
            let mut chosen = Options { format: choice.format.or(options.format), ..options.clone() };
            chosen.legend.extend(choice.legend);
            match (self.read)(&chosen) {
                Ok(reading) if self.found.iter().any(|(_, other)| other.grid == reading.grid) => {}
                Ok(reading) => self.found.push((Proposal { format: chosen.format, legend: chosen.legend }, reading)),
                Err(next) if next.cause.is_question() => {
                    let before = self.found.len();
                    self.explore(&chosen, next.choices);
                    self.needs_asking |= self.found.len() > before && !next.cause.is_only_a_doubt();
                }
                Err(fault) => _ = self.fault.get_or_insert(fault),
            }
        }
    }
}

/// The one reading of an input, or else a refusal with the choices that read.
pub(super) fn read_or_ask<'a>(
    options: &Options,
    read: &dyn Fn(&Options) -> Result<Reading, Refusal<'a>>,
) -> Result<Reading, Refusal<'a>> {
    let mut refusal = match read(options) {
        Ok(reading) => return Ok(reading),
        Err(refusal) => refusal,
    };
    let mut search =
        Search { read, tries: 0, found: Vec::new(), needs_asking: !refusal.cause.is_only_a_doubt(), fault: None };
    search.explore(options, std::mem::take(&mut refusal.choices));
    match (search.found.len(), search.fault.take()) {
        (1, _) if !search.needs_asking => return Ok(search.found.remove(0).1),
        (0, Some(mut fault)) if refusal.cause.is_question() => {
            let remedies = std::mem::take(&mut fault.choices);
            search.explore(options, remedies);
            refusal = fault;
        }
        _ => {}
    }
    Err(refusal.offering(search.found.into_iter().map(|(choice, _)| choice).collect()))
}
