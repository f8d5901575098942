//! No number is dropped, an ambiguous input is asked about, and the legend reaches each of its readings.

use floodline_core::read::Layout::{Directed, Flood, Heights, Maze, Pairs, Sources, Undirected, Walls};
use floodline_core::read::{Layout, Options, Proposal, Reading, read, text_of};
use floodline_core::write::pack;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// One input of each form, with no prose for a number to hide in.
const FORMS: [(Layout, &str); 26] = [
    (Heights, "2 3\n7 5 3\n4 9 6"),
    (Heights, "7,5,3\n4,9,6\n1,2,8"),
    (Heights, "[[7,5,3],[4,9,6]]"),
    (Heights, "grid = [\n[7,5,3],\n[4,9,6]\n]"),
    (Heights, "3\n753\n496\n128"),
    (Heights, "| 7 | 5 | 3 |\n| 4 | 9 | 6 |"),
    (Flood, "2 2\n1 1\n2 1\n1 2\n2 2"),
    (Flood, "row = 2, col = 2, cells = [[1,1],[2,1],[1,2],[2,2]]"),
    (Maze, "#####\n#A..#\n#.#B#\n#####"),
    (Maze, "3 4\nS..#\n.#..\n...G"),
    (Maze, "0 0 1\n1 0 0\n1 1 0"),
    (Walls, "[[0,1,1],[0,0,0]]\n2"),
    (Walls, "2 4 1\n0100\n0110"),
    (Sources, "3 2\n1 0 -1\n0 0 0"),
    (Directed, "3 2\n1 2 5\n2 3 4"),
    (Directed, "3 2\n1\n1 2 5\n2 3 4"),
    (Directed, "A B 5\nB C 4\nA C 9"),
    (Directed, "times = [[2,1,1],[2,3,1],[3,4,1]], n = 4, k = 2"),
    (Directed, "[[2,1,1],[2,3,1],[3,4,1]]\n4\n2"),
    (Directed, "0 4 0 1\n4 0 2 0\n0 2 0 3\n1 0 3 0"),
    (Directed, "{'A': {'B': 1, 'C': 4}, 'B': {'C': 2}}"),
    (Directed, "p sp 3 2\na 1 2 5\na 2 3 4"),
    (Undirected, "1,2,5\n2,3,4\n1,3,9\n3,4,1"),
    (Undirected, "A: B C\nB: C\nC:"),
    (Pairs, "4\n0 1\n2 3\n1 3"),
    (Pairs, "4 3\n= 0 1\n? 0 1\n= 2 3"),
];

