//! Breadth-first search a whole distance at a time, on [tiles of bits](super::tiles).

use std::hint::select_unpredictable;

use super::tiles::{Part, Tiling, parts_of};
use crate::grid::Grid;

#[derive(Clone, Copy)]
struct Tile {
    /// The cells that the wave has yet to reach.
    open: u64,
    /// The cells that it has ever been beside.
    touched: u64,
    /// The cells whose touch puts the tile on the list: none while it is there, and otherwise at least the open ones.
    wakers: u64,
}

impl Tile {
    /// Says whether the tile has to be listed.
    #[inline(always)]
    fn touch(&mut self, cells: u64) -> bool {
        self.touched |= cells;
        let wakes = cells & self.wakers != 0;
        if wakes {
            self.wakers = 0;
        }
        wakes
    }
}

/// The cells at one distance. A tile stays listed while the wave crosses it, so most moves leave the list as it is.
struct Wave<const HAS_DIAGONALS: bool> {
    tiling: Tiling<HAS_DIAGONALS>,
    tiles: Vec<Tile>,
    listed: Vec<Part>,
}

impl<const HAS_DIAGONALS: bool> Wave<HAS_DIAGONALS> {
    fn new(tiling: Tiling<HAS_DIAGONALS>, open: &[u64], listed: Vec<Part>) -> Self {
        let mut tiles: Vec<_> = open.iter().map(|&open| Tile { open, touched: 0, wakers: open }).collect();
        for part in &listed {
            tiles[part.tile].open &= !part.cells;
            tiles[part.tile].wakers = 0;
        }
        Self { tiling, tiles, listed }
    }

    fn has_reached(&self, part: Part) -> bool {
        part.cells & !self.tiles[part.tile].open != 0
    }

    /// Spreads until it meets an open `goal` or dies out. Gives its last distance, and whether it met the goal.
    fn spread(&mut self, goal: Part) -> (i64, bool) {
        let mut distance = 0;
        while !self.has_reached(goal) {
            if self.listed.len() == 1 {
                distance += self.follow(goal.tile);
            }
            self.touch_neighbours();
            self.enter_touched();
            if self.listed.is_empty() {
                return (distance, false);
            }
            distance += 1;
        }
        (distance, true)
    }

    #[inline(never)]
    fn touch_neighbours(&mut self) {
        let tiling = self.tiling;
        let tiles = &mut self.tiles[..];
        for nth in 0..self.listed.len() {
            let part = self.listed[nth];
            tiles[part.tile].touched |= Tiling::<HAS_DIAGONALS>::beside(part.cells);
            tiling.beyond(
                part,
                #[inline(always)]
                |beyond| {
                    if tiles[beyond.tile].touch(beyond.cells) {
                        self.listed.push(beyond);
                    }
                },
            );
        }
    }

    /// Moves on to the open cells that it has touched. Which tiles have none cannot be foreseen, so there is no branch.
    #[inline(never)]
    fn enter_touched(&mut self) {
        let (tiles, listed) = (&mut self.tiles[..], &mut self.listed[..]);
        let mut kept = 0;
        for nth in 0..listed.len() {
            let place = listed[nth].tile;
            let tile = &mut tiles[place];
            let cells = tile.touched & tile.open;
            tile.open ^= cells;
            tile.wakers = select_unpredictable(cells == 0, tile.open, 0);
            listed[kept] = Part { tile: place, cells };
            kept += usize::from(cells != 0);
        }
        self.listed.truncate(kept);
    }

