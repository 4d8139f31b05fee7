//! Tests an installed webhook from outside: is it registered, trusted and answering?

use std::time::Duration;

use k8s_openapi::api::admissionregistration::v1::{ValidatingWebhook, ValidatingWebhookConfiguration};
use kube::{Api, Client, Config};
use rustls::pki_types::{CertificateDer, pem::PemObject};
use serde_json::json;

use super::terminal;
use crate::{
    checks::cluster::webhook::WebhookFault,
    cluster::Cluster,
    control::secret_path::{SHORTEST_SECRET, secret_in},
    model::{Key, Kind, LabelSelector, Labels, Name, one_line},
    server::{PROBE_ANSWER, PROBE_FRESH, PROBE_NAME, TURNED_AWAY},
    source::{
        call::{ApiCall, with_causes},
        live,
    },
};

pub(super) const WEBHOOK: &str = "storage.volfit.internal";
const DEADLINE: Duration = Duration::from_secs(35);
/// The pauses between dry runs. kube-proxy leads to a pod up to a second after it is Ready, and longer in a busy cluster.
const PAUSES: [Duration; 2] = [Duration::from_secs(1), Duration::from_secs(2)];

/// Says in a sentence that it passes, or gives the fault.
pub(super) async fn run(client: &Client, namespace: &Name, cluster: &Cluster) -> Result<&'static str, WebhookFault> {
    let call =
        ApiCall { verb: "list", resource: "validatingwebhookconfigurations", namespace: None, name: "in the cluster" };
    let configurations = Api::<ValidatingWebhookConfiguration>::all(client.clone());
    let listed = call.within(DEADLINE, configurations.list(&Default::default())).await;
    let listed = listed.map_err(|failure| WebhookFault::NotTested(failure.to_string()))?;
    let mut webhooks = listed.items.into_iter().flat_map(|it| it.webhooks.unwrap_or_default());
    let webhook = webhooks.find(|it| it.name == WEBHOOK).ok_or(WebhookFault::NotRegistered)?;
    let namespaces = [namespace].into_iter().chain(cluster.namespaces.iter().map(|it| &it.name));
    let covered = namespaces.into_iter().find(|name| covers(&webhook, name, cluster)).unwrap_or(namespace);
    let config = &webhook.client_config;
    let url = config.url.as_ref().and_then(|url| url.parse::<http::Uri>().ok());
    let path = config.service.as_ref().and_then(|it| it.path.as_deref()).or(url.as_ref().map(http::Uri::path));
    let passes = match path.and_then(secret_in) {
        Some(_) => "The webhook passes: it is registered, trusted and answering, at a secret path.",
        None => {
            "The webhook passes: it is registered, trusted and answering. Its path has no secret, so whoever can connect gets an answer."
        }
    };
    let silence = match dry_run_patiently(client, covered).await {
        Ok(DryRun::Answered(warning)) if warning.ends_with(PROBE_FRESH) => return Ok(passes),
        Ok(DryRun::Answered(warning)) => return Err(WebhookFault::Stale(warning)),
        Ok(DryRun::Unnoticed(why)) if why == TURNED_AWAY => return Err(WebhookFault::TurnedAway),
        Ok(DryRun::Unnoticed(why)) => why,
        Err(why) => return Err(WebhookFault::NotTested(why)),
    };
    let distrust = if silence.contains("x509") { Some(silence.clone()) } else { distrust(&webhook).await };
    Err(distrust.map_or(WebhookFault::Silent { namespace: covered.clone(), why: silence }, WebhookFault::NotTrusted))
}

/// The chart leaves OpenShift's namespaces out by a match condition, and all others by the selector.
fn covers(webhook: &ValidatingWebhook, namespace: &Name, cluster: &Cluster) -> bool {
    let selector =
        serde_json::to_value(&webhook.namespace_selector).ok().and_then(|it| serde_json::from_value(it).ok());
    let selector: LabelSelector = selector.unwrap_or_default();
    let named: Labels = [("kubernetes.io/metadata.name".into(), namespace.clone())].into_iter().collect();
    selector.matches(cluster.namespaces.named(namespace).map_or(&named, |it| &it.labels))
        && !format!("{namespace}-").starts_with("openshift-")
}

