//! The judges, in a file for each family of problems.

mod distances;
mod islands;
mod mazes;
mod recognise;
mod routes;
mod searches;
mod sets;
mod slopes;

use std::sync::LazyLock;

use super::judge::{Declaration, Judge};

static FAMILIES: &[&[Declaration]] = &[
    mazes::JUDGES,
    routes::JUDGES,
    islands::JUDGES,
    slopes::JUDGES,
    searches::JUDGES,
    distances::JUDGES,
    sets::JUDGES,
];
static ALL: LazyLock<Vec<Judge>> = LazyLock::new(|| FAMILIES.iter().copied().flatten().map(Judge::new).collect());

impl Judge {
    /// Every judge.
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        ALL.iter()
    }

    /// Their ids. Unlike [`Judge::all`], this reads no judge's shape.
    pub fn ids() -> impl Iterator<Item = &'static str> {
        FAMILIES.iter().copied().flatten().map(|declaration| declaration.id)
    }

    /// The judge with this id.
    #[must_use]
    pub fn find(id: &str) -> Option<&'static Self> {
        Self::all().find(|judge| judge.id() == id)
    }
}
