//! The search for a difference, with closures for programs.

use floodline_code::{
    Agreement, Contrast, Execution, Exit, Finding, Obstacle, Party, SampleCase, Setting, Shape, Wish,
};

type Program<'a> = &'a dyn Fn(&[i64]) -> Result<String, Exit>;

fn search(setting: Setting, mine: Program, accepted: Program) -> Finding {
    let mut contrast = Contrast::new(setting);
    let mut wish = contrast.start();
    loop {
        let request = match wish {
            Wish::Run(request) => request,
            Wish::Done(finding) => return *finding,
        };
        let numbers: Vec<_> = request.input.split_whitespace().filter_map(|token| token.parse().ok()).collect();
        wish = contrast.resume(match if request.party == Party::Mine { mine(&numbers) } else { accepted(&numbers) } {
            Ok(output) => Execution { output, ..Execution::default() },
            Err(ending) => Execution { ending, ..Execution::default() },
        });
    }
}

fn of_shape(text: &str) -> Setting {
    let mut setting = Setting::new(Vec::new());
    setting.shape = Some(Shape::parse(text).unwrap());
    setting
}

fn of_sample(input: &str, output: &str) -> Setting {
    Setting::new(vec![SampleCase { input: input.into(), output: output.into() }])
}

const LIST: &str = "n in 1..8\nn numbers in 1..9";
const SUM: Program = &|numbers| Ok(numbers[1..].iter().sum::<i64>().to_string());

#[test]
fn real_limits_find_an_overflow_that_small_inputs_do_not() {
    let wraps: Program = &|numbers| Ok((numbers[1..].iter().sum::<i64>() % (1 << 31)).to_string());
    let small = search(of_shape(LIST), wraps, SUM);
    assert_eq!((small.verdict, small.large_inputs), (Agreement::Agrees, 0));
    let large = search(of_shape("n in 1..5000\nn numbers in 1..10^6"), wraps, SUM);
    assert!(large.large_inputs > 0 && large.difference.is_some_and(|it| it.broken.is_empty()));
}

#[test]
fn a_rare_difference_comes_with_other_inputs_of_both_kinds() {
    let is_rare = |numbers: &[i64]| numbers[1..].windows(3).any(|it| it[..2] == [9, 9]);
    let finding = search(of_shape(LIST), &|numbers| if is_rare(numbers) { Ok("0".into()) } else { SUM(numbers) }, SUM);
    let differs =
        |input: &&String| is_rare(&input.split_whitespace().map(|it| it.parse().unwrap()).collect::<Vec<_>>());
    let differing = finding.examples.iter().filter(differs).count();
    assert!(differing >= 3 && finding.examples.len() - differing == 20, "{:?}", finding.examples);
    assert!(!finding.examples.contains(&finding.difference.unwrap().input));
}

#[test]
fn only_a_long_sample_is_shrunk() {
    let skips_nines: Program = &|numbers| Ok(numbers[1..].iter().filter(|&&it| it != 9).sum::<i64>().to_string());
    let found = |count: usize| {
        let mut setting = of_sample(&format!("{count}\n{}9\n", "1\n".repeat(count - 1)), "");
        setting.shape = Some(Shape::parse("n in 1..30\nn lines of a in 1..9").unwrap());
        search(setting, skips_nines, SUM).difference.map(|it| (it.sample, it.input.lines().count()))
    };
    assert_eq!([found(5), found(25)], [Some((Some(1), 6)), Some((None, 2))]);
}

#[test]
fn inputs_that_the_accepted_program_cannot_answer_are_dropped() {
    let fussy: Program = &|numbers| match numbers[0] {
        1 => Err(Exit::Error),
        2 => Ok(String::new()),
        _ => SUM(numbers),
    };
    let finding = search(of_shape(LIST), SUM, fussy);
    assert!(finding.verdict == Agreement::Agrees && finding.dropped > 0);
    assert_eq!(search(of_shape(LIST), SUM, &|_| Err(Exit::TimedOut)).obstacle, Some(Obstacle::NoInputs));
    assert_eq!(search(of_shape(LIST), &|_| Err(Exit::OwnFault), SUM).verdict, Agreement::Error);
}

