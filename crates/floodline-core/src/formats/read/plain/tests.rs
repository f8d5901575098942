//! The plain path against the forgiving reader.

use std::fmt::Write;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::read_plain_graph;
use crate::formats::read::{Layout, Options, Reading, read_forgivingly, read_plainly};
use crate::testing::seeded;

const LAYOUTS: [Layout; 7] =
    [Layout::Heights, Layout::Flood, Layout::Sites, Layout::Additions, Layout::Maze, Layout::Walls, Layout::Sources];

const GRAPH_LAYOUTS: [Layout; 5] = [Layout::Directed, Layout::Undirected, Layout::Pairs, Layout::Links, Layout::Arcs];

type Lines = Vec<Vec<u32>>;

fn heights(sides: std::ops::Range<u32>) -> impl Strategy<Value = (Layout, Lines)> {
    (sides.clone(), sides, select(vec![1, 3, 9, 1000, 1_000_000_000, i32::MAX.cast_unsigned()]))
        .prop_flat_map(|(rows, cols, top)| (Just(vec![rows, cols]), vec(vec(0..=top, cols as usize), rows as usize)))
        .prop_map(|(size, rows)| (Layout::Heights, [vec![size], rows].concat()))
}

/// Lists of every cell, and of some.
fn lists(sides: std::ops::Range<u32>) -> impl Strategy<Value = (Layout, Lines)> {
    (sides.clone(), sides, any::<bool>())
        .prop_flat_map(|(rows, cols, is_square)| {
            let (layout, size) =
                if is_square { (Layout::Sites, vec![rows]) } else { (Layout::Flood, vec![rows, cols]) };
            let cols = size[size.len() - 1];
            let cells: Lines = (0..rows * cols).map(|index| vec![index / cols + 1, index % cols + 1]).collect();
            (Just((layout, size)), 1..2 * cells.len(), Just(cells).prop_shuffle())
        })
        .prop_map(|((layout, size), count, cells)| {
            (layout, [size].into_iter().chain(cells.into_iter().take(count)).collect())
        })
}

/// Judge text, spaced as various programs print it.
fn texts(sides: std::ops::Range<u32>) -> impl Strategy<Value = (Layout, String)> {
    let spacing = (select(vec![0, 0, 3, 11]), select(vec!["\n", "\r\n", " \n", " \r\n"]), 0..3usize);
    (prop_oneof![heights(sides.clone()), lists(sides)], spacing).prop_map(
        |((layout, lines), (width, newline, last))| {
            let mut text = String::new();
            for line in lines {
                let numbers: Vec<String> = line.iter().map(|number| format!("{number:width$}")).collect();
                write!(text, "{}{newline}", numbers.join(" ")).unwrap();
            }
            (layout, text.trim_end().to_owned() + &newline.repeat(last))
        },
    )
}

/// Rows of digits that touch, and rows of −1, 0 and 1.
fn small_numbers() -> impl Strategy<Value = String> {
    let kind = prop_oneof![
        (Just(0..2), 20..24usize, Just("")),
        (Just(0..10), 20..24usize, Just("")),
        (Just(-1..2), 3..8usize, Just(" "))
    ];
    (kind, 3..25usize, select(vec!["\n", "\r\n"])).prop_flat_map(|((values, cols, gap), rows, newline)| {
        let row = vec(values.prop_map(|value: i32| value.to_string()), cols).prop_map(move |row| row.join(gap));
        vec(row, rows).prop_map(move |lines| format!("{rows} {cols}{newline}{}{newline}", lines.join(newline)))
    })
}

/// Whether the plain path accepts `text`. If it does, the forgiving reader must agree.
fn accepts(text: &[u8], layout: Layout) -> bool {
    let options = Options::new(layout);
    let Some(reading) = read_plainly(text, &options) else { return false };
    assert_eq!(Ok(reading), read_forgivingly(text, &options), "{layout:?}: {:?}", String::from_utf8_lossy(text));
    true
}

/// Edges under each kind of header, whose vertices count from 0 or from 1.
fn edge_lists(edges: std::ops::Range<usize>) -> impl Strategy<Value = String> {
    let headers = select(vec!["V", "V E", "V\nE", "V E S", "V E\nS", "V\nE\nS"]);
    let weights = select(vec![None, Some(2), Some(i32::MAX)]);
    (2..12u32, 0..2u32, weights, headers, select(vec!["\n", "\r\n", " \n"])).prop_flat_map(
        move |(vertices, first, heaviest, header, newline)| {
            let vertex = || first..first + vertices;
            let edge = (vertex(), vertex(), 0..=heaviest.unwrap_or(0)).prop_map(move |(from, to, weight)| {
                heaviest.map_or(format!("{from} {to}\n"), |_| format!("{from} {to} {weight}\n"))
            });
            (vec(edge, edges.clone()), vertex()).prop_map(move |(lines, start)| {
                let header = header.replace('V', &vertices.to_string()).replace('E', &lines.len().to_string());
                format!("{}\n{}", header.replace('S', &start.to_string()), lines.concat()).replace('\n', newline)
            })
        },
    )
}

/// As [`accepts`], for a text that is too short to be sent that way, and so may have other readings too.
fn accepts_graph(text: &[u8], layout: Layout) -> bool {
    let options = Options::new(layout);
    let Some(reading) = read_plain_graph(text, &options) else { return false };
    let forgiving = read_forgivingly(text, &options).map(|reading| Reading { alternatives: Vec::new(), ..reading });
    assert_eq!(Ok(reading), forgiving, "{layout:?}: {:?}", String::from_utf8_lossy(text));
    true
}

