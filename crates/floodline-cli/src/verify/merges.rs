//! The check of a proof about islands over time.

use anyhow::{Context, Result, ensure};

use super::board::{Board, Place};

/// Each cell's island so far. A merge renames the smaller island, so no cell is renamed more than 24 times.
struct Islands {
    names: Vec<usize>,
    /// Each island's cells form a ring.
    next: Vec<usize>,
    sizes: Vec<usize>,
}

impl Islands {
    fn new(board: &Board) -> Self {
        Self { names: board.cells().collect(), next: board.cells().collect(), sizes: vec![1; board.heights.len()] }
    }

    /// Whether they were two islands.
    fn merge(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.names[a], self.names[b]);
        let (small, large) = if self.sizes[a] < self.sizes[b] { (a, b) } else { (b, a) };
        if small == large {
            return false;
        }
        let mut cell = small;
        for _ in 0..self.sizes[small] {
            (self.names[cell], cell) = (large, self.next[cell]);
        }
        self.next.swap(small, large);
        self.sizes[large] += self.sizes[small];
        true
    }
}

/// Each merge joins two islands where they touch, and at no time is land left touching another island. So the islands
/// are the cells so far, less the merges so far.
pub fn merges(board: &Board, answer: &str, merges: &[[Place; 2]]) -> Result<()> {
    // When a cell becomes land: at its turn, or as the water falls past it.
    let time = |cell: usize| match board.heights[cell]? {
        turn if board.is_list() => (turn <= board.days).then_some(turn),
        height => Some(-height),
    };
    let mut arrivals: Vec<_> = board.cells().filter_map(|cell| Some((time(cell)?, cell))).collect();
    arrivals.sort_unstable();
    let pairs: Result<Vec<_>> = merges.iter().map(|pair| board.chain(pair, false, |_| true, |_| true)).collect();
    let mut pairs = pairs.context("a merge")?.into_iter().peekable();

    let (mut islands, mut count, mut counts) = (Islands::new(board), 0, Vec::new());
    for arrived in arrivals.chunk_by(|a, b| a.0 == b.0) {
        let now = arrived[0].0;
        let is_land = |cell: usize| time(cell).is_some_and(|time| time <= now);
        count += arrived.len();
        while let Some(pair) = pairs.next_if(|pair| pair.iter().all(|&cell| is_land(cell))) {
            ensure!(islands.merge(pair[0], pair[1]), "the merge at {} joins nothing", board.name(pair[0]));
            count -= 1;
        }
        for &(_, cell) in arrived {
            let is_whole = board.around(cell).all(|next| !is_land(next) || islands.names[next] == islands.names[cell]);
            ensure!(is_whole, "{} touches another island", board.name(cell));
        }
        counts.push((now, count));
    }
    ensure!(pairs.next().is_none(), "a merge is not on land");

    let expected = if board.is_list() {
        let count_at =
            |turn| counts[..counts.partition_point(|&(time, _)| time <= turn)].last().map_or(0, |last| last.1);
        (1..=board.days).map(|turn| count_at(turn).to_string()).collect::<Vec<_>>().join(" ")
    } else {
        counts.iter().map(|&(_, count)| count).max().unwrap_or(0).to_string()
    };
    ensure!(answer == expected, "the islands do not come to the answer");
    Ok(())
}
