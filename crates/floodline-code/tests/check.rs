//! The check, on programs that are closures and whose times are made up.

use std::cell::{Cell, RefCell};

use floodline_code::{Check, Execution, Exit, FoundBy, Language, Next, Options, Report, Verdict};
use floodline_core::{Exercise, Grid, Judge, Kind, Method};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// `program` gets the cases of each input that `judge` can read, and fails on any other.
fn check(judge: &str, hint: Option<&str>, program: impl Fn(&[Grid]) -> Execution) -> Report {
    check_with(judge, hint, true, program)
}

fn check_with(judge: &str, hint: Option<&str>, grows: bool, program: impl Fn(&[Grid]) -> Execution) -> Report {
    let mut options = Options::new(Language::Cpp);
    options.grows = grows;
    let (exercise, reader) = (Exercise::find(judge).filter(|_| hint.is_none()), Judge::find(judge).unwrap());
    let mut check = Check::new(exercise, hint.unwrap_or_default(), options);
    let mut next = check.start();
    loop {
        let trial = match next {
            Next::Run(trial) => trial,
            Next::Done(report) => return *report,
        };
        let lines: Vec<_> = trial.input.split_inclusive('\n').collect();
        let calls = lines.chunks(lines.len() / trial.calls as usize).map(<[_]>::concat);
        let cases = calls.flat_map(|call| reader.read(call.as_bytes()).unwrap_or_default());
        let cases: Vec<_> = cases.map(|case| case.grid).collect();
        assert!(hint.is_some() || cases.iter().all(|grid| reader.breach(grid).is_none()), "{}", trial.input);
        let execution =
            if cases.is_empty() { Execution { ending: Exit::Error, ..Execution::default() } } else { program(&cases) };
        let stopped = Execution { ending: Exit::TimedOut, seconds: trial.seconds, ..Execution::default() };
        next = check.resume(if execution.seconds > trial.seconds { stopped } else { execution });
    }
}

fn right(judge: &str, cases: &[Grid], seconds: f64) -> Execution {
    let output = Exercise::find(judge).unwrap().expected(cases).unwrap_or_default();
    Execution { output, seconds, ..Execution::default() }
}

fn by_method(judge: &'static Judge, method: Method, cases: &[Grid]) -> Execution {
    Execution { output: Exercise::from(judge).output(cases, Some(method)).unwrap_or_default(), ..Execution::default() }
}

fn cells(cases: &[Grid]) -> f64 {
    f64::from(cases[0].rows() * cases[0].cols())
}

#[test]
fn every_slip_is_caught_and_named_under_every_judge() {
    let mut harmless = Vec::new();
    for judge in Judge::all() {
        for slip in judge.problem().methods().filter(|method| method.kind() == Kind::Wrong) {
            let report = check_with(judge.id(), None, false, |cases| by_method(judge, slip, cases));
            let Some(failure) = report.failure else {
                harmless.push(format!("{} {}", judge.id(), slip.id()));
                continue;
            };
            assert_eq!((report.verdict, report.like), (Some(Verdict::Wrong), Some(slip.id())), "{}", judge.id());
            assert!(failure.extent <= 36, "{}: {}", judge.id(), failure.input);
        }
    }
    // With one source, a tree, equal weights or no repeated edge, these slips change nothing.
    assert_eq!(
        harmless.join(", "),
        "boj-14940 one-by-one, boj-11725 mark-on-push, boj-11725 mark-on-pop, boj-18352 bfs, boj-18352 settle-on-push, \
         boj-18352 last-edge, leetcode-743 last-edge, programmers-49189 bfs, programmers-49189 settle-on-push, \
         programmers-49189 last-edge"
    );
}

#[test]
fn some_route_must_go_left_and_some_up_though_a_wall_may_be_broken() {
    for is_turned in [false, true] {
        let report = check("boj-2206", None, |cases| {
            let (rows, cols) = (cases[0].rows(), cases[0].cols());
            let execution = right("boj-2206", cases, 0.0);
            let is_winding = execution.output.parse().is_ok_and(|cells: u32| cells >= rows + cols + 5);
            let is_open = |nth: u32| cases[0].values()[(if is_turned { nth * cols } else { nth }) as usize] == 0;
            let begins_straight = (0..if is_turned { rows } else { cols }).all(is_open);
            if is_winding && begins_straight { Execution::default() } else { execution }
        });
        assert_eq!(report.verdict, Some(Verdict::Wrong));
    }
}

#[test]
fn a_program_that_is_slow_only_in_solid_wall_is_too_slow() {
    let report = check("boj-1261", None, |cases| {
        let is_solid = cases[0].values().iter().filter(|&&value| value == 0).count() == 2;
        right("boj-1261", cases, if is_solid { cells(cases).powi(2) * 1e-6 } else { 0.0 })
    });
    assert_eq!(report.verdict, Some(Verdict::Slow));
}