fn splices() -> impl Strategy<Value = Vec<(Index, usize, &'static str)>> {
    let pieces = vec![
        "",
        "",
        " ",
        "\n",
        "\n\n",
        "\r",
        "\r\n",
        "\t",
        "0",
        "00",
        "1",
        "2",
        " 1",
        "\n1 1",
        "-",
        "+",
        ".",
        ",",
        "#",
        ":",
        "/",
        "e",
        "\0",
        "é",
        "2147483647",
        "2147483648",
        "4294967297",
        "10000000000000000",
        "                ",
    ];
    vec((any::<Index>(), 0..3usize, select(pieces)), 0..3)
}

fn check_spliced(mut text: Vec<u8>, splices: Vec<(Index, usize, &str)>) {
    for (place, cut, piece) in splices {
        let place = place.index(text.len() + 1);
        text.splice(place..text.len().min(place + cut), piece.bytes());
    }
    for layout in LAYOUTS {
        accepts(&text, layout);
    }
    for layout in GRAPH_LAYOUTS {
        accepts_graph(&text, layout);
    }
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn small_numbers_are_accepted_and_read_alike(text in small_numbers(), splices in splices()) {
        let is_read = read_forgivingly(text.as_bytes(), &Options::new(Layout::Maze)).is_ok();
        prop_assert_eq!(accepts(text.as_bytes(), Layout::Maze), is_read);
        check_spliced(text.into_bytes(), splices);
    }

    #[test]
    fn few_edges_are_declined_or_read_alike(text in edge_lists(1..9), splices in splices()) {
        check_spliced(text.into_bytes(), splices);
    }

    #[test]
    fn short_text_is_declined_or_read_alike((_, text) in texts(1..6), splices in splices()) {
        check_spliced(text.into_bytes(), splices);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn long_text_is_declined_or_read_alike((_, text) in texts(20..50), splices in splices()) {
        check_spliced(text.into_bytes(), splices);
    }

    #[test]
    fn plain_edges_are_accepted(text in edge_lists(5..1500)) {
        let has_weights = text.lines().last().unwrap().split_whitespace().count() == 3;
        for layout in GRAPH_LAYOUTS {
            prop_assert_eq!(accepts_graph(text.as_bytes(), layout), layout != Layout::Pairs || !has_weights);
        }
    }

    #[test]
    fn judge_text_is_accepted_unless_ambiguous((layout, text) in texts(3..60)) {
        let mut lines = text.trim_end().lines();
        let sides: Vec<usize> = lines.next().unwrap().split_whitespace().map(|side| side.parse().unwrap()).collect();
        let (rows, cols, count) = (sides[0], sides[sides.len() - 1], lines.count());
        let is_ambiguous = layout != Layout::Heights && (count <= rows.max(cols) || count + 1 == rows * cols);
        prop_assert_eq!(accepts(text.as_bytes(), layout), !is_ambiguous);
    }
}

#[test]
fn vertices_at_the_ends_of_their_range_are_declined_or_read_alike() {
    let mut accepted = 0;
    for header in ["4", "4 5", "4 6", "4 5 0", "4 5 4", "4 5 5", "4\n5\n0", "5 5", "04 05 01"] {
        for last in ["1 2", "0 2", "2 0", "4 2", "2 4", "0 4", "2 5", "02 004", "2 2147483647"] {
            for weight in ["", " 0", " 2147483647"] {
                let lines = ["1 2", "2 3", "3 1", "2 2", last].map(|ends| format!("{ends}{weight}\n"));
                let text = format!("{header}\n{}", lines.concat());
                accepted += GRAPH_LAYOUTS.into_iter().filter(|&layout| accepts_graph(text.as_bytes(), layout)).count();
            }
        }
    }
    assert!(accepted > 500, "only {accepted} were compared");
}

#[test]
fn edges_go_the_plain_way_once_no_other_reading_is_sought() {
    let text = |edges: usize| format!("9000 {edges}\n{}", "1234 5678 1000000000\n".repeat(edges));
    assert!(accepts(text(60_000).as_bytes(), Layout::Directed));
    assert!(!accepts(text(40_000).as_bytes(), Layout::Directed));
}

#[test]
fn a_list_of_additions_may_repeat_cells() {
    assert!(accepts(b"3 3\n1 1\n2 3\n1 1\n3 3\n2 3\n", Layout::Additions));
}

/// The densest text there is, slid along so that a chunk ends at each place in a line and at the very end.
#[test]
fn chunks_may_end_anywhere() {
    for newline in ["\n", " \r\n"] {
        for rows in [511, 512, 1024] {
            for shift in 0..12 {
                let lines = format!("1 2 3 4{newline}").repeat(rows);
                assert!(accepts(format!("{rows} 4\n{:shift$}{lines}", "").as_bytes(), Layout::Heights));
            }
        }
    }
}

#[test]
fn options_are_left_to_the_forgiving_reader() {
    let (text, plain) = (b"3 3\n1 2 3\n4 5 6\n7 8 9\n", Options::new(Layout::Heights));
    assert!(read_plainly(text, &plain).is_some());
    assert_eq!(read_plainly(text, &Options { case: Some(2), ..plain.clone() }), None);
    assert_eq!(read_plainly(text, &Options { format: Some(crate::formats::read::Format::Maze), ..plain }), None);
}
