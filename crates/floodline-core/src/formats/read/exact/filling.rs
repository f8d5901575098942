//! Takes one case's tokens into the fields of a judge's shape. Only a value that means nothing is refused: one that
//! is merely past the judge's limits is not.

use std::ops::RangeInclusive;

use floodline_shape::{Columns, Expr};

use crate::formats::fields::{Fields, Role};
use crate::formats::read::error::{Cause, Refusal, shorten};
use crate::grid::{Graph, Grid, narrow};

/// Any two points that are no farther out have a distance that an edge can weigh.
const FARTHEST_POINT: i64 = 500_000_000;

pub(super) struct Filling<'f> {
    pub fields: &'f Fields,
    columns: Columns,
    /// Each field's latest value.
    values: Vec<i64>,
}

impl<'f> Filling<'f> {
    pub fn new(fields: &'f Fields) -> Self {
        Self { fields, columns: fields.blank(), values: vec![0; fields.roles.len()] }
    }

    /// The value of a count.
    pub fn count(&self, count: &Expr) -> u32 {
        count.of(&self.values).max(0).try_into().unwrap_or(u32::MAX)
    }

    /// The same, but a count that the input has not given is taken to be what was `seen`.
    pub fn count_or(&mut self, count: &Expr, seen: u32) -> u32 {
        if let Expr::Field(place) = *count
            && self.columns[place].is_empty()
        {
            self.push(place, seen.into());
        }
        self.count(count)
    }

    /// The rows and columns that it has been given, or 1 and the vertices of a graph that is no matrix.
    pub fn size(&self) -> (u32, u32) {
        let side = |role| Some(self.count(&Expr::Field(self.fields.place(role)?)));
        match side(Role::Side) {
            Some(n) if self.fields.has(Role::Table) => (n, n),
            Some(n) => (1, n),
            None => (side(Role::Rows).unwrap_or(1), side(Role::Cols).unwrap_or(1)),
        }
    }

    fn push(&mut self, place: usize, value: i64) {
        self.values[place] = value;
        self.columns[place].push(value);
    }

    pub fn take<'a>(&mut self, place: usize, token: &'a str) -> Result<(), Refusal<'a>> {
        let fields = self.fields;
        let value = match fields.roles[place] {
            Role::Shows(hidden) => return self.take(hidden, token),
            Role::Table => self.cell(place, token)?,
            Role::Rows | Role::Cols | Role::Side => count(token, 1)?.into(),
            Role::Count => count(token, 0)?.into(),
            Role::Breaks | Role::Limit => within(token, 0..=i32::MAX.into())?,
            Role::Weight => within(token, (-i32::MAX).into()..=i32::MAX.into())?,
            Role::X | Role::Y => within(token, -FARTHEST_POINT..=FARTHEST_POINT)?,
            _ => within(token, fields.range_at(place, &self.values))?,
        };
        self.push(place, value);
        Ok(())
    }

    fn cell<'a>(&self, place: usize, token: &'a str) -> Result<i64, Refusal<'a>> {
        let fields = self.fields;
        let written = match whole(token) {
            Err(_) if fields.has_words() => fields.shape.value_of(token),
            number => Some(number?),
        };
        let Some(written) = written.filter(|&written| fields.held(written).is_some()) else {
            let symbols: Vec<_> = fields.symbols.iter().map(|pair| pair.0).collect();
            return Err(if symbols.is_empty() {
                Refusal::new(token, Cause::OutOfRange)
            } else {
                not_allowed(token, symbols.join(", "))
            });
        };
        if fields.is_graph() {
            let cells = &self.columns[place];
            let side = self.size().1 as usize;
            // Where every vertex is joined to itself, a 0 there shows that this is a map and no matrix.
            if written == 0 && cells.len().is_multiple_of(side + 1) && fields.diagonal() == Some(1) {
                return Err(not_allowed(token, "1".into()));
            }
            // Whether an edge that only one of its ends lists is there, no judge says.
            let mirror = cells.get(cells.len() % side * side + cells.len() / side);
            if mirror.is_some_and(|&mirror| mirror != written) {
                return Err(Refusal::new(token, Cause::NotSymmetric));
            }
        }
        Ok(written)
    }

    /// `at` is where the case begins.
    pub fn grid<'a>(&self, at: &'a str) -> Result<Grid, Refusal<'a>> {
        let cause = match self.size() {
            _ if !self.fields.is_graph() => Cause::NoGrid,
            (_, 0) => Cause::NoGraph,
            _ => Cause::GraphTooLarge { limit: Graph::MAX_SIZE },
        };
        self.fields.grid(&self.columns).ok_or(Refusal::new(at, cause))
    }
}

fn whole(token: &str) -> Result<i64, Refusal<'_>> {
    use std::num::IntErrorKind::{NegOverflow, PosOverflow};
    token.parse().map_err(|error: std::num::ParseIntError| match error.kind() {
        PosOverflow | NegOverflow => Refusal::new(token, Cause::OutOfRange),
        _ if token.contains("...") || token.contains('…') => Refusal::new(token, Cause::Elided),
        _ => Refusal::new(token, Cause::NotWhole { text: shorten(token) }),
    })
}

fn within(token: &str, range: RangeInclusive<i64>) -> Result<i64, Refusal<'_>> {
    let number = Some(whole(token)?).filter(|number| range.contains(number));
    number.ok_or_else(|| not_allowed(token, format!("{}…{}", range.start(), range.end())))
}

/// A number of rows, of lines or of anything else that a grid bounds.
pub(super) fn count(token: &str, lowest: i64) -> Result<u32, Refusal<'_>> {
    within(token, lowest..=narrow(Grid::MAX_CELLS).into()).map(|count| count.try_into().unwrap_or(0))
}

fn not_allowed(token: &str, allowed: String) -> Refusal<'_> {
    Refusal::new(token, Cause::NotAllowed { text: shorten(token).into(), allowed: allowed.into() })
}
