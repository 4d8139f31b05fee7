//! Faults in a driver's own pods. Shell scripts stand in for the sidecars; what Kubernetes makes of them is real.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use super::scene::*;
use crate::rig::NodeCluster;
use crate::rig::driver::Step;
use crate::rig::image::{self, BUSYBOX, IDLE};
use crate::rig::node::SPARE_TAINT;
use crate::rig::objects::*;
use crate::support::*;

const PROVISIONER: &str = "images.test/csi-provisioner:1";

/// A driver named after the scene, whose provisioner makes one volume as soon as it may list the classes.
fn install_controller(scene: &Scene) {
    static IMPORT: Once = Once::new();
    IMPORT.call_once(|| scene.import(&image::with_shell(PROVISIONER, "kubectl")));
    let (name, driver) = (scene.namespace, format!("{}.csi.example.com", scene.namespace));
    let volume = csi_volume(name, name, "1Gi").with_spec(json!({"csi": {"driver": driver}}));
    let provision = format!(
        "trap exit TERM; until kubectl get --raw /apis/storage.k8s.io/v1/storageclasses >/dev/null; do sleep 3; done; \
         [ -z \"$BROKEN\" ] && echo '{volume}' | kubectl create --raw /api/v1/persistentvolumes -f -; {IDLE}"
    );
    let serve = format!("[ -z \"$BROKEN\" ] || {{ echo 'fatal: the array does not answer'; exit 1; }}; {IDLE}");
    let pod = idle_pod("controller", &[]).with_spec(json!({"containers": [
        {"name": "plugin", "image": BUSYBOX, "command": ["sh", "-c", serve], "env": [{"name": "DRIVER_NAME", "value": driver}]},
        {"name": "sidecar", "image": PROVISIONER, "command": ["sh", "-c", provision]},
    ]}));
    let class = dynamic_class(name).with(json!({"provisioner": driver, "volumeBindingMode": "Immediate"}));
    scene.load(&[class, csi_driver().with(json!({"metadata": {"name": driver}}))]);
    scene.add(&[deployment(&pod, 0), claim("data", name, "1Gi")]);
    scene.run(&format!("create clusterrole {name} --verb=list,create --resource=storageclasses,persistentvolumes"));
}

fn grant(scene: &Scene) {
    let name = scene.namespace;
    scene.run(&format!("create clusterrolebinding {name} --clusterrole={name} --serviceaccount={name}:default"));
}

pub fn the_controller_is_scaled_to_zero(cluster: &NodeCluster) {
    let scene = Scene::new(cluster, "stopped");
    install_controller(&scene);
    grant(&scene);
    // The garbage collector leaves an object whose owner is of a kind that it cannot look up.
    let owner =
        json!({"apiVersion": "example.com/v1", "kind": "Driver", "name": "disks", "uid": "1", "controller": true});
    scene.run(&format!("patch deployment/controller --patch={}", json!({"metadata": {"ownerReferences": [owner]}})));
    let words = ["Deployment stopped/controller is scaled to zero", "which owns it"];
    let diagnosis = scene.diagnose("pvc/data", &["DriverUnhealthy"], &words);
    diagnosis.cure(|| panic!("volfit gave no command"), || scene.wait_bound(&scene.key("data")));
}

pub fn the_controllers_plugin_crashes(cluster: &NodeCluster) {
    let scene = Scene::new(cluster, "crashing");
    install_controller(&scene);
    grant(&scene);
    scene.run("set env deployment/controller BROKEN=yes");
    scene.run("scale deployment/controller --replicas=1");
    scene.wait_any_pod("crash again", |it| it["status"]["containerStatuses"][0]["restartCount"].as_u64() >= Some(2));
    let diagnosis =
        scene.diagnose("pvc/data", &["DriverUnhealthy"], &["container plugin", "the array does not answer"]);
    let told = scene.volfit(&["doctor", "-o", "json"]).stdout;
    assert!(told.contains("the controller of crashing.csi.example.com is not working"), "{told}");
    diagnosis.cure(
        || panic!("volfit gave no command to read the log"),
        || {
            scene.run("set env deployment/controller BROKEN-");
            scene.wait_bound(&scene.key("data"))
        },
    );
}

