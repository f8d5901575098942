//! Finds a table in what a program printed.

/// From here up, a number stands for "not reached".
const ENDLESS: f64 = 987_654_321.0;

/// The last block of lines that has a value for each of `rows` × `cols` cells, perhaps inside a border. NaN stands
/// for whatever is no number, is negative, or is as large as programs make their infinity.
pub fn table(text: &str, rows: usize, cols: usize) -> Option<Vec<f64>> {
    let lines: Vec<_> = text.split(['\n', ']', '}']).map(values).filter(|values| !values.is_empty()).collect();
    let blocks: Vec<_> = lines.chunk_by(|a, b| a.len() == b.len()).collect();
    blocks.into_iter().rev().find_map(|block| {
        let spare = block[0].len().checked_sub(cols).filter(|&spare| spare <= 2)?;
        // A table that is printed again and again is at its latest at the end.
        let last = block.rchunks_exact(rows + spare).next().filter(|_| block.len() % (rows + spare) == 0)?;
        let border = spare.min(1);
        Some(last[border..][..rows].iter().flat_map(|line| &line[border..][..cols]).copied().collect())
    })
}

/// Nothing for a line of words.
fn values(line: &str) -> Vec<f64> {
    // What stands before a list is its name.
    let list = line.rsplit(['[', '{']).next().unwrap_or(line);
    let words = list.split(|c: char| c.is_whitespace() || matches!(c, ',' | '|')).filter(|word| !word.is_empty());
    let value = |word: &str| match word.parse::<f64>() {
        Ok(number) if (0.0..ENDLESS).contains(&number) => Some(number),
        Ok(_) => Some(f64::NAN),
        Err(_) => (word.chars().count() == 1 || matches!(word, "None" | "null")).then_some(f64::NAN),
    };
    words.map(value).collect::<Option<_>>().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::table;

    #[test]
    fn every_usual_way_of_printing_gives_the_same_table() {
        for text in [
            "1 2 3\n4 5 6",
            "dist:\r\n 1\t2\t3 \r\n 4\t5\t6 \r\n6\r\n",
            "[1, 2, 3]\n[4, 5, 6]\n",
            "dp = [[1, 2, 3], [4, 5, 6]]",
            "{{1,2,3},{4,5,6}}",
            "0 0 0\n0 0 0\n\n1 2 3\n4 5 6",
            "0 0 0 0\n0 1 2 3\n0 4 5 6",
            "0 0 0 0 0\n0 1 2 3 0\n0 4 5 6 0\n0 0 0 0 0",
        ] {
            assert_eq!(table(text, 2, 3), Some(vec![1.0, 2.0, 3.0, 4.0, 5.0, 6.0]), "{text}");
        }
    }

    #[test]
    fn what_stands_for_unreached_is_no_value() {
        let found = table("7 -1 inf\nINF 1000000000 #", 2, 3).unwrap();
        assert_eq!(found.iter().map(|value| value.is_nan()).collect::<Vec<_>>(), [false, true, true, true, true, true]);
    }

    #[test]
    fn a_table_of_another_size_is_not_taken() {
        for text in ["", "3", "1 2\n3 4\n5 6", "1 2 3", "1 2 3\n4 5 6\n7 8 9"] {
            assert_eq!(table(text, 2, 3), None, "{text}");
        }
    }
}
