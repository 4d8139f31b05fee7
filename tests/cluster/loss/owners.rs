//! Deletions that reach a volume through owners of kinds that volfit has no other use for.

use super::*;
use crate::explain::assert_says;

const GROUP: &str = "example.com";
const KINDS: [(&str, &str); 4] =
    [("Database", "Namespaced"), ("Shard", "Namespaced"), ("Queue", "Namespaced"), ("Tenant", "Cluster")];

fn custom(kind: &str, name: &str) -> Value {
    let resource = object("example.com/v1", kind, name);
    if kind == "Tenant" { resource } else { resource.in_namespace("default") }
}

fn create(cluster: &Cluster, object: Value, owners: &[&Value]) -> Value {
    cluster.create(&owned_by(object, owners)).ok().clone()
}

fn add_data(cluster: &Cluster, namespace: &str, name: &str, owners: &[&Value]) {
    let [volume, claim] = pair(namespace, name, "Delete");
    cluster.load(&[volume, owned_by(claim, owners)]);
}

fn wait_all_bound(cluster: &Cluster) {
    wait_until("the claims to be bound", || cluster.list(CLAIM).iter().all(|it| it.phase() == "Bound"));
}

fn destroyed(answer: &Value) -> BTreeSet<String> {
    answer["destroyed"].as_array().unwrap().iter().map(|it| it["volume"].as_str().unwrap().into()).collect()
}

#[test]
fn what_if_delete_follows_every_link_that_the_garbage_collector_does() {
    let namesakes = ["Database", "Shard"].map(|kind| definition("example.org", kind, "Namespaced"));
    let own = KINDS.map(|(kind, scope)| definition(GROUP, kind, scope));
    let cluster = collecting_cluster_with(&[&own[..], &namesakes].concat());
    let make = |object: Value, owners: &[&Value]| create(&cluster, object, owners);
    let data = |name: &str, owners: &[&Value]| add_data(&cluster, "default", name, owners);

    // They fill the first page of the list.
    (0..500).for_each(|at| drop(make(custom("Shard", &format!("a{at}")), &[])));
    let [database, other] = ["main", "other"].map(|name| make(custom("Database", name), &[]));
    data("of-shard", &[&make(custom("Shard", "main"), &[&database])]);
    data("of-other", &[&make(custom("Shard", "other"), &[&other])]);
    data("of-both", &[&make(custom("Shard", "both"), &[&database, &other])]);
    data("of-pod", &[&make(pod("helper", &[]), &[&database])]);
    data("of-finished", &[&make(pod("finished", &[]), &[&database])]);
    cluster.set_status("Pod", "finished", &json!({"phase": "Succeeded"}));
    data("of-queue", &[&make(custom("Queue", "jobs"), &[])]);

    let in_other_group = |kind: &str, name: &str, owners: &[&Value]| {
        let path = format!("/apis/example.org/v1/namespaces/default/{}s", kind.to_lowercase());
        cluster.http.post(&path, &owned_by(object("example.org/v1", kind, name), owners)).ok().clone()
    };
    data("of-wrapped", &[&in_other_group("Shard", "wrapped", &[&make(custom("Shard", "wrapped"), &[&database])])]);
    data("of-other-group", &[&in_other_group("Database", "main", &[])]);

    let tenant = make(custom("Tenant", "alice"), &[]);
    make(namespace("alice"), &[&tenant]);
    add_data(&cluster, "alice", "home", &[]);
    make(namespace("apart"), &[]);
    add_data(&cluster, "apart", "of-tenant", &[&tenant]);

    let web = make(deployment(&pod("web", &[]), 0), &[]);
    let replica_set = deployment(&pod("web-cache", &[]), 0).with(json!({"kind": "ReplicaSet"}));
    data("of-namesake", &[&make(replica_set, &[])]);
    make(deployment(&pod("api", &[]), 1), &[]);
    let replica = wait_for("a replica", || cluster.list("Pod").into_iter().find(|it| it.name().starts_with("api-")));
    data("of-replica", &[&replica.clone().with(json!({"apiVersion": "v1", "kind": "Pod"}))]);
    let revision = replica["metadata"]["ownerReferences"][0]["name"].as_str().unwrap();
    wait_all_bound(&cluster);

    let manifests =
        [custom("Database", "main"), custom("Tenant", "alice"), definition(GROUP, "Queue", "Namespaced"), web];
    let file = cluster.write("deleted.json", &list_of(&manifests).to_string());
    let by_revision = format!("rs/{revision}");
    let by_file = cluster.volfit(&["what-if", "-o", "json", "--delete", &by_revision, "-f", file.to_str().unwrap()]);
    let names = ["databases.example.com/main", "tenant/alice", "crd/queues.example.com", "deploy/web", &by_revision];
    let by_name = cluster.volfit(&[&["what-if", "-o", "json", "--delete"], &names[..]].concat());
    let answer = by_file.json();
    assert_eq!(answer, by_name.json());
    assert!(answer["unfollowed"].is_null(), "{answer:#}");

    manifests.iter().for_each(|it| drop(cluster.delete(it.kind(), &it.key()).ok()));
    cluster.delete("ReplicaSet", revision).ok();
    let doomed = ["of-shard", "of-pod", "of-finished", "of-queue", "of-wrapped", "of-replica"];
    let doomed = doomed.map(|it| format!("default-{it}"));
    let doomed = BTreeSet::from_iter(doomed.into_iter().chain(["alice-home".into(), "apart-of-tenant".into()]));
    wait_until("the volumes to be released", || released_for_deletion(&cluster).is_superset(&doomed));
    wait_until("one of two owners to be dropped", || {
        cluster.get("Shard", "both")["metadata"]["ownerReferences"].as_array().unwrap().len() == 1
    });
    assert_eq!(destroyed(&answer), released_for_deletion(&cluster));
}

