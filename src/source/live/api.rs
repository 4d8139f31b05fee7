//! The requests for lists and watches.

use std::time::Duration;

use futures_util::TryStreamExt;
use http_body_util::{BodyExt, LengthLimitError, Limited};
use hyper::body::Bytes;
use kube::{
    Client, Config,
    client::Body,
    config::KubeConfigOptions,
    core::{
        ApiResource, DynamicObject, GroupVersionKind, Request, Resource,
        params::{ListParams, WatchParams},
        request,
    },
};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::value::RawValue;

use super::{
    client::client,
    error::{ReadError, Refusal},
    target::Target,
    wire::{self, Page, Watch},
};
use crate::{
    cluster::Scope,
    model::{AutoscalerStatus, Event, Kind},
    source::call::{Fault, with_causes, within},
};

pub(super) const PAGE_SIZE: u32 = 500;
const FIRST_PAGE_SIZE: u32 = 100;
/// A relist reads a page of every kind at once, beside the whole view, so pages are kept to about this size.
const USUAL_PAGE_BYTES: usize = 1 << 20;
/// A page is held whole. One that turns out larger than this is dropped, and asked for again with fewer objects.
const MAX_PAGE_BYTES: usize = 8 << 20;
pub(super) const PAGE_DEADLINE: Duration = Duration::from_secs(60);
/// volfit is not ready while it waits for a kind, so it waits less for one that it can go without.
const OPTIONAL_PAGE_DEADLINE: Duration = Duration::from_secs(15);
const CONNECT_DEADLINE: Duration = Duration::from_secs(10);
/// A list waits out a page's `Retry-After` for this long in all, so as not to start again from its first page.
const PAGE_PATIENCE: Duration = Duration::from_secs(3);
/// Where cluster-autoscaler writes its status unless it is told otherwise.
const AUTOSCALER_NAMESPACE: &str = "kube-system";
const NOT_IN_A_NAME: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.');

#[derive(Clone)]
pub struct Api {
    pub client: Client,
}

#[derive(Clone, Copy)]
pub(super) enum Extent {
    FirstPage,
    AllPages,
}

/// The time spent on one page's `Retry-After`.
#[derive(Default)]
pub(super) struct Patience(Duration);

impl Patience {
    pub async fn waits_out(&mut self, refusal: &Refusal) -> bool {
        let Some(pause) = refusal.retry_after.filter(|it| !it.is_zero() && self.0 + *it <= PAGE_PATIENCE) else {
            return false;
        };
        self.0 += pause;
        tokio::time::sleep(pause).await;
        true
    }
}

/// The objects of a kind that volfit has a use for.
fn field_selector(kind: Kind) -> Option<String> {
    match kind {
        Kind::AutoscalerStatus => Some(equals("metadata.name", AutoscalerStatus::NAME)),
        Kind::Event => Some(
            Event::UNREAD_REASONS.split(' ').map(|reason| format!("reason!={reason}")).collect::<Vec<_>>().join(","),
        ),
        Kind::Pod => Some("status.phase!=Succeeded".into()),
        _ => None,
    }
}

pub(super) fn in_path(name: &str) -> String {
    utf8_percent_encode(name, NOT_IN_A_NAME).to_string()
}

pub(super) fn collection(kind: Kind, version: &str, namespace: Option<&str>) -> Request {
    let (group, version) = version.rsplit_once('/').unwrap_or(("", version));
    let resource = GroupVersionKind::gvk(&in_path(group), &in_path(version), kind.name());
    let resource = ApiResource::from_gvk_with_plural(&resource, &in_path(kind.plural()));
    Request::new(DynamicObject::url_path(&resource, namespace.map(in_path).as_deref()))
}

/// For a field selector.
pub(super) fn escaped(value: &str) -> String {
    value.replace('\\', "\\\\").replace(',', "\\,").replace('=', "\\=")
}

pub(super) fn equals(field: &str, value: &str) -> String {
    format!("{field}={}", escaped(value))
}

pub(super) fn page_of(kind: Kind, limit: u32) -> ListParams {
    having(kind, limit, [])
}

/// A page of the objects that meet these terms of a field selector, among those that volfit has a use for.
pub(super) fn having(kind: Kind, limit: u32, terms: impl IntoIterator<Item = String>) -> ListParams {
    let field_selector = field_selector(kind).into_iter().chain(terms).reduce(|all, term| all + "," + &term);
    ListParams { field_selector, limit: Some(limit), ..ListParams::default() }
}

