//! A container fails for how files are mounted: a mount hides the image's, or their mode or kind does not suit it.

use std::ops::Range;

use super::{
    content_conflict::VOLUME_CONTENT_CONFLICT,
    fault::{Fault, first_fault},
    full::VOLUME_FULL,
    not_writable::VOLUME_NOT_WRITABLE,
    os_error::{OF_A_SERVER, find_words, has_any},
    output::last_words,
    paths::{absolute_paths, normal},
    printed::Printed,
    site::Site,
};
use crate::{
    checks::registration::{Finder, Registration, StoredPod},
    engine::Context,
    finding::{Finding, Reason, Words},
    model::{AilingContainer, Interior, MountSource, Pod, Run},
};

pub(crate) const CHECK: Registration = Registration { codes: &[], finders: &[Finder::Pod(find)] };

/// How runc, crun, Node, Python and Java say that the program itself is not there.
const NO_PROGRAM: [&str; 5] =
    ["\": stat ", "executable file", "cannot find module", "can't open file", "unable to access jarfile"];
const NO_FILE: [&str; 3] = ["no such file or directory", "enoent", "nosuchfileexception"];
const DENIED: [&str; 3] = ["permission denied", "eacces", "file.accessdeniedexception"];
/// Bytes between an error's text and its path.
const MAX_GAP: usize = 20;
const PYTORCH_SHORT_OF_SHARED_MEMORY: [&str; 2] = ["insufficient shared memory", "workers are out of shared memory"];

/// One of the last lines of a container that has failed.
struct Failure<'a, 's> {
    interior: &'a Interior,
    container: &'a AilingContainer,
    sites: &'s [Site<'a>],
    line: &'a str,
    /// The line, in lower case.
    words: String,
    path: Option<String>,
}

/// What the container fails at, and why.
type Told = (Reason, String, Words);

fn find(cx: Context, stored: &StoredPod) -> Vec<Finding> {
    first_fault(cx, stored.pod, of_container)
}

fn of_container<'a>(cx: Context<'a>, pod: &'a Pod, container: &'a AilingContainer) -> Option<Fault> {
    let interior = pod.status.as_ref()?.interior.as_deref()?;
    let printed = Printed::by(cx, pod, container).filter(|it| it.has_just_failed && container.gave_up())?;
    let sites = Site::all(cx.cluster, pod, container);
    let tell = |line: &'a str| {
        let failure = Failure {
            interior,
            container,
            sites: &sites,
            line,
            words: line.to_ascii_lowercase(),
            path: path_at_fault(line).or_else(|| relative_command(container, line)),
        };
        let rules = [hidden, kept_out, replaced, no_docker, small_shared_memory, no_temporary_directory];
        Some((rules.iter().find_map(|rule| rule(&failure)).filter(|_| !failure.says(&OF_A_SERVER))?, line))
    };
    let found = printed.find(|lines| Vec::from_iter(last_words(lines).into_iter().find_map(tell)));
    let ((reason, failing, words), line, source) = found.into_iter().next()?;
    Some(Fault::new(reason, None, words).of_container(pod, container, &failing).shown_by(pod, source, line))
}

/// The path next to the error's text. A line often names the file that was being read, too.
fn path_at_fault(line: &str) -> Option<String> {
    let (words, paths) = (line.to_ascii_lowercase(), absolute_paths(line));
    let signs = NO_FILE.iter().chain(&NO_PROGRAM).chain(&DENIED).chain(&["resource busy", "no space left"]);
    let places = Vec::from_iter(signs.filter_map(|it| find_words(&words, it)));
    let gaps = paths.iter().flat_map(|path| {
        let gap = |at: &Range<usize>| line.get(path.end..at.start).or_else(|| line.get(at.end..path.start));
        places.iter().filter_map(gap).map(move |gap| (gap, path))
    });
    let (gap, path) = gaps.min_by_key(|(gap, _)| gap.len())?;
    (gap.len() <= MAX_GAP && !gap.contains(['/', '.'])).then(|| normal(&line[path.clone()]))
}

/// A command such as `./start.sh`, where the pod says which directory that is in.
fn relative_command(container: &AilingContainer, line: &str) -> Option<String> {
    let command = Run::quoted_command(line)?.strip_prefix("./")?;
    Some(normal(&format!("{}/{command}", container.working_dir.as_ref()?)))
}

impl<'a> Failure<'a, '_> {
    fn says(&self, signs: &[&str]) -> bool {
        has_any(&self.words, signs)
    }

    fn site(&self) -> Option<&Site<'a>> {
        // Nobody chooses how the service account's token is mounted.
        Site::holding(self.sites, self.path.as_ref()?).filter(|it| !it.root().ends_with("/serviceaccount"))
    }
}

