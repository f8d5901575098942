//! The records of C++, C and Java, against what the programs really hold. Each program is compiled once.

use floodline_code::{Act, Corrections, Execution, Exit, Holding, Language, Outlook, Replay, StageKind, Trial};

use super::runner::{Runner, Source};

fn runner(language: Language, text: &str) -> Runner {
    Runner::new(&Source { language, text: text.into(), is_c: text.starts_with("#include <stdio.h>") }).unwrap()
}

fn watched(language: Language, text: &str, input: &str) -> (Execution, Replay) {
    let mut execution = runner(language, text).run(&Trial::to_watch_in(language, text, input, 10.0).unwrap()).unwrap();
    let record = execution.record.take().unwrap_or_else(|| panic!("it has no record: {execution:?}"));
    assert_eq!((record.is_cut, record.late_changes), (false, 0));
    (execution, Replay::new(record, &Corrections::default()))
}

/// Without signs, and the names of classes and fields. A word is its letters.
fn plain_values(text: &str) -> String {
    let words = text.split_inclusive(|letter: char| !letter.is_alphanumeric() && letter != '-');
    let values = words.filter(|word| !word.ends_with(['=', '(']));
    values
        .map(|word| word.trim_end_matches(|letter: char| !letter.is_alphanumeric()))
        .filter(|it| !it.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

/// Each line of the output is what the table that a `show` names held then.
fn assert_tables_are_real(language: Language, source: &str, input: &str) -> Replay {
    let (execution, mut replay) = watched(language, source, input);
    let shows = (1..).zip(source.lines()).filter_map(|(line, text)| Some((line, text.trim().strip_prefix("show(")?)));
    let shows: Vec<_> =
        shows.map(|(line, rest)| (line, rest.rsplit("// ").next().unwrap().trim_end_matches([')', ';']))).collect();
    assert!(shows.len() > 10 && shows.len() == execution.output.lines().count(), "{execution:?}");
    for ((line, name), real) in shows.into_iter().zip(execution.output.lines()) {
        let position = replay.next_on_line(line, 0).unwrap();
        let table =
            replay.tables(position).into_iter().find(|table| table.name == name).unwrap_or_else(|| panic!("{name}"));
        let entries =
            table.entries.iter().map(|(key, value, _)| if table.holds == Holding::Marks { key } else { value });
        assert_eq!(
            plain_values(&entries.cloned().collect::<Vec<_>>().join(" ")),
            plain_values(real),
            "{name} on line {line}"
        );
    }
    replay
}

#[test]
fn each_idiom_of_cpp_is_recorded_as_it_really_is() {
    let source = include_str!("../../tests/programs/recorded/idioms.cpp");
    assert_tables_are_real(Language::Cpp, source, "2\n1 2 3\n4 5 6\nabc\ndef\ngh\nij\n7 8\n9 0\n");
}

#[test]
fn each_idiom_of_java_is_recorded_as_it_really_is() {
    let source = include_str!("../../tests/programs/recorded/Idioms.java");
    let mut replay = assert_tables_are_real(Language::Java, source, "2\n1 2 3\n4 5 6\nabc\ndef\n");
    // It is not "least first", even while it has one entry.
    let heap = replay.overview().tables.iter().position(|table| table.holds == Holding::Heap);
    let outlook = Outlook { table: None, room: (9, 9), node: None };
    let panels = (0..replay.overview().end).flat_map(|position| replay.moment(position, outlook).panels);
    let orders: Vec<_> =
        panels.filter(|panel| Some(panel.table) == heap).map(|panel| panel.is_in_array_order).collect();
    assert!(!orders.is_empty() && !orders.contains(&false));
}

#[test]
fn arrays_for_the_largest_input_are_cropped_and_a_condition_has_its_values() {
    let source = include_str!("../../tests/programs/recorded/maze.c");
    let (execution, mut replay) = watched(Language::Cpp, source, "2 3\n101\n111\n");
    let overview = replay.overview();
    assert_eq!((&*execution.output, overview.kind, &*overview.stage.unwrap().name), ("4", StageKind::Grid, "maze"));
    let dist = replay.tables(overview.end).into_iter().find(|table| table.name == "dist").unwrap();
    let entries: Vec<_> = dist
        .entries
        .iter()
        .map(|(key, value, is_written)| format!("{key}={value}{}", if *is_written { "" } else { "?" }))
        .collect();
    assert_eq!(entries, ["0,0=1", "0,1=-1?", "0,2=5", "1,0=2", "1,1=3", "1,2=4"]);

    let outlook = Outlook { table: None, room: (9, 9), node: None };
    let step = replay.moment(replay.next_on_line(20, 0).unwrap(), outlook).step.unwrap();
    let [part] = &step.parts[..] else { panic!("{step:?}") };
    assert_eq!(
        (&*part.source, &*part.values, step.refused.as_deref()),
        ("maze[y][x] == '0'", "'0' == '0'", Some("(0, 1)"))
    );
    assert_eq!(&source[part.span.0 as usize..part.span.1 as usize], part.source);
}

#[test]
fn a_function_is_called_by_its_own_types_and_recorded_up_to_its_crash() {
    let cpp = "#include <vector>\n#include <string>\nusing namespace std;\nint map[2];
        vector<vector<int>> solution(vector<string> words, long long k, const vector<vector<int>>& rows) {
            map[0] = words[1].size() + k;
            map[1] = rows.at(map[0]).size();
            return {{map[0]}, {}, rows[1]}; }";
    let java = "\n\n\nclass Solution { int[] map = new int[2];
        int[][] solution(String[] words, long k, List<List<Integer>> rows) {
            map[0] = words[1].length() + (int) k;
            map[1] = rows.get(map[0]).size();
            return new int[][] {{map[0]}, {}, {rows.get(1).get(0)}}; } }";
    for (language, source) in [(Language::Cpp, cpp), (Language::Java, java)] {
        let mut runner = runner(language, source);
        let mut run = |input| runner.run(&Trial::to_watch_in(language, source, input, 10.0).unwrap()).unwrap();
        assert_eq!(run(r#"["", "a,]"], -2, [[], [-7]]"#).output, "[[1],[],[-7]]");
        let crashed = run(r#"["", "a"], 5, []"#);
        assert_eq!(crashed.ending, Exit::Error);
        let mut replay = Replay::new(crashed.record.unwrap(), &Corrections::default());
        let last = replay.overview().end - 1;
        let step = replay.moment(last, Outlook { table: None, room: (9, 9), node: None }).step.unwrap();
        assert_eq!((step.line, step.act, &*step.entry, &*step.value), (6, Act::Store, "map[0]", "6"));
    }
}

#[test]
fn runs_in_one_jvm_share_nothing_and_an_endless_one_is_cut() {
    let source = "public class Main { static int runs; public static void main(String[] a) throws Exception {
        int[] given = {System.in.read()};
        while (given[0] == 'w') given[0] += 0;
        new Thread(null, () -> { try { System.out.print(++runs); System.exit(given[0] - '0'); }
            finally { System.out.print(\"after\"); } }, \"\", 1 << 20).start(); } }";
    let mut runner = runner(Language::Java, source);
    let mut run = |input: &str, record| {
        let mut trial = Trial::of_input(input.into(), if input == "w" { 0.1 } else { 10.0 });
        trial.record = record;
        let execution = runner.run(&trial).unwrap();
        (execution.ending, execution.output, execution.record.map(|record| record.is_cut))
    };
    assert_eq!(run("0", false), (Exit::Returned, "1".into(), None));
    assert_eq!(run("3", false), (Exit::Error, String::new(), None));
    assert_eq!(run("w", true), (Exit::TimedOut, String::new(), Some(true)));
    assert_eq!(run("0", true), (Exit::Returned, "1".into(), Some(false)));
}

#[test]
fn a_program_that_cannot_be_rewritten_still_runs() {
    let source = "#include <stdio.h>\nint main(void) { int new = 4; printf(\"%d\", new); }";
    let execution =
        runner(Language::Cpp, source).run(&Trial::to_watch_in(Language::Cpp, source, "", 5.0).unwrap()).unwrap();
    assert_eq!((&*execution.output, execution.record.is_some()), ("4", false));
}
