//! A program's data is on no claim: it is in an emptyDir, in the container, or in a folder of one node.

use super::{host_data::is_of_the_node, mount_lost::DATA_LEFT_BEHIND, risk::Risk};
use crate::{
    engine::Context,
    finding::{Finding, Words},
    model::{Keeping, Kind, Owner, Pod, PodPhase, Unkept, Workload},
};

/// An empty file system shows up to a few percent as used.
const IN_USE: u8 = 10;
const COPY_FIRST: &str = "Dump or copy out the data first, as the change replaces the pod";

pub(crate) fn unkept_by_workload(cx: Context, workload: &Workload) -> Option<Finding> {
    let unkept = of_lasting(workload)?;
    let first = cx.cluster.pods_of(workload).find(|it| it.phase == PodPhase::Running);
    (!first.is_some_and(|pod| has_data_after_all(cx, unkept, pod))).then(|| finding(unkept, Some(workload)))
}

/// A database in an emptyDir is routine in tests, so a request is told only if it has a claim that the data misses.
pub(crate) fn newly_unkept(new: &Workload, old: Option<&Workload>) -> Option<Finding> {
    let is_new = misses_its_claim(new) && !old.is_some_and(misses_its_claim);
    of_lasting(new).filter(|_| is_new).map(|it| finding(it, Some(new)))
}

pub(crate) fn misses_its_claim(workload: &Workload) -> bool {
    workload.miswiring.iter().flat_map(|it| &it.unkept).any(Unkept::misses_its_claim)
}

/// A folder of the node is for `host_data`, which knows where a workload can run.
fn of_lasting(workload: &Workload) -> Option<&Unkept> {
    let is_lasting =
        matches!(workload.kind, Kind::Deployment | Kind::StatefulSet) && workload.template.driver.is_none();
    workload.miswiring.as_ref()?.unkept.as_ref().filter(|it| is_lasting && !matches!(it.keeping, Keeping::HostPath(_)))
}

/// A claim that is filling up has the data, whatever the image's defaults are.
fn has_data_after_all(cx: Context, unkept: &Unkept, pod: &Pod) -> bool {
    matches!(unkept.keeping, Keeping::Beside(_) | Keeping::ImageVolume(_))
        && pod.claim_keys().any(|it| cx.evidence().usage(&it).is_some_and(|it| it.percent() >= Some(IN_USE)))
}

pub(crate) fn unkept_by_pod(cx: Context, pod: &Pod) -> Option<Finding> {
    let unkept = pod.spec.miswiring.as_ref()?.unkept.as_ref()?;
    let may_move = || {
        let is_free =
            pod.spec.node_selector.pairs().is_empty() && pod.spec.affinity.is_none() && !pod.spec.follows_pods;
        pod.scheduled && pod.has_owner && is_free && cx.cluster.nodes.all().len() > 1
    };
    let holds = match &unkept.keeping {
        Keeping::HostPath(path) => !is_of_the_node(path) && may_move(),
        _ => !has_data_after_all(cx, unkept, pod),
    };
    let workload = pod.workload().and_then(|it| cx.cluster.workload(it.kind, &it.key));
    (holds && !pod.is_owned_by("DaemonSet") && !pod.mirror && pod.driver.is_none())
        .then(|| finding(unkept, workload.map(|it| &**it)))
}

fn finding(unkept: &Unkept, workload: Option<&Workload>) -> Finding {
    let words = words(unkept, workload.and_then(Workload::owning_resource));
    Risk::new(DATA_LEFT_BEHIND, move |_| words.clone()).found()
}

