//! `volfit snapshot`: the same answers as the live cluster, and nothing private.

use crate::support::*;

/// Every private value has "hush" in it.
const SCENE: &str = r#"
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: fast, annotations: {storageclass.kubernetes.io/is-default-class: "true", note: hush-note}}
provisioner: disk.csi.example.com
volumeBindingMode: WaitForFirstConsumer
parameters: {csi.storage.k8s.io/provisioner-secret-name: hush-class, restuserkey: hush-key}
---
apiVersion: v1
kind: Namespace
metadata: {name: team, annotations: {scheduler.alpha.kubernetes.io/node-selector: role=load, owner: hush-owner}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: share}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteMany]
  mountOptions: [password=hush-option]
  csi:
    driver: disk.csi.example.com
    volumeHandle: share
    volumeAttributes: {key: hush-attribute}
    nodeStageSecretRef: {name: hush-stage, namespace: default}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, annotations: {note: hush-note}}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}, annotations: {checksum: hush-sum}}
    spec:
      nodeSelector: {"on": "no", version: "1.10", octal: "0755", empty: "", date: "2024-01-01"}
      imagePullSecrets: [{name: hush-pull}]
      containers:
        - name: app
          image: app
          command: [hush-command]
          args: [hush-argument]
          env: [{name: TOKEN, value: hush-value}]
          envFrom: [{secretRef: {name: hush-env}}]
          volumeMounts: [{name: hush-volume, mountPath: /hush}, {name: data, mountPath: /data}]
      volumes:
        - {name: hush-volume, secret: {secretName: hush-secret}}
        - {name: data, persistentVolumeClaim: {claimName: disk}}
        - {name: inline, csi: {driver: disk.csi.example.com, nodePublishSecretRef: {name: hush-inline}}}
"#;

fn set_scene(cluster: &Cluster) {
    // Values that YAML would take for something else, were they written bare.
    let odd = json!({"on": "no", "version": "1.10", "octal": "0755", "empty": "", "date": "2024-01-01"});
    cluster.load(&[node("n1").with(json!({"metadata": {"labels": odd}})), node("n3")]);
    cluster.load(&[node_with_disk_pressure("n2").labelled("role", "load"), local_class("local"), csi_driver()]);
    cluster.load(&[csi_node("n1", Some(1)), csi_node("n2", None), csi_node("n3", None)]);
    cluster.load(&[local_volume("small", "local", "1Gi", "n1"), local_volume("orphan", "local", "1Gi", "gone")]);
    cluster.load(&bound(csi_volume("disk", "fast", "1Gi"), claim("disk", "fast", "1Gi")));
    cluster.load_yaml(SCENE);
    wait_until("web to be placed", || cluster.list("Pod").iter().any(|pod| pod["spec"]["nodeName"] == "n1"));
    let attachment = failing_attachment("disk", "n1", "attach --password=hush-echo: the disk is in another zone");
    cluster.load(&[
        attachment,
        pod("full", &[]).in_namespace("team"),
        claim("cloud", "fast", "1Gi").annotated(SELECTED_NODE, "n1"),
    ]);
    let error = "POST https://admin:hush-login@array.example.com/volumes?token=hush-token\nquota exceeded";
    cluster.load(&[provisioning_failure(&cluster.get("PersistentVolumeClaim", "cloud"), error)]);
    cluster.load(&[stateful_set(&pod("db", &[]), 1, &[claim("data", "local", "5Gi")])]);
    cluster.load(&[deployment(&pod("pinned", &[]).with_spec(json!({"nodeName": "n3"})), 1)]);
    cluster.load(&bound(local_volume("cache", "", "1Gi", "n3"), claim("cache", "", "1Gi")));
    cluster.load(&[running_pod("cache", &["cache"], "n3")]);
    wait_until("the cluster to settle", || {
        let (pods, volumes) = (cluster.list("Pod"), cluster.list("PersistentVolume"));
        let is_settled = pods.len() == 5 && volumes.iter().all(|volume| volume.phase() != "Pending");
        is_settled && pods.iter().filter_map(unscheduled_condition).count() == 2
    });
}