#[test]
fn what_if_delete_says_which_owner_it_may_not_read() {
    let cluster = collecting_cluster_with(&KINDS.map(|(kind, scope)| definition(GROUP, kind, scope)));
    let database = create(&cluster, custom("Database", "main"), &[]);
    add_data(&cluster, "default", "data", &[&create(&cluster, custom("Shard", "main"), &[&database])]);
    let company = create(&cluster, custom("Tenant", "company"), &[]);
    create(&cluster, namespace("alice"), &[&create(&cluster, custom("Tenant", "alice"), &[&company])]);
    add_data(&cluster, "alice", "home", &[]);
    wait_all_bound(&cluster);
    let rule = |groups: Value| json!({"apiGroups": groups, "resources": ["*"], "verbs": ["list"]});
    let rules = json!({"rules": [rule(json!(["", "apps", "batch", "storage.k8s.io", "node.k8s.io"]))]});
    cluster.load(&[object("rbac.authorization.k8s.io/v1", "ClusterRole", "built-in").with(rules)]);
    cluster.kubectl(&["create", "clusterrolebinding", "built-in", "--clusterrole=built-in", "--user=tenant"]).success();
    wait_until("the grant", || cluster.as_token(TENANT_TOKEN).http.is_ok(&collection_path("Node", None)));

    let deleting = |manifest: &Value| {
        let mut command = cluster.volfit_command();
        command.env("KUBECONFIG", cluster.kubeconfig_for(TENANT_TOKEN, "default"));
        command.args(["what-if", "--delete", "-f"]).arg(cluster.write("deleted.json", &manifest.to_string())).run()
    };
    let run = deleting(&database);
    assert_says(&run.stdout, &["as far as volfit can see", "Shard/main", "default/data"]);
    assert_says(&run.stderr, &["cannot list resource \"shards\""]);
    assert_says(&deleting(&company).stdout, &["as far as volfit can see", "Tenant/alice", "alice/home"]);
}