#[test]
fn a_right_program_is_accepted_and_its_judge_is_found() {
    for judge in ["boj-1520", "boj-2178", "boj-1261", "boj-4485", "boj-1012", "boj-2468"] {
        let report = check(judge, Some(""), |cases| right(judge, cases, cells(cases) * 1e-7));
        assert_eq!((report.judge, report.found_by), (Some(judge), FoundBy::Samples));
        assert_eq!(report.verdict, Some(Verdict::Accepted), "{judge}");
        assert!(!report.timing.unwrap().is_worrying, "{judge}");
    }
}

#[test]
fn a_program_that_fails_the_sample_still_gets_a_verdict() {
    for judge in ["boj-2178", "boj-7576", "boj-1937", "boj-1261"] {
        let report = check(judge, Some(""), |cases| {
            let answer = right(judge, cases, 0.0).output.parse::<i64>();
            Execution {
                output: answer.map(|answer| (answer - 1).to_string()).unwrap_or_default(),
                ..Execution::default()
            }
        });
        assert_eq!((report.judge, report.is_guess, report.verdict), (Some(judge), true, Some(Verdict::Wrong)));
    }
}

#[test]
fn a_judge_is_guessed_from_a_comment_but_not_from_code_or_a_constant_answer() {
    let judge =
        |hint| check("boj-1520", Some(hint), |_| Execution { output: "0".into(), ..Execution::default() }).judge;
    assert_eq!(judge("// boj1520.cpp"), Some("boj-1520"));
    assert_eq!(judge("x = 1  # acmicpc.net/problem/1520"), Some("boj-1520"));
    for hint in ["", "int a[1520];", "#define MOST 1012", "// 11520", "// like 1520 and 1937"] {
        assert_eq!(judge(hint), None, "{hint}");
    }
}

#[test]
fn an_endless_loop_gets_no_estimate_and_no_likeness() {
    for from in [0.0, 20.0, 200.0, 3000.0] {
        let seconds = |cases: &[Grid]| if cells(cases) > from { f64::INFINITY } else { 0.001 };
        let report = check("boj-2178", None, |cases| right("boj-2178", cases, seconds(cases)));
        assert_eq!((report.verdict, report.like), (Some(Verdict::Slow), None), "{from}");
        assert!(report.timing.is_none(), "{from}: {report:?}");
        assert_eq!(report.failure.unwrap().execution.ending, Exit::TimedOut);
    }
}

#[test]
fn growth_is_told_from_runs_that_ended_and_the_usual_method_is_offered() {
    let timing = |seconds: fn(f64) -> f64| {
        let report = check("boj-2178", None, |cases| right("boj-2178", cases, seconds(cells(cases))));
        assert_eq!(report.verdict, Some(Verdict::Slow));
        report.timing.unwrap()
    };
    let square = timing(|cells| cells * cells * 1e-6);
    assert_eq!((square.fix, square.like), (Some("bfs"), None));
    assert!((square.power.unwrap() - 2.0).abs() < 0.1 && (90.0..110.0).contains(&square.seconds), "{square:?}");
    let exponential = timing(|cells| 4_f64.powf(cells.sqrt()) * 1e-10);
    assert_eq!((exponential.power, exponential.fix), (None, Some("bfs")));
    assert!(exponential.measurements.iter().any(|run| !run.is_stopped && run.seconds > 0.01));
}

#[test]
fn a_time_near_the_limit_is_only_a_warning() {
    let report = check("boj-2178", None, |cases| right("boj-2178", cases, cells(cases) * 1.2e-4));
    assert_eq!(report.verdict, Some(Verdict::Accepted));
    assert!(report.timing.unwrap().is_worrying);
}

#[test]
fn a_fault_of_our_own_is_never_held_against_the_program() {
    for from in [0.0, 2000.0] {
        let fault = Execution { ending: Exit::OwnFault, message: "ours".into(), ..Execution::default() };
        let report =
            check(
                "boj-2178",
                None,
                |cases| if cells(cases) > from { fault.clone() } else { right("boj-2178", cases, 0.0) },
            );
        assert_eq!((report.verdict, report.own_fault.as_deref()), (None, Some("ours")));
        assert_eq!(report.inputs > 400, from > 0.0);
        assert!(report.failure.is_none());
    }
}

fn ended(ending: Exit) -> Execution {
    Execution { ending, ..Execution::default() }
}

