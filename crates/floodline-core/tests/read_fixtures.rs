//! Whole files, byte for byte as programs save them.

use floodline_core::read::{Cause, Format, Layout, Note, Options, ReadError, Reading, read};
use floodline_core::write::pack;

const VAULT: &str = "18,73,98,9/33,16,64,98/58,61,84,49";
const DIGITS: &str = "3,1,7,0,6,6/9,0,7,4,3,9/1,5,0,0,0,8/0,6,3,6,0,8";
const FLOOD: &str = "2,9,12,4/10,8,6,7/1,5,11,3;days:12";

fn fixture(name: &str, layout: Layout) -> Result<Reading, ReadError> {
    let path = format!("{}/tests/fixtures/inputs/{name}", env!("CARGO_MANIFEST_DIR"));
    read(&std::fs::read(path).unwrap(), &Options::new(layout))
}

#[test]
fn heights() {
    let title = Note::TextSkipped { line: 1 };
    let thousands = "18234,73949,99274,9117/33429,16208,64832,99274/58754,61793,85092,49637";
    let halves = "18,73.5,98,9.5/33,16.5,64,98.5/58,61.5,84,49.5";
    let files: &[(&str, &str, Format, &[Note])] = &[
        ("blog-copy.txt", VAULT, Format::Judge, &[]),
        ("code-fence.txt", VAULT, Format::Judge, &[]),
        ("decimal-comma.csv", halves, Format::SemicolonSeparated, &[Note::DecimalComma]),
        ("digits-size-line.txt", DIGITS, Format::Judge, &[]),
        ("digits.txt", DIGITS, Format::Digits, &[]),
        ("extremes.txt", "-2147483647,2147483647", Format::Judge, &[]),
        ("full-width.txt", VAULT, Format::Judge, &[]),
        ("grey.pgm", VAULT, Format::Pgm, &[]),
        ("java.txt", VAULT, Format::Array, &[]),
        ("judge.txt", VAULT, Format::Judge, &[]),
        ("labelled.csv", VAULT, Format::CommaSeparated, &[Note::HeaderSkipped, Note::RowNamesSkipped]),
        ("leetcode-statement.txt", VAULT, Format::Array, &[]),
        ("leetcode.txt", VAULT, Format::Array, &[]),
        ("markdown.txt", VAULT, Format::Markdown, &[Note::HeaderSkipped]),
        ("negative.txt", "-32,23,48,-41/-17,-34,14,48/8,11,34,-1", Format::SpaceSeparated, &[]),
        ("no-size-line.txt", VAULT, Format::SpaceSeparated, &[]),
        ("numpy-print.txt", VAULT, Format::Array, &[]),
        ("numpy-savetxt.txt", VAULT, Format::SpaceSeparated, &[]),
        ("one-cell.txt", "7", Format::Judge, &[]),
        ("one-column.txt", "10/45/20", Format::Judge, &[]),
        ("one-line.txt", VAULT, Format::Judge, &[]),
        ("plain.csv", VAULT, Format::CommaSeparated, &[]),
        ("python.txt", VAULT, Format::Array, &[]),
        ("spreadsheet.tsv", VAULT, Format::TabSeparated, &[]),
        ("square-size-line.txt", "38,66,73,80/39,54,39,96/38,68,47,12/63,81,92,22", Format::Judge, &[]),
        ("statement-ko.txt", VAULT, Format::Judge, &[]),
        ("thousands.tsv", thousands, Format::TabSeparated, &[Note::Thousands]),
        ("title.csv", VAULT, Format::CommaSeparated, &[title]),
        ("two-samples-ko.txt", VAULT, Format::Judge, &[Note::SeveralCases { case: 1, cases: 2 }]),
        ("utf-16.txt", VAULT, Format::Judge, &[]),
        ("walled-off.txt", "1,x,3/x,5,6", Format::SpaceSeparated, &[]),
        ("windows.txt", VAULT, Format::Judge, &[]),
    ];
    for &(name, grid, format, notes) in files {
        let reading = fixture(name, Layout::Heights).unwrap();
        assert_eq!((pack(&reading.grid).as_str(), reading.format, &*reading.notes), (grid, format, notes), "{name}");
    }
}

