use crate::floodline;

const ROADS: &str = "5 6\n1 2 7\n1 3 2\n3 2 3\n2 4 1.5\n3 4 8\n5 1 1\n";
const NEGATIVE: &str = "S A 2\nS B 5\nB A -4\nA C 3\n";
const CYCLE: &str = "4 4\n1 2 1\n2 3 -3\n3 2 2\n3 4 1\n";
const TREE: &str = "4 5 1\n1 2\n1 3\n1 4\n2 4\n3 4\n";
const TASKS: &str = "4 3\n1 4\n3 2\n4 2\n";

#[test]
fn each_problem_answers_in_its_own_format() {
    for (words, input, answer) in [
        ("distances", ROADS, "0 5 2 6.5 unreachable"),
        ("distances --undirected", ROADS, "0 5 2 6.5 1"),
        ("distances --from 5", ROADS, "1 6 3 7.5 0"),
        ("distances --from B", NEGATIVE, "unreachable -4 0 -1"),
        ("distances", CYCLE, "negative-cycle"),
        ("spanning-tree", ROADS, "7.5"),
        ("spanning-tree", "3 1\n1 2 4\n", "unreachable"),
        ("connect", "6\n0 1\n2 1\n4 3\n", "3"),
        ("traverse", TREE, "1 2 3 4"),
        ("traverse --method dfs", TREE, "1 2 4 3"),
        ("traverse --from 4", TREE, "4 1 2 3"),
        ("traverse --from 3 --directed", TREE, "3 4"),
        ("traverse", "b -> c\na -> b\nb -> \"A 1\"\n", "b \"A 1\" c"),
        ("traverse", "digraph { b -> c; a -> b }", "b c"),
        ("traverse", "# directed\nb c\na b\n", "b c"),
        ("traverse", "b: c\na: b\n", "b c"),
        ("traverse", "b c\na b\n", "b a c"),
        ("order", TASKS, "1 3 4 2"),
        ("order --method dfs", TASKS, "3 1 4 2"),
        ("order", CYCLE, "cycle"),
        ("order", "numCourses = 3, prerequisites = [[0,1],[2,0]]", "1 0 2"),
    ] {
        assert_eq!(floodline(&format!("solve {words}"), input).out.trim(), answer, "{words}");
    }
}

#[test]
fn dijkstra_on_a_negative_edge_comes_with_a_warning() {
    let outcome = floodline("solve distances --method dijkstra", NEGATIVE);
    outcome.assert(0, "dijkstra cannot be trusted with negative edges, and the answer is 0 1 5 4");
    assert_eq!(outcome.out, "0 2 5 5\n");
}

#[test]
fn bfs_is_warned_of_only_where_weights_differ() {
    floodline("solve distances --method bfs", ROADS).assert(0, "bfs is a wrong method unless all weights are equal");
    let equal = floodline("solve distances --method bfs", "3 3\n1 2 5\n2 3 5\n3 1 5\n");
    assert!(equal.out == "0 5 10\n" && !equal.err.contains("wrong"), "{}", equal.err);
    assert!(floodline("list", "").out.contains("bfs (wrong unless all weights are equal)"));
}

#[test]
fn what_makes_no_sense_on_a_graph_is_refused() {
    floodline("solve distances --from 9", ROADS).assert(1, "no vertex is called 9");
    floodline("solve distances --start 1,2", ROADS).assert(2, "--from");
    floodline("solve ladder --from 1", "1 2\n3 4\n").assert(2, "graph");
    floodline("solve connect --directed", "2\n0 1\n").assert(2, "distances");
    floodline("stress distances -- cat", "").assert(2, "give one of boj-1753");
    floodline("solve distances", "3 2\n1 2 5\n2 4 1\n").assert(1, "line 3, column 3");
}

#[test]
fn proofs_are_verified_and_spoilt_ones_rejected() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("graph.txt");
    for (problem, input, spoilings) in [
        ("distances", ROADS, &[("6.5", "6"), ("[2,1,3]", "[0,1,3]"), ("[2,1,3]", "[2,1]")][..]),
        ("distances", CYCLE, &[("[1,2]", "[2,1]"), ("[1,2]", "[]"), ("negative-cycle", "0 1 2 3")]),
        ("spanning-tree", ROADS, &[("7.5", "7"), ("[5,3,1,2]", "[5,3,1,0]"), ("[5,3,1,2]", "[5,3,1,2,2]")]),
        ("traverse", TREE, &[("1 2 3 4", "1 2 4 3"), ("[0,1,2]", "[0,1,3]"), ("breadth", "depth")]),
        ("traverse --method dfs", TREE, &[("1 2 4 3", "1 2 3 4"), ("[0,3,4]", "[0,3,1]"), ("\"dfs\"", "\"bfs\"")]),
        ("order", TASKS, &[("1 3 4 2", "3 1 4 2"), ("[0,2,3,1]", "[0,2,3]"), ("1 3 4 2", "cycle")]),
        (
            "order --method dfs",
            CYCLE,
            &[("[1,2]", "[1]"), ("[1,2]", "[]"), ("\"answer\":\"cycle", "\"answer\":\"1 2 3 4")],
        ),
        ("connect", "6\n0 1\n2 1\n4 3\n0 2\n", &[("\"3\"", "\"2\""), ("[0,1,2]", "[0,1,3]"), ("[0,1,2]", "[0,1,9]")]),
    ] {
        std::fs::write(&path, input).unwrap();
        let id = problem.split(' ').next().unwrap();
        let verify = |proof: &str| floodline(&format!("verify {id} {} -", path.display()), proof);
        let proof = floodline(&format!("solve {problem} --json --proof"), input).out;
        verify(&proof).assert(0, "");
        for (right, wrong) in spoilings {
            assert!(proof.contains(right), "{proof}");
            verify(&proof.replace(right, wrong)).assert(1, "the proof is rejected");
        }
    }
}
