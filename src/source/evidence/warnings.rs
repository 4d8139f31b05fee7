//! Reads the Warnings that `serve` has put on stuck objects.

use serde_json::value::RawValue;

use crate::{
    model::{Event, Kind, Object},
    source::live::{self, Api, ReadError},
};

pub(crate) async fn own_warnings(api: &Api, mut take: impl FnMut(&Event)) -> Result<(), ReadError> {
    let keep = |raw: &RawValue| match live::parse(Kind::Event, raw) {
        Some(Object::Event(event)) if event.is_own => take(&event),
        _ => {}
    };
    api.select(Kind::Event, None, &[("source", "volfit"), ("type", "Warning")], keep).await.map(drop)
}