pub(super) enum DryRun {
    Answered(String),
    Unnoticed(String),
}

/// An installer may return as soon as the pods are Ready, so one silence is no fault. It is told all the same, since
/// a replica that is out of reach looks just like it.
pub(super) async fn dry_run_patiently(client: &Client, namespace: &str) -> Result<DryRun, String> {
    let mut outcome = dry_run(client, namespace).await?;
    for pause in PAUSES {
        let DryRun::Unnoticed(why) = outcome else { break };
        tokio::time::sleep(pause).await;
        outcome = dry_run(client, namespace).await?;
        if matches!(outcome, DryRun::Answered(_)) {
            terminal::note(&format!(
                "note: volfit answered a dry run only when asked again ({}). That is normal just after its pods start. \
                 Otherwise it is missing requests: check that the API server reaches every one of its pods, and read their logs",
                one_line(&why, 400)
            ));
        }
    }
    Ok(outcome)
}

async fn dry_run(client: &Client, namespace: &str) -> Result<DryRun, String> {
    let claim = json!({
        "apiVersion": "v1",
        "kind": "PersistentVolumeClaim",
        "metadata": {"name": PROBE_NAME},
        "spec": {"storageClassName": "", "accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1"}}},
    });
    let (api, key) = (live::Api { client: client.clone() }, Key::new(namespace, PROBE_NAME));
    let reply = api.try_creating(Kind::Claim, &key, &claim).await.map_err(|failure| failure.to_string())?;
    match (reply.warnings.iter().find(|warning| warning.starts_with(PROBE_ANSWER)), reply.message()) {
        (Some(answer), _) => Ok(DryRun::Answered(answer.clone())),
        (None, _) if reply.warnings.iter().any(|it| it == TURNED_AWAY) => Ok(DryRun::Unnoticed(TURNED_AWAY.into())),
        (None, _) if reply.status.is_success() => Ok(DryRun::Unnoticed("the API server admitted it unchecked".into())),
        (None, message) if message.contains(WEBHOOK) => {
            let cause = message.split_once("failed to call webhook: ").map_or(message.as_str(), |(_, cause)| cause);
            // It quotes the URL, and people paste what doctor prints.
            let is_secret =
                |it: &str| it.len() >= SHORTEST_SECRET && it.bytes().all(|byte| byte.is_ascii_alphanumeric());
            let masked = cause.split('/').map(|part| if is_secret(part) { "SECRET" } else { part });
            Ok(DryRun::Unnoticed(Vec::from_iter(masked).join("/")))
        }
        (None, message) => Err(message),
    }
}

/// What is wrong with the caBundle, as far as that can be told from outside the cluster.
async fn distrust(webhook: &ValidatingWebhook) -> Option<String> {
    let bundle = webhook.client_config.ca_bundle.as_ref().map_or(&[][..], |bundle| &bundle.0);
    let authorities: Vec<Vec<u8>> =
        CertificateDer::pem_slice_iter(bundle).filter_map(Result::ok).map(|it| it.to_vec()).collect();
    let is_valid =
        |der: &Vec<u8>| x509_parser::parse_x509_certificate(der).is_ok_and(|(_, it)| it.validity().is_valid());
    if !authorities.iter().any(is_valid) {
        return Some("its caBundle has no certificate that is valid now".into());
    }
    let url: http::Uri = webhook.client_config.url.as_ref()?.parse().ok()?;
    let mut config = Config::new(format!("https://{}", url.authority()?).parse().ok()?);
    (config.root_cert, config.default_retry) = (Some(authorities), false);
    let request = http::Request::get("/healthz").body(Vec::new()).ok()?;
    let answer = tokio::time::timeout(Duration::from_secs(5), Client::try_from(config).ok()?.request_text(request))
        .await
        .ok()?;
    let why = with_causes(&answer.err()?);
    let (_, fault) = why.split_once("invalid peer certificate: ")?;
    Some(format!("its certificate does not verify against the caBundle ({fault})"))
}
