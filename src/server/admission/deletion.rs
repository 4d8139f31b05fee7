//! What a review of lost data needs beyond the view: the workloads that own claims, and the rescue for its sender.

use std::{collections::BTreeSet, sync::Arc, time::Instant};

use super::review::JudgedRequest;
use crate::{
    checks::change::data_deleted::DATA_WOULD_BE_DELETED,
    finding::{Detail, FindingText, Judgement, Renderer},
    model::{Claim, Kind, Object, Subject, Workload},
    output,
    policy::{Operation, is_controller_manager, is_service_account},
    server::app::App,
    source::live,
};

/// The kinds that the server may list.
const LISTED: [Kind; 2] = [Kind::Deployment, Kind::StatefulSet];
const MOST_COMMANDS: usize = 3;

/// Reads the workloads that could lie between an operator's resource and its claims, or own a restored claim. Other
/// requests need none. A kind that cannot be read in time is left out, and nothing is concluded from that.
pub(super) async fn read_owners(app: &App, request: &mut JudgedRequest, deadline: Instant) {
    let kinds_of = |claim: &Claim| {
        Vec::from_iter(LISTED.into_iter().filter(|kind| claim.owners().any(|it| it.kind == kind.name())))
    };
    let (namespace, kinds): (_, BTreeSet<Kind>) = match (&request.object, &request.operation) {
        (Object::Claim(it), Operation::Create)
            if it.has_owner && it.volume_name.is_some() && !is_controller_manager(&request.user.username) =>
        {
            (&it.key.namespace, kinds_of(it).into_iter().collect())
        }
        (Object::Custom(it), Operation::Delete) => (
            &it.key.namespace,
            app.view.cluster.read().claims.starting_at(&it.key.namespace, "").flat_map(|it| kinds_of(it)).collect(),
        ),
        _ => return,
    };
    let Some(api) = &app.api else { return request.listed.extend(kinds) };
    for kind in kinds {
        let mut found: Vec<Arc<Workload>> = Vec::new();
        let read = api.select(kind, Some(namespace), &[], |raw| {
            if let Some(Object::Workload(it)) = live::parse(kind, raw) {
                found.push(it.into());
            }
        });
        if matches!(tokio::time::timeout_at(deadline.into(), read).await, Ok(Ok(true))) {
            request.owners.extend(found);
            request.listed.push(kind);
        }
    }
}

/// The commands that save what an admitted request destroys, each as a warning that is never broken. A person's
/// request also leaves them in an Event on the claim, as warnings scroll away.
pub(super) fn rescue(
    app: &App,
    renderer: Renderer,
    event_detail: Detail,
    request: &JudgedRequest,
    judgement: &Judgement,
) -> Vec<String> {
    let Some(finding) = judgement.findings.iter().find(|it| it.reason() == DATA_WOULD_BE_DELETED) else {
        return Vec::new();
    };
    let commands = |renderer: Renderer| {
        let all =
            finding.check.words(renderer, finding).commands.into_iter().filter(|_| renderer.detail != Detail::Tenant);
        Vec::from_iter(all.take(MOST_COMMANDS).filter_map(|it| it.line(&[])))
    };
    let can_be_saved = !finding.check.words(renderer, finding).commands.is_empty();
    let user = &request.user.username;
    // A namespace that is being deleted takes no new Events.
    let is_recorded = can_be_saved
        && !request.is_dry_run
        && !is_service_account(user)
        && !is_controller_manager(user)
        && !matches!((&request.object, &request.operation), (Object::Namespace(_), _) | (_, Operation::Create));
    if let Some((events, claim)) = app.denials.as_ref().zip(finding.claim()).filter(|_| is_recorded) {
        let renderer = Renderer::new(renderer.subject, event_detail);
        let command = commands(renderer).first().map_or(String::new(), |it| format!(" Run: {it}"));
        let note = output::event_note_between("", &FindingText::new(renderer, finding), &command);
        events.record_deletion(&Subject::new(Kind::Claim, &claim.key), claim.uid.clone(), note, Instant::now());
    }
    commands(renderer).iter().map(|it| format!("To keep the data: {it}")).collect()
}
