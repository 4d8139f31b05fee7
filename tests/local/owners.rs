//! `what-if --delete` through chains of owners, in a dump.

use serde_json::{Value, json};

use crate::{binary::*, build::*};

fn owned_by(kind: &str, name: &str) -> String {
    format!("ownerReferences: [{{apiVersion: example.com/v1, kind: {kind}, name: {name}, controller: true}}]")
}

fn custom(kind: &str, name: &str) -> Value {
    object("example.com/v1", kind, name)
}

/// Claim `data` on the volume `vol`, which is not retained, each with this metadata.
fn dump(claim_meta: &str, volume_meta: &str, more: &[Value]) -> Vec<Value> {
    let [volume, claim] = bound("data", disk("vol").spec("persistentVolumeReclaimPolicy: Delete"));
    all([&[node("a", ""), volume.meta(volume_meta), claim.meta(claim_meta)], more])
}

fn deleting(cluster: &[Value], manifest: Value) -> Run {
    volfit("what-if --delete -f - --snapshot cluster.json -o json", cluster, &[manifest])
}

#[track_caller]
fn assert_destroys(run: Run, chain: &str) {
    assert_eq!(run.code, 1, "{}{}", run.out, run.err);
    assert_eq!(run.json()["destroyed"][0]["chain"], json!(Vec::from_iter(chain.split(" > "))));
}

const END: &str = "PersistentVolumeClaim/data > PersistentVolume/vol";

#[test]
fn an_owner_between_is_followed_or_said_to_be_unread() {
    let shard = custom("Shard", "s").meta(&format!("namespace: default, {}", owned_by("Database", "main")));
    let whole = dump(&owned_by("Shard", "s"), "", &[shard]);
    let chain = format!("Database/main > Shard/s > {END}");
    assert_destroys(deleting(&whole, custom("Database", "main")), &chain);
    for resource in ["database", "Databases", "databases.example.com", "databases.v1.example.com"] {
        assert_destroys(on(&whole, &format!("what-if -o json --delete {resource}/main")), &chain);
    }
    for other in ["databases.example.org/main", "database/other", "database/main -n other", "crd/shards"] {
        assert_eq!(on(&whole, &format!("what-if --delete {other}")).code, 2, "{other}");
    }

    let partial = dump(&owned_by("Shard", "s"), "", &[]);
    let run = deleting(&partial, custom("Database", "main"));
    let unfollowed = json!([{"namespace": "default", "claim": "data", "owner": "Shard/s"}]);
    assert_eq!((run.code, &run.json()["unfollowed"]), (0, &unfollowed));
    let by_name = on(&partial, "what-if --delete database/main");
    assert!(by_name.code == 2 && by_name.err.contains("may lack the owners in between"), "{}", by_name.err);
    for unrelated in [custom("Database", "main").meta("namespace: other"), object("v1", "ConfigMap", "settings")] {
        assert!(deleting(&partial, unrelated).json()["unfollowed"].is_null());
    }
}

#[test]
fn a_definition_takes_the_objects_of_its_own_group() {
    let definition = |name: &str| object("apiextensions.k8s.io/v1", "CustomResourceDefinition", name);
    let cluster = dump(&owned_by("Registry", "main"), "", &[]);
    let chain = format!("CustomResourceDefinition/registries.example.com > Registry/main > {END}");
    assert_destroys(deleting(&cluster, definition("registries.example.com")), &chain);
    assert_destroys(on(&cluster, "what-if -o json --delete crd/registries.example.com"), &chain);
    let kept = definition("registries.example.com").meta("annotations: {helm.sh/resource-policy: keep}");
    for harmless in [definition("registries.example.org"), definition("shards.example.com"), kept] {
        assert_eq!(deleting(&cluster, harmless).code, 0);
    }
}

#[test]
fn a_cluster_wide_owner_takes_a_namespace_or_a_volume() {
    let of_tenant = owned_by("Tenant", "alice");
    let with_namespace = dump("", "", &[object("v1", "Namespace", "default").meta(&of_tenant)]);
    let chain = format!("Tenant/alice > Namespace/default > {END}");
    assert_destroys(deleting(&with_namespace, custom("Tenant", "alice")), &chain);
    let with_volume = dump("", &of_tenant, &[]);
    assert_destroys(deleting(&with_volume, custom("Tenant", "alice")), "Tenant/alice > PersistentVolume/vol");
    assert_eq!(deleting(&with_namespace, custom("Tenant", "bob")).code, 0);
}

