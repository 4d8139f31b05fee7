//! A small cluster with pods in it, and the changes that someone makes to one workload there.

use crate::differential::dice::Dice;
use crate::support::*;

pub const CLASS: &str = "disks";
const GPU: &str = "example.com/gpu";

pub struct Story {
    pub namespace: String,
    pub cluster: Vec<Value>,
    /// Each is applied once the one before it works.
    pub requests: Vec<Value>,
}

pub fn story(seed: u64, minor_version: u32) -> Story {
    let dice = &mut Dice::new(seed);
    dice.nodes = (0..dice.between(2, 4)).map(|index| format!("n{index}-{seed}")).collect();
    let (own, other) = (format!("change-{seed}"), format!("other-{seed}"));
    let mut cluster = vec![namespace(&own), namespace(&other).labelled("team", "x")];
    cluster.push(object("scheduling.k8s.io/v1", "PriorityClass", "high").with(json!({"value": 100})));
    cluster.push(
        object("node.k8s.io/v1", "RuntimeClass", "vm")
            .with(json!({"handler": "vm", "overhead": {"podFixed": {"cpu": "700m"}}})),
    );
    for name in dice.nodes.clone() {
        cluster.push(random_node(dice, &name));
        for index in 0..dice.between(0, 2) {
            let namespace = dice.pick(&[&own, &own, &other]);
            cluster.push(bystander(dice, &format!("{name}-{index}"), &name, &own).in_namespace(namespace));
        }
    }
    cluster.extend(storage(dice));
    let pod = random_pod(dice, &other, minor_version).in_namespace(&own);
    let requests = match dice.between(0, 9) {
        0..=4 => stateful_set_changes(dice, &pod),
        kind => {
            let shared = shared_claim(dice, &own);
            let requests = match kind {
                5 => vec![pod.with_spec(json!({"volumes": claim_volume()}))],
                6 => vec![shared[1].clone().with(json!({"status": null, "metadata": {"annotations": null}, "spec": {"resources": {"requests": {"storage": dice.pick(&["1Gi", "3Gi", "9Gi"])}}}}))],
                _ => deployment_changes(dice, &pod.with_spec(json!({"volumes": claim_volume()}))),
            };
            cluster.extend(shared);
            requests
        }
    };
    cluster.extend(namespace_limits(dice).into_iter().map(|limit| limit.in_namespace(&own)));
    Story { namespace: own, cluster, requests }
}

fn random_node(dice: &mut Dice, name: &str) -> Value {
    let allocatable = json!({
        "cpu": dice.pick(&["2", "3920m", "3920m", "8"]),
        "memory": dice.pick(&["8Gi", "16Gi"]),
        "pods": dice.pick(&["3", "110", "110", "110"]),
        GPU: dice.pick(&[None, Some("1"), Some("2")]),
    });
    let taints = dice.percent(10).then(|| json!([{"key": "dedicated", "effect": "NoSchedule"}]));
    node(name)
        .labelled(ZONE, dice.pick(&["a", "a", "b", "c"]))
        .with(json!({"spec": {"taints": taints}, "status": {"allocatable": allocatable}}))
}

fn container(dice: &mut Dice, name: &str) -> Value {
    let amounts = json!({"cpu": dice.pick(&["100m", "500m", "900m", "1.5"]), "memory": dice.pick(&["256Mi", "1Gi", "3Gi", "5Gi"])});
    let resources = match dice.between(0, 9) {
        0 => json!({}),
        1 => json!({"limits": amounts}),
        _ => json!({"requests": amounts}),
    };
    json!({"name": name, "image": "app:1", "resources": resources})
}

fn port(dice: &mut Dice) -> Value {
    json!([{"containerPort": 80, "hostPort": 80, "protocol": dice.pick(&["TCP", "TCP", "UDP"]), "hostIP": dice.pick(&["", "", "10.0.0.1", "10.0.0.2"])}])
}

