//! The stdin of the starters: each problem's first method as a plain Python program, in `drivers/starters`.
//!
//! Rows and columns count from 0, and a name that is more than letters and digits is in double quotes.
//!
//! | problem | lines |
//! | --- | --- |
//! | on a table | `ROWS COLS`; the rows, with `#` for a marked wall; and those that it heeds of the start, the goal, the number of neighbours, the breaks and the length of the list |
//! | `new-land` | `ROWS COLS TURNS`; a cell for each turn |
//! | `distances`, `negative-edges` | the vertices; the start; `directed` or `undirected`; the number of edges; `u v w` for each |
//! | `spanning-tree` | the vertices; the number of edges; `u v w` for each |
//! | `traverse` | the vertices, smallest first; the start; `directed` or `undirected`; the number of edges; `u v` for each |
//! | `order` | the same with no start |
//! | `connect` | the items; the number of operations; `union p q` or `find p` for each |

use std::fmt::{self, Write};
use std::sync::Arc;

use floodline_core::read::Layout;
use floodline_core::write::{Style, write};
use floodline_core::{Answer, Cell, Graph, Grid, GridError, Problem};

/// An input as the problem's starter reads it.
///
/// # Errors
/// As for [`Problem::prepare`].
pub fn starter_input(problem: &Problem, grid: &Arc<Grid>) -> Result<String, GridError> {
    let grid = problem.prepare(grid)?;
    let mut text = String::new();
    // Writing to a string cannot fail.
    _ = match grid.graph() {
        Some(graph) => write_graph(&mut text, problem.layout(), graph, &grid),
        None if problem.layout() == Layout::Additions => write_turns(&mut text, &grid),
        None => write_table(&mut text, problem, &grid),
    };
    Ok(text)
}

fn write_table(text: &mut String, problem: &Problem, grid: &Grid) -> fmt::Result {
    *text = write(grid, Layout::Heights, Style::Judge);
    if problem.has_ends() {
        write_cell(text, grid.start())?;
        write_cell(text, grid.goal())?;
    }
    let neighbours = problem.takes_diagonals().then_some(if grid.has_diagonals() { 8 } else { 4 });
    let breaks = problem.takes_breaks().then_some(grid.breaks());
    [neighbours, breaks, grid.days()].iter().flatten().try_for_each(|setting| writeln!(text, "{setting}"))
}

fn write_turns(text: &mut String, list: &Grid) -> fmt::Result {
    let entries = list.entries();
    writeln!(text, "{} {} {}", list.rows(), list.cols(), entries.len())?;
    entries.iter().try_for_each(|&index| write_cell(text, list.cell(index as usize)))
}

fn write_cell(text: &mut String, cell: Cell) -> fmt::Result {
    writeln!(text, "{} {}", cell.row - 1, cell.col - 1)
}

fn write_graph(text: &mut String, layout: Layout, graph: &Graph, grid: &Grid) -> fmt::Result {
    let name = |vertex| {
        let name = graph.name(vertex);
        if name.chars().all(char::is_alphanumeric) { name } else { format!("\"{name}\"") }
    };
    let is_sorted = matches!(layout, Layout::Links | Layout::Arcs);
    let vertices = if is_sorted { graph.smallest_first() } else { (0..graph.vertices()).collect() };
    writeln!(text, "{}", vertices.into_iter().map(name).collect::<Vec<_>>().join(" "))?;
    if layout.has_start() {
        writeln!(text, "{}", name(grid.start().col - 1))?;
    }
    if layout.has_direction() {
        writeln!(text, "{}", if graph.is_directed() { "directed" } else { "undirected" })?;
    }
    let finds = if layout == Layout::Pairs { graph.queries() } else { &[] };
    writeln!(text, "{}", graph.edges().len() + finds.len())?;
    let mut finds = finds.iter().peekable();
    for nth in 0.. {
        while let Some(find) = finds.next_if(|find| find.after <= nth) {
            writeln!(text, "find {}", name(find.vertex))?;
        }
        let Some(edge) = graph.edges().get(nth as usize) else { break };
        if layout == Layout::Pairs {
            writeln!(text, "union {} {}", name(edge.from), name(edge.to))?;
        } else if !layout.is_weighted() {
            writeln!(text, "{} {}", name(edge.from), name(edge.to))?;
        } else {
            let weight = Answer::Value { units: edge.weight.into(), decimals: grid.decimals() };
            writeln!(text, "{} {} {weight}", name(edge.from), name(edge.to))?;
        }
    }
    Ok(())
}
