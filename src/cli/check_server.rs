//! `volfit check --server`: the installed webhook's answer to a dry run of each object.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{
    check_stored::operation_note,
    exit::Failure,
    terminal,
    webhook_probe::{DryRun, dry_run_patiently},
};
use crate::{
    checks::{REASONS, change::is_risk, claim::not_found::CLAIM_NOT_FOUND, errors::as_said},
    diagnose::Explanation,
    finding::{Detail, Judgement, Verdict},
    model::{Delivery, Key, Kind, LastApply, Object, Operation, Place, Subject, Update, one_line},
    output::{self, Outcome},
    server::PROBE_SILENT,
    source::live::{Api, single::Reply},
};

struct Trial {
    operation: Option<Operation>,
    /// `None` if nothing was sent.
    reply: Option<Reply>,
    note: Option<String>,
}

fn is_sent(kind: Kind) -> bool {
    kind.is_judged()
        || matches!(kind, Kind::ReplicaSet | Kind::Volume | Kind::Class | Kind::AttributesClass | Kind::Driver)
}

/// `texts` has each object's JSON. Also says whether anything makes the command fail.
pub(super) async fn ask_webhook(
    api: &Api,
    objects: &[Object],
    texts: &[String],
    places: Vec<Place>,
    is_strict: bool,
) -> Result<(Vec<Outcome>, bool), Failure> {
    let ids: Vec<(Kind, Key)> = objects.iter().map(Object::id).collect();
    let namespaces: BTreeSet<&str> =
        ids.iter().filter(|(kind, _)| kind.is_judged()).map(|(_, key)| key.namespace.as_str()).collect();
    for namespace in namespaces {
        expect_answers(api, namespace).await?;
    }
    // A dry run stores nothing, so the webhook cannot see the rest of the release.
    let brings_storage = ids.iter().any(|(kind, _)| matches!(kind, Kind::Class | Kind::Volume));
    let (mut outcomes, mut has_fault) = (Vec::new(), false);
    for (((kind, key), text), place) in ids.iter().zip(texts).zip(places).filter(|(((kind, _), _), _)| is_sent(*kind)) {
        let Trial { operation, reply, note } = dry_run(api, *kind, key, serde_json::from_str(text)?).await?;
        if !kind.is_judged() && reply.as_ref().is_none_or(|it| it.status != 422) {
            continue;
        }
        let empty = Outcome::new(&Explanation::new(Subject::new(*kind, key), Judgement::default()), Detail::Full);
        let mut outcome = Outcome { place: Some(place), operation, ..empty };
        let Some(reply) = reply else {
            outcomes.push(Outcome { notes: Vec::from_iter(note), ..outcome });
            continue;
        };
        let message = (!reply.status.is_success()).then(|| reply.message());
        let denial = message.as_deref().and_then(|it| it.split_once(".volfit.internal\" denied the request: "));
        outcome.findings =
            output::findings_in(denial.map(|(_, text)| text), &reply.warnings, !brings_storage, &REASONS);
        let risks = outcome.findings.iter_mut().filter(|it| it.verdict == Verdict::Blocked && is_risk(it.reason));
        risks.for_each(|it| it.verdict = Verdict::Risky);
        let claims = ids.iter().filter(|(kind, it)| *kind == Kind::Claim && it.namespace == key.namespace);
        let quoted: Vec<String> = claims.map(|(_, claim)| format!("claim \"{}\"", claim.name)).collect();
        outcome
            .findings
            .retain(|it| it.reason != CLAIM_NOT_FOUND || !quoted.iter().any(|claim| it.message.contains(claim)));
        outcome
            .notes
            .extend(reply.warnings.iter().filter(|it| it.starts_with(output::UNCHECKED)).map(|it| one_line(it, 300)));
        if let Some(message) = message.as_ref().filter(|_| denial.is_none()) {
            outcome.notes.push(format!("The API server refuses the dry run, and says: {}", as_said(message, 950)));
            has_fault = true;
        }
        let unknown = (!outcome.notes.is_empty()).then_some(Verdict::Unknown);
        outcome.verdict = outcome.findings.iter().map(|it| it.verdict).chain(unknown).max().unwrap_or_default();
        has_fault |= outcome.verdict >= if is_strict { Verdict::Risky } else { Verdict::Unsatisfiable };
        outcome.notes.extend(note);
        outcomes.push(outcome);
    }
    if brings_storage {
        terminal::note("note: the webhook cannot see the classes and volumes among these manifests, and may miss them");
    }
    Ok((outcomes, has_fault))
}

