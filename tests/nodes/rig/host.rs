//! Commands and files in one set of namespaces: the sandbox's own, or a node's.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};

use crate::support::*;

/// The namespaces that a host has for itself, besides that of process ids.
const NAMESPACES: [&str; 5] = ["--mount", "--net", "--ipc", "--uts", "--cgroup"];

#[derive(Clone)]
pub struct Host {
    pub name: String,
    /// The `unshare` that holds its namespaces, unless they are this process's own.
    holder: Option<Arc<Mutex<Child>>>,
}

impl Host {
    pub fn control() -> Self {
        Self { name: "control".into(), holder: None }
    }

    /// New namespaces inside the sandbox.
    pub fn create(name: &str) -> Self {
        // A shell, because the first process must reap containerd's orphans.
        let idle = ["sh", "-c", "echo started; sleep infinity; exit"];
        let child = Self::control().spawn(name, &[&unshare()[..], &idle].concat());
        wait_until(&format!("the namespaces of {name}"), || Self::control().log(name).starts_with("started"));
        Self { name: name.into(), holder: Some(Arc::new(child.into())) }
    }

    /// Ends every process of a node at once, as a power cut would.
    pub fn kill(&self) {
        let mut holder = self.holder.as_ref().unwrap().lock().unwrap();
        holder.kill().unwrap();
        holder.wait().unwrap();
    }

    fn holder_id(&self) -> Option<u32> {
        self.holder.as_ref().map(|holder| holder.lock().unwrap().id())
    }

    /// A process in this host's mount and network namespaces.
    pub fn process_id(&self) -> u32 {
        self.holder_id().unwrap_or_else(std::process::id)
    }

    /// Where this process finds the host's file `path`.
    pub fn path(&self, path: &str) -> PathBuf {
        self.holder_id().map_or(path.into(), |holder| format!("/proc/{holder}/root{path}").into())
    }

    pub fn write(&self, path: &str, contents: &str) {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap_or_else(|error| panic!("cannot write {}: {error}", path.display()));
    }

    pub fn command(&self, argv: &[&str]) -> Command {
        let mut command = Command::new(if self.holder.is_some() { "nsenter" } else { argv[0] });
        if let Some(holder) = self.holder_id() {
            command.arg(format!("--target={holder}")).args(NAMESPACES);
            command.arg(format!("--pid=/proc/{holder}/ns/pid_for_children")).arg(argv[0]);
        }
        command.args(&argv[1..]);
        command
    }

    /// Runs a command that must succeed, and gives its output.
    #[track_caller]
    pub fn run(&self, argv: &[&str]) -> String {
        self.command(argv).run().success().stdout
    }

    /// As [`Host::run`], for a command whose words have no spaces in them.
    #[track_caller]
    pub fn run_line(&self, line: &str) -> String {
        self.run(&line.split(' ').collect::<Vec<_>>())
    }

    /// Starts a command whose output goes to the log `name`.
    pub fn spawn(&self, name: &str, argv: &[&str]) -> Child {
        let (mut command, log) = (self.command(argv), File::create(self.log_path(name)).unwrap());
        command.stdin(Stdio::null()).stdout(log.try_clone().unwrap()).stderr(log);
        command.spawn().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"))
    }

    /// Starts a program that runs until its namespaces end, with a log of the same name.
    pub fn start_daemon(&self, program: &str, flags: &[&str]) {
        self.start_daemon_or_else(program, flags, || ());
    }

    /// As [`Host::start_daemon`], and calls `on_exit` if the program ends by itself.
    pub fn start_daemon_or_else(&self, program: &str, flags: &[&str], on_exit: impl FnOnce() + Send + 'static) {
        let mut child = self.spawn(program, &[&[program], flags].concat());
        let log = self.log_path(program);
        std::thread::spawn(move || {
            // A node's daemons are killed with the node, which is no news.
            if let Some(code) = child.wait().unwrap().code() {
                eprintln!("A daemon ended with code {code}; see {}", log.display());
                on_exit();
            }
        });
    }

    pub fn log(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.log_path(name)).unwrap()).into_owned()
    }

    pub fn log_path(&self, name: &str) -> PathBuf {
        Path::new(&shared_file(&format!("{}-{name}.log", self.name))).into()
    }
}

/// The start of a command line that runs a program as the first process of new namespaces, which end with `unshare`.
pub fn unshare() -> Vec<&'static str> {
    [&["unshare", "--pid", "--fork", "--kill-child", "--propagation=private"], &NAMESPACES[..]].concat()
}

/// The variable that names the one folder of the machine that the sandbox can write to. Every host sees it.
pub const SHARED_FOLDER: &str = "VOLFIT_SANDBOX";

pub fn shared_file(name: &str) -> String {
    format!("{}/{name}", std::env::var(SHARED_FOLDER).unwrap())
}
