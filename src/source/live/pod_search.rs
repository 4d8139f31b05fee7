//! The selectors of a search for drivers' pods. None has them, but one can leave out the likes of a pod that has been
//! seen, so each short page narrows the next.

use std::collections::BTreeMap;

use kube::core::params::ListParams;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{
    api::{escaped, having},
    wire::parse,
};
use crate::{
    cluster::Reach,
    model::{DriverPod, Kind, Lax, Name, Object, Pod},
};

pub(super) const SHORT_PAGE: u32 = 16;
/// Past this many pods that no selector leaves out, reading them again costs more than short pages save.
const MAX_REPEATS: usize = 32;
/// Keeps a request's line within the 8 kB that proxies commonly allow.
const MAX_LEFT_OUT_BYTES: usize = 3000;
/// Unlike a template's hash, an account shows what its pods are only when it has many.
const CROWD: usize = 8;
const ACCOUNT: &str = "spec.serviceAccountName";

/// What pods have in common with their likes.
#[derive(Clone, Copy)]
enum Likeness {
    /// This label has the hash of their template.
    Template(&'static str),
    /// For pods that have none of these labels.
    Account(&'static [&'static str]),
}

const TEMPLATE_LABELS: [&str; 2] = [Reach::WORKLOAD_LABELS[0], Reach::WORKLOAD_LABELS[1]];

pub(super) struct Seen {
    pub pod: Pod,
    account: Name,
}

impl Seen {
    pub fn parse(raw: &RawValue) -> Option<Self> {
        #[derive(Deserialize)]
        struct Wire {
            spec: Spec,
        }
        #[derive(Default, Deserialize)]
        #[serde(default, rename_all = "camelCase")]
        struct Spec {
            service_account_name: Lax<Name>,
        }
        let Object::Pod(pod) = parse(Kind::Pod, raw)? else { return None };
        Some(Self { pod, account: serde_json::from_str::<Wire>(raw.get()).ok()?.spec.service_account_name.0 })
    }
}

impl Likeness {
    fn of(self, seen: &Seen) -> Option<&Name> {
        match self {
            Self::Template(label) => seen.pod.labels.get(label),
            Self::Account(labels) => {
                labels.iter().all(|label| seen.pod.labels.get(label).is_none()).then_some(&seen.account)
            }
        }
    }

    /// Whether the likes of these pods, which have `shared` in common, need not be read.
    fn can_leave_out(self, shared: &Name, pods: &[&Pod]) -> bool {
        let stands_for_all = |pod: &&Pod| {
            let runs_controller = |it: &DriverPod| it.layout.containers.iter().any(|it| it.role.is_controller());
            pod.driver.as_deref().is_none_or(|it| pod.owner.is_some() && !runs_controller(it))
        };
        match self {
            Self::Template(_) => !shared.is_empty() && pods.iter().all(stands_for_all),
            // Any pod may have the default account, or none if nothing gives it one. Static pods never have one.
            Self::Account(_) => {
                let is_static = |pod: &&Pod| pod.is_owned_by(Kind::Node.name());
                let is_telling = *shared != "default" && (!shared.is_empty() || pods.iter().all(is_static));
                is_telling && pods.len() >= CROWD && pods.iter().all(|it| it.driver.is_none())
            }
        }
    }
}

pub(super) struct Search {
    likeness: Likeness,
    /// Hashes for a label selector, or terms for a field selector.
    left_out: Vec<String>,
    /// How many of the pods on the last page will be on the next too.
    repeats: usize,
}

impl Search {
    fn new(likeness: Likeness) -> Self {
        Self { likeness, left_out: Vec::new(), repeats: 0 }
    }

    /// Between them they have every pod of a namespace.
    pub fn for_namespace() -> [Self; 3] {
        let [of_deployments, of_sets] = TEMPLATE_LABELS.map(Likeness::Template);
        [of_deployments, of_sets, Likeness::Account(&TEMPLATE_LABELS)].map(Self::new)
    }

    pub fn for_strays() -> Self {
        let mut search = Self::new(Likeness::Account(&Reach::WORKLOAD_LABELS));
        // A stray has an account of its own.
        search.leave_out("default");
        search.leave_out("");
        search
    }

    pub fn has_stalled(&self) -> bool {
        self.repeats > MAX_REPEATS
    }

    pub fn learn_from(&mut self, page: &[Seen]) {
        let mut alike: BTreeMap<&Name, Vec<&Pod>> = BTreeMap::new();
        for (shared, seen) in page.iter().filter_map(|it| Some((self.likeness.of(it)?, it))) {
            alike.entry(shared).or_default().push(&seen.pod);
        }
        self.repeats = 0;
        for (shared, pods) in alike {
            let bytes: usize = self.left_out.iter().map(String::len).sum();
            if bytes < MAX_LEFT_OUT_BYTES && self.likeness.can_leave_out(shared, &pods) {
                self.leave_out(shared);
            } else {
                self.repeats += pods.len();
            }
        }
    }

