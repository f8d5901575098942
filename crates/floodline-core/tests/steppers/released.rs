//! The methods of release 228f12e.

use floodline_core::Method;

use crate::grids::method;

const RELEASED: [(&str, &str); 9] = [
    ("ladder", "dijkstra bisect undirected settle-on-push"),
    ("last-day", "union-find water-wall bisect dijkstra bisect-revisit water-4 never-up"),
    ("downhill", "memo height-order plain-dfs memo-zero plain-bfs"),
    ("effort", "dijkstra union-find bisect"),
    ("swim", "dijkstra union-find bisect"),
    ("maximin", "dijkstra union-find bisect"),
    ("cheapest", "dijkstra a-star right-down"),
    ("islands", "union-find bfs quick-union"),
    ("percolation", "union-find bisect"),
];

pub fn released_methods() -> impl Iterator<Item = Method> {
    RELEASED.into_iter().flat_map(|(problem, ids)| ids.split(' ').map(move |id| method(problem, id)))
}
