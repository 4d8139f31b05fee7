//! `volfit what-if`.

use super::{
    args::{Format, WhatIf},
    exit::{Failure, Found},
    load::{Extra, Session},
    question::{Asked, hint},
    terminal,
};
use crate::{
    cluster::Cluster,
    diagnose::Scenario,
    model::{Kind, Name},
    output::ForecastText,
};

pub async fn run(args: WhatIf) -> Result<Found, Failure> {
    let session = Session::open(args.context).await?;
    let changes_nodes = args.drain.len() + args.drain_selector.len() + args.remove_label.len() + args.taint.len() > 0;
    let asked = if changes_nodes { Asked::NodeChange } else { Asked::Survey };
    let helpful: &[Kind] =
        if args.drain.is_empty() && args.drain_selector.is_empty() { &[] } else { &[Kind::DisruptionBudget] };
    let cluster = session
        .cluster(Extra { helpful, required: &Kind::WORKLOADS, evidence: true, asked, ..Extra::default() })
        .await?;
    let scenario = Scenario {
        drain: args.drain,
        drain_selectors: args.drain_selector,
        remove_labels: args.remove_label,
        taints: args.taint,
        on: args.on.unwrap_or_default(),
        delete_classes: args.delete_class,
    };
    check_names(&scenario, &cluster)?;
    let mut forecast =
        ForecastText::new(scenario.forecast(&cluster, &session.policy.settings), &cluster, session.policy.detail);
    // The change has not been made, so there is nothing yet for a command to undo.
    let findings =
        forecast.stranded.iter_mut().chain(&mut forecast.cannot_grow).flat_map(|it| &mut it.outcome.findings);
    findings.for_each(|finding| finding.commands = Default::default());
    terminal::answer(args.output, &forecast, |page| forecast.write(page, args.output == Format::Text))?;
    Ok(Found::fault_if(
        !forecast.held_by.is_empty()
            || [&forecast.stranded, &forecast.cannot_grow, &forecast.unknown].iter().any(|it| !it.is_empty()),
    ))
}

/// A slip in a name would change nothing, and so pass for a safe change.
fn check_names(scenario: &Scenario, cluster: &Cluster) -> Result<(), String> {
    let check = |what: &str, names: &[Name], known: Vec<&Name>| match names.iter().find(|name| !known.contains(name)) {
        None => Ok(()),
        Some(name) => Err(format!("there is no {what} {:?}{}", name.as_str(), hint(name, known))),
    };
    check("node", &scenario.drain, cluster.nodes.names().collect())?;
    check("node label", &scenario.remove_labels, cluster.nodes.label_keys().collect())?;
    check("StorageClass", &scenario.delete_classes, cluster.classes.iter().map(|class| &class.name).collect())?;
    let mut selectors = scenario.drain_selectors.iter().chain([&scenario.on]).filter(|selector| !selector.0.is_empty());
    match selectors.find(|selector| cluster.nodes.meeting_all(&selector.0).is_empty()) {
        Some(selector) => {
            Err(format!("no node matches {}", selector.0.iter().map(ToString::to_string).collect::<Vec<_>>().join(",")))
        }
        None => Ok(()),
    }
}
