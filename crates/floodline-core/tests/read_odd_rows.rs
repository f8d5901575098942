//! Data is never dropped as text, and labels are never taken for data.

mod summary;

use floodline_core::read::{Cause, Format, Layout, Options, read};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use summary::{check, check_same, check_with, summary};

const HEIGHTS: Options = Options::new(Layout::Heights);
const ODD_CELLS: [&str; 16] =
    ["NA", "#N/A", "null", "inf", "#", "?", "x", "X", "-", "*", "wall", "Wall", "벽", "#DIV/0!", "TRUE", "7m"];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(12),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn an_odd_first_or_last_row_is_read_or_refused_at_its_line(
        cells in vec(prop_oneof![3 => select(&ODD_CELLS), 1 => Just("42")], 2..7),
        separator in select(&[" ", ",", ", ", "\t", ";", " | "]),
        title in select(&["", "Heights of the valley\n"]),
        is_first in any::<bool>(),
    ) {
        let (odd, plain) = (cells.join(separator), vec!["57"; cells.len()].join(separator));
        let rows = if is_first { [&*odd, &plain, &plain] } else { [&*plain, &plain, &odd] };
        let text = format!("{title}{}", rows.join("\n"));
        match read(text.as_bytes(), &HEIGHTS) {
            Ok(reading) => prop_assert_eq!(reading.grid.values().len(), 3 * cells.len(), "{}", text),
            Err(error) => prop_assert_eq!(text.lines().nth(error.line as usize - 1), Some(&*odd), "{}", text),
        }
    }

    #[test]
    fn an_odd_edge_of_a_maze_is_read_or_refused_at_its_line(
        edge in "[#.XO@*oAB]{5}", is_first in any::<bool>(),
    ) {
        let text = if is_first { format!("{edge}\n#...#\n#.#.#") } else { format!("#...#\n#.#.#\n{edge}") };
        match read(text.as_bytes(), &HEIGHTS) {
            Ok(reading) => prop_assert_eq!(reading.grid.values().len(), 15, "{}", text),
            Err(error) => prop_assert_eq!(error.line, if is_first { 1 } else { 3 }, "{}", text),
        }
    }
}

#[test]
fn words_for_no_data_are_walls() {
    for word in ["NA", "#N/A", "n/a", "<NA>", "null", "None", "inf", "-Inf", "nan"] {
        check(&[
            (&format!("7,5,3\n{word},{word},9"), "7,5,3/x,x,9 MissingAsWalls { count: 2 }"),
            (&format!("{word} {word} {word}\n4 9 6"), "x,x,x/4,9,6 MissingAsWalls { count: 3 }"),
        ]);
    }
}

#[test]
fn a_row_with_words_in_it_is_refused() {
    check(&[
        ("7 5 3\n4 9 6\n7 8 9 <- goal", "3:7 NotANumber { text: \"<-\" }"),
        ("7 5 3\n7 8 9 this is the last row of the grid", "2:7 NotANumber { text: \"this\" }"),
        ("7 8 9 is where we start\n7 5 3", "1:7 NotANumber { text: \"is\" }"),
        ("7 5 3\ngoal row is here 7 8 9", "2:1 NotANumber { text: \"goal\" }"),
        ("7 5 3\nLake Road 9", "2:1 NotANumber { text: \"Lake\" }"),
        ("Lake Lake 9\n7 5 3", "1:1 NotANumber { text: \"Lake\" }"),
        ("7 5 3 1\nx x 9", "2:1 NotANumber { text: \"x\" }"),
        ("0101\n1100\nabcd", "3:1 NotANumber { text: \"a\" }"),
        ("[[7,5,3],[4,9,6]],[7,8,9]", "1:19 StrayRow"),
        ("[[7,5,3],[4,9,6]]\n7 8 9", "2:1 StrayRow"),
    ]);
}

#[test]
fn titles_and_remarks_are_still_skipped() {
    check_same(" TextSkipped { line: 1 }", &["2 3 // rows cols\n7 5 3\n4 9 6", "Week 3\n7 5 3\n4 9 6"]);
    check_same(" HeaderSkipped", &["Level 1 map\n7 5 3\n4 9 6"]);
    check_same(
        " TextSkipped { line: 3 }",
        &["7 5 3\n4 9 6\n[2 rows x 3 columns]", "7 5 3\n4 9 6\npage 1 of 2", "7 5 3\n4 9 6\nThanks for reading"],
    );
    check(&[("maze 1\n#..#\n####\nhave fun", "x,1,1,x/x,x,x,x TextSkipped { line: 1 } TextSkipped { line: 4 }")]);
}