#[test]
fn a_program_that_cannot_be_run_on_some_tiny_inputs_is_not_said_to_agree() {
    let faults = std::cell::Cell::new(0);
    let too_deep: Program = &|numbers| {
        faults.set(faults.get() + u32::from(numbers[0] >= 3));
        if numbers[0] >= 3 { Err(Exit::OwnFault) } else { SUM(numbers) }
    };
    let finding = search(of_shape(LIST), too_deep, SUM);
    assert_eq!((finding.verdict, finding.obstacle), (Agreement::Error, Some(Obstacle::OwnFault)));
    assert!(finding.difference.unwrap().input.starts_with("3\n"));
    assert_eq!(faults.get(), 3);
}

#[test]
fn a_program_that_does_not_compile_is_an_error_even_with_no_sample() {
    let refused: Program = &|_| Err(Exit::NotCompiled);
    assert_eq!(search(of_shape(LIST), refused, SUM).obstacle, Some(Obstacle::MineFails));
    assert_eq!(search(of_shape(LIST), SUM, refused).obstacle, Some(Obstacle::AcceptedFails));
}

#[test]
fn a_difference_that_needs_an_answer_unlike_the_samples_comes_with_a_question() {
    let find = |missing: &'static str| {
        move |numbers: &[i64]| {
            Ok(numbers[1..].iter().position(|&it| it == 9).map_or(missing.into(), |at| (at + 1).to_string()))
        }
    };
    let finding = search(of_sample("3\n4 9 1", "2"), &find("0"), &find("-1"));
    assert_eq!(finding.difference.unwrap().broken[0].text, "answer >= 1");
    let mut refused = of_sample("3\n4 9 1", "2");
    refused.shape = Some(Shape::parse(&finding.shape.unwrap().replace("assume answer", "require answer")).unwrap());
    assert_eq!(search(refused, &find("0"), &find("-1")).verdict, Agreement::Agrees);
}

#[test]
fn two_orders_may_both_be_right_and_a_plain_difference_is_preferred() {
    let spelt = |numbers: &mut dyn Iterator<Item = &i64>| numbers.map(i64::to_string).collect::<Vec<_>>().join(" ");
    let forwards: Program = &|numbers| Ok(spelt(&mut numbers.iter()));
    let backwards: Program = &|numbers| Ok(spelt(&mut numbers.iter().rev()));
    let setting = || of_shape("n in 2..8\nn numbers in 1..9");
    assert!(search(setting(), backwards, forwards).difference.unwrap().may_both_be_right);
    let loses_one: Program = &|numbers| backwards(&numbers[usize::from(numbers[0] == 7)..]);
    assert!(!search(setting(), loses_one, forwards).difference.unwrap().may_both_be_right);
    assert_eq!(search(of_sample("2\n5 6", "6 5 2"), forwards, forwards).other_answer, Some(1));
}

#[test]
fn something_is_called_special_only_if_the_difference_goes_without_it() {
    let graph = "n in 1..8, m in 1..12\nm lines of a in 1..n, b in 1..n";
    let edges: Program = &|numbers| Ok(numbers[1].to_string());
    let skips_loops: Program = &|numbers| Ok(numbers[2..].chunks(2).filter(|it| it[0] != it[1]).count().to_string());
    let difference = search(of_shape(graph), skips_loops, edges).difference.unwrap();
    assert_eq!((&difference.input[..], &difference.special.unwrap().text[..]), ("1 1\n1 1\n", "no loops"));
    // The smallest input is the same, but its loop is beside the point.
    let difference = search(of_shape(graph), &|_| Ok("0".into()), edges).difference.unwrap();
    assert!(difference.input == "1 1\n1 1\n" && difference.special.is_none());
}
