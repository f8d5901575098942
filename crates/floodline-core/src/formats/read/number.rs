//! One token to one value, in integer arithmetic.

use super::Note;
use super::error::{Cause, shorten};

/// Billionths in one: the finest unit that a grid keeps.
pub(super) const NANOS: i64 = 1_000_000_000;

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Value {
    Whole(i32),
    /// Written with a point or an exponent.
    Decimal {
        nanos: i64,
        is_exact: bool,
    },
    Wall,
    /// NaN and its like, which become walls.
    Missing,
}

impl Value {
    /// The number in billionths, so that `-9999` and `-9999.0` compare equal.
    pub fn nanos(self) -> Option<i64> {
        match self {
            Self::Whole(whole) => Some(i64::from(whole) * NANOS),
            Self::Decimal { nanos, .. } => Some(nanos),
            Self::Wall | Self::Missing => None,
        }
    }
}

/// How a table uses commas and dots. One cell may not tell, so the evidence is gathered over all of them.
#[derive(Clone, Copy, Default)]
pub(super) struct Marks {
    /// Settles that `1,234` is a decimal and `1.234` is not.
    pub comma_is_decimal: bool,
    seen: u8,
}

/// A way in which a number was written.
#[derive(Clone, Copy)]
pub(super) enum Seen {
    /// `1,5`
    DecimalComma,
    /// `1.5`, which cannot be a thousands mark.
    DecimalPoint,
    /// `1.234`, taken as a decimal.
    DoubtfulPoint,
    /// `1,234`, taken as thousands.
    DoubtfulComma,
    /// `1.234.567`
    DotGroups,
    /// Thousands, by any mark.
    Groups,
}

impl Marks {
    pub fn new(comma_is_decimal: bool) -> Self {
        Self { comma_is_decimal, seen: 0 }
    }

    pub fn saw(self, seen: Seen) -> bool {
        self.seen & 1 << seen as u8 != 0
    }

    /// What was assumed of the marks.
    pub fn notes(self) -> impl Iterator<Item = Note> {
        let notes = [(Seen::Groups, Note::Thousands), (Seen::DecimalComma, Note::DecimalComma)];
        notes.into_iter().filter_map(move |(seen, note)| self.saw(seen).then_some(note))
    }

    fn see(&mut self, seen: Seen) {
        self.seen |= 1 << seen as u8;
    }

    /// The position of the decimal mark among a number's digits.
    fn find_point(&mut self, digits: &[u8]) -> Option<usize> {
        let last = digits.iter().rposition(|byte| matches!(byte, b'.' | b','))?;
        let (mark, is_only_mark) = (digits[last], last <= 3);
        let (is_point, seen) = match (mark, is_grouped(digits, mark)) {
            (b',', true) if is_only_mark && self.comma_is_decimal => (true, Seen::DecimalComma),
            (b',', true) => (false, if is_only_mark { Seen::DoubtfulComma } else { Seen::Groups }),
            (b',', false) => (true, Seen::DecimalComma),
            (_, true) if is_only_mark && !self.comma_is_decimal => (true, Seen::DoubtfulPoint),
            (_, true) => (false, Seen::DotGroups),
            (_, false) => (true, Seen::DecimalPoint),
        };
        self.see(seen);
        is_point.then_some(last)
    }
}

pub(super) fn is_value(token: &str) -> bool {
    natural(token).is_some()
        || token == "#"
        || is_missing(token)
        || number(token.as_bytes(), &mut Marks::default()).is_some()
}

/// Digits alone, as a count. One too large for `u32` is still too large afterwards.
pub(super) fn natural(token: &str) -> Option<u32> {
    let digit = |total: u32, byte: u8| {
        byte.is_ascii_digit().then(|| total.saturating_mul(10).saturating_add((byte - b'0').into()))
    };
    token.bytes().try_fold(0, digit).filter(|_| !token.is_empty())
}

/// The number that up to nine digits at the start make, and how many they are.
#[inline(always)]
pub(super) fn leading_number(bytes: &[u8]) -> Option<(i32, usize)> {
    let digits = bytes.iter().take(9).take_while(|byte| byte.is_ascii_digit());
    let (number, length) =
        digits.fold((0, 0), |(number, length), byte| (number * 10 + i32::from(byte - b'0'), length + 1));
    (length > 0).then_some((number, length))
}

#[inline]
pub(super) fn parse(token: &str, marks: &mut Marks) -> Result<Value, Cause> {
    match leading_number(token.as_bytes()) {
        Some((whole, length)) if length == token.len() => Ok(Value::Whole(whole)),
        _ => parse_any(token, marks),
    }
}

