//! Reads a line for an error of the file system, as C, Go, Java, Python, Node, Rust and .NET print it.

use std::ops::Range;

use super::paths::{absolute_paths, normal, relative_path};

/// The rest of a longer line is not searched.
const MAX_LINE: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OsError {
    Denied,
    /// Of a change of owner.
    ChownRefused,
    /// Of a change of mode or time, or from a program that wants to be the owner.
    NotOwner,
    /// The program wants a file to be private.
    TooOpen,
    ReadOnly,
    NoSpace,
    OverQuota,
    Stale,
    Disconnected,
    InputOutput,
    LostAndFound,
    /// A directory that should be empty is not, and the line does not say what is in it.
    NotEmpty,
    Locked,
    IsDirectory,
    /// A file server's read-only view of its snapshots.
    SnapshotDirectory,
}

/// In lower case. The first row that matches wins: Rust gives EPERM the kind of EACCES, and a lock file can be on a full disk.
const SIGNS: [(OsError, &[&str]); 13] = [
    (
        OsError::OverQuota,
        &[
            "disk quota exceeded",
            "disc quota exceeded",
            ": quota exceeded",
            "edquot",
            "quotaexceeded",
            "system error -122",
        ],
    ),
    (
        OsError::NoSpace,
        &[
            "no space left",
            "enospc",
            "storagefull",
            "disk full",
            "disk is full",
            "out of disk space",
            "not enough space on the disk",
            "errno 28",
            "errno: 28",
            "errcode: 28",
            "os error 28",
            "error number 28",
        ],
    ),
    (
        OsError::Stale,
        &[
            "stale file handle",
            "stale nfs file handle",
            "estale",
            "stalenetworkfilehandle",
            "system error -116",
            "errno 116",
            "os error 116",
        ],
    ),
    (
        OsError::Disconnected,
        &[
            "transport endpoint is not connected",
            "socket not connected",
            "enotconn",
            "software caused connection abort",
            "host is down",
            "ehostdown",
            "errno 107",
            "os error 107",
        ],
    ),
    (
        OsError::InputOutput,
        &["input/output error", "i/o error", "eio", "structure needs cleaning", "euclean", "errno 5", "os error 5"],
    ),
    (
        OsError::ReadOnly,
        &[
            "read-only file system",
            "read-only filesystem",
            "read only file system",
            "erofs",
            "readonlyfilesystem",
            "readonlyfilesystemexception",
            "errno 30",
            "errno: 30",
            "os error 30",
        ],
    ),
    (OsError::LostAndFound, &["lost+found"]),
    (
        OsError::TooOpen,
        &[
            "too open",
            "has invalid permissions",
            "group or world access",
            "accessible by owner only",
            "insecure permissions",
            "too permissive",
            "world-writable",
            "world writable",
            "group writable",
            "group-writable",
            "bad ownership or modes",
            "must be restricted",
            "readable by others",
        ],
    ),
    (
        OsError::NotOwner,
        &["operation not permitted", "eperm", "has wrong ownership", "dubious ownership", "must be owned by"],
    ),
    (
        OsError::Denied,
        &[
            "permission denied",
            "eacces",
            "file.accessdeniedexception",
            "accessdeniedexception:",
            "permissiondenied",
            "permissionerror",
            "unauthorizedaccessexception",
            "not writable",
            "not writeable",
            "read-only directory",
            "errno 13",
            "errno: 13",
            "errcode: 13",
            "os error 13",
        ],
    ),
    (OsError::IsDirectory, &["is a directory", "eisdir", "isadirectory", "isadirectoryerror"]),
    (OsError::NotEmpty, &["data directory has files in it"]),
    (
        OsError::Locked,
        &[
            "resource temporarily unavailable",
            "eagain",
            "ewouldblock",
            "wouldblock",
            "unable to lock",
            "failed to lock",
            "cannot lock",
            "could not lock",
            "can't lock",
            "failed to obtain",
            "failed to acquire",
            "unable to acquire",
            "cannot acquire",
            "could not acquire",
            "could not obtain",
            "held by",
            "is locked",
            "locked by",
            "already locked",
            "already exists",
            "already in use",
            "another process",
            "another instance",
            "lockobtainfailedexception",
            "overlappingfilelockexception",
        ],
    ),
];

/// A client passes on what has gone wrong on another machine.
pub(super) const OF_A_SERVER: [&str; 16] = [
    "s3://",
    "gs://",
    "sftp",
    "scp:",
    "remote:",
    "psqlexception",
    "psycopg",
    "psycopg2",
    "pq:",
    "sqlstate",
    "server returned",
    "query failed: error",
    "pymysql",
    "transporterror",
    "mongoservererror",
    "replyerror",
];

impl OsError {
    /// No program provokes it on purpose, or works around it.
    pub fn is_of_the_disk(self) -> bool {
        matches!(self, Self::NoSpace | Self::OverQuota | Self::Stale | Self::Disconnected | Self::InputOutput)
    }

