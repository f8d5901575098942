//! A plain list of edges: `V`, `V E` or `V E start` on one line or several, then `u v` or `u v w` on each.

use super::scan::scan;
use super::trimmed;
use crate::formats::read::graph::{COUNTINGS, NUMBER_MEANINGS, column_meanings, settle_direction};
use crate::formats::read::legend::Meaning::{
    Edges, From, FromOne, FromZero, OneWay, Start, To, TwoWay, Vertices, Weight,
};
use crate::formats::read::legend::Topic;
use crate::formats::read::number::natural;
use crate::formats::read::settling::Settling;
use crate::formats::read::{Format, Layout, Note, Options, Reading};
use crate::grid::{Edge, Graph, Names};

/// Fewer rows could be those of a matrix.
const MIN_EDGES: usize = 5;
/// The numbers above the edges take less room than this, and so does an edge.
const LONGEST_LINE: usize = 64;

/// The graph that plain judge text holds, or `None` for anything else. It looks for no other reading.
pub(in crate::formats::read) fn read_plain_graph(bytes: &[u8], options: &Options) -> Option<Reading> {
    let layout = options.layout;
    let text = trimmed(bytes, options).filter(|_| options.legend.is_empty())?;
    let (mut header, mut body) = first_line(text)?;
    let width = loop {
        match first_line(body)? {
            (lone, rest) if lone.len() == 1 && header.len() < 3 => {
                header.extend(lone);
                body = rest;
            }
            (edge, _) => break edge.len(),
        }
    };
    // Among unions, a third column may say which are finds.
    let is_edge = width == 2 || (width == 3 && layout != Layout::Pairs);
    let numbers: Vec<u32> = header.iter().map(|number| natural(number)).collect::<Option<_>>()?;
    let vertices = *numbers.first().filter(|&&vertices| vertices > 1 && numbers.len() <= 3 && is_edge)?;
    let stated_edges = numbers.get(1).map(|&edges| edges as usize);
    let start = numbers.get(2).copied();

    let room = stated_edges.unwrap_or_else(|| memchr::memchr_iter(b'\n', body).count() + 1);
    // A line takes at least four bytes.
    (MIN_EDGES..=(Graph::MAX_SIZE as usize).min(body.len() / 4 + 1)).contains(&room).then_some(())?;
    let mut edges = Vec::with_capacity(room);
    let mut has_zero = false;
    scan(body, width, &mut |numbers| {
        (edges.len() + numbers.len() / width <= room).then(|| has_zero |= add_edges(&mut edges, numbers, width))
    })?;
    (edges.len() == room && start <= Some(vertices)).then_some(())?;

    let start = start.filter(|_| layout.has_start());
    // A sorted list names its last vertex near the end.
    let names_last = || edges.iter().rev().any(|edge| edge.from == vertices - 1 || edge.to == vertices - 1);
    let is_from_zero = has_zero || start == Some(0) || (layout == Layout::Pairs && !names_last());
    if is_from_zero {
        for edge in &mut edges {
            edge.from = edge.from.wrapping_add(1);
            edge.to = edge.to.wrapping_add(1);
        }
    }
    let first = u32::from(!is_from_zero);

    let mut legend = Settling::new(&options.legend);
    for (place, (number, meaning)) in header.iter().zip([Vertices, Edges, Start]).enumerate() {
        legend.settle((Topic::Number, place), number, meaning, &NUMBER_MEANINGS);
    }
    for (place, meaning) in [From, To, Weight].into_iter().take(width).enumerate() {
        legend.settle((Topic::Column, place), "", meaning, column_meanings(layout));
    }
    legend.setting("counting", if is_from_zero { FromZero } else { FromOne }, &COUNTINGS);
    let is_directed = settle_direction(&mut legend, layout, if layout == Layout::Links { TwoWay } else { OneWay });

    let start = start.map_or(0, |start| start - first);
    let graph = Graph { names: Names::From(first), start, ..Graph::new(vertices, edges, is_directed) };
    Some(Reading {
        grid: graph.into_grid().ok()?,
        format: Format::EdgeList,
        legend: legend.entries,
        notes: Vec::from_iter((width == 2 && layout.is_weighted()).then_some(Note::Unweighted)),
        alternatives: Vec::new(),
        cases: 1,
        case: 1,
        expected: None,
    })
}

/// The numbers on a short first line, and the text after it.
fn first_line(text: &[u8]) -> Option<(Vec<&str>, &[u8])> {
    let (line, rest) = text.split_at(text.iter().take(LONGEST_LINE).position(|&byte| byte == b'\n')?);
    let line = str::from_utf8(line.strip_suffix(b"\r").unwrap_or(line)).ok()?;
    let is_plain = line.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ');
    let numbers: Vec<_> = line.split_ascii_whitespace().collect();
    (is_plain && !numbers.is_empty()).then_some((numbers, &rest[1..]))
}

/// Takes the ends to count from 1, as most do, and says whether one was 0 after all.
fn add_edges(edges: &mut Vec<Edge>, numbers: &[i32], width: usize) -> bool {
    let mut signs = 0;
    let mut edge = |from: i32, to: i32, weight| {
        signs |= (from - 1) | (to - 1);
        Edge { from: (from - 1).cast_unsigned(), to: (to - 1).cast_unsigned(), weight }
    };
    if width == 2 {
        edges.extend(numbers.as_chunks().0.iter().map(|&[from, to]| edge(from, to, 1)));
    } else {
        edges.extend(numbers.as_chunks().0.iter().map(|&[from, to, weight]| edge(from, to, weight)));
    }
    signs < 0
}