fn words(Unkept { container, program, path, keeping, idle_claim }: &Unkept, operator: Option<&Owner>) -> Words {
    let keeps = match program {
        Some(program) => format!("{program} in container \"{container}\" keeps its data in {path} by default"),
        None => format!("container \"{container}\" seems to keep data in {path}"),
    };
    let why = match keeping {
        Keeping::EmptyDir(volume) => format!(
            "{keeps}, which is on emptyDir \"{volume}\": it takes up the node's disk or memory, is lost whenever the pod is deleted, evicted or replaced, and each new pod starts empty"
        ),
        Keeping::NoVolume => {
            format!(
                "{keeps}, where no volume is mounted: it is not persistent, and is lost whenever the container restarts"
            )
        }
        Keeping::Beside(claim) => format!(
            "{keeps}, and its claim is mounted at another path, {claim}: the data is outside the claim, and is lost whenever the container restarts"
        ),
        Keeping::ImageVolume(claim) => format!(
            "{keeps}, which its image declares as a volume of its own. containerd mounts that over the claim at {claim}, so the data is outside the claim, and is lost whenever the container restarts"
        ),
        Keeping::HostPath(host) => format!(
            "{keeps}, which is the hostPath {host} of one node: a pod that is made again on another node starts without it"
        ),
    };
    let (idle, mount) = match (idle_claim, keeping) {
        (Some(volume), _) => (
            format!(". No container mounts volume \"{volume}\", so its claim is unused"),
            format!("add a volumeMount of \"{volume}\" at {path}, in place of any other there"),
        ),
        (_, Keeping::Beside(_) | Keeping::ImageVolume(_)) => (
            String::new(),
            format!("mount the claim at {path} by changing its mountPath, or point the program at the claim"),
        ),
        _ => (
            String::new(),
            format!(
                "if the data should last, enable persistence in its chart, or mount a PersistentVolumeClaim (in a StatefulSet, a volumeClaimTemplate) at {path}"
            ),
        ),
    };
    // The operator would undo an edit to the workload.
    let mount = operator.map_or(mount, |Owner { kind, name, .. }| format!(
        "if the data should last, ask for persistent storage at {path} in {kind} \"{name}\", which owns the workload. If that asks for it already, its operator has ignored a change that it does not allow, as its log would say: make a new {kind}, and migrate the data"
    ));
    let unless = if program.is_none() { ". If it is only working space, leave it as it is" } else { "" };
    Words::new(why + &idle, format!("{mount}. {COPY_FIRST}{unless}"))
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use crate::scenes::*;

    const CLAIM: &str = "persistentVolumeClaim: {claimName: data}";

    fn app(container: &str, volume: &str, path: &str, source: &str) -> Value {
        let mount = if path.is_empty() { String::new() } else { format!("{{name: {volume}, mountPath: {path}}}") };
        let containers = format!("containers: [{{name: app, {container}, volumeMounts: [{mount}]}}]");
        running("app", "a", &[]).spec(&format!("{containers}, volumes: [{{name: {volume}, {source}}}]"))
    }

    fn explained(pod: Value) -> Answer {
        explain(&with_disk(&[]), pod)
    }

    fn checked(mut pod: Value) -> Answer {
        pod["spec"]["nodeName"].take();
        check(&with_disk(&[]), &[workload("Deployment", &pod).spec("strategy: {type: Recreate}")])
    }

    #[test]
    fn data_that_misses_the_pods_claim_is_told_of_a_request_too() {
        for (pod, words) in [
            (app("image: 'mongo:7'", "db", "/var/lib/mongo", CLAIM), "mount the claim at /data/db"),
            (app("image: 'postgres:16'", "db", "/var/lib/postgresql", CLAIM), "a volume of its own"),
            (app("image: 'redis:7'", "db", "", CLAIM), "add a volumeMount of \"db\" at /data"),
        ] {
            explained(pod.clone()).risky("DataLeftBehind").says(words);
            checked(pod).risky("DataLeftBehind").says(words);
        }
    }

    #[test]
    fn data_without_any_claim_is_told_only_to_whoever_asks() {
        for (pod, words) in [
            (app("image: 'mysql:8'", "files", "/var/lib/mysql", "emptyDir: {}"), "MySQL in container"),
            (app("image: 'mysql:8'", "files", "", "emptyDir: {}"), "where no volume is mounted"),
            (app("image: acme/metrics", "files", "/prometheus", "emptyDir: {}"), "seems to keep data"),
            (app("image: acme/shop", "shop-data", "/srv", "emptyDir: {}"), "emptyDir \"shop-data\""),
        ] {
            explained(pod.clone()).risky("DataLeftBehind").says(words);
            checked(pod).fits();
        }
    }

    #[test]
    fn a_folder_of_the_node_is_a_risk_only_if_the_pod_can_move() {
        let pod = app("image: acme/shop", "data", "/srv", "hostPath: {path: /srv/shop}")
            .meta("ownerReferences: [{kind: StatefulSet, name: app, controller: true}]")
            .with("status: {conditions: [{type: PodScheduled, status: 'True'}]}");
        let nodes = [node("a", "disk: ssd"), node("b", "")];
        explain(&nodes, pod.clone()).risky("DataLeftBehind").says("on another node");
        explain(&nodes, pod.clone().spec("nodeSelector: {disk: ssd}")).fits();
        explain(&nodes[..1], pod).fits();
    }

    #[test]
    fn a_claim_that_fills_up_has_the_data() {
        let usage = object("volfit.internal/v1", "VolumeUsage", "data")
            .with("node: a, capacityBytes: 1000000000, usedBytes: 400000000, availableBytes: 600000000");
        let pod = app("image: 'mongo:7'", "db", "/var/lib/mongo", CLAIM);
        explain(&with_disk(std::slice::from_ref(&usage)), pod.clone()).fits();
        let set = workload("StatefulSet", &pod);
        let pod = pod.meta("name: app-0, ownerReferences: [{kind: StatefulSet, name: app, controller: true}]");
        explain(&with_disk(&[usage, pod.clone()]), set.clone()).fits();
        explain(&with_disk(&[pod]), set).risky("DataLeftBehind");
    }

    #[test]
    fn an_operators_workload_is_mended_through_its_resource() {
        let set = workload("StatefulSet", &app("image: 'mysql:8'", "files", "/var/lib/mysql", "emptyDir: {}"));
        explained(set.clone()).risky("DataLeftBehind").says("enable persistence in its chart");
        explained(
            set.meta("ownerReferences: [{kind: Team, name: web}, {kind: Database, name: shop, controller: true}]"),
        )
        .risky("DataLeftBehind")
        .says("in Database \"shop\"");
    }

    #[test]
    fn a_cron_job_is_no_operator() {
        let pod = app("image: 'mysql:8'", "files", "/var/lib/mysql", "emptyDir: {}");
        let job = workload("Job", &pod).meta("ownerReferences: [{kind: CronJob, name: nightly, controller: true}]");
        let pod = pod.meta("ownerReferences: [{kind: Job, name: app, controller: true}]");
        explain(&with_disk(&[job]), pod).risky("DataLeftBehind").says("enable persistence in its chart");
    }

    #[test]
    fn kept_data_scratch_space_and_a_directory_of_ones_own_choosing_are_no_loss() {
        for pod in [
            app("image: 'postgres:16'", "db", "/var/lib/postgresql/data/", CLAIM),
            app("image: 'postgres:18'", "db", "/var/lib/postgresql", CLAIM),
            app("image: 'postgres:16', env: [{name: PGDATA, value: /pg/data}]", "db", "/pg", CLAIM),
            app("image: 'postgres:16', envFrom: [{secretRef: {name: db}}]", "db", "/pg", CLAIM),
            app("image: 'postgres:16', command: [sleep, '9']", "db", "/work", CLAIM),
            app("image: 'mysql:8'", "db", "/backup", CLAIM),
            app("image: 'wordpress:6'", "db", "/var/www/html/wp-content", CLAIM),
            app("image: 'redis:7'", "data", "/data", "emptyDir: {}"),
            app("image: acme/shop", "data-cache", "/srv", "emptyDir: {}"),
            app("image: acme/shop", "html", "/var/www/html", "emptyDir: {}"),
            app("image: 'mysql:8'", "db", "/var/lib/mysql", "emptyDir: {}").spec("restartPolicy: Never"),
        ] {
            explained(pod).fits();
        }
    }
}
