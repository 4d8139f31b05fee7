//! A line for each volume, as `kubectl get` prints it. No selector finds a claim's or a class's volumes, and this is a
//! fourteenth of their size.

use http::header::{ACCEPT, HeaderValue};
use kube::core::{Request, params::ListParams};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{
    api::{Api, PAGE_DEADLINE},
    error::ReadError,
};
use crate::model::{Key, Kind, Lax, Name};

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

/// Each volume's name, claim and class.
pub struct VolumeRows(Vec<[Name; 3]>);

impl VolumeRows {
    /// Kubernetes: `printPersistentVolume` in pkg/printers/internalversion/printers.go.
    fn parse(body: &[u8]) -> Option<Self> {
        let Table { column_definitions, rows } = serde_json::from_slice(body).ok()?;
        let column = |name: &str| column_definitions.iter().position(|it| it.name == name);
        let (name, claim, class) = (column("Name")?, column("Claim")?, column("StorageClass")?);
        let cells = |row: &Row| {
            let cell = |at: usize| serde_json::from_str(row.cells.get(at)?.get()).ok();
            Some([cell(name)?, cell(claim)?, cell(class)?])
        };
        rows.iter().map(cells).collect::<Option<_>>().map(Self)
    }

    /// Those that name the claim, and those of the class that name none.
    pub fn names_for<'a>(&'a self, claim: &Key, class: Option<&'a Name>) -> impl Iterator<Item = &'a Name> + use<'a> {
        let claim = claim.to_string();
        let is_for_it = move |[_, held, of]: &&[Name; 3]| **held == claim || held.is_empty() && Some(of) == class;
        self.0.iter().filter(is_for_it).map(|[name, ..]| name)
    }
}

impl Api {
    /// From the API server's cache, which spares etcd. `None` from a server that prints no such table.
    pub(crate) async fn volume_rows(&self) -> Result<Option<VolumeRows>, ReadError> {
        let request = |collection: Request| {
            let (mut head, body) = collection.list(&ListParams::default().match_any())?.into_parts();
            head.uri = format!("{}&includeObject=None", head.uri).parse().unwrap_or(head.uri);
            head.headers.insert(ACCEPT, AS_TABLE);
            Ok(http::Request::from_parts(head, body))
        };
        let body = self.get("list", Kind::Volume, None, PAGE_DEADLINE, request, |body| body.collect_bytes()).await;
        Ok(VolumeRows::parse(&body.map_err(|refusal| refusal.error)?))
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