    /// Moves on for as long as it lies in one tile, as along a corridor, and gives the distance. It stops short of the
    /// goal's tile. The wave stays in a register, or each move would wait for the last one's trip through memory.
    #[inline(never)]
    fn follow(&mut self, goal_tile: usize) -> i64 {
        let tiling = self.tiling;
        let tiles = &mut self.tiles[..];
        let mut part = self.listed[0];
        let mut distance = 0;
        tiles[part.tile].wakers = tiles[part.tile].open;
        while part.tile != goal_tile {
            let exits = tiling.exits(part.tile, |tile| tiles[tile].open);
            let mut left = tiles[part.tile].open;
            let mut inside = Tiling::<HAS_DIAGONALS>::beside(part.cells) & left;
            while part.cells & exits == 0 && inside != 0 {
                (part.cells, left, distance) = (inside, left ^ inside, distance + 1);
                inside = Tiling::<HAS_DIAGONALS>::beside(inside) & left;
            }
            tiles[part.tile].open = left;
            let (mut ways_out, mut onward) = (0, part);
            tiling.beyond(part, |beyond| {
                if beyond.cells & tiles[beyond.tile].open != 0 {
                    (ways_out, onward) = (ways_out + 1, beyond);
                }
            });
            if inside != 0 || ways_out != 1 || onward.tile == goal_tile {
                break;
            }
            part = Part { cells: onward.cells & tiles[onward.tile].open, ..onward };
            tiles[part.tile].open ^= part.cells;
            distance += 1;
        }
        tiles[part.tile].wakers = 0;
        self.listed[0] = part;
        distance
    }

    /// Spreads over all the `free` cells that it can, and touches their neighbours.
    #[inline(never)]
    fn flood(&mut self, free: &[u64], stack: &mut Vec<Part>) {
        let tiling = self.tiling;
        let tiles = &mut self.tiles[..free.len()];
        stack.clone_from(&self.listed);
        while let Some(Part { tile, mut cells }) = stack.pop() {
            let open = tiles[tile].open & free[tile];
            // Several moves at a time, since it cannot be foreseen which is the last.
            let grown = |cells| cells | Tiling::<HAS_DIAGONALS>::beside(cells) & open;
            loop {
                let before = grown(grown(grown(cells)));
                cells = grown(before);
                if cells == before {
                    break;
                }
            }
            tiles[tile].open &= !cells;
            tiles[tile].touched |= Tiling::<HAS_DIAGONALS>::beside(cells);
            tiling.beyond(
                Part { tile, cells },
                #[inline(always)]
                |beyond| {
                    let other = &mut tiles[beyond.tile];
                    if other.touch(beyond.cells) {
                        self.listed.push(beyond);
                    }
                    let cells = beyond.cells & other.open & free[beyond.tile];
                    if cells != 0 {
                        other.open ^= cells;
                        stack.push(Part { cells, ..beyond });
                    }
                },
            );
        }
    }
}

/// The fewest moves from start to goal over cells that hold 0.
pub(crate) fn maze(grid: &Grid) -> Option<i64> {
    (grid.value(grid.start()) == 0 && grid.value(grid.goal()) == 0).then_some(())?;
    if grid.has_diagonals() { fewest_moves::<true>(grid) } else { fewest_moves::<false>(grid) }
}

fn fewest_moves<const HAS_DIAGONALS: bool>(grid: &Grid) -> Option<i64> {
    let tiling = Tiling::<HAS_DIAGONALS>::new(grid);
    let mut wave = Wave::new(tiling, &tiling.cells_where(grid, |value| value == 0), vec![tiling.part(grid.start())]);
    let (moves, is_met) = wave.spread(tiling.part(grid.goal()));
    is_met.then_some(moves)
}

/// The days until the cells that hold 1 have reached all that hold 0.
pub(crate) fn spread(grid: &Grid) -> Option<i64> {
    let tiling: Tiling = Tiling::new(grid);
    let sources = parts_of(&tiling.cells_where(grid, |value| value == 1));
    let mut wave = Wave::new(tiling, &tiling.cells_where(grid, |value| value == 0), sources);
    let (days, _) = wave.spread(Part::NOWHERE);
    wave.tiles.iter().all(|tile| tile.open == 0).then_some(days)
}

/// The fewest walls on a route. A wave floods all that it can for nothing, and the walls that it touches are the next.
pub(crate) fn fewest_walls(grid: &Grid) -> i64 {
    let tiling: Tiling = Tiling::new(grid);
    let free = tiling.cells_where(grid, |value| value == 0);
    let mut wave = Wave::new(tiling, &tiling.cells_where(grid, |_| true), vec![tiling.part(grid.start())]);
    let mut walls = i64::from(grid.value(grid.start()) != 0);
    let mut stack = Vec::new();
    loop {
        wave.flood(&free, &mut stack);
        if wave.has_reached(tiling.part(grid.goal())) {
            return walls;
        }
        wave.enter_touched();
        walls += 1;
    }
}
