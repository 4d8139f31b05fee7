//! `/validate`. Whatever goes wrong here, the request is admitted.

use std::{
    panic::AssertUnwindSafe,
    sync::Arc,
    time::{Duration, Instant},
};

use futures_util::{FutureExt, future::join_all};

use super::{
    confirm::confirmed,
    deletion::{read_owners, rescue},
    judging::{Circumstances, Judging},
    reader::detail_for,
    review::{Answer, JudgedRequest, ParsedReview, Scaling, Status, read},
    update::stored_workload,
};
use crate::{
    finding::{Detail, Finding, FindingText, Reason, Renderer, Verdict},
    model::{Access, Kind, Subject, one_line},
    output,
    policy::{Action, AdmissionDecision, Mode, Operation, Policy, is_service_account},
    server::{
        app::App,
        http::Refused,
        incoming::Incoming,
        unknown::{Unknown, UnknownCause},
    },
};

/// A dry run of a claim with this name is answered with a warning in every mode, which is how `doctor` tests the path.
pub const PROBE_NAME: &str = "volfit-doctor-probe";
pub const PROBE_ANSWER: &str = "volfit is answering";
pub(crate) const PROBE_SILENT: &str = " (it gives no warnings in this namespace)";
pub(crate) const PROBE_FRESH: &str = "its view is fresh";

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(3);
/// Kept back from the API server's timeout for the answer's way home.
const MARGIN: Duration = Duration::from_millis(400);

pub(crate) async fn validate(call: Incoming) -> Result<Vec<u8>, Refused> {
    let (uid, parsed) = call.work(|app, body| read(body, &app.policy.load())).await??;
    let deadline = call.arrived + timeout(call.uri.query()).saturating_sub(MARGIN);
    let app = call.app;
    drop(call.body);
    let policy = app.policy.load_full();
    let request = match parsed {
        ParsedReview::NotOurs => Ok(None),
        ParsedReview::Unreadable(subject, why) => Err((subject, why)),
        ParsedReview::Judged(mut request) => {
            read_owners(&app, &mut request, deadline).await;
            Ok(Some(*request))
        }
        ParsedReview::Scaling(scaling) => scaled(&app, &policy, *scaling, deadline).await,
    };
    let answer = match request {
        Ok(None) => Answer { allowed: true, ..Answer::default() },
        Err((subject, why)) => unknown(&app, &policy, &subject, &why),
        Ok(Some(request)) => {
            let (kind, key) = request.object.id();
            let subject = Subject { kind, key };
            if request.is_dry_run && subject.key.name == PROBE_NAME {
                let state = app.view.health().fault().unwrap_or(PROBE_FRESH);
                let is_silent = policy.mode_in(&app.view.cluster.read(), &subject.key.namespace) <= Mode::Audit;
                let silence = if is_silent { PROBE_SILENT } else { "" };
                Answer {
                    allowed: true,
                    warnings: vec![format!("{PROBE_ANSWER}{silence}, and {state}")],
                    ..Answer::default()
                }
            } else {
                let (app, policy) = (Arc::clone(&app), Arc::clone(&policy));
                let judging = Arc::new(Judging { app, policy, request, deadline, is_costly: false.into() });
                let Judging { app, policy, request, .. } = &*judging;
                let decided = AssertUnwindSafe(decide_and_forecast(&judging)).catch_unwind().await;
                match decided.unwrap_or_else(|_| {
                    Err(UnknownCause::InternalError.because("it failed on it, and its log has the cause"))
                }) {
                    Ok((decision, would_deny)) => {
                        let is_silent = decision.action == Action::Admit;
                        let detail = if is_silent { policy.detail } else { detail_for(&judging).await };
                        let mut answer = answer(app, policy, &subject, request, &decision, detail);
                        answer.warnings.extend(would_deny.then(|| output::WOULD_DENY.into()));
                        answer
                    }
                    Err(why) => unknown(app, policy, &subject, &why),
                }
            }
        }
    };
    Ok(answer.into_review(uid))
}

async fn scaled(
    app: &App,
    policy: &Policy,
    scaling: Scaling,
    deadline: Instant,
) -> Result<Option<JudgedRequest>, (Subject, Unknown)> {
    let Subject { kind, key } = &scaling.workload;
    if policy.mode_in(&app.view.cluster.read(), &key.namespace) == Mode::Off {
        return Ok(None);
    }
    let read = tokio::time::timeout_at(deadline.into(), stored_workload(app, *kind, key)).await;
    match read.unwrap_or_else(|_| Err(UnknownCause::UnreadableObject.because("it could not be read in time"))) {
        Ok(stored) => Ok(stored.and_then(|stored| scaling.of(&stored))),
        Err(why) => Err((scaling.workload, why)),
    }
}

pub(crate) fn timeout(query: Option<&str>) -> Duration {
    let seconds = query.and_then(|query| {
        query.split('&').find_map(|pair| pair.strip_prefix("timeout=")?.strip_suffix('s')?.parse().ok())
    });
    seconds.map_or(DEFAULT_TIMEOUT, |seconds: u64| Duration::from_secs(seconds.clamp(1, 30)))
}

