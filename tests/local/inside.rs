//! Crashes that are a volume's fault, the fix that each gets, and the crashes that only look so.

use serde_json::{Value, json};
use volfit::model::{Kind, Object};

use crate::{binary::on, build::*};

const DENIED: &str = "open /data/db: permission denied";
const FULL: &str = "write /data/db: no space left on device";
const READ_ONLY: &str = "OSError: [Errno 30] Read-only file system: '/data/db'";

/// The figures of a claim of about one gibibyte, by the percent of its bytes and of its inodes that are used.
pub fn filled(claim: &str, bytes: u64, inodes: u64) -> Value {
    object("volfit.internal/v1", "VolumeUsage", claim).with(&format!(
        "node: a, capacityBytes: 1000000000, usedBytes: {}, availableBytes: {}, inodes: 100, inodesUsed: {inodes}, inodesFree: {}",
        bytes * 10_000_000,
        (100 - bytes) * 10_000_000,
        100 - inodes
    ))
}

/// A pod in a crash loop, with claim `data` at /data.
struct Crash {
    pod: Value,
    volume: Value,
    more: Vec<Value>,
}

fn crash(log: &str) -> Crash {
    let pod = crash_looping(pod("app", &["data"]), "");
    let name = pod["spec"]["containers"][0]["name"].as_str().unwrap();
    let mut record = object("volfit.internal/v1", "ContainerLog", &format!("app.{name}"))
        .with(&format!("pod: app, container: {name}"));
    record["lines"] = log.lines().collect();
    let volume = disk("vol").spec("storageClassName: fast, csi: {fsType: ext4}");
    let more = vec![
        node("a", ""),
        driver(),
        driver_on("a", 9),
        class("fast", DRIVER).with("allowVolumeExpansion: true"),
        record,
    ];
    Crash { pod, volume, more }
}

impl Crash {
    fn pod(self, spec: &str) -> Self {
        Self { pod: self.pod.spec(spec), ..self }
    }

    fn user(self, fields: &str) -> Self {
        self.pod(&format!("securityContext: {{{fields}}}"))
    }

    fn container(mut self, fields: &str) -> Self {
        self.pod["spec"]["containers"][0] = self.pod["spec"]["containers"][0].take().with(fields);
        self
    }

    fn status(mut self, fields: &str) -> Self {
        self.pod["status"]["containerStatuses"][0] = self.pod["status"]["containerStatuses"][0].take().with(fields);
        self
    }

    fn source(self, source: &str) -> Self {
        self.pod(&format!("volumes: [{{name: data, {source}}}]"))
    }

    fn volume(self, spec: &str) -> Self {
        Self { volume: self.volume.spec(spec), ..self }
    }

    fn and(mut self, object: Value) -> Self {
        self.more.push(object);
        self
    }

    fn others(&self) -> Vec<Value> {
        all([&self.more, &bound("data", self.volume.clone())])
    }

    fn explained(&self) -> Answer {
        explain(&self.others(), self.pod.clone())
    }

    #[track_caller]
    fn is(self, reason: &str, words: &str) -> Answer {
        self.explained().blocked(reason).says(words).never_says("...")
    }

    #[track_caller]
    fn blames_nothing(self) {
        self.explained().unknown("CrashLoopBackOff");
    }
}

#[test]
fn the_fs_group_of_an_operators_workload_is_set_in_its_resource() {
    let fix = |set_meta: &str| {
        let mut crash = crash(DENIED).user("runAsUser: 472");
        crash.pod = crash.pod.meta("ownerReferences: [{kind: DaemonSet, name: app, controller: true}]");
        crash
            .and(workload("DaemonSet", &pod("app", &["data"])).meta(set_meta))
            .is("VolumeNotWritable", "fsGroup to 472")
    };
    fix("").says("patch daemonset/app").never_says("operator");
    fix("ownerReferences: [{kind: Agent, name: logs, controller: true}]").says("in Agent \"logs\"").never_says("patch");
}