#[test]
fn esri_compares_no_data_as_a_number() {
    let esri = |marker: &str, row: &str| format!("ncols 2\nnrows 1\nNODATA_value {marker}\n{row}");
    check(&[
        (&esri("-32768", "-32768.0 -9999"), "x,-9999 MissingAsWalls { count: 1 }"),
        (&esri("-3.4e38", "-3.4028235e38 1"), "x,1 MissingAsWalls { count: 1 }"),
        (&esri("-3.40282e38", "-3.40282e12 1"), "4:1 OutOfRange"),
        (&esri("-99999999999", "-99999912345 1"), "4:1 OutOfRange"),
    ]);
}

#[test]
fn an_index_is_not_a_column_of_heights() {
    check_same(
        " HeaderSkipped RowNamesSkipped",
        &[
            "rownames,a,b,c\n10,7,5,3\n20,4,9,6",
            "Unnamed: 0,a,b,c\n0,7,5,3\n1,4,9,6",
            "site,V1,V2,V3\n1,7,5,3\n2,4,9,6",
        ],
    );
    check(&[
        ("a,b,rownames\n7,5,10\n4,9,20", "1:5 MisplacedNames"),
        (",id,a,b\n0,10,7,5\n1,20,4,9", "1:2 MisplacedNames"),
        ("a,b,c,\n7,5,3,1\n4,9,6,2", "1:7 MisplacedNames"),
    ]);
}

#[test]
fn rows_in_brackets_of_their_own_are_all_read() {
    check_same(
        "",
        &[
            "[array([7, 5, 3], dtype=int32), array([4, 9, 6], dtype=int32)]",
            "[tensor([7, 5, 3]),\n tensor([4, 9, 6])]",
            "row1 = [7, 5, 3]\nrow2 = [4, 9, 6]",
        ],
    );
    check(&[
        ("[array([7, 5, 3]), array([4, 9])]", "1:26 RowLength { expected: 3, found: 2 }"),
        ("{\"a\":[7,5,3],\"b\":[4,9,6]}", "1:3 Keyed"),
    ]);
}

#[test]
fn points_make_a_grid_unless_heights_could_look_so() {
    check(&[
        ("1 1 7\n1 2 5\n1 3 3\n2 1 4\n2 2 9\n2 3 6", "7,5,3/4,9,6 or space-separated"),
        ("x,y,z\n0,0,5\n0,1,7\n1,0,6\n1,1,8", "5,6/7,8 or comma-separated"),
        ("x,y,z\n0,0,5\n1,0,6\n1,1,8", "5,6/x,8 MissingAsWalls { count: 1 } or comma-separated"),
        ("0 0 5\n0 1 6\n1 0 7\n1 1 8", "0,0,5/0,1,6/1,0,7/1,1,8 or points"),
        ("0 0 5\n2 1 6\n1 0 6\n0 1 7\n2 0 8\n1 1 9", "0,0,5/2,1,6/1,0,6/0,1,7/2,0,8/1,1,9 or points"),
    ]);
}

#[test]
fn mazes_keep_their_open_edges() {
    check(&[
        ("####\n#\n# ###\n#", "x,x,x,x,1/x,1,1,1,1/x,1,x,x,x/x,1,1,1,1 ShortRowsOpen"),
        ("# #  \n#    \n#### ", "x,1,x,1,1/x,1,1,1,1/x,x,x,x,1 TrailingSpacesOpen"),
        ("S  #\n## #\n    ", "1,1,1,x/x,x,1,x/1,1,1,1"),
        ("    \n### \n#  G", "1,1,1,1/x,x,x,1/x,1,1,1"),
        ("┌───┐\n│S #│\n│  G│\n└───┘", "1,1,x/1,1,1"),
        ("+-+-+\n|s  |\n+ +-+\n|  e|\n+-+-+", "x,x,x,x,x/x,1,1,1,x/x,1,x,x,x/x,1,1,1,x/x,x,x,x,x"),
        ("g = '''\nS.#\n..G\n'''.split()", "1,1,x/1,1,1"),
        ("type octile\nheight 2\nwidth 3\nmap\n...\n.@", "6:1 RowLength { expected: 3, found: 2 }"),
        ("hello\nworld", "1:1 NoGrid"),
    ]);
}