/// Also says whether a dry run, which is spared what new storage could cure, would be denied as a real request.
async fn decide_and_forecast(judging: &Arc<Judging>) -> Result<(AdmissionDecision, bool), Unknown> {
    let is_dry_run = judging.request.is_dry_run;
    let decision = decide(judging, is_dry_run).await?;
    let is_spared = is_dry_run
        && decision.action == Action::Warn
        && decision.judgement.findings.iter().any(|it| it.storage_cures());
    let would_deny = is_spared && decide(judging, false).await.is_ok_and(|it| it.action == Action::Deny);
    Ok((decision, would_deny))
}

/// `Err` says why there is no verdict.
async fn decide(judging: &Arc<Judging>, is_dry_run: bool) -> Result<AdmissionDecision, Unknown> {
    let Judging { app, request, deadline, .. } = &**judging;
    Unknown::unless_fresh(app.view.health())?;
    let decision = confirmed(judging, &Circumstances { is_dry_run, access: Vec::new() }).await?;
    if decision.awaited_kinds.is_empty() {
        return Ok(decision);
    }
    let who = request.user.to_subject();
    let review = async |kind: &Kind| {
        let Some(reviewer) = &app.access else { return (*kind, Access::Unknown) };
        let answer = tokio::time::timeout_at((*deadline).into(), reviewer.may_create(&who, *kind)).await;
        (*kind, answer.unwrap_or(Access::Unknown))
    };
    let access = join_all(decision.awaited_kinds.iter().map(review)).await;
    // The first decision took every kind to be forbidden.
    if access.iter().all(|(_, access)| *access == Access::Forbidden) {
        return Ok(decision);
    }
    let reviewed = judging.judge(&Circumstances { is_dry_run, access }).await?.decision;
    // Only the first denial has been confirmed.
    Ok(if reviewed.action == Action::Deny { decision } else { reviewed })
}

fn answer(
    app: &App,
    policy: &Policy,
    subject: &Subject,
    request: &JudgedRequest,
    decision: &AdmissionDecision,
    detail: Detail,
) -> Answer {
    let AdmissionDecision { action, judgement, .. } = decision;
    let lead = judgement.findings.first().map(Finding::reason);
    if let Some(why) = judgement.past_limit.filter(|_| lead.is_none()) {
        return unknown(app, policy, subject, &UnknownCause::OverLimit.because(why));
    }
    let mut answer = record(app, subject, judgement.verdict(), lead, *action);
    let renderer = Renderer::new(subject, detail);
    match action {
        Action::Admit => {}
        Action::Warn => {
            answer.warnings = output::warnings(renderer, judgement);
            answer.warnings.extend(rescue(app, renderer, policy.detail, request, judgement));
        }
        Action::Deny => {
            answer.status = Some(Status {
                code: 400,
                message: output::denial(renderer, judgement, policy.honour_wait, policy.help_url.as_deref()),
            })
        }
    }
    let is_deletion = matches!(request.operation, Operation::Delete | Operation::Discard { .. });
    let may_go_unread =
        *action == Action::Deny && !is_deletion && !request.is_dry_run && is_service_account(&request.user.username);
    if let Some((denials, finding)) = app.denials.as_ref().zip(judgement.findings.first()).filter(|_| may_go_unread) {
        let renderer = Renderer::new(subject, policy.detail.for_event(subject));
        let is_own = request.user.username.split(':').nth(2) == Some(&subject.key.namespace);
        let user =
            one_line(if is_own { &request.user.username } else { "a service account of another namespace" }, 253);
        let text = FindingText::new(renderer, finding);
        let (lead, code) = (format!("A request by {user} was denied: "), format!(" [{}]", text.reason));
        denials.record(subject, output::event_note_between(&lead, &text, &code), Instant::now());
    }
    if let Some(reason) = lead {
        tracing::info!(
            kind = subject.kind.name(),
            namespace = %one_line(&subject.key.namespace, 63),
            name = %one_line(&subject.key.name, 253),
            user = %one_line(&request.user.username, 253),
            dry_run = request.is_dry_run,
            verdict = judgement.verdict().name(),
            reason = reason.code(),
            action = action.name(),
            "decision"
        );
    }
    answer
}

fn unknown(app: &App, policy: &Policy, subject: &Subject, Unknown { cause, why }: &Unknown) -> Answer {
    app.metrics.count_unknown(*cause);
    let mode = policy.mode_in(&app.view.cluster.read(), &subject.key.namespace);
    let action = if mode > Mode::Audit { Action::Warn } else { Action::Admit };
    let warning =
        one_line(&format!("{} this {}, so it is admitted: {why}", output::UNCHECKED, subject.kind.name()), 256);
    if mode != Mode::Off {
        tracing::warn!(
            kind = subject.kind.name(),
            namespace = %one_line(&subject.key.namespace, 63),
            name = %one_line(&subject.key.name, 253),
            verdict = Verdict::Unknown.name(),
            action = action.name(),
            cause = cause.label(),
            why = %one_line(why, 300),
            "decision"
        );
    }
    Answer {
        warnings: Vec::from_iter((action == Action::Warn).then_some(warning)),
        ..record(app, subject, Verdict::Unknown, None, action)
    }
}

/// Counts a decision, and starts its answer.
fn record(app: &App, subject: &Subject, verdict: Verdict, reason: Option<Reason>, action: Action) -> Answer {
    app.metrics.count_decision(subject.kind, verdict, reason, action);
    let annotations = [("verdict", verdict.name()), ("action", action.name())]
        .into_iter()
        .chain(reason.map(|it| ("reason", it.code())));
    Answer { allowed: action != Action::Deny, audit_annotations: annotations.collect(), ..Answer::default() }
}
