//! The answer to the scheduler's filter call. No I/O.

use std::time::Instant;

use serde::Deserialize;
use serde_json::{json, value::RawValue};

use super::offers::Choice;
use crate::{
    checks::node::{Rule, any_node::AnyNode},
    cluster::{Cluster, NodeId},
    engine::{Context, limits},
    finding::Renderer,
    judge::{Verb, with_node_filter},
    model::{Bounded, Key, Kind, Pod, Subject},
    server::app::App,
};

const MAX_POD: usize = 4 << 20;
/// Twenty times the most that Kubernetes supports.
pub(super) const MAX_NODES: usize = 100_000;
type Many<T> = Bounded<T, MAX_NODES>;

/// Names are borrowed, which works only for those with no escapes. They can therefore be written back as they are.
#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct FilterArgs<'a> {
    #[serde(borrow, alias = "pod")]
    pod: &'a RawValue,
    #[serde(borrow, alias = "nodes")]
    nodes: Option<NodeList<'a>>,
    #[serde(borrow, alias = "nodenames", alias = "nodeNames")]
    node_names: Option<Many<&'a str>>,
}

#[derive(Deserialize)]
struct NodeList<'a> {
    #[serde(borrow, default)]
    items: Many<&'a RawValue>,
}

#[derive(Deserialize)]
pub(super) struct Named<'a> {
    #[serde(borrow)]
    pub metadata: NameAndUid<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct NameAndUid<'a> {
    name: &'a str,
    pub uid: &'a str,
}

#[derive(Default)]
pub struct Filtered {
    pub json: Vec<u8>,
    /// Nodes were offered, and none passed.
    pub is_refusal: bool,
    pub(super) awaited: Option<Awaited>,
    pub(super) pod: Key,
}

/// What may change the answer soon. Its hash tells one such thing from another.
#[derive(Hash, PartialEq)]
pub(super) enum Awaited {
    /// The pod names a claim that the view lacks.
    Claim(Key),
    /// Another pod with the same disk is about to get a node.
    Offer(Instant),
}

pub(super) fn parse_pod(raw: &RawValue) -> Result<Pod, String> {
    if raw.get().len() > MAX_POD || !raw.get().starts_with('{') {
        return Err("Pod must be an object of at most 4 MiB".into());
    }
    let mut pod: Pod = serde_json::from_str(raw.get()).map_err(|error| format!("Pod: {error}"))?;
    if pod.key.namespace.is_empty() {
        pod.key.namespace = "default".into();
    }
    Ok(pod)
}

/// Why no node can be checked for this pod now.
pub(super) fn obstacle(app: &App, pod: &Pod) -> Option<String> {
    app.view
        .health()
        .fault()
        .or_else(|| limits::exceeded_by_pod(pod))
        .map(|why| format!("volfit cannot check this pod: {why}"))
}

/// Each node's reason, as an index into a list of JSON strings that says also whether eviction could cure it.
pub(super) fn test_nodes(
    app: &App,
    cluster: &Cluster,
    pod: &Pod,
    verb: Verb,
    ids: &[Option<NodeId>],
) -> (Vec<Option<usize>>, Vec<(String, bool)>) {
    let policy = app.policy.load();
    let subject = Subject::new(Kind::Pod, &pod.key);
    let binder = app.binder.as_ref().filter(|_| verb != Verb::Preempt);
    let given_up_on = binder.map_or_else(Vec::new, |binder| binder.attempts.given_up(cluster, pod));
    with_node_filter(Context::new(cluster, &policy.settings), pod, verb, &given_up_on, |filter| {
        let unseen_rule = Rule::Exists(AnyNode);
        let rules: Vec<&Rule> = filter.rules().chain([&unseen_rule]).collect();
        let unseen = (verb != Verb::Assist).then_some(rules.len() - 1);
        let mut failures: Vec<_> =
            ids.iter().map(|node_id| node_id.map_or(unseen, |node_id| filter.first_failure(node_id))).collect();
        filter.relax(&mut failures);
        let mut reasons = vec![(String::new(), false); rules.len()];
        for &at in failures.iter().flatten() {
            if reasons[at].0.is_empty() {
                reasons[at] = (
                    json!(rules[at].filter_reason(Renderer::new(&subject, policy.detail))).to_string(),
                    rules[at].yields_to_eviction(),
                );
            }
        }
        (failures, reasons)
    })
}

