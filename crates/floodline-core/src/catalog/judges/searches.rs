//! The order in which a graph is searched.

use crate::catalog::judge::{Declaration, Output, sample};
use crate::catalog::problems::{order, traverse};

pub(super) static JUDGES: &[Declaration] = &[
    Declaration {
        id: "boj-1260",
        title: "DFS와 BFS",
        keywords: "DFS and BFS",
        shape: "n in 1..1000, m in 1..10^4, start in 1..n\nm lines of a in 1..n, b in 1..n",
        output: Output::Visits,
        allows: Some((2000, 128)),
        samples: &[
            sample("4 5 1\n1 2\n1 3\n1 4\n2 4\n3 4\n", "1 2 4 3\n1 2 3 4"),
            sample("5 5 3\n5 4\n5 2\n1 2\n3 4\n3 1\n", "3 1 2 5 4\n3 1 4 2 5"),
            sample("1000 1 1000\n999 1000\n", "1000 999\n1000 999"),
        ],
        ..Declaration::of(&traverse::PROBLEM)
    },
    Declaration {
        id: "boj-11725",
        title: "트리의 부모 찾기",
        keywords: "find parents in a tree",
        shape: "n in 2..10^5\nn-1 lines of a in 1..n, b in 1..n\nrequire connected",
        output: Output::Parents,
        allows: Some((1000, 256)),
        samples: &[
            sample("7\n1 6\n6 3\n3 5\n4 1\n2 4\n4 7\n", "4\n6\n1\n3\n1\n4"),
            sample("12\n1 2\n1 3\n2 4\n3 5\n3 6\n4 7\n4 8\n5 9\n5 10\n6 11\n6 12\n", "1\n1\n2\n3\n3\n4\n4\n5\n5\n6\n6"),
        ],
        ..Declaration::of(&traverse::PROBLEM)
    },
    Declaration {
        id: "leetcode-207",
        title: "Course Schedule",
        keywords: "수강 신청 선수 과목",
        function: "canFinish(numCourses, prerequisites)",
        shape: "arguments\n\
                n in 1..2000\n\
                let m in 0..5000\n\
                m lines of to in 0..n-1, from in 0..n-1\n\
                require distinct to from",
        output: Output::Acyclic,
        samples: &[sample("2\n[[1,0]]\n", "true"), sample("2\n[[1,0],[0,1]]\n", "false")],
        ..Declaration::of(&order::PROBLEM)
    },
];
