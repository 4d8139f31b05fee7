//! Why a read gave no answer.

use std::time::Duration;

use crate::{model::Kind, source::call::Fault};

/// A `Retry-After` beyond this is cut short, so that one bad header cannot stop the view for long.
const LONGEST_RETRY_AFTER: Duration = Duration::from_secs(30);

#[derive(Clone, Debug, thiserror::Error)]
pub enum ReadError {
    #[error("no cluster to read: {0}. Give --kubeconfig, or --snapshot")]
    NoCluster(String),
    #[error("missing permission: {verb} {resource} {scope}")]
    Forbidden { verb: &'static str, resource: String, scope: String },
    #[error("the cluster does not serve {0}")]
    NotServed(&'static str),
    #[error("the version that {0} were read from has expired")]
    Expired(&'static str),
    #[error("cannot {verb} {resource}: {why}")]
    Failed { verb: &'static str, resource: &'static str, why: String },
}

/// An error, and how long the API server asks to be left alone after it.
#[derive(Clone, Debug)]
pub(super) struct Refusal {
    pub error: ReadError,
    pub retry_after: Option<Duration>,
}

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Self {
        Self { error, retry_after: None }
    }
}

impl Refusal {
    pub fn failed(verb: &'static str, kind: Kind, why: impl ToString) -> Self {
        ReadError::Failed { verb, resource: kind.plural(), why: why.to_string() }.into()
    }

    pub fn of(fault: Fault, verb: &'static str, kind: Kind, namespace: Option<&str>) -> Self {
        let error = match fault {
            _ if fault.is_missing_permission(verb) => ReadError::Forbidden {
                verb,
                resource: format!("{}.{}", kind.plural(), kind.group()).trim_end_matches('.').into(),
                scope: namespace.map_or("in the whole cluster".into(), |namespace| format!("in namespace {namespace}")),
            },
            Fault::Refused { code: 404, .. } => ReadError::NotServed(kind.plural()),
            Fault::Refused { code: 410, .. } => ReadError::Expired(kind.plural()),
            _ => ReadError::Failed { verb, resource: kind.plural(), why: fault.to_string() },
        };
        let retry_after = if let Fault::Refused { retry_after, .. } = fault { retry_after } else { None };
        Self { error, retry_after: retry_after.map(|pause| pause.min(LONGEST_RETRY_AFTER)) }
    }
}

/// Why the view could not be shown to be up to date.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Unconfirmed {
    #[error(transparent)]
    Api(ReadError),
    #[error("its view of {} is being read again", .0.plural())]
    Relisting(Kind),
    #[error("its view of {} did not catch up in time", .0.plural())]
    Late(Kind),
}