#[test]
fn an_unread_owner_of_a_namespace_or_a_volume_is_named() {
    let of_tenant = owned_by("Tenant", "alice");
    let namespace = |name: &str, owner: &str| object("v1", "Namespace", name).meta(owner);
    // This shows that an Account is cluster-wide.
    let of_account = namespace("billing", &owned_in("example.org", "Account", "acme"));
    let with_namespace = dump("", "", &[namespace("default", &of_tenant), of_account.clone()]);
    for cluster in [with_namespace, dump("", &of_tenant, &[of_account])] {
        let unfollowed = |deleted: Value| deleting(&cluster, deleted).json()["unfollowed"].clone();
        let named = json!([{"namespace": "default", "claim": "data", "owner": "Tenant/alice"}]);
        assert_eq!(unfollowed(object("example.org/v1", "Account", "acme")), named);
        assert_eq!(unfollowed(custom("Organization", "acme").meta("namespace: other")), named);
        assert_eq!(unfollowed(object("example.net/v1", "Monitor", "web")), Value::Null);
        assert_eq!(unfollowed(object("v1", "Service", "web")), Value::Null);
    }
}

#[test]
fn a_replica_set_is_a_deployments_only_under_a_hash() {
    let deployment = workload("Deployment", &pod("app", &[]));
    let destroys = |replica_set: &str| {
        let owner = format!("ownerReferences: [{{apiVersion: apps/v1, kind: ReplicaSet, name: {replica_set}}}]");
        deleting(&dump(&owner, "", std::slice::from_ref(&deployment)), deployment.clone()).code == 1
    };
    assert_eq!(["app-5d8f7", "app-cache", "app"].map(destroys), [true, false, false]);
}

fn owned_in(group: &str, kind: &str, name: &str) -> String {
    owned_by(kind, name).replace("example.com", group)
}

#[test]
fn an_owner_is_followed_through_one_of_the_same_kind_and_name_in_another_group() {
    let stored = |group: &str, owner: &str| {
        object(&format!("{group}/v1"), "Redis", "cache").meta(&format!("namespace: default, {owner}"))
    };
    let wrapper = stored("example.com", &owned_by("App", "shop"));
    let wrapped = stored("example.org", &owned_by("Redis", "cache"));
    for both in [[wrapper.clone(), wrapped.clone()], [wrapped, wrapper]] {
        let cluster = dump(&owned_in("example.org", "Redis", "cache"), "", &both);
        let chain = format!("App/shop > Redis/cache > Redis/cache > {END}");
        assert_destroys(deleting(&cluster, custom("App", "shop")), &chain);
    }
}

#[test]
fn a_kind_of_another_group_takes_nothing_with_it() {
    let cluster = dump(&owned_by("Cluster", "main"), "", &[]);
    for version in ["example.org/v1", "postgresql.cnpg.io/v1"] {
        assert_eq!(deleting(&cluster, object(version, "Cluster", "main")).code, 0, "{version}");
    }
    assert_eq!(on(&cluster, "what-if --delete clusters.postgresql.cnpg.io/main").code, 2);
    for resource in ["cluster", "clusters.example.com"] {
        let run = on(&cluster, &format!("what-if -o json --delete {resource}/main"));
        assert_destroys(run, &format!("Cluster/main > {END}"));
    }

    let cluster = dump(&owned_by("Job", "app"), "", &[workload("Job", &pod("app", &[]))]);
    let run = on(&cluster, "what-if -o json --delete jobs.example.com/app");
    assert_destroys(run, &format!("Job.example.com/app > {END}"));
    for own in ["job", "jobs.batch", "jobs.v1.batch"] {
        assert_eq!(on(&cluster, &format!("what-if --delete {own}/app")).code, 0, "{own}");
    }
}

#[test]
fn a_restored_claims_owner_is_not_taken_for_one_of_another_group() {
    let postgres = object("postgresql.cnpg.io/v1", "Cluster", "main").meta("namespace: default, uid: new");
    let reasons = |group: &str| {
        let owner = owned_in(group, "Cluster", "main").replace("controller", "uid: old, controller");
        let [node, volume, claim] = dump(&owner, "", &[]).try_into().unwrap();
        let volume = volume.with("spec: {claimRef: {uid: null}}, status: {phase: Available}");
        let run = volfit("check -f - --snapshot cluster.json -o json", &[node, volume, postgres.clone()], &[claim]);
        run.out.contains("whose UID no longer exists")
    };
    assert_eq!(["postgresql.cnpg.io", "example.com"].map(reasons), [true, false]);
}
