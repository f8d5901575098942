//! Whatever is written reads back the same, and nothing panics the reader.

use floodline_core::read::{Cause, Format, Layout, Options, read, unpack};
use floodline_core::write::{Style, pack, pack_part, write};
use floodline_core::{Cell, Grid};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const LAYOUTS: [Layout; 3] = [Layout::Heights, Layout::Flood, Layout::Sites];
const STYLES: [Style; 3] = [Style::Judge, Style::Leetcode, Style::Csv];
const PIECES: [&str; 30] = [
    "0", "1", "2", "3", "12", "1,234", "-", ".", "e", " ", " ", "\n", "\n", "\t", ",", ";", "|", "\"", "[", "]", "(",
    "#", "S", "=", "row", "Input:", "Output\n", "P2 ", "ncols ", "예",
];

/// Small values are the hard ones: they look like sizes, cells and labels.
fn grids() -> impl Strategy<Value = Grid> {
    (1..5u32, 1..5u32, select(&[3, 12, 1200, i32::MAX]), select(&[0, 0, 0, 1, 3, 9]), any::<bool>()).prop_flat_map(
        |(rows, cols, top, decimals, is_rough)| {
            let value = if is_rough { prop_oneof![Just(Grid::WALL), -top..=top].boxed() } else { (0..=top).boxed() };
            vec(value, (rows * cols) as usize)
                .prop_map(move |values| Grid::new(rows, cols, values).unwrap().with_decimals(decimals))
        },
    )
}

/// The width and the heights in billionths, since a reading drops decimal places that no height needs.
fn heights(grid: &Grid) -> (u32, Vec<Option<i64>>) {
    let unit = 10_i64.pow((Grid::MAX_DECIMALS - grid.decimals()).into());
    (grid.cols(), grid.values().iter().map(|&value| (value != Grid::WALL).then(|| i64::from(value) * unit)).collect())
}

fn read_back(text: &str, layout: Layout) -> Grid {
    read(text.as_bytes(), &Options::new(layout)).unwrap_or_else(|error| panic!("{error} in {text:?}")).grid
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_style_reads_back(grid in grids(), style in select(&STYLES), layout in select(&LAYOUTS)) {
        let text = write(&grid, layout, style);
        let again = read_back(&text, layout);
        if layout == Layout::Heights {
            prop_assert_eq!(heights(&again), heights(&grid), "{}", text);
        } else {
            prop_assert_eq!(again.to_days(), grid.to_days(), "{}", text);
        }
    }

    #[test]
    fn a_list_keeps_its_repeats_and_gaps(
        cells in vec((1..=3, 1..=2), 0..9), style in select(&STYLES), layout in select(&LAYOUTS[1..]),
    ) {
        let pairs: Vec<_> = cells.iter().map(|(row, col)| format!("[{row},{col}]")).collect();
        let list = read_back(&format!("row = 3, col = 2, cells = [{}]", pairs.join(",")), layout);
        for (index, &day) in (0..).zip(list.values()) {
            let place = cells.iter().position(|&cell| cell == (index / 2 + 1, index % 2 + 1));
            prop_assert_eq!(usize::try_from(day), Ok(place.unwrap_or(cells.len()) + 1));
        }
        prop_assert_eq!(&read_back(&write(&list, layout, style), layout), &list);
        prop_assert_eq!(unpack(&pack(&list)), Ok(list));
    }

    #[test]
    fn every_form_of_rows_reads_back(grid in grids().prop_filter("too narrow to tell", |grid| grid.cols() > 2)) {
        let judge = write(&grid, Layout::Heights, Style::Judge);
        let body = judge.split_once('\n').unwrap().1;
        let rows = |open: &str, gap: &str, close: &str| {
            body.lines().flat_map(|row| [open.into(), row.replace(' ', gap), close.into()]).collect::<Vec<String>>().concat()
        };
        let names = ["left", "middle", "right", "far"][..grid.cols() as usize].join(",");
        let forms = [
            judge.replace('\n', " "),
            format!("\u{feff}{}", judge.replace('\n', "\r\n").replace(' ', "\u{a0}").replace('-', "−")),
            format!("예제 입력 1\n{judge}예제 출력 1\n5"),
            format!("ncols {}\nnrows {}\n{}", grid.cols(), grid.rows(), body.replace('#', "NaN")),
            format!("int[][] g = {{{}}};", rows("{", ", ", "},\n")),
            format!("[{}]", rows("[", "  ", "]\n")),
            format!("Title\n,{names}\n{}", rows("\"a row\",\"", "\",\"", "\"\n")),
            rows("| ", " | ", " |\n"),
            rows("", ";", "\r"),
        ];
        for text in forms {
            prop_assert_eq!(heights(&read_back(&text, Layout::Heights)), heights(&grid), "{}", text);
        }
    }

    #[test]
    fn a_link_keeps_everything(mut grid in grids(), ends in [(1..5u32, 1..5u32), (1..5u32, 1..5u32)], part in 1..9usize) {
        let [start, goal] = ends.map(|(row, col)| Cell::new(row, col));
        // A refused move leaves the usual end, which is a case too.
        let _ = (grid.set_start(start), grid.set_goal(goal));
        for grid in [grid.to_days(), grid] {
            let link = pack(&grid);
            prop_assert!(link.bytes().all(|byte| byte.is_ascii_alphanumeric() || b",/;:.-".contains(&byte)));
            prop_assert!(link.ends_with(|c: char| c.is_ascii_alphanumeric()));
            let parts = (0..grid.values().len()).step_by(part).map(|from| pack_part(&grid, from..from + part));
            prop_assert_eq!(&parts.collect::<String>(), &link);
            prop_assert_eq!(unpack(&link), Ok(grid));
        }
    }

    #[test]
    fn any_bytes_give_a_grid_or_a_place(
        bytes in prop_oneof![vec(any::<u8>(), 0..60), vec(select(&PIECES), 0..30).prop_map(|text| text.concat().into())],
        layout in select(&LAYOUTS),
        format in proptest::option::of(select(Format::ALL)),
    ) {
        let mut options = Options::new(layout);
        options.format = format;
        match read(&bytes, &options) {
            Ok(reading) => prop_assert!((1..=Grid::MAX_CELLS).contains(&reading.grid.values().len())),
            Err(error) => prop_assert!((1..=bytes.len() + 1).contains(&(error.line as usize))),
        }
    }
}

#[test]
fn links_keep_their_form() {
    for link in ["8,15,x/10,-1.5,3", "1.00,2", "x,x;decimals:2", "1,4/x,3;days:3;start:1,2;goal:1,1"] {
        assert_eq!(pack(&unpack(link).unwrap()), link);
    }
    assert_eq!(unpack("8,x/-1.5,3"), Ok(Grid::new(2, 2, vec![80, Grid::WALL, -15, 30]).unwrap().with_decimals(1)));
}

#[test]
fn damaged_links_are_refused() {
    let rows = ["", "1,", "1,2/3", "1.", "+1", "2147483648", "-2147483648", "3,0.000000001", "0.0000000001"];
    let days = ["1,1;days:2", "0,1;days:2", "1,4;days:2", "0.1;days:1", "1;days:99999999"];
    let suffixes = ["1;", "1,x;start:1,2", "1;goal:2,1", "1;goal:1", "1;days:1;days:1", "1;decimals:1", "1;size:1"];
    for link in [&rows[..], &days, &suffixes].concat() {
        assert_eq!(unpack(link).map_err(|error| error.cause), Err(Cause::DamagedLink), "{link}");
    }
}