#[test]
fn three_times_the_allowance_is_too_slow_and_one_judge_gives_no_extra() {
    for (judge, seconds) in [("boj-2178", 3.0), ("boj-1937", 6.0), ("boj-13349", 60.0)] {
        let most = f64::from(Judge::find(judge).unwrap().limits().max_cells);
        let report = check(judge, None, |cases| right(judge, cases, seconds * cells(cases) / most));
        assert_eq!(report.verdict, Some(Verdict::Slow), "{judge}");
    }
    for (judge, seconds, megabytes) in [("boj-1261", 1.0, 384), ("boj-2178", 5.0, 512), ("leetcode-200", 8.0, 1024)] {
        let mut check = Check::new(Exercise::find(judge), "", Options::new(Language::Python));
        let mut next = check.start();
        while let Next::Run(trial) = next {
            assert_eq!(trial.megabytes, megabytes);
            next = check.resume(ended(Exit::OutOfMemory));
        }
        let Next::Done(report) = next else { unreachable!() };
        assert_eq!(report.verdict, Some(Verdict::Memory));
        assert!((report.allowance.unwrap().seconds - seconds).abs() < 1e-9, "{judge}");
    }
}

/// Each run takes from once to three times as long as it should.
#[test]
fn noise_does_not_make_a_linear_program_too_slow() {
    for seed in 0..4 {
        let rng = RefCell::new(Pcg32::new(seed, 0));
        let noise = || 1.0 + f64::from(rng.borrow_mut().next_u32() % 200) / 100.0;
        let report = check("boj-1937", None, |cases| right("boj-1937", cases, cells(cases) * 4e-6 * noise()));
        assert_eq!(report.verdict, Some(Verdict::Accepted), "{seed}: {:?}", report.timing.unwrap().measurements);
    }
}

#[test]
fn what_fails_only_at_an_extreme_is_found_and_shrunk() {
    let answer = |judge, cases: &[Grid]| right(judge, cases, 0.0).output.parse::<i64>().unwrap();
    let failure = |judge, fails: &dyn Fn(&[Grid]) -> bool| {
        let report =
            check(judge, None, |cases| if fails(cases) { ended(Exit::Error) } else { right(judge, cases, 0.0) });
        report.failure.map(|failure| (failure.rows, failure.cols)).expect(judge)
    };
    assert_eq!(failure("boj-7576", &|cases| cases[0].rows() == 1000), (1000, 2));
    assert_eq!(failure("boj-1520", &|cases| cases[0].cols() > 300), (1, 301));
    assert_eq!(failure("boj-1937", &|cases| cases[0].rows() > 300), (301, 301));
    assert_eq!(failure("boj-2178", &|cases| cases[0].len() == 10_000), (100, 100));
    let (rows, cols) = failure("boj-2178", &|cases| answer("boj-2178", cases) > 1000);
    assert!(rows * cols < 2100, "{rows}×{cols}");
    let (rows, cols) = failure("boj-13349", &|cases| answer("boj-13349", cases) == 1_000_000_000);
    assert_eq!(rows * cols, 2);
}

#[test]
fn what_a_class_keeps_from_one_call_shows_in_the_next() {
    let report = check("leetcode-200", None, |cases| {
        let mut total = 0;
        let totals = cases.chunks(1).map(|case| {
            total += right("leetcode-200", case, 0.0).output.parse::<u32>().unwrap();
            total.to_string()
        });
        Execution { output: totals.collect::<Vec<_>>().join("\n"), ..Execution::default() }
    });
    assert_eq!(report.verdict, Some(Verdict::Wrong));
    assert_eq!(report.failure.unwrap().input, "[[\"1\"]]\n[[\"0\"]]\n");
}

#[test]
fn a_sample_is_given_only_to_a_program_that_can_read_its_form() {
    let mut check = Check::new(None, "", Options::new(Language::Python));
    let mut next = check.start();
    while let Next::Run(trial) = next {
        assert!(
            trial.input.split_whitespace().all(|number| number.trim_start_matches('0').len() <= 3),
            "{}",
            trial.input
        );
        next = check.resume(ended(Exit::Error));
    }
}

/// Each program hides its slip until a large grid shows it.
#[test]
fn a_failure_that_is_found_on_a_large_grid_is_shrunk_as_far_as_a_small_one() {
    for (judge, slip) in [("boj-2206", "one-visited"), ("boj-13349", "undirected"), ("boj-7576", "one-by-one")] {
        let judge = Judge::find(judge).unwrap();
        let slip = judge.problem().method(slip).unwrap();
        let has_failed = Cell::new(false);
        let report = check(judge.id(), None, |cases| {
            let right = right(judge.id(), cases, cells(cases) * 1e-6);
            if !has_failed.get() && cases[0].rows().min(cases[0].cols()) < 150 {
                return right;
            }
            let output = by_method(judge, slip, cases).output;
            has_failed.set(has_failed.get() || output != right.output);
            Execution { output, ..right }
        });
        let failure = report.failure.unwrap();
        assert!(failure.rows * failure.cols <= 16, "{judge:?}: {}×{}", failure.rows, failure.cols);
    }
}
