//! `volfit demo`: the real server, on an example cluster, asked over TLS, and then `explain` of what breaks there later.

use std::{collections::BTreeMap, sync::Arc};

use anstyle::{AnsiColor, Style};
use kube::{Client, Config};
use rustls::pki_types::{CertificateDer, pem::PemObject};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use super::{exit::Failure, serve::Signals, terminal};
use crate::{
    cluster::Cluster,
    control::certs,
    diagnose::explain_object,
    engine::Context,
    model::{Key, Kind, Object, Place, Subject},
    output::{self, Outcome},
    policy::Policy,
    server::{self, App, listener, tls},
    source::{View, files},
};

const BOLD: Style = Style::new().bold();
const INCIDENTS: [(&str, Kind, &str); 5] = [
    ("Provisioning: a claim stays Pending", Kind::Claim, "uploads"),
    ("Mounting: a pod stays in ContainerCreating", Kind::Pod, "media"),
    ("Running: a database's pod stays Terminating", Kind::Pod, "orders-0"),
    ("Growing: a claim keeps its old size", Kind::Claim, "logs"),
    ("Deleting: a claim stays Terminating", Kind::Claim, "scratch"),
];

#[derive(Deserialize)]
struct Situation {
    title: String,
    /// What Kubernetes alone would say.
    kubernetes: String,
    object: Value,
}

pub async fn run(keep: bool) -> Result<(), Failure> {
    let mut cluster = Cluster::default();
    load(&mut cluster, include_str!("cluster.yaml"))?;
    let mut later = cluster.clone();
    load(&mut later, include_str!("incidents.yaml"))?;
    let mut nodes: Vec<_> = cluster.nodes.names().cloned().collect();
    nodes.sort();
    let app = Arc::new(App::new(Arc::new(View::fixed(cluster)), Policy::default()));
    let (authority, pair) = certs::self_signed(&["127.0.0.1".into()])?;
    app.identity.set(&pair)?;
    let socket = TcpListener::bind("127.0.0.1:0").await?;
    let url = format!("https://{}", socket.local_addr()?);
    let acceptor = tls::acceptor(Arc::clone(&app.identity), None)?;
    tokio::spawn(listener::serve(socket, Some(acceptor), server::tls_routes(&app, true), CancellationToken::new()));

    let mut config = Config::new(url.parse()?);
    config.root_cert = Some(vec![CertificateDer::from_pem_slice(authority.as_bytes())?.to_vec()]);
    let client = Client::try_from(config)?;
    terminal::text(&format!("volfit is serving an example cluster of {} nodes at {url}\n", nodes.len()))?;

    let situations: Vec<Situation> = serde_saphyr::from_str(include_str!("situations.yaml"))?;
    for Situation { title, kubernetes, object } in &situations {
        let reply = post(&client, "/validate", &review(object)).await?;
        show(&format!(
            "{BOLD}{title}{BOLD:#}\n  Kubernetes: {kubernetes}\n  volfit:     {}",
            describe(&reply["response"])
        ))?;
    }

    let pod =
        json!({"metadata": {"name": "sender", "namespace": "default"}, "spec": {"nodeSelector": {"role": "load"}}});
    let reply = post(&client, "/filter", &json!({"Pod": pod, "NodeNames": nodes})).await?;
    show(&format!(
        "{BOLD}The scheduler's filter call, for the pod that selects role=load{BOLD:#}\n  {}",
        summarise(&reply, nodes.len())
    ))?;
    explain_incidents(&later)?;

    if let Some(situation) = situations.first().filter(|_| keep) {
        let mut signals = Signals::new()?;
        let body = review(&situation.object);
        terminal::text(&format!(
            "\nStill serving; Ctrl-C stops it. Try:\n\n  curl -sk {url}/validate -H 'content-type: application/json' -d '{body}'\n"
        ))?;
        signals.next().await;
    }
    Ok(())
}

fn load(cluster: &mut Cluster, yaml: &str) -> Result<(), Failure> {
    let mut store = |object: Object, _: &str, _: Place| cluster.apply(object);
    cluster.taken =
        files::read_stream(yaml.as_bytes(), "the example cluster", &"default".into(), &[], &mut store)?.newest;
    Ok(())
}

fn show(paragraph: &str) -> Result<(), Failure> {
    Ok(terminal::text(&terminal::page(|page| {
        [""].into_iter().chain(paragraph.lines()).for_each(|line| page.prose(line))
    }))?)
}

fn explain_incidents(cluster: &Cluster) -> Result<(), Failure> {
    let policy = Policy::default();
    for (title, kind, name) in INCIDENTS {
        let subject = Subject::new(kind, &Key::new("default", name));
        let explanation =
            explain_object(Context::new(cluster, &policy.settings), &subject).ok_or("an example is missing")?;
        let word = if kind == Kind::Pod { "pod" } else { "pvc" };
        show(&format!("{BOLD}{title}{BOLD:#}\n$ volfit explain {word}/{name}"))?;
        terminal::text(&terminal::page(|page| {
            output::write_outcomes(page, [&Outcome::new(&explanation, policy.detail)])
        }))?;
    }
    Ok(())
}

async fn post(client: &Client, route: &str, body: &Value) -> Result<Value, Failure> {
    let request =
        http::Request::post(route).header("content-type", "application/json").body(body.to_string().into_bytes())?;
    Ok(client.request(request).await?)
}

fn review(object: &Value) -> Value {
    let kind = json!({"group": "", "version": "v1", "kind": object["kind"]});
    let request = json!({"uid": "1", "operation": "CREATE", "namespace": "default", "kind": kind, "object": object});
    json!({"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "request": request})
}

fn describe(response: &Value) -> String {
    let warnings: Vec<&str> = response["warnings"].as_array().into_iter().flatten().filter_map(Value::as_str).collect();
    let (colour, outcome, lines) = match response["status"]["message"].as_str() {
        Some(message) => (AnsiColor::Red, "denied", vec![message]),
        None if warnings.is_empty() => (AnsiColor::Green, "admitted", warnings),
        None => (AnsiColor::Yellow, "admitted with a warning", warnings),
    };
    let style = colour.on_default().bold();
    lines.iter().fold(format!("{style}{outcome}{style:#}"), |text, line| format!("{text}\n    {line}"))
}

/// Counts the reasons as the scheduler does.
fn summarise(reply: &Value, nodes: usize) -> String {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    let failures =
        ["FailedNodes", "FailedAndUnresolvableNodes"].into_iter().filter_map(|map| reply[map].as_object()).flatten();
    failures.filter_map(|(_, reason)| reason.as_str()).for_each(|reason| *counts.entry(reason).or_default() += 1);
    let reasons: Vec<String> = counts.iter().map(|(reason, count)| format!("{count} {reason}")).collect();
    format!(
        "{}/{nodes} nodes are available: {}.",
        reply["NodeNames"].as_array().map_or(0, Vec::len),
        reasons.join(", ")
    )
}