fn no_cluster(error: &dyn std::error::Error) -> ReadError {
    ReadError::NoCluster(with_causes(error))
}

impl Api {
    /// How many lists a command has in flight for one step of a narrow read.
    pub(crate) const LISTS_AT_ONCE: usize = 4;

    /// For a command, whose link may be slow. Lists are compressed unless the kubeconfig says otherwise.
    pub async fn connect(target: &Target) -> Result<Self, ReadError> {
        Self::with_config(Self::config(target).await?)
    }

    /// For `serve`, which is near the API server, where compression costs both sides more than it saves.
    pub async fn connect_uncompressed(target: &Target) -> Result<Self, ReadError> {
        let mut config = Self::config(target).await?;
        config.disable_compression = true;
        Self::with_config(config)
    }

    /// Without a kubeconfig of its own, it takes `KUBECONFIG`, the usual file, or the pod's account.
    async fn config(target: &Target) -> Result<Config, ReadError> {
        let options = KubeConfigOptions { context: target.context.clone(), ..KubeConfigOptions::default() };
        let may_be_in_pod =
            target.kubeconfig.is_none() && target.context.is_none() && std::env::var_os("KUBECONFIG").is_none();
        match target.read() {
            Ok(file) => Config::from_custom_kubeconfig(file, &options).await.map_err(|error| no_cluster(&error)),
            Err(error) => Config::incluster().ok().filter(|_| may_be_in_pod).ok_or_else(|| no_cluster(&error)),
        }
    }

    pub(super) fn with_config(mut config: Config) -> Result<Self, ReadError> {
        // Retries are the caller's business, as only it knows its deadline.
        (config.default_retry, config.connect_timeout) = (false, Some(CONNECT_DEADLINE));
        Ok(Self { client: client(config).map_err(|error| no_cluster(&error))? })
    }

    /// Passes on a kind page by page.
    pub async fn list(
        &self,
        kind: Kind,
        namespace: Option<&str>,
        mut take: impl FnMut(&[&RawValue]),
    ) -> Result<(), ReadError> {
        self.list_pages(kind, namespace, |page| take(&page.items)).await.map(drop).map_err(|refusal| refusal.error)
    }

    /// Returns the list's version.
    pub(super) async fn list_pages(
        &self,
        kind: Kind,
        namespace: Option<&str>,
        mut take: impl FnMut(&Page),
    ) -> Result<u64, Refusal> {
        let listed = self.pages(kind, namespace, page_of(kind, FIRST_PAGE_SIZE), |page| {
            take(page);
            true
        });
        Ok(listed.await?.unwrap_or(0))
    }

    /// Goes on until `take` returns false. Returns the list's version, if it came to its end.
    async fn pages(
        &self,
        kind: Kind,
        namespace: Option<&str>,
        mut parameters: ListParams,
        mut take: impl FnMut(&Page) -> bool,
    ) -> Result<Option<u64>, Refusal> {
        let mut patience = Patience::default();
        loop {
            let body = match self.fetch_page(kind, namespace, &mut parameters).await {
                Err(refusal) if patience.waits_out(&refusal).await => continue,
                answer => answer?,
            };
            let page = Page::parse(kind, &body)?;
            let goes_on = take(&page);
            match page.next() {
                None => return Ok(Some(page.version())),
                Some(_) if !goes_on => return Ok(None),
                Some(token) => parameters.continue_token = Some(token.into()),
            }
            parameters.limit = parameters.limit.map(|limit| next_page_size(limit, body.len()));
            patience = Patience::default();
            tokio::task::yield_now().await;
        }
    }

    /// What `keep` makes of a list's objects, and whether the list came to its end.
    pub(super) async fn gather<T>(
        &self,
        kind: Kind,
        namespace: Option<&str>,
        parameters: ListParams,
        extent: Extent,
        keep: impl Fn(&RawValue) -> Option<T>,
    ) -> Result<(Vec<T>, bool), ReadError> {
        let mut kept = Vec::new();
        let listed = self.pages(kind, namespace, parameters, |page| {
            kept.extend(page.items.iter().filter_map(|raw| keep(raw)));
            matches!(extent, Extent::AllPages)
        });
        let has_ended = listed.await.map_err(|refusal| refusal.error)?.is_some();
        Ok((kept, has_ended))
    }