fn read_as(layout: Layout, text: &str) -> Option<Reading> {
    read(text.as_bytes(), &Options::new(layout)).ok()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(23),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_number_that_is_added_never_goes_unseen(
        (layout, text) in select(&FORMS),
        line in any::<Index>(),
        // None of these fits as a size or a count of cases, which would account for it.
        number in select(&["5", "7", "40", "5 6", "1 1 2 2", "[1, 2]", "[5, 6, 7]", "z = 3"]),
        way in 0..3,
    ) {
        let mut lines: Vec<_> = text.lines().map(str::to_owned).collect();
        let at = line.index(lines.len());
        match way {
            0 => lines.insert(at, number.to_owned()),
            1 => lines.insert(at + 1, number.to_owned()),
            _ => lines[at].extend([" ", number]),
        }
        let longer = lines.join("\n");
        let before = read_as(layout, text).expect(text);
        if let Some(after) = read_as(layout, &longer) {
            let is_seen = after.grid != before.grid || after.legend != before.legend || after.cases != before.cases;
            prop_assert!(is_seen, "{}", longer);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 20_000,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_input_is_read_or_refused_within_its_text(
        (layout, text) in select(&FORMS),
        at in any::<Index>(),
        lost in 0..8_usize,
        added in select(&["", "[]", "[],", "{", "]", "'", "\n", ",", ":", "->", "#", "-1", "é"]),
    ) {
        let at = at.index(text.len());
        let damaged = [&text[..at], added, &text[text.len().min(at + lost)..]].concat();
        if let Err(error) = read(damaged.as_bytes(), &Options::new(layout)) {
            prop_assert!((1..=damaged.split('\n').count()).contains(&(error.line as usize)), "{}", damaged);
        }
    }
}

/// The grid, and each key with its meaning.
fn understood(layout: Layout, text: &str, legend: &str) -> String {
    let mut options = Options::new(layout);
    for (key, meaning) in legend.split_whitespace().filter_map(|entry| entry.rsplit_once('=')) {
        options.legend.insert(key.to_owned(), meaning.parse().unwrap());
    }
    match read(text.as_bytes(), &options) {
        Ok(reading) => {
            let entries = reading.legend.iter().map(|entry| format!(" {}={}", entry.key, entry.meaning));
            pack(&reading.grid) + &entries.collect::<String>()
        }
        Err(error) => format!("{}:{} {:?}", error.line, error.column, error.cause),
    }
}

#[track_caller]
fn check(cases: &[(Layout, &str, &str, &str)]) {
    let results = cases.iter().map(|&(layout, text, legend, wanted)| (text, wanted, understood(layout, text, legend)));
    let wrong: Vec<_> = results.filter(|(_, wanted, found)| wanted != found).map(|case| format!("{case:?}")).collect();
    assert!(wrong.is_empty(), "(input, wanted, found):\n{}", wrong.join("\n"));
}

#[test]
fn mazes_open_in_their_own_symbols() {
    check(&[
        (Maze, "##B\n# #\nA  ", "", "1,1,0/1,0,1/0,0,0;start:3,1;goal:1,3 space=open #=wall A=start B=goal"),
        (
            Maze,
            "%%%%%\n%P  %\n% % %\n%  .%\n%%%%%",
            "",
            "1,1,1,1,1/1,0,0,0,1/1,0,1,0,1/1,0,0,0,1/1,1,1,1,1;start:2,2;goal:4,4 space=open %=wall P=start .=goal",
        ),
        (
            Maze,
            "█████\n█S  █\n█ █ █\n█  E█\n█████",
            "",
            "1,1,1,1,1/1,0,0,0,1/1,0,1,0,1/1,0,0,0,1/1,1,1,1,1;start:2,2;goal:4,4 space=open █=wall S=start E=goal",
        ),
        (
            Maze,
            "start: (0, 1)\ngoal: (1, 0)\n#..\n..#",
            "counting=from-zero",
            "1,0,0/0,0,1;start:1,2;goal:2,1 .=open #=wall number1=start-row number2=start-column number3=goal-row number4=goal-column counting=from-zero",
        ),
        (
            Maze,
            "11111\n1S.11\n11.G1\n11111",
            "",
            "1,1,1,1,1/1,0,0,1,1/1,1,0,0,1/1,1,1,1,1;start:2,2;goal:3,4 .=open 1=wall S=start G=goal",
        ),
        (Maze, "2\n4\n####\nS..E", "", "1,1,1,1/0,0,0,0;start:2,1 .=open #=wall S=start E=goal"),
        (
            Maze,
            ".---.\n|S  |\n|   |\n|  G|\n.---.",
            "",
            "0,1,1,1,0/1,0,0,0,1/1,0,0,0,1/1,0,0,0,1/0,1,1,1,0;start:2,2;goal:4,4 space=open .=open -=wall |=wall S=start G=goal",
        ),
        (Walls, "2 4 2\n0100\n0110", "", "0,1,0,0/0,1,1,0;breaks:2 0=open 1=wall ends=corners number1=breaks"),
    ]);
}

#[test]
fn the_legend_corrects_any_part() {
    check(&[
        (Maze, "A.#\n..B", "A=goal B=start", "0,0,1/0,0,0;start:2,3;goal:1,1 .=open #=wall B=start A=goal"),
        (Maze, "O.#\n..S", "O=start", "0,0,1/0,0,0 .=open #=wall O=start S=goal"),
        (
            Directed,
            "0 50 3\n50 0 50\n3 50 0",
            "50=no-edge",
            "graph:3;from:1;edges:0,2,3 50=no-edge 0=weight counting=from-one edges=two-way",
        ),
        (Maze, "0 0 1\n1 0 0", "0=wall 1=open", "1,1,0/0,1,1 1=open 0=wall ends=corners"),
        (
            Directed,
            "1 2 3\n2 3 1\n3 1 2\n1 3 3",
            "column1=weight column2=from column3=to",
            "graph:3;from:1;directed;edges:1,2/2,0,2/0,1,3/2,2 column1=weight column2=from column3=to counting=from-one edges=one-way",
        ),
        (
            Directed,
            "A B 5\nB C 4",
            "edges=two-way",
            "graph:3;names:A,B,C;edges:0,1,5/1,2,4 column1=from column2=to column3=weight edges=two-way",
        ),
        (
            Directed,
            "3 2\n1 2 5\n2 1 4",
            "counting=from-zero",
            "graph:3;directed;edges:1,2,5/2,1,4 number1=vertices number2=edges column1=from column2=to column3=weight counting=from-zero edges=one-way",
        ),
        (Heights, "grid = [[7,5],[4,9]], k = 1", "number1=unused", "7,5/4,9 number1=unused"),
        (Maze, "S.#\n..G", "#=weight", "1:1 BadLegend { text: \"#=weight\" }"),
        (Maze, "S.#\n..G", "colum1=from", "1:1 BadLegend { text: \"colum1=from\" }"),
    ]);
}

#[test]
fn graphs_are_read_as_tools_write_them() {
    let wanted = "graph:3;names:A,B,C;edges:0,1,5/1,2,2.5";
    for text in [
        "source,target,weight\nA,B,5\nB,C,2.5",
        "weight;to;from\n5;B;A\n2,5;C;B",
        "Roads of the valley\n,from,to,km,note\n0,A,B,5,\"steep, wet\"\n1,B,C,2.5,flat",
        "Source,Target,Type,Id,Weight\nA,B,Undirected,0,5\nB,C,Undirected,1,2.5",
        "Input:\n```\nA B 5\nB C 2.5\n```\nOutput:\n7.5",
        "sep=,\nfrom,to,weight\nA,B,5\nB,C,2.5",
        r#"{"nodes":[{"name":"A"},{"name":"B"},{"name":"C"}],
            "links":[{"source":0,"target":1,"value":5},{"source":1,"target":2,"value":2.5}]}"#,
        "graph { A -- B [label=\"5 km\"]; B -- C [xlabel=2.5] }",
        "<graphml><key id=\"w\" attr.name=\"weight\"><default>5</default></key><graph><edge source=\"A\" target=\"B\"/>\
         <edge source=\"B\" target=\"C\"><data key=\"w\">2.5</data></edge></graph></graphml>",
        "A B {'weight': 5}\nB C {'weight': 2.5}",
        "graph = {'A': {'B': 5}, 'B': {'A': 5, 'C': 2.5}, 'C': {'B': 2.5}}",
        "{'A': [('B', 5)], 'B': [('C', 2.5)], 'C': []}",
        "graph G {\n  A -- B [weight=5];\n  B -- C [label=\"2.5\"];\n}",
        "<graphml><key id=\"d0\" for=\"edge\" attr.name=\"weight\"/><graph edgedefault=\"undirected\">\
         <node id=\"A\"/><node id=\"B\"/><node id=\"C\"/><edge source=\"A\" target=\"B\"><data key=\"d0\">5</data></edge>\
         <edge source=\"B\" target=\"C\"><data key=\"d0\">2.5</data></edge></graph></graphml>",
    ] {
        assert_eq!(read_as(Undirected, text).map(|reading| pack(&reading.grid)).as_deref(), Some(wanted), "{text}");
    }
    check(&[
        (
            Directed,
            "c roads\np sp 3 2\na 1 2 5\na 2 3 4",
            "",
            "graph:3;from:1;directed;edges:0,1,5/1,2,4 number1=vertices number2=edges column1=from column2=to column3=weight counting=from-one edges=one-way",
        ),
        (
            Directed,
            "%%MatrixMarket matrix coordinate real symmetric\n3 3 2\n2 1 5\n3 2 4",
            "",
            "graph:3;from:1;edges:1,0,5/2,1,4 number1=vertices number2=vertices number3=edges column1=from column2=to column3=weight counting=from-one edges=two-way",
        ),
        (
            Directed,
            "# undirected\nZoë Séverine 5\nSéverine 서울특별시 4",
            "",
            "graph:3;names:Zo~eb~,S~e9~verine,~c11c~~c6b8~~d2b9~~bcc4~~c2dc~;edges:0,1,5/1,2,4 column1=from column2=to column3=weight edges=two-way",
        ),
        (
            Pairs,
            "4 3\n= 0 1\n? 0 1\n= 2 3",
            "",
            "graph:4;finds:1,0/1,1;edges:0,1/2,3 number1=vertices number2=edges counting=from-zero",
        ),
    ]);
}

#[test]
fn directions_and_weights_are_as_the_writer_meant() {
    let graph = |text| read_as(Directed, text).map(|reading| pack(&reading.grid));
    for (text, wanted) in [
        ("digraph { edge [dir=none]; a -> b; b -> c }", "graph:3;names:a,b,c;edges:0,1/1,2"),
        ("digraph { a; b; a -> b [dir=back] }", "graph:2;names:a,b;directed;edges:1,0"),
        ("from;to;weight\nA;B;1.200\nB;C;140,5", "graph:3;names:A,B,C;directed;edges:0,1,1200/1,2,140.5"),
    ] {
        assert_eq!(graph(text).as_deref(), Some(wanted), "{text}");
    }
    assert_eq!(graph("digraph { a -> b [label=\"w=4\"] }"), None);
    let precise = "A B 567.4625222014398";
    assert_eq!(graph(precise), None);
    assert!(understood(Directed, precise, "decimals=rounded").contains("edges:0,1,567.462522 "));
}

#[test]
fn an_ambiguous_input_is_asked_about_and_every_choice_reads() {
    // How many readings each has, and one of them.
    let cases = [
        (Pairs, "4 4\n0 1 2\n1 1 2\n0 3 4\n1 1 4", 2, "graph:4;from:1;finds:1,0/1,1/2,0/2,3;edges:0,1/2,3"),
        (Directed, "graph = [[1,2],[0,2],[0,1]]", 2, "graph:3;edges:0,1/0,2/1,2"),
        (
            Undirected,
            "[[0,0],[2,2],[3,10],[5,2],[7,0]]",
            4,
            "graph:5;edges:0,1,4/0,2,13/0,3,7/0,4,7/1,2,9/1,3,3/1,4,7/2,3,10/2,4,14/3,4,4",
        ),
        (
            Directed,
            "0 4 -1 -1\n-1 0 2 -1\n-1 -1 0 3\n1 -1 -1 0",
            2,
            "graph:4;from:1;directed;edges:0,1,4/1,2,2/2,3,3/3,0",
        ),
        (
            Directed,
            "1 2 3 4\n2 1 3 4\n3 1 2 4\n4 1 2 3\n5 1 2 3",
            4,
            "graph:5;from:1;directed;edges:0,1/0,2/0,3/1,0/1,2/1,3/2,0/2,1/2,3/3,0/3,1/3,2/4,0/4,1/4,2",
        ),
        (Pairs, "1 2\n2 40\n7 9", 2, "graph:5;names:1,2,40,7,9;edges:0,1/1,2/3,4"),
        (Directed, "Seoul Busan 3\nbusan Daegu 2", 2, "graph:3;names:Seoul,Busan,Daegu;directed;edges:0,1,3/1,2,2"),
        (Maze, "1 1 1 1\n2 0 0 1\n1 1 0 3", 3, "1,1,1,1/0,0,0,1/1,1,0,0;start:2,1"),
        (Sources, "2 1 -1\n1 0 1", 4, "1,x,0/x,0,x"),
        (Maze, "1 1 1 1\n1 0 0 1\n1 1 1 1", 2, "1,1,1,1/1,0,0,1/1,1,1,1;start:2,2;goal:2,3"),
        (Heights, "1000.00000001 1000.00000002\n1000.00000003 1000.00000004", 2, "1,2/3,4"),
        (
            Maze,
            "1 1 1 1 1\n0 0 0 0 1\n1 1 1 0 0\n1 1 1 1 1",
            2,
            "1,1,1,1,1/0,0,0,0,1/1,1,1,0,0/1,1,1,1,1;start:2,1;goal:3,5",
        ),
        (Maze, "3 4\n1 1 3 1\n....\n###.\n....", 2, "0,0,0,0/1,1,1,0/0,0,0,0;goal:3,1"),
        (
            Directed,
            "-1 2 3 4\n2 -1 3 4\n3 3 -1 4\n4 4 4 -1",
            2,
            "graph:4;from:1;edges:0,1,2/0,2,3/0,3,4/1,2,3/1,3,4/2,3,4",
        ),
        (
            Maze,
            "0 0 0 0 0 0\n1 1 1 0 7 7\n8 8 9 9 5 5\n6 6 0 0 0 0\n1 1 0 0 0 0",
            4,
            "0,0,0,0,0,0/1,1,1,0,0,0/0,0,0,0,0,0/0,0,0,0,0,0/1,1,0,0,0,0",
        ),
        (Heights, "100 100", 1, "100,100"),
        (Heights, "3 2\n1 2\n3 4", 2, "1,2/3,4"),
    ];
    for (layout, text, count, meant) in cases {
        let error = read(text.as_bytes(), &Options::new(layout)).expect_err(text);
        assert!(error.cause.is_question(), "{text}");
        let take = |Proposal { format, legend, .. }| {
            let mut options = Options::new(layout);
            options.format = format;
            options.legend = legend;
            pack(&read(text.as_bytes(), &options).expect(text).grid)
        };
        let readings: Vec<_> = error.choices.into_iter().map(take).collect();
        assert_eq!(readings.len(), count, "{text}");
        assert!(readings.iter().any(|reading| reading == meant), "{text}: {readings:?}");
    }
}

#[test]
fn bytes_become_the_same_text_however_they_were_saved() {
    let text = "높이 지도\n7 5 3";
    let marked = |unit: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect();
    let korean_windows = b"\xb3\xf4\xc0\xcc \xc1\xf6\xb5\xb5\n7 5 3".to_vec();
    for bytes in
        [format!("\u{feff}{text}").into_bytes(), marked(u16::to_le_bytes), marked(u16::to_be_bytes), korean_windows]
    {
        assert_eq!(text_of(&bytes), text);
    }
}

#[test]
fn symbols_are_found_and_counted_all_through_a_large_map() {
    let mut rows = vec![".".repeat(100); 100];
    rows[50].replace_range(7..9, "G#");
    rows[99].replace_range(98..99, "S");
    let grid = read_as(Maze, &rows.join("\n")).unwrap().grid;
    assert!(pack(&grid).ends_with(";start:100,99;goal:51,8"));
    assert_eq!(grid.values().iter().sum::<i32>(), 1);
    rows[0].replace_range(0..1, "S");
    assert!(read_as(Maze, &rows.join("\n")).is_none());
}
