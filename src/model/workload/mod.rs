//! The controllers that make pods.

pub(in crate::model) mod budget;
pub(in crate::model) mod controller;
pub(in crate::model) mod ordinal;
pub(in crate::model) mod template_digest;
