//! Tells outputs that may both be right from those that plainly differ.

use floodline_shape::hash;

pub(super) fn hash_of(text: &str) -> u64 {
    text.bytes().fold(0, |so_far, byte| hash(so_far, byte.into()))
}

fn items(text: &str) -> Vec<&str> {
    text.split(|c: char| c.is_whitespace() || ",[]".contains(c)).filter(|item| !item.is_empty()).collect()
}

/// Whether two outputs that differ look like two routes, orders or sets of edges that might be equally good: the same
/// items in another order, a list with the same ends, or one cost with different lists under it.
pub(super) fn may_both_be_right(first: &str, second: &str) -> bool {
    let [first, second] = [first, second].map(str::trim);
    let [first_items, second_items] = [first, second].map(items);
    let sum = |items: &[&str]| items.iter().fold(0_u64, |sum, item| sum.wrapping_add(hash_of(item)));
    let is_as_long = first_items.len() == second_items.len() && first_items.len() >= 3;
    let has_same_ends = first_items.first() == second_items.first() && first_items.last() == second_items.last();
    let is_one_line = !first.contains('\n') && !second.contains('\n');
    let cost = |text: &'_ str| {
        let (cost, lists) = text.split_once('\n')?;
        (items(cost).len() == 1 && items(lists.lines().last()?).len() > 1).then(|| cost.trim().to_owned())
    };
    (is_as_long && (sum(&first_items) == sum(&second_items) || (is_one_line && has_same_ends)))
        || cost(first).is_some_and(|it| Some(it) == cost(second))
}

#[cfg(test)]
mod tests {
    use super::may_both_be_right;
    use crate::sample::is_same_output;

    #[test]
    fn spacing_and_rounding_do_not_count() {
        for (first, second, is_same) in [
            ("1 2\r\n3\n", "1\n2 3", true),
            ("0.3333333", "0.33333333333", true),
            ("4", "4.00", true),
            ("1000000.5", "1000000.6", true),
            ("0.33", "0.3333", false),
            ("9007199254740993", "9007199254740992", false),
            ("1 2", "1 2 3", false),
            ("yes", "YES", false),
            ("nan", "0.5", false),
        ] {
            assert_eq!(is_same_output(first, second), is_same, "{first} and {second}");
        }
    }

    #[test]
    fn routes_and_orders_may_both_be_right_but_plain_answers_may_not() {
        for (first, second, may) in [
            ("4\n3\n1 3 5", "4\n4\n1 2 4 5", true),
            ("1 2 3", "3 1 2", true),
            ("[0,2,1,3]", "[0,1,2,3]", true),
            ("5 4 8 16 17", "5 10 9 18 17", true),
            ("4\n1 3 5", "5\n1 2 5", false),
            ("0\n2\n3", "0\n2\n4", false),
            ("3", "4", false),
            ("1 2", "2 1", false),
        ] {
            assert_eq!(may_both_be_right(first, second), may, "{first} and {second}");
        }
    }
}
