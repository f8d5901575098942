//! Each kind of input beyond the fixtures.

mod summary;

use floodline_core::read::{Cause, Format, Layout, MAX_BYTES, Options, read};
use summary::{check, check_same, check_with, summary};

#[test]
fn judge_text() {
    check_same("", &["2\n3\n7 5 3\n4 9 6", "1\n2 3\n7 5 3\n4 9 6", "2 3\r753\r496", "2,3,\n7,5,3\n4,9,6"]);
    check_same("", &["2 3\n7\t5\t3\n4 9 6", "2 3\n7 5 3\n4 9 6\n0 0", "  2 3\n\n  7  5  3\n  4  9  6\n\u{1a}"]);
    check_same(" Reshaped { rows: 2, cols: 3 }", &["3 2\n7 5 3\n4 9 6", "2 3\n7 5 3 4 9 6", "2 3\n7\n5\n3\n4\n9\n6"]);
    check(&[
        ("2 2\n5 6\n7 8", "5,6/7,8 or space-separated"),
        ("9 2\n5 6\n7 8", "9,2/5,6/7,8 NoSizeLine"),
        ("2 3\n7 5\n4 9 6", "2:1 RowLength { expected: 3, found: 2 }"),
        ("2 3\n7 5 3 4\n9 6", "2:1 RowLength { expected: 3, found: 4 }"),
        ("2 3\n7 5 3\n4 9 6\n25", "4:1 LeftOver { text: \"25\" }"),
        ("3\n101\n110", "3:4 RowCount { expected: 3, found: 2 }"),
        ("4097 4096\n1", "1:1 TooManyCells { limit: 16777216 }"),
        ("1 -2147483648 3", "1:3 OutOfRange"),
    ]);
}

#[test]
fn digits_and_mazes() {
    check(&[
        ("10\n45\n20", "1,0/4,5/2,0 or space-separated"),
        ("10\n450\n20", "10/450/20 OneColumn"),
        ("1010\n010\n1111", "2:1 RowLength { expected: 4, found: 3 }"),
        ("31706O\n907439", "1:1 NotANumber { text: \"31706O\" }"),
        ("###\n1#3", "x,x,x/1,x,3"),
        (".S#\nG..", "1,1,x/1,1,1;start:1,2;goal:2,1"),
        ("2 3\n. S #\nE . .", "1,1,x/1,1,1;start:1,2;goal:2,1"),
        ("####\n#S #\n# G#", "x,x,x,x/x,1,1,x/x,1,1,x"),
        ("[\"#S.\", \".G#\"]", "x,1,1/1,1,x"),
        ("[['#','.'],['G','.']]", "x,1/1,1;goal:2,1"),
        ("S.S\n..G", "1:3 SecondMarker"),
        ("S.o\n..G", "1:3 UnknownSymbol { text: \"o\" }"),
        ("S..\n.G", "2:1 RowLength { expected: 3, found: 2 }"),
    ]);
}

