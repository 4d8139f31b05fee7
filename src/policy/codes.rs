//! The keys and values of `reasons`.

use serde::Deserialize;

use crate::checks::{REASONS, unknown_code};

/// A reason code, in its exact letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Code(pub &'static str);

impl Code {
    pub fn all() -> impl Iterator<Item = &'static str> {
        REASONS.iter().map(|reason| reason.code())
    }
}

impl<'de> Deserialize<'de> for Code {
    fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let text = String::deserialize(input)?;
        Self::all().find(|code| *code == text).map(Self).ok_or_else(|| serde::de::Error::custom(unknown_code(&text)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Treatment {
    Deny,
    Warn,
    Ignore,
}
