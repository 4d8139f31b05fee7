//! Whole numbers in names and in labels' values.

use std::str::FromStr;

/// Kubernetes takes a number only in its shortest form: no plus sign, and no leading zero.
pub(in crate::model) fn decimal<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok().filter(|_| text == "0" || !text.trim_start_matches('-').starts_with(['0', '+']))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_read_only_as_it_would_be_written() {
        assert_eq!(["0", "10", "-10"].map(decimal::<i64>), [0, 10, -10].map(Some));
        assert_eq!(["", "-", "00", "01", "+1", "-0", "-01", "--1", "1.0"].map(decimal::<i64>), [None; 9]);
    }
}
