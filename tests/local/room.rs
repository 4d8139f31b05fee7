//! The scheduler's filters that are not about storage: resources, host ports, pod affinity and spread.

use serde_json::Value;
use volfit::policy::{Action, AdmissionRequest};

use crate::build::*;

fn app() -> Value {
    pod("app", &["data"]).meta("labels: {app: db}")
}

fn on(node: &str, name: &str, label: &str) -> Value {
    running(name, node, &[]).meta(&format!("labels: {{app: {label}}}"))
}

fn beside(others: &[Value], pod: Value) -> Answer {
    check(&all([&three_zones(), others]), &[pod])
}

/// It leaves 500m of node a.
fn filler() -> Value {
    requesting(on("a", "filler", "web"), "cpu: 7500m")
}

fn by_zone() -> String {
    format!("topologyKey: {ZONE}")
}

#[test]
fn a_full_zone_is_told_through_the_disk_that_holds_the_pod_there() {
    beside(&[filler()], requesting(app(), "cpu: 500m")).fits();
    beside(&[filler()], requesting(app(), "cpu: 4")).blocked("InsufficientResources").says(
        "its disk holds it in zone-a, and the only node there, a, has 500m free of the 4 CPUs that it needs. \
         The 2 nodes with room cannot reach that disk.",
    );
    check_under("detail: tenant", &all([&three_zones(), &[filler()]]), &[requesting(app(), "cpu: 4")])
        .says("the only node there has 500m");
}

#[test]
fn a_pods_request_is_worked_out_as_the_api_server_and_the_scheduler_do() {
    let cpu = |field: &str, amount: &str| format!("resources: {{{field}: {{cpu: {amount}}}}}");
    let container = |amount: &str| format!("{{name: c, {}}}", cpu("requests", amount));
    let sidecar = |amount: &str| format!("{{name: s, restartPolicy: Always, {}}}", cpu("requests", amount));
    let specs = [
        (format!("containers: [{}, {}]", container("300m"), container("0.3")), "600m"),
        (format!("containers: [{{name: c, {}}}]", cpu("limits", "600m")), "600m"),
        (format!("containers: [{}], initContainers: [{}]", container("400m"), container("700m")), "700m"),
        (format!("containers: [{}], initContainers: [{}]", container("400m"), sidecar("400m")), "800m"),
        (format!("initContainers: [{}, {}]", sidecar("300m"), container("600m")), "900m"),
        (format!("initContainers: [{}, {}]", container("600m"), sidecar("300m")), "600m"),
        (format!("containers: [{}], runtimeClassName: vm", container("400m")), "650m"),
        (format!("containers: [{}], {}", container("100m"), cpu("requests", "750m")), "750m"),
        (cpu("limits", "850m"), "850m"),
        (format!("containers: [{}], {}", container("550m"), cpu("limits", "2")), "550m"),
    ];
    let vm = object("node.k8s.io/v1", "RuntimeClass", "vm").with("overhead: {podFixed: {cpu: 250m}}");
    for (spec, total) in specs {
        beside(&[filler(), vm.clone()], app().spec(&spec)).says(&format!("of the {total} of CPU"));
    }
    for defaults in ["defaultRequest: {cpu: 1}, default: {cpu: 2}", "default: {cpu: 1}", "max: {cpu: 1}"] {
        let others = [filler(), limit_range(&format!("type: Container, {defaults}"))];
        beside(&others, app()).says("of the 1 CPU");
        beside(&others, requesting(app(), "cpu: 100m")).fits();
    }
}

#[test]
fn memory_pod_slots_and_extended_resources_count_too() {
    beside(&[requesting(on("a", "x", "web"), "memory: 30Gi")], requesting(app(), "memory: 4Gi"))
        .says("2Gi free of the 4Gi of memory");
    let small = node("a", &format!("{ZONE}: zone-a")).with("status: {allocatable: {pods: 1, example.com/gpu: 1}}");
    beside(&[small.clone(), on("a", "x", "web")], app()).blocked("InsufficientResources").says("no free pod slot");
    beside(&[small.clone(), on("a", "x", "web").with("status: {phase: Succeeded}")], app()).fits();
    beside(&[small], requesting(app(), "example.com/gpu: 1")).fits();
    beside(&[], requesting(app(), "example.com/gpu: 1")).blocked("InsufficientResources").says("example.com/gpu");
}

#[test]
fn a_node_that_has_reported_no_resources_is_not_called_full() {
    let silent = object("v1", "Node", "a").meta(&format!("labels: {{{ZONE}: zone-a}}"));
    beside(&[silent, filler()], requesting(app(), "cpu: 4, example.com/gpu: 1")).fits();
}

