//! Tells words from data, by a line or a token alone.

use super::lines::fields;
use super::number::is_value;

/// Words that people write in a cell, and so no sign of prose.
const CELL_WORDS: [&str; 16] = [
    "true", "false", "wall", "start", "goal", "end", "err", "error", "empty", "missing", "벽", "시작", "출발", "도착",
    "끝", "없음",
];
/// Words that make a title or a remark of a line, though it begins in lower case.
const REMARK_WORDS: [&str; 14] = [
    "the", "is", "of", "rows", "columns", "answer", "grid", "map", "maze", "table", "data", "level", "problem", "size",
];

pub(super) fn is_any(token: &str, words: &[&str]) -> bool {
    words.iter().any(|word| token.eq_ignore_ascii_case(word))
}

/// So much of a line tells.
pub(super) fn head(line: &str) -> &str {
    line[..line.floor_char_boundary(400)].trim_ascii()
}

/// Whether a line is words rather than a row. A row with a slip in it is still a row, so that the slip is reported.
pub(super) fn is_prose(line: &str) -> bool {
    let line = head(line);
    // R names its rows "[1,]", and that comma parts nothing.
    let line = line.strip_prefix('[').and_then(|rest| rest.split_once(",] ")).map_or(line, |(_, values)| values);
    let is_framed = line.strip_prefix('|').is_some_and(|rest| rest.find('|') == Some(rest.len().saturating_sub(1)));
    if line.bytes().all(|byte| b"#.SGEsge |".contains(&byte)) && (is_framed || line.contains('#')) {
        return false;
    }
    if is_comment(line) {
        return true;
    }
    let has_cells = line.contains(['\t', ',', ';', '|']);
    let pieces = line.split(|c| matches!(c, '\t' | ',' | ';' | '|') || (c == ' ' && !has_cells));
    let pieces = pieces.map(|piece| piece.trim_matches([' ', '"'])).filter(|piece| !piece.is_empty());
    let (mut words, mut values, mut starts_with_word) = (0, 0, false);
    for piece in pieces {
        if piece.split_ascii_whitespace().all(resembles_data) {
            values += 1;
        } else {
            starts_with_word |= words + values == 0;
            words += 1;
        }
    }
    words > values || (words == values && (starts_with_word || words == 0))
}

/// Whether a line is `#` or `//` and then a word. A row may start with a wall, or with a spreadsheet's `#DIV/0!`.
pub(super) fn is_comment(line: &str) -> bool {
    let line = head(line);
    let has_cells = line.contains(['\t', ',', ';', '|']);
    let rest = line.strip_prefix('#').filter(|rest| !has_cells || rest.starts_with([' ', '#']));
    let word = rest.or(line.strip_prefix("//")).and_then(|rest| rest.trim_start_matches(['#', ' ']).split(' ').next());
    word.is_some_and(|word| word.len() > 1 && word.as_bytes()[0] >= b'A' && !resembles_data(word) && !is_mark(word))
}

/// Whether a line reads as a title or a sentence: it begins with a capital, or is a remark.
pub(super) fn is_sentence(line: &str) -> bool {
    let is_capitalised = |token: &str| {
        let mut letters = token.chars().skip_while(char::is_ascii_punctuation);
        let first = letters.next().filter(|c| c.is_alphabetic() && !c.is_lowercase());
        first.is_some_and(|c| !c.is_ascii() || letters.next().is_some_and(char::is_lowercase) || token.len() > 3)
    };
    fields(head(line)).next().is_some_and(|token| is_word(token) && is_capitalised(token)) || is_remark(line)
}

/// Whether a line has a label, or uses a remark's words.
pub(super) fn is_remark(line: &str) -> bool {
    fields(head(line)).any(|token| token.ends_with([':', '=']) || is_any(token, &REMARK_WORDS))
}

/// Whether a token is a word of some language, and none that stands for a cell.
pub(super) fn is_word(token: &str) -> bool {
    let letters = token.trim_matches(|c: char| c.is_ascii_punctuation());
    letters.len() > 1 && letters.chars().all(char::is_alphabetic) && !is_value(token) && !is_mark(token)
}

/// Whether a token is what people put in a cell that has no number: `?`, `x`, `wall`, `#REF!`.
pub(super) fn is_mark(token: &str) -> bool {
    let is_error = token.ends_with(['!', '?']) && !token.contains(char::is_lowercase) && token.is_ascii();
    is_error
        || is_any(token, &CELL_WORDS)
        || matches!(token, "S" | "G")
        || token.chars().all(|c| !c.is_alphanumeric() || matches!(c, 'x' | 'X' | 'o' | 'O'))
}

/// Whether a token is a value or a row of symbols, or would be but for a slip. Dates, times and `3x4` are not.
pub(super) fn resembles_data(token: &str) -> bool {
    let count = |wanted: fn(&u8) -> bool| token.bytes().filter(wanted).count();
    let is_stamp = count(|byte| b"-/".contains(byte)) >= 2 || token.contains([':', '×']) || is_size(token);
    let starts_as_number = token.starts_with(|c: char| c.is_ascii_digit() || "+-.#".contains(c));
    let digits = count(u8::is_ascii_digit);
    let symbols = count(|byte| b"#.SGE".contains(byte));
    is_value(token)
        || symbols * 3 >= token.len() * 2
        || (!is_stamp
            && if starts_as_number { digits * 2 >= token.len() } else { digits > 3 && digits + 1 >= token.len() })
}

fn is_size(token: &str) -> bool {
    token.split_once('x').is_some_and(|(rows, cols)| is_value(rows) && is_value(cols) && token.len() < 10)
}