fn required(dice: &mut Dice, app: &str, abroad: &str) -> Value {
    let scope = match dice.between(0, 9) {
        0 => json!({"namespaces": [abroad]}),
        1 => json!({"namespaceSelector": {}}),
        2 => json!({"namespaceSelector": {"matchLabels": {"team": "x"}}}),
        3 => json!({"matchLabelKeys": ["pod-template-hash"]}),
        _ => json!({}),
    };
    let mut term = scope;
    term["labelSelector"] = json!({"matchLabels": {"app": app}});
    term["topologyKey"] = dice.pick(&[HOSTNAME, HOSTNAME, ZONE]).into();
    json!({"requiredDuringSchedulingIgnoredDuringExecution": [term]})
}

fn bystander(dice: &mut Dice, name: &str, node: &str, own: &str) -> Value {
    let mut container = container(dice, "app");
    if dice.percent(20) {
        container["ports"] = port(dice);
    }
    let mut pod = running_pod(name, &[], node).labelled("app", dice.pick(&["web", "cache"])).with_spec(json!({
        "containers": [container],
        "terminationGracePeriodSeconds": 0,
        "priorityClassName": dice.percent(15).then_some("high"),
    }));
    if dice.percent(12) {
        pod["spec"]["affinity"] = json!({"podAntiAffinity": required(dice, "db", own)});
    }
    pod
}

/// It mounts nothing, as there is no controller here that attaches disks.
fn random_pod(dice: &mut Dice, abroad: &str, minor_version: u32) -> Value {
    let mut spec = json!({"containers": [container(dice, "app")], "terminationGracePeriodSeconds": 0});
    match dice.between(0, 15) {
        0 => spec["initContainers"] = json!([container(dice, "init")]),
        1 | 2 => {
            spec["initContainers"] =
                json!([container(dice, "sidecar").with(json!({"restartPolicy": "Always"})), container(dice, "init")])
        }
        3 => spec["runtimeClassName"] = "vm".into(),
        // Before 1.34, pod-level resources are unknown or switched off.
        4 if minor_version >= 34 => spec["resources"] = json!({dice.pick(&["requests", "limits"]): {"cpu": "2"}}),
        5 => spec["containers"][0]["resources"]["limits"][GPU] = 1.into(),
        6 | 7 => spec["containers"][0]["ports"] = port(dice),
        8 => spec["priorityClassName"] = "high".into(),
        _ => {}
    }
    let app = dice.pick(&["db", "db", "web"]);
    match dice.between(0, 9) {
        0..=2 => spec["affinity"] = json!({"podAntiAffinity": required(dice, app, abroad)}),
        3 => spec["affinity"] = json!({"podAffinity": required(dice, app, abroad)}),
        4..=6 => {
            spec["topologySpreadConstraints"] = json!([{
                "labelSelector": {"matchLabels": {"app": app}},
                "topologyKey": dice.pick(&[HOSTNAME, ZONE]),
                "maxSkew": dice.pick(&[1, 1, 2]),
                "whenUnsatisfiable": "DoNotSchedule",
                "minDomains": dice.pick(&[None, None, None, Some(3)]),
                "matchLabelKeys": dice.percent(20).then_some(["pod-template-hash"]),
                "nodeAffinityPolicy": dice.pick(&["Honor", "Ignore"]),
                "nodeTaintsPolicy": dice.pick(&["Honor", "Ignore"]),
            }]);
            spec["nodeSelector"] = json!(dice.percent(20).then(|| json!({ZONE: "a"})));
        }
        _ => {}
    }
    object("v1", "Pod", "db").labelled("app", "db").with_spec(spec)
}

fn storage(dice: &mut Dice) -> Vec<Value> {
    let expands = json!({"allowVolumeExpansion": dice.percent(50)});
    let (kind, nodes) = (dice.between(0, 3), dice.nodes.clone());
    let mut objects = vec![if kind == 0 { local_class(CLASS) } else { dynamic_class(CLASS).with(expands) }];
    objects.push(csi_driver().with_spec(json!({"storageCapacity": kind == 1})));
    for node in nodes {
        objects.push(csi_node(&node, None));
        let volumes = if kind == 0 { dice.between(0, 3) } else { 0 };
        objects.extend((0..volumes).map(|index| local_volume(&format!("{node}-{index}"), CLASS, "5Gi", &node)));
        let published = json!({"storageClassName": CLASS, "capacity": dice.pick(&["3Gi", "5Gi", "9Gi"]), "nodeTopology": {"matchLabels": {HOSTNAME: node}}});
        objects.extend((kind == 1).then(|| object("storage.k8s.io/v1", "CSIStorageCapacity", &node).with(published)));
    }
    objects
}

