//! Routes that always fall, or always rise.

use crate::catalog::judge::{Bounds, Judge, Output, Promise, Sample};
use crate::catalog::problems::{all_climbs, downhill, longest_climb};
use crate::formats::form::{Form, Holds, Rows, Series, Sides, Symbols};

pub(super) static JUDGES: &[Judge] = &[
    Judge {
        id: "boj-1520",
        title: "내리막 길",
        keywords: "downhill 내리막길",
        problem: &downhill::PROBLEM,
        form: Form::stdin(Series::One, Sides::RowsFirst, Rows::Spaced, Symbols::HEIGHTS),
        output: Output::Plain,
        bounds: Bounds::sides(1, 500)
            .values(1, 10_000)
            .promising(&[Promise::MostRoutes(1_000_000_000)])
            .seconds(2)
            .megabytes(128),
        samples: &[Sample {
            input: "4 5\n50 45 37 32 30\n35 50 40 20 25\n30 30 25 17 28\n27 24 22 15 10\n",
            output: "3",
        }],
    },
    Judge {
        id: "boj-1937",
        title: "욕심쟁이 판다",
        keywords: "greedy panda",
        problem: &longest_climb::PROBLEM,
        form: Form::stdin(Series::One, Sides::Square, Rows::Spaced, Symbols::HEIGHTS),
        output: Output::Plain,
        bounds: Bounds::square(1, 500).values(1, 1_000_000).seconds(2).megabytes(256),
        samples: &[Sample { input: "4\n14 9 12 10\n1 11 5 4\n7 15 2 13\n6 3 16 8\n", output: "4" }],
    },
    Judge {
        id: "leetcode-329",
        title: "Longest Increasing Path in a Matrix",
        keywords: "가장 긴 증가 경로",
        problem: &longest_climb::PROBLEM,
        form: Form::call("longestIncreasingPath", &[Holds::Numbers.named("matrix")], Symbols::HEIGHTS),
        output: Output::Plain,
        bounds: Bounds::sides(1, 200).values(0, i32::MAX),
        samples: &[
            Sample { input: "[[9,9,4],[6,6,8],[2,1,1]]\n", output: "4" },
            Sample { input: "[[3,4,5],[3,2,6],[2,2,1]]\n", output: "4" },
            Sample { input: "[[1]]\n", output: "1" },
        ],
    },
    Judge {
        id: "leetcode-2328",
        title: "Number of Increasing Paths in a Grid",
        keywords: "증가 경로의 수",
        problem: &all_climbs::PROBLEM,
        form: Form::call("countPaths", &[Holds::Numbers.named("grid")], Symbols::HEIGHTS),
        output: Output::Modulo,
        bounds: Bounds::sides(1, 1000).cells(1, 100_000).values(1, 100_000),
        samples: &[Sample { input: "[[1,1],[3,4]]\n", output: "8" }, Sample { input: "[[1],[2]]\n", output: "3" }],
    },
];