    /// The first page of the objects in `scope`, as of now. A name is a field selector, as volfit may not `get`.
    pub(super) async fn first_page(&self, kind: Kind, scope: &Scope, limit: u32) -> Result<Bytes, Refusal> {
        let (namespace, parameters) = match scope {
            Scope::All => (None, page_of(kind, limit)),
            Scope::Labelled(selector) => (None, page_of(kind, limit).labels(selector)),
            Scope::Named(key) => (
                Some(key.namespace.as_str()).filter(|namespace| !namespace.is_empty()),
                having(kind, limit, [equals("metadata.name", &key.name)]),
            ),
        };
        self.fetch(kind, namespace, &parameters).await
    }

    /// The objects that have these fields. Returns whether they were all read, which past `MAX_SELECTED` they are not.
    pub(crate) async fn select(
        &self,
        kind: Kind,
        namespace: Option<&str>,
        fields: &[(&str, &str)],
        mut take: impl FnMut(&RawValue),
    ) -> Result<bool, ReadError> {
        const MAX_SELECTED: usize = 100_000;
        let terms: Vec<String> = fields.iter().map(|(field, value)| equals(field, value)).collect();
        let (parameters, mut count) = (ListParams::default().fields(&terms.join(",")).limit(PAGE_SIZE), 0);
        let listed = self.pages(kind, namespace, parameters, |page| {
            page.items.iter().for_each(|raw| take(raw));
            count += page.items.len();
            count < MAX_SELECTED
        });
        Ok(listed.await.map_err(|refusal| refusal.error)?.is_some())
    }

    /// A pod that has succeeded is of no use to the rules, but it holds a claim that is being deleted.
    pub(crate) async fn succeeded_pods(&self, namespace: &str, take: impl FnMut(&RawValue)) -> Result<bool, ReadError> {
        self.select(Kind::Pod, Some(namespace), &[("status.phase", "Succeeded")], take).await
    }

    /// Every object of a kind, as the API server's cache has it.
    pub(super) async fn cached_list(&self, kind: Kind) -> Result<Bytes, Refusal> {
        let parameters = ListParams { field_selector: field_selector(kind), ..ListParams::default() };
        self.fetch(kind, None, &parameters.at("0")).await
    }

    /// The version that the store behind a kind has reached.
    pub(super) async fn current_version(&self, kind: Kind) -> Result<u64, Refusal> {
        // In one namespace, a name is one key. In all of them, it is a search through every ConfigMap.
        let namespace = (kind == Kind::AutoscalerStatus).then_some(AUTOSCALER_NAMESPACE);
        Ok(Page::parse(kind, &self.fetch(kind, namespace, &page_of(kind, 1)).await?)?.version())
    }

    /// The changes after `version`. The server ends the stream after `seconds`.
    pub(super) async fn watch(&self, kind: Kind, version: u64, seconds: u32) -> Result<Watch, Refusal> {
        let parameters =
            WatchParams { field_selector: field_selector(kind), ..WatchParams::default() }.timeout(seconds);
        let request = |collection: Request| collection.watch(&parameters, &version.to_string());
        let body = self.get("watch", kind, None, CONNECT_DEADLINE, request, async |body| Ok(body)).await?;
        Ok(Watch::new(kind, body.into_data_stream().map_err(std::io::Error::other).into_async_read()))
    }

    async fn fetch(&self, kind: Kind, namespace: Option<&str>, parameters: &ListParams) -> Result<Bytes, Refusal> {
        self.fetch_page(kind, namespace, &mut parameters.clone()).await
    }

