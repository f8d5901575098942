use super::{Random, Shape, Size, Strength, TEMPLATES, Wanted};

/// Formats of real judges, each with an input that keeps all of its promises.
const FORMATS: [(&str, &str); 13] = [
    ("until 0 0\n  C in 1..50, R in 1..50\n  R lines of C numbers in 0..1", "2 1\n0 1\n1 1\n1\n0 0\n"),
    (
        "T in 1..9\nT times\n  C in 1..50, R in 1..50, K in 1..R*C\n  K lines of x in 0..C-1, y in 0..R-1\n    \
         require distinct x y",
        "1\n3 2 2\n2 1\n0 0\n",
    ),
    (
        "R in 1..1000, C in 1..1000, K in 1..10\nR lines of C characters in \"01\"\n  require cell 1, 1 is 0\n  \
         require cell R, C is 0",
        "2 3 1\n011\n100\n",
    ),
    (
        "n in 1..200\nm in 1..1000\nn lines of n numbers in 0..1\n  require symmetric\n  require diagonal is 0\n\
         m numbers in 1..n",
        "2\n3\n0 1\n1 0\n1 2 2\n",
    ),
    (
        "n in 1..10^5, m in 1..2*10^5\nm lines of a in 1..n, b in 1..n, w in 1..10^9\n  require reachable from 1",
        "2 1\n1 2 5\n",
    ),
    (
        "n in 1..1000, m in 0..n*(n-1)/2\nm lines of a in 1..n, b in 1..n\n  assume no loops\n  assume no repeats\n  \
         assume no cycles",
        "3 0\n",
    ),
    ("n in 1..9\nn lines of t in 1..9, let k in 0..3, k numbers in 1..n, -1", "2\n5 -1\n3 1 2 -1\n"),
    ("until the end\n  k in 0..3\n  k words in \"up\"|\"down\"", "0\n\n2\nup down\n"),
    (
        "arguments\nlet n in 2..100, let m in 1..6000\nm lines of a in 1..n, b in 1..n, w in 0..100\n  require no loops\n  \
         require distinct a b\nn\nk in 1..n",
        "[[2,1,1],[2,3,0]]\n4\n2\n",
    ),
    ("arguments\nlet R in 1..300, let C in 1..300\nR lines of C words in 0|1", "[[\"1\",\"0\"]]\n"),
    ("arguments\nlet n in 1..50\nn lines of n numbers in 0..n*n-1\n  require distinct", "[[0,2],[1,3]]\n"),
    (
        "arguments\nR in 2..10^4\nC in 2..10^4\n  require R*C <= 2*10^4\nR*C lines of r in 1..R, c in 1..C\n  \
         require distinct r c",
        "2\n2\n[[1,1],[2,1],[1,2],[2,2]]\n",
    ),
    (
        "arguments\nlet R in 1..9, let C in 1..9\nR lines of C characters in \".#\"\n  assume border is \"#\"",
        "[\"##\"]\n",
    ),
];

fn shapes() -> impl Iterator<Item = Shape> {
    let texts = FORMATS.iter().map(|format| format.0).chain(TEMPLATES.iter().map(|template| template.1));
    texts.map(|text| Shape::parse(text).unwrap_or_else(|error| panic!("{text}\n{error}")))
}

#[test]
fn judges_formats_are_read_and_written_back() {
    for (text, input) in FORMATS {
        let shape = Shape::parse(text).unwrap();
        assert_eq!(shape.broken_by(input).map(|broken| broken.len()), Ok(0), "{text}");
        assert_eq!(shape.write(&shape.read(input).unwrap()), input);
    }
}

#[test]
fn what_is_generated_reads_back_and_breaks_only_what_it_should() {
    let random = &mut Random::new(1);
    for shape in shapes() {
        let doubts =
            (0..shape.assumptions.len()).filter(|&index| shape.assumptions[index].strength == Strength::Assume);
        for breaking in doubts.map(Some).chain([None]) {
            let inputs: Vec<_> =
                (3..23).filter_map(|side| shape.generate(random, Size::UpTo(side / 2 + 2), breaking)).collect();
            assert!(inputs.len() >= 15, "{}\n{breaking:?}", shape.text);
            for text in inputs.iter().map(|input| shape.write(input)) {
                let broken = shape.validate(&shape.read(&text).unwrap()).unwrap();
                assert!(breaking.map_or(broken.is_empty(), |index| broken.contains(&index)), "{}\n{text}", shape.text);
            }
        }
    }
}

