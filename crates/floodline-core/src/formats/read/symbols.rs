//! What the cells of a map mean: which symbols or numbers are walls, open ground, sources and ends.

use std::collections::BTreeMap;

use super::error::{Cause, Refusal, shorten};
use super::input::Found;
use super::layout::{has_numbered_walls, has_numbers_in_corners, source_value};
use super::legend::Meaning::{Corners, Goal, Land, Open, OpenCells, Source, Start, Wall, Water};
use super::legend::{Meaning, Proposal, Topic, key_of};
use super::settling::Settling;
use super::{Format, Layout, Note, Options};
use crate::grid::{Answer, Cell, Grid, narrow};

/// A table with more different numbers than this holds heights, unless it is mostly 0 and 1.
const MOST_NUMBERS: usize = 6;
const MOST_NUMBERS_OF_LEVEL: usize = 24;
/// The most different symbols in a drawing.
const MOST_SYMBOLS: usize = 12;
/// Of two symbols that each stand once, one of these is the start. Otherwise the first is.
const START_MARKS: &str = "SsAaPpIiJM@R2";
const TALLIED_AT_ONCE: usize = 4096;

struct Symbol {
    value: i32,
    text: String,
    count: usize,
    first: Cell,
    /// How many cells of the grid's edge hold it.
    on_edge: usize,
    meaning: Option<Meaning>,
}

impl Symbol {
    fn at(grid: &Grid, first: Cell, is_drawn: bool) -> Self {
        let value = grid.value(first);
        let text = match char::from_u32(value.cast_unsigned()).filter(|_| is_drawn) {
            _ if value == Grid::WALL => "#".to_owned(),
            Some(drawn) => drawn.to_string(),
            None => Answer::Value { units: value.into(), decimals: grid.decimals() }.to_string(),
        };
        Self { value, text, count: 0, first, on_edge: 0, meaning: None }
    }
}

/// A row with each symbol once. It tells as much as the whole grid about which numbers there are.
fn distinct_row(symbols: &[Symbol], grid: &Grid) -> Option<Grid> {
    let row = Grid::new(1, narrow(symbols.len()), symbols.iter().map(|symbol| symbol.value).collect());
    Some(row.ok()?.with_decimals(grid.decimals()))
}

/// The different cells of a grid, the commonest first, unless there are more than `most`.
fn tally(grid: &Grid, is_drawn: bool, most: usize) -> Option<Vec<Symbol>> {
    let mut symbols: Vec<Symbol> = Vec::new();
    // Within a chunk that fits the first cache, a pass for each symbol is quicker than one that looks each cell up.
    for (nth, chunk) in grid.values().chunks(TALLIED_AT_ONCE).enumerate() {
        let mut uncounted = chunk.len();
        let mut next = 0;
        while uncounted > 0 {
            if next == symbols.len() {
                let is_new = |value: &i32| symbols.iter().all(|symbol| symbol.value != *value);
                let first = chunk.iter().position(is_new).filter(|_| symbols.len() < most)?;
                symbols.push(Symbol::at(grid, grid.cell(nth * TALLIED_AT_ONCE + first), is_drawn));
            }
            let symbol = &mut symbols[next];
            let count = chunk.iter().map(|&value| u32::from(value == symbol.value)).sum::<u32>() as usize;
            symbol.count += count;
            uncounted -= count;
            next += 1;
        }
    }
    for cell in edge_of(grid) {
        symbols.iter_mut().filter(|symbol| symbol.value == grid.value(cell)).for_each(|symbol| symbol.on_edge += 1);
    }
    symbols.sort_by_key(|symbol| std::cmp::Reverse(symbol.count));
    Some(symbols)
}

/// The symbols that the manual promises, and the lines of a drawn wall.
fn know_drawn(symbols: &mut [Symbol], format: Format, layout: Layout) {
    let has_lines = ["-", "|"].iter().all(|line| symbols.iter().any(|symbol| symbol.text == *line));
    for symbol in symbols {
        symbol.meaning = match (symbol.text.as_str(), format) {
            ("G" | "S", Format::MovingAi) | ("." | " ", _) => Some(Open),
            ("@" | "O" | "T" | "W", Format::MovingAi) | ("#", _) => Some(Wall),
            ("+" | "-" | "|", _) if has_lines => Some(Wall),
            ("S" | "s", _) => Some(if layout == Layout::Sources { Source } else { Start }),
            ("G" | "g" | "E" | "e", _) => Some(Goal),
            _ => None,
        };
    }
}

