//! A radix sort, because a comparison sort of a million cells would hold up the page for several frames.

const DIGIT_BITS: u32 = 11;
const DIGITS: usize = 1 << DIGIT_BITS;

/// Sorts by each item's high 32 bits, keeping ties in order, and returns the low 32 bits.
#[expect(clippy::cast_possible_truncation, reason = "the low half is the payload")]
pub(crate) fn sort_by_high_half(mut items: Vec<u64>) -> Vec<u32> {
    let first = items.first().copied().unwrap_or(0);
    let differing = items.iter().fold(0, |bits, item| bits | (item ^ first));
    let mut spare = vec![0; items.len()];
    for shift in (32..64).step_by(DIGIT_BITS as usize) {
        let digit = |item: u64| (item >> shift) as usize % DIGITS;
        if digit(differing) == 0 {
            continue;
        }
        let mut next_slot = [0u32; DIGITS];
        for &item in &items {
            next_slot[digit(item)] += 1;
        }
        let mut total = 0;
        for slot in &mut next_slot {
            total += std::mem::replace(slot, total);
        }
        for &item in &items {
            let slot = &mut next_slot[digit(item)];
            spare[*slot as usize] = item;
            *slot += 1;
        }
        std::mem::swap(&mut items, &mut spare);
    }
    drop(spare);
    items.iter().map(|&item| item as u32).collect()
}