#[test]
fn every_edit_that_is_valid_reads_back_and_edits_come_to_an_end() {
    let random = &mut Random::new(2);
    for shape in shapes() {
        let mut input = shape.generate(random, Size::UpTo(7), None).unwrap();
        let is_valid = |input: &_| shape.validate(input).is_ok_and(|broken| broken.is_empty());
        while let Some(smaller) = shape.edits(&input).iter().filter_map(|it| shape.edited(&input, it)).find(is_valid) {
            input = smaller;
            assert!(is_valid(&shape.read(&shape.write(&input)).unwrap()));
        }
        assert!(shape.write(&input).len() <= 32, "{}\n{}", shape.text, shape.write(&input));
    }
}

#[test]
fn the_largest_inputs_reach_the_limits() {
    let random = &mut Random::new(3);
    let tree = Shape::parse("n in 2..5000\nn-1 lines of a in 1..n, b in 1..n\n  require connected").unwrap();
    assert!(tree.has_real_limits() && !Shape::parse(TEMPLATES[0].1).unwrap().has_real_limits());
    assert!(tree.write(&tree.generate(random, Size::Largest, None).unwrap()).starts_with("5000\n"));
    let capped =
        Shape::parse("R in 1..10^4, C in 1..10^4\n  require R*C <= 10^4\nR lines of C numbers in 0..1").unwrap();
    let cells = |_| capped.write(&capped.generate(random, Size::Largest, None).unwrap()).len() / 2;
    assert!((0..5).map(cells).max().is_some_and(|cells| (2500..10_010).contains(&cells)));
}

#[test]
fn each_assumption_knows_what_breaks_it() {
    let graph = "n in 1..9, m in 0..9\nm lines of a in 1..n, b in 1..n";
    let grid = "n in 1..9\nn lines of n numbers in 0..9";
    for (start, rule, keeps, breaks) in [
        (graph, "no loops", "2 1\n1 2", "2 1\n2 2"),
        (graph, "no repeats", "3 2\n1 2\n1 3", "2 2\n1 2\n2 1"),
        (graph, "distinct a b", "2 2\n1 2\n2 1", "2 2\n1 2\n1 2"),
        (graph, "connected", "3 2\n2 1\n2 3", "3 2\n2 1\n1 2"),
        (graph, "connected", "1 0", "2 0"),
        (graph, "forest", "4 2\n1 2\n3 4", "4 3\n1 2\n1 3\n2 3"),
        (graph, "no cycles", "3 3\n1 2\n1 3\n2 3", "3 3\n1 2\n2 3\n3 2"),
        (graph, "reachable from n", "2 1\n2 1", "2 1\n1 2"),
        (graph, "strongly connected", "2 2\n1 2\n2 1", "3 3\n1 2\n2 1\n2 3"),
        (graph, "a < b or n = 1", "1 1\n1 1", "2 2\n1 2\n2 1"),
        (grid, "rising", "2\n1 1\n2 3", "2\n1 3\n2 3"),
        (grid, "distinct", "2\n1 0\n2 3", "2\n1 3\n2 3"),
        (grid, "one 5", "1\n5", "2\n5 5\n0 0"),
        (grid, "some 5", "2\n5 5\n0 0", "1\n0"),
        (grid, "2..3 of 5", "2\n5 5\n0 0", "1\n5"),
        (grid, "border is 1", "3\n1 1 1\n1 0 1\n1 1 1", "3\n1 1 1\n1 1 0\n1 1 1"),
        (grid, "diagonal is 1", "2\n1 0\n0 1", "2\n1 0\n0 0"),
        (grid, "symmetric", "2\n1 4\n4 2", "2\n1 4\n3 1"),
        (grid, "cell n, 1 is 7", "2\n0 0\n7 0", "2\n0 7\n0 0"),
    ] {
        let shape = Shape::parse(&format!("{start}\nassume {rule}")).unwrap();
        assert_eq!([keeps, breaks].map(|input| shape.broken_by(input).unwrap().len()), [0, 1], "{rule}");
        let ignoring = Shape::parse(&shape.with_strength(3, Strength::Ignore)).unwrap();
        assert!(ignoring.broken_by(breaks).unwrap().is_empty());
    }
}