fn parse_any(token: &str, marks: &mut Marks) -> Result<Value, Cause> {
    number(token.as_bytes(), marks).unwrap_or_else(|| match token {
        "#" => Ok(Value::Wall),
        "" => Err(Cause::EmptyCell),
        _ if is_missing(token) => Ok(Value::Missing),
        _ => Err(not_a_number(token)),
    })
}

pub(super) fn not_a_number(token: &str) -> Cause {
    if matches!(token, "..." | ".." | "…" | "⋯" | "⋮") {
        Cause::Elided
    } else {
        Cause::NotANumber { text: shorten(token) }
    }
}

fn is_missing(token: &str) -> bool {
    const NO_DATA: [&str; 7] = ["na", "n/a", "#n/a", "<na>", "null", "none", "nil"];
    const NOT_FINITE: [&str; 4] = ["nan", "inf", "infinity", "∞"];
    let unsigned = token.strip_prefix(['-', '+']).unwrap_or(token);
    NO_DATA.iter().any(|word| token.eq_ignore_ascii_case(word))
        || NOT_FINITE.iter().any(|word| unsigned.eq_ignore_ascii_case(word))
}

/// Whether the digits come in threes after each `mark`, as in `12,345,678`.
pub(super) fn is_grouped(digits: &[u8], mark: u8) -> bool {
    let fits = |(place, byte): (usize, &u8)| if place % 4 == 3 { *byte == mark } else { byte.is_ascii_digit() };
    digits.len() > 4
        && !digits.len().is_multiple_of(4)
        && digits[0] != b'0'
        && digits.iter().rev().enumerate().all(fits)
}

fn split_sign(token: &[u8]) -> (i64, &[u8]) {
    match token {
        [b'-', rest @ ..] => (-1, rest),
        [b'+', rest @ ..] => (1, rest),
        _ => (1, token),
    }
}

/// `None` if the token is not written as a number, and an error if it is too large a one.
fn number(token: &[u8], marks: &mut Marks) -> Option<Result<Value, Cause>> {
    let (sign, unsigned) = split_sign(token);
    let (digits, exponent) = match unsigned.iter().position(|byte| matches!(byte, b'e' | b'E')) {
        Some(at) => {
            let (sign, size) = split_sign(&unsigned[at + 1..]);
            (&unsigned[..at], Some(sign * i64::from(natural(str::from_utf8(size).ok()?)?)))
        }
        None => (unsigned, None),
    };
    let point = marks.find_point(digits);
    let (whole, fraction) = point.map_or((digits, &[][..]), |at| (&digits[..at], &digits[at + 1..]));
    let mut whole_digits = whole.len();
    if let Some(&mark) = whole.iter().find(|byte| !byte.is_ascii_digit()) {
        if !b",.' _".contains(&mark) || !is_grouped(whole, mark) || point.is_some_and(|at| digits[at] == mark) {
            return None;
        }
        marks.see(Seen::Groups);
        whole_digits -= whole.len() / 4;
    }
    // ".5" and "5." are numbers, but a comma at either end is a separator.
    let is_lone_comma = point.is_some_and(|at| digits[at] == b',') && (whole.is_empty() || fraction.is_empty());
    if whole.len() + fraction.len() == 0 || is_lone_comma || !fraction.iter().all(u8::is_ascii_digit) {
        return None;
    }
    let first_place = i64::try_from(whole_digits).ok()? - 1 + exponent.unwrap_or(0);
    let value = in_nanos(whole, fraction, first_place).and_then(|(nanos, is_exact)| {
        let nanos = sign * nanos;
        if point.is_some() || exponent.is_some() {
            Some(Value::Decimal { nanos, is_exact })
        } else {
            i32::try_from(nanos / NANOS).ok().map(Value::Whole)
        }
    });
    Some(value.ok_or(Cause::OutOfRange))
}

/// The digits, of which the first counts 10^`place`, in billionths, and whether that is exact.
fn in_nanos(whole: &[u8], fraction: &[u8], mut place: i64) -> Option<(i64, bool)> {
    let (mut nanos, mut round_up, mut is_exact) = (0_i64, false, true);
    for digit in whole.iter().chain(fraction).filter(|byte| byte.is_ascii_digit()).map(|byte| byte - b'0') {
        if place >= -9 {
            nanos = nanos.checked_mul(10)?.checked_add(digit.into())?;
        } else {
            round_up |= place == -10 && digit >= 5;
            is_exact &= digit == 0;
        }
        place -= 1;
    }
    if nanos != 0 && place >= -9 {
        nanos = nanos.checked_mul(10_i64.checked_pow(u32::try_from(place + 10).ok()?)?)?;
    }
    let nanos = nanos.checked_add(round_up.into())?;
    (nanos <= i64::from(i32::MAX) * NANOS).then_some((nanos, is_exact))
}
