//! One link of the chain that leads from a symptom to its cause. The JSON form is a public contract.

use serde::Serialize;

use crate::model::{abridged, one_line};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Clue {
    /// A kind and a name, such as "Pod shop/db-0".
    pub object: String,
    pub source: ClueSource,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ClueSource {
    Status,
    Event,
    Log,
    Usage,
}

impl Clue {
    pub fn new(object: impl Into<String>, source: ClueSource, text: impl AsRef<str>) -> Self {
        Self { object: one_line(&object.into(), 400), source, text: abridged(text.as_ref(), 400) }
    }
}

impl ClueSource {
    pub fn name(self) -> &'static str {
        match self {
            Self::Status => "status",
            Self::Event => "Event",
            Self::Log => "log",
            Self::Usage => "usage",
        }
    }
}
