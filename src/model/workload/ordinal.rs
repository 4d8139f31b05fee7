//! The ordinal in the name of a replica's pod or claim.
//!
//! Kubernetes: `getPersistentVolumeClaimName` in pkg/controller/statefulset writes it without leading zeros and looks
//! the claim up by that name, so a claim `data-db-01` is no replica's.

use crate::model::meta::number::decimal;

pub(crate) fn ordinal_between(name: &str, prefix: &str, suffix: &str) -> Option<u32> {
    decimal(name.strip_prefix(prefix)?.strip_suffix(suffix)?)
}

/// What stands before the last dash, and the ordinal after it.
pub(crate) fn split_ordinal(name: &str) -> Option<(&str, u32)> {
    let (stem, digits) = name.rsplit_once('-')?;
    Some((stem, decimal(digits)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_shortest_form_of_a_number_is_an_ordinal() {
        assert_eq!(["db-0", "db-10", "db-01-2"].map(split_ordinal), [("db", 0), ("db", 10), ("db-01", 2)].map(Some));
        assert_eq!(["db-00", "db-01", "db-+1", "db-", "db", "db-1a", "db-4294967296"].map(split_ordinal), [None; 7]);
        assert_eq!(
            ["db-1-wal", "db-01-wal", "db-1"].map(|it| ordinal_between(it, "db-", "-wal")),
            [Some(1), None, None]
        );
    }
}
