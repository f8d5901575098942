//! The judges, in a file for each family of problems.

mod islands;
mod mazes;
mod routes;
mod slopes;

use super::judge::Judge;

pub(super) static FAMILIES: &[&[Judge]] = &[mazes::JUDGES, routes::JUDGES, islands::JUDGES, slopes::JUDGES];
