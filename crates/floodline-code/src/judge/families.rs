//! The kinds of large grid that a program is tried on: each method's worst case, the extremes, and ordinary ground.

use floodline_core::narrow;
use floodline_core::read::Layout;
use floodline_core::{Exercise, Grid, Kind, Limits, Method, Shape, Values};

/// Rows and columns.
pub(super) type Size = (u32, u32);

#[derive(Clone, Copy)]
pub(super) enum Pattern {
    Generated(Method, Shape),
    /// The lowest value everywhere: no walls, no land, or one source in a corner.
    Low,
    /// The highest: solid wall, all land, or all sources.
    High,
    /// One corridor that turns at each side, and falls all the way. It is the longest route.
    Winding,
    /// The same upside down. With no short cut, a recursion that climbs must go all the way, in whatever order it looks.
    Climbing,
    /// Every cell is one higher than the one before it, along a route that covers the grid.
    Ramp,
    /// A rim of the highest value round a floor of the lowest, with the start at the lowest. It has the largest answer.
    Basin,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aspect {
    Square,
    /// With so many rows.
    Wide(u32),
    /// With so many columns.
    Tall(u32),
}

/// A kind of grid at any size.
#[derive(Clone, Copy)]
pub(super) struct Family {
    pub exercise: Exercise,
    pub pattern: Pattern,
    pub aspect: Aspect,
    /// Whether it is there for what goes wrong only at the largest size, and not just for its trend.
    pub is_extreme: bool,
}

impl Family {
    /// In the order in which to try them. The first is the worst case of a slow method, where there is one.
    pub fn all(exercise: Exercise) -> Vec<Self> {
        let Exercise { problem, .. } = exercise;
        let limits = exercise.limits();
        let mut methods: Vec<_> = problem.methods().filter(|method| method.kind() != Kind::Wrong).collect();
        let usual = methods[0];
        methods.sort_by_key(|method| method.kind() != Kind::Slow);
        let square = |pattern, is_extreme| Self { exercise, pattern, aspect: Aspect::Square, is_extreme };
        let worst = |&method: &Method| square(Pattern::Generated(method, Shape::Worst), false);
        let extremes: &[_] = match problem.layout() {
            Layout::Maze => &[Pattern::Low, Pattern::Winding],
            Layout::Walls | Layout::Sources => &[Pattern::Low, Pattern::Winding, Pattern::High],
            Layout::Heights if problem.has_ends() => &[Pattern::High, Pattern::Winding, Pattern::Basin],
            _ => &[Pattern::High, Pattern::Winding, Pattern::Climbing, Pattern::Basin, Pattern::Ramp],
        };
        let mut families: Vec<_> = methods.iter().map(worst).collect();
        if !limits.square && limits.max_side > 4 * limits.max_cells.isqrt() {
            let rows = (limits.max_cells / limits.max_side).max(limits.min_side).max(3);
            families.insert(1, Self { aspect: Aspect::Wide(rows), ..families[0] });
        }
        for aspect in [Aspect::Wide(limits.min_side), Aspect::Tall(limits.min_side)] {
            let patterns =
                [extremes[0], Pattern::Generated(usual, Shape::Noise)].into_iter().filter(|_| !limits.square);
            families.extend(patterns.map(|pattern| Self { aspect, ..square(pattern, true) }));
        }
        families.extend(extremes.iter().map(|&pattern| square(pattern, true)));
        families
            .extend([Shape::Hills, Shape::Noise, Shape::Spiral].map(|it| square(Pattern::Generated(usual, it), false)));

        let mut different = Vec::<(Self, Grid)>::new();
        for (family, look) in families.into_iter().filter_map(|it| Some((it, it.grid(it.size(81))?))) {
            match different.iter_mut().find(|(other, its)| other.aspect == family.aspect && *its == look) {
                Some((same, _)) => same.is_extreme |= family.is_extreme,
                None => different.push((family, look)),
            }
        }
        different.into_iter().map(|(family, _)| family).collect()
    }

    /// For about so many cells, within the limits.
    pub fn size(self, cells: u32) -> Size {
        let limits = self.exercise.limits();
        let cells = cells.min(limits.max_cells);
        let within = |side: u32| side.clamp(limits.min_side, limits.max_side);
        match self.aspect {
            Aspect::Square => (within(cells.isqrt()), within(cells.isqrt())),
            Aspect::Wide(rows) => (rows, within(cells / rows)),
            Aspect::Tall(cols) => (within(cells / cols), cols),
        }
    }

    pub fn largest(self) -> Size {
        self.size(u32::MAX)
    }

    /// `None` if the judge could give no such grid.
    pub fn grid(self, (rows, cols): Size) -> Option<Grid> {
        if let Pattern::Generated(method, shape) = self.pattern {
            return self.exercise.fit(&method.generate(shape, rows, cols, 1).ok()?);
        }
        let limits = self.exercise.limits();
        let grid = Grid::new(rows, cols, self.values((rows, cols))).ok()?;
        self.exercise.fit(&match limits.values {
            Values::Any => grid,
            Values::Permutation => {
                let ranks = grid.to_days().values().iter().map(|day| day - 1 + limits.lowest).collect();
                Grid::new(rows, cols, ranks).ok()?
            }
            _ => grid.to_days(),
        })
    }