/// Whether each 0 on the edge has another just inside it, as a gate in a frame of walls does.
fn zeros_on_edge_lead_in(grid: &Grid) -> bool {
    let inward = |at: u32, last: u32| at.min(last.saturating_sub(1)).max(2).min(last);
    let inside = |cell: Cell| Cell::new(inward(cell.row, grid.rows()), inward(cell.col, grid.cols()));
    edge_of(grid).all(|cell| grid.value(cell) != 0 || grid.value(inside(cell)) == 0)
}

fn edge_of(grid: &Grid) -> impl Iterator<Item = Cell> {
    let across = (1..=grid.cols()).flat_map(|col| [Cell::new(1, col), Cell::new(grid.rows(), col)]);
    across.chain((2..grid.rows()).flat_map(|row| [Cell::new(row, 1), Cell::new(row, grid.cols())]))
}

/// The numbers that the manual promises. `Err` is a maze that its 0s may be the walls of, or the corridors.
fn know_numbers(symbols: &mut [Symbol], grid: &Grid, layout: Layout) -> Result<Option<Note>, ()> {
    let distinct = distinct_row(symbols, grid).ok_or(())?;
    let source = source_value(&distinct).filter(|_| layout == Layout::Sources);
    let is_maze = layout != Layout::Sources && has_numbered_walls(&distinct);
    let is_inverted = layout == Layout::Maze && is_maze && has_numbers_in_corners(grid);
    for symbol in &mut *symbols {
        symbol.meaning = match (symbol.value, source) {
            (Grid::WALL, _) => Some(Wall),
            (value, Some(source)) => Some([Source, Open, Wall][(source - value).unsigned_abs() as usize]),
            (value, None) if is_maze => Some(if (value == 0) == is_inverted { Wall } else { Open }),
            _ => None,
        };
    }
    let may_be_corridors = |zero: &Symbol| zero.value == 0 && zero.count > zero.on_edge.max(1) && zero.on_edge <= 2;
    if is_inverted && symbols.iter().any(may_be_corridors) && zeros_on_edge_lead_in(grid) {
        return Err(());
    }
    Ok(is_inverted.then_some(Note::ZerosAreWalls))
}

/// Settles what a drawn maze leaves no doubt about: a pair of ends, a frame, and the ground that is left.
fn deduce(symbols: &mut [Symbol], edge: usize) {
    let has = |symbols: &[Symbol], meaning| symbols.iter().any(|symbol| symbol.meaning == Some(meaning));
    let lacking: Vec<_> = [Start, Goal].into_iter().filter(|&end| !has(symbols, end)).collect();
    let has_open_spaces = symbols.iter().any(|symbol| symbol.text == " " && symbol.count > 1);
    let has_unknown = symbols.iter().any(|symbol| symbol.meaning.is_none());
    let is_mark = |symbol: &Symbol| symbol.meaning.is_none() || (symbol.text == "." && has_open_spaces && has_unknown);
    let mut marks: Vec<_> = symbols.iter_mut().filter(|symbol| symbol.count == 1 && is_mark(symbol)).collect();
    marks.sort_by_key(|symbol| !START_MARKS.contains(&symbol.text));
    if marks.len() == lacking.len() {
        marks.into_iter().zip(lacking).for_each(|(symbol, end)| symbol.meaning = Some(end));
    }
    let is_frame = |symbol: &Symbol| symbol.on_edge + 2 >= edge && edge >= 12 && symbol.meaning.is_none();
    if let Some(frame) = symbols.iter().position(is_frame).filter(|_| !has(symbols, Wall)) {
        // Open ground all round an obstacle looks the same, but there nothing else is known to be open.
        symbols[frame].meaning = has(symbols, Open).then_some(Wall);
    }
    let lacking: Vec<_> = [Open, Wall].into_iter().filter(|&ground| !has(symbols, ground)).collect();
    let mut unknown = symbols.iter_mut().filter(|symbol| symbol.meaning.is_none());
    if let (Some(last), None, &[ground]) = (unknown.next(), unknown.next(), &lacking[..]) {
        last.meaning = (last.count > 1).then_some(ground);
    }
}