pub fn the_provisioner_lacks_a_permission(cluster: &NodeCluster) {
    let scene = Scene::new(cluster, "forbidden");
    install_controller(&scene);
    scene.run("scale deployment/controller --replicas=1");
    scene.wait_rolled_out("Deployment", "controller", 1);
    let diagnosis =
        scene.diagnose("pvc/data", &["DriverUnhealthy"], &["forbidden:default may not list storageclasses"]);
    diagnosis.cure(
        || panic!("volfit gave no command to read the log"),
        || {
            grant(&scene);
            scene.wait_bound(&scene.key("data"))
        },
    );
}

/// The kubelet knows the driver only while its socket is in the registry, and here it is the registrar that puts it there.
pub fn a_taint_keeps_the_node_plugin_off_a_node(cluster: &NodeCluster) {
    let (scene, node) = (Scene::new(cluster, "tainted"), cluster.add_spare_node());
    node.host.run_line("ln /var/lib/kubelet/plugins_registry/test.sock /var/lib/kubelet/csi.sock");
    node.host.run_line("rm /var/lib/kubelet/plugins_registry/test.sock");
    let kubelet = json!({"hostPath": {"path": "/var/lib/kubelet"}});
    let mut plugin = pod_that_runs("plugin", "ln /v0/csi.sock /v0/plugins_registry/test.sock", &[kubelet]);
    plugin["spec"]["containers"][0]["args"] =
        json!(["sh", format!("--kubelet-registration-path=/var/lib/kubelet/plugins/{DRIVER}/csi.sock")]);
    let mut set = deployment(&plugin, 1).with(json!({"kind": "DaemonSet"}));
    set["spec"].as_object_mut().unwrap().remove("replicas");
    let tolerant = json!({"tolerations": [{"key": SPARE_TAINT, "operator": "Exists"}]});
    scene.add(&[set, data_claim(), pod_with_data("app").with_spec(on_node(&node.name)).with_spec(tolerant.clone())]);
    scene.wait_told("Pod", "app", "FailedMount", "not found in the list of registered CSI drivers");

    let words = ["DaemonSet tainted/plugin does not tolerate", SPARE_TAINT];
    scene.diagnose("pod/app", &["DriverUnhealthy"], &words).cure(
        || {},
        || {
            scene.run(&format!("patch daemonset plugin --patch={}", json!({"spec": {"template": {"spec": tolerant}}})));
            scene.wait_runs("app")
        },
    );
}

pub fn the_driver_cannot_unmount(cluster: &NodeCluster) {
    let scene = Scene::new(cluster, "unmount");
    scene.start_app();
    Step::Unpublish.fail_in(scene.namespace);
    scene.run("delete pod app --grace-period=1 --wait=false");
    // No Event tells of it, and on a later clock an unmount that has only just begun would look stuck too.
    wait_until("the kubelet to be refused", || cluster.nodes[0].host.log("kubelet").contains(Step::Unpublish.error()));
    let words = ["node node-1 has not unmounted", "pod \\\"app\\\"", "the kubelet still has it in use"];
    let diagnosis = scene.diagnose_later("pod/app", &["UnmountFailing"], &words);
    diagnosis.cure(|| Step::Unpublish.repair_in(scene.namespace), || scene.wait_gone("Pod", "app"));
}

pub fn a_disk_that_is_made_moved_grown_and_deleted_is_never_listed(cluster: &NodeCluster) {
    let (scene, is_over) = (Scene::new(cluster, "lifetime"), AtomicBool::new(false));
    let live = || {
        scene.start_app();
        scene.replace_pod(pod_with_data("app").with_spec(on_node("node-2")));
        scene.wait_runs("app");
        scene.run(r#"patch pvc data --patch={"spec":{"resources":{"requests":{"storage":"2Gi"}}}}"#);
        scene.wait("PersistentVolumeClaim", "data", "grow", |it| it["status"]["capacity"]["storage"] == "2Gi");
        scene.run("delete pod/app pvc/data");
    };
    let answers = std::thread::scope(|threads| {
        let polls = threads.spawn(|| {
            let ask = || {
                std::thread::sleep(Duration::from_secs(1));
                (!is_over.load(Ordering::Relaxed)).then(|| scene.explain(&["--namespace", scene.namespace]))
            };
            Vec::from_iter(std::iter::from_fn(ask))
        });
        let lived = threads.spawn(live).join();
        is_over.store(true, Ordering::Relaxed);
        lived.map(|()| polls.join().unwrap()).unwrap()
    });
    assert!(answers.len() >= 3 && answers.iter().all(|it| *it == Ok(vec![])), "{answers:#?}");
}
