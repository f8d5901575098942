//! What is joined to what, on a grid.

use crate::catalog::judge::{BITS, Declaration, Output, sample};
use crate::catalog::problems::{islands, last_day, new_land, safe_areas};

pub(super) static JUDGES: &[Declaration] = &[
    Declaration {
        id: "leetcode-200",
        title: "Number of Islands",
        keywords: "섬의 개수",
        function: "numIslands(grid)",
        shape: "arguments\nlet rows in 1..300, let cols in 1..300\nrows lines of cols words in 0..1",
        symbols: BITS,
        samples: &[
            sample(
                concat!(
                    r#"[["1","1","1","1","0"],["1","1","0","1","0"],["1","1","0","0","0"],["0","0","0","0","0"]]"#,
                    "\n"
                ),
                "1",
            ),
            sample(
                concat!(
                    r#"[["1","1","0","0","0"],["1","1","0","0","0"],["0","0","1","0","0"],["0","0","0","1","1"]]"#,
                    "\n"
                ),
                "3",
            ),
        ],
        ..Declaration::of(&islands::PROBLEM)
    },
    Declaration {
        id: "boj-1012",
        title: "유기농 배추",
        keywords: "organic cabbage",
        shape: "T in 1..10^5\n\
                T times\n  \
                cols in 1..50, rows in 1..50, k in 0..2500\n  \
                require k >= 1\n  \
                k lines of col in 0..cols-1, row in 0..rows-1\n  \
                require distinct col row",
        allows: Some((1000, 512)),
        samples: &[
            sample(
                "2\n10 8 17\n0 0\n1 0\n1 1\n4 2\n4 3\n4 5\n2 4\n3 4\n7 4\n8 4\n9 4\n7 5\n8 5\n9 5\n7 6\n8 6\n\
                        9 6\n10 10 1\n5 5\n",
                "5\n1",
            ),
            sample("1\n5 3 6\n0 2\n1 2\n2 2\n3 2\n4 2\n4 0\n", "2"),
        ],
        ..Declaration::of(&islands::PROBLEM)
    },
    Declaration {
        id: "boj-4963",
        title: "섬의 개수",
        keywords: "number of islands",
        shape: "until 0 0\n  cols in 1..50, rows in 1..50\n  rows lines of cols numbers in 0..1",
        symbols: BITS,
        has_diagonals: true,
        allows: Some((1000, 128)),
        samples: &[sample(
            "1 1\n0\n2 2\n0 1\n1 0\n3 2\n1 1 1\n1 1 1\n5 4\n1 0 1 0 0\n1 0 0 0 0\n1 0 1 0 1\n1 0 0 1 0\n\
                        5 4\n1 1 1 0 1\n1 0 1 0 1\n1 0 1 0 1\n1 0 1 1 1\n5 5\n1 0 1 0 1\n0 0 0 0 0\n1 0 1 0 1\n\
                        0 0 0 0 0\n1 0 1 0 1\n0 0\n",
            "0\n1\n1\n3\n1\n9",
        )],
        ..Declaration::of(&islands::PROBLEM)
    },
    Declaration {
        id: "boj-2667",
        title: "단지번호붙이기",
        keywords: "numbering housing complexes",
        shape: "n in 5..25\nn lines of n characters in \"01\"",
        symbols: BITS,
        output: Output::Areas,
        allows: Some((1000, 128)),
        samples: &[sample("7\n0110100\n0110101\n1110101\n0000111\n0100000\n0111110\n0111000\n", "3\n7\n8\n9")],
        ..Declaration::of(&islands::PROBLEM)
    },
    Declaration {
        id: "boj-1926",
        title: "그림",
        keywords: "paintings",
        shape: "rows in 1..500, cols in 1..500\nrows lines of cols numbers in 0..1",
        symbols: BITS,
        output: Output::CountAndLargest,
        allows: Some((2000, 128)),
        samples: &[sample("6 5\n1 1 0 1 1\n0 1 1 0 0\n0 0 0 0 0\n1 0 1 1 1\n0 0 1 1 1\n0 0 1 1 1\n", "4\n9")],
        ..Declaration::of(&islands::PROBLEM)
    },
    Declaration {
        id: "leetcode-695",
        title: "Max Area of Island",
        keywords: "섬의 최대 넓이",
        function: "maxAreaOfIsland(grid)",
        shape: "arguments\nlet rows in 1..50, let cols in 1..50\nrows lines of cols numbers in 0..1",
        symbols: BITS,
        output: Output::Largest,
        samples: &[
            sample(
                "[[0,0,1,0,0,0,0,1,0,0,0,0,0],[0,0,0,0,0,0,0,1,1,1,0,0,0],[0,1,1,0,1,0,0,0,0,0,0,0,0],\
                 [0,1,0,0,1,1,0,0,1,0,1,0,0],[0,1,0,0,1,1,0,0,1,1,1,0,0],[0,0,0,0,0,0,0,0,0,0,1,0,0],\
                 [0,0,0,0,0,0,0,1,1,1,0,0,0],[0,0,0,0,0,0,0,1,1,0,0,0,0]]\n",
                "6",
            ),
            sample("[[0,0,0,0,0,0,0,0]]\n", "0"),
        ],
        ..Declaration::of(&islands::PROBLEM)
    },
    Declaration {
        id: "cses-1192",
        title: "Counting Rooms",
        keywords: "방의 개수",
        shape: "rows in 1..1000, cols in 1..1000\nrows lines of cols characters in \".#\"",
        symbols: &[(".", 1), ("#", 0)],
        allows: Some((1000, 512)),
        gives_extra_time: false,
        samples: &[sample("5 8\n########\n#..#...#\n####.#.#\n#..#...#\n########\n", "3")],
        ..Declaration::of(&islands::PROBLEM)
    },
    Declaration {
        id: "boj-2468",
        title: "안전 영역",
        keywords: "safe areas",
        shape: "n in 2..100\nn lines of n numbers in 1..100",
        allows: Some((1000, 128)),
        samples: &[
            sample("5\n6 8 2 6 2\n3 2 3 4 6\n6 7 3 3 2\n7 2 5 3 6\n8 9 5 2 7\n", "5"),
            sample(
                "7\n9 9 9 9 9 9 9\n9 2 1 2 1 2 9\n9 1 8 7 8 1 9\n9 2 7 9 7 2 9\n9 1 8 7 8 1 9\n\
                        9 2 1 2 1 2 9\n9 9 9 9 9 9 9\n",
                "6",
            ),
        ],
        ..Declaration::of(&safe_areas::PROBLEM)
    },
    Declaration {
        id: "leetcode-305",
        title: "Number of Islands II",
        keywords: "섬의 개수 2",
        function: "numIslands2(m, n, positions)",
        shape: "arguments\n\
                rows in 1..10^4\n\
                cols in 1..10^4\n\
                require rows*cols <= 10^4\n\
                let k in 1..10^4\n\
                k lines of row in 0..rows-1, col in 0..cols-1",
        output: Output::List,
        samples: &[sample("3\n3\n[[0,0],[0,1],[1,2],[2,1]]\n", "[1,1,2,3]"), sample("1\n1\n[[0,0]]\n", "[1]")],
        ..Declaration::of(&new_land::PROBLEM)
    },
    Declaration {
        id: "leetcode-1970",
        title: "Last Day Where You Can Still Cross",
        keywords: "건널 수 있는 마지막 날",
        function: "latestDayToCross(row, col, cells)",
        shape: "arguments\n\
                rows in 2..10^4\n\
                cols in 2..10^4\n\
                require rows*cols <= 2*10^4\n\
                rows*cols lines of row in 1..rows, col in 1..cols\n\
                require distinct row col",
        samples: &[
            sample("2\n2\n[[1,1],[2,1],[1,2],[2,2]]\n", "2"),
            sample("2\n2\n[[1,1],[1,2],[2,1],[2,2]]\n", "1"),
            sample("3\n3\n[[1,2],[2,1],[3,3],[2,2],[1,1],[1,3],[2,3],[3,2],[3,1]]\n", "3"),
        ],
        ..Declaration::of(&last_day::PROBLEM)
    },
];
