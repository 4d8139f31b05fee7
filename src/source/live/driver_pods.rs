//! Reads drivers' pods among many others, in short pages for as long as those narrow the search.

use std::collections::BTreeMap;

use futures_util::future::try_join_all;
use kube::core::params::{ListParams, VersionMatch};

use super::{
    api::{Api, Extent, PAGE_SIZE, page_of},
    error::ReadError,
    pod_search::{SHORT_PAGE, Search, Seen},
    wire::parse,
};
use crate::model::{Key, Kind, Object};

/// Each is a round trip. Whatever is left after them is read whole.
const MAX_SHORT_PAGES: usize = 12;

/// At version 0 the cache would ignore the limit. Before Kubernetes 1.31, etcd answers any list that has one.
/// Kubernetes: `ShouldDelegateList` and `computeListLimit` in k8s.io/apiserver/pkg/storage/cacher.
fn from_cache(parameters: ListParams) -> ListParams {
    parameters.at("1").matching(VersionMatch::NotOlderThan)
}

fn is_drivers_pod(object: &Object) -> bool {
    matches!(object, Object::Pod(pod) if pod.driver.is_some())
}

fn drivers_among(page: Vec<Seen>) -> impl Iterator<Item = Object> {
    page.into_iter().map(|it| Object::Pod(it.pod)).filter(is_drivers_pod)
}

/// Pages overlap. The last copy of a pod is the newest.
fn once_each(pods: impl IntoIterator<Item = Object>) -> Vec<Object> {
    BTreeMap::<Key, _>::from_iter(pods.into_iter().map(|it| (it.id().1, it))).into_values().collect()
}

impl Api {
    pub(super) async fn driver_pods_in(&self, namespace: &str) -> Result<Vec<Object>, ReadError> {
        let (first, has_ended) = self.short_page(Some(namespace), page_of(Kind::Pod, SHORT_PAGE)).await?;
        let searches = Search::for_namespace().into_iter().filter(|_| !has_ended).map(|mut search| {
            search.learn_from(&first);
            self.search(Some(namespace), search)
        });
        let later = try_join_all(searches).await?;
        Ok(once_each(drivers_among(first).chain(later.into_iter().flatten())))
    }

    pub(super) async fn stray_driver_pods(&self) -> Result<Vec<Object>, ReadError> {
        Ok(once_each(self.search(None, Search::for_strays()).await?))
    }

    async fn search(&self, namespace: Option<&str>, mut search: Search) -> Result<Vec<Object>, ReadError> {
        let mut found = Vec::new();
        for _ in 0..MAX_SHORT_PAGES {
            let (page, has_ended) = self.short_page(namespace, search.next_page()).await?;
            search.learn_from(&page);
            found.extend(drivers_among(page));
            if has_ended {
                return Ok(found);
            }
            if search.has_stalled() {
                break;
            }
        }
        let rest = from_cache(search.next_page().limit(PAGE_SIZE));
        let keep = |raw: &_| parse(Kind::Pod, raw).filter(is_drivers_pod);
        found.extend(self.gather(Kind::Pod, namespace, rest, Extent::AllPages, keep).await?.0);
        Ok(found)
    }

    /// With whether it is the last.
    async fn short_page(
        &self,
        namespace: Option<&str>,
        parameters: ListParams,
    ) -> Result<(Vec<Seen>, bool), ReadError> {
        self.gather(Kind::Pod, namespace, from_cache(parameters), Extent::FirstPage, Seen::parse).await
    }
}
