//! The algorithms, each a lazy state machine whose phases follow its pseudocode.

pub mod bfs;
pub mod bisect;
pub mod dfs;
pub mod dijkstra;
pub mod kruskal;
pub mod pass_counts;
pub mod sweep;
pub mod union_find;
