//! No input panics the reader, every alternative and choice can be taken, what is read can be written and read again,
//! and a number that is added to that never goes unseen.

#![no_main]

use floodline_core::read::{Cause, Format, Layout, Options, read, unpack};
use floodline_core::write::{Style, pack, write};

/// A short list can claim a large board, and writing that out would slow the search.
const LARGEST_WRITTEN: usize = 4096;
const LAYOUTS: [Layout; 7] =
    [Layout::Heights, Layout::Flood, Layout::Sites, Layout::Maze, Layout::Sources, Layout::Directed, Layout::Pairs];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(grid) = str::from_utf8(bytes).ok().and_then(|text| unpack(text).ok()) {
        assert_eq!(unpack(&pack(&grid)), Ok(grid));
    }
    // The choices come from the content, so that any sample file is a seed as it stands.
    let choice = bytes.iter().map(|&byte| usize::from(byte)).sum::<usize>();
    let mut options = Options::new(LAYOUTS[choice % LAYOUTS.len()]);
    options.format = Format::ALL.get(choice / LAYOUTS.len() % 64).copied();
    options.case = (choice % 11 == 0).then_some(2);
    let reading = match read(bytes, &options) {
        Ok(reading) if reading.grid.values().len() <= LARGEST_WRITTEN => reading,
        Ok(_) => return,
        Err(error) => {
            assert!(error.line >= 1 && error.to_string().len() < 400);
            for choice in error.choices {
                (options.format, options.legend) = (choice.format, choice.legend);
                let fault = read(bytes, &options).err().map(|error| error.cause);
                assert!(matches!(fault, None | Some(Cause::NoSuchCase { .. })), "a choice reads");
            }
            return;
        }
    };
    let grid = reading.grid;
    assert_eq!(unpack(&pack(&grid)).as_ref(), Ok(&grid));
    for format in reading.alternatives {
        options.format = Some(format);
        assert_ne!(read(bytes, &options).expect("an alternative reads").grid, grid);
    }
    for style in [Style::Judge, Style::Leetcode, Style::Csv] {
        let text = write(&grid, options.layout, style);
        let plain = Options::new(options.layout);
        let again = match read(text.as_bytes(), &plain) {
            Err(error) if error.cause.is_question() => continue,
            again => again.expect("what is written reads"),
        };
        for longer in [format!("{choice}\n{text}"), format!("{text}\n{choice}")] {
            assert_ne!(read(longer.as_bytes(), &plain).as_ref(), Ok(&again), "a number went unseen");
        }
        let (before, after) = match options.layout {
            Layout::Heights => (grid.clone(), again.grid),
            Layout::Flood | Layout::Sites => (grid.to_days(), again.grid.to_days()),
            _ => continue,
        };
        assert_eq!(
            (before.cols(), before.values(), before.decimals()),
            (after.cols(), after.values(), after.decimals())
        );
    }
});