    /// Words beside which the same text is about something other than a file.
    fn look_alikes(self) -> &'static [&'static str] {
        match self {
            Self::NoSpace => &[
                "inotify",
                "fsnotify",
                "watch",
                "watcher",
                "watchers",
                "watches",
                "watching",
                "shmget",
                "semget",
                "semaphore",
                "semaphores",
                "shared memory",
                "unable to write to file <",
                "keyring",
                "session key",
                "cgroup",
                "bpf",
            ],
            Self::OverQuota => &["keyring", "session key", "too many requests", "googleapi", "rate limit"],
            Self::Denied | Self::NotOwner | Self::ChownRefused => &[
                "for table",
                "for schema",
                "for relation",
                "for database",
                "for sequence",
                "denied for user",
                "to create database",
                "to create extension",
                "to create role",
                "publickey",
                "dial ",
                "connect()",
                "connect:",
                "connect to",
                "connect eacces",
                "listen ",
                "bind(",
                "bind:",
                "code = permissiondenied",
                "statuscode.permission_denied",
                "code: 403",
                "status 403",
                "403 forbidden",
                "not authorized",
                "exec ",
                "exec:",
                "spawn",
                "cannot run program",
                "setrlimit",
                "ulimit",
                "setgroups",
                "sysctl",
                "mlock",
                "chroot:",
                "mknod",
                "mount:",
            ],
            Self::Disconnected => &["dial ", "read tcp", "write tcp", "getpeername", "shutdown", "connect()"],
            Self::InputOutput => &["i/o error on ", "request for"],
            Self::Locked => {
                &["advisory", "lease", "leader", "redis", "deadlock", "changelog", "change log", "migration"]
            }
            _ => &[],
        }
    }
}

#[derive(Debug, PartialEq)]
pub(super) struct Sighting {
    pub error: OsError,
    /// The absolute path that stands nearest to the error's text.
    pub path: Option<String>,
    pub relative_path: Option<String>,
    /// The line, in lower case and with its paths blanked.
    pub words: String,
}

/// The line with its paths blanked, so that no file's name passes for an error, and where they were.
fn words_of(line: &str) -> (String, Vec<Range<usize>>) {
    let (mut words, paths) = (line.to_ascii_lowercase(), absolute_paths(line));
    for path in &paths {
        let kept = if words[path.clone()].contains("/lost+found") { "lost+found" } else { "" };
        words.replace_range(path.clone(), &format!("{kept:<width$}", width = path.len()));
    }
    (words, paths)
}

/// Where `sign` stands as whole words.
pub(super) fn find_words(text: &str, sign: &str) -> Option<Range<usize>> {
    let is_word = |letter: char| letter.is_ascii_alphanumeric();
    let mut places = text.match_indices(sign).map(|(at, _)| at..at + sign.len());
    places.find(|at| {
        !(sign.starts_with(is_word) && text[..at.start].ends_with(is_word)
            || sign.ends_with(is_word) && text[at.end..].starts_with(is_word))
    })
}

pub(super) fn has_any(text: &str, signs: &[&str]) -> bool {
    signs.iter().any(|sign| find_words(text, sign).is_some())
}

pub(super) fn sight(line: &str) -> Option<Sighting> {
    let line = &line[..line.floor_char_boundary(MAX_LINE)];
    let line = &anstream::adapter::strip_str(line).to_string().replace("\\n", " ");
    let (words, paths) = words_of(line);
    let (error, at) = SIGNS.iter().find_map(|(error, signs)| {
        // Other errors go on after these words, where the system's own end with them.
        let goes_on = |at: &Range<usize>| {
            let (sign, rest) = (&words[at.clone()], &words[at.end..]);
            sign == "i/o error" && rest.starts_with(": ")
                || ["i/o error", ": quota exceeded"].contains(&sign)
                    && rest.trim_start().starts_with(char::is_alphabetic)
        };
        Some((
            *error,
            signs.iter().filter_map(|sign| find_words(&words, sign)).find(|at| !goes_on(at) || is_eio(&words))?,
        ))
    })?;
    if has_any(&words, error.look_alikes()) || has_any(&words, &OF_A_SERVER) {
        return None;
    }
    let distance = |path: &&Range<usize>| at.start.saturating_sub(path.end).max(path.start.saturating_sub(at.end));
    // Node names a copy's source first, and it is the target that is written.
    let target = line.find("' -> '").and_then(|arrow| paths.iter().find(|it| it.start > arrow));
    let path = target.or(paths.iter().min_by_key(distance)).map(|it| normal(&line[it.clone()]));
    let mentions = |parts: &[&str]| parts.iter().any(|it| words.contains(it));
    let is_chown = || mentions(&["chown", "changing ownership", "change ownership", "preserve ownership", "setowner"]);
    let error = match error {
        OsError::NotOwner if is_chown() => OsError::ChownRefused,
        OsError::NotOwner if !mentions(&["chmod", "permissions", "utime", "times", "owne"]) => OsError::Denied,
        OsError::ReadOnly if path.as_ref().is_some_and(|it| it.split('/').any(|it| it == ".snapshot")) => {
            OsError::SnapshotDirectory
        }
        // Elasticsearch offers both causes. A true denial follows as the cause of its exception.
        OsError::Denied if words.contains("multiple nodes") => OsError::Locked,
        // A script that lacks its execute bit.
        OsError::Denied if path.as_ref().is_some_and(|it| it.ends_with(".sh")) => return None,
        OsError::Locked if !is_about_lock(&words, path.as_deref()) => return None,
        error => error,
    };
    let relative_path = relative_path(&line[..at.start], &line[at.end..]).filter(|_| path.is_none()).map(String::from);
    Some(Sighting { error, path, relative_path, words })
}

