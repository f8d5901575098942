//! The algorithms, each a lazy state machine whose phases follow its pseudocode.

pub mod attempts;
pub mod bellman_ford;
pub mod bfs;
pub mod bisect;
mod climbs;
pub mod dfs;
pub mod dijkstra;
pub mod fewest_moves;
pub mod kruskal;
pub mod pairs;
pub mod pass_counts;
pub mod rounds;
pub mod straight_lines;
pub mod sweep;
pub mod traversal;
pub mod union_find;