/// Silence would otherwise pass for `fits`.
async fn expect_answers(api: &Api, namespace: &str) -> Result<(), Failure> {
    match dry_run_patiently(&api.client, namespace).await {
        Ok(DryRun::Answered(answer)) if !answer.contains(PROBE_SILENT) => Ok(()),
        Ok(DryRun::Answered(_)) => {
            Err(format!("volfit gives no warnings in namespace {namespace:?}: its mode there is off or audit").into())
        }
        Ok(DryRun::Unnoticed(why)) => {
            Err(format!("no volfit answers a dry run in namespace {namespace:?}: {why}").into())
        }
        Err(why) => Err(format!("cannot tell whether volfit answers, which takes a dry run of a claim: {why}").into()),
    }
}

/// Sends what the tool that applies the manifest would send. The operation is unknown if the object may not be read.
async fn dry_run(api: &Api, kind: Kind, key: &Key, mut manifest: Value) -> Result<Trial, Failure> {
    // An item of a typed list need not name its kind.
    if manifest["kind"].is_null() && manifest.is_object() {
        (manifest["apiVersion"], manifest["kind"]) = (kind.api_version().into(), kind.name().into());
    }
    let is_named = manifest["metadata"]["name"].is_string();
    let found = if is_named { Some(api.read(kind, key, &manifest).await?) } else { None };
    let is_known = found.as_ref().is_none_or(|it| it.status.is_success() || it.status == 404);
    let stored =
        found.filter(|it| it.status.is_success()).map_or(Ok(Value::Null), |it| serde_json::from_str(&it.body))?;
    let update = Update::new(kind, manifest, stored, false);
    let Update { manifest, stored, delivery, .. } = &update;
    let create = async || -> Result<Reply, Failure> {
        let mut reply = api.try_creating(kind, key, manifest).await?;
        // Validation and admission come before the name is found to be taken.
        if reply.status == 409 {
            reply.status = http::StatusCode::OK;
        }
        Ok(reply)
    };
    let (operation, reply) = match delivery {
        Delivery::Skip(_) => (Some(Operation::Skip), None),
        // Sending these takes an administrator's rights, and only an update of one can be at fault.
        _ if !kind.is_judged() && stored.is_null() => (None, None),
        Delivery::Recreate(_) if !is_known => (None, Some(create().await?)),
        _ if !is_known => match api.try_applying(kind, key, manifest, "volfit").await? {
            reply if reply.status == 403 => (None, Some(api.try_creating(kind, key, manifest).await?)),
            reply if reply.status == 422 && matches!(delivery, Delivery::RecreateIfRefused(_)) => {
                (Some(Operation::Recreate), Some(create().await?))
            }
            reply => (None, Some(reply)),
        },
        _ if stored.is_null() => (Some(Operation::Create), Some(create().await?)),
        Delivery::Recreate(_) => (Some(Operation::Recreate), Some(create().await?)),
        Delivery::Overwrite => {
            let mut whole = manifest.clone();
            whole["metadata"]["resourceVersion"] = stored["metadata"]["resourceVersion"].clone();
            (Some(Operation::Update), Some(api.try_replacing(kind, key, &whole).await?))
        }
        Delivery::Apply | Delivery::RecreateIfRefused(_) => {
            let reply = match LastApply::of(stored) {
                Some(LastApply { manager: Some(manager), .. }) => {
                    api.try_applying(kind, key, manifest, &manager).await?
                }
                // A custom resource takes no strategic merge patch.
                Some(last) if !matches!(kind, Kind::Custom(_)) => {
                    api.try_patching(kind, key, &last.patch_to(manifest)).await?
                }
                _ => api.try_applying(kind, key, manifest, "volfit").await?,
            };
            match reply.status == 422 && *delivery != Delivery::Apply {
                true => (Some(Operation::Recreate), Some(create().await?)),
                false => (Some(Operation::Update), Some(reply)),
            }
        }
    };
    Ok(Trial { note: operation.and_then(|it| operation_note(kind, it, &update)), operation, reply })
}
