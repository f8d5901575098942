//! The numbers that stand beside a grid or a graph. Each must be given a meaning: none is ever dropped unasked.

use super::error::{Cause, Refusal, shorten};
use super::legend::Meaning::{
    Breaks, Columns, FromOne, FromZero, GoalColumn, GoalRow, Rows, StartColumn, StartRow, Unused,
};
use super::legend::{Meaning, Proposal, Topic, key_of};
use super::lines::fields;
use super::number::{is_value, natural};
use super::prose::is_any;
use super::settling::Settling;
use super::{Layout, Note};
use crate::grid::{Cell, Grid};

/// The legend has room for so many. The last of them then stands for all the rest.
const MOST_LISTED: usize = 8;
pub(super) const START_NAMES: &[&str] = &["start", "src", "source", "s", "entrance", "ball", "출발", "시작"];
pub(super) const GOAL_NAMES: &[&str] =
    &["goal", "end", "dst", "dest", "destination", "target", "finish", "exit", "도착"];
const ROW_NAMES: &[&str] = &["n", "m", "r", "h", "rows", "height", "size"];
const COLUMN_NAMES: &[&str] = &["n", "m", "c", "w", "cols", "columns", "width"];

/// A number, or a whole list that is no part of the data.
#[derive(Clone, Copy)]
pub(super) struct Loose<'a> {
    /// Empty unless it was given as `name = …`.
    pub name: &'a str,
    pub text: &'a str,
    /// Whether it is an argument beside an array, and so counts from 0.
    pub is_indexed: bool,
}

impl<'a> Loose<'a> {
    pub fn bare(text: &'a str) -> Self {
        Self { name: "", text, is_indexed: false }
    }

    /// The numbers on a line such as `k = 2`, `[1, 2]` or `start: (1, 1), goal: (3, 4)`. "Year: 2024" is a title.
    pub fn on_line(line: &'a str) -> Option<Vec<Self>> {
        let list = line.trim_ascii().strip_prefix(['[', '(']).and_then(|rest| rest.strip_suffix([']', ')']));
        if list.is_some_and(|list| fields(list).next().is_some() && fields(list).all(is_value)) {
            return Some(vec![Self::bare(line.trim_ascii())]);
        }
        let is_known = |name| is_any(name, START_NAMES) || is_any(name, GOAL_NAMES) || is_any(name, &["k"]);
        let mut pieces = line.split(['=', ':', ' ', '\t', ',', ';', '(', ')', '[', ']']).filter(|it| !it.is_empty());
        let mut name = pieces.next().filter(|&name| !is_value(name) && line.contains(['=', ':']))?;
        let (mut found, mut has_number) = (Vec::new(), false);
        (line.contains('=') || is_known(name)).then_some(())?;
        for text in pieces.take(4 * MOST_LISTED) {
            if is_value(text) {
                found.push(Self { name, ..Self::bare(text) });
            } else if has_number {
                name = text;
            } else {
                return None;
            }
            has_number = is_value(text);
        }
        has_number.then_some(found)
    }

    /// The numbers of a line that has nothing else, and few of them.
    pub fn alone_on(line: &'a str) -> Option<Vec<Self>> {
        let numbers: Vec<_> =
            fields(line).take(MOST_LISTED).map(|field| Self::bare(field.trim_matches(['(', ')']))).collect();
        let is_short = (1..MOST_LISTED).contains(&numbers.len());
        (is_short && numbers.iter().all(|number| natural(number.text).is_some())).then_some(numbers)
    }
}