#[test]
fn there_is_no_finding_where_preemption_can_make_room() {
    let class =
        |rest: &str| object("scheduling.k8s.io/v1", "PriorityClass", "high").with(&format!("value: 10, {rest}"));
    let large = || requesting(app(), "cpu: 4");
    let named = || large().spec("priorityClassName: high");
    beside(&[filler(), class("")], named()).fits();
    beside(&[filler(), class("globalDefault: true")], large()).fits();
    beside(&[filler()], named()).fits();
    beside(&[deleted(filler(), "", 1).meta("finalizers: null")], large()).fits();
    beside(&[filler(), class("preemptionPolicy: Never")], named()).blocked("InsufficientResources");
    beside(&[filler().spec("priority: 10"), class("")], named()).blocked("InsufficientResources");
    beside(&[filler(), class("")], named().spec("nodeName: a")).blocked("InsufficientResources");
}

#[test]
fn preemption_frees_only_the_extended_resources_of_lower_pods() {
    let node = node("a", &format!("{ZONE}: zone-a")).with("status: {allocatable: {example.com/gpu: 3}}");
    let class = object("scheduling.k8s.io/v1", "PriorityClass", "high").with("value: 10");
    let holder = |name: &str| requesting(on("a", name, "web"), "example.com/gpu: 1");
    let others = [node, class, holder("lower"), holder("equal").spec("priority: 10")];
    let wanting = |gpus: u32| requesting(app(), &format!("example.com/gpu: {gpus}")).spec("priorityClassName: high");
    beside(&others, wanting(2)).fits();
    beside(&others, wanting(3)).blocked("InsufficientResources").says("1 free of the 3 of example.com/gpu");
}

#[test]
fn host_ports_clash_by_number_protocol_and_address() {
    let with = |theirs: &str, own: Value| beside(&[with_ports(on("a", "x", "web"), theirs)], own);
    let own = |port: &str| with_ports(app(), port);
    with("{hostPort: 80}", own("{hostPort: 80, protocol: TCP}")).blocked("HostPortInUse").says("80/TCP");
    with("{hostPort: 80, hostIP: 0.0.0.0}", own("{hostPort: 80, hostIP: 10.0.0.1}")).blocked("HostPortInUse");
    with("{hostPort: 80}", own("{containerPort: 80}").spec("hostNetwork: true")).blocked("HostPortInUse");
    with("{hostPort: 80}", app().spec("initContainers: [{restartPolicy: Always, ports: [{hostPort: 80}]}]"))
        .blocked("HostPortInUse");
    with("{hostPort: 80}", app().spec("initContainers: [{ports: [{hostPort: 80}]}]")).fits();
    with("{hostPort: 80}", own("{containerPort: 80}")).fits();
    with("{hostPort: 80}", own("{hostPort: 80, protocol: UDP}")).fits();
    with("{hostPort: 80, hostIP: 10.0.0.2}", own("{hostPort: 80, hostIP: 10.0.0.1}")).fits();
}

#[test]
fn anti_affinity_holds_in_both_directions_and_across_namespaces() {
    let against = |pod: Value, label: &str, rest: &str| {
        with_term(pod, "podAntiAffinity", label, &format!("{}, {rest}", by_zone()))
    };
    let abroad =
        |pod: Value| [object("v1", "Namespace", "other").meta("labels: {team: x}"), pod.meta("namespace: other")];
    let web = || on("a", "x", "web");
    beside(&[web()], against(app(), "web", ""))
        .blocked("PodAffinityConflict")
        .says("a pod with app=web in the same zone");
    beside(&[on("b", "x", "web")], against(app(), "web", "")).fits();
    beside(&[against(web(), "db", "")], app()).blocked("PodAffinityConflict").says("such as pod \"x\"");
    beside(&abroad(web()), against(app(), "web", "")).fits();
    beside(&abroad(against(web(), "db", "")), app()).fits();
    for scope in ["namespaces: [other]", "namespaceSelector: {}", "namespaceSelector: {matchLabels: {team: x}}"] {
        beside(&abroad(web()), against(app(), "web", scope)).blocked("PodAffinityConflict");
    }
    beside(&abroad(web()), against(app(), "web", "namespaceSelector: {matchLabels: {team: z}}")).fits();
    beside(&abroad(against(web(), "db", "namespaces: [default]")), app()).says("another namespace").never_says("\"x\"");
    let of_tier = |pod: Value, tier: &str| pod.meta(&format!("labels: {{tier: {tier}}}"));
    beside(&[of_tier(web(), "one")], against(of_tier(app(), "two"), "web", "matchLabelKeys: [tier]")).fits();
    beside(&[of_tier(web(), "one")], against(of_tier(app(), "one"), "web", "mismatchLabelKeys: [tier]")).fits();
    // Preemption clears one node, and not its zone.
    let neighbour = [node("a2", &format!("{ZONE}: zone-a")), web(), on("a2", "z", "web")];
    beside(&neighbour[..2], against(app(), "web", "").spec("priority: 5")).fits();
    beside(&neighbour, against(app(), "web", "").spec("priority: 5")).blocked("PodAffinityConflict");
}

