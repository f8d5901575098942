//! What is joined to what in a graph, and the lightest edges that join it all.

use crate::catalog::judge::{BITS, Declaration, Output, sample};
use crate::catalog::problems::{connect, spanning_tree};

pub(super) static JUDGES: &[Declaration] = &[
    Declaration {
        id: "boj-2606",
        title: "바이러스",
        keywords: "virus",
        shape: "n in 1..100\n\
                m in 0..n*(n-1)/2\n\
                m lines of a in 1..n, b in 1..n\n\
                require no loops\n\
                require no repeats",
        output: Output::Reached,
        allows: Some((1000, 128)),
        samples: &[sample("7\n6\n1 2\n2 3\n1 5\n5 2\n5 6\n4 7\n", "4")],
        ..Declaration::of(&connect::PROBLEM)
    },
    Declaration {
        id: "boj-11724",
        title: "연결 요소의 개수",
        keywords: "number of connected components",
        shape: "n in 1..1000, m in 0..n*(n-1)/2\n\
                m lines of a in 1..n, b in 1..n\n\
                require no loops\n\
                require no repeats",
        allows: Some((3000, 512)),
        samples: &[
            sample("6 5\n1 2\n2 5\n5 1\n3 4\n4 6\n", "2"),
            sample("6 8\n1 2\n2 5\n5 1\n3 4\n4 6\n5 4\n2 4\n2 3\n", "1"),
        ],
        ..Declaration::of(&connect::PROBLEM)
    },
    Declaration {
        id: "boj-1717",
        title: "집합의 표현",
        keywords: "representing sets",
        shape: "n in 1..10^6, m in 1..10^5\nm lines of op in 0..1, a in 0..n, b in 0..n",
        output: Output::SameSets,
        allows: Some((2000, 128)),
        samples: &[sample("7 8\n0 1 3\n1 1 7\n0 7 6\n1 7 1\n0 3 7\n0 4 2\n0 1 1\n1 1 1\n", "NO\nNO\nYES")],
        ..Declaration::of(&connect::PROBLEM)
    },
    Declaration {
        id: "boj-1976",
        title: "여행 가자",
        keywords: "travel plan",
        shape: "n in 1..200\n\
                m in 1..1000\n\
                n lines of n numbers in 0..1\n\
                require symmetric\n\
                require diagonal is 0\n\
                m numbers in 1..n",
        symbols: BITS,
        output: Output::OneSet,
        allows: Some((2000, 128)),
        samples: &[sample("3\n3\n0 1 0\n1 0 1\n0 1 0\n1 2 3\n", "YES")],
        ..Declaration::of(&connect::PROBLEM)
    },
    Declaration {
        id: "leetcode-547",
        title: "Number of Provinces",
        keywords: "지방의 수",
        function: "findCircleNum(isConnected)",
        shape: "arguments\nlet n in 1..200\nn lines of n numbers in 0..1\nrequire symmetric\nrequire diagonal is 1",
        symbols: BITS,
        samples: &[sample("[[1,1,0],[1,1,0],[0,0,1]]\n", "2"), sample("[[1,0,0],[0,1,0],[0,0,1]]\n", "3")],
        ..Declaration::of(&connect::PROBLEM)
    },
    Declaration {
        id: "programmers-43162",
        title: "네트워크",
        keywords: "network",
        function: "solution(n, computers)",
        shape: "arguments\nn in 1..200\nn lines of n numbers in 0..1\nrequire symmetric\nrequire diagonal is 1",
        symbols: BITS,
        samples: &[sample("3\n[[1,1,0],[1,1,0],[0,0,1]]\n", "2"), sample("3\n[[1,1,0],[1,1,1],[0,1,1]]\n", "1")],
        ..Declaration::of(&connect::PROBLEM)
    },
    Declaration {
        id: "leetcode-684",
        title: "Redundant Connection",
        keywords: "불필요한 연결",
        function: "findRedundantConnection(edges)",
        shape: "arguments\n\
                let n in 3..1000\n\
                n lines of a in 1..n, b in 1..n\n\
                require a < b\n\
                require no repeats\n\
                require connected",
        output: Output::ClosingEdge,
        samples: &[sample("[[1,2],[1,3],[2,3]]\n", "[2,3]"), sample("[[1,2],[2,3],[3,4],[1,4],[1,5]]\n", "[1,4]")],
        ..Declaration::of(&connect::PROBLEM)
    },
    Declaration {
        id: "boj-1197",
        title: "최소 스패닝 트리",
        keywords: "minimum spanning tree MST",
        shape: "n in 1..10^4, m in 1..10^5\n\
                m lines of a in 1..n, b in 1..n, w in -10^6..10^6\n\
                require connected\n\
                require answer >= -2^31\n\
                require answer < 2^31",
        allows: Some((1000, 128)),
        samples: &[sample("3 3\n1 2 1\n2 3 2\n1 3 3\n", "3")],
        ..Declaration::of(&spanning_tree::PROBLEM)
    },
    Declaration {
        id: "boj-1922",
        title: "네트워크 연결",
        keywords: "connecting a network",
        shape: "n in 1..1000\nm in 1..10^5\nm lines of a in 1..n, b in 1..n, w in 1..10^4\nrequire connected",
        allows: Some((2000, 256)),
        samples: &[sample("6\n9\n1 2 5\n1 3 4\n2 3 2\n2 4 7\n3 4 6\n3 5 11\n4 5 3\n4 6 8\n5 6 8\n", "23")],
        ..Declaration::of(&spanning_tree::PROBLEM)
    },
    Declaration {
        id: "cses-1675",
        title: "Road Reparation",
        keywords: "도로 보수",
        shape: "n in 2..10^5, m in 1..2*10^5\n\
                m lines of a in 1..n, b in 1..n, w in 1..10^9\n\
                require no loops\n\
                require no repeats",
        output: Output::OrImpossible,
        allows: Some((1000, 128)),
        gives_extra_time: false,
        samples: &[sample("5 6\n1 2 3\n2 3 5\n2 4 2\n3 4 8\n5 1 7\n5 4 4\n", "14")],
        ..Declaration::of(&spanning_tree::PROBLEM)
    },
    Declaration {
        id: "leetcode-1584",
        title: "Min Cost to Connect All Points",
        keywords: "모든 점을 잇는 최소 비용",
        function: "minCostConnectPoints(points)",
        shape: "arguments\nlet n in 1..1000\nn lines of x in -10^6..10^6, y in -10^6..10^6\nrequire distinct x y",
        samples: &[sample("[[0,0],[2,2],[3,10],[5,2],[7,0]]\n", "20"), sample("[[3,12],[-2,5],[-4,1]]\n", "18")],
        ..Declaration::of(&spanning_tree::PROBLEM)
    },
    Declaration {
        id: "programmers-42861",
        title: "섬 연결하기",
        keywords: "connecting islands",
        function: "solution(n, costs)",
        shape: "arguments\n\
                n in 1..100\n\
                let m in 0..n*(n-1)/2\n\
                m lines of a in 0..n-1, b in 0..n-1, w in 1..1000\n\
                require no loops\n\
                require no repeats\n\
                require connected",
        samples: &[sample("4\n[[0,1,1],[0,2,2],[1,2,5],[1,3,1],[2,3,8]]\n", "4")],
        ..Declaration::of(&spanning_tree::PROBLEM)
    },
];
