use super::*;

const fn limits(lowest: i32, highest: i32, values: Values, passage: Passage) -> Limits {
    Limits { min_side: 1, max_side: 1000, max_cells: 1_000_000, square: false, lowest, highest, values, passage }
}

const DOWNHILL: Limits = limits(1, 10_000, Values::Any, Passage::Falling);
const KINDS: [(&str, Limits, Worst); 8] = [
    ("ladder", limits(0, 1_000_000_000, Values::Any, Passage::Low), worst::ladder),
    ("swim", limits(0, 0, Values::Permutation, Passage::Low), worst::ladder),
    ("maximin", limits(0, 1_000_000_000, Values::Any, Passage::High), worst::maximin),
    ("last-day", limits(1, 1, Values::Days, Passage::High), worst::last_day),
    ("downhill", DOWNHILL, worst::downhill),
    ("cheapest", limits(1, 9, Values::Any, Passage::Low), worst::cheapest),
    ("islands", limits(0, 1, Values::Any, Passage::Low), worst::islands),
    ("percolation", limits(1, 1, Values::Days, Passage::Low), worst::percolation),
];

fn sizes() -> impl Iterator<Item = (u32, u32)> {
    (1..=11).flat_map(|rows| (1..=11).map(move |cols| (rows, cols))).chain([(1, 500), (500, 2), (64, 65)])
}

/// The cells in the longest falling route from start to goal.
fn longest_fall(grid: &Grid) -> Option<u32> {
    let mut lengths = vec![None; grid.len()];
    for index in grid.lowest_first() {
        let cell = grid.cell(index as usize);
        let lower = grid.neighbours(cell).filter(|&next| grid.value(next) < grid.value(cell));
        let onward = if cell == grid.goal() { Some(0) } else { lower.filter_map(|it| lengths[grid.index(it)]).max() };
        lengths[index as usize] = onward.map(|length| length + 1);
    }
    lengths[0]
}

#[test]
fn every_shape_keeps_to_the_limits() {
    for (name, limits, worst) in KINDS {
        for &shape in Shape::ALL {
            for (rows, cols) in sizes() {
                let grid = grid(shape, rows, cols, rows * cols, &limits, worst).unwrap();
                assert!(limits.admits(&grid), "{name} {shape} {grid:?}");
            }
        }
    }
}

#[test]
fn every_falling_shape_has_a_route() {
    for &shape in Shape::ALL {
        for (rows, cols) in sizes() {
            let grid = grid(shape, rows, cols, rows + cols, &DOWNHILL, worst::downhill).unwrap();
            assert!(longest_fall(&grid).is_some(), "{shape} {grid:?}");
        }
    }
}

#[test]
fn a_large_spiral_falls_for_half_a_million_cells() {
    let grid = grid(Shape::Spiral, 1000, 1000, 0, &DOWNHILL, worst::downhill).unwrap();
    assert!(longest_fall(&grid) > Some(499_000));
}

#[test]
fn a_bad_size_is_refused() {
    for (rows, cols) in [(0, 5), (4097, 4096), (u32::MAX, u32::MAX)] {
        let refusal = grid(Shape::Hills, rows, cols, 0, &DOWNHILL, worst::downhill);
        assert_eq!(refusal, Err(GridError::BadSize { rows, cols }));
    }
}

#[test]
fn shapes_have_one_name_everywhere() {
    for &shape in Shape::ALL {
        assert_eq!(shape.id().parse(), Ok(shape));
        assert_eq!(serde_json::to_value(shape).unwrap(), shape.id());
    }
    assert_eq!("hill".parse::<Shape>(), Err(UnknownShape));
}
