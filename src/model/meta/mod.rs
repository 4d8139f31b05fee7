//! What all objects are made of: names, labels, selectors, amounts and times.

pub(in crate::model) mod access;
mod app;
pub(in crate::model) mod kind;
pub mod label;
pub(in crate::model) mod labels;
pub(in crate::model) mod lenient;
pub(in crate::model) mod lineage;
pub(in crate::model) mod metadata;
pub(in crate::model) mod name;
pub(in crate::model) mod number;
pub(in crate::model) mod place;
pub(in crate::model) mod quantity;
pub(in crate::model) mod selector;
pub(in crate::model) mod spelling;
pub(in crate::model) mod subject;
pub(in crate::model) mod time;
