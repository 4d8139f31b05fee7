//! Reads the owners of objects up to the top, whatever their kinds. Only metadata is asked for.

use std::collections::BTreeSet;

use kube::core::{DynamicObject, GroupVersionKind, Request, Resource, params::ListParams};
use serde::Deserialize;

use super::api::{Api, PAGE_DEADLINE, PAGE_SIZE, in_path};
use crate::{
    model::{Lineage, Link, Meta, OwnerKind},
    source::call::{Fault, within},
};

#[derive(Deserialize)]
struct Page {
    metadata: kube::core::ListMeta,
    items: Option<Vec<Item>>,
}

#[derive(Deserialize)]
struct Item {
    metadata: Meta,
}

impl Api {
    /// One list for each kind. Returns why some could not be read.
    pub(crate) async fn read_owners(&self, lineage: &mut Lineage, objects: &[Link]) -> Vec<String> {
        let (mut tried, mut failures) = (BTreeSet::new(), Vec::new());
        loop {
            let mut kinds = BTreeSet::from_iter(lineage.unread_above(objects.to_vec()).into_values());
            // An annotation of a Secret can hold its data.
            kinds.retain(|kind| kind.name != "Secret" && tried.insert(kind.clone()));
            if kinds.is_empty() {
                return failures;
            }
            for kind in kinds {
                if let Err(fault) = self.list_owners(&kind, lineage).await {
                    failures.push(format!("could not list the kind {} of {}: {fault}", kind.name, kind.api_version));
                }
            }
        }
    }

    async fn list_owners(&self, kind: &OwnerKind, lineage: &mut Lineage) -> Result<(), Fault> {
        let wanted = GroupVersionKind::gvk(&in_path(kind.group()), &in_path(kind.version()), &kind.name);
        let (resource, _) = within(PAGE_DEADLINE, kube::discovery::pinned_kind(&self.client, &wanted)).await?;
        let collection = Request::new(DynamicObject::url_path(&resource, None));
        let mut parameters = ListParams::default().limit(PAGE_SIZE);
        loop {
            let request = collection.list_metadata(&parameters).map_err(kube::Error::BuildRequest)?;
            let page: Page = within(PAGE_DEADLINE, self.client.request(request)).await?;
            for Item { metadata } in page.items.into_iter().flatten() {
                lineage.add(Link::to_owner(kind, metadata.key()), &metadata);
            }
            parameters.continue_token = page.metadata.continue_.filter(|it| !it.is_empty());
            if parameters.continue_token.is_none() {
                lineage.mark_listed(kind.clone(), resource.plural.into());
                return Ok(());
            }
        }
    }
}
