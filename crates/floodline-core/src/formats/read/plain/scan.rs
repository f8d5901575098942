//! Lines of whole numbers, read without a branch that depends on a number's length.
//!
//! A loop over digits mispredicts once a number. Instead, take a chunk that fits the first cache, list where its
//! numbers end, and convert them four at a time. Nothing is checked byte by byte: each line's last number must be
//! followed by a line break, and if those breaks account for every byte that is not a digit or a space, all is well.

use super::kernel::{BLOCK, WINDOW, classify, convert, prefetch};

const CHUNK: usize = 4096;
/// Two numbers cannot end on neighbouring bytes; the rest is room for writes that run ahead.
const MAX_NUMBERS: usize = CHUNK / 2 + 4;

/// For each pattern of ends in eight bytes: their places as four `u16`s, and the bytes that those in use take.
static PLACES: ([u64; 256], [u8; 256]) = {
    let (mut places, mut sizes) = ([0; 256], [0; 256]);
    let mut pattern = 0;
    while pattern < 256 {
        let mut place = 0;
        while place < 8 && sizes[pattern] < 8 {
            if pattern >> place & 1 == 1 {
                places[pattern] |= place << (8 * sizes[pattern]);
                sizes[pattern] += 2;
            }
            place += 1;
        }
        pattern += 1;
    }
    (places, sizes)
};

/// Hands the numbers of `text` to `take` in batches that never split a line of two or three, and gives up if `take`
/// does. Succeeds only if every line holds `width` numbers from 0 to `i32::MAX` between spaces, and the last has no
/// line break.
pub(super) fn scan(text: &[u8], width: usize, take: &mut dyn FnMut(&[i32]) -> Option<()>) -> Option<()> {
    // A chunk, behind the bytes that came before it.
    let mut buffer = [b' '; WINDOW + CHUNK];
    let mut ends = [[0; 2]; MAX_NUMBERS];
    let mut numbers = [0; 2 + MAX_NUMBERS];
    // How many of `numbers` were held back from the chunk before.
    let mut held = 0;
    let mut previous = 0;
    // Which of this chunk's numbers is the next to end a line.
    let mut line_end = width.checked_sub(1)?;
    // The bytes of line breaks that were seen ahead of their chunk.
    let mut in_breaks = 0u32;
    for offset in (0..=text.len()).step_by(CHUNK) {
        let rest = &text[offset..];
        let length = rest.len().min(CHUNK);
        buffer.copy_within(CHUNK.., 0);
        buffer[WINDOW..][..length].copy_from_slice(&rest[..length]);
        buffer[WINDOW + length..].fill(b' ');

        let (count, others) = find_ends(&buffer, &mut ends, &rest[length..]);
        convert_all(&buffer, previous, &ends[..count.next_multiple_of(4)], numbers[held..].as_chunks_mut().0);
        previous = ends[..count].last().map_or(previous, |&end| place(end)).wrapping_sub(CHUNK);
        let total = held + count;
        if numbers[..total].iter().fold(0, |signs, number| signs | number) < 0 {
            return None;
        }
        while line_end < count {
            let end = place(ends[line_end]) % CHUNK;
            in_breaks += if buffer[WINDOW + end] == b'\n' { 1 } else { line_break(&rest[end..])? };
            line_end += width;
        }
        line_end -= count;
        in_breaks = in_breaks.checked_sub(others)?;
        held = if rest.len() < CHUNK { 0 } else { total % width.min(3) };
        take(&numbers[..total - held])?;
        numbers.copy_within(total - held..total, 0);
    }
    (line_end == width - 1).then_some(())
}

/// Lists the place after each number of the chunk. Returns how many, and how many bytes are not digits or spaces.
/// Meanwhile the `upcoming` text is fetched, or its copy would have to wait for memory.
#[inline(never)]
fn find_ends(buffer: &[u8; WINDOW + CHUNK], ends: &mut [[u8; 2]; MAX_NUMBERS], upcoming: &[u8]) -> (usize, u32) {
    const EACH_PLACE: u64 = 0x0001_0001_0001_0001;
    let ends = ends.as_flattened_mut();
    let mut after_digit = u64::from(buffer[WINDOW - 1].is_ascii_digit());
    let (mut filled, mut others, mut base) = (0, 0, 0);
    for (nth, block) in buffer[WINDOW..].as_chunks::<BLOCK>().0.iter().enumerate() {
        prefetch(upcoming, nth * BLOCK);
        let classes = classify(block);
        let patterns = (classes.digits << 1 | after_digit) & !classes.digits;
        after_digit = classes.digits >> (BLOCK - 1);
        others += classes.others;
        for pattern in patterns.to_le_bytes().map(usize::from) {
            // The remainder changes nothing, and spares a bounds check.
            ends[filled % CHUNK..][..8].copy_from_slice(&(PLACES.0[pattern] + base).to_le_bytes());
            filled += usize::from(PLACES.1[pattern]);
            base += 8 * EACH_PLACE;
        }
    }
    (filled / 2, others)
}

/// `previous` is where the number before the first ended, which wraps below 0 for an earlier chunk.
#[inline(never)]
fn convert_all(buffer: &[u8; WINDOW + CHUNK], mut previous: usize, ends: &[[u8; 2]], numbers: &mut [[i32; 4]]) {
    let mut token = |end| {
        let end = place(end) % CHUNK;
        let length = end.wrapping_sub(std::mem::replace(&mut previous, end));
        (buffer[end..].first_chunk().unwrap_or(&[0; WINDOW]), length)
    };
    for (&[a, b, c, d], four) in ends.as_chunks().0.iter().zip(numbers) {
        *four = convert([token(a), token(b), token(c), token(d)]);
    }
}

#[inline]
fn place(end: [u8; 2]) -> usize {
    u16::from_le_bytes(end).into()
}

/// The length of the line break that `rest` starts with, after any spaces. The end of the text has length 0.
#[inline]
fn line_break(mut rest: &[u8]) -> Option<u32> {
    loop {
        match rest {
            [b'\n', ..] => return Some(1),
            [b'\r', b'\n', ..] => return Some(2),
            [b' ', after @ ..] => rest = after,
            [] => return Some(0),
            _ => return None,
        }
    }
}