fn is_eio(words: &str) -> bool {
    has_any(words, &["eio", "errno 5", "os error 5"])
}

fn is_about_lock(words: &str, path: Option<&str>) -> bool {
    const LOCKS: [&str; 10] = [
        "lock",
        "locks",
        "locked",
        "locking",
        "flock",
        "lockf",
        "lockfile",
        "fcntl",
        "lockobtainfailedexception",
        "overlappingfilelockexception",
    ];
    let file = path.and_then(|it| it.rsplit('/').next()).unwrap_or_default().to_ascii_lowercase();
    has_any(words, &LOCKS) || has_any(&file, &LOCKS)
}

#[cfg(test)]
mod tests {
    use super::{OsError::*, *};

    #[test]
    fn each_runtimes_form_of_each_error_is_read_with_its_path() {
        let errors = [
            (Denied, 13, "EACCES", "Permission denied"),
            (ReadOnly, 30, "EROFS", "Read-only file system"),
            (NoSpace, 28, "ENOSPC", "No space left on device"),
            (OverQuota, 122, "EDQUOT", "Disk quota exceeded"),
            (Stale, 116, "ESTALE", "Stale file handle"),
            (Disconnected, 107, "ENOTCONN", "Transport endpoint is not connected"),
            (InputOutput, 5, "EIO", "Input/output error"),
            (IsDirectory, 21, "EISDIR", "Is a directory"),
        ];
        for (error, number, code, text) in errors {
            let lower = text.to_lowercase();
            for line in [
                format!("mkdir: cannot create directory ‘/data/x’: {text}"),
                format!("/entry.sh: line 4: /data/x: {text}"),
                format!(r#"{{"caller":"/src/main.go:12","err":"load /etc/app.yaml: open /data/x: {lower}"}}"#),
                format!("\u{1b}[31mERROR\u{1b}[0m vault: please fix \u{1b}[1m/data/x\u{1b}[0m: {text}"),
                format!("java.io.FileNotFoundException: /data/x ({text})"),
                format!("java.nio.file.FileSystemException: /data//x: {text}"),
                format!("OSError: [Errno {number}] {text}: '/data/x'"),
                format!("Error: {code}: {lower}, open '/data/x'"),
                format!("panicked at /data/main.rs:3:5: cannot write /data/x/: {text} (os error {number})"),
            ] {
                let seen = sight(&line).expect(&line);
                assert_eq!((seen.error, seen.path.as_deref()), (error, Some("/data/x")), "{line}");
            }
        }
    }

    #[test]
    fn the_same_words_about_something_else_are_passed_over() {
        for line in [
            "ERROR: permission denied for table users, in /data/1.sql",
            "git@example.com: Permission denied (publickey), cloning into /data/repo",
            "dial unix /data/api.sock: connect: permission denied",
            "rpc error: code = PermissionDenied desc = may not read /data/x",
            "sh: /data/start.sh: Permission denied",
            "failed to watch /data/x: no space left on device",
            "could not resize shared memory segment \"/PostgreSQL.1\" to 8 bytes: No space left on device",
            "I/O error on GET request for \"http://api/data/x\"",
            "I/O error: /data/x was not found",
            "serving /data/enospc/eio",
            "failed to upload /data/x to s3://bucket: Permission denied",
            "An error occurred (AccessDeniedException) when uploading /data/x",
            "PSQLException: could not write to file \"/var/lib/pg/x\": No space left on device",
            "user already exists in /data/users",
            "import of /data/x failed: An I/O error occurred while sending to the backend.",
            "failed to transcribe /data/x: 429 RESOURCE_EXHAUSTED: Quota exceeded for requests per minute",
            "pg_dump: error: query failed: ERROR:  could not write to file \"base/tmp\": No space left on device",
            "chroot: cannot change root directory to '/host': Operation not permitted",
        ] {
            assert_eq!(sight(line), None, "{line}");
        }
        assert_eq!(sight("GET /data/x from https://host/data/y: permission denied").unwrap().path, None);
    }

    #[test]
    fn any_text_can_be_read() {
        for line in ["/", "é/é ‘/é’: EIO", "lost+found /lost+found/é", &"/é: eio ".repeat(2000)] {
            assert_eq!(sight(line).is_some(), line != "/");
        }
    }
}
