//! `volfit doctor`.

use serde_json::json;

use super::{
    args::Doctor,
    exit::{Failure, Found},
    inquire::inquire,
    load::{Extra, Session},
    measure::measure,
    question::{Asked, expect_namespace},
    terminal, webhook_probe,
};
use crate::{
    cluster::static_classes,
    diagnose::checkup,
    engine::Context,
    finding::{Finding, Severity},
    model::{Kind, Name, Subject},
    output::{self, Problem},
};

pub async fn run(args: Doctor) -> Result<Found, Failure> {
    let session = Session::open(args.context).await?;
    let scope = args.namespace.as_deref();
    let extra = Extra {
        required: &Kind::WORKLOADS,
        evidence: true,
        namespace: scope,
        asked: Asked::Survey,
        ..Extra::default()
    };
    let mut cluster = session.cluster(extra).await?;
    scope.map(|namespace| expect_namespace(&cluster, namespace)).transpose()?;
    if let Some(api) = &session.api {
        measure(api, &mut cluster, |claim| scope.is_none_or(|it| claim.namespace == it)).await;
    }
    let denied = session.policy.would_deny(&cluster);
    let look = |cx: Context| checkup(cx, denied.clone());
    let mut found = inquire(session.api.as_ref(), &mut cluster, &session.policy.settings, scope, look).await;
    found.retain(|(subject, _)| scope.is_none_or(|namespace| cluster.namespace_of(subject) == namespace));
    let stocks = if scope.is_some() { Vec::new() } else { static_classes(&cluster) };
    let problem = |(subject, finding): &(Subject, Finding)| {
        let severity = session.policy.in_namespace(&cluster, &subject.key.namespace).severity(finding)?;
        Some(Problem { severity, ..Problem::new(subject, finding) })
    };
    let mut problems: Vec<Problem> = found.iter().filter_map(problem).collect();
    let mut webhook_passes = None;
    if let Some(api) = &session.api {
        let probed = webhook_probe::run(&api.client, &session.namespace(args.namespace), &cluster).await;
        webhook_passes = probed.as_ref().ok().copied();
        let found = probed.err().and_then(|it| problem(&(Subject::global(Kind::Class, &Name::new()), it.finding())));
        problems.extend(found.map(|it| Problem { object: format!("webhook {}", webhook_probe::WEBHOOK), ..it }));
    }
    problems.sort_by_key(|problem| problem.severity);
    session.aim_commands(problems.iter_mut().map(|it| &mut it.commands));
    let mut answer = json!({"findings": problems, "staticClasses": stocks});
    if session.api.is_some() {
        answer["webhookPasses"] = webhook_passes.is_some().into();
    }
    terminal::answer(args.output, &answer, |page| {
        if let Some(sentence) = webhook_passes {
            page.prose(sentence);
        }
        output::write_problems(page, &problems, &stocks)
    })?;
    Ok(Found::fault_if(problems.iter().any(|problem| problem.severity == Severity::Error)))
}