    fn leave_out(&mut self, shared: &str) {
        self.left_out.push(match self.likeness {
            Likeness::Template(_) => shared.into(),
            Likeness::Account(_) => format!("{ACCOUNT}!={}", escaped(shared)),
        });
    }

    /// It begins again at the first pod, as a page's token holds only for the same selectors.
    pub fn next_page(&self) -> ListParams {
        let limit = SHORT_PAGE + 2 * self.repeats as u32;
        let terms = self.left_out.clone();
        let (labels, fields) = match self.likeness {
            Likeness::Template(label) if terms.is_empty() => (label.to_owned(), Vec::new()),
            Likeness::Template(label) => (format!("{label},{label} notin ({})", terms.join(",")), Vec::new()),
            Likeness::Account(labels) => (Vec::from_iter(labels.iter().map(|it| format!("!{it}"))).join(","), terms),
        };
        having(Kind::Pod, limit, fields).labels(&labels)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    const HASH: &str = "pod-template-hash";
    const UNFINISHED: &str = "status.phase!=Succeeded";

    fn pods(count: usize, image: &str, owner: Option<&str>, labels: Value, account: &str) -> Vec<Seen> {
        let owners = Vec::from_iter(owner.map(|kind| json!({"kind": kind, "name": "owner", "controller": true})));
        let pod = json!({
            "metadata": {"name": "pod", "namespace": "infra", "labels": labels, "ownerReferences": owners},
            "spec": {"serviceAccountName": account, "containers": [{"name": image, "image": image}]},
        });
        let raw = serde_json::value::to_raw_value(&pod).unwrap();
        (0..count).map(|_| Seen::parse(&raw).unwrap()).collect()
    }

    fn after(mut search: Search, page: &[Seen]) -> ListParams {
        search.learn_from(page);
        search.next_page()
    }

    fn by_template() -> Search {
        Search::new(Likeness::Template(HASH))
    }

    #[test]
    fn one_pod_stands_for_its_template_unless_it_runs_a_controller_or_is_a_drivers_with_no_owner() {
        for (image, owner, hash, is_left_out) in [
            ("web", Some("ReplicaSet"), "abc", true),
            ("web", None, "abc", true),
            ("web", Some("ReplicaSet"), "", false),
            ("csi-node-driver-registrar", Some("ReplicaSet"), "abc", true),
            ("csi-node-driver-registrar", None, "abc", false),
            ("csi-provisioner", Some("ReplicaSet"), "abc", false),
        ] {
            let next = after(by_template(), &pods(1, image, owner, json!({HASH: hash}), "own"));
            let expected = if is_left_out { format!("{HASH},{HASH} notin (abc)") } else { HASH.into() };
            assert_eq!(next.label_selector.unwrap(), expected, "{image} {owner:?}");
        }
    }

    #[test]
    fn an_account_is_left_out_only_for_a_crowd_that_it_tells_apart() {
        for (count, image, owner, account, is_left_out) in [
            (CROWD, "web", None, "batch", true),
            (CROWD - 1, "web", None, "batch", false),
            (CROWD, "csi-provisioner", None, "batch", false),
            (CROWD, "web", None, "default", false),
            (CROWD, "web", None, "", false),
            (CROWD, "web", Some("Node"), "", true),
        ] {
            let [.., by_account] = Search::for_namespace();
            let next = after(by_account, &pods(count, image, owner, json!({}), account));
            let expected = if is_left_out { format!("{UNFINISHED},{ACCOUNT}!={account}") } else { UNFINISHED.into() };
            assert_eq!(next.field_selector.unwrap(), expected, "{count} {image} {owner:?}");
        }
    }

    #[test]
    fn a_workloads_pods_say_nothing_about_bare_pods_with_their_account() {
        let next = after(Search::for_strays(), &pods(CROWD, "web", Some("Job"), json!({"job-name": "a"}), "batch"));
        assert_eq!(next.field_selector.unwrap(), format!("{UNFINISHED},{ACCOUNT}!=default,{ACCOUNT}!="));
        assert_eq!(next.label_selector.unwrap(), "!pod-template-hash,!controller-revision-hash,!job-name");
    }

    #[test]
    fn pages_grow_past_the_pods_that_come_again_until_there_are_too_many() {
        let mut search = by_template();
        for (repeats, has_stalled) in [(3, false), (MAX_REPEATS, false), (MAX_REPEATS + 1, true)] {
            search.learn_from(&pods(repeats, "csi-provisioner", Some("ReplicaSet"), json!({HASH: "abc"}), "own"));
            assert!(search.next_page().limit.unwrap() >= SHORT_PAGE + repeats as u32);
            assert_eq!(search.has_stalled(), has_stalled);
        }
    }

    #[test]
    fn a_selector_stops_growing_before_a_proxy_would_refuse_it() {
        let page = (0..2000).flat_map(|at| pods(1, "web", None, json!({HASH: format!("{at:010}")}), "own"));
        let selector = after(by_template(), &Vec::from_iter(page)).label_selector.unwrap();
        assert!((MAX_LEFT_OUT_BYTES..4000).contains(&selector.len()), "{}", selector.len());
    }
}
