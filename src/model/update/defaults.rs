//! One form for a field's value, whether it comes from a manifest or from the API server.
//!
//! Kubernetes: the `defaults.go` of core/v1, apps/v1, batch/v1 and storage/v1, and `Semantic.DeepEqual`.

use serde::Deserialize;
use serde_json::Value;

use crate::model::Quantity;

const ANY: &str = "*";

/// The field that holds it, its name, and its default.
const DEFAULTS: [(&str, &str, &str); 34] = [
    (ANY, "completionMode", "NonIndexed"),
    (ANY, "defaultMode", "420"),
    (ANY, "divisor", "0"),
    (ANY, "dnsPolicy", "ClusterFirst"),
    (ANY, "failureThreshold", "3"),
    (ANY, "iscsiInterface", "default"),
    (ANY, "periodSeconds", "10"),
    (ANY, "podManagementPolicy", "OrderedReady"),
    (ANY, "reclaimPolicy", "Delete"),
    (ANY, "schedulerName", "default-scheduler"),
    (ANY, "successThreshold", "1"),
    (ANY, "terminationGracePeriodSeconds", "30"),
    (ANY, "terminationMessagePath", "/dev/termination-log"),
    (ANY, "terminationMessagePolicy", "File"),
    (ANY, "timeoutSeconds", "1"),
    (ANY, "volumeBindingMode", "Immediate"),
    (ANY, "volumeMode", "Filesystem"),
    ("azureDisk", "cachingMode", "ReadWrite"),
    ("azureDisk", "fsType", "ext4"),
    ("azureDisk", "kind", "Shared"),
    ("fieldRef", "apiVersion", "v1"),
    ("httpGet", "path", "/"),
    ("httpGet", "scheme", "HTTP"),
    ("onPodConditions", "status", "True"),
    ("ports", "protocol", "TCP"),
    ("rbd", "keyring", "/etc/ceph/keyring"),
    ("rbd", "pool", "rbd"),
    ("rbd", "user", "admin"),
    ("scaleIO", "fsType", "xfs"),
    ("scaleIO", "storageMode", "ThinProvisioned"),
    ("serviceAccountToken", "expirationSeconds", "3600"),
    ("spec", "attachRequired", "true"),
    ("spec", "restartPolicy", "Always"),
    ("spec", "volumeLifecycleModes", r#"["Persistent"]"#),
];

/// Their keys are the author's, and an empty value is a value.
const MAPS: &str =
    "annotations labels limits matchLabels nodeSelector options overhead parameters requests volumeAttributes";

/// Pointers in Go, for which `false`, 0 and "" differ from nothing.
const OPTIONAL_VALUES: &str = "allowPrivilegeEscalation apiGroup attachRequired automountServiceAccountToken \
    backoffLimitPerIndex completions defaultMode enableServiceLinks fsGroup hostProcess hostUsers mode optional priority \
    privileged readOnlyRootFilesystem runAsGroup runAsNonRoot runAsUser setHostnameAsFQDN shareProcessNamespace sizeLimit \
    storageClassName terminationGracePeriodSeconds tolerationSeconds volumeAttributesClassName";

/// Likewise, for which `{}` differs from nothing.
const OPTIONAL_OBJECTS: &str = "affinity capabilities dnsConfig labelSelector lifecycle namespaceSelector nodeAffinity \
    podAffinity podAntiAffinity seLinuxOptions selector windowsOptions";

pub(super) fn is_among(words: &str, word: &str) -> bool {
    words.split_ascii_whitespace().any(|it| it == word)
}

pub(super) fn is_map(name: &str) -> bool {
    is_among(MAPS, name)
}

pub(super) fn counts_when_empty(holder: &str, name: &str) -> bool {
    // A pod's own securityContext is `{}` by default.
    is_among(OPTIONAL_OBJECTS, name) || name == "securityContext" && holder != "spec"
}

pub(super) fn default_of(holder: &str, name: &str) -> Option<&'static str> {
    let entry = DEFAULTS.iter().find(|(within, field, _)| *field == name && [ANY, holder].contains(within));
    entry.map(|(.., default)| *default).filter(|_| !is_map(holder))
}

/// A text without its quotes, and anything else as JSON.
pub(super) fn plain_text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// `Null` for a value that is stored as if the field had been left out.
pub(super) fn normalized(holder: &str, name: &str, value: &Value) -> Value {
    let normal = match value {
        Value::Null => return Value::Null,
        Value::Array(items) => {
            let item = |it: &Value| if it.is_object() { normalized(holder, name, it) } else { it.clone() };
            items.iter().map(item).collect()
        }
        Value::Object(fields) => {
            let fields = fields.iter().map(|(key, field)| (key.clone(), normalized(name, key, field)));
            let mut object: Value = fields.filter(|(_, field)| !field.is_null()).collect();
            object.sort_all_objects();
            object
        }
        _ if is_among("limits overhead requests", holder) || is_among("divisor sizeLimit", name) => {
            Quantity::deserialize(value).map_or_else(|_| value.clone(), |it| canonical(&it).into())
        }
        _ => value.clone(),
    };
    let is_nothing = match &normal {
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.is_empty() && !counts_when_empty(holder, name),
        it => (*it == false || *it == 0 || *it == "") && !is_among(OPTIONAL_VALUES, name) && !is_map(holder),
    };
    let is_default = default_of(holder, name).is_some_and(|default| plain_text(&normal) == default);
    if is_nothing || is_default { Value::Null } else { normal }
}

fn canonical(amount: &Quantity) -> String {
    match amount.thousandths() {
        thousandths if thousandths % 1000 != 0 && thousandths < i64::MAX => format!("{thousandths}m"),
        _ => Quantity::of_bytes(amount.bytes()).to_string(),
    }
}

pub(super) fn default_pull_policy(image: &str) -> &'static str {
    let (name, digest) = image.split_once('@').unwrap_or((image, ""));
    match name.rsplit('/').next().and_then(|last| last.split_once(':')) {
        Some((_, "latest")) => "Always",
        None if digest.is_empty() => "Always",
        _ => "IfNotPresent",
    }
}