    /// Lowers the limit in `parameters` until the page is small enough to hold.
    async fn fetch_page(
        &self,
        kind: Kind,
        namespace: Option<&str>,
        parameters: &mut ListParams,
    ) -> Result<Bytes, Refusal> {
        let deadline = if kind.is_optional() { OPTIONAL_PAGE_DEADLINE } else { PAGE_DEADLINE };
        loop {
            let can_shrink = parameters.limit.is_some_and(|limit| limit > 1);
            let read = |body: Body| async move {
                match Limited::new(body, if can_shrink { MAX_PAGE_BYTES } else { usize::MAX }).collect().await {
                    Ok(whole) => Ok(Some(whole.to_bytes())),
                    Err(error) if error.is::<LengthLimitError>() => Ok(None),
                    Err(error) => Err(kube::Error::Service(error)),
                }
            };
            let answer = self.get("list", kind, namespace, deadline, |it| it.list(parameters), read).await;
            match answer {
                Ok(Some(body)) => return Ok(body),
                Ok(None) => parameters.limit = parameters.limit.map(|limit| limit.div_ceil(8)),
                // Permissions are checked before the path is, so a kind that is not there can look forbidden.
                Err(Refusal { error: ReadError::Forbidden { .. }, .. })
                    if kind.is_optional() && !self.serves(kind).await =>
                {
                    return Err(ReadError::NotServed(kind.plural()).into());
                }
                Err(refusal) => return Err(refusal),
            }
        }
    }

    /// Where cluster-autoscaler's status may not be read in every namespace, it is read in its usual one.
    pub(super) async fn get<T, F: Future<Output = kube::Result<T>>>(
        &self,
        verb: &'static str,
        kind: Kind,
        namespace: Option<&str>,
        deadline: Duration,
        request: impl Fn(Request) -> Result<http::Request<Vec<u8>>, request::Error>,
        read: impl Fn(Body) -> F,
    ) -> Result<T, Refusal> {
        let (request, read) = (&request, &read);
        let attempt = |version, namespace| async move {
            let request =
                request(collection(kind, version, namespace)).map_err(|error| Refusal::failed(verb, kind, error))?;
            let answer = within(deadline, async {
                let (head, body) = self.client.send(request.map(Body::from)).await?.into_parts();
                match head.status.is_success() {
                    true => Ok(read(body).await?),
                    false => Err::<T, Fault>(wire::refusal(&head, &body.collect_bytes().await?)),
                }
            });
            answer.await.map_err(|fault| Refusal::of(fault, verb, kind, namespace))
        };
        let is_forbidden = |refusal: &Refusal| matches!(refusal.error, ReadError::Forbidden { .. });
        let refusal = match attempt(kind.api_version(), namespace).await {
            Err(refusal @ Refusal { error: ReadError::NotServed(_), .. }) => {
                return attempt(kind.beta_version().ok_or(refusal)?, namespace).await;
            }
            Err(refusal) if kind == Kind::AutoscalerStatus && namespace.is_none() && is_forbidden(&refusal) => refusal,
            answer => return answer,
        };
        attempt(kind.api_version(), Some(AUTOSCALER_NAMESPACE))
            .await
            .map_err(|second| if is_forbidden(&second) { refusal } else { second })
    }

    /// When in doubt, yes.
    async fn serves(&self, kind: Kind) -> bool {
        if kind.group().is_empty() {
            return true;
        }
        for version in [kind.api_version()].into_iter().chain(kind.beta_version()) {
            match within(CONNECT_DEADLINE, self.client.list_api_group_resources(version)).await {
                Ok(list) if list.resources.iter().all(|resource| resource.name != kind.plural()) => {}
                Err(Fault::Refused { code: 404, .. }) => {}
                _ => return true,
            }
        }
        false
    }
}

/// After a page of this many objects and bytes.
fn next_page_size(objects: u32, bytes: usize) -> u32 {
    (objects as usize * USUAL_PAGE_BYTES / bytes.max(1)).clamp(1, PAGE_SIZE as usize) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn terms_add_to_a_kinds_own_selector_and_their_values_stay_text() {
        let selector = |kind, terms: &[String]| having(kind, 1, terms.to_vec()).field_selector;
        let named = [equals("metadata.name", r"a,b=c\")];
        assert_eq!(selector(Kind::Node, &[]), None);
        assert_eq!(selector(Kind::Node, &named).unwrap(), r"metadata.name=a\,b\=c\\");
        assert_eq!(selector(Kind::Pod, &named).unwrap(), r"status.phase!=Succeeded,metadata.name=a\,b\=c\\");
    }

    #[test]
    fn pages_are_sized_by_the_objects_in_the_last_one() {
        assert_eq!([0, 100 << 10, 400 << 10, 4 << 20].map(|bytes| next_page_size(100, bytes)), [500, 500, 256, 25]);
        assert_eq!(next_page_size(1, 3 << 20), 1);
    }
}
