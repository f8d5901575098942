use super::*;
use crate::grid::Passage;

fn noise(rows: u32, cols: u32) -> Grid {
    let mut rng = Rng::new(7);
    Grid::new(rows, cols, (0..rows * cols).map(|_| rng.between(1, 1_000_000)).collect()).unwrap()
}

fn has_peak(grid: &Grid) -> bool {
    let is_peak = |cell| grid.neighbours(cell).filter(|&next| grid.value(next) < grid.value(cell)).count() == 4;
    (0..grid.len()).any(|index| is_peak(grid.cell(index)))
}

#[test]
fn a_local_fault_on_a_large_grid_costs_only_small_trials() {
    let mut cells = 0;
    let small = shrink(&noise(1000, 1000), None, &mut |grid| {
        cells += grid.len();
        has_peak(grid)
    });
    assert_eq!(small.values(), [1, 1, 1, 1, 2, 1, 1, 1, 1]);
    assert!(cells < 10_000, "{cells}");
}

#[test]
fn work_is_bounded_when_nothing_smaller_fails() {
    for (rows, cols) in [(1, 1), (20, 20), (1, 50_000), (600, 600)] {
        let (grid, mut trials, mut cells) = (noise(rows, cols), 0, 0);
        let same = shrink(&grid, None, &mut |tried| {
            (trials, cells) = (trials + 1, cells + tried.len());
            false
        });
        assert_eq!(same, grid);
        assert!(trials <= MAX_TRIALS && cells <= 4 * grid.len() + SPARE_CELLS);
    }
}

#[test]
fn every_trial_keeps_to_the_limits() {
    for values in [Values::Any, Values::Permutation, Values::Days] {
        let (lowest, highest, passage) = (0, 1_000_000, Passage::Low);
        let limits =
            Limits { min_side: 4, max_side: 50, max_cells: 2500, square: true, lowest, highest, values, passage };
        let small = shrink(&limits.rank(noise(30, 30)), Some(&limits), &mut |grid| {
            assert!(limits.admits(grid));
            has_peak(grid)
        });
        assert!(has_peak(&small));
        assert_eq!((small.rows(), small.cols()), (4, 4));
    }
}

#[test]
fn walls_decimals_and_moved_ends_stay_only_where_they_matter() {
    let mut values = noise(9, 9).values().to_vec();
    (values[3], values[41]) = (Grid::WALL, Grid::WALL);
    let mut grid = Grid::new(9, 9, values).unwrap().with_decimals(2);
    grid.set_start(Cell::new(5, 5)).unwrap();
    grid.set_goal(Cell::new(2, 2)).unwrap();
    assert_eq!(shrink(&grid, None, &mut |_| true), Grid::new(1, 1, vec![1]).unwrap());

    let small = shrink(&grid, None, &mut |grid| {
        let right = Cell::new(grid.start().row, grid.start().col + 1);
        grid.decimals() == 2 && grid.start().col > 1 && grid.contains(right) && grid.height(right).is_none()
    });
    assert_eq!((small.values(), small.start(), small.decimals()), (&[1, 1, Grid::WALL][..], Cell::new(1, 2), 2));
}

#[test]
fn cells_that_a_list_leaves_out_stay_out() {
    let grid = Grid::new(1, 5, vec![1, 2, 4, 3, 4]).unwrap().with_days(3);
    let small =
        shrink(&grid, None, &mut |grid| grid.days().is_some_and(|days| days > 0 && days as usize + 2 == grid.len()));
    assert_eq!((small.days(), small.span(), small.len()), (Some(1), Some((1, 2)), 3));
}

#[test]
fn a_fault_in_a_maze_is_found_by_moving_the_goal() {
    let downhill = crate::Problem::find("downhill").unwrap();
    for seed in 1..=3 {
        let maze = downhill.generate(crate::Shape::Maze, 200, 200, seed).unwrap();
        let small = downhill.method("plain-bfs").unwrap().shrink(&maze.into()).unwrap().unwrap();
        assert!(small.len() <= 25, "seed {seed}: {}×{}", small.rows(), small.cols());
    }
}
