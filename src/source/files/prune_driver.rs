//! Puts back into a snapshot the little that shows a pod's part in a driver, and how its containers fare.

use serde_json::{Value, json};

use super::prune_interior::items;
use crate::model::DriverLayout;

pub(super) fn keep_driver_fields(whole: &Value, pruned: &mut Value) {
    for spec in ["/spec", "/spec/template/spec"] {
        for list in ["containers", "initContainers"].map(|list| format!("{spec}/{list}")) {
            let kept = pruned.pointer_mut(&list).and_then(Value::as_array_mut).into_iter().flatten();
            for (kept, container) in kept.zip(items(whole.pointer(&list).unwrap_or_default())) {
                let Some(kept) = kept.as_object_mut() else { continue };
                let Value::Object(mut read) = DriverLayout::fields_read(container) else { continue };
                read.retain(|_, it| it.as_array().is_none_or(|items| !items.is_empty()));
                kept.extend(read);
            }
        }
    }
    for list in ["containerStatuses", "initContainerStatuses"] {
        let restarted = items(&whole["status"][list])
            .filter(|it| it["restartCount"].as_i64() > Some(0) || it["state"]["running"].is_null());
        let statuses = Vec::from_iter(restarted.map(|it| {
            json!({
                "name": it["name"],
                "restartCount": it["restartCount"],
                "state": without_messages(&it["state"]),
                "lastState": without_messages(&it["lastState"]),
            })
        }));
        if let Some(status) = pruned.get_mut("status").and_then(Value::as_object_mut).filter(|_| !statuses.is_empty()) {
            status.insert(list.into(), statuses.into());
        }
    }
}

fn without_messages(state: &Value) -> Value {
    let mut state = state.clone();
    for detail in state.as_object_mut().into_iter().flat_map(|it| it.values_mut()).filter_map(Value::as_object_mut) {
        detail.retain(|key, _| matches!(key.as_str(), "reason" | "startedAt" | "finishedAt"));
    }
    state
}
