//! Why one of a driver's workloads has no pod.

use super::fault::Fault;
use crate::{
    checks::{advice::operator::through_resource, errors::quotation},
    engine::Context,
    finding::{ClueSource, Kubectl},
    model::{Kind, Workload},
};

pub(super) fn workload_fault(cx: Context, workload: &Workload) -> Option<Fault> {
    let Workload { kind, key, .. } = workload;
    if *kind == Kind::DaemonSet || workload.replicas > 0 {
        return pods_refused(cx, workload);
    }
    let fault = Fault::new(
        format!("{} {key} is scaled to zero", kind.name()),
        "scale it up again, unless it was stopped for work on the storage system",
    );
    let fault = Fault { words: through_resource(fault.words, workload.owning_resource()), ..fault };
    let scale = Kubectl::on("scale", &kind.name().to_lowercase(), key)
        .with(&["--current-replicas=0", "--replicas=1"])
        .disrupts("nobody stopped it on purpose, as for work on the storage system");
    Some(fault.shown_by(kind.name(), key, ClueSource::Status, "has 0 replicas").with(scale))
}

pub(super) fn pods_refused(cx: Context, workload: &Workload) -> Option<Fault> {
    let Workload { kind, key, missing_pods, .. } = workload;
    let refusal = cx.evidence().refusal_of(workload).filter(|_| *missing_pods != Some(0))?;
    let why = quotation(refusal.split_once("is forbidden: ").map_or(refusal, |(_, why)| why));
    let fix = match &why {
        _ if refusal.contains("violates PodSecurity") => format!(
            "label the namespace {} pod-security.kubernetes.io/enforce=privileged, which a node plugin needs. If other workloads are there too, move the driver to a namespace of its own first",
            key.namespace
        ),
        why if why.contains("security context constraint") => {
            "let the driver's service account use the privileged SecurityContextConstraints".into()
        }
        why if why.contains("quota") => {
            format!("change the ResourceQuota of namespace {} to admit them", key.namespace)
        }
        why if why.contains("serviceaccount") => "create the service account, as the driver's manifests do".into(),
        _ => "have the policy or webhook in the error admit the driver's pods".into(),
    };
    let fault = Fault::new(format!("the API server refuses the pods of {} {key}: {why}", kind.name()), fix);
    Some(fault.shown_by(kind.name(), key, ClueSource::Event, "FailedCreate"))
}
