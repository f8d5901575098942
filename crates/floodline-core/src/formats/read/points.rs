//! Lines of `X Y Z` whose points lie on a grid, as GDAL and GMT write them.

use super::body::Body;
use super::cells::Separator;
use super::error::{Cause, Refusal};
use super::lines::{fields, lines};
use super::number::{self, Marks, Value};
use super::prose::is_any;
use super::sheet::Sheet;
use crate::grid::{Grid, narrow};

const X_WORDS: [&str; 7] = ["x", "lon", "long", "longitude", "easting", "col", "경도"];
const Y_WORDS: [&str; 6] = ["y", "lat", "latitude", "northing", "row", "위도"];
/// Fewer rows of heights form a whole lattice by chance, as `0 0`, `0 1`, `1 0` and `1 1` do.
const FEWEST_UNNAMED: usize = 6;
/// The same for a lattice with holes.
const FEWEST_WITH_HOLES: usize = 8;
/// The same for points in no order.
const FEWEST_SHUFFLED: usize = 16;

/// The distinct values of one coordinate.
struct Axis {
    values: Vec<i64>,
    is_descending: bool,
}

impl Axis {
    /// It runs the way that the coordinate first moves.
    fn of(points: &[[i64; 2]], which: usize) -> Self {
        let mut values: Vec<_> = points.iter().map(|point| point[which]).collect();
        let is_descending = values.iter().find(|&&value| value != values[0]).is_some_and(|&next| next < values[0]);
        values.sort_unstable();
        values.dedup();
        Self { values, is_descending }
    }

    fn place(&self, value: i64) -> usize {
        let place = self.values.partition_point(|&other| other < value);
        if self.is_descending { self.values.len() - 1 - place } else { place }
    }
}

/// Where points fall on a grid.
struct Lattice {
    rows: usize,
    cols: usize,
    /// For each cell, which point is there.
    cells: Vec<Option<u32>>,
    /// Whether three columns of heights would hardly look so.
    is_plain: bool,
}

impl Lattice {
    /// Rows follow the coordinate `row_axis`, or else the one that changes less often.
    fn of(points: &[[i64; 2]], row_axis: Option<usize>) -> Option<Self> {
        let changes = |which: usize| points.windows(2).filter(|pair| pair[0][which] != pair[1][which]).count();
        let slow = usize::from(changes(1) <= changes(0));
        let down = row_axis.unwrap_or(slow);
        let axes = [0, 1].map(|which| Axis::of(points, which));
        let (rows, cols) = (axes[down].values.len(), axes[1 - down].values.len());
        let count = rows.checked_mul(cols).filter(|&count| rows.min(cols) > 1 && count <= Grid::MAX_CELLS)?;
        (count * 3 <= points.len() * 4).then_some(())?;
        let place = |point: &[i64; 2], major: usize| [major, 1 - major].map(|which| axes[which].place(point[which]));
        let mut cells = vec![None; count];
        for (index, point) in (0..).zip(points) {
            let [row, col] = place(point, down);
            cells[row * cols + col].replace(index).is_none().then_some(())?;
        }
        let is_whole = count == points.len();
        let is_in_order = || points.is_sorted_by_key(|point| place(point, slow));
        let fewest = if is_whole { FEWEST_UNNAMED } else { FEWEST_WITH_HOLES };
        let is_plain =
            row_axis.is_some() || (is_whole && count >= FEWEST_SHUFFLED) || (points.len() >= fewest && is_in_order());
        (is_whole || is_plain).then_some(Self { rows, cols, cells, is_plain })
    }
}

/// Whether a grid's rows, written as a bare table, would be taken for points.
pub(crate) fn passes_for_points(grid: &Grid) -> bool {
    let points = || grid.values().chunks(3).map(|row| [row[0].into(), row[1].into()]).collect::<Vec<_>>();
    grid.cols() == 3 && Lattice::of(&points(), None).is_some_and(|lattice| lattice.is_plain)
}

/// The grid, and whether the lines are plainly points and not three columns of heights.
pub(super) fn read<'a>(body: &Body<'a>) -> Result<(Sheet<'a>, bool), Refusal<'a>> {
    let no_grid = || Refusal::new(body.text, Cause::NoGrid);
    let split = |separator: Separator, line: &'a str| {
        let mut cells = separator.split(line).filter(|cell| !cell.is_empty());
        Some([cells.next()?, cells.next()?, cells.next()?]).filter(|_| cells.next().is_none())
    };
    let value = |cell: &str| number::parse(cell, &mut Marks::new(cell.contains(',')));
    let parts = |&separator: &Separator| split(separator, body.first_line()).is_some_and(|[x, ..]| value(x).is_ok());
    let separator = Separator::ALL.into_iter().find(parts).ok_or_else(no_grid)?;
    let (mut points, mut heights) = (Vec::new(), Vec::new());
    for line in lines(body.text) {
        let [x, y, z] = split(separator, line).ok_or_else(no_grid)?;
        let coordinate = |cell| value(cell).ok().and_then(Value::nanos).ok_or_else(no_grid);
        points.push([coordinate(x)?, coordinate(y)?]);
        heights.push(z);
    }
    let mut names = fields(body.header.unwrap_or("")).filter(|&name| name != "#");
    let row_axis = match (names.next(), names.next()) {
        (Some(first), Some(second)) if is_any(first, &X_WORDS) && is_any(second, &Y_WORDS) => Some(1),
        (Some(first), Some(second)) if is_any(first, &Y_WORDS) && is_any(second, &X_WORDS) => Some(0),
        _ => None,
    };
    let lattice = Lattice::of(&points, row_axis).ok_or_else(no_grid)?;

    let mut sheet = Sheet::new(body.text, false);
    let mut marks = Marks::default();
    for point in lattice.cells {
        let cell = point.map(|point| heights[point as usize]);
        let height = cell.map_or(Ok(Value::Missing), |cell| number::parse(cell, &mut marks));
        let at = cell.unwrap_or(body.text);
        sheet.push(height.map_err(|cause| Refusal::new(at, cause))?, at)?;
    }
    (sheet.rows, sheet.cols) = (narrow(lattice.rows), narrow(lattice.cols));
    sheet.notes.plain.extend(marks.notes());
    let prose = Body { header: body.header.filter(|_| row_axis.is_none()), ..*body };
    sheet.notes.skipped.extend(prose.prose());
    Ok((sheet, lattice.is_plain))
}