#[test]
fn fs_group_is_offered_only_where_the_kubelet_applies_it() {
    let denied = |words| move |crash: Crash| crash.is("VolumeNotWritable", words);
    let as_user = || crash(DENIED).user("runAsUser: 472");
    denied("set securityContext.fsGroup to 472")(as_user());
    let policy = |name| driver().spec(&format!("fsGroupPolicy: {name}"));
    denied("set securityContext.fsGroup")(as_user().volume("accessModes: [ReadWriteMany]").and(policy("File")));
    let nfs = "csi: null, nfs: {server: s, path: /x}";
    for (crash, words) in [
        (as_user().volume("accessModes: [ReadWriteMany]"), "not applied to a ReadWriteMany volume"),
        (as_user().volume("csi: {fsType: null}"), "has no fsType"),
        (as_user().and(policy("None")), "fsGroupPolicy None"),
        (as_user().volume("csi: null, hostPath: {path: /x}"), "chown the directory to user 472 on the node"),
        (as_user().source("hostPath: {path: /x}"), "hostPath volume \"data\" (/x)"),
        (as_user().volume(nfs), "on the NFS server, chown"),
        (as_user().volume(nfs).user("runAsUser: 0"), "root squash"),
        (as_user().volume("csi: {driver: smb.csi.k8s.io}"), "mountOptions"),
        (as_user().user("fsGroup: 5, fsGroupChangePolicy: OnRootMismatch"), "Always for one start"),
        (as_user().user("fsGroup: 5, seLinuxOptions: {level: 's0:c1,c2'}"), "likely cause is SELinux"),
        (as_user().user("runAsUser: 0").source("hostPath: {path: /x}"), "container_file_t"),
    ] {
        denied(words)(crash).never_says("set securityContext.fsGroup to");
    }
}

#[test]
fn a_change_of_owner_or_mode_has_fixes_of_its_own() {
    let chown = || crash("chown: changing ownership of '/data': Operation not permitted");
    chown()
        .container("securityContext: {capabilities: {drop: [ALL]}}")
        .is("VolumeNotWritable", "capability CHOWN, which the container drops");
    chown().user("runAsUser: 7").is("VolumeNotWritable", "only root");
    chown().source("nfs: {server: s, path: /x}").is("VolumeNotWritable", "root squash");
    let chmod = crash("initdb: error: could not change permissions of directory \"/data\": Operation not permitted");
    chmod.user("runAsUser: 7, fsGroup: 7").is("VolumeNotWritable", "subdirectory");
    crash("Permissions 0660 for '/data/id_rsa' are too open.")
        .user("fsGroup: 7")
        .is("VolumeNotWritable", "OnRootMismatch");
}

#[test]
fn a_read_only_mount_is_traced_to_what_asks_for_it() {
    let mount = "volumeMounts: [{name: data, mountPath: /data/, readOnly: true}]";
    crash(READ_ONLY).container(mount).is("VolumeNotWritable", "volumeMount sets readOnly");
    crash(READ_ONLY).volume("mountOptions: [hard, ro]").is("VolumeNotWritable", "PersistentVolume is read-only");
    crash(READ_ONLY).source("configMap: {name: x}").is("VolumeNotWritable", "always read-only");
    crash(READ_ONLY).is("VolumeUnhealthy", "remounts");
    let elsewhere = || crash("mkdir /database/x: read-only file system");
    elsewhere().container("securityContext: {readOnlyRootFilesystem: true}").is("VolumeNotWritable", "/database/x");
    elsewhere().blames_nothing();
}