/// Programs miss files on a data volume for many reasons, so there only the program's own file counts.
fn hidden(failure: &Failure) -> Option<Told> {
    let site = failure.site().filter(|it| failure.path != Some(it.root()))?;
    let is_program = failure.says(&NO_PROGRAM) && (failure.says(&NO_FILE) || failure.says(&["module", "jarfile"]));
    // The kernel says the same of a file that is there, and whose interpreter is not.
    if failure.words.contains("exec /") {
        return None;
    }
    let is_program = is_program || failure.container.exit_code == Some(127) && failure.words.starts_with("bash: /");
    let fix = match site.mount.source {
        MountSource::Generated("configMap" | "secret" | "projected") if is_program || failure.says(&NO_FILE) => {
            "if it comes from the image, mount only your own files there, each with a subPath, or mount the volume at another directory. Otherwise add it as a key of the volume's source, under exactly that name"
        }
        MountSource::Claim | MountSource::EmptyDir { .. } | MountSource::HostPath(_) | MountSource::Nfs
            if is_program =>
        {
            "if it comes from the image, mount the volume at a subdirectory that holds only data, or at another directory. Otherwise have it copied there first, as by an initContainer"
        }
        _ => return None,
    };
    let why = "the volume does not have it, and a mount hides whatever the image has in that directory";
    Some((VOLUME_CONTENT_CONFLICT, format!("misses a file under {}", site.words()), Words::new(why, fix)))
}

/// Kubernetes: `SetVolumeOwnership` in pkg/volume/volume_linux.go lets the fsGroup read such files.
fn kept_out(failure: &Failure) -> Option<Told> {
    let site = failure.site().filter(|_| failure.says(&DENIED))?;
    let MountSource::Generated(field @ ("configMap" | "secret" | "projected")) = site.mount.source else { return None };
    let (failing, words) = if failure.container.could_not_execute() || failure.says(&["exec:", "fork/exec"]) {
        let why = format!("the files of a {field} volume have mode 0644 unless it says otherwise, with no execute bit");
        (
            "cannot run a program from",
            Words::new(why, "set defaultMode: 0755 on that volume, or run the file through its interpreter"),
        )
    } else if failure.interior.fs_group.is_none() && failure.container.privileges.user != Some(0) {
        let fix = "to read it, set securityContext.fsGroup, which lets that group read the files whatever their defaultMode. To write it, have an initContainer copy it to an emptyDir, as the volume is read-only";
        (
            "is denied a file of",
            Words::new(
                format!(
                    "root owns the files of a {field} volume, and their mode keeps its user from reading or from writing this one"
                ),
                fix,
            ),
        )
    } else {
        return None;
    };
    Some((VOLUME_NOT_WRITABLE, format!("{failing} {}", site.words()), words))
}

fn replaced(failure: &Failure) -> Option<Told> {
    let is_busy = failure.says(&["resource busy", "ebusy"]) && failure.says(&["rename", "move", "replace", "' -> '"]);
    let named = Vec::from_iter(absolute_paths(failure.line).into_iter().map(|it| normal(&failure.line[it])));
    // `sed -i` names only its temporary file, which is beside the one that it edits.
    let is_beside = |root: &str| {
        let folder = root.rsplit_once('/').map_or("", |(folder, _)| folder);
        folder != "/etc" && named.iter().any(|it| it.starts_with(&format!("{folder}/sed")))
    };
    let is_file = |it: &&Site| it.mount.sub_path.is_some() && matches!(it.mount.source, MountSource::Generated(_));
    let mut meant =
        failure.sites.iter().filter(is_file).filter(|it| named.contains(&it.root()) || is_beside(&it.root()));
    let site = meant.next().filter(|_| is_busy && meant.next().is_none())?;
    let words = Words::new(
        "a file that is mounted with subPath is a mount point, and no other can be renamed over it",
        "have an initContainer copy the file to an emptyDir, and point the program at that copy",
    );
    Some((VOLUME_NOT_WRITABLE, format!("cannot replace {}", site.words()), words))
}

fn no_docker(failure: &Failure) -> Option<Told> {
    let is_socket =
        |it: &&Site| matches!(&it.mount.source, MountSource::HostPath(path) if path.ends_with("/docker.sock"));
    let site = failure.sites.iter().find(is_socket)?;
    let is_asked =
        |address: &str| failure.words.replace("/var/run/", "/run/").contains(&address.replace("/var/run/", "/run/"));
    if !failure.says(&["cannot connect to the docker daemon", "failed to connect to the docker api"])
        || !is_asked(&format!("unix://{}", site.root()))
        || failure.says(&DENIED)
    {
        return None;
    }
    let words = Words::new(
        "no Docker daemon answers there, and a node that runs containerd or CRI-O has none",
        "remove that volume, and build images with BuildKit or Buildah; an agent that watches containers needs the socket of the node's own runtime",
    );
    Some((VOLUME_CONTENT_CONFLICT, format!("cannot reach Docker through {}", site.words()), words))
}

fn small_shared_memory(failure: &Failure) -> Option<Told> {
    // PostgreSQL's clients repeat its error.
    let is_postgres = failure.sites.iter().any(|it| it.is_of(&["postgres", "pgdata"]));
    let is_shared = failure.path.as_ref().is_some_and(|it| it.starts_with("/dev/shm/"))
        || failure.words.contains("</torch_")
        || is_postgres && failure.says(&["could not resize shared memory segment"]);
    let is_short = failure.says(&PYTORCH_SHORT_OF_SHARED_MEMORY) || is_shared && failure.says(&["no space left"]);
    let words = Words::new(
        "no volume is mounted there, so it has the runtime's default of 64Mi",
        "mount an emptyDir with medium: Memory at /dev/shm. What it holds counts towards the container's memory limit",
    );
    (is_short && Site::holding(failure.sites, "/dev/shm").is_none())
        .then(|| (VOLUME_FULL, "is out of shared memory in /dev/shm".into(), words))
}