/// The likely ways to read the symbols that are left, between the two `grounds`.
fn readings(symbols: &[Symbol], grounds: [Meaning; 2], layout: Layout, has_ends: bool) -> Vec<Proposal> {
    let key = |symbol: &Symbol| key_of(Topic::Symbol, 0, &symbol.text);
    let has = |meaning| symbols.iter().any(|symbol| symbol.meaning == Some(meaning));
    let mut unknown: Vec<_> = symbols.iter().filter(|symbol| symbol.meaning.is_none()).collect();
    let mut marks = Proposal::default();
    if layout == Layout::Sources && !has(Source) {
        let rarest = unknown.iter().rposition(|symbol| !symbol.text.starts_with(['-', '0']));
        marks.legend.extend(rarest.map(|rarest| (key(unknown.remove(rarest)), Source)));
    } else if has_ends {
        unknown.sort_by_key(|symbol| {
            (symbol.count > 1, symbol.text.starts_with(['0', '1']), !START_MARKS.contains(&symbol.text))
        });
        for end in [Start, Goal].into_iter().filter(|&end| !has(end)) {
            let others = if end == Start { "01FfTt" } else { "01" };
            if unknown
                .first()
                .is_some_and(|symbol| symbol.count == 1 && !symbol.text.starts_with(|c| others.contains(c)))
            {
                marks.legend.insert(key(unknown.remove(0)), end);
            }
        }
    }
    // Each of the commonest alone as the second ground, then all, then none.
    unknown = symbols.iter().filter(|it| it.meaning.is_none() && !marks.legend.contains_key(&key(it))).collect();
    let blocked = (0..unknown.len().min(3)).map(|nth| nth..nth + 1).chain([0..unknown.len(), 0..0]);
    let reading = |blocked: std::ops::Range<usize>| {
        let mut choice = marks.clone();
        choice.legend.extend(
            (0..).zip(&unknown).map(|(nth, symbol)| (key(symbol), grounds[usize::from(blocked.contains(&nth))])),
        );
        choice
    };
    let has_both =
        |choice: &Proposal| grounds.iter().all(|&ground| has(ground) || choice.legend.values().any(|&it| it == ground));
    let (mut likely, unlikely): (Vec<_>, Vec<_>) = blocked.map(reading).partition(has_both);
    likely.extend(
        unlikely
            .into_iter()
            .last()
            .filter(|_| likely.is_empty() || symbols.iter().all(|it| it.text.parse::<f64>().is_ok())),
    );
    likely
}

