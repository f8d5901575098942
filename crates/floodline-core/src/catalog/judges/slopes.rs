//! Routes that always fall, or always rise.

use crate::catalog::judge::{Declaration, Output, sample};
use crate::catalog::problems::{all_climbs, downhill, longest_climb};

pub(super) static JUDGES: &[Declaration] = &[
    Declaration {
        id: "boj-1520",
        title: "내리막 길",
        keywords: "downhill 내리막길",
        shape: "rows in 1..500, cols in 1..500\nrows lines of cols numbers in 1..10^4\nrequire answer <= 10^9",
        allows: Some((2000, 128)),
        samples: &[sample("4 5\n50 45 37 32 30\n35 50 40 20 25\n30 30 25 17 28\n27 24 22 15 10\n", "3")],
        ..Declaration::of(&downhill::PROBLEM)
    },
    Declaration {
        id: "boj-1937",
        title: "욕심쟁이 판다",
        keywords: "greedy panda",
        shape: "n in 1..500\nn lines of n numbers in 1..10^6",
        allows: Some((2000, 256)),
        samples: &[sample("4\n14 9 12 10\n1 11 5 4\n7 15 2 13\n6 3 16 8\n", "4")],
        ..Declaration::of(&longest_climb::PROBLEM)
    },
    Declaration {
        id: "leetcode-329",
        title: "Longest Increasing Path in a Matrix",
        keywords: "가장 긴 증가 경로",
        function: "longestIncreasingPath(matrix)",
        shape: "arguments\nlet rows in 1..200, let cols in 1..200\nrows lines of cols numbers in 0..2^31-1",
        samples: &[
            sample("[[9,9,4],[6,6,8],[2,1,1]]\n", "4"),
            sample("[[3,4,5],[3,2,6],[2,2,1]]\n", "4"),
            sample("[[1]]\n", "1"),
        ],
        ..Declaration::of(&longest_climb::PROBLEM)
    },
    Declaration {
        id: "leetcode-2328",
        title: "Number of Increasing Paths in a Grid",
        keywords: "증가 경로의 수",
        function: "countPaths(grid)",
        shape: "arguments\n\
                let rows in 1..1000, let cols in 1..1000\n\
                require rows*cols <= 10^5\n\
                rows lines of cols numbers in 1..10^5",
        output: Output::Modulo,
        samples: &[sample("[[1,1],[3,4]]\n", "8"), sample("[[1],[2]]\n", "3")],
        ..Declaration::of(&all_climbs::PROBLEM)
    },
];
