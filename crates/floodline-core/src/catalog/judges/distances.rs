//! Shortest routes in a graph. Each judge asks something else of the distances.

use crate::catalog::judge::{Declaration, Output, sample};
use crate::catalog::problems::{distances, negative_edges};

pub(super) static JUDGES: &[Declaration] = &[
    Declaration {
        id: "boj-1753",
        title: "최단경로",
        keywords: "shortest paths 최단 경로",
        shape: "n in 1..2*10^4, m in 1..3*10^5\n\
                start in 1..n\n\
                m lines of from in 1..n, to in 1..n, w in 1..10\n\
                require no loops",
        output: Output::Distances,
        allows: Some((1000, 256)),
        samples: &[sample("5 6\n1\n5 1 1\n1 2 2\n1 3 3\n2 3 4\n2 4 5\n3 4 6\n", "0\n2\n3\n7\nINF")],
        ..Declaration::of(&distances::PROBLEM)
    },
    Declaration {
        id: "boj-1916",
        title: "최소비용 구하기",
        keywords: "minimum cost",
        shape: "n in 1..1000\n\
                m in 1..10^5\n\
                m lines of from in 1..n, to in 1..n, w in 0..99999\n\
                start in 1..n, goal in 1..n\n\
                require answer >= 0",
        output: Output::ToGoal,
        allows: Some((500, 128)),
        samples: &[sample("5\n8\n1 2 2\n1 3 3\n1 4 1\n1 5 10\n2 4 2\n3 4 1\n3 5 1\n4 5 3\n1 5\n", "4")],
        ..Declaration::of(&distances::PROBLEM)
    },
    Declaration {
        id: "boj-18352",
        title: "특정 거리의 도시 찾기",
        keywords: "cities at a given distance",
        shape: "n in 2..3*10^5, m in 1..10^6, limit in 1..3*10^5, start in 1..n\n\
                m lines of from in 1..n, to in 1..n\n\
                require no loops",
        output: Output::AtLimit,
        allows: Some((2000, 256)),
        samples: &[
            sample("4 4 2 1\n1 2\n1 3\n2 3\n2 4\n", "4"),
            sample("4 3 2 1\n1 2\n1 3\n1 4\n", "-1"),
            sample("4 4 1 1\n1 2\n1 3\n2 3\n2 4\n", "2\n3"),
        ],
        ..Declaration::of(&distances::PROBLEM)
    },
    Declaration {
        id: "cses-1671",
        title: "Shortest Routes I",
        keywords: "최단 경로",
        shape: "n in 1..10^5, m in 1..2*10^5\n\
                m lines of from in 1..n, to in 1..n, w in 1..10^9\n\
                require reachable from 1",
        allows: Some((1000, 512)),
        gives_extra_time: false,
        samples: &[sample("3 4\n1 2 6\n1 3 2\n3 2 3\n1 3 4\n", "0 5 2")],
        ..Declaration::of(&distances::PROBLEM)
    },
    Declaration {
        id: "leetcode-743",
        title: "Network Delay Time",
        keywords: "네트워크 지연 시간",
        function: "networkDelayTime(times, n, k)",
        shape: "arguments\n\
                let n in 2..100, let m in 1..6000\n\
                m lines of from in 1..n, to in 1..n, w in 0..100\n\
                require no loops\n\
                require distinct from to\n\
                n\n\
                start in 1..n",
        output: Output::LastArrival,
        samples: &[
            sample("[[2,1,1],[2,3,1],[3,4,1]]\n4\n2\n", "2"),
            sample("[[1,2,1]]\n2\n1\n", "1"),
            sample("[[1,2,1]]\n2\n2\n", "-1"),
        ],
        ..Declaration::of(&distances::PROBLEM)
    },
    Declaration {
        id: "programmers-49189",
        title: "가장 먼 노드",
        keywords: "farthest vertex",
        function: "solution(n, edge)",
        shape: "arguments\n\
                n in 2..2*10^4\n\
                let m in 1..5*10^4\n\
                m lines of a in 1..n, b in 1..n\n\
                require no loops\n\
                require no repeats\n\
                require connected",
        output: Output::Farthest,
        samples: &[sample("6\n[[3,6],[4,3],[3,2],[1,3],[1,2],[2,4],[5,2]]\n", "3")],
        ..Declaration::of(&distances::PROBLEM)
    },
    Declaration {
        id: "programmers-12978",
        title: "배달",
        keywords: "delivery",
        function: "solution(N, road, K)",
        shape: "arguments\n\
                n in 2..50\n\
                let m in 1..2000\n\
                m lines of a in 1..n, b in 1..n, w in 1..10^4\n\
                require no loops\n\
                require connected\n\
                limit in 1..5*10^5",
        output: Output::WithinLimit,
        samples: &[
            sample("5\n[[1,2,1],[2,3,3],[5,2,2],[1,4,2],[5,3,1],[5,4,2]]\n3\n", "4"),
            sample("6\n[[1,2,1],[1,3,2],[2,3,2],[3,4,3],[3,5,2],[3,5,3],[5,6,1]]\n4\n", "4"),
        ],
        ..Declaration::of(&distances::PROBLEM)
    },
    Declaration {
        id: "boj-11657",
        title: "타임머신",
        keywords: "time machine",
        shape: "n in 1..500, m in 1..6000\nm lines of from in 1..n, to in 1..n, w in -10^4..10^4",
        output: Output::DistancesOrCycle,
        allows: Some((1000, 256)),
        samples: &[
            sample("3 4\n1 2 4\n1 3 3\n2 3 -1\n3 1 -2\n", "4\n3"),
            sample("3 4\n1 2 4\n1 3 3\n2 3 -4\n3 1 -2\n", "-1"),
            sample("3 2\n1 2 4\n1 2 3\n", "3\n-1"),
        ],
        ..Declaration::of(&negative_edges::PROBLEM)
    },
];