/// Turns a drawing into the grid of its problem, and gives the numbers of a maze the meanings that the user says.
/// Where a map's numbers stay as they are, it returns a row with each of them once.
pub(super) fn interpret<'a>(
    found: &mut Found<'a>,
    options: &Options,
    legend: &mut Settling<'_>,
) -> Result<Option<Grid>, Refusal<'a>> {
    let Options { layout, is_land_and_sea, .. } = *options;
    let (text, is_drawn) = (found.notes.cells, found.notes.is_drawn);
    let is_maze = matches!(layout, Layout::Maze | Layout::Walls);
    let is_map = layout.is_map() && found.grid.days().is_none();
    let tallied =
        (is_drawn || is_map).then(|| tally(&found.grid, is_drawn, if is_drawn { MOST_SYMBOLS } else { MOST_NUMBERS }));
    let is_level = || {
        let values = found.grid.values();
        legend.explains_a_number() || 2 * values.iter().filter(|value| (0..=1).contains(*value)).count() > values.len()
    };
    let as_level = || (is_map && !is_drawn && is_level()).then(|| tally(&found.grid, false, MOST_NUMBERS_OF_LEVEL));
    let Some(mut symbols) = tallied.flatten().or_else(|| as_level().flatten()) else {
        return if is_drawn { Err(Refusal::new(text, Cause::NoGrid)) } else { Ok(None) };
    };
    let place = |symbol: &Symbol, nth| text.matches(&symbol.text).nth(nth).unwrap_or(&text[..0]);
    let given = |symbol: &Symbol| legend.given(Topic::Symbol, 0, &symbol.text);
    let mut known = Ok(None);
    if is_drawn {
        know_drawn(&mut symbols, found.format, layout);
    } else {
        known = know_numbers(&mut symbols, &found.grid, layout);
    }
    // Beside symbols that we do not know, a dot may be the sea.
    let is_foreign_land = is_land_and_sea && symbols.iter().any(|symbol| symbol.meaning.is_none());
    let is_corrected = symbols.iter().any(|symbol| given(symbol).is_some_and(|given| Some(given) != symbol.meaning));
    if known.is_err() && symbols.iter().all(|symbol| given(symbol).is_none()) {
        let reading =
            |zero, other| Proposal::of(symbols.iter().map(|it| (&it.text, if it.value == 0 { zero } else { other })));
        let mut framed = reading(Open, Wall);
        framed.legend.insert("ends".to_owned(), OpenCells);
        return Err(Refusal::new(&text[..0], Cause::InnerWalls).offering(vec![reading(Wall, Open), framed]));
    }
    let given_ends: Vec<_> =
        symbols.iter().filter_map(given).filter(|meaning| matches!(meaning, Start | Goal)).collect();
    for symbol in &mut symbols {
        let usual = symbol.meaning.filter(|meaning| !is_foreign_land && !given_ends.contains(meaning));
        symbol.meaning = given(symbol).or(usual);
    }
    if is_drawn && is_maze {
        let edge = symbols.iter().map(|symbol| symbol.on_edge).sum();
        deduce(&mut symbols, edge);
    }
    let (grounds, choices): (_, &[_]) = match layout {
        Layout::Sources => ([Open, Wall], &[Open, Wall, Source, Start, Goal]),
        _ if is_land_and_sea => ([Land, Water], &[Land, Water, Open, Wall, Start, Goal]),
        _ => ([Open, Wall], &[Open, Wall, Start, Goal]),
    };
    if let Some(unknown) = symbols.iter().rfind(|symbol| symbol.meaning.is_none()) {
        let doubt = Refusal::new(place(unknown, 0), Cause::UnknownSymbol { text: shorten(&unknown.text) });
        return Err(doubt.offering(readings(&symbols, grounds, layout, !is_land_and_sea)));
    }
    symbols.sort_by_key(|symbol| symbol.meaning);
    let meanings: BTreeMap<_, _> = symbols
        .iter()
        .map(|symbol| {
            (symbol.value, legend.settle((Topic::Symbol, 0), &symbol.text, symbol.meaning.unwrap_or(Open), choices))
        })
        .collect();
    let has = |meaning| meanings.values().any(|&other| other == meaning);
    let usual_ends =
        if is_drawn || has(Start) || has(Goal) || meanings.contains_key(&Grid::WALL) { OpenCells } else { Corners };
    let ends = if is_maze && usual_ends == Corners {
        legend.setting("ends", Corners, &[Corners, OpenCells])
    } else {
        usual_ends
    };
    let note = known.unwrap_or_default().filter(|_| !is_corrected);
    found.notes.plain.extend(note);
    // Numbers that the problem will read in just this way stay as they are, for another problem to take as heights.
    if !is_drawn && !is_corrected && known == Ok(None) && ends == usual_ends {
        return Ok(distinct_row(&symbols, &found.grid));
    }
    let value = |value: &i32| match meanings[value] {
        Wall if ends == OpenCells || layout == Layout::Sources => Grid::WALL,
        Wall | Source | Land => 1,
        Water => 0,
        _ => (!is_map).into(),
    };
    let no_grid = |_| Refusal::new(text, Cause::NoGrid);
    let mut grid = Grid::new(found.grid.rows(), found.grid.cols(), found.grid.values().iter().map(value).collect())
        .map_err(no_grid)?;
    for end in [Start, Goal] {
        let mut marked = symbols.iter().filter(|symbol| symbol.meaning == Some(end));
        let Some(symbol) = marked.next() else { continue };
        if let Some(second) =
            marked.next().map(|other| place(other, 0)).or((symbol.count > 1).then(|| place(symbol, 1)))
        {
            let plain = symbols.iter().filter(|symbol| symbol.meaning == Some(end)).map(|symbol| (&symbol.text, Open));
            return Err(Refusal::new(second, Cause::SecondMarker).offering(vec![Proposal::of(plain)]));
        }
        if end == Start { grid.set_start(symbol.first) } else { grid.set_goal(symbol.first) }.map_err(no_grid)?;
    }
    if is_maze && ends == OpenCells {
        grid = grid.mapped(|value| (value == Grid::WALL).into());
    } else if layout == Layout::Sources && !has(Source) {
        let start = grid.start();
        grid = grid.with_value(start, 1);
        found.notes.plain.push(Note::StartIsSource);
    }
    found.grid = grid;
    Ok(None)
}
