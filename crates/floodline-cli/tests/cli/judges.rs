use floodline_core::Judge;

use crate::floodline;

const TWO_CAVES: &str = "2\n1 2\n3 4\n2\n0 9\n0 0\n0\n";

#[test]
fn every_listed_judge_solves_what_it_generates_and_has_its_proofs_verified() {
    let folder = tempfile::tempdir().unwrap();
    let listed = floodline("judges --json", "").json();
    assert_eq!(listed.as_array().unwrap().len(), Judge::all().count());
    for (entry, judge) in listed.as_array().unwrap().iter().zip(Judge::all()) {
        let id = entry["id"].as_str().unwrap();
        assert_eq!([&entry["problem"], &entry["url"]], [judge.problem().id(), &judge.url()]);
        let generated = floodline(&format!("generate {id}"), "").out;
        let solved = floodline(&format!("solve {id}"), &generated);
        assert!(solved.status == Some(0) && !solved.err.contains("outside"), "{id}: {solved:?}");

        let (sample, proof) = (judge.samples()[0], folder.path().join("proof"));
        assert_eq!(floodline(&format!("solve {id}"), sample.input).out.trim_end(), sample.output);
        std::fs::write(&proof, floodline(&format!("solve {id} --json --proof"), sample.input).out).unwrap();
        let verified = floodline(&format!("verify {id} - {}", proof.display()), sample.input);
        let answer =
            || floodline(&format!("solve {id} --json"), sample.input).json()["answer"].as_str().unwrap().into();
        let proved = if judge.output().needs_input() { answer() } else { sample.output.to_owned() };
        assert_eq!(verified.out.replace("verified: ", "").trim_end(), proved, "{verified:?}");
    }
}

#[test]
fn a_case_keeps_its_number() {
    assert_eq!(floodline("solve boj-4485 --case 2", TWO_CAVES).out, "Problem 2: 0\n");
    floodline("solve boj-4485 --case 3", TWO_CAVES).assert(1, "there is no case 3; the input holds 2");
    let trace = floodline("trace boj-4485 --case 2", TWO_CAVES).out;
    assert!(trace.ends_with("\"answer\":\"0\",\"output\":\"Problem 2: 0\"}\n"), "{trace}");
}

#[test]
fn a_proof_of_too_few_cases_or_of_another_output_is_rejected() {
    let folder = tempfile::tempdir().unwrap();
    let (path, proofs) = (folder.path().join("proof"), floodline("solve boj-4485 --json --proof", TWO_CAVES).out);
    for (proof, message) in [
        (proofs.lines().next().unwrap().to_owned(), "the number of proofs is 1, not 2"),
        (proofs.replace("Problem 2: 0", "Problem 2: 1"), "its answer is printed as Problem 2: 0"),
    ] {
        std::fs::write(&path, proof).unwrap();
        floodline(&format!("verify boj-4485 - {}", path.display()), TWO_CAVES).assert(1, message);
    }
}

#[test]
fn a_wrong_answer_is_printed_in_the_judges_form_too() {
    let outcome = floodline("solve boj-2206 --method one-visited", "3 7\n0100010\n0101010\n0001010\n");
    assert_eq!(outcome.out, "-1\n");
    outcome.assert(0, "and the answer is 13");
}

#[test]
fn what_a_judge_settles_cannot_be_chosen() {
    floodline("solve boj-2206 --breaks 2", "").assert(2, "use break-walls");
    floodline("generate boj-1937 --size 3x4", "").assert(2, "its squares have sides of 1 to 500");
    floodline("solve boj-2178", "2 2\n10\n01\n").assert(0, "outside the limits of boj-2178: it promises a route");
    assert_eq!(floodline("solve break-walls", "grid = [[0,1,1,0]], k = 2").out, "3\n");
    assert_eq!(floodline("solve break-walls --breaks 1", "grid = [[0,1,1,0]], k = 2").out, "unreachable\n");
}
