//! The kinds of large input that a program is tried on: each method's worst case, the extremes, and ordinary ground.

use floodline_core::narrow;
use floodline_core::read::Layout;
use floodline_core::{Exercise, Grid, Kind, Limits, Method, Shape, Trap, Values};

/// Rows and columns, or vertices and edges.
pub(super) type Size = (u32, u32);

/// Python's usual limit on recursion. Where only the very longest path would reach it, judges take programs that leave it so.
const USUAL_DEPTH: u32 = 1000;
const SAFE_DEPTH: u32 = 950;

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
    Graph(Trap),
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
        let families = if exercise.is_on_graph() { Self::of_graphs(exercise) } else { Self::of_grids(exercise) };
        let mut different = Vec::<(Self, Grid)>::new();
        for (family, look) in families.into_iter().filter_map(|it| Some((it, it.grid(it.size(81))?))) {
            match different.iter_mut().find(|(other, its)| other.aspect == family.aspect && *its == look) {
                Some((same, _)) => same.is_extreme |= family.is_extreme,
                None => different.push((family, look)),
            }
        }
        different.into_iter().map(|(family, _)| family).collect()
    }

    /// Each costs a run at the judge's size, so only the traps that its problem has are set.
    fn of_graphs(exercise: Exercise) -> Vec<Self> {
        let Limits { lowest, highest, .. } = exercise.limits();
        let is_searched = exercise.problem.layout().has_direction();
        let applies = |trap: &&Trap| match trap {
            Trap::Stale => is_searched && (0..highest).contains(&lowest),
            Trap::BackwardChain | Trap::Star => !is_searched || lowest < 0,
            Trap::Diamonds => is_searched,
            Trap::Rings => lowest < 0,
            _ => true,
        };
        // Points have no edges to choose.
        let has_edges =
            exercise.judge.is_some_and(|judge| judge.trap(Trap::Star, 4, 6).is_ok_and(|it| it.size().1 < 6));
        let family = |&trap| Self { exercise, pattern: Pattern::Graph(trap), aspect: Aspect::Square, is_extreme: true };
        if has_edges { Trap::ALL.iter().filter(applies).map(family).collect() } else { vec![family(&Trap::Dense)] }
    }

    fn of_grids(exercise: Exercise) -> Vec<Self> {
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
        families
    }

    /// For about so many cells, within the limits.
    pub fn size(self, cells: u32) -> Size {
        let limits = self.exercise.limits();
        if let Pattern::Graph(trap) = self.pattern {
            return graph_size(&limits, trap, cells);
        }
        let cells = cells.min(limits.max_cells);
        let within = |side: u32| side.clamp(limits.min_side, limits.max_side);
        match self.aspect {
            Aspect::Square => (within(cells.isqrt()), within(cells.isqrt())),
            Aspect::Wide(rows) => (rows, within(cells / rows)),
            Aspect::Tall(cols) => (within(cells / cols), cols),
        }
    }

    /// The cells of a grid, or the vertices and edges of a graph.
    pub fn extent(self, (rows, cols): Size) -> u32 {
        if self.exercise.is_on_graph() { rows + cols } else { rows * cols }
    }

    pub fn largest(self) -> Size {
        self.size(u32::MAX)
    }

    /// `None` if the judge could give no such grid.
    pub fn grid(self, (rows, cols): Size) -> Option<Grid> {
        if let Pattern::Graph(trap) = self.pattern {
            return self.exercise.judge?.trap(trap, rows, cols).ok();
        }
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
            Pattern::Generated(..) | Pattern::Graph(_) | Pattern::Low => each(&|_, _| lowest),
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

/// For about so many vertices and edges together. Both grow as powers of that, so a dense judge's graphs stay dense.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "no more than the limit")]
fn graph_size(limits: &Limits, trap: Trap, extent: u32) -> Size {
    let power = f64::from(extent).log(f64::from(limits.max_side + limits.max_cells)).min(1.0);
    let scaled = |most: u32| f64::from(most).powf(power).round() as u32;
    let vertices = scaled(limits.max_side).max(limits.min_side);
    let is_deep = matches!(trap, Trap::Chain | Trap::BackwardChain | Trap::Diamonds);
    (
        if is_deep && limits.max_side == USUAL_DEPTH { vertices.min(SAFE_DEPTH) } else { vertices },
        scaled(limits.max_cells),
    )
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
        for judge in Judge::all().filter(|judge| !judge.problem().layout().is_graph()) {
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

    #[test]
    fn every_judge_of_graphs_has_traps_at_every_size_that_it_could_give() {
        for judge in Judge::all().filter(|judge| judge.problem().layout().is_graph()) {
            let families = Family::all(judge.into());
            assert!(families.iter().any(|it| it.largest().0 == judge.limits().max_side), "{judge:?}");
            for (family, extent) in families.into_iter().flat_map(|it| [36, 400, 5000].map(|extent| (it, extent))) {
                let grid = family.grid(family.size(extent));
                assert_eq!(grid.map(|grid| judge.breach(&grid)), Some(None), "{judge:?} {extent}");
            }
        }
    }

    #[test]
    fn the_traps_of_size_are_sprung() {
        assert!(answer("cses-1671", Pattern::Graph(Trap::Chain)).ends_with(" 99999000000000"));
        assert_eq!(answer("boj-11657", Pattern::Graph(Trap::Rings)), "-1");
        assert_eq!(answer("boj-11724", Pattern::Graph(Trap::Lonely)), "999");
        assert_eq!(answer("boj-1916", Pattern::Graph(Trap::Stale)), (50_000 + 99_999).to_string());
    }
}
