//! A running pod's mount has died with the node plugin's pod that made it.

use super::{fault::Fault, trouble::troubles, unhealthy::VOLUME_UNHEALTHY};
use crate::{
    checks::registration::{Finder, Registration, StoredPod},
    engine::Context,
    finding::{Finding, Verdict, Words},
    model::{Name, Pod, PodPhase, Role, Time},
};

pub(crate) const CHECK: Registration = Registration { codes: &[], finders: &[Finder::Pod(find)] };

/// Parts of the names of drivers whose FUSE processes run in the node plugin's own container.
const FUSE_IN_PLUGIN: [&str; 3] = ["kadalu", "ch.ctrox.csi.s3-driver", "rclone"];
/// The kernel ties the connections of these mounts to the network namespace that made them.
const OVER_NETWORK: [&str; 6] = ["nfs", "efs.csi", "filestore.csi", "smb", "cifs", "csi.ceph.com"];
/// From the new plugin's creation. The old one ends before that, and a probe takes some tries to fail.
const SECONDS_TO_AIL: std::ops::Range<i64> = -120..900;

/// The pod has ailed since about the time that the plugin was replaced. An error in its log says more.
fn find(cx: Context, StoredPod { pod, .. }: &StoredPod) -> Vec<Finding> {
    let status = pod.status.as_ref().filter(|it| it.interior.as_ref().is_some_and(|it| !it.containers.is_empty()));
    let found = status.and_then(|status| {
        let has_followed = |replaced| status.changed.since(replaced).is_some_and(|it| SECONDS_TO_AIL.contains(&it));
        outlived(cx, pod, true, has_followed).filter(|_| troubles(cx, pod).is_empty())
    });
    Vec::from_iter(found.map(Fault::found))
}

/// A pod without a probe of its files stays ready. Some set-ups keep a kernel's mount alive, and none a dead process.
pub(crate) fn may_be_cut_off(cx: Context, pod: &Pod) -> Option<Finding> {
    outlived(cx, pod, false, |_| true).map(|it| Finding::new(it, Verdict::Risky))
}

fn outlived(cx: Context, pod: &Pod, ails: bool, counts: impl Fn(Time) -> bool) -> Option<Fault> {
    let node = pod.node.as_ref().filter(|_| pod.phase == PodPhase::Running && !pod.terminating)?;
    let mounted = pod.spec.volumes.iter().filter(|it| it.mounted).filter_map(|it| pod.claim_key(it));
    mounted.into_iter().find_map(|key| {
        let driver = cx.cluster.volume_of(&key)?.backend.driver()?;
        let is_any = |parts: &[&str]| parts.iter().any(|it| driver.contains(it));
        let is_fuse = is_any(&FUSE_IN_PLUGIN);
        let (replaced, has_host_network) =
            (is_fuse || ails && is_any(&OVER_NETWORK)).then(|| plugin_on(cx, driver, node))??;
        let is_outlived =
            replaced.since(pod.started).is_some_and(|it| it > SECONDS_TO_AIL.start.abs()) && counts(replaced);
        let lead = format!("pod \"{}\" has probably lost its mount of claim \"{}\"", pod.key.name, key.name);
        (is_outlived && (is_fuse || !has_host_network)).then(|| {
            let words = words(driver, replaced, is_fuse).led_by(lead);
            Fault::new(VOLUME_UNHEALTHY, cx.cluster.claims.get(&key), words).on(Some(node))
        })
    })
}

/// When its pod was made, and whether that is on the node's own network.
fn plugin_on(cx: Context, driver: &Name, node: &Name) -> Option<(Time, bool)> {
    let plugins = cx.cluster.neighbours.on(node).iter().filter_map(|it| it.driver.as_ref());
    let own = plugins.filter(|it| {
        it.layout.has(Role::Registrar)
            && (it.layout.names.contains(driver) || it.layout.socket_folders.contains(driver))
    });
    own.map(|it| (it.created, it.layout.has_host_network)).min()
}

fn words(driver: &Name, replaced: Time, is_fuse: bool) -> Words {
    let since = format!("the node plugin of {driver} was replaced at {replaced}, after the volume was mounted");
    match is_fuse {
        true => Words::new(
            format!("{since}, and the FUSE process behind the mount ended with the old one"),
            "if its files give \"Transport endpoint is not connected\", recreate the pod, which mounts them afresh; a container's restart does not. Drain each node before its plugin is replaced",
        ),
        false => Words::new(
            format!(
                "{since}, and the pod has not been ready since. That plugin has no hostNetwork, so its mounts hang once its network namespace has gone"
            ),
            "set hostNetwork: true on the node plugin, in the driver's chart, and then recreate the pod. That replaces the plugin on every node once more, so go node by node and drain each first. A node whose old mount will not unmount needs a reboot",
        ),
    }
}

#[cfg(test)]
mod tests {
    use crate::scenes::*;

    /// The pod started a day ago, and has been unready for so many seconds, if it is.
    fn explained(driver: &str, plugin_spec: &str, plugin_age: i64, unready_for: Option<i64>) -> Answer {
        let registrar = format!("[{{name: r, args: [--kubelet-registration-path=/k/plugins/{driver}/csi.sock]}}]");
        let plugin = driver_pod("plugin", "a", &registrar).meta(&format!("creationTimestamp: {}", ago(plugin_age)));
        let [volume, claim] = bound("data", disk("vol").spec(&format!("csi: {{driver: {driver}}}")));
        let pod = running("app", "a", &["data"]);
        let (name, is_ready) = (&pod["spec"]["containers"][0]["name"], unready_for.is_none());
        let status = format!(
            "status: {{startTime: {}, conditions: [{{type: Ready, lastTransitionTime: {}}}], containerStatuses: [{{name: {name}, ready: {is_ready}, state: {{running: {{}}}}}}]}}",
            ago(86400),
            ago(unready_for.unwrap_or(86400))
        );
        explain(&[node("a", ""), volume, claim, plugin.spec(plugin_spec)], pod.with(&status))
    }

    #[test]
    fn a_share_hangs_only_if_its_plugin_had_a_network_of_its_own_and_the_pod_ailed_with_it() {
        explained("nfs.csi.k8s.io", "", 3600, Some(3560)).blocked("VolumeUnhealthy").says("hostNetwork: true");
        explained("nfs.csi.k8s.io", "hostNetwork: true", 3600, Some(3560)).fits();
        explained("nfs.csi.k8s.io", "", 3600, Some(60)).fits();
        explained("nfs.csi.k8s.io", "", 3600, None).fits();
        explained("ebs.csi.aws.com", "", 3600, Some(3560)).fits();
    }

    #[test]
    fn a_fuse_mount_ends_with_its_plugin_though_the_pod_stays_ready() {
        explained("kadalu", "hostNetwork: true", 3600, Some(3560)).blocked("VolumeUnhealthy").says("FUSE");
        explained("kadalu", "", 3600, None).risky("VolumeUnhealthy").says("recreate the pod");
        explained("kadalu", "", 90000, None).fits();
    }
}