#[test]
fn arrays() {
    check_same(
        "",
        &[
            "int a[2][3] = {{7, 5, 3}, /* 1 */ {4, 9, 6}}; // 2 rows",
            "vector<vector<int>> g{{7,5,3},{4,9,6}};",
            "long[][] g = new long[][] { new long[] {7L, 5L, 3L}, new long[] {4L, 9L, 6L} };",
            "let g: [[i32; 3]; 2] = [[7, 5, 3], [4, 9, 6]];",
            "let g = vec![vec![7, 5, 3], vec![4, 9, 6]];",
            "val g = arrayOf(intArrayOf(7, 5, 3), intArrayOf(4, 9, 6))",
            "g := [2][3]int{{7, 5, 3}, {4, 9, 6}}",
            "array([[7., 5., 3.],\n       [4., 9., 6.]], dtype=float32)",
            "[[np.int64(7), np.int64(5), np.int64(3)], [4, 9, 6]]",
            "g = [  # the map\n  [7, 5, 3],  # 1\n  [4, 9, 6],  # 2\n]",
            "{\"cols\": 3, \"heights\": [[7,5,3],[4,9,6]], \"rows\": 2}",
            "{\"rows\": 2, \"cols\": 3, \"data\": [7,5,3,4,9,6]}",
            "[\n [\n  7,\n  5,\n  3\n ],\n [\n  4,\n  9,\n  6\n ]\n]",
            "A = [7 5 3; 4 9 6];",
            "[7, 5, 3]\n[4, 9, 6]",
            "((7, 5, 3), (4, 9, 6))",
            "[\"753\", \"496\"]",
            "[[“7”,“5”,“3”],['4','9','6']]",
            "\"[[7,5,3],[4,9,6]]\"",
            "`[[7,5,3],[4,9,6]]`",
            "heights =\n[[7,5,3],[4,9,6]]",
        ],
    );
    check(&[
        ("grid = [[7,5,3],[4,9,6]], k = 1", "1:31 LeftOver { text: \"1\" }"),
        ("dx = [0,1,0]\ng = [[7,5,3],[4,9,6]]", "1:6 LeftOver { text: \"[0,1,0]\" }"),
    ]);
    check(&[
        ("[[1,null,3],[\"#\",NaN,6]]", "1,x,3/x,x,6 MissingAsWalls { count: 2 }"),
        ("[[a,2],[3,4]]", "1:3 NotANumber { text: \"a\" }"),
        ("[[],[3,4]]", "1:3 EmptyCell"),
        ("[[1,,2]]", "1:5 EmptyCell"),
        ("[[1,2],[3]]", "1:8 RowLength { expected: 2, found: 1 }"),
        ("[[1,2],3]", "1:8 NotANumber { text: \"3\" }"),
        ("[[1,5 2,5]]", "1:5 NotANumber { text: \"5 2\" }"),
        ("[[1,2],\n...,\n[3,4]]", "2:1 Elided"),
        ("[[0] * 3 for _ in range(2)]", "1:6 NotANumber { text: \"*\" }"),
        ("[[[1,2]],[[3,4]]]", "1:3 TooDeep"),
        ("[[1,2],[3,4]", "1:13 CutOff"),
    ]);
}

#[test]
fn tables() {
    check_same(
        "",
        &[
            ",,7,5,3,\n,,4,9,6,",
            "\"7\", \"5\", \"3\"\n4, 9, 6",
            "+---+\n|7|5|3|\n+---+\n|4|9|6|",
            "7,\t5,\t3\n4,\t9,\t6",
        ],
    );
    check_same(" HeaderSkipped", &["Col 1,Col 2,Col 3\n7,5,3\n4,9,6", "|1|2|3|\n|-|-|-|\n|7|5|3|\n|4|9|6|"]);
    check_same(" RowNamesSkipped", &["north ridge\t7\t5\t3\nsouth\t4\t9\t6", "Row 1 7 5 3\nRow 2 4 9 6"]);
    check_same(
        " HeaderSkipped RowNamesSkipped",
        &[
            ",0,1,2\n0,7,5,3\n1,4,9,6",
            "   0  1  2\n0  7  5  3\n1  4  9  6",
            "   a  b  c\n0  7  5  3\n1  4  9  6",
            "     [,1] [,2] [,3]\n[1,]    7    5    3\n[2,]    4    9    6",
            "id;a;b;c\n1;7;5;3\n2;4;9;6",
            "\t2019\t2020\t2021\n서울\t7\t5\t3\n부산\t4\t9\t6",
            "y\\x,1,2,3\n1,7,5,3\n2,4,9,6",
        ],
    );
    check_same(
        " HeaderSkipped RowNamesSkipped TotalsSkipped",
        &[",a,b,c,Total\nx,7,5,3,15\ny,4,9,6,19\nTotal,11,14,9,34"],
    );
    check_same(
        " TextSkipped { line: 1 }",
        &["Survey (2024)\n7 5 3\n4 9 6", "2024-01-05\n7,5,3\n4,9,6", "# size 2 3\n7 5 3\n4 9 6"],
    );
    check_same(" TextSkipped { line: 3 }", &["7,5,3\n4,9,6\nSource: survey 12"]);
    check(&[
        ("a,b,c\n1,5,3\n2,9,6", "1,5,3/2,9,6 HeaderSkipped or row-names"),
        ("0,1,2\n7,5,3", "0,1,2/7,5,3 or header-row"),
        ("7 5 3\n4 9 6\n\n8 8 8", "7,5,3/4,9,6/8,8,8 GapSkipped { line: 3 }"),
        ("7,5,3\n,,\n4,9,6", "7,5,3/4,9,6 GapSkipped { line: 2 }"),
        ("7\t\t3\n4\t\t6", "1:3 EmptyCell"),
        (",5,3\n4,9,6", "1:1 EmptyCell"),
        ("a,b,c\n7,5,\n4,9,", "2:5 EmptyCell"),
        ("#REF!,5,3\n4,9,6", "1:1 NotANumber { text: \"#REF!\" }"),
        (",a,b\nm,m,m\n1,7,5\n2,4,9", "7,5/4,9 TextSkipped { line: 1 } HeaderSkipped RowNamesSkipped"),
        ("7,5,\n4,9,6", "1:5 EmptyCell"),
        ("7,5,3\n4,9,", "2:5 EmptyCell"),
        ("7O 5 3\n4 9 6", "1:1 NotANumber { text: \"7O\" }"),
        ("x,5,3\n4,9,6", "1:1 NotANumber { text: \"x\" }"),
        ("7,5,3\n4,9,x", "2:5 NotANumber { text: \"x\" }"),
    ]);
}

