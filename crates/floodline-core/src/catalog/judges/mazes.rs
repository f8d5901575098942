//! Moves between walls. Each judge has its own digits for them, and its own way to count a route.

use crate::catalog::judge::{BITS, Declaration, Output, sample};
use crate::catalog::problems::{break_walls, fewest_walls, maze, spread};
use crate::grid::Grid;

pub(super) static JUDGES: &[Declaration] = &[
    Declaration {
        id: "boj-2178",
        title: "미로 탐색",
        keywords: "maze search",
        shape: "rows in 2..100, cols in 2..100\n\
                rows lines of cols characters in \"01\"\n\
                require cell 1, 1 is 1\n\
                require cell rows, cols is 1\n\
                require answer >= 1",
        symbols: &[("0", 1), ("1", 0)],
        output: Output::Cells,
        allows: Some((1000, 192)),
        samples: &[
            sample("4 6\n101111\n101010\n101011\n111011\n", "15"),
            sample("4 6\n110110\n110110\n111111\n111101\n", "9"),
            sample("2 25\n1011101110111011101110111\n1110111011101110111011101\n", "38"),
            sample("7 7\n1011111\n1110001\n1000001\n1000001\n1000001\n1000001\n1111111\n", "13"),
        ],
        ..Declaration::of(&maze::PROBLEM)
    },
    Declaration {
        id: "leetcode-1091",
        title: "Shortest Path in Binary Matrix",
        keywords: "이진 행렬 최단 경로",
        function: "shortestPathBinaryMatrix(grid)",
        shape: "arguments\nlet n in 1..100\nn lines of n numbers in 0..1",
        symbols: BITS,
        has_diagonals: true,
        output: Output::CellsOrMinusOne,
        samples: &[
            sample("[[0,1],[1,0]]\n", "2"),
            sample("[[0,0,0],[1,1,0],[1,1,0]]\n", "4"),
            sample("[[1,0,0],[1,1,0],[1,1,0]]\n", "-1"),
        ],
        ..Declaration::of(&maze::PROBLEM)
    },
    Declaration {
        id: "programmers-1844",
        title: "게임 맵 최단거리",
        keywords: "game map shortest distance",
        function: "solution(maps)",
        shape: "arguments\n\
                let rows in 1..100, let cols in 1..100\n\
                require rows*cols >= 2\n\
                rows lines of cols numbers in 0..1\n\
                require cell 1, 1 is 1\n\
                require cell rows, cols is 1",
        symbols: &[("0", 1), ("1", 0)],
        output: Output::CellsOrMinusOne,
        samples: &[
            sample("[[1,0,1,1,1],[1,0,1,0,1],[1,0,1,1,1],[1,1,1,0,1],[0,0,0,0,1]]\n", "11"),
            sample("[[1,0,1,1,1],[1,0,1,0,1],[1,0,1,1,1],[1,1,1,0,0],[0,0,0,0,1]]\n", "-1"),
        ],
        ..Declaration::of(&maze::PROBLEM)
    },
    Declaration {
        id: "boj-7576",
        title: "토마토",
        keywords: "tomatoes",
        shape: "cols in 2..1000, rows in 2..1000\n\
                rows lines of cols numbers in -1..1\n\
                require 0..rows*cols-1 of -1",
        symbols: &[("-1", Grid::WALL), ("0", 0), ("1", 1)],
        output: Output::OrMinusOne,
        allows: Some((1000, 256)),
        samples: &[
            sample("6 4\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 1\n", "8"),
            sample("6 4\n0 -1 0 0 0 0\n-1 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 1\n", "-1"),
            sample("6 4\n1 -1 0 0 0 0\n0 -1 0 0 0 0\n0 0 0 0 -1 0\n0 0 0 0 -1 1\n", "6"),
            sample("5 5\n-1 1 0 0 0\n0 -1 -1 -1 0\n0 -1 -1 -1 0\n0 -1 -1 -1 0\n0 0 0 0 0\n", "14"),
            sample("2 2\n1 -1\n-1 1\n", "0"),
        ],
        ..Declaration::of(&spread::PROBLEM)
    },
    Declaration {
        id: "leetcode-994",
        title: "Rotting Oranges",
        keywords: "썩은 오렌지",
        function: "orangesRotting(grid)",
        shape: "arguments\nlet rows in 1..10, let cols in 1..10\nrows lines of cols numbers in 0..2",
        symbols: &[("0", Grid::WALL), ("1", 0), ("2", 1)],
        output: Output::OrMinusOne,
        samples: &[
            sample("[[2,1,1],[1,1,0],[0,1,1]]\n", "4"),
            sample("[[2,1,1],[0,1,1],[1,0,1]]\n", "-1"),
            sample("[[0,2]]\n", "0"),
        ],
        ..Declaration::of(&spread::PROBLEM)
    },
    Declaration {
        id: "boj-14940",
        title: "쉬운 최단거리",
        keywords: "easy shortest distance",
        shape: "rows in 2..1000, cols in 2..1000\nrows lines of cols numbers in 0..2\nrequire one 2",
        symbols: &[("0", Grid::WALL), ("1", 0), ("2", 1)],
        output: Output::Moves,
        allows: Some((1000, 128)),
        samples: &[sample(
            "15 15\n2 1 1 1 1 1 1 1 1 1 1 1 1 1 1\n1 1 1 1 1 1 1 1 1 1 1 1 1 1 1\n1 1 1 1 1 1 1 1 1 1 1 1 1 1 1\n\
                 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1\n1 1 1 1 1 1 1 1 1 1 1 1 1 1 1\n1 1 1 1 1 1 1 1 1 1 1 1 1 1 1\n\
                 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1\n1 1 1 1 1 1 1 1 1 1 1 1 1 1 1\n1 1 1 1 1 1 1 1 1 1 1 1 1 1 1\n\
                 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1\n1 1 1 1 1 1 1 1 1 1 1 1 1 1 1\n1 1 1 1 1 1 1 1 1 1 0 0 0 0 1\n\
                 1 1 1 1 1 1 1 1 1 1 0 1 1 1 1\n1 1 1 1 1 1 1 1 1 1 0 1 0 0 0\n1 1 1 1 1 1 1 1 1 1 0 1 1 1 1\n",
            "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14\n1 2 3 4 5 6 7 8 9 10 11 12 13 14 15\n\
                 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16\n3 4 5 6 7 8 9 10 11 12 13 14 15 16 17\n\
                 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18\n5 6 7 8 9 10 11 12 13 14 15 16 17 18 19\n\
                 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20\n7 8 9 10 11 12 13 14 15 16 17 18 19 20 21\n\
                 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22\n9 10 11 12 13 14 15 16 17 18 19 20 21 22 23\n\
                 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24\n11 12 13 14 15 16 17 18 19 20 0 0 0 0 25\n\
                 12 13 14 15 16 17 18 19 20 21 0 29 28 27 26\n13 14 15 16 17 18 19 20 21 22 0 30 0 0 0\n\
                 14 15 16 17 18 19 20 21 22 23 0 31 32 33 34",
        )],
        ..Declaration::of(&spread::PROBLEM)
    },
    Declaration {
        id: "leetcode-542",
        title: "01 Matrix",
        keywords: "01 행렬",
        function: "updateMatrix(mat)",
        shape: "arguments\n\
                let rows in 1..10^4, let cols in 1..10^4\n\
                require rows*cols <= 10^4\n\
                rows lines of cols numbers in 0..1\n\
                require some 0",
        symbols: &[("0", 1), ("1", 0)],
        output: Output::Moves,
        samples: &[
            sample("[[0,0,0],[0,1,0],[0,0,0]]\n", "[[0,0,0],[0,1,0],[0,0,0]]"),
            sample("[[0,0,0],[0,1,0],[1,1,1]]\n", "[[0,0,0],[0,1,0],[1,2,1]]"),
        ],
        ..Declaration::of(&spread::PROBLEM)
    },
    Declaration {
        id: "boj-1261",
        title: "알고스팟",
        keywords: "algospot",
        shape: "cols in 1..100, rows in 1..100\n\
                rows lines of cols characters in \"01\"\n\
                require cell 1, 1 is 0\n\
                require cell rows, cols is 0",
        symbols: BITS,
        allows: Some((1000, 128)),
        gives_extra_time: false,
        samples: &[
            sample("3 3\n011\n111\n110\n", "3"),
            sample("4 2\n0001\n1000\n", "0"),
            sample("6 6\n001111\n010000\n001111\n110001\n011010\n100010\n", "2"),
        ],
        ..Declaration::of(&fewest_walls::PROBLEM)
    },
    Declaration {
        id: "leetcode-2290",
        title: "Minimum Obstacle Removal to Reach Corner",
        keywords: "최소 장애물 제거",
        function: "minimumObstacles(grid)",
        shape: "arguments\n\
                let rows in 1..10^5, let cols in 1..10^5\n\
                require rows*cols >= 2\n\
                require rows*cols <= 10^5\n\
                rows lines of cols numbers in 0..1\n\
                require cell 1, 1 is 0\n\
                require cell rows, cols is 0",
        symbols: BITS,
        samples: &[sample("[[0,1,1],[1,1,0],[1,1,0]]\n", "2"), sample("[[0,1,0,0,0],[0,1,0,1,0],[0,0,0,1,0]]\n", "0")],
        ..Declaration::of(&fewest_walls::PROBLEM)
    },
    Declaration {
        id: "boj-2206",
        title: "벽 부수고 이동하기",
        keywords: "break a wall and move",
        shape: "rows in 1..1000, cols in 1..1000\n\
                rows lines of cols characters in \"01\"\n\
                require cell 1, 1 is 0\n\
                require cell rows, cols is 0",
        symbols: BITS,
        output: Output::CellsOrMinusOne,
        allows: Some((2000, 192)),
        samples: &[
            sample("6 4\n0100\n1110\n1000\n0000\n0111\n0000\n", "15"),
            sample("4 4\n0111\n1111\n1111\n1110\n", "-1"),
        ],
        ..Declaration::of(&break_walls::PROBLEM)
    },
    Declaration {
        id: "boj-14442",
        title: "벽 부수고 이동하기 2",
        keywords: "break walls and move 2",
        shape: "rows in 1..1000, cols in 1..1000, breaks in 1..10\n\
                rows lines of cols characters in \"01\"\n\
                require cell 1, 1 is 0\n\
                require cell rows, cols is 0",
        symbols: BITS,
        output: Output::CellsOrMinusOne,
        allows: Some((2000, 512)),
        samples: &[
            sample("6 4 1\n0100\n1110\n1000\n0000\n0111\n0000\n", "15"),
            sample("6 4 2\n0100\n1110\n1000\n0000\n0111\n0000\n", "9"),
            sample("4 4 3\n0111\n1111\n1111\n1110\n", "-1"),
        ],
        ..Declaration::of(&break_walls::PROBLEM)
    },
    Declaration {
        id: "leetcode-1293",
        title: "Shortest Path in a Grid with Obstacles Elimination",
        keywords: "장애물 제거 최단 경로",
        function: "shortestPath(grid, k)",
        shape: "arguments\n\
                let rows in 1..40, let cols in 1..40\n\
                rows lines of cols numbers in 0..1\n\
                require cell 1, 1 is 0\n\
                require cell rows, cols is 0\n\
                breaks in 1..rows*cols",
        symbols: BITS,
        output: Output::OrMinusOne,
        samples: &[
            sample("[[0,0,0],[1,1,0],[0,0,0],[0,1,1],[0,0,0]]\n1\n", "6"),
            sample("[[0,1,1],[1,1,1],[1,0,0]]\n1\n", "-1"),
        ],
        ..Declaration::of(&break_walls::PROBLEM)
    },
];
