//! Rows of −1, 0 and 1 with single spaces between them, as judges give walls and sources.

/// Adds the rows to `values`, and gives up rather than outgrow its capacity.
pub(super) fn rows(body: &[u8], cols: usize, values: &mut Vec<i32>) -> Option<()> {
    let (mut start, mut codes, mut row) = (0, Vec::new(), Vec::new());
    for end in memchr::memchr_iter(b'\n', body).chain([body.len()]) {
        let line = &body[std::mem::replace(&mut start, end + 1)..end];
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        let line = line.strip_suffix(b" ").unwrap_or(line);
        (values.len() + cols <= values.capacity()).then_some(())?;
        if line.len() + 1 == 2 * cols && add_unsigned(line, values).is_some() {
            continue;
        }
        (line.len() < 3 * cols && is_well_formed(line)).then_some(())?;
        // Digits never touch, so each two bytes hold at most one: its value plus 2, or else 0.
        let code = |before: u8, byte: u8| {
            // With no branch, this is done 16 bytes at a time.
            let all_if = |holds: bool| u8::from(holds).wrapping_neg();
            (byte & 1 | 2 & all_if(before != b'-')) & all_if(byte >= b'0')
        };
        codes.clear();
        codes.push(code(b' ', line[0]));
        codes.extend(line.iter().zip(&line[1..]).map(|(&before, &byte)| code(before, byte)));
        codes.push(0);
        row.clear();
        row.extend(codes.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair)).map(either_byte));
        let len = if row.contains(&0) { close_gaps(&mut row) } else { row.len() };
        (len == cols).then(|| values.extend(row[..len].iter().map(|&code| i32::from(code) - 2)))?;
    }
    Some(())
}

/// In a line with no sign, each value has a fixed place.
fn add_unsigned(line: &[u8], values: &mut Vec<i32>) -> Option<()> {
    let (pairs, &[last @ (b'0' | b'1')]) = line.as_chunks() else { return None };
    let pairs = pairs.iter().map(|&pair| u16::from_le_bytes(pair) ^ u16::from_le_bytes(*b"0 "));
    (pairs.clone().fold(0, |bits, pair| bits | pair) <= 1).then_some(())?;
    values.extend(pairs.map(i32::from));
    values.push((last - b'0').into());
    Some(())
}

fn either_byte(pair: u16) -> u8 {
    (pair | pair >> 8).to_le_bytes()[0]
}

/// Moves all that is not 0 to the front, with no branch on a value, and says how many those are.
fn close_gaps(row: &mut [u8]) -> usize {
    let mut len = 0;
    for nth in 0..row.len() {
        let code = row[nth];
        row[len] = code;
        len += usize::from(code != 0);
    }
    len
}

#[expect(clippy::needless_bitwise_bool, reason = "with no branches, this is done 16 bytes at a time")]
fn is_well_formed(line: &[u8]) -> bool {
    let is_digit = |byte: u8| byte | 1 == b'1';
    let may_begin = |byte: u8| is_digit(byte) | (byte == b'-');
    let may_follow = |(&first, &next): (&u8, &u8)| {
        (first == b' ') & may_begin(next) | (first == b'-') & (next == b'1') | is_digit(first) & (next == b' ')
    };
    line.first().zip(line.last()).is_some_and(|(&first, &last)| may_begin(first) && is_digit(last))
        && line.iter().zip(&line[1..]).fold(true, |is_well, pair| is_well & may_follow(pair))
}