#[test]
fn errors_have_their_places() {
    for (text, line, column, wanted) in [
        ("", 1, 1, Wanted::InputLine),
        ("n 1..9", 1, 1, Wanted::KnownName),
        ("n: 1..9", 1, 2, Wanted::In),
        ("n in 9..1", 1, 9, Wanted::RisingRange),
        ("n in 1..", 1, 9, Wanted::Number),
        ("n in 1..9 m in 1..9", 1, 11, Wanted::LineEnd),
        ("크기 in 1..9\n크기 lines of a in 1..(크기", 2, 24, Wanted::ClosingBracket),
        ("n in 1..9\n\nn characters in \".#", 3, 17, Wanted::ClosingQuote),
        ("n in 1..9\nn numbers in 1..9\n  assume connected", 3, 10, Wanted::EdgesAbove),
        ("n in 1..9\nn numbers in 1..9\n  assume sorted", 3, 10, Wanted::Assumption),
        ("n in 1..9\nn characters in \".#\"\n  assume one \"S\"", 3, 14, Wanted::Symbol),
        ("T in 1..9\nT times\nn in 1..9", 2, 8, Wanted::IndentedLines),
        ("arguments\nn in 1..9, k in 1..9", 2, 1, Wanted::OneArgument),
    ] {
        let error = Shape::parse(text).unwrap_err();
        assert_eq!((error.line, error.column, error.wanted), (line, column, wanted), "{text}");
    }
    let shape = Shape::parse(TEMPLATES[2].1).unwrap();
    let misfit = |input| shape.broken_by(input).map(|_| ()).map_err(|misfit| (misfit.line, misfit.shape_line));
    assert_eq!(misfit("2 2\n1 2 3\n1 3 3"), Err((3, Some(2))));
    assert_eq!(misfit("2 2\n1 2 3\n"), Err((3, Some(2))));
    assert_eq!(misfit("2 1\n1 2 3\n7"), Err((3, None)));
}

/// Swaps one word of a text for a word of another, or for an extreme.
fn damaged(text: &str, other: &str, random: &mut Random) -> String {
    let mut words: Vec<_> = text.split_inclusive([' ', '\n', ',', '.']).collect();
    let extremes = ["", "0 ", "-1 ", "9223372036854775807 ", "10^18 ", "-10^30", "\"", "[", "]\n", "\n"];
    let others: Vec<_> = other.split_inclusive([' ', '\n', ',', '.']).chain(extremes).collect();
    let at = random.below(words.len());
    words[at] = others[random.below(others.len())];
    words.concat()
}

#[test]
fn no_damage_to_a_shape_or_a_sample_makes_it_panic() {
    let random = &mut Random::new(4);
    for _ in 0..300 {
        let (text, input) = FORMATS[random.below(FORMATS.len())];
        let (other_text, other_input) = FORMATS[random.below(FORMATS.len())];
        let sample = damaged(input, other_input, random);
        if let Some(shape) = Shape::infer(&[&sample], &[], text.starts_with("arguments")) {
            assert_eq!(shape.broken_by(&sample).map(|broken| broken.len()), Ok(0), "{sample}");
        }
        let Ok(shape) = Shape::parse(&damaged(text, other_text, random)) else { continue };
        shape.broken_by(&sample).ok();
        if let Some(input) = shape.generate(random, Size::UpTo(3), None) {
            shape
                .edits(&input)
                .iter()
                .take(40)
                .filter_map(|it| shape.edited(&input, it))
                .for_each(|it| drop(shape.validate(&it)));
        }
    }
}

