//! The judges, in a file for each family of problems.

mod islands;
mod mazes;
mod recognise;
mod routes;
mod slopes;

use super::judge::Judge;

static FAMILIES: &[&[Judge]] = &[mazes::JUDGES, routes::JUDGES, islands::JUDGES, slopes::JUDGES];

impl Judge {
    /// Every judge.
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        FAMILIES.iter().copied().flatten()
    }

    /// The judge with this id.
    #[must_use]
    pub fn find(id: &str) -> Option<&'static Self> {
        Self::all().find(|judge| judge.id == id)
    }
}
