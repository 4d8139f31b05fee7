//! The requests for one part of a cluster.

use futures_util::{StreamExt, TryStreamExt, stream};
use kube::core::params::ListParams;

use super::{
    api::{Api, Extent, PAGE_SIZE, equals, having, page_of},
    error::ReadError,
    wire::parse,
};
use crate::{
    cluster::{Part, Reach},
    model::{Kind, Object},
};

/// Past this many workloads that may be drivers', all are listed.
const MAX_BY_NAME: usize = 32;

fn with_field(kind: Kind, field: &str, value: &str) -> ListParams {
    having(kind, PAGE_SIZE, [equals(field, value)])
}

/// For a field that few objects have. It asks the API server's cache, as etcd would have to give up all of them.
fn search_by(kind: Kind, field: &str, value: &str) -> ListParams {
    ListParams { limit: None, ..with_field(kind, field, value).match_any() }
}

impl Api {
    /// What no request can find is read with the rest of its kind.
    pub(crate) async fn part(&self, part: &Part) -> Result<Vec<Object>, ReadError> {
        let kind = part.kind();
        let on = |node| search_by(kind, "spec.nodeName", node);
        let (namespace, parameters) = match part {
            Part::PodsOfDriversIn(namespace) => return self.driver_pods_in(namespace).await,
            Part::PodsOfDrivers(Reach::Strays) => return self.stray_driver_pods().await,
            Part::In(_, namespace) => (Some(namespace), page_of(kind, PAGE_SIZE)),
            Part::Named(_, key) => (Some(&key.namespace), with_field(kind, "metadata.name", &key.name)),
            Part::PodsOn(node) => (None, on(node)),
            Part::PodsInOn(namespace, node) => (Some(namespace), on(node)),
            Part::All(_)
            | Part::PodsOfDrivers(_)
            | Part::PodsOfDriversOn(_)
            | Part::AttachmentsOf(_)
            | Part::VolumesFor { .. } => (None, page_of(kind, PAGE_SIZE)),
        };
        self.objects(kind, namespace.map(|it| it.as_str()).filter(|it| !it.is_empty()), parameters, |_| true).await
    }

    /// Those of a kind, in any namespace, whose pods are part of a driver.
    pub(crate) async fn drivers_workloads(&self, kind: Kind) -> Result<Vec<Object>, ReadError> {
        // A node plugin may show what it is only in its volumes, which no table has.
        let names = if kind == Kind::DaemonSet { None } else { self.names_like_drivers(kind).await? };
        let lists = match names.filter(|it| it.len() <= MAX_BY_NAME) {
            Some(names) => Vec::from_iter(names.iter().map(|it| search_by(kind, "metadata.name", it))),
            None => vec![page_of(kind, PAGE_SIZE)],
        };
        let lists = lists.into_iter().map(|it| self.objects(kind, None, it, Object::is_drivers_workload));
        stream::iter(lists).buffered(Self::LISTS_AT_ONCE).try_concat().await
    }

    async fn objects(
        &self,
        kind: Kind,
        namespace: Option<&str>,
        parameters: ListParams,
        is_wanted: fn(&Object) -> bool,
    ) -> Result<Vec<Object>, ReadError> {
        let keep = |raw: &_| parse(kind, raw).filter(is_wanted);
        Ok(self.gather(kind, namespace, parameters, Extent::AllPages, keep).await?.0)
    }
}
