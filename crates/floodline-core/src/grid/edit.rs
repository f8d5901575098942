//! Changes to a grid. Each gives a new one, so whoever keeps the old one can undo it.

use crate::grid::{Cell, Grid, GridError, narrow};

/// While a list is being edited, what the cells that it leaves out hold.
const UNLISTED: i32 = i32::MAX;

/// A drag with a round brush. Its points are joined side by side, so a fast drag leaves no gaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stroke<'a> {
    /// The cells that the pointer was seen on.
    pub points: &'a [Cell],
    /// How many cells the brush reaches past its centre.
    pub radius: u16,
}

impl<'a> Stroke<'a> {
    /// A drag through `points`.
    #[must_use]
    pub const fn new(points: &'a [Cell], radius: u16) -> Self {
        Self { points, radius }
    }
}

/// A change to a grid. A list of cells stays a list: its places are numbered again from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit<'a> {
    /// Gives a cell the height that a person typed, or `#` for a wall. In a list, the cell moves to that place.
    Type(Cell, &'a str),
    /// Adds so many units of the last decimal place along a stroke, and fewer towards its rim.
    /// A grid with no negative height is not lowered past 0.
    Raise(Stroke<'a>, i32),
    /// Makes walls.
    Wall(Stroke<'a>),
    /// Opens walls, each at the height of a neighbour.
    Erase(Stroke<'a>),
    /// Moves the start.
    Start(Cell),
    /// Moves the goal.
    Goal(Cell),
    /// Cuts or extends the grid to so many rows and columns. New cells repeat the edge, or come last in a list.
    Resize(u32, u32),
    /// Makes the grid a list in which the cells of a stroke come next, from this place on. Earlier places stay.
    Order(Stroke<'a>, u32),
    /// Makes the grid a list with the cells of a stroke at its end, those that it names already included.
    Append(Stroke<'a>),
    /// Makes the grid a list that leaves out the cells of a stroke.
    Unlist(Stroke<'a>),
    /// Gives the cells of a stroke one value, in units of the last decimal place: in a maze, 0 or 1.
    Paint(Stroke<'a>, i32),
    /// Turns each 0 into 1, and every other number into 0.
    Invert,
}

impl Grid {
    /// [`Grid::edited`], where `read_value` gives a typed height in billionths, or `None` for a wall.
    pub(crate) fn edited_with(
        &self,
        edit: &Edit,
        read_value: fn(&str) -> Result<Option<i64>, GridError>,
    ) -> Result<Self, GridError> {
        let edited = match *edit {
            Edit::Type(cell, text) => self.typed(self.inside(cell)?, read_value(text)?),
            Edit::Raise(stroke, amount) => self.raised(stroke, amount),
            Edit::Wall(stroke) => self.painted(stroke, Self::WALL),
            Edit::Erase(stroke) => self.erased(stroke),
            Edit::Start(cell) => {
                let mut grid = self.clone();
                grid.set_start(cell).map(|()| grid)
            }
            Edit::Goal(cell) => {
                let mut grid = self.clone();
                grid.set_goal(cell).map(|()| grid)
            }
            Edit::Resize(rows, cols) => self.resized(rows, cols),
            Edit::Order(stroke, place) => {
                let list = self.to_days();
                let mut cells = list.trace(stroke)?;
                cells.retain(|&cell| i64::from(list.value(cell)) >= i64::from(place));
                list.listed_at(&cells, place)
            }
            Edit::Append(stroke) => self.to_days().appended(stroke),
            Edit::Unlist(stroke) => self.to_days().painted(stroke, UNLISTED),
            Edit::Paint(stroke, value) => self.to_heights().painted(stroke, value),
            Edit::Invert => Ok(self.mapped(|value| if value == Self::WALL { value } else { (value == 0).into() })),
        };
        Ok(edited?.with_repeats_of(self, Some))
    }

    fn typed(&self, cell: Cell, billionths: Option<i64>) -> Result<Self, GridError> {
        let Some(mut units) = billionths else {
            return self.painted(Stroke::new(&[cell], 0), Self::WALL);
        };
        let mut decimals = Self::MAX_DECIMALS;
        while decimals > 0 && units % 10 == 0 {
            (units, decimals) = (units / 10, decimals - 1);
        }
        if self.days().is_some() {
            let place = u32::try_from(units).ok().filter(|&place| place > 0 && decimals == 0);
            return self.listed_at(&[cell], place.ok_or(GridError::NotAPlace)?);
        }
        let fit = |units: i64| i32::try_from(units).ok().filter(|&fit| fit != Self::WALL).ok_or(GridError::OutOfRange);
        let mut values = self.loose_values();
        values[self.index(cell)] = Self::WALL;
        // The grid keeps only the decimal places that some height still needs.
        let unit = |decimals: u8| 10_i64.pow(decimals.into());
        let is_enough = |places: u8| {
            let dropped = unit(self.decimals().saturating_sub(places));
            dropped == 1 || values.iter().all(|&value| value == Self::WALL || i64::from(value) % dropped == 0)
        };
        while !is_enough(decimals) {
            (units, decimals) = (units * 10, decimals + 1);
        }
        for value in values.iter_mut().filter(|value| **value != Self::WALL) {
            *value = fit(i64::from(*value) * unit(decimals) / unit(self.decimals()))?;
        }
        values[self.index(cell)] = fit(units)?;
        Ok(self.refilled(values)?.with_decimals(decimals))
    }

    fn raised(&self, stroke: Stroke, amount: i32) -> Result<Self, GridError> {
        let is_list = self.days().is_some();
        let has_floor = !is_list && self.span().is_some_and(|(lowest, _)| lowest >= 0);
        let (floor, ceiling) = (if has_floor { 0 } else { -i32::MAX }, i32::MAX - i32::from(is_list));
        let mut values = self.loose_values();
        for (value, cover) in values.iter_mut().zip(self.cover(stroke)?) {
            if cover > 0 && *value != Self::WALL && *value <= ceiling {
                let share = (u64::from(amount.unsigned_abs()) * u64::from(cover)).div_ceil(u8::MAX.into());
                let change = i32::try_from(share).unwrap_or(i32::MAX) * amount.signum();
                // In a list, half a place further, so that the cell passes the one that it would tie with.
                let past = if is_list { amount.signum() } else { 0 };
                let change = change.saturating_mul(1 + i32::from(is_list)).saturating_add(past);
                *value = value.saturating_add(change).min(ceiling).max(floor);
            }
        }
        self.refilled(values)
    }

    fn painted(&self, stroke: Stroke, paint: i32) -> Result<Self, GridError> {
        let mut values = self.loose_values();
        for (value, cover) in values.iter_mut().zip(self.cover(stroke)?) {
            if cover > 0 {
                *value = paint;
            }
        }
        self.refilled(values)
    }

    fn appended(&self, stroke: Stroke) -> Result<Self, GridError> {
        let mut entries = self.entries();
        let open = self.trace(stroke)?.into_iter().filter(|&cell| self.height(cell).is_some());
        entries.extend(open.map(|cell| narrow(self.index(cell))).take(Self::MAX_CELLS - entries.len()));
        Ok(self.listing(&entries))
    }

    fn erased(&self, stroke: Stroke) -> Result<Self, GridError> {
        let (mut values, lowest) = (self.loose_values(), self.span().map_or(1, |(lowest, _)| lowest));
        for (index, cover) in self.cover(stroke)?.into_iter().enumerate() {
            if cover > 0 && values[index] == Self::WALL {
                let beside = self.neighbours(self.cell(index)).next();
                values[index] = beside.map_or(lowest, |cell| values[self.index(cell)]);
            }
        }
        self.refilled(values)
    }

    fn resized(&self, rows: u32, cols: u32) -> Result<Self, GridError> {
        let mut values = Vec::with_capacity(Self::cell_count(rows, cols)?);
        let (old, lowest) = (self.loose_values(), self.span().map_or(1, |(lowest, _)| lowest));
        for row in 1..=rows {
            for col in 1..=cols {
                values.push(match old[self.index(Cell::new(row.min(self.rows()), col.min(self.cols())))] {
                    kept if self.contains(Cell::new(row, col)) => kept,
                    _ if self.days().is_some() => UNLISTED - 1,
                    Self::WALL => lowest,
                    edge => edge,
                });
            }
        }
        self.rebuilt(Self::new(rows, cols, values)?)
    }

    /// This list with `cells` taken out and put back, once each, from `place` on.
    fn listed_at(&self, cells: &[Cell], place: u32) -> Result<Self, GridError> {
        let mut values = self.loose_values();
        for &cell in cells {
            values[self.index(cell)] = Self::WALL;
        }
        let rest = self.refilled(values)?;
        let (mut values, last) = (rest.values().to_vec(), rest.days().unwrap_or(0));
        let first = self.place_among_firsts(place).min(last + 1).max(1).cast_signed();
        for value in values.iter_mut().filter(|value| **value >= first) {
            *value = if *value > last.cast_signed() { UNLISTED } else { *value + narrow(cells.len()).cast_signed() };
        }
        for (place, &cell) in (first..).zip(cells) {
            if values[self.index(cell)] == Self::WALL {
                values[self.index(cell)] = place;
            }
        }
        self.refilled(values)
    }

    /// The values, ready to change. In a list only their order matters, so there is room between them.
    fn loose_values(&self) -> Vec<i32> {
        let mut values = self.values().to_vec();
        if let Some(days) = self.days() {
            for value in values.iter_mut().filter(|value| **value != Self::WALL) {
                *value = if value.cast_unsigned() > days { UNLISTED } else { *value * 2 };
            }
        }
        values
    }

    fn refilled(&self, values: Vec<i32>) -> Result<Self, GridError> {
        self.rebuilt(Self::new(self.rows(), self.cols(), values)?)
    }

    /// Makes a grid of loose values into the same kind of grid as this one.
    fn rebuilt(&self, loose: Self) -> Result<Self, GridError> {
        let mut grid = if self.days().is_some() {
            let days = narrow(loose.values().iter().filter(|&&value| value != Self::WALL && value != UNLISTED).count());
            let places = loose.to_days().values().iter().map(|&place| place.min(days.cast_signed() + 1)).collect();
            Self::new(loose.rows(), loose.cols(), places)?.with_days(days)
        } else {
            loose.with_decimals(self.decimals())
        };
        // Ends that were never moved follow the corners.
        let (first, last) = self.default_ends();
        let kept = |end: Cell, usual: Cell| (end != usual && grid.height(end).is_some()).then_some(end);
        let (start, goal) = (kept(self.start(), first), kept(self.goal(), last));
        start.map_or(Ok(()), |cell| grid.set_start(cell))?;
        goal.map_or(Ok(()), |cell| grid.set_goal(cell))?;
        Ok(grid.with_settings_of(self))
    }

    /// The cells along a stroke's middle, each beside the one before.
    fn trace(&self, stroke: Stroke) -> Result<Vec<Cell>, GridError> {
        let mut cells: Vec<Cell> = Vec::new();
        for &point in stroke.points {
            let to = self.inside(point)?;
            let mut at = cells.pop().unwrap_or(to);
            let (down, across) = (i64::from(at.row.abs_diff(to.row)), i64::from(at.col.abs_diff(to.col)));
            // Positive while the next edge that the line crosses is between two rows.
            let mut lead = down - across;
            cells.push(at);
            while at != to {
                if lead > 0 {
                    at.row = if to.row > at.row { at.row + 1 } else { at.row - 1 };
                    lead -= 2 * across;
                } else {
                    at.col = if to.col > at.col { at.col + 1 } else { at.col - 1 };
                    lead += 2 * down;
                }
                cells.push(at);
            }
        }
        Ok(cells)
    }

    /// How fully a stroke covers each cell: 255 along its middle, and 0 out of its reach.
    fn cover(&self, stroke: Stroke) -> Result<Vec<u8>, GridError> {
        let (mut cover, middle, radius) = (vec![0; self.len()], self.trace(stroke)?, u32::from(stroke.radius));
        let rim = u64::from(radius).pow(2) + u64::from(radius) + 1;
        // A wide brush overlaps itself so much that it need not be put down on every cell.
        for &Cell { row, col } in middle.iter().step_by(radius as usize / 4 + 1).chain(middle.last()) {
            for y in row.saturating_sub(radius).max(1)..=(row + radius).min(self.rows()) {
                for x in col.saturating_sub(radius).max(1)..=(col + radius).min(self.cols()) {
                    let away = u64::from(y.abs_diff(row)).pow(2) + u64::from(x.abs_diff(col)).pow(2);
                    let share = u8::try_from((rim.saturating_sub(away) * 255).div_ceil(rim)).unwrap_or(u8::MAX);
                    let held = &mut cover[self.index(Cell::new(y, x))];
                    *held = share.max(*held);
                }
            }
        }
        Ok(cover)
    }
}