#[test]
fn the_usual_formats_are_inferred() {
    let cases: [(&[&str], &[&str]); 24] = [
        (&["4\nTEA\nEAT\nTEAT\nAT"], &["n lines of let r in 2..4, r characters in \"TAE\""]),
        (&["5\npop\nsize\npop\nfront\nempty"], &["n lines of a in \"pop\"|\"size\""]),
        (&["4 2\nkim\npark\nlee\nchoi\npark lee\nkim choi"], &["n lines of a in \"kim\"|\"park\""]),
        (&["RLLRLRR", "LRRLR"], &["let r in 5..7, r characters in \"RL\""]),
        (&["add\n2\n4 7"], &["n in \"add\""]),
        (&["3\nRRB\nGGB\nRRR"], &["n lines of n characters in"]),
        (&["6\n3 5\n3\n1 2\n1 3\n4 5"], &["s in 1..n, t in 1..n\n", "m lines of a in 1..n, b in 1..n"]),
        (&["3\n6\n0 0\n5 1\n40\n2 0\n9 30\n7\n1 1\n1 1"], &["s in 0..n-1, t in 0..n-1", "u in 0..n-1"]),
        (&["4 3 2\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 1 0 0\n0 0 0 0"], &["R*n lines of C numbers in 0|1"]),
        (
            &["2\n4\n1\n0 2\n2\n0 1\n3 2\n6\n3\n0 5\n1 2\n3 4\n2\n0 2\n1 3"],
            &["T times", "k lines of a in 0..n-1, b in 0..n-1"],
        ),
        (&["5 2\n0 1 0 0 0\n0 0 -1 0 1"], &["C in 1..8, R in 1..8", "R lines of C numbers in 0|1|-1"]),
        (&["3 3\n110\n010\n011"], &["assume R = C", "C characters in \"10\"", "cell R, C is 1"]),
        (&["3 3\n1 2 4\n3 2 1\n1 3 2"], &["m lines of a in 1..n, b in 1..n, w in 1..9", "no repeats", "connected"]),
        (&["3 3\n7 7 4\n3 2 1\n9 3 2"], &["R lines of C numbers in 1..9"]),
        (&["5\n1 2\n3 1\n3 4\n5 3"], &["n-1 lines of a in 1..n, b in 1..n", "assume connected"]),
        (&["3\n3\n0 1 0\n1 0 1\n0 1 0\n1 2 3"], &["n lines of n numbers in 0|1", "symmetric", "m numbers in 1..n"]),
        (&["7 6\n0 1 3\n1 1 7\n0 7 6\n1 7 1\n0 3 7\n1 1 1"], &["m lines of op in 0|1, a in 1..n, b in 1..n"]),
        (&["6 5\nU 1 2\nQ 2\nU 6 3\nQ 5\nQ 1"], &["\"Q\", a in 1..n or \"U\", a in 1..n, b in 1..n"]),
        (&["2\n9 4 2\n8 0\n1 3\n3 5 1\n2 4"], &["T times", "a in 0..R-1, b in 0..C-1", "distinct a b"]),
        (&["2\n1 4\n2 2\n3\n5 6 7\n1 1 1\n0 3 4\n0"], &["until 0\n  n in 1..8", "n lines of n numbers"]),
        (&["4\n10 -1\n12 1 -1\n4 1 2 -1\n3 3 -1"], &["let r in 0..2, r numbers in 1..n, -1"]),
        (
            &["4 5\n2 1\n4 5\n0 1 1 0 0\n0 0 1 0 1\n0 1 0 0 0\n0 0 0 1 0"],
            &["s in 1..R, t in 1..C", "s != u or t != v", "cell s, t is 0"],
        ),
        (
            &["times = [[2,1,1],[2,3,1],[3,4,1],[1,4,9]], n = 4, k = 2"],
            &["arguments", "a in 1..n, b in 1..n", "let s in 1..n"],
        ),
        (&["[[\"1\",\"0\"],[\"0\",\"0\"],[\"1\",\"1\"]]"], &["let R in 1..8, let C in 1..8", "C words in 0|1"]),
    ];
    for (samples, wanted) in cases {
        let shape = Shape::infer(samples, &[], samples[0].contains('[')).unwrap_or_else(|| panic!("{samples:?}"));
        assert!(wanted.iter().all(|part| shape.text.contains(part)), "{samples:?}\n{}", shape.text);
        assert!(shape.example(1).is_some());
    }
    assert!(Shape::infer(&["one\nof a kind", "and now\nfor\nsomething else"], &[], false).is_none());
}

#[test]
fn the_manual_has_only_shapes_that_give_inputs() {
    let blocks = include_str!("../../../docs/shapes.md").split("```text\n").skip(1);
    let texts: Vec<_> = blocks.filter_map(|block| block.split("```").next()).collect();
    assert!(texts.len() >= 4);
    for text in texts {
        assert!(Shape::parse(text).unwrap().example(1).is_some(), "{text}");
    }
}