#[test]
fn floods_are_lists_under_any_problem() {
    let files: &[(&str, &[Note])] = &[
        ("flood-console.txt", &[]),
        ("flood-from-zero.txt", &[Note::CountsFromZero]),
        ("flood-judge.txt", &[]),
        ("flood-named.txt", &[]),
        ("flood-statement.txt", &[]),
    ];
    for &(name, notes) in files {
        let [list, heights] = [Layout::Flood, Layout::Heights].map(|layout| fixture(name, layout).unwrap());
        assert_eq!((pack(&list.grid).as_str(), &*list.notes), (FLOOD, notes), "{name}");
        assert_eq!((heights.grid, heights.notes.last()), (list.grid, Some(&Note::OrderAsHeights)), "{name}");
    }
    let bare = fixture("flood-cells-only.txt", Layout::Flood).unwrap();
    assert_eq!((pack(&bare.grid).as_str(), bare.notes), (FLOOD, vec![Note::SizeFromCells { rows: 3, cols: 4 }]));
}

#[test]
fn broken_files_say_where_and_why() {
    let files = [
        ("bad-cut-off.txt", 1, 14, Cause::CutOff),
        ("bad-elided.txt", 1, 7, Cause::Elided),
        ("bad-empty-cell.csv", 2, 3, Cause::EmptyCell),
        ("bad-empty.txt", 1, 1, Cause::NoGrid),
        ("bad-extra-row.txt", 4, 1, Cause::RowCount { expected: 2, found: 3 }),
        ("bad-huge-number.txt", 2, 3, Cause::OutOfRange),
        ("bad-huge-size.txt", 1, 1, Cause::TooManyCells { limit: 1 << 24 }),
        ("bad-letter.txt", 2, 3, Cause::NotANumber { text: "5O".into() }),
        ("bad-missing-row.txt", 3, 6, Cause::RowCount { expected: 3, found: 2 }),
        ("bad-nesting.txt", 1, 3, Cause::TooDeep),
        ("bad-off-board.txt", 4, 1, Cause::Outside { row: 3, col: 2, rows: 2, cols: 2 }),
        ("bad-prose.txt", 1, 1, Cause::NoGrid),
        ("bad-short-row.txt", 3, 1, Cause::RowLength { expected: 3, found: 2 }),
    ];
    for (name, line, column, cause) in files {
        let error =
            fixture(name, if name == "bad-off-board.txt" { Layout::Flood } else { Layout::Heights }).unwrap_err();
        assert_eq!((error.line, error.column, error.cause), (line, column, cause), "{name}");
    }
}

#[test]
fn other_programs_output_is_read_whole() {
    let (table, with_hole) = ("72,68,91,75/64,70,88,93", "72,68,91,x/64,70,88,93");
    let files = [
        ("arena.map", "x,x,x,x,x,x/1,1,1,1,x,1/1,1,1,x,1,1/1,1,1,1,1,1", Format::MovingAi),
        ("digits-string.txt", "9,0,4,1,2/2,7,7,3,5/6,0,1,8,4", Format::Digits),
        ("esri-fortran.asc", "72.5,68,91,-1.5/64,70.5,88,93", Format::Esri),
        ("esri-infinite-marker.asc", with_hole, Format::Esri),
        ("esri-marker-first.asc", with_hole, Format::Esri),
        ("esri-no-marker.asc", with_hole, Format::Esri),
        ("esri-word-marker.asc", "72,68,91,93/x,70,88,x", Format::Esri),
        ("hill-letters.txt", "1,2,1,4,3/6,11,26,26,25/7,8,13,17,18;start:1,3;goal:2,4", Format::Letters),
        ("maze-in-frame.txt", "1,1,x,1,1,1/x,1,x,1,x,x/1,1,1,1,1,1;start:3,1;goal:1,6", Format::Maze),
        ("maze-open-right.txt", "x,1,x,1,1,1/x,1,1,1,x,1/x,x,x,x,x,1", Format::Maze),
        ("numpy-infinite.txt", with_hole, Format::Array),
        ("numpy-rows.txt", table, Format::Array),
        ("pandas-index-name.txt", table, Format::SpaceSeparated),
        ("r-missing.txt", with_hole, Format::SpaceSeparated),
        ("r-row-names.csv", table, Format::CommaSeparated),
        ("survey.xyz", table, Format::Points),
    ];
    for (name, grid, format) in files {
        let reading = fixture(name, Layout::Heights).unwrap();
        assert_eq!((pack(&reading.grid).as_str(), reading.format), (grid, format), "{name}");
    }
}

#[test]
fn forms_that_are_not_read_are_named() {
    let files = [
        ("maze-unknown-ends.txt", 3, Cause::UnknownSymbol { text: "Q".into() }),
        ("pandas-by-column.json", 1, Cause::Keyed),
        ("pandas-blocks.txt", 1, Cause::Wrapped),
        ("r-blocks.txt", 4, Cause::Wrapped),
        ("surfer-text.grd", 1, Cause::Surfer),
    ];
    for (name, line, cause) in files {
        let error = fixture(name, Layout::Heights).unwrap_err();
        assert_eq!((error.line, error.cause), (line, cause), "{name}");
    }
}
