//! Points in time.

use serde::{Deserialize, Deserializer};

use crate::model::Lax;

/// Whole seconds since 1970. A time that is missing, or that cannot be read, is [`Time::UNKNOWN`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Time(pub i64);

impl Time {
    /// It comes before every other time.
    pub const UNKNOWN: Self = Self(0);

    pub fn now() -> Self {
        Self(jiff::Timestamp::now().as_second())
    }

    pub(crate) fn or(self, other: Self) -> Self {
        if self == Self::UNKNOWN { other } else { self }
    }

    /// How many seconds have passed since `earlier`, if both are known.
    pub(crate) fn since(self, earlier: Self) -> Option<i64> {
        (self != Self::UNKNOWN && earlier != Self::UNKNOWN).then_some(self.0 - earlier.0)
    }

    pub(crate) fn in_utc(self) -> Option<jiff::civil::DateTime> {
        let known = jiff::Timestamp::from_second(self.0).ok().filter(|_| self != Self::UNKNOWN)?;
        Some(jiff::tz::Offset::UTC.to_datetime(known))
    }

    pub fn parse(text: &str) -> Self {
        text.parse().map_or(Self::UNKNOWN, |time: jiff::Timestamp| Self(time.as_second().max(0)))
    }
}

impl std::fmt::Display for Time {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        jiff::Timestamp::from_second(self.0).unwrap_or_default().fmt(f)
    }
}

impl<'de> Deserialize<'de> for Time {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Lax::<String>::deserialize(input).map(|text| Self::parse(&text))
    }
}