#[test]
fn a_snapshot_answers_as_the_cluster_does_and_holds_nothing_private() {
    let cluster = Cluster::builder().controllers().scheduler().start();
    set_scene(&cluster);
    let volfit = Volfit::serve(cluster.kubeconfig()).args(["--no-events"]).start();
    volfit.register_webhook(&cluster);
    let release = [claim("big", "local", "5Gi"), pod("app", &["disk"]), pod("app", &[]).in_namespace("team")];
    let release = cluster.write("release.json", &list_of(&release).to_string());
    let questions: [(&[&str], &[&str]); 6] = [
        (&["check", "-f", release.to_str().unwrap()], &["VolumeTooSmall", "DiskPressure"]),
        (&["explain", "-A"], &["VolumeTooSmall", "DiskPressure", "another zone", "quota exceeded"]),
        (&["explain", "deploy/web", "deploy/pinned", "sts/db"], &["AttachFailing", "VolumeTooSmall"]),
        (&["what-if", "--drain", "n3"], &["Pod default/cache", "cordoned"]),
        (&["what-if", "--remove-label", HOSTNAME, "--taint", "a=b:NoExecute"], &["pinned"]),
        (&["doctor"], &["WouldBeDenied", "VolumeNodeGone", "AttachFailing", "DiskPressure", "FewAttachSlots"]),
    ];
    let files = ["yaml", "json"].map(|format| {
        let snapshot = cluster.volfit(&["snapshot", "-o", format]).success().stdout;
        let leaks = Vec::from_iter(snapshot.lines().filter(|line| line.contains("hush") || line.contains("ecret")));
        assert!(leaks.is_empty(), "{leaks:#?}");
        cluster.write(&format!("snapshot.{format}"), &snapshot)
    });

    for (question, words) in questions {
        let mut live = cluster.volfit(question);
        // Only a live cluster has a webhook to try.
        live.stdout = live.stdout.split_inclusive('\n').filter(|it| !it.starts_with("The webhook passes")).collect();
        for file in &files {
            let offline = volfit_command().args(question).arg("--snapshot").arg(file).run();
            assert_eq!((offline.code, &offline.stdout), (live.code, &live.stdout), "{offline:#?}");
        }
        assert!(words.iter().all(|word| live.stdout.contains(word)), "expected {words:?} in {live:#?}");
    }
}

#[test]
fn a_snapshot_remembers_what_could_not_be_read() {
    let cluster = Cluster::start();
    cluster.load(&[node("n1")]);
    let kinds = "nodes,namespaces,pv,pvc,pods,events,sc,csidrivers,csinodes,volumeattachments,csistoragecapacities,\
        runtimeclasses,deployments,statefulsets,daemonsets,jobs,cronjobs";
    cluster.kubectl(&["create", "clusterrole", "most", "--verb=list", &format!("--resource={kinds}")]).success();
    cluster.kubectl(&["create", "clusterrolebinding", "most", "--clusterrole=most", "--user=tenant"]).success();
    wait_until("the grant", || cluster.as_token(TENANT_TOKEN).http.is_ok(&collection_path("Node", None)));
    let gpu =
        cluster.write("gpu.json", &pod("gpu", &[]).with_spec(json!({"nodeSelector": {"gpu": "yes"}})).to_string());
    let tenant = cluster.kubeconfig_for(TENANT_TOKEN, "default");
    for (kubeconfig, verdict) in [(cluster.kubeconfig(), "unsatisfiable"), (&tenant, "blocked")] {
        let snapshot = volfit_command().args(["snapshot", "--kubeconfig"]).arg(kubeconfig).run().success().stdout;
        assert!(snapshot.contains("taken: "), "{snapshot}");
        let file = cluster.write("snapshot.yaml", &snapshot);
        let offline = volfit_command().args(["check", "-f"]).arg(&gpu).arg("--snapshot").arg(file).run();
        assert!(offline.stdout.starts_with(verdict), "{offline:#?}");
    }
}