#[test]
fn affinity_needs_a_pod_nearby_unless_that_pod_is_coming_or_is_this_one() {
    let near = |label: &str| with_term(app(), "podAffinity", label, &by_zone());
    beside(&[on("a", "x", "web")], near("web")).fits();
    beside(&[on("b", "x", "web")], near("web")).blocked("PodAffinityConflict").says("its disk holds it in zone-a");
    beside(&[], near("web")).blocked("PodAffinityConflict").says("no node has such a pod");
    beside(&[], near("db")).fits();
    beside(&[on("b", "x", "db")], near("db")).blocked("PodAffinityConflict");
    check(&three_zones(), &[near("web"), pod("web", &[]).meta("labels: {app: web}")]).fits();
}

#[test]
fn spread_counts_zones_that_the_disk_rules_out() {
    let spread = |rest: &str| {
        let constraint = format!(
            "{}, maxSkew: 1, whenUnsatisfiable: DoNotSchedule, labelSelector: {{matchLabels: {{app: db}}}}",
            by_zone()
        );
        let mut pod = app().spec(&format!("topologySpreadConstraints: [{{{constraint}}}]"));
        pod["spec"]["topologySpreadConstraints"][0] = pod["spec"]["topologySpreadConstraints"][0].take().with(rest);
        pod
    };
    let pods = [on("a", "x", "db"), on("b", "w", "db"), on("c", "z", "db")];
    beside(&pods, spread("")).fits();
    beside(&pods[..2], spread("")).blocked("SpreadUnsatisfied").says("zone-c has the fewest");
    beside(&pods, spread("minDomains: 4")).blocked("SpreadUnsatisfied").says("lower minDomains");
    for eased in ["maxSkew: 2", "whenUnsatisfiable: ScheduleAnyway", "labelSelector: null"] {
        beside(&pods[..2], spread(eased)).fits();
    }
    beside(&pods[..2], spread("matchLabelKeys: [revision]").meta("labels: {revision: new}")).fits();
    let pinned = format!("nodeSelector: {{{ZONE}: zone-a}}");
    beside(&pods[..1], spread("").spec(&pinned)).fits();
    beside(&pods[..1], spread("nodeAffinityPolicy: Ignore").spec(&pinned)).blocked("SpreadUnsatisfied");
    let repelling = all([&pods[..2], &[tainted("c", "dedicated").meta(&format!("labels: {{{ZONE}: zone-c}}"))]]);
    beside(&repelling, spread("")).blocked("SpreadUnsatisfied");
    beside(&repelling, spread("nodeTaintsPolicy: Honor")).fits();
}

#[test]
fn only_explain_weighs_the_room_of_a_pod_with_no_claim() {
    let huge = || requesting(pod("app", &[]), "cpu: 100");
    beside(&[], huge()).fits();
    beside(&[], workload("Deployment", &huge()).spec("replicas: 3")).fits();
    explain(&three_zones(), huge()).blocked("InsufficientResources").says("at most 8 free of the 100 CPUs");
}

#[test]
fn admission_does_not_warn_where_a_new_node_would_make_room() {
    let autoscaler = object("v1", "ConfigMap", "cluster-autoscaler-status");
    let local = bound("data", volume_on("a", "vol", "1Gi"));
    let action = |others: &[Value]| {
        let cluster = cluster(&all([&three_zones(), &[filler()], others]));
        policy("").admit(&cluster, &parse(&[requesting(app(), "cpu: 4")])[0], &AdmissionRequest::default()).action
    };
    assert_eq!(action(&[]), Action::Warn);
    assert_eq!(action(std::slice::from_ref(&autoscaler)), Action::Admit);
    assert_eq!(action(&all([&local, &[autoscaler]])), Action::Warn);
}

#[test]
fn a_selector_on_a_label_that_is_not_indexed_still_finds_its_pods() {
    let other = running("other", "a", &[]).meta("labels: {pod-template-hash: x}");
    let term = format!("{{labelSelector: {{matchLabels: {{pod-template-hash: x}}}}, topologyKey: {HOSTNAME}}}");
    let averse = format!("affinity: {{podAntiAffinity: {{requiredDuringSchedulingIgnoredDuringExecution: [{term}]}}}}");
    explain(&[node("a", ""), other], pod("app", &[]).spec(&averse)).blocked("PodAffinityConflict");
}
