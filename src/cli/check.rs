//! `volfit check`.

use std::collections::BTreeMap;

use super::{
    args::{Check, CheckFormat},
    check_server::ask_webhook,
    check_stored::{StoredObjects, list_operations, operation_note},
    exit::{Failure, Found},
    kustomize,
    load::{Extra, Session},
    question::Asked,
    terminal,
};
use crate::{
    checks::REASONS,
    diagnose::{Explanation, release_notes},
    engine::Context,
    finding::Verdict,
    judge::{Judged, judge_release},
    model::{Kind, Object, Operation, Place, Update},
    output::{self, Outcome},
    source::files::{self, Origin},
};

pub async fn run(args: Check) -> Result<Found, Failure> {
    args.context.cluster.expect_one_standard_input(&args.files)?;
    let session = Session::open(args.context).await?;
    let namespace = session.namespace(args.namespace);
    let (mut objects, mut places, mut texts, mut passed_over) = (Vec::new(), Vec::new(), Vec::new(), BTreeMap::new());
    let mut keep = |object: Object, json: &str, place: Place| {
        objects.push(object);
        places.push(place);
        texts.push(json.to_owned());
    };
    let (descriptors, mut summaries) = (&session.policy.workloads, Vec::new());
    for path in &args.files {
        summaries.push(files::read_described(path, Origin::Manifests, &namespace, descriptors, &mut keep)?);
    }
    if let Some(folder) = &args.kustomize {
        let (built, place) = (kustomize::build(folder)?, kustomize::place_of(folder));
        let name = format!("the output of kubectl kustomize {}", folder.display());
        let mut keep = |object: Object, json: &str, _| keep(object, json, place.clone());
        summaries.push(files::read_stream(built.as_slice(), &name, &namespace, descriptors, &mut keep)?);
    }
    for (kind, count) in summaries.into_iter().flat_map(|it| it.passed_over) {
        *passed_over.entry(kind).or_default() += count;
    }
    let (mut outcomes, has_fault) = match session.api.as_ref().filter(|_| args.server) {
        Some(api) => ask_webhook(api, &objects, &texts, places, args.strict).await?,
        None => judge(&session, &objects, &texts, places, args.strict).await?,
    };
    session.aim_commands(outcomes.iter_mut().flat_map(|it| &mut it.findings).map(|it| &mut it.commands));

    let summary = output::tally(&outcomes) + &list_operations(&outcomes) + &output::passed_over(&passed_over);
    match args.output {
        CheckFormat::Text => terminal::text(&terminal::page(|page| {
            output::write_outcomes(page, &outcomes);
            summary.lines().for_each(|line| page.prose(line));
        }))?,
        CheckFormat::Yaml => terminal::yaml(&output::to_check_json(&outcomes, &passed_over))?,
        CheckFormat::Json => terminal::json(&output::to_check_json(&outcomes, &passed_over))?,
        CheckFormat::Sarif => terminal::json(&output::to_sarif(&outcomes, args.strict, &REASONS))?,
    }
    if outcomes.is_empty() && args.output != CheckFormat::Text {
        terminal::note(&summary);
    }
    Ok(Found::fault_if(has_fault))
}

/// Also says whether anything makes the command fail.
async fn judge(
    session: &Session,
    objects: &[Object],
    texts: &[String],
    places: Vec<Place>,
    is_strict: bool,
) -> Result<(Vec<Outcome>, bool), Failure> {
    let updated: Vec<Kind> = Kind::WORKLOADS
        .into_iter()
        .chain([Kind::ReplicaSet])
        .filter(|kind| objects.iter().any(|it| bears_on(*kind, it)))
        .collect();
    let (mut stored, settings) = (StoredObjects::named_by(objects), &session.policy.settings);
    let extra = Extra { helpful: &updated, asked: Asked::Release(objects), ..Extra::default() };
    let mut cluster = session.cluster_showing(extra, |object, json| stored.see(object, json)).await?;
    let updates = objects.iter().zip(texts).map(|(object, text)| stored.update(object, text).map(Update::compacted));
    let updates = updates.collect::<Result<Vec<_>, _>>()?;
    let judged = judge_release(&mut cluster, settings, objects, &updates).into_iter();
    let mut has_fault = false;
    let outcomes =
        judged.zip(objects.iter().zip(&updates).zip(places)).filter_map(|(judged, ((object, update), place))| {
            let Judged { subject, judgement, operation } = judged?;
            let kind = subject.kind;
            // Operators' resources are not listed.
            let is_known = operation != Operation::Create
                || !cluster.unreadable.contains(&kind) && !matches!(kind, Kind::Custom(_));
            let policy = session.policy.in_namespace(&cluster, &subject.key.namespace);
            let notes = release_notes(Context::new(&cluster, settings), object);
            let explanation = Explanation { notes, ..Explanation::new(subject, policy.heeded(judgement)) };
            let mut outcome = Outcome { place: Some(place), ..Outcome::new(&explanation, policy.detail) };
            has_fault |= is_strict && outcome.verdict == Verdict::Unknown;
            outcome.operation = is_known.then_some(operation);
            outcome.notes.extend(operation_note(kind, operation, update));
            for finding in &outcome.findings {
                let by_verdict = is_strict || finding.verdict == Verdict::Unsatisfiable;
                let fails = policy.refuses(finding.reason, by_verdict);
                has_fault |= fails;
                outcome.notes.extend((fails != by_verdict).then(|| output::policy_note(finding.reason, fails)));
            }
            Some(outcome)
        });
    Ok((outcomes.collect(), has_fault))
}

/// Whether stored workloads of this kind could be the object's old self or its owner, go with its release, or bind its claim.
fn bears_on(kind: Kind, object: &Object) -> bool {
    let may_be_renamed = |kind| matches!(kind, Kind::Deployment | Kind::StatefulSet);
    match object {
        Object::Claim(claim) => claim.owners().any(|it| it.kind == kind.name()),
        Object::Workload(it) => {
            let is_of_release = kind == Kind::StatefulSet && it.labels.are_from_helm();
            it.kind == kind
                || is_of_release
                || it.template.node.is_some()
                || may_be_renamed(kind) && may_be_renamed(it.kind) && !it.mounts.is_empty()
        }
        Object::Pod(it) => it.node.is_some() && it.spec.uses_claims(),
        _ => false,
    }
}
