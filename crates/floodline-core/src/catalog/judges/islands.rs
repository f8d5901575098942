//! What is joined to what.

use crate::catalog::judge::{Bounds, Judge, Output, Promise, Sample};
use crate::catalog::problems::{islands, last_day, new_land, safe_areas};
use crate::formats::form::{Form, Holds, Rows, Series, Sides, Symbols};

pub(super) static JUDGES: &[Judge] = &[
    Judge {
        id: "leetcode-200",
        title: "Number of Islands",
        keywords: "섬의 개수",
        problem: &islands::PROBLEM,
        form: Form::call("numIslands", &[Holds::Characters.named("grid")], Symbols::BITS),
        output: Output::Plain,
        bounds: Bounds::sides(1, 300),
        samples: &[
            Sample {
                input: concat!(
                    r#"[["1","1","1","1","0"],["1","1","0","1","0"],["1","1","0","0","0"],["0","0","0","0","0"]]"#,
                    "\n"
                ),
                output: "1",
            },
            Sample {
                input: concat!(
                    r#"[["1","1","0","0","0"],["1","1","0","0","0"],["0","0","1","0","0"],["0","0","0","1","1"]]"#,
                    "\n"
                ),
                output: "3",
            },
        ],
    },
    Judge {
        id: "boj-1012",
        title: "유기농 배추",
        keywords: "organic cabbage",
        problem: &islands::PROBLEM,
        form: Form::stdin(Series::Counted, Sides::ColumnsFirst, Rows::Places, Symbols::BITS),
        output: Output::Plain,
        bounds: Bounds::sides(1, 50).promising(&[Promise::NotAll(0)]).seconds(1).megabytes(512),
        samples: &[
            Sample {
                input: "2\n10 8 17\n0 0\n1 0\n1 1\n4 2\n4 3\n4 5\n2 4\n3 4\n7 4\n8 4\n9 4\n7 5\n8 5\n9 5\n7 6\n8 6\n\
                        9 6\n10 10 1\n5 5\n",
                output: "5\n1",
            },
            Sample { input: "1\n5 3 6\n0 2\n1 2\n2 2\n3 2\n4 2\n4 0\n", output: "2" },
        ],
    },
    Judge {
        id: "boj-4963",
        title: "섬의 개수",
        keywords: "number of islands",
        problem: &islands::PROBLEM,
        form: Form::stdin(Series::UntilZero, Sides::ColumnsFirst, Rows::Spaced, Symbols::BITS),
        output: Output::Plain,
        bounds: Bounds::sides(1, 50).eight_neighbours().seconds(1).megabytes(128),
        samples: &[Sample {
            input: "1 1\n0\n2 2\n0 1\n1 0\n3 2\n1 1 1\n1 1 1\n5 4\n1 0 1 0 0\n1 0 0 0 0\n1 0 1 0 1\n1 0 0 1 0\n\
                        5 4\n1 1 1 0 1\n1 0 1 0 1\n1 0 1 0 1\n1 0 1 1 1\n5 5\n1 0 1 0 1\n0 0 0 0 0\n1 0 1 0 1\n\
                        0 0 0 0 0\n1 0 1 0 1\n0 0\n",
            output: "0\n1\n1\n3\n1\n9",
        }],
    },
    Judge {
        id: "boj-2468",
        title: "안전 영역",
        keywords: "safe areas",
        problem: &safe_areas::PROBLEM,
        form: Form::stdin(Series::One, Sides::Square, Rows::Spaced, Symbols::HEIGHTS),
        output: Output::Plain,
        bounds: Bounds::square(2, 100).values(1, 100).seconds(1).megabytes(128),
        samples: &[
            Sample { input: "5\n6 8 2 6 2\n3 2 3 4 6\n6 7 3 3 2\n7 2 5 3 6\n8 9 5 2 7\n", output: "5" },
            Sample {
                input: "7\n9 9 9 9 9 9 9\n9 2 1 2 1 2 9\n9 1 8 7 8 1 9\n9 2 7 9 7 2 9\n9 1 8 7 8 1 9\n\
                        9 2 1 2 1 2 9\n9 9 9 9 9 9 9\n",
                output: "6",
            },
        ],
    },
    Judge {
        id: "leetcode-305",
        title: "Number of Islands II",
        keywords: "섬의 개수 2",
        problem: &new_land::PROBLEM,
        form: Form::call(
            "numIslands2",
            &[Holds::Rows.named("m"), Holds::Cols.named("n"), Holds::Positions.named("positions")],
            Symbols::HEIGHTS,
        ),
        output: Output::List,
        bounds: Bounds::sides(1, 10_000).cells(1, 10_000).values(1, 10_000),
        samples: &[
            Sample { input: "3\n3\n[[0,0],[0,1],[1,2],[2,1]]\n", output: "[1,1,2,3]" },
            Sample { input: "1\n1\n[[0,0]]\n", output: "[1]" },
        ],
    },
    Judge {
        id: "leetcode-1970",
        title: "Last Day Where You Can Still Cross",
        keywords: "건널 수 있는 마지막 날",
        problem: &last_day::PROBLEM,
        form: Form::call(
            "latestDayToCross",
            &[Holds::Rows.named("row"), Holds::Cols.named("col"), Holds::Order.named("cells")],
            Symbols::HEIGHTS,
        ),
        output: Output::Plain,
        bounds: Bounds::sides(2, 10_000).cells(4, 20_000).values(1, 20_000),
        samples: &[
            Sample { input: "2\n2\n[[1,1],[2,1],[1,2],[2,2]]\n", output: "2" },
            Sample { input: "2\n2\n[[1,1],[1,2],[2,1],[2,2]]\n", output: "1" },
            Sample { input: "3\n3\n[[1,2],[2,1],[3,3],[2,2],[1,1],[1,3],[2,3],[3,2],[3,1]]\n", output: "3" },
        ],
    },
];
