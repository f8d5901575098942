use std::path::Path;
use std::process::Command;

use crate::FLOODLINE;

/// Runs the `console` blocks in order, in one folder. A `cat FILE` makes the file from what it is shown to print.
#[test]
fn the_examples_print_what_the_manual_shows() {
    let folder = tempfile::tempdir().unwrap();
    let path = format!("{}:{}", Path::new(FLOODLINE).parent().unwrap().display(), std::env::var("PATH").unwrap());
    let blocks = include_str!("../../../../docs/cli.md").split("```console").skip(1);
    let examples: Vec<_> =
        blocks.flat_map(|block| block.split("\n```").next().unwrap().split("\n$ ").skip(1)).collect();
    assert!(examples.len() >= 10);
    for example in examples {
        let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
        if let Some(file) = command.strip_prefix("cat ") {
            std::fs::write(folder.path().join(file), format!("{shown}\n")).unwrap();
            continue;
        }
        let script = format!("exec 2>&1; {command}");
        let output = Command::new("sh").args(["-c", &script]).current_dir(&folder).env("PATH", &path).output().unwrap();
        assert_eq!(String::from_utf8(output.stdout).unwrap().trim_end(), shown, "$ {command}");
    }
}