    fn values(self, (rows, cols): Size) -> Vec<i32> {
        let layout = self.exercise.problem.layout();
        let (lowest, highest) = match self.exercise.limits() {
            Limits { values: Values::Any, lowest, highest, .. } => (lowest, highest),
            _ => (0, i32::MAX),
        };
        let cells = rows * cols;
        let below_highest = |by: u32| highest.saturating_sub_unsigned(by).max(lowest);
        let each = |value: &dyn Fn(u32, u32) -> i32| (0..cells).map(|nth| value(nth / cols, nth % cols)).collect();
        let mut values: Vec<i32> = match self.pattern {
            Pattern::Generated(..) | Pattern::Low => each(&|_, _| lowest),
            Pattern::High => each(&|_, _| highest),
            Pattern::Ramp => each(&|row, col| {
                below_highest(cells - 1 - row * cols - if row % 2 == 0 { col } else { cols - 1 - col })
            }),
            Pattern::Basin => each(&|row, col| {
                let is_rim = row == 0 || col == 0 || row == rows - 1 || col == cols - 1;
                if is_rim && row + col > 0 { highest } else { lowest }
            }),
            Pattern::Climbing => {
                let falling = Self { pattern: Pattern::Winding, ..self }.values((rows, cols));
                falling.into_iter().map(|value| highest - value + lowest).collect()
            }
            Pattern::Winding => {
                let heights = highest.abs_diff(lowest);
                let is_land = layout == Layout::Heights && heights == 1;
                let hedge = if layout == Layout::Sources { Grid::WALL } else { i32::from(!is_land) * highest };
                let mut values: Vec<_> = each(&|_, _| hedge);
                // A route that must fall can be no longer than there are heights.
                let longest = if heights > rows + cols { heights } else { cells };
                for (nth, index) in corridor((rows, cols), longest).into_iter().enumerate() {
                    values[index as usize] = if is_land { highest } else { below_highest(narrow(nth) + 1) };
                }
                values
            }
        };
        match layout {
            Layout::Sources => values[0] = 1,
            Layout::Maze | Layout::Walls => {
                values[0] = 0;
                values[cells as usize - 1] = 0;
            }
            _ => {}
        }
        values
    }
}

/// The cells, no more than `longest`, of a route from the first to the last that runs along every other row.
fn corridor((rows, cols): Size, longest: u32) -> Vec<u32> {
    let most_passes = rows.div_ceil(2).min(longest.saturating_sub(rows) / cols).max(1);
    // An odd number ends on the right, above the goal.
    let passes = most_passes - (1 - most_passes % 2);
    let mut route = Vec::new();
    for pass in 0..passes {
        let first = 2 * pass * cols;
        let col = |along| if pass % 2 == 0 { along } else { cols - 1 - along };
        route.extend((pass > 0).then(|| first - cols + col(0)));
        route.extend((0..cols).map(|along| first + col(along)));
    }
    route.extend((2 * passes..=rows).map(|row| row * cols - 1));
    route
}

#[cfg(test)]
mod tests {
    use floodline_core::Judge;

    use super::*;

    fn answer(judge: &str, pattern: Pattern) -> String {
        let exercise = Exercise::find(judge).unwrap();
        let family = Family { exercise, pattern, aspect: Aspect::Square, is_extreme: true };
        exercise.expected(&[family.grid(family.largest()).unwrap()]).unwrap()
    }

    #[test]
    fn the_extremes_are_extreme() {
        assert_eq!(answer("boj-2178", Pattern::Winding), (49 * 101 + 2).to_string());
        assert_eq!(answer("leetcode-329", Pattern::Ramp), "40000");
        assert_eq!(answer("leetcode-329", Pattern::Climbing), (99 * 201 + 3).to_string());
        assert_eq!(answer("leetcode-407", Pattern::Basin), (198 * 198 * 20_000).to_string());
        assert_eq!(answer("leetcode-1631", Pattern::Basin), "999999");
        assert_eq!(answer("leetcode-200", Pattern::Winding), "1");
        assert_eq!(answer("boj-1520", Pattern::Winding), "1");
    }

    #[test]
    fn every_judge_has_extremes_that_it_could_give_and_thin_ones_reach_its_longest_side() {
        for judge in Judge::all() {
            let limits = judge.limits();
            let extremes: Vec<_> = Family::all(judge.into()).into_iter().filter(|family| family.is_extreme).collect();
            assert!(extremes.iter().filter(|family| family.aspect == Aspect::Square).count() >= 2, "{judge:?}");
            assert_eq!(extremes.iter().map(|family| family.largest().0).max(), Some(limits.max_side), "{judge:?}");
            assert_eq!(extremes.iter().map(|family| family.largest().1).max(), Some(limits.max_side), "{judge:?}");
            for family in extremes {
                let size = if family.aspect == Aspect::Square { family.size(2500) } else { family.largest() };
                assert_eq!(judge.breach(&family.grid(size).unwrap()), None, "{judge:?}");
            }
        }
    }
}
