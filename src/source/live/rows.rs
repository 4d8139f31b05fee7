//! A line for each object, as `kubectl get` prints it, for what no selector finds. It is about a fourteenth of their size.
//! Kubernetes: pkg/printers/internalversion/printers.go has the columns.

use std::collections::BTreeSet;

use http::header::{ACCEPT, HeaderValue};
use hyper::body::Bytes;
use kube::core::{Request, params::ListParams};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{
    api::{Api, PAGE_DEADLINE, Patience},
    error::ReadError,
};
use crate::model::{DriverPod, Key, Kind, Lax, Name};

const AS_TABLE: HeaderValue =
    HeaderValue::from_static("application/json;as=Table;g=meta.k8s.io;v=v1, application/json");

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Table<'a> {
    column_definitions: Vec<Column>,
    #[serde(borrow)]
    rows: Lax<Vec<Row<'a>>>,
}

#[derive(Deserialize)]
struct Column {
    name: String,
}

#[derive(Deserialize)]
struct Row<'a> {
    #[serde(borrow)]
    cells: Vec<&'a RawValue>,
}

/// Each row's cells in these columns.
fn cells<const N: usize>(body: &[u8], columns: [&str; N]) -> Option<Vec<[Name; N]>> {
    let Table { column_definitions, rows } = serde_json::from_slice(body).ok()?;
    let columns = columns.map(|name| column_definitions.iter().position(|it| it.name == name));
    let columns: Vec<usize> = columns.into_iter().collect::<Option<_>>()?;
    let cells = |row: &Row| {
        let cells = columns.iter().map(|at| serde_json::from_str(row.cells.get(*at)?.get()).ok());
        cells.collect::<Option<Vec<Name>>>()?.try_into().ok()
    };
    rows.iter().map(cells).collect()
}

/// Each volume's name, claim and class.
pub struct VolumeRows(Vec<[Name; 3]>);

impl VolumeRows {
    fn parse(body: &[u8]) -> Option<Self> {
        cells(body, ["Name", "Claim", "StorageClass"]).map(Self)
    }

    /// Those that name the claim, and those of the class that name none.
    pub fn names_for<'a>(&'a self, claim: &Key, class: Option<&'a Name>) -> impl Iterator<Item = &'a Name> + use<'a> {
        let claim = claim.to_string();
        let is_for_it = move |[_, held, of]: &&[Name; 3]| **held == claim || held.is_empty() && Some(of) == class;
        self.0.iter().filter(is_for_it).map(|[name, ..]| name)
    }
}

impl Api {
    /// `None` from a server that prints no such table.
    pub(crate) async fn volume_rows(&self) -> Result<Option<VolumeRows>, ReadError> {
        Ok(VolumeRows::parse(&self.table(Kind::Volume).await?))
    }

    /// The workloads whose name, containers or images are like a driver's. A row has no namespace.
    pub(super) async fn names_like_drivers(&self, kind: Kind) -> Result<Option<BTreeSet<Name>>, ReadError> {
        let Some(mut rows) = cells(&self.table(kind).await?, ["Name", "Containers", "Images"]) else { return Ok(None) };
        rows.retain(|row| row.iter().any(|it| DriverPod::is_hinted_at(it)));
        Ok(Some(rows.into_iter().map(|[name, ..]| name).collect()))
    }

    /// From the API server's cache, which spares etcd.
    async fn table(&self, kind: Kind) -> Result<Bytes, ReadError> {
        let request = |collection: Request| {
            let (mut head, body) = collection.list(&ListParams::default().match_any())?.into_parts();
            head.uri = format!("{}&includeObject=None", head.uri).parse().unwrap_or(head.uri);
            head.headers.insert(ACCEPT, AS_TABLE);
            Ok(http::Request::from_parts(head, body))
        };
        let mut patience = Patience::default();
        loop {
            match self.get("list", kind, None, PAGE_DEADLINE, request, |body| body.collect_bytes()).await {
                Err(refusal) if patience.waits_out(&refusal).await => {}
                answer => return answer.map_err(|refusal| refusal.error),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_claims_volumes_are_found_by_the_columns_names_and_any_other_answer_is_no_table() {
        let columns = ["Claim", "Age", "StorageClass", "Name"].map(|name| json!({"name": name}));
        let rows = [["a/db", "other", "kept"], ["b/db", "fast", "taken"], ["", "fast", "free"], ["", "slow", "far"]];
        let rows = rows.map(|[claim, class, name]| json!({"cells": [claim, 3, class, name]}));
        let parse = |table: serde_json::Value| VolumeRows::parse(table.to_string().as_bytes());
        let table = parse(json!({"columnDefinitions": columns, "rows": rows})).unwrap();
        let (claim, fast) = (Key::new("a", "db"), "fast".into());
        assert_eq!(Vec::from_iter(table.names_for(&claim, Some(&fast))), ["kept", "free"]);
        assert_eq!(Vec::from_iter(table.names_for(&claim, None)), ["kept"]);
        assert!(parse(json!({"columnDefinitions": columns, "rows": null})).is_some());
        assert!(parse(json!({"columnDefinitions": columns[1..], "rows": rows})).is_none());
        assert!(parse(json!({"items": []})).is_none());
    }
}
