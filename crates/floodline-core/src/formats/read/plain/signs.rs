//! Rows of −1, 0 and 1 with single spaces between them, as judges give walls and sources.

/// Adds the rows to `values`, and gives up rather than outgrow its capacity.
pub(super) fn rows(body: &[u8], cols: usize, values: &mut Vec<i32>) -> Option<()> {
    let (mut start, mut row) = (0, Vec::new());
    for end in memchr::memchr_iter(b'\n', body).chain([body.len()]) {
        let line = &body[std::mem::replace(&mut start, end + 1)..end];
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        let line = line.strip_suffix(b" ").unwrap_or(line);
        (values.len() + cols <= values.capacity() && line.len() < 3 * cols && is_well_formed(line)).then_some(())?;
        // Every byte is written down, and only a digit stays, so that nothing branches on a value.
        row.resize(line.len(), 0);
        let (mut len, mut is_negative) = (0, false);
        for &byte in line {
            row[len] = (byte & 1).cast_signed() | -i8::from(is_negative);
            (len, is_negative) = (len + usize::from(byte >= b'0'), byte == b'-');
        }
        (len == cols).then(|| values.extend(row[..len].iter().map(|&value| i32::from(value))))?;
    }
    Some(())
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
