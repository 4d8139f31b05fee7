//! Finds drivers' pods among many others. No selector has them, but one can leave out the likes of a pod that has
//! been seen, so each short page narrows the next.

use std::collections::BTreeMap;

use futures_util::future::try_join_all;
use kube::core::params::{ListParams, VersionMatch};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{
    api::{Api, PAGE_SIZE, escaped},
    error::ReadError,
    part::having,
    wire::parse,
};
use crate::{
    cluster::Reach,
    model::{DriverPod, Key, Kind, Lax, Name, Object, Pod},
};

const SHORT_PAGE: u32 = 16;
/// Each is a round trip. Whatever is left after them is read whole.
const MAX_SHORT_PAGES: usize = 12;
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

struct Seen {
    pod: Pod,
    account: Name,
}

impl Seen {
    fn parse(raw: &RawValue) -> Option<Self> {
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

struct Search {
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

    fn learn_from(&mut self, page: &[Seen]) {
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
    fn next_page(&self) -> ListParams {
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

/// At version 0 the cache would ignore the limit. Before Kubernetes 1.31, etcd answers any list that has one.
/// Kubernetes: `ShouldDelegateList` and `computeListLimit` in k8s.io/apiserver/pkg/storage/cacher.
fn from_cache(parameters: ListParams) -> ListParams {
    parameters.at("1").matching(VersionMatch::NotOlderThan)
}

fn drivers_among(seen: impl IntoIterator<Item = Seen>) -> Vec<Object> {
    let pods = seen.into_iter().filter(|it| it.pod.driver.is_some()).map(|it| (it.pod.key.clone(), it.pod));
    BTreeMap::<Key, _>::from_iter(pods).into_values().map(Object::Pod).collect()
}

impl Api {
    pub(super) async fn driver_pods_in(&self, namespace: &str) -> Result<Vec<Object>, ReadError> {
        let (first, has_ended) = self.one_page(Some(namespace), having(Kind::Pod, SHORT_PAGE, [])).await?;
        if has_ended {
            return Ok(drivers_among(first));
        }
        let likenesses =
            TEMPLATE_LABELS.map(Likeness::Template).into_iter().chain([Likeness::Account(&TEMPLATE_LABELS)]);
        let searches = likenesses.map(Search::new).map(|mut search| {
            search.learn_from(&first);
            self.search(Some(namespace), search)
        });
        let later = try_join_all(searches).await?;
        Ok(drivers_among(first.into_iter().chain(later.into_iter().flatten())))
    }

    pub(super) async fn stray_driver_pods(&self) -> Result<Vec<Object>, ReadError> {
        let mut search = Search::new(Likeness::Account(&Reach::WORKLOAD_LABELS));
        // A stray has an account of its own.
        search.leave_out("default");
        search.leave_out("");
        Ok(drivers_among(self.search(None, search).await?))
    }

    async fn search(&self, namespace: Option<&str>, mut search: Search) -> Result<Vec<Seen>, ReadError> {
        let mut found = Vec::new();
        let is_of_driver = |it: &Seen| it.pod.driver.is_some();
        for _ in 0..MAX_SHORT_PAGES {
            let (page, has_ended) = self.one_page(namespace, search.next_page()).await?;
            search.learn_from(&page);
            found.extend(page.into_iter().filter(is_of_driver));
            if has_ended {
                return Ok(found);
            }
            if search.repeats > MAX_REPEATS {
                break;
            }
        }
        let rest = self.pages(Kind::Pod, namespace, from_cache(search.next_page().limit(PAGE_SIZE)), |page| {
            found.extend(page.items.iter().filter_map(|raw| Seen::parse(raw)).filter(is_of_driver));
            true
        });
        rest.await.map_err(|refusal| refusal.error)?;
        Ok(found)
    }

    /// With whether it is the last.
    async fn one_page(&self, namespace: Option<&str>, parameters: ListParams) -> Result<(Vec<Seen>, bool), ReadError> {
        let mut seen = Vec::new();
        let listed = self.pages(Kind::Pod, namespace, from_cache(parameters), |page| {
            seen.extend(page.items.iter().filter_map(|raw| Seen::parse(raw)));
            false
        });
        let has_ended = listed.await.map_err(|refusal| refusal.error)?.is_some();
        Ok((seen, has_ended))
    }
}
