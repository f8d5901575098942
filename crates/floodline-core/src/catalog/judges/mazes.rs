//! Moves between walls. Each judge has its own digits for them, and its own way to count a route.

use crate::catalog::judge::{Bounds, Judge, Output, Promise, Sample};
use crate::catalog::problems::{break_walls, fewest_walls, maze, spread};
use crate::formats::form::{Form, Holds, Rows, Series, Sides, Symbols};
use crate::grid::Grid;

pub(super) static JUDGES: &[Judge] = &[
    Judge {
        id: "boj-2178",
        title: "미로 탐색",
        keywords: "maze search",
        problem: &maze::PROBLEM,
        form: Form::stdin(Series::One, Sides::RowsFirst, Rows::Digits, Symbols(&[(0, 1), (1, 0)])),
        output: Output::Cells,
        bounds: Bounds::sides(2, 100).promising(&[Promise::OpenEnds, Promise::Route]).seconds(1).megabytes(192),
        samples: &[
            Sample { input: "4 6\n101111\n101010\n101011\n111011\n", output: "15" },
            Sample { input: "4 6\n110110\n110110\n111111\n111101\n", output: "9" },
            Sample { input: "2 25\n1011101110111011101110111\n1110111011101110111011101\n", output: "38" },
            Sample { input: "7 7\n1011111\n1110001\n1000001\n1000001\n1000001\n1000001\n1111111\n", output: "13" },
        ],
    },
    Judge {
        id: "leetcode-1091",
        title: "Shortest Path in Binary Matrix",
        keywords: "이진 행렬 최단 경로",
        problem: &maze::PROBLEM,
        form: Form::call("shortestPathBinaryMatrix", &[Holds::Numbers.named("grid")], Symbols::BITS),
        output: Output::CellsOrMinusOne,
        bounds: Bounds::square(1, 100).eight_neighbours(),
        samples: &[
            Sample { input: "[[0,1],[1,0]]\n", output: "2" },
            Sample { input: "[[0,0,0],[1,1,0],[1,1,0]]\n", output: "4" },
            Sample { input: "[[1,0,0],[1,1,0],[1,1,0]]\n", output: "-1" },
        ],
    },
    Judge {
        id: "boj-7576",
        title: "토마토",
        keywords: "tomatoes",
        problem: &spread::PROBLEM,
        form: Form::stdin(Series::One, Sides::ColumnsFirst, Rows::Spaced, Symbols(&[(-1, Grid::WALL), (0, 0), (1, 1)])),
        output: Output::OrMinusOne,
        bounds: Bounds::sides(2, 1000).promising(&[Promise::NotAll(Grid::WALL)]).seconds(1).megabytes(256),
        samples: &[
            Sample { input: "6 4\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 1\n", output: "8" },
            Sample { input: "6 4\n0 -1 0 0 0 0\n-1 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 1\n", output: "-1" },
            Sample { input: "6 4\n1 -1 0 0 0 0\n0 -1 0 0 0 0\n0 0 0 0 -1 0\n0 0 0 0 -1 1\n", output: "6" },
            Sample { input: "5 5\n-1 1 0 0 0\n0 -1 -1 -1 0\n0 -1 -1 -1 0\n0 -1 -1 -1 0\n0 0 0 0 0\n", output: "14" },
            Sample { input: "2 2\n1 -1\n-1 1\n", output: "0" },
        ],
    },
    Judge {
        id: "leetcode-994",
        title: "Rotting Oranges",
        keywords: "썩은 오렌지",
        problem: &spread::PROBLEM,
        form: Form::call(
            "orangesRotting",
            &[Holds::Numbers.named("grid")],
            Symbols(&[(0, Grid::WALL), (1, 0), (2, 1)]),
        ),
        output: Output::OrMinusOne,
        bounds: Bounds::sides(1, 10),
        samples: &[
            Sample { input: "[[2,1,1],[1,1,0],[0,1,1]]\n", output: "4" },
            Sample { input: "[[2,1,1],[0,1,1],[1,0,1]]\n", output: "-1" },
            Sample { input: "[[0,2]]\n", output: "0" },
        ],
    },
    Judge {
        id: "boj-1261",
        title: "알고스팟",
        keywords: "algospot",
        problem: &fewest_walls::PROBLEM,
        form: Form::stdin(Series::One, Sides::ColumnsFirst, Rows::Digits, Symbols::BITS),
        output: Output::Plain,
        bounds: Bounds::sides(1, 100).promising(&[Promise::OpenEnds]).seconds(1).no_extra_time().megabytes(128),
        samples: &[
            Sample { input: "3 3\n011\n111\n110\n", output: "3" },
            Sample { input: "4 2\n0001\n1000\n", output: "0" },
            Sample { input: "6 6\n001111\n010000\n001111\n110001\n011010\n100010\n", output: "2" },
        ],
    },
    Judge {
        id: "leetcode-2290",
        title: "Minimum Obstacle Removal to Reach Corner",
        keywords: "최소 장애물 제거",
        problem: &fewest_walls::PROBLEM,
        form: Form::call("minimumObstacles", &[Holds::Numbers.named("grid")], Symbols::BITS),
        output: Output::Plain,
        bounds: Bounds::sides(1, 100_000).cells(2, 100_000).promising(&[Promise::OpenEnds]),
        samples: &[
            Sample { input: "[[0,1,1],[1,1,0],[1,1,0]]\n", output: "2" },
            Sample { input: "[[0,1,0,0,0],[0,1,0,1,0],[0,0,0,1,0]]\n", output: "0" },
        ],
    },
    Judge {
        id: "boj-2206",
        title: "벽 부수고 이동하기",
        keywords: "break a wall and move",
        problem: &break_walls::PROBLEM,
        form: Form::stdin(Series::One, Sides::RowsFirst, Rows::Digits, Symbols::BITS),
        output: Output::CellsOrMinusOne,
        bounds: Bounds::sides(1, 1000).promising(&[Promise::OpenEnds]).seconds(2).megabytes(192),
        samples: &[
            Sample { input: "6 4\n0100\n1110\n1000\n0000\n0111\n0000\n", output: "15" },
            Sample { input: "4 4\n0111\n1111\n1111\n1110\n", output: "-1" },
        ],
    },
    Judge {
        id: "leetcode-1293",
        title: "Shortest Path in a Grid with Obstacles Elimination",
        keywords: "장애물 제거 최단 경로",
        problem: &break_walls::PROBLEM,
        form: Form::call("shortestPath", &[Holds::Numbers.named("grid"), Holds::Breaks.named("k")], Symbols::BITS),
        output: Output::OrMinusOne,
        bounds: Bounds::sides(1, 40).promising(&[Promise::OpenEnds, Promise::GivenBreaks]),
        samples: &[
            Sample { input: "[[0,0,0],[1,1,0],[0,0,0],[0,1,1],[0,0,0]]\n1\n", output: "6" },
            Sample { input: "[[0,1,1],[1,1,1],[1,0,0]]\n1\n", output: "-1" },
        ],
    },
];