#[test]
fn a_maze_is_known_for_one_in_every_format() {
    let inputs = [
        ("S.#\n..G", Format::Maze, true),
        ("+---+\n|s #|\n|  e|\n+---+", Format::Maze, true),
        ("type octile\nheight 1\nwidth 3\nmap\n..@", Format::MovingAi, true),
        ("2 3\n..#\n...", Format::Judge, true),
        ("[\"..#\", \"...\"]", Format::Array, true),
        ("[['#','.'],['.','.']]", Format::Array, true),
        ("2 3\n11#\n111", Format::Judge, false),
        ("[[1,1,\"#\"],[1,1,1]]", Format::Array, false),
        ("Sbc\nfeE", Format::Letters, false),
    ];
    for (text, format, is_maze) in inputs {
        let reading = read(text.as_bytes(), &HEIGHTS).unwrap();
        assert_eq!(
            (reading.format, reading.legend.iter().any(|entry| entry.topic == floodline_core::read::Topic::Symbol)),
            (format, is_maze),
            "{text}"
        );
    }
}

#[test]
fn binary_forms_are_refused_by_name() {
    let tile = [0, 100].repeat(1201 * 1201);
    let files: [(&[u8], &str); 5] = [
        (b"\x93NUMPY\x01\0v\0{'descr': '<i8'", "1:1 Npy"),
        (b"II*\0\x08\0\0\0", "1:1 Tiff"),
        (b"MM\0+\0\x08\0\0", "1:1 Tiff"),
        (b"DSRB\x04\0\0\0", "1:1 Surfer"),
        (&tile, "1:1 Hgt"),
    ];
    for (bytes, wanted) in files {
        assert_eq!(summary(bytes, &HEIGHTS), wanted);
    }
}

#[test]
fn the_labels_of_judges_are_known() {
    let labels = [
        ("Sample Input\nCopy", "Sample Output\nCopy"),
        ("예제 입력 1\n복사", "예제 출력 1\n복사"),
        ("SAMPLE INPUT (file x.in):", "SAMPLE OUTPUT (file x.out):"),
        ("standard input", "standard output"),
        ("Sample Input", "Output for the Sample Input"),
    ];
    for (input, output) in labels {
        check_same(" = 4", &[&format!("{input}\n2 3\n7 5 3\n4 9 6\n{output}\n4")]);
    }
    check_same("", &["Input\n2 3\n7 5 3\n4 9 6\nOutput\nCopy"]);
}

#[test]
fn a_size_that_is_one_row_out_is_asked_about() {
    let text = "3 2\n1 2\n3 4";
    check(&[
        (text, "1:1 SizeOrRow { expected: 3, found: 2 }"),
        ("1,2\n5,6\n7,8", "1:1 SizeOrRow { expected: 1, found: 2 }"),
        ("a,b\n3,2\n5,6\n7,8", "3,2/5,6/7,8 HeaderSkipped NoSizeLine"),
    ]);
    let answers = [
        (Format::HeaderRow, "1,2/3,4 HeaderSkipped or space-separated"),
        (Format::SpaceSeparated, "3,2/1,2/3,4 NoSizeLine or header-row"),
    ];
    for (format, wanted) in answers {
        let mut options = HEIGHTS;
        options.format = Some(format);
        check_with(&options, &[(text, wanted)]);
    }
}

#[test]
fn lines_have_a_limit() {
    let cause = |text: String| read(text.as_bytes(), &HEIGHTS).unwrap_err().cause;
    let too_empty = Cause::TooManyEmptyLines { limit: 2_000_000 };
    assert_eq!(cause("\n".repeat(20_000_001)), Cause::TooManyLines { limit: 20_000_000 });
    assert_eq!(cause(" \r\n".repeat(2_000_001)), too_empty);
    assert_eq!(cause(format!("7{}", "\n".repeat(1_500_000)).repeat(2)), too_empty);
    assert_eq!(cause(format!("3 3\n1 2 3\n4 5 6\n7 8 9{}", "\n".repeat(3_000_000))), too_empty);
    // A spreadsheet may save every row that it has.
    check_same("", &[&format!("7,5,3\n4,9,6\n{}", ",,\n".repeat(1 << 20))]);
}