/// Answers `/filter` or `/assist`. `Err` says what is wrong with the request.
pub fn filter(app: &App, body: &[u8], verb: Verb) -> Result<Filtered, String> {
    let text = str::from_utf8(body).map_err(|error| error.to_string())?;
    let args: FilterArgs = serde_json::from_str(text).map_err(|error| error.to_string())?;
    let pod = parse_pod(args.pod)?;
    let (names, whole_nodes) = match (args.node_names, args.nodes) {
        (Some(names), _) => (names.0, None),
        (None, Some(NodeList { items })) => {
            let names = items.iter().map(|node| serde_json::from_str(node.get()).map(|node: Named| node.metadata.name));
            (names.collect::<Result<_, _>>().map_err(|error| format!("Nodes: {error}"))?, Some(items.0))
        }
        (None, None) => return Err("it has neither NodeNames nor Nodes".into()),
    };
    let cluster = app.view.cluster.read();
    let ids: Vec<_> = names.iter().map(|name| cluster.nodes.id_of(name)).collect();
    let obstacle = obstacle(app, &pod);
    let may_choose = obstacle.is_none() && app.view.is_live();
    let (mut failures, mut reasons) = match (obstacle, verb) {
        (None, _) => test_nodes(app, &cluster, &pod, verb, &ids),
        (Some(_), Verb::Assist) => (vec![None; names.len()], Vec::new()),
        (Some(why), _) => {
            return Ok(Filtered { json: json!({"Error": why}).to_string().into(), ..Filtered::default() });
        }
    };
    let mut awaited = pod.claim_keys().find(|claim| cluster.claims.get(claim).is_none()).map(Awaited::Claim);
    if may_choose && pod.spec.uses_claims() && failures.contains(&None) {
        let passing: Vec<NodeId> =
            ids.iter().zip(&failures).filter_map(|(id, failure)| id.filter(|_| failure.is_none())).collect();
        let choice = app.offers.choose(Context::new(&cluster, &app.policy.load().settings), &pod, &passing);
        for (id, failure) in ids.iter().zip(&mut failures).filter(|_| choice != Choice::Any) {
            *failure = failure.or((id.map(Choice::Only) != Some(choice)).then_some(reasons.len()));
        }
        let why = match choice {
            Choice::Undecided(made) => {
                awaited = Some(Awaited::Offer(made));
                "node(s) must wait until another pod with the same disk has its node"
            }
            _ => "node(s) are not where another pod with the same disk is going",
        };
        reasons.push((json!(why).to_string(), false));
    }
    drop(cluster);

    let mut json = String::with_capacity(
        body.len() + failures.iter().flatten().map(|at| reasons[*at].0.len() + 1).sum::<usize>() + 128,
    );
    let passed = (0..names.len()).filter(|at| failures[*at].is_none());
    match whole_nodes {
        Some(nodes) => write_list(&mut json, r#"{"Nodes":{"items":["#, passed.map(|at| [nodes[at].get()]), "]}"),
        None => write_list(&mut json, r#"{"NodeNames":["#, passed.map(|at| ["\"", names[at], "\""]), "]"),
    }
    for (start, may_evict) in [(r#","FailedNodes":{"#, true), (r#","FailedAndUnresolvableNodes":{"#, false)] {
        let failed = names.iter().zip(&failures).filter_map(|(name, failure)| Some((name, &reasons[(*failure)?])));
        write_list(
            &mut json,
            start,
            failed.filter(|(_, it)| it.1 == may_evict).map(|(name, it)| ["\"", name, "\":", &it.0]),
            "}",
        );
    }
    json.push('}');
    Ok(Filtered {
        json: json.into(),
        is_refusal: !names.is_empty() && failures.iter().all(Option::is_some),
        awaited,
        pod: pod.key,
    })
}

fn write_list<'a, const N: usize>(
    json: &mut String,
    start: &str,
    items: impl Iterator<Item = [&'a str; N]>,
    end: &str,
) {
    json.push_str(start);
    for (at, parts) in items.enumerate() {
        json.push_str(if at == 0 { "" } else { "," });
        json.extend(parts);
    }
    json.push_str(end);
}
