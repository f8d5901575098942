//! No input panics the reader, every alternative can be taken, and what is read can be written and read again.

#![no_main]

use floodline_core::read::{Format, Layout, Options, read, unpack};
use floodline_core::write::{Style, pack, write};

/// A short list can claim a large board, and writing that out would slow the search.
const LARGEST_WRITTEN: usize = 4096;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(grid) = str::from_utf8(bytes).ok().and_then(|text| unpack(text).ok()) {
        assert_eq!(unpack(&pack(&grid)), Ok(grid));
    }
    // The choices come from the content, so that any sample file is a seed as it stands.
    let choice = bytes.iter().map(|&byte| usize::from(byte)).sum::<usize>();
    let mut options = Options::new([Layout::Heights, Layout::Flood, Layout::Sites][choice % 3]);
    options.format = Format::ALL.get(choice / 3 % 64).copied();
    options.case = (choice % 7 == 0).then_some(2);
    let reading = match read(bytes, &options) {
        Ok(reading) if reading.grid.values().len() <= LARGEST_WRITTEN => reading,
        Ok(_) => return,
        Err(error) => return assert!(error.line >= 1 && error.to_string().len() < 400),
    };
    let grid = reading.grid;
    assert_eq!(unpack(&pack(&grid)).as_ref(), Ok(&grid));
    for format in reading.alternatives {
        options.format = Some(format);
        assert_ne!(read(bytes, &options).expect("an alternative reads").grid, grid);
    }
    for style in [Style::Judge, Style::Leetcode, Style::Csv] {
        let text = write(&grid, options.layout, style);
        let again = read(text.as_bytes(), &Options::new(options.layout)).expect("what is written reads").grid;
        let (before, after) = match options.layout {
            Layout::Heights => (grid.clone(), again),
            _ => (grid.to_days(), again.to_days()),
        };
        assert_eq!(
            (before.cols(), before.values(), before.decimals()),
            (after.cols(), after.values(), after.decimals())
        );
    }
});
