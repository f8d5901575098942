//! A grid as text, in forms that [`crate::read`] reads back.

mod graph_link;
mod graph_text;

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::formats::read::{Layout, has_numbers_in_corners, passes_for_points};
use crate::grid::{Grid, Input, narrow};

/// Where the text is going.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Style {
    /// A size line, then numbers between spaces.
    Judge,
    /// An array of arrays.
    Leetcode,
    /// Numbers between commas.
    Csv,
}

/// Writes a grid's values and walls. Start and goal are not kept; [`pack`] keeps them.
///
/// [`Layout::Flood`] and [`Layout::Sites`] give a list of cells, or heights where no list can say the same, as
/// with walls.
///
/// ```
/// use floodline_core::{Grid, read::Layout, write::{Style, write}};
///
/// let grid = Grid::new(1, 2, vec![8, 3])?;
/// assert_eq!(write(&grid, Layout::Heights, Style::Leetcode), "[[8,3]]\n");
/// assert_eq!(write(&grid, Layout::Flood, Style::Judge), "1 2\n1 2\n1 1\n");
/// # Ok::<(), floodline_core::GridError>(())
/// ```
#[must_use]
pub fn write(grid: &Grid, layout: Layout, style: Style) -> String {
    if let Input::Graph(graph) = grid.input() {
        return graph_text::write(graph, layout, style);
    }
    let fitted = layout.converted(grid).filter(|_| !layout.is_list() && layout != Layout::Heights);
    let grid = fitted.as_ref().unwrap_or(grid);
    if layout == Layout::Sources {
        return heights(&grid.mapped(|value| value.max(-1)), style, false);
    }
    if layout == Layout::Maze && has_numbers_in_corners(grid) {
        return heights(&grid.mapped(|value| if value == 0 { 0 } else { Grid::WALL }), style, false);
    }
    if !layout.is_list() {
        return heights(grid, style, false);
    }
    match cell_order(&grid.to_days()) {
        Some(order) => list(grid, &order, layout, style),
        // Two columns of whole numbers would read back as a list.
        None => heights(grid, style, grid.cols() == 2 && !grid.values().contains(&Grid::WALL)),
    }
}

/// Writes all of a grid in a form that is safe in a URL's fragment. [`crate::read::unpack`] reads it.
///
/// Links hold this form, so it never changes. Commas part the cells, slashes part the rows, and `x` is a wall.
/// These follow in this order, each only when needed: `;decimals:2` (if no value can show them), `;days:12`,
/// `;repeats:1,1/2,3` (the cells that a list names again), `;start:1,2`, `;goal:2,3`, `;neighbours:8`, `;breaks:2`.
/// A graph begins with `graph:`, and `docs/links.md` has its keys.
///
/// ```
/// use floodline_core::{Cell, Grid, write::pack};
///
/// let mut grid = Grid::new(2, 3, vec![80, 150, Grid::WALL, 100, -15, 30])?.with_decimals(1);
/// grid.set_start(Cell::new(1, 2))?;
/// assert_eq!(pack(&grid), "8,15,x/10,-1.5,3;start:1,2");
/// # Ok::<(), floodline_core::GridError>(())
/// ```
#[must_use]
pub fn pack(grid: &Grid) -> String {
    pack_part(grid, 0..grid.len())
}

/// What [`pack`] writes for a range of cells in reading order, for a caller that must not block. The parts join up.
#[doc(hidden)]
#[must_use]
pub fn pack_part(grid: &Grid, cells: Range<usize>) -> String {
    if let Input::Graph(graph) = grid.input() {
        return if cells.contains(&0) { graph_link::pack(graph) } else { String::new() };
    }
    let is_last = cells.contains(&(grid.len() - 1));
    let is_open = |&value: &i32| value != Grid::WALL;
    let first_open = grid.values().iter().position(is_open);
    // Unless some value needs every decimal place, the first one shows how many there are.
    let padded = first_open
        .filter(|first| cells.contains(first) && grid.decimals() > 0)
        .filter(|_| grid.values().iter().all(|value| !is_open(value) || value % 10 == 0));
    let mut out = Text::default();
    out.rows(grid, &Marks { between_cells: ",", between_rows: "/", wall: "x" }, padded, cells);
    if !is_last {
        return out.0;
    }
    if first_open.is_none() && grid.decimals() > 0 {
        out.text(";decimals:").number(grid.decimals().into());
    }
    if let Some(days) = grid.days() {
        out.text(";days:").number(days);
    }
    for (nth, cell) in grid.repeats().enumerate() {
        out.text(if nth == 0 { ";repeats:" } else { "/" }).number(cell.row).text(",").number(cell.col);
    }
    let (start, goal) = grid.default_ends();
    for (key, cell, usual) in [(";start:", grid.start(), start), (";goal:", grid.goal(), goal)] {
        if cell != usual {
            out.text(key).number(cell.row).text(",").number(cell.col);
        }
    }
    if grid.has_diagonals() {
        out.text(";neighbours:8");
    }
    if grid.breaks() != Grid::USUAL_BREAKS {
        out.text(";breaks:").number(grid.breaks());
    }
    out.0
}