#[test]
fn a_full_claim_is_grown_only_where_that_can_work() {
    let full = || crash(FULL).and(filled("data", 100, 1));
    full().is("VolumeFull", "is full: 953.7Mi of 953.7Mi").says(r#"{"storage":"2Gi"}"#);
    crash("No space left on device (os error 28)").and(filled("data", 3, 100)).is("VolumeFull", "out of inodes");
    crash(FULL).is("VolumeFull", "no figures").says("patch pvc/data");
    for (crash, words) in [
        (full().and(class("fast", DRIVER)), "does not allow expansion"),
        (full().and(quota("requests.storage: 1Gi", "requests.storage: 1Gi")), "ResourceQuota"),
        (full().volume("csi: null, hostPath: {path: /x}"), "node's disk"),
        (full().volume("csi: null, nfs: {server: s, path: /x}"), "file server"),
        (crash(FULL).source("emptyDir: {medium: Memory, sizeLimit: 8Mi}"), "sizeLimit of 8Mi"),
        (crash(FULL).source("emptyDir: {}"), "emptyDir is on the node's disk"),
        (crash("write /tmp/x: no space left on device").and(filled("data", 9, 1)), "node's disk"),
        (crash("write /data/x: disk quota exceeded").and(filled("data", 9, 1)), "quota"),
    ] {
        crash.is("VolumeFull", words).never_says("patch");
    }
}

#[test]
fn what_is_on_the_volume_and_a_broken_mount_are_named() {
    let initdb = "initdb: error: directory \"/data\" exists but is not empty\ninitdb: detail: It contains a lost+found directory";
    crash(initdb).is("VolumeContentConflict", "must be moved");
    let file = "volumeMounts: [{name: data, mountPath: /etc/a.conf, subPath: a.conf}]";
    crash("read /etc/a.conf: is a directory").container(file).is("VolumeContentConflict", "subPath");
    let lock = || crash("opening storage failed: lock DB directory: resource temporarily unavailable");
    lock().and(running("twin", "a", &["data"])).is("VolumeContentConflict", "pod \"twin\"");
    lock().blames_nothing();
    crash("fsync /data/x: input/output error").is("VolumeUnhealthy", "dmesg").never_says("kubectl");
    // Nothing would bring a bare pod back.
    crash("stat /data: stale NFS file handle").is("VolumeUnhealthy", "recreate the pod").never_says("kubectl");
}

#[test]
fn a_path_counts_on_a_nearby_line_or_under_the_working_directory() {
    crash("Error: failed to open /data/db\n\nCaused by:\n    Permission denied (os error 13)")
        .is("VolumeNotWritable", "claim \"data\"");
    crash("[Error: EACCES] {\n  code: 'EACCES',\n  path: '/data/db'\n}").is("VolumeNotWritable", "claim \"data\"");
    crash("ERROR cannot write /data/x\njava.io.IOException: No space left on device")
        .is("VolumeFull", "claim \"data\"");
    let relative = || crash("PermissionError: [Errno 13] Permission denied: 'cache'");
    relative().container("workingDir: /data").is("VolumeNotWritable", "claim \"data\"");
    relative().blames_nothing();
}

#[test]
fn an_error_that_is_outlived_or_tied_to_nothing_blames_nothing() {
    for log in [
        "open /database/x: permission denied",
        "open /data/../etc/x: permission denied",
        "chown: /data/x: Operation not permitted\nFATAL: password authentication failed",
        "WARN cannot write /data/cache: Permission denied\nlistening\nexit 1",
        "  File \"/data/app.py\", line 3, in main\nOSError: [Errno 28] No space left on device",
        "read /data/x: is a directory",
        "scanning /data/lost+found\nbad flag",
        "cannot write /data/cache: permission denied\nKeyError: 'DB_URL'",
        "Error: ENOSPC: no space left on device, watch '/data/x' {\n  code: 'ENOSPC',\n  path: '/data/x'\n}",
        &format!("{DENIED}\n{}", "served\n".repeat(50)),
    ] {
        crash(log).blames_nothing();
    }
    crash(FULL).and(filled("data", 60, 35)).blames_nothing();
    crash(DENIED).status("lastState: {terminated: {reason: OOMKilled}}").blames_nothing();
    crash("could not write: No space left on device").explained().unknown("neither a path nor usage figures");
}

#[test]
fn a_running_container_is_looked_into_once_it_is_long_unready() {
    let running = |ready, seconds| {
        crash(DENIED).status(&format!(
            "ready: {ready}, lastState: null, state: {{waiting: null, running: {{startedAt: {}}}}}",
            ago(seconds)
        ))
    };
    running(false, 600).is("VolumeNotWritable", "claim \"data\"");
    running(false, 5).explained().fits();
    running(true, 600).explained().fits();
}

#[test]
fn a_drivers_report_counts_until_it_is_taken_back_or_grows_old() {
    let app = running("app", "a", &["data"]);
    let told = |events: &[Value]| explain(&all([&bound("data", disk("vol")), events]), app.clone());
    let abnormal = |age| event(&app, "VolumeConditionAbnormal", "Volume data: the path is gone", age);
    told(&[abnormal(60)]).blocked("VolumeUnhealthy").says("claim \"data\"").says("the path is gone");
    told(&[abnormal(60), event(&app, "VolumeConditionNormal", "", 5)]).fits();
    told(&[abnormal(3000)]).fits();
    let reported = |status| {
        let health = format!("status: {{volumeHealth: [{{name: data, healthConditions: [{{status: {status}}}]}}]}}");
        explain(&bound("data", disk("vol")), app.clone().with(&health))
    };
    reported("DataLoss").blocked("VolumeUnhealthy");
    reported("Degraded").fits();
}

#[test]
fn doctor_quotes_a_degraded_volumes_driver_without_its_password() {
    let [volume, claim] = bound("data", disk("vol"));
    let condition = "{status: Degraded, message: 'login with password=hunter2 is slow'}";
    let claim = claim.with(&format!("status: {{healthStatus: {{healthConditions: [{condition}]}}}}"));
    let report = on(&[node("a", ""), volume, claim], "doctor").out;
    assert!(report.contains("It says: login with password=*** is slow"), "{report}");
}

#[test]
fn a_timeout_on_an_attached_disk_points_to_the_change_of_owners() {
    let waits = |security: &str| {
        let app = starting(pod("app", &["data"]), "a", 600).spec(&format!("securityContext: {{{security}}}"));
        let timeout = "Unable to attach or mount volumes: unmounted volumes=[data], unattached volumes=[]: timed out waiting for the condition";
        let others =
            crash("").and(attachment("vol", "a", "attached: true")).and(event(&app, "FailedMount", timeout, 5));
        explain(&others.others(), app).blocked("MountFailing")
    };
    waits("fsGroup: 5").says("fsGroupChangePolicy: OnRootMismatch");
    waits("runAsUser: 5").never_says("fsGroup");
}

#[test]
fn what_a_program_wrote_stays_out_of_a_default_snapshot_and_of_serve() {
    let message = "private-words password=hunter2 \u{1b}[2J open /data/db: permission denied";
    let pod = crash_looping(pod("app", &["data"]), message);
    let objects = all([&crash("private-words").others(), std::slice::from_ref(&pod)]);
    assert!(!on(&objects, "snapshot").out.contains("private-words"));
    for args in ["snapshot --with-logs", "explain pod/app"] {
        let shown = on(&objects, args).out;
        assert!(shown.contains("private-words") && !shown.contains("hunter2") && !shown.contains('\u{1b}'), "{shown}");
    }
    let kept = |pod: &Value| format!("{:?}", Object::parse_for_serve(Kind::Pod, &pod.to_string()).unwrap());
    assert!(kept(&pod).contains("interior: None"));
    let mut unready = pod;
    unready["status"]["containerStatuses"][0] = json!({"name": "app", "ready": false, "state": {"running": {}}});
    assert!(kept(&unready).contains("status: None"));
}

const BAD_AOF: &str = "1:M 10 Mar 2026 09:56:02.904 # Bad file format reading the append only file appendonly.aof";

#[test]
fn a_programs_own_words_are_tied_to_its_claim() {
    crash(BAD_AOF).is("VolumeContentConflict", "corrupt data on claim \"data\"").says("redis-check-aof");
    let low = "Detected low-disk space condition, avoid starting the instance";
    crash(low).and(filled("data", 99, 1)).is("VolumeFull", "expand the claim");
    crash("FATAL: could not write lock file \"postmaster.pid\": No space left on device")
        .is("VolumeFull", "claim \"data\"");
    crash("Initializing nextcloud 31 ...").is("VolumeContentConflict", "startupProbe");
    crash(&format!("{FULL}\n{BAD_AOF}")).is("VolumeFull", "no space left");
}

#[test]
fn a_programs_own_words_do_not_count_once_it_has_got_past_them_or_has_no_volume() {
    let waits = "CrashLoopBackOff";
    crash(&format!("{BAD_AOF}\nError: connection refused")).explained().unknown(waits);
    crash(&format!("{BAD_AOF}{}", "\nready".repeat(50))).explained().unknown(waits);
    crash(BAD_AOF).source("configMap: {name: settings}").explained().unknown(waits);
    crash("Detected low-disk space condition").and(filled("data", 10, 1)).explained().unknown(waits);
    crash("Initializing nextcloud 31 ...\nbad flag").explained().unknown(waits);
    let of_another = "flood stage disk watermark [95%] exceeded on [x][search-2][/data/nodes/0] free: 5gb[3%]";
    crash(of_another).explained().unknown(waits);
}

#[test]
fn a_running_pod_is_at_risk_once_its_claim_has_next_to_nothing_left() {
    let explained = |percent| {
        explain(&all([&bound("data", disk("vol")), &[filled("data", percent, 1)]]), running("app", "a", &["data"]))
    };
    explained(98).risky("VolumeFull").says("98%");
    explained(92).fits();
}