#[test]
fn numbers() {
    check(&[
        ("1.50 -.25 2e1 +3.", "1.5,-0.25,20,3"),
        ("1,5 200,5\n7 8", "1.5,200.5/7,8 DecimalComma"),
        ("1,234;2,5;3", "1.234,2.5,3 DecimalComma"),
        ("1.234;2,5;1.000,5", "1234,2.5,1000.5 Thousands DecimalComma"),
        ("1.234;2.500;3", "1.234,2.5,3 or decimal-comma"),
        ("0,123;4;5", "0.123,4,5 DecimalComma"),
        ("\"1,234.5\",\"1,000,000\",7", "1234.5,1000000,7 Thousands"),
        ("7;1\u{202f}234;1'000", "7,1234,1000 Thousands"),
        ("1,23,4;5;6", "1:1 NotANumber { text: \"1,23,4\" }"),
        ("1.100000000000000089e+00 2.299999999999999822e+00 0", "1.1,2.3,0 Rounded { decimals: 8 }"),
        ("3000000.12345 -0.005 0.0049", "3000000.12,-0.01,0 Rounded { decimals: 2 }"),
        ("2147483647 0.5 0", "2147483647,1,0 Rounded { decimals: 0 }"),
        ("0e99999999999 1e-99999999999 7", "0,0,7 Rounded { decimals: 8 }"),
        ("1e-12 1 2", "0,1,2 Rounded { decimals: 9 }"),
        ("7 1e99999999999 7", "1:3 OutOfRange"),
    ]);
}

