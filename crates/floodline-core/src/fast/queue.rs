//! A priority queue that never compares two entries, for keys that never fall below the last one taken.
//!
//! Write keys in base 64. An entry waits in the bucket named by the highest digit in which it differs from the last
//! key taken, and by its own value there. The first bucket in use holds the least key; opening it spreads its entries
//! over lower digits, so an entry moves at most once a digit, and most are never looked at again.

const DIGIT_BITS: u32 = 6;
const BASE: usize = 1 << DIGIT_BITS;
const DIGITS: usize = u64::BITS.div_ceil(DIGIT_BITS) as usize;

#[derive(Clone, Copy)]
struct Entry {
    /// The last key taken supplies the high half.
    low_key: u32,
    cell: u32,
}

pub(super) struct RadixQueue {
    last: u64,
    buckets: Vec<Vec<Entry>>,
    /// For each digit, a bit for each of its buckets in use.
    used_buckets: [u64; DIGITS],
    /// A bit for each digit with a bucket in use.
    used_digits: u32,
}

impl RadixQueue {
    pub fn new() -> Self {
        Self { last: 0, buckets: vec![Vec::new(); DIGITS * BASE], used_buckets: [0; DIGITS], used_digits: 0 }
    }

    /// `key` is at least the last key taken, and less than 2³² above it.
    #[expect(clippy::cast_possible_truncation, reason = "only the low bits are wanted")]
    #[inline]
    pub fn push(&mut self, key: u64, cell: u32) {
        let digit = ((key ^ self.last) | 1).ilog2() / DIGIT_BITS;
        let value = (key >> (digit * DIGIT_BITS)) as usize % BASE;
        self.buckets[digit as usize * BASE + value].push(Entry { low_key: key as u32, cell });
        self.used_buckets[digit as usize] |= 1 << value;
        self.used_digits |= 1 << digit;
    }

    /// Takes an entry with the least key. Entries whose cell is no longer `wanted` are dropped on the way.
    #[expect(clippy::cast_possible_truncation, reason = "only the low bits are wanted")]
    #[inline]
    pub fn pop(&mut self, wanted: impl Fn(u32) -> bool) -> Option<(u64, u32)> {
        while self.used_digits != 0 {
            let digit = self.used_digits.trailing_zeros() as usize;
            let first = digit * BASE + self.used_buckets[digit].trailing_zeros() as usize;
            let last = self.last;
            let key = |entry: &Entry| last + u64::from(entry.low_key.wrapping_sub(last as u32));
            let bucket = &mut self.buckets[first];
            // In the lowest digit, a bucket's keys are all equal.
            if digit == 0 || bucket.len() == 1 {
                let entry = bucket.pop()?;
                if bucket.is_empty() {
                    self.close_first_bucket(digit);
                }
                if wanted(entry.cell) {
                    self.last = key(&entry);
                    return Some((self.last, entry.cell));
                }
            } else {
                let mut entries = std::mem::take(bucket);
                self.close_first_bucket(digit);
                entries.retain(|entry| wanted(entry.cell));
                self.last = entries.iter().map(key).min().unwrap_or(last);
                for entry in entries.drain(..) {
                    self.push(key(&entry), entry.cell);
                }
                self.buckets[first] = entries;
            }
        }
        None
    }

    #[inline]
    fn close_first_bucket(&mut self, digit: usize) {
        let used = &mut self.used_buckets[digit];
        *used &= *used - 1;
        self.used_digits ^= u32::from(*used == 0) << digit;
    }
}
