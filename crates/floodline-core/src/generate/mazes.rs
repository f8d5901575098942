//! Corridors from the top-left cell to the bottom-right one. Each cell holds its depth along them, and a hedge 0.

use super::Rng;
use super::relief::Size;

const MOVES: [(i32, i32); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// A maze without loops, dug by a random depth-first search. Its rooms are the cells with even coordinates.
pub fn maze(size: Size, rng: &mut Rng) -> Vec<i32> {
    let mut depths = size.fill(|_, _| 0);
    depths[0] = 1;
    let mut trail = vec![(0, 0)];
    while let Some(&(row, col)) = trail.last() {
        let (mut choices, mut count) = (MOVES, 0);
        for (down, right) in MOVES {
            let (next_row, next_col) = (row + 2 * down, col + 2 * right);
            if size.contains(next_row, next_col) && depths[size.index(next_row, next_col)] == 0 {
                choices[count as usize] = (down, right);
                count += 1;
            }
        }
        if count == 0 {
            trail.pop();
            continue;
        }
        let (down, right) = choices[rng.below(count) as usize];
        let depth = depths[size.index(row, col)];
        depths[size.index(row + down, col + right)] = depth + 1;
        depths[size.index(row + 2 * down, col + 2 * right)] = depth + 2;
        trail.push((row + 2 * down, col + 2 * right));
    }
    // An even side leaves the goal beyond the last room.
    let (last_row, last_col) = (size.rows - 1, size.cols - 1);
    let depth = depths[size.index(last_row & !1, last_col & !1)];
    depths[size.index(last_row & !1, last_col)] = depth + last_col % 2;
    depths[size.index(last_row, last_col)] = depth + last_col % 2 + last_row % 2;
    depths
}

/// A maze with short cuts, so that there is more than one route to count.
pub fn with_loops(size: Size, rng: &mut Rng) -> Vec<i32> {
    let mut depths = maze(size, rng);
    for row in (0..size.rows).step_by(2) {
        for col in (0..size.cols).step_by(2) {
            let (down, right) = MOVES[rng.below(4) as usize];
            if rng.below(3) == 0 && size.contains(row + 2 * down, col + 2 * right) {
                let beyond = depths[size.index(row + 2 * down, col + 2 * right)];
                depths[size.index(row + down, col + right)] = depths[size.index(row, col)].midpoint(beyond);
            }
        }
    }
    depths
}

/// Two arms that wind inwards from opposite corners and meet in the middle.
///
/// ```text
/// a a a a a a a
/// . . . . . . a
/// b b b b b . a
/// b . . . b . a
/// b . . . a a a
/// b . . . . . .
/// b b b b b b b
/// ```
pub fn spiral(size: Size) -> Vec<i32> {
    let (mut top, mut left, mut bottom, mut right) = (0, 0, size.rows - 1, size.cols - 1);
    let (mut from_start, mut from_goal) = (vec![(top, left)], vec![(bottom, right)]);
    let (mut upper, mut lower) = (&mut from_start, &mut from_goal);
    while bottom - top >= 4 && right - left >= 4 {
        upper.extend([(top, right), (bottom - 2, right), (bottom - 2, right - 2)]);
        lower.extend([(bottom, left), (top + 2, left), (top + 2, left + 2)]);
        (top, left, bottom, right) = (top + 2, left + 2, bottom - 2, right - 2);
        (upper, lower) = (lower, upper);
    }
    upper.push((top, right));

    let mut depths = size.fill(|_, _| 0);
    let (mut row, mut col, mut depth) = (0, 0, 1);
    depths[0] = depth;
    for &(turn_row, turn_col) in from_start.iter().chain(from_goal.iter().rev()) {
        while (row, col) != (turn_row, turn_col) {
            (row, col, depth) = (row + (turn_row - row).signum(), col + (turn_col - col).signum(), depth + 1);
            depths[size.index(row, col)] = depth;
        }
    }
    depths
}
