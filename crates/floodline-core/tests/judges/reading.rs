use floodline_core::read::{Layout, Note, Options, read};
use floodline_core::{Grid, Judge};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{judge, output};

#[test]
fn saving_and_copying_change_nothing() {
    for judge in Judge::all() {
        for sample in judge.samples() {
            let input = sample.input;
            let utf16: Vec<u8> = format!("\u{feff}{input}").encode_utf16().flat_map(u16::to_le_bytes).collect();
            assert_eq!(output(judge, utf16), sample.output, "{judge:?}");
            for text in [
                format!("\u{feff}{}", input.replace('\n', " \r\n")),
                input.replace('\n', "\n\n").replace(' ', "\u{a0}"),
                input.trim_end().replace(' ', "\t").replace(',', ", "),
                format!("```\n{input}```\n"),
                format!("예제 입력 1 복사\n{input}예제 출력 1 복사\n{}\n", sample.output),
            ] {
                assert_eq!(output(judge, &text), sample.output, "{judge:?} {text:?}");
            }
        }
    }
}

#[test]
fn each_judge_has_its_own_digits_and_its_own_count() {
    for (id, input, printed) in [
        ("boj-2178", "2 2\n11\n01\n", "3"),
        ("boj-1261", "3 1\n010\n", "1"),
        ("boj-2206", "1 1\n0\n", "1"),
        ("boj-2206", "1 4\n0110\n", "-1"),
        ("boj-7576", "2 2\n0 0\n0 0\n", "-1"),
        ("boj-4963", "2 2\n1 0\n0 1\n", "1"),
        (
            "boj-4485",
            "Input\n2\n1 1\n1 1\n0\nOutput\nProblem 1: 3\nInput\n2\n0 0\n0 0\n0",
            "Problem 1: 3\nProblem 1: 0",
        ),
        ("leetcode-1091", "[[1,1],[1,1]]", "-1"),
        ("leetcode-994", "[[1,1]]", "-1"),
        ("leetcode-994", "[[0]]", "0"),
        ("leetcode-1293", "k = 2, grid = [[0,1,1,0]]", "3"),
        ("leetcode-1293", "[[0,1,1,0]]\n1\n[[0,1,1,0]]\n2\n", "-1\n3"),
        ("leetcode-305", "Input: m = 3, n = 3, positions = [[1,1],[1,1],[2,2]]", "[1,1,2]"),
        ("leetcode-329", "[[0,2147483647]]", "2"),
    ] {
        assert_eq!(output(judge(id), input), printed, "{id} {input:?}");
    }
    assert_eq!(judge("leetcode-2328").print(&"100000000700000000005", 1), "5");
    assert_eq!(judge("boj-2178").print(&"unreachable", 1), "unreachable");
}

