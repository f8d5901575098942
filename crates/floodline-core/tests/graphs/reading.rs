use floodline_core::GraphEdit::{AddEdge, AddFind, AddVertex, Place, RemoveEdge, RemoveVertex, Weigh};
use floodline_core::read::Layout::{Directed, Pairs, Undirected};
use floodline_core::read::{Format, Layout, Options, graph_layout, read, unpack};
use floodline_core::write::{Style, pack, write};
use floodline_core::{Graph, GridError};
use proptest::prelude::*;

use crate::{graphs, seeded};

/// The graph in link form, without its mark; or the place and the kind of the error.
fn outcome(layout: Layout, text: &str) -> String {
    match read(text.as_bytes(), &Options::new(layout)) {
        Ok(reading) => pack(&reading.grid)["graph:".len()..].to_owned(),
        Err(error) => {
            format!("{}:{} {}", error.line, error.column, serde_json::json!(error.cause)["kind"].as_str().unwrap())
        }
    }
}

fn check(layout: Layout, cases: &[(&str, &str)]) {
    let wrong: Vec<_> =
        cases.iter().map(|&(text, wanted)| (text, wanted, outcome(layout, text))).filter(|it| it.1 != it.2).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn edge_lists_are_read_in_their_usual_forms() {
    let (from_one, named) = ("3;from:1;directed;edges:0,1,5/1,2,2.5", "3;names:A,B,C;directed;edges:0,1,5/1,2,2.5");
    let two_way = "3;names:A,B,C;edges:0,1,5/1,2,2.5";
    check(
        Directed,
        &[
            ("3 2\n1 2 5\n2 3 2.5\n", from_one),
            ("3\n2\n1 2 5\n2 3 2.5", from_one),
            ("3\r\n1 2 5\r\n2 3 2.50", from_one),
            ("1 2 5\n2 3 2.5", from_one),
            ("from,to,weight\n1,2,5\n2,3,2.5", from_one),
            ("| u | v | w |\n|---|---|---|\n| 1 | 2 | 5 |\n| 2 | 3 | 2.5 |", from_one),
            ("3\t2\t\n1\t2\t5\n2\t3\t2.5", from_one),
            ("[[1,2,5],\n [2,3,2.5]]", from_one),
            ("int edges[2][3] = {{1,2,5},{2,3,2.5}};", from_one),
            ("# roads\nA B 5\nB C 2.5 // long", named),
            ("A -> B: 5\nB->C: 2.5", named),
            ("A --> B 5\nB → C 2.5", named),
            ("A - B 5\nB -- C 2.5", two_way),
            ("A <-> B: 5\nB↔C: 2.5", two_way),
            ("A-B 5\nB-C: 2.5", two_way),
            ("A-B,5\nB-C,2.5", two_way),
            ("3 2\n1-2\n2-3", "3;from:1;edges:0,1/1,2"),
            ("A -> B: 5\nC <-> B: 3", "3;names:A,B,C;directed;edges:0,1,5/2,1,3/1,2,3"),
            ("Sea-Tac Reno 5", "2;names:Sea~2d~Tac,Reno;directed;edges:0,1,5"),
            ("AB 4\nBC 2\nCA 1", "1:1 edge-length"),
            ("edges = [('A', 'B', 5), (\"B\", \"C\", 2.5)]", named),
            ("(A, B, 5)\n(B, C, 2.5)", named),
            ("New York,서울,5", "2;names:New~20~York,~c11c~~c6b8~;directed;edges:0,1,5"),
            ("3 2\n0 1 5\n1 1 0", "3;directed;edges:0,1,5/1,1,0"),
            ("3 2\n3 1 5\n2 1 4", "3;from:1;directed;edges:2,0,5/1,0,4"),
            ("0 1 2\n1 2 5\n2 0 3", "3;directed;edges:0,1,2/1,2,5/2,0,3"),
            ("3 2\n2\n1 2 5\n2 3 -1", "3;from:1;directed;start:1;edges:0,1,5/1,2,-1"),
            ("3\n2\n1 2 5\n2 3 4\n2 3", "3;from:1;directed;start:1;edges:0,1,5/1,2,4"),
            ("3 2 1\n0 1 5\n1 2 4", "3;directed;start:1;edges:0,1,5/1,2,4"),
            ("times = [[2,1,1],[2,3,4]], n = 4, k = 2", "4;from:1;directed;start:1;edges:1,0/1,2,4"),
            ("3 2\n1 2\n2 3", "3;from:1;directed;edges:0,1/1,2"),
            ("3 0", "3;from:1;directed"),
            ("1 0", "1;from:1;directed"),
        ],
    );
}

#[test]
fn matrices_say_what_zero_means() {
    check(
        Directed,
        &[
            ("0 4 0\n0 0 2\n1 0 0", "3;from:1;directed;edges:0,1,4/1,2,2/2,0"),
            ("3\n0 4 inf\nINF 0 0\n∞ - 0", "3;from:1;directed;edges:0,1,4/1,2,0"),
            ("[[0, 4], [float('inf'), 0]]", "2;directed;edges:0,1,4"),
            (",A,B,C\nA,,4,\nB,4,,2\nC,,2,", "3;names:A,B,C;edges:0,1,4/1,2,2"),
            ("  A B\nA 0 3\nB 0 0", "2;names:A,B;directed;edges:0,1,3"),
            ("0 1 2 3\n1 0 0 0\n2 0 0 0\n3 0 0 0", "4;from:1;edges:0,1/0,2,2/0,3,3"),
            (",A,B\nA,0,--\nB,3,0", "2:5 not-a-weight"),
            ("0 1 2 3\n1 0 0\n2 0 0 0\n3 0 0 0", "2:1 row-length"),
        ],
    );
    let reading = read(b"0 2 0\n0 0 2\n1 0 0", &Options::new(Directed)).unwrap();
    assert_eq!(reading.alternatives, [Format::BareEdgeList]);
}

#[test]
fn pairs_under_a_size_count_from_zero_unless_they_cannot() {
    check(
        Pairs,
        &[
            ("4\n1 2\n2 3", "4;edges:1,2/2,3"),
            ("3\n1 2\n2 3", "3;from:1;edges:0,1/1,2"),
            ("2\n0 1\n1 0", "2;edges:0,1/1,0"),
            ("5", "5"),
            ("1 2\n3 4\n2 3", "4;from:1;edges:0,1/2,3/1,2"),
            ("4 3\n3 8\n6 0", "2:3 vertex-gaps"),
            ("ann bob\ncy dee\nfind ann", "4;names:ann,bob,cy,dee;finds:2,0;edges:0,1/2,3"),
            ("union(0, 1)\nfind(0)\nunion 1 2", "3;finds:1,0;edges:0,1/1,2"),
            ("isConnected = [[1,1,0],[1,1,0],[0,0,1]]", "3;edges:0,1"),
        ],
    );
}

#[test]
fn a_fault_is_refused_at_its_place() {
    check(
        Undirected,
        &[
            ("", "1:1 no-graph"),
            ("0 0", "1:1 no-graph"),
            ("3 3\n1 2 5\n2 3 1", "1:3 edge-count"),
            ("3 2\n1 2 5\n2 4 1", "3:3 no-such-vertex"),
            ("3 2\n0 2 5\n2 3 1", "3:3 no-such-vertex"),
            ("1 2 5\n2 3", "2:3 edge-length"),
            ("1 2 5\n2 3 x", "2:5 not-a-weight"),
            ("1 2 5\n2 3 1e30", "2:5 not-a-weight"),
            ("1 2 0.001\n2 3 2000000000", "1:5 not-a-weight"),
            ("1 2 5\n2 -3 1", "2:3 not-a-vertex"),
            ("1 2 5\n2 l 1", "2:3 not-a-vertex"),
            ("<b> A 1", "1:1 not-a-vertex"),
            ("99999999 1\n1 2 1", "1:1 graph-too-large"),
            ("[[1,2,3],[2,", "1:13 cut-off"),
        ],
    );
}

#[test]
fn only_a_graphs_own_form_shows_that_it_is_no_grid() {
    for (text, layout) in [
        ("4 3\n1 2 5\n2 3 1\n3 4 2", Some(Directed)),
        ("A B 1\nB C 2", Some(Directed)),
        ("0 4 0 1\n4 0 2 0\n0 2 0 3\n1 0 3 0", Some(Directed)),
        ("10\n4 3\n3 8\n6 5", Some(Pairs)),
        ("3 3\n1 2 3\n6 5 4\n7 8 9", None),
        ("1 2 3\n4 5 6", None),
        ("S.#\n..G", None),
    ] {
        assert_eq!(graph_layout(text.as_bytes()), layout, "{text}");
    }
}

#[test]
fn edits_keep_names_places_and_finds_in_step() {
    let mut grid = unpack("graph:3;names:A,B,C;start:2;edges:0,1,4/1,2,2").unwrap();
    for (edit, packed) in [
        (Place(vec![(0, 0), (-5, 9), (7, 7)]), "3;names:A,B,C;start:2;at:0,0/-5,9/7,7;edges:0,1,4/1,2,2"),
        (AddFind(2), "3;names:A,B,C;start:2;at:0,0/-5,9/7,7;finds:2,2;edges:0,1,4/1,2,2"),
        (Weigh(0, "−0.25".into()), "3;names:A,B,C;start:2;at:0,0/-5,9/7,7;finds:2,2;edges:0,1,-0.25/1,2,2"),
        (RemoveVertex(0), "2;names:B,C;start:1;at:-5,9/7,7;finds:1,1;edges:0,1,2"),
        (AddVertex(1, 2), "3;names:B,C,A;start:1;at:-5,9/7,7/1,2;finds:1,1;edges:0,1,2"),
        (AddEdge(2, 0, "3".into()), "3;names:B,C,A;start:1;at:-5,9/7,7/1,2;finds:1,1;edges:0,1,2/2,0,3"),
        (RemoveEdge(0), "3;names:B,C,A;start:1;at:-5,9/7,7/1,2;finds:0,1;edges:2,0,3"),
    ] {
        grid = grid.graph_edited(&edit).unwrap();
        assert_eq!(grid, unpack(&format!("graph:{packed}")).unwrap(), "{edit:?}");
        assert_eq!(pack(&grid), format!("graph:{packed}"));
    }
    assert_eq!(grid.graph_edited(&Weigh(0, "much".into())), Err(GridError::NotAWeight));
    assert_eq!(grid.graph_edited(&AddEdge(0, 3, "1".into())), Err(GridError::BadGraph));
}

#[test]
fn a_damaged_link_is_refused() {
    for rest in [
        "0",
        "2;edges:0,2",
        "2;edges:0",
        "2;names:A",
        "2;names:A,**",
        "2;at:1,1",
        "2;finds:1,0",
        "2;start:2",
        "99999999",
    ] {
        assert!(unpack(&format!("graph:{rest}")).is_err(), "{rest}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn what_is_written_reads_back(grid in graphs(-4), style in prop::sample::select(&[Style::Judge, Style::Csv, Style::Leetcode][..])) {
        prop_assert_eq!(&unpack(&pack(&grid)).unwrap(), &*grid);
        for layout in [Directed, Pairs] {
            let text = write(&grid, layout, style);
            let back = read(text.as_bytes(), &Options::new(layout)).unwrap().grid;
            let ends = |graph: &Graph| graph.edges().iter().map(|it| (it.from, it.to, (layout != Pairs).then_some(it.weight))).collect::<Vec<_>>();
            prop_assert_eq!((back.cols(), ends(back.graph().unwrap())), (grid.cols(), ends(grid.graph().unwrap())), "{}", text);
        }
    }

    #[test]
    fn no_text_makes_the_reader_panic(text in "([0-3AB,;|\\[\\]() \t\n'\"=>:→.-]|find|inf|float\\(|n = ){0,24}") {
        for layout in [Directed, Pairs] {
            for format in [None, Some(Format::EdgeList), Some(Format::BareEdgeList), Some(Format::AdjacencyMatrix)] {
                let mut options = Options::new(layout);
                options.format = format;
                if let Ok(reading) = read(text.as_bytes(), &options) {
                    prop_assert_eq!(unpack(&pack(&reading.grid)).unwrap(), reading.grid);
                }
            }
        }
    }
}
