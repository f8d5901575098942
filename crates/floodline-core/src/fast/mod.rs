//! Tuned solvers that only answer.
//!
//! A stepper must do what the pseudocode says. These need only reach the same number, so they skip whatever cannot
//! change it and keep about a byte a cell. They work in the grid's raw units.

mod bottleneck;
mod break_walls;
mod cheapest;
mod climbs;
mod components;
mod distances;
mod downhill;
mod flood;
mod forest;
mod growing_land;
mod islands;
mod long_count;
mod nearest_first;
mod neighbours;
mod orders;
mod peel;
mod picked;
mod queue;
mod rainwater;
#[cfg(test)]
mod tests;
mod tiles;
mod walk;
mod waves;

pub(crate) use bottleneck::{effort, ladder, last_day, maximin, percolation, swim};
pub(crate) use break_walls::break_walls;
pub(crate) use cheapest::cheapest;
pub(crate) use climbs::ClimbCounter;
pub(crate) use distances::{BOTTOMLESS, Distances};
pub(crate) use downhill::RouteCounter;
pub(crate) use forest::{count_sets, joining_edges, lightest_forest, spanning_tree};
pub(crate) use growing_land::{new_land, recede, safe_areas};
pub(crate) use islands::islands;
pub(crate) use nearest_first::NearestFirst;
pub(crate) use orders::{Listing, breadth_first, depth_first, finished_last, freed_first};
pub(crate) use peel::longest_climb;
pub(crate) use rainwater::rainwater;
pub(crate) use waves::{fewest_walls, maze, spread};