/// They come after the pods and claims that exist, which may be over them.
fn namespace_limits(dice: &mut Dice) -> Vec<Value> {
    let of_class = |resource: &str| format!("{CLASS}.storageclass.storage.k8s.io/{resource}");
    let quota = |hard: Value| vec![object("v1", "ResourceQuota", "storage").with_spec(json!({"hard": hard}))];
    let range = |item: Value| vec![object("v1", "LimitRange", "limits").with_spec(json!({"limits": [item]}))];
    match dice.between(0, 19) {
        0 | 1 => quota(json!({dice.pick(&["requests.storage".into(), of_class("requests.storage")]): "7Gi"})),
        2 | 3 => quota(json!({dice.pick(&["persistentvolumeclaims".into(), of_class("persistentvolumeclaims")]): "2"})),
        4 => range(json!({"type": "PersistentVolumeClaim", "max": {"storage": "3Gi"}})),
        5 | 6 => range(json!({"type": "Container", "defaultRequest": {"cpu": "1200m"}})),
        _ => Vec::new(),
    }
}

fn claim_volume() -> Value {
    json!([{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}])
}

fn shared_claim(dice: &mut Dice, namespace: &str) -> [Value; 2] {
    let modes =
        json!({"accessModes": [dice.pick(&["ReadWriteOnce", "ReadWriteMany", "ReadWriteMany", "ReadWriteOncePod"])]});
    let zone = json!({"nodeAffinity": dice.percent(70).then(|| volume_affinity(ZONE, "a"))});
    let volume = csi_volume(namespace, CLASS, "2Gi").with_spec(zone).with_spec(modes.clone());
    let claim = claim("data", CLASS, "2Gi").with(json!({"status": {"capacity": {"storage": "2Gi"}}}));
    bound(volume, claim.in_namespace(namespace).with_spec(modes))
}

fn next_revision(dice: &mut Dice, workload: &Value) -> Value {
    let mut next = workload.clone();
    let container = &mut next["spec"]["template"]["spec"]["containers"][0];
    container["image"] = "app:2".into();
    if dice.percent(40)
        && container["resources"]["limits"].is_null()
        && workload["spec"]["template"]["spec"]["resources"].is_null()
    {
        container["resources"]["requests"]["cpu"] = dice.pick(&["2", "3"]).into();
    }
    next
}

fn scaled_up(dice: &mut Dice, workload: &Value) -> Value {
    let replicas = workload["spec"]["replicas"].as_u64().unwrap() as usize + dice.between(1, 2);
    workload.clone().with_spec(json!({"replicas": replicas}))
}

fn stateful_set_changes(dice: &mut Dice, pod: &Value) -> Vec<Value> {
    let sizes: Vec<&str> = (0..dice.pick(&[1, 1, 1, 2])).map(|_| dice.pick(&["1Gi", "2Gi", "4Gi"])).collect();
    let templates: Vec<Value> =
        sizes.iter().enumerate().map(|(at, size)| claim(&format!("v{at}"), CLASS, size)).collect();
    let first = stateful_set(pod, dice.between(1, 3), &templates)
        .with_spec(json!({"podManagementPolicy": dice.pick(&["OrderedReady", "Parallel"])}));
    let mut second = if dice.percent(55) { scaled_up(dice, &first) } else { next_revision(dice, &first) };
    if dice.percent(8) {
        second["spec"]["volumeClaimTemplates"][0]["spec"]["resources"]["requests"]["storage"] = "5Gi".into();
    }
    vec![first, second]
}

fn deployment_changes(dice: &mut Dice, pod: &Value) -> Vec<Value> {
    let strategy = dice.pick(&[
        json!({}),
        json!({}),
        json!({"type": "Recreate"}),
        json!({"rollingUpdate": {"maxUnavailable": 1}}),
        json!({"rollingUpdate": {"maxSurge": 0, "maxUnavailable": "50%"}}),
    ]);
    let first = deployment(pod, dice.pick(&[1, 1, 1, 2, 3])).with_spec(json!({"strategy": strategy}));
    let second = if dice.percent(20) { scaled_up(dice, &first) } else { next_revision(dice, &first) };
    vec![first, second]
}