#[test]
fn samples_and_cases() {
    let series = "예제 입력 1\n1\n5\n2\n1 2\n3 4\n0\n예제 출력 1\nProblem 1: 5\nProblem 2: 7\n";
    let page = "Find 1 route.\nExample 1:\nInput: g = [[7]]\nOutput: 0\nExample 2:\n**Input:** g = [[1,2,3]]\n**Output:** 1,200\nConstraints:\n1 <= n <= 100";
    check_same(
        " = 4",
        &[
            "입력\n첫째 줄에 크기가 주어진다.\n출력\n답을 쓴다.\n예제 입력 1\n2 3\n7 5 3\n4 9 6\n예제 출력 1\n4\n힌트\n1 2",
            "Sample Input 1\tSample Output 1\n2 3\n7 5 3\n4 9 6\n4",
            "Input\nheights =\n[[7,5,3],[4,9,6]]\nOutput\n9\nExpected\n4",
            "### Input\n```\n7 5 3\n4 9 6\n```\n### Output\n```\n4\n```",
            "[[7,5,3],[4,9,6]]\nOutput: 4\nExplanation: [7,4,9] is best.",
        ],
    );
    let mut options = Options::new(Layout::Heights);
    options.case = Some(2);
    check_with(
        &options,
        &[
            (series, "1,2/3,4 SeveralCases { case: 2, cases: 2 } = 7"),
            (page, "1,2,3 SeveralCases { case: 2, cases: 2 } = 1200"),
            ("[[7]]\n[[8,9,9]]\n[[1]]", "8,9,9 SeveralCases { case: 2, cases: 3 }"),
            ("2\n1 3\n1 2 3\n1 1\n9", "9 SeveralCases { case: 2, cases: 2 }"),
            ("1\n5\n1\n7", "7 SeveralCases { case: 2, cases: 2 }"),
            ("7 5 3\nCase 2\n4 9 6\nAnswer: 2.50", "4,9,6 SeveralCases { case: 2, cases: 2 } = 2.5"),
            ("Input\tOutput\n7\t5\n4\t9", "1:1 NoSuchCase { case: 2, cases: 1 }"),
        ],
    );
    options.case = Some(0);
    check_with(&options, &[(series, "1:1 NoSuchCase { case: 0, cases: 2 }")]);
}

#[test]
fn lists_of_cells() {
    check_with(
        &Options::new(Layout::Flood),
        &[
            ("2 3\n1 2\n1 2\n2 3", "4,1,4/4,4,3;days:3 Repeats { count: 1 } Unlisted { count: 4 } or space-separated"),
            ("1 1\n2 2\n1 2\n2 1", "1,3/4,2;days:4 SizeFromCells { rows: 2, cols: 2 } or space-separated"),
            ("2 2\n1 1\n1 2\n2 1", "1,2/3,4;days:3 Unlisted { count: 1 } or bare-cell-list or space-separated"),
            ("1 2 1 2 1 1", "2,1;days:2"),
            ("{\"cells\": [[1,2],[1,1]], \"col\": 2, \"row\": 1}", "2,1;days:2"),
            ("row = 1, col = 2, cells = []", "1,1;days:0 Unlisted { count: 2 }"),
            ("2 3\n7 5 3\n4 9 6", "7,5,3/4,9,6 HeightsAsOrder"),
            ("2 2\n18 73\n33 16", "18,73/33,16 HeightsAsOrder or space-separated"),
            ("2 2\n1 1\n0 1\n2 2\n2 1", "3:1 Outside { row: 0, col: 1, rows: 2, cols: 2 }"),
            ("row = 2, col = 2, cells = [[1,3]]", "1:28 Outside { row: 1, col: 3, rows: 2, cols: 2 }"),
            ("2 3\n1 1\n2\n1 2", "3:1 RowLength { expected: 2, found: 1 }"),
            ("9999 9999\n1 1", "1:1 TooManyCells { limit: 16777216 }"),
        ],
    );
    check_with(&Options::new(Layout::Sites), &[("2", "1,1/1,1;days:0 Unlisted { count: 4 } or space-separated")]);
    check(&[
        ("[[1,1],[1,2]]", "1,1/1,2 or cell-list"),
        ("2\n1 1\n2 2\n1 2", "1,3/4,2;days:3 Unlisted { count: 1 } OrderAsHeights"),
    ]);
}