fn heights(grid: &Grid, style: Style, show_point: bool) -> String {
    let mut out = Text::default();
    let marks = match style {
        Style::Judge => {
            out.number(grid.rows()).text(" ").number(grid.cols()).text("\n");
            Marks { between_cells: " ", between_rows: "\n", wall: "#" }
        }
        Style::Leetcode => {
            out.text("[[");
            Marks { between_cells: ",", between_rows: "],[", wall: "\"#\"" }
        }
        Style::Csv => {
            // A narrow first row could pass for a size line, one column for rows of digits, and three for points.
            if grid.cols() <= 2 || passes_for_points(grid) {
                out.number(grid.rows()).text(",").number(grid.cols()).text("\n");
            }
            Marks { between_cells: ",", between_rows: "\n", wall: "#" }
        }
    };
    let show_point = show_point && grid.decimals() == 0;
    let first_cell = out.0.len();
    out.rows(grid, &marks, None, 0..grid.len());
    if let Some(length) = out.0[first_cell..].find(marks.between_cells).filter(|_| show_point) {
        out.0.insert_str(first_cell + length, ".0");
    }
    out.text(if style == Style::Leetcode { "]]\n" } else { "\n" });
    out.0
}

/// The index of the cell that each entry names, unless walls or a gap at its head keep it from being a list.
fn cell_order(list: &Grid) -> Option<Vec<u32>> {
    Some(list.entries())
        .filter(|order| list.days() == Some(narrow(order.len())) && !list.values().contains(&Grid::WALL))
}

fn list(grid: &Grid, order: &[u32], layout: Layout, style: Style) -> String {
    let mut out = Text::default();
    let cells = order.iter().map(|&index| grid.cell(index as usize));
    if style == Style::Leetcode {
        let ([rows, cols, name], first) = match layout {
            Layout::Additions => (["m = ", ", n = ", ", positions = ["], 1),
            _ => (["row = ", ", col = ", ", cells = ["], 0),
        };
        out.text(rows).number(grid.rows()).text(cols).number(grid.cols()).text(name);
        for (day, cell) in cells.enumerate() {
            out.text(if day == 0 { "[" } else { ",[" })
                .number(cell.row - first)
                .text(",")
                .number(cell.col - first)
                .text("]");
        }
        out.text("]");
    } else {
        let gap = if style == Style::Csv { "," } else { " " };
        out.number(grid.rows());
        if layout != Layout::Sites || grid.rows() != grid.cols() {
            out.text(gap).number(grid.cols());
        }
        for cell in cells {
            out.text("\n").number(cell.row).text(gap).number(cell.col);
        }
    }
    out.text("\n");
    out.0
}

struct Marks {
    between_cells: &'static str,
    between_rows: &'static str,
    wall: &'static str,
}

/// A string that takes numbers without going through `fmt`, which is slow by the million.
#[derive(Default)]
struct Text(pub String);

impl Text {
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.0.push_str(text);
        self
    }

    pub fn number(&mut self, number: u32) -> &mut Self {
        self.digits(number, 0)
    }

    /// Writes `units` of the last of `decimals` places, without trailing zeros.
    pub fn weight(&mut self, units: i32, decimals: u8) -> &mut Self {
        let (mut digits, mut decimals) = (units.unsigned_abs(), usize::from(decimals));
        while decimals > 0 && digits % 10 == 0 {
            (digits, decimals) = (digits / 10, decimals - 1);
        }
        self.text(if units < 0 { "-" } else { "" }).digits(digits, decimals)
    }

    /// Writes `units` with a point before its last `decimals` digits.
    fn digits(&mut self, mut units: u32, decimals: usize) -> &mut Self {
        let mut reversed = [b'0'; 10];
        let mut length = 0;
        while units > 0 || length <= decimals {
            reversed[length] += (units % 10) as u8;
            units /= 10;
            length += 1;
        }
        for (place, &digit) in reversed[..length].iter().enumerate().rev() {
            if place + 1 == decimals {
                self.0.push('.');
            }
            self.0.push(char::from(digit));
        }
        self
    }

    /// Writes every cell without trailing zeros, which only the cell at `padded` keeps.
    fn rows(&mut self, grid: &Grid, marks: &Marks, padded: Option<usize>, cells: Range<usize>) {
        let cols = grid.cols() as usize;
        let mut col = cells.start.checked_sub(1).map_or(0, |before| before % cols + 1);
        for (&value, index) in grid.values().iter().skip(cells.start).zip(cells) {
            if col == cols {
                self.text(marks.between_rows);
                col = 0;
            } else if index > 0 {
                self.text(marks.between_cells);
            }
            col += 1;
            if value == Grid::WALL {
                self.text(marks.wall);
                continue;
            }
            let (mut units, mut decimals) = (value.unsigned_abs(), usize::from(grid.decimals()));
            while decimals > 0 && units % 10 == 0 && padded != Some(index) {
                (units, decimals) = (units / 10, decimals - 1);
            }
            self.text(if value < 0 { "-" } else { "" }).digits(units, decimals);
        }
    }
}