fn no_temporary_directory(failure: &Failure) -> Option<Told> {
    let is_it = failure.says(&["no usable temporary directory"]) && failure.container.privileges.has_read_only_root;
    let words =
        Words::new("it has readOnlyRootFilesystem, and no volume is mounted there", "mount an emptyDir at /tmp");
    (is_it && Site::holding(failure.sites, "/tmp").is_none())
        .then(|| (VOLUME_NOT_WRITABLE, "cannot write to /tmp".into(), words))
}

#[cfg(test)]
mod tests {
    use crate::scenes::*;

    fn reasons(log: &str) -> usize {
        let mounts = "[{name: data, mountPath: /data}, {name: settings, mountPath: /etc/app}]";
        let volumes =
            "[{name: data, persistentVolumeClaim: {claimName: data}}, {name: settings, configMap: {name: settings}}]";
        let pod = crash_looping(pod("app", &["data"]), log);
        let name = pod["spec"]["containers"][0]["name"].clone();
        let pod =
            pod.with(&format!("spec: {{containers: [{{name: {name}, volumeMounts: {mounts}}}], volumes: {volumes}}}"));
        explain(&with_disk(&[]), pod).0[0].findings.len()
    }

    #[test]
    fn a_command_that_cri_o_cannot_find_counts_only_under_a_mount() {
        let runc = |path: &str| {
            format!(
                r#"container create failed: time="2026-03-01T09:58:00Z" level=error msg="runc create failed: unable to start container process: exec: \"{path}\": stat {path}: no such file or directory""#
            )
        };
        let crun = |path: &str| {
            format!("container create failed: executable file `{path}` not found in $PATH: No such file or directory")
        };
        for (path, directory, is_hidden) in [
            ("/data/run.sh", "", true),
            ("./run.sh", "/data", true),
            ("./run.sh", "", false),
            ("/bin/run", "/data", false),
        ] {
            for message in [runc(path), crun(path)] {
                let mut pod = crash_looping(pod("app", &["data"]), "").with("status: {phase: Pending}");
                let waiting = serde_json::json!({"reason": "CreateContainerError", "message": message});
                pod["status"]["containerStatuses"][0] =
                    serde_json::json!({"name": "app", "state": {"waiting": waiting}});
                pod["spec"]["containers"][0]["workingDir"] = directory.into();
                let answer = explain(&with_disk(&[]), pod);
                match is_hidden {
                    true => drop(answer.blocked("VolumeContentConflict").says("hides")),
                    false => answer.unknown("CreateContainerError"),
                }
            }
        }
    }

    #[test]
    fn only_the_file_that_a_program_ends_on_counts() {
        for (log, found) in [
            ("open /etc/app/app.yaml: no such file or directory", 1),
            ("FileNotFoundError: [Errno 2] No such file or directory: '/etc/app/app.yaml'", 1),
            ("python: can't open file '/data/main.py': [Errno 2] No such file or directory", 1),
            ("open /etc/app/key.pem: permission denied", 1),
            ("open /data/state.json: no such file or directory", 0),
            ("loading /etc/app/app.yaml: open /opt/rules: no such file or directory", 0),
            ("loading /etc/app/app.yaml: open a.pem: no such file or directory", 0),
            ("WARN open /etc/app/extra.yaml: no such file or directory", 0),
            ("open /etc/app/extra.yaml: no such file or directory\nfatal: unknown flag --port", 0),
            ("Cannot connect to the Docker daemon at tcp://dind:2375", 0),
            ("ERROR:  out of shared memory", 0),
            ("PG::DiskFull: could not resize shared memory segment to 8 bytes: No space left on device", 0),
            ("RuntimeError: unable to write to file </torch_18_1>: No space left on device (28)", 1),
            ("panic: open /etc/app/a: no such file or directory\n\ngoroutine 1 [running]:\nmain.Error()\n\t/a.go:1", 1),
            ("java.nio.file.NoSuchFileException: /etc/app/a.yml", 1),
            ("W0301 09:00:00.0 1 a.go:1] open /etc/app/extra.yaml: no such file or directory", 0),
            ("cat: /etc/app/extra: No such file or directory\nKeyError: 'DB_HOST'", 0),
            ("cat: /etc/app/extra: No such file or directory\nnginx: [emerg] host not found in upstream", 0),
            ("Fatal: unable to open config file: stat /data/repo/config: no such file or directory", 0),
            ("exec /etc/app/start.sh: no such file or directory", 0),
            ("mv: cannot move '/etc/hosts.new' to '/etc/hosts': Device or resource busy", 0),
            ("No usable temporary directory found in ['/tmp']", 0),
        ] {
            assert_eq!(reasons(log), found, "{log}");
        }
    }
}