#[test]
fn terrain() {
    let esri = |rest: &str| format!("NCOLS 3\nnrows 1\nxllcorner 0.5\ncellsize 10\n{rest}");
    check(&[
        (&esri("NODATA_value -9999\n1.5 -9999.0\nnan"), "1.5,x,x MissingAsWalls { count: 2 }"),
        (&esri("NODATA_value -3.4028234663852886e+38\n1 -3.402823e+38 2"), "1,x,2 MissingAsWalls { count: 1 }"),
        (&esri("1 2"), "5:4 CutOff"),
        (&esri("1 2 3 4"), "5:7 BadHeader"),
        ("ncols 99999\nnrows 99999\n1", "1:1 TooManyCells { limit: 16777216 }"),
        ("P2 2 1 9\n1 10", "2:3 BadHeader"),
    ]);
}

#[test]
fn bytes() {
    let utf16 = |unit: fn(u16) -> [u8; 2]| "높이\n7 5 3".encode_utf16().flat_map(unit).collect::<Vec<_>>();
    let marked = |unit: fn(u16) -> [u8; 2]| "\u{feff}높이 지도 🌊\n7".encode_utf16().flat_map(unit).collect::<Vec<_>>();
    let cases: [(&[u8], &str); 14] = [
        (&marked(u16::to_le_bytes), "7 TextSkipped { line: 1 }"),
        (&marked(u16::to_be_bytes), "7 TextSkipped { line: 1 }"),
        (b"\xff\xfe7\0 \x005", "1:3 NotANumber { text: \"\u{fffd}\" }"),
        (b"\xb3\xf4\xc0\xcc \xc1\xf6\xb5\xb5\n7 5 3", "7,5,3 TextSkipped { line: 1 }"),
        (&utf16(u16::to_le_bytes), "1:1 Binary"),
        (&utf16(u16::to_be_bytes), "1:1 Binary"),
        (b"P5 # grey\n2 1 255\n\n\xff", "10,255"),
        (b"P5 1 2 65535\n\x01\x00\xff\xff", "256/65535"),
        (b"P5 2 2 255\n\x01", "1:1 CutOff"),
        (b"P5 9999 9999 255\n", "1:1 TooManyCells { limit: 16777216 }"),
        (b"\x89PNG\r\n\x1a\n", "1:1 Image"),
        (b"PK\x03\x04", "1:1 Workbook"),
        (b"\x7fELF\x02\x01\x01\0\0\0", "1:1 Binary"),
        (&vec![0; MAX_BYTES + 1], "1:1 TooManyBytes { megabytes: 256 }"),
    ];
    for (bytes, wanted) in cases {
        assert_eq!(summary(bytes, &Options::new(Layout::Heights)), wanted);
    }
}

#[test]
fn a_format_can_be_forced() {
    let cases = [
        (Format::SpaceSeparated, "2 2\n5 6\n7 8", "2,2/5,6/7,8 NoSizeLine or judge"),
        (Format::DecimalComma, "1,234;5.678;9", "1.234,5678,9 Thousands DecimalComma or semicolon-separated"),
        (Format::RowNames, ",10,20\n50,7,5\n60,4,9", "7,5/4,9 HeaderSkipped RowNamesSkipped"),
        (Format::Array, "7 5 3", "1:1 WrongFormat { format: Array }"),
    ];
    for (format, text, wanted) in cases {
        let mut options = Options::new(Layout::Heights);
        options.format = Some(format);
        check_with(&options, &[(text, wanted)]);
    }
    for &format in Format::ALL {
        assert_eq!((format.id().parse(), serde_json::json!(format)), (Ok(format), format.id().into()));
    }
}

#[test]
fn an_excerpt_is_short_and_shows_the_place() {
    let text = format!("{}é\u{1b} {}", "1 ".repeat(500), "2 ".repeat(500));
    let error = read(text.as_bytes(), &Options::new(Layout::Heights)).unwrap_err();
    assert_eq!((error.column, error.cause), (1001, Cause::NotANumber { text: "é ".into() }));
    assert_eq!(error.excerpt.before, format!("…{}", "1 ".repeat(15)));
    assert_eq!((error.excerpt.fault.as_str(), error.excerpt.after), ("é ", format!("{}…", " 2".repeat(15))));
}