#[test]
fn another_meaning_is_refused_at_its_place() {
    for (id, input, error) in [
        (
            "boj-7576",
            "2 3\n0 0 1\n0 0 0\n",
            "line 2, column 1: this row's length is 3, not 2; the judge's size line gives the columns first",
        ),
        ("boj-7576", "2 2\n0 0\n0 2\n", "line 3, column 3: “2” cannot stand here, where the judge has -1, 0, 1"),
        ("boj-2178", "2 2\n1 1\n1 1\n", "line 2, column 1: the judge writes a row without spaces"),
        ("boj-2178", "2 2\n11\n1o\n", "line 3, column 2: “o” is not a whole number"),
        ("boj-1520", "2 2\n4 3\n2 1.5\n", "line 3, column 3: “1.5” is not a whole number"),
        ("boj-1520", "2 2\n4 3\n", "line 2, column 4: the number of rows is 1, but the size says 2"),
        ("boj-1520", "1 2\n4 3\n2 1\n", "line 3, column 1: the judge's input ends before this line"),
        ("boj-1520", "1 1\n-2147483648\n", "line 2, column 1: a height lies within"),
        ("boj-1937", "2 2\n1 2\n3 4\n", "line 1, column 1: the judge gives this line as “N”"),
        ("boj-1012", "1\n3 2 1\n1 2\n", "line 3, column 3: “2” cannot stand here, where the judge has 0…1"),
        ("boj-1012", "2\n3 2 1\n1 1\n", "line 3, column 4: the input stops"),
        ("boj-1012", "2\n4000 4000 0\n4000 4000 0\n", "line 3, column 1: the grid is larger than the limit"),
        ("boj-4485", "0\n", "line 1, column 1: no grid found"),
        ("leetcode-1293", "grid = [[0,0]]", "line 1, column 15: the judge's function takes (grid, k)"),
        ("leetcode-2290", "grid = [[0,0]], k = 1", "line 1, column 17: the judge's function takes (grid)"),
        (
            "leetcode-305",
            "row = 2, col = 2, cells = [[1,1]]",
            "line 1, column 1: the judge's function takes (m, n, positions)",
        ),
        ("leetcode-1970", "2\n2\n[[1,1],[0,1]]", "line 3, column 9: “0” cannot stand here, where the judge has 1…2"),
        ("leetcode-407", "[[1,2],[3]]", "line 1, column 8: this row's length is 1, not 2"),
        ("boj-1753", "2 1\n1\n1 3 5\n", "line 3, column 3: “3” cannot stand here, where the judge has 1…2"),
        ("boj-1753", "2 1\n1 2 5\n", "line 2, column 1: the judge gives this line as “START”"),
        ("boj-11724", "3 2\n1 2\n", "line 2, column 4: the number of edges is 1, but the size says 2"),
        ("boj-1717", "3 1\n2 1 2\n", "line 2, column 1: “2” cannot stand here, where the judge has 0…1"),
        ("leetcode-547", "[[1,1],[0,1]]", "line 1, column 9: the judge's matrix is symmetric"),
        ("programmers-43162", "2\n[[1,1]]", "line 2, column 1: the number of rows is 1, but the size says 2"),
        ("programmers-42861", "2\n[[1,2,5]]", "line 2, column 5: “2” cannot stand here, where the judge has 0…1"),
        ("cses-1192", "1 2\n.o\n", "line 2, column 2: “o” cannot stand here, where the judge has ., #"),
        ("leetcode-407", "[[1,,2]]", "line 1, column 5: a cell is empty"),
        ("leetcode-407", "[[1,2],[3,", "line 1, column 11: the input stops"),
    ] {
        let found = judge(id).read(input.as_bytes()).unwrap_err().to_string();
        assert!(found.starts_with(error), "{id} {input:?}: {found}");
    }
}

#[test]
fn a_form_that_cannot_say_a_grid_writes_nothing() {
    let grid = |cols, values: &[i32]| Grid::new(1, cols, values.to_vec()).unwrap();
    assert_eq!(judge("boj-1520").write(&[grid(2, &[1, Grid::WALL])]), None);
    assert_eq!(judge("boj-1520").write(&[grid(1, &[15]).with_decimals(1)]), None);
    assert_eq!(judge("boj-1520").write(&[grid(1, &[1]), grid(1, &[1])]), None);
    assert_eq!(judge("boj-1937").write(&[grid(2, &[1, 2])]), None);
    assert_eq!(judge("leetcode-200").write(&[grid(2, &[1, 2])]), None);
}

#[test]
fn plain_walls_take_the_k_that_comes_with_an_array() {
    for (text, case) in [
        ("grid = [[0,1,1,0]], k = 2", 1),
        ("[[0,1,1,0]]\n2\n", 1),
        ("Input: grid = [[0,1,1,0]], k = 2\nOutput: 3", 1),
        ("int[][] walls = {{0,1,1,0}};\nint K = 2;", 1),
        (r#"{"k": 2, "grid": [[0,1,1,0]]}"#, 1),
        ("grid = [[0,1,1,0]], k = 2\ngrid = [[0,0]], k = 5", 1),
        ("grid = [[0,0]], k = 5\ngrid = [[0,1,1,0]], k = 2", 2),
        ("k = 2\n0 1 1 0\n0 1 1 0\n", 1),
        ("k = 2\n0 1 0\n0 1 0\n", 1),
        ("My maze\nK: 2\n2 4\n0110\n0110\n", 1),
        ("0,1,1,0\r\n0,1,1,0\r\nk=2\r\n", 1),
        ("Input:\nS##.\n.##G\nk = 2\nOutput:\n4", 1),
    ] {
        let mut options = Options::new(Layout::Walls);
        options.case = Some(case);
        let reading = read(text.as_bytes(), &options).unwrap();
        assert_eq!((reading.grid.breaks(), reading.notes.last()), (2, Some(&Note::Breaks { count: 2 })), "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_sample_is_read_or_refused_without_a_panic(at: prop::sample::Index, cut in 0..4usize, put in "[0-9\\[\\],=\" \n.#가k-]{0,3}") {
        for judge in Judge::all() {
            let mut text = judge.samples()[0].input.to_owned();
            let at = at.index(text.len());
            text.replace_range(at..text.len().min(at + cut), &put);
            match judge.read(text.as_bytes()) {
                Ok(cases) => prop_assert!(!cases.is_empty()),
                Err(error) => prop_assert!(error.line as usize <= text.split('\n').count()),
            }
        }
    }
}