/// Each number's meaning. Where one has no `guess` and the user has not said, they are offered the `readings`, and
/// then to leave it unused.
pub(super) fn settle<'a>(
    numbers: &[Loose<'a>],
    guess: &[Option<Meaning>],
    readings: Vec<Proposal>,
    choices: &[Meaning],
    legend: &mut Settling<'_>,
) -> Result<Vec<(Meaning, &'a str)>, Refusal<'a>> {
    let numbers = &numbers[..numbers.len().min(MOST_LISTED)];
    let guess = |place: usize| guess.get(place).copied().flatten().filter(|_| place + 1 < MOST_LISTED);
    let open: Vec<_> =
        (0..numbers.len()).filter(|&place| legend.given(Topic::Number, place, "").or(guess(place)).is_none()).collect();
    if let Some(&first) = open.first() {
        let unused = Proposal::of(open.iter().map(|&place| (key_of(Topic::Number, place, ""), Unused)));
        let doubt = Refusal::new(numbers[first].text, Cause::LeftOver { text: shorten(numbers[first].text) });
        return Err(doubt.offering(readings.into_iter().chain([unused]).collect()));
    }
    let settled = numbers.iter().enumerate().map(|(place, number)| {
        let is_single = place + 1 < MOST_LISTED && !number.text.starts_with(['[', '{', '(']);
        let choices = if is_single { choices } else { &[Unused] };
        (legend.settle((Topic::Number, place), number.text, guess(place).unwrap_or(Unused), choices), number.text)
    });
    Ok(settled.collect())
}

/// What the numbers' names say, and then what the places of the bare ones do.
fn guess(numbers: &[Loose<'_>], grid: &Grid, layout: Layout) -> Vec<Option<Meaning>> {
    let is = |place: usize, count: u32| numbers.get(place).is_some_and(|number| natural(number.text) == Some(count));
    let by_name = |(place, number): (usize, &Loose<'_>)| {
        let is_second = place > 0 && numbers[place - 1].name == number.name;
        let is_pair =
            numbers.iter().filter(|other| other.name == number.name).count() == 2 && layout != Layout::Sources;
        match number.name {
            name if is_any(name, &["k"]) && layout == Layout::Walls => Some(Breaks),
            name if is_any(name, START_NAMES) && is_pair => Some(if is_second { StartColumn } else { StartRow }),
            name if is_any(name, GOAL_NAMES) && is_pair => Some(if is_second { GoalColumn } else { GoalRow }),
            name if is_any(name, ROW_NAMES) && is(place, grid.rows()) => Some(Rows),
            name if is_any(name, COLUMN_NAMES) && is(place, grid.cols()) => Some(Columns),
            _ => None,
        }
    };
    let mut guesses: Vec<_> = numbers.iter().take(MOST_LISTED).enumerate().map(by_name).collect();
    let bare: Vec<_> = (0..guesses.len()).filter(|&place| numbers[place].name.is_empty()).collect();
    if let ([only], Layout::Walls) = (&bare[..], layout) {
        guesses[*only] = natural(numbers[*only].text).map(|_| Breaks);
    }
    guesses
}

/// Two or four bare numbers may be the ends, with the row or the column first.
fn readings_as_ends(guesses: &[Option<Meaning>], layout: Layout) -> Vec<Proposal> {
    let open: Vec<_> = (0..guesses.len()).filter(|&place| guesses[place].is_none()).collect();
    let orders = [[StartRow, StartColumn, GoalRow, GoalColumn], [StartColumn, StartRow, GoalColumn, GoalRow]];
    let reading =
        |order: [Meaning; 4]| Proposal::of(open.iter().map(|&place| key_of(Topic::Number, place, "")).zip(order));
    orders.into_iter().filter(|_| matches!(open.len(), 2 | 4) && layout != Layout::Sources).map(reading).collect()
}

/// Gives a grid the ends and the walls to break that the numbers beside it name.
pub(super) fn apply<'a>(
    numbers: &[Loose<'a>],
    grid: &mut Grid,
    layout: Layout,
    legend: &mut Settling<'_>,
) -> Result<Option<Note>, Refusal<'a>> {
    let guesses = guess(numbers, grid, layout);
    let readings = readings_as_ends(&guesses, layout);
    let choices = [StartRow, StartColumn, GoalRow, GoalColumn, Breaks, Rows, Columns, Unused];
    let settled = settle(numbers, &guesses, readings, &choices, legend).map_err(|mut doubt| {
        // Ends that fit in one way alone need no asking, unless leaving them out is asked for.
        if doubt.choices.len() > 1 {
            doubt.choices.pop();
            doubt.cause = Cause::WhichEnds;
        }
        doubt
    })?;
    let number = |wanted| settled.iter().find(|(meaning, _)| *meaning == wanted).map(|&(_, text)| text);
    let count = |text| natural(text).ok_or_else(|| Refusal::new(text, Cause::NotWhole { text: shorten(text) }));
    for (side, length) in [(Rows, grid.rows()), (Columns, grid.cols())] {
        if let Some(text) = number(side).filter(|&text| natural(text) != Some(length)) {
            return Err(Refusal::new(text, Cause::BadHeader));
        }
    }
    if let Some(text) = [StartRow, StartColumn, GoalRow, GoalColumn].into_iter().find_map(number) {
        let countings = [FromZero, FromOne];
        let counting = if numbers.iter().any(|number| number.text.as_ptr() == text.as_ptr() && number.is_indexed) {
            legend.setting("counting", FromZero, &countings)
        } else {
            legend.demand(Topic::Setting, "counting", &countings, Refusal::new(text, Cause::WhichEnds))?
        };
        let place = |meaning, usual| {
            number(meaning).map_or(Ok(usual), |text| Ok(count(text)?.saturating_add((counting == FromZero).into())))
        };
        let start = Cell::new(place(StartRow, grid.start().row)?, place(StartColumn, grid.start().col)?);
        let goal = Cell::new(place(GoalRow, grid.goal().row)?, place(GoalColumn, grid.goal().col)?);
        let is_maze = matches!(layout, Layout::Maze | Layout::Walls);
        let is_open = |cell| grid.height(cell).is_some_and(|value| value == 0 || !is_maze);
        let are_open = (start == grid.start() || is_open(start)) && (goal == grid.goal() || is_open(goal));
        if !are_open || grid.set_start(start).and(grid.set_goal(goal)).is_err() {
            let unused = Proposal::of((0..settled.len()).map(|place| (key_of(Topic::Number, place, ""), Unused)));
            return Err(Refusal::new(text, Cause::NoSuchEnd).offering(vec![unused]));
        }
    }
    let Some(count) = number(Breaks).map(count).transpose()? else { return Ok(None) };
    *grid = grid.clone().with_breaks(count);
    Ok(Some(Note::Breaks { count }))
}
