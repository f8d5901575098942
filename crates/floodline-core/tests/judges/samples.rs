use std::sync::Arc;

use floodline_core::{Judge, Kind, Site};

use crate::{judge, output};

fn ids(judges: &[&Judge]) -> Vec<&'static str> {
    judges.iter().map(|judge| judge.id()).collect()
}

#[test]
fn every_method_that_is_not_wrong_gives_each_sample_its_output() {
    for judge in Judge::all() {
        assert!(!judge.samples().is_empty(), "{judge:?}");
        for sample in judge.samples() {
            assert_eq!(output(judge, sample.input), sample.output, "{judge:?}");
            let cases = judge.read(sample.input.as_bytes()).unwrap();
            let outputs = sample.output.splitn(cases.len(), '\n');
            for (case, line) in cases.into_iter().zip(outputs) {
                assert_eq!((case.is_sample, case.expected.as_deref()), (true, Some(line)), "{judge:?}");
                let grid = Arc::new(case.grid);
                for method in judge.problem().methods().filter(|method| method.kind() != Kind::Wrong) {
                    assert_eq!(
                        judge.reply(&grid, Some(method), case.number).unwrap().output,
                        line,
                        "{judge:?} {method:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_sample_is_written_back_byte_for_byte() {
    // Its places come in no order, which a grid does not keep.
    for judge in Judge::all().filter(|judge| judge.id() != "boj-1012") {
        for sample in judge.samples() {
            let cases = judge.read(sample.input.as_bytes()).unwrap();
            let grids: Vec<_> = cases.into_iter().map(|case| case.grid).collect();
            assert_eq!(judge.write(&grids).as_deref(), Some(sample.input), "{judge:?}");
        }
    }
    let (cabbages, input) = (judge("boj-1012"), "1\n3 2 2\n2 0\n0 1\n");
    let grid = cabbages.read(input.as_bytes()).unwrap().remove(0).grid;
    assert_eq!(
        (grid.values(), cabbages.write(std::slice::from_ref(&grid))),
        (&[0, 0, 1, 1, 0, 0][..], Some(input.into()))
    );
}

#[test]
fn a_sample_is_recognised_as_its_own_judges_alone() {
    for judge in Judge::all() {
        let twins = ["kattis-millionairemadness", "boj-13349"];
        let own = if twins.contains(&judge.id()) { twins.to_vec() } else { vec![judge.id()] };
        for sample in judge.samples() {
            let labelled = format!("Sample Input 1\r\n{}\r\nSample Output 1\r\n{}", sample.input, sample.output);
            for text in [sample.input, &labelled] {
                assert_eq!(ids(&Judge::recognise(text.as_bytes())), own, "{text}");
                assert!(Judge::guess(text.as_bytes()).contains(&judge), "{text}");
            }
        }
    }
}

#[test]
fn names_tell_a_judge_only_where_no_other_has_them() {
    for (text, known) in [
        ("row = 2, col = 2, cells = [[2,2],[1,1]]", &["leetcode-1970"][..]),
        ("m =\n2\nn =\n2\npositions =\n[[1,1]]", &["leetcode-305"]),
        ("grid = [[0,1],[1,0]], k = 2", &["leetcode-1293"]),
        ("heightMap = [[3,4],[5,6]]", &["leetcode-407"]),
        ("heights = [[1]]", &["leetcode-1631"]),
        ("heights = [[0,4],[5,6]]", &[]),
        ("grid = [[3,4],[5,6]]", &[]),
        ("2\n2\n[[2,2],[1,1]]", &[]),
    ] {
        assert_eq!(ids(&Judge::recognise(text.as_bytes())), known, "{text}");
    }
}

#[test]
fn a_guess_heeds_the_form_the_limits_and_the_output() {
    for (text, guesses) in [
        ("3 2\n1 -1 0\n0 0 0\n", &["boj-7576"][..]),
        ("2 3\n110\n011\n", &["boj-2178"]),
        ("2 2\n01\n10\n", &["boj-1261", "boj-2206"]),
        ("Input\n2 2\n01\n10\nOutput\n3\n", &["boj-2206"]),
        ("1,2\n3,4\n", &[]),
    ] {
        assert_eq!(ids(&Judge::guess(text.as_bytes())), guesses, "{text}");
    }
}

#[test]
fn the_manual_lists_every_judge() {
    let manual = include_str!("../../../../docs/problems.md");
    let rows: Vec<_> =
        manual.split("\n## Judges\n").nth(1).unwrap().lines().filter(|row| row.starts_with("| `")).collect();
    assert_eq!(rows.len(), Judge::all().count());
    for (row, judge) in rows.into_iter().zip(Judge::all()) {
        let cells: Vec<_> = row.trim_matches(['|', ' ']).split(" | ").collect();
        let link = format!("[{}]({})", judge.title(), judge.url());
        assert_eq!(cells[..3], [format!("`{}`", judge.id()), link, format!("`{}`", judge.problem().id())]);
        assert_eq!(judge.signature().is_some(), matches!(judge.site(), Site::Leetcode | Site::Programmers));
        if let Some(signature) = judge.signature() {
            let names: Vec<_> = signature.arguments.iter().map(|argument| argument.name).collect();
            assert!(cells[3].starts_with(&format!("`{}({})`", signature.method, names.join(", "))), "{row}");
        }
        let limits = judge.limits();
        let measure = if judge.problem().layout().is_graph() {
            "V"
        } else if limits.square {
            "n"
        } else {
            "sides"
        };
        let size = format!("{measure} {}–{}", limits.min_side, limits.max_side);
        assert!(cells[5] == size || cells[5].starts_with(&format!("{size};")), "{row}");
    }
}
