//! Deletions on a control plane that carries them through: it has the garbage collector, the namespace controller and
//! both protection controllers.

mod differential;
mod guard;
mod owners;
mod rescue;

use std::collections::BTreeSet;

use crate::support::*;

const CLAIM: &str = "PersistentVolumeClaim";
const VOLUME: &str = "PersistentVolume";

fn collecting_cluster() -> Cluster {
    collecting_cluster_with(&[])
}

fn collecting_cluster_with(definitions: &[Value]) -> Cluster {
    let controllers = "--controllers=persistentvolume-binder-controller,deployment-controller,replicaset-controller,\
        statefulset-controller,garbage-collector-controller,namespace-controller,\
        persistentvolumeclaim-protection-controller,persistentvolume-protection-controller";
    let cluster = Cluster::builder()
        .api_server_flag("--disable-admission-plugins=ServiceAccount,TaintNodesByCondition")
        .controller_flag(controllers)
        .controller_flag("--pvclaimbinder-sync-period=5s")
        .definitions(definitions)
        .start();
    cluster.load(&[node("n1"), csi_driver(), csi_node("n1", None), dynamic_class("fast")]);
    cluster
}

/// A volume named after its claim, and that claim. No provisioner runs, so a doomed volume stays, as Released.
fn pair(namespace: &str, name: &str, policy: &str) -> [Value; 2] {
    let volume_name = format!("{namespace}-{name}");
    let volume =
        csi_volume(&volume_name, "fast", "1Gi").annotated("pv.kubernetes.io/provisioned-by", DRIVER).with_spec(
            json!({"persistentVolumeReclaimPolicy": policy, "claimRef": {"namespace": namespace, "name": name}}),
        );
    [volume, claim(name, "fast", "1Gi").in_namespace(namespace).with_spec(json!({"volumeName": volume_name}))]
}

fn owned_by(object: Value, owners: &[&Value]) -> Value {
    let reference = |it: &&Value| json!({"apiVersion": it["apiVersion"], "kind": it.kind(), "name": it.name(), "uid": it["metadata"]["uid"]});
    object.with(json!({"metadata": {"ownerReferences": Vec::from_iter(owners.iter().map(reference))}}))
}

fn set_with(namespace: &str, name: &str, replicas: usize, [when_deleted, when_scaled]: [&str; 2]) -> Value {
    stateful_set(&pod(name, &[]).in_namespace(namespace), replicas, &[claim("data", "fast", "1Gi")]).with_spec(
        json!({"persistentVolumeClaimRetentionPolicy": {"whenDeleted": when_deleted, "whenScaled": when_scaled}}),
    )
}

/// The volumes that Kubernetes has handed over for deletion, or has deleted.
fn released_for_deletion(cluster: &Cluster) -> BTreeSet<String> {
    let is_doomed = |it: &Value| it.phase() == "Released" && it["spec"]["persistentVolumeReclaimPolicy"] == "Delete";
    cluster.list(VOLUME).into_iter().filter(is_doomed).map(|it| it.name().to_owned()).collect()
}
