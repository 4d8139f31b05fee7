//! Why one of a driver's pods does not do its work.

use super::{
    fault::Fault,
    log::Log,
    trouble::{START, trouble},
};
use crate::{
    checks::errors::{Facts, quotation, read},
    engine::{Context, Liveness},
    finding::{ClueSource, Kubectl, SILENCE, Step, duration},
    model::{Event, Failing, Name, Pod, PodPhase, Role, Trouble},
};

pub(super) fn pod_fault(cx: Context, driver: &str, pod: &Pod, role: Role) -> Option<Fault> {
    let is_older = |seconds| cx.evidence().overdue(pod.driver.as_ref()?.created, seconds);
    if let Some(node) = pod.node.as_ref().filter(|it| matches!(Liveness::of(cx.cluster, it), Liveness::Down)) {
        let fault = Fault::new(
            format!("its pod {} is on node {node}, from which nothing is heard", pod.key),
            "bring that node back; a Deployment's pod is replaced after five minutes, and a StatefulSet's only once the node is deleted or marked out of service",
        );
        return Some(fault.shown_by("Pod", &pod.key, ClueSource::Status, format!("is on node {node}, which is down")));
    }
    if let Some(trouble) = trouble(cx, pod, role) {
        return Some(of_container(cx, driver, pod, trouble));
    }
    let describe = || Kubectl::on("describe", "pod", &pod.key).safe();
    if let Some(message) = pod.refusal().filter(|_| pod.is_waiting() && is_older(START).is_some()) {
        let fault = Fault::new(
            format!("its pod {} cannot be scheduled: {}", pod.key, quotation(message)),
            "make room for that pod, or give its workload the toleration or selector that the scheduler's message calls for",
        );
        return Some(fault.shown_by("Pod", &pod.key, ClueSource::Status, "is Pending").with(describe()));
    }
    let seconds = is_older(SILENCE).filter(|_| matches!(pod.phase, PodPhase::Pending | PodPhase::Starting))?;
    let (events, failures) = (cx.evidence().about_pod(pod).items, [Event::FAILED_MOUNT, Event::FAILED_SANDBOX]);
    let state = format!("its pod {} has not started in {}", pod.key, duration(seconds));
    let fault = match events.iter().find(|it| failures.contains(&it.reason.as_str())) {
        Some(event) => {
            let fault = from_kubelet(&state, &event.message, driver, pod, "mend what that error names");
            fault.shown_by("Pod", &pod.key, ClueSource::Event, &event.reason)
        }
        None => Fault::new(state, "read that pod's Events").shown_by("Pod", &pod.key, ClueSource::Status, "is Pending"),
    };
    Some(fault.with(describe()))
}

fn of_container(cx: Context, driver: &str, pod: &Pod, trouble: &Trouble) -> Fault {
    let Trouble { container, state, reason, message } = trouble;
    let it = format!("container {container} of pod {}", pod.key);
    let describe = Kubectl::on("describe", "pod", &pod.key).safe();
    let shown =
        |fault: Fault, text: &str| fault.shown_by("Pod", &pod.key, ClueSource::Status, format!("{container} {text}"));
    match state {
        Failing::NoImage => {
            let error = if message.is_empty() { reason.to_string() } else { quotation(message) };
            let fix = "correct the image's name and tag in the driver's workload, or give the node a way to that registry: a mirror or a pull secret";
            shown(Fault::new(format!("{it} cannot get its image: {error}"), fix), &format!("is in {reason}"))
                .with(describe)
        }
        Failing::NotStarted => {
            let (state, fix) = (format!("{it} cannot be started"), "create or mend what that error names");
            let fault = from_kubelet(&state, if message.is_empty() { reason } else { message }, driver, pod, fix);
            shown(fault, &format!("is in {reason}")).with(describe)
        }
        _ if reason == "OOMKilled" => {
            let fault = Fault::new(
                format!("{it} keeps being killed for lack of memory (OOMKilled)"),
                "raise that container's memory limit in the driver's workload or chart",
            );
            shown(fault, "was OOMKilled").with(describe)
        }
        _ => {
            let log = Log { previous: *state != Failing::Ended, ..Log::of(pod, container) };
            // While a container backs off, the kubelet gives the same run under both names.
            let line = log.last_error(cx, driver).or_else(|| {
                let other = Log { previous: !log.previous, ..log.clone() };
                log.lines(cx).is_none().then(|| other.last_error(cx, driver))?
            });
            let state = format!("{it} keeps crashing");
            let fault = match &line {
                Some(line) => line.fault(&state, driver, pod.node.as_ref()),
                None => Fault::new(state, "read the log of its last run, and mend what it dies of").with(log.command()),
            };
            shown(fault, "is in CrashLoopBackOff").and(line.map(|it| it.clue()))
        }
    }
}

fn from_kubelet(state: &str, error: &Name, driver: &str, pod: &Pod, otherwise: &str) -> Fault {
    let facts = Facts { driver: Some(driver), node: pod.node.as_deref(), ..Facts::default() };
    let reading = read(Step::Start, error, &facts);
    match reading.cause {
        Some(cause) => Fault::new(format!("{state}: {cause}. The error is: {}", reading.quote), reading.fix),
        None => Fault::new(format!("{state}: {}", reading.quote), otherwise),
    }
}
