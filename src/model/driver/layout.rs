//! What a pod's spec says of its part in a driver. All pods of one workload share it.

use serde::Deserialize;
use serde_json::{Value, json};

use super::role::{built_in_name, daemons_driver, folders_driver};
use crate::model::{Bounded, Lax, Name, Role};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct DriverLayout {
    pub containers: Vec<DriverContainer>,
    /// What it calls its driver. Many controllers call it nothing.
    pub names: Vec<Name>,
    /// The folders under the kubelet's `plugins` that it uses.
    pub socket_folders: Vec<Name>,
    /// Where its registrar takes the kubelet's files to be.
    pub kubelet_dir: Option<Name>,
    pub has_host_network: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DriverContainer {
    pub name: Name,
    pub role: Role,
    /// The last part of its image's name.
    pub image: Name,
    elects_leader: bool,
    lease_namespace: Option<Name>,
}

impl DriverContainer {
    /// The namespace of its Lease, if it elects a leader.
    pub fn leads_in<'a>(&'a self, own: &'a Name) -> Option<&'a Name> {
        self.elects_leader.then(|| self.lease_namespace.as_ref().unwrap_or(own))
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Spec {
    init_containers: Bounded<Container, 64>,
    containers: Bounded<Container, 64>,
    volumes: Bounded<Volume>,
    host_network: Lax<bool>,
    pub service_account_name: Lax<Name>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Volume {
    host_path: Lax<HostPath>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct HostPath {
    path: Lax<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Container {
    name: Lax<Name>,
    image: Lax<String>,
    command: Bounded<String, 256>,
    args: Bounded<String, 256>,
    env: Bounded<Variable, 256>,
    restart_policy: Lax<Name>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Variable {
    name: Lax<String>,
    value: Lax<String>,
}

const REGISTRATION_PATH: &str = "kubelet-registration-path";
const ELECTION: [&str; 2] = ["leader-election", "enable-leader-election"];
const LEASE_NAMESPACE: &str = "leader-election-namespace";
const NAME_FLAGS: [&str; 5] = ["drivername", "driver-name", "csi-name", "provisioner", "provisioner-name"];
const MAX_VALUE: usize = 300;

fn socket_folder(path: &str) -> Option<&str> {
    path.split_once("/plugins/")?.1.split('/').next()
}

fn is_name_variable(name: &str) -> bool {
    name.ends_with("DRIVER_NAME") || name == "PROVISIONER_NAME"
}

impl Container {
    fn image(&self) -> &str {
        let name = self.image.split('@').next().unwrap_or_default().rsplit('/').next().unwrap_or_default();
        name.split(':').next().unwrap_or_default()
    }

    /// Of the flags that are read, each with its value. Go takes one dash or two, and a value after `=` or a space.
    fn flags(&self) -> Vec<(&str, String)> {
        let words: Vec<&str> = self.command.iter().chain(&*self.args).flat_map(|it| it.split_whitespace()).collect();
        let flags = words.iter().enumerate().filter_map(|(at, word)| {
            let word = word.strip_prefix('-')?.trim_start_matches('-');
            let next = if ELECTION.contains(&word) { "true" } else { words.get(at + 1).unwrap_or(&"") };
            let (flag, value) = word.split_once('=').unwrap_or((word, next));
            let is_read =
                NAME_FLAGS.iter().chain(&ELECTION).chain(&[REGISTRATION_PATH, LEASE_NAMESPACE]).any(|it| *it == flag);
            is_read.then(|| Some((flag, self.expanded(value)?)))?
        });
        flags.take(16).collect()
    }

    /// `None` if it needs a variable whose value is not in the pod.
    fn expanded(&self, text: &str) -> Option<String> {
        let mut pieces = text.get(..text.len().min(MAX_VALUE))?.trim_matches(['"', '\'']).split("$(");
        let start = pieces.next()?.to_owned();
        pieces.try_fold(start, |done, piece| {
            let (name, rest) = piece.split_once(')')?;
            let variable = self.env.iter().find(|it| *it.name == name && (1..MAX_VALUE).contains(&it.value.len()))?;
            Some(done + &variable.value + rest)
        })
    }

    fn name_variables(&self) -> impl Iterator<Item = &Variable> {
        self.env.iter().filter(|it| is_name_variable(&it.name) && (1..MAX_VALUE).contains(&it.value.len()))
    }

    fn given_names(&self) -> Vec<Name> {
        let flags = self.flags().into_iter().filter(|(flag, _)| NAME_FLAGS.contains(flag)).map(|(_, it)| it.into());
        flags.chain(self.name_variables().map(|it| it.value.as_str().into())).collect()
    }

    fn flag(&self, names: &[&str]) -> Option<String> {
        self.flags().into_iter().find(|(flag, _)| names.contains(flag)).map(|(_, value)| value)
    }

    fn sidecar(&self) -> Option<Role> {
        let registers = || self.flag(&[REGISTRATION_PATH]).map(|_| Role::Registrar);
        Role::of_sidecar(self.image()).or_else(|| Role::of_sidecar(&self.name)).or_else(registers)
    }

    /// The names that it provisions under, if it does so without CSI.
    fn provisions_as(&self) -> Vec<Name> {
        let given = if self.image().contains("provisioner") { self.given_names() } else { Vec::new() };
        if given.is_empty() { Vec::from_iter(built_in_name(self.image()).map(Name::from)) } else { given }
    }
}

impl DriverLayout {
    /// `None` for a pod that is no part of a driver.
    pub(super) fn of(spec: &Spec) -> Option<Self> {
        let mut folders = spec.volumes.iter().filter_map(|it| socket_folder(&it.host_path.path));
        let is_csi = spec.containers.iter().chain(&*spec.init_containers).any(|it| it.sidecar().is_some())
            || folders.any(|it| it.split('.').any(|label| label == "csi") && it != "csi");
        let mut layout = Self { has_host_network: *spec.host_network, ..Self::default() };
        let inits = spec.init_containers.iter().map(|it| (it, *it.restart_policy != "Always"));
        for (container, is_init) in inits.chain(spec.containers.iter().map(|it| (it, false))) {
            let names = if is_csi { container.given_names() } else { container.provisions_as() };
            let daemon = daemons_driver(&container.name, container.image());
            let role = match container.sidecar() {
                _ if is_init => Role::Init,
                _ if daemon.is_some() => Role::Daemon,
                Some(role) => role,
                None if is_csi => Role::of_other(&container.name),
                None if names.is_empty() => Role::Helper,
                None => Role::Provisioner,
            };
            layout.names.extend(names.into_iter().chain(daemon.map(Name::from)));
            layout.containers.push(DriverContainer {
                name: container.name.0.clone(),
                role,
                image: container.image().into(),
                elects_leader: container.flag(&ELECTION).is_some_and(|it| it == "true"),
                lease_namespace: container.flag(&[LEASE_NAMESPACE]).map(Name::from),
            });
        }
        let registered: Vec<String> = spec.containers.iter().filter_map(|it| it.flag(&[REGISTRATION_PATH])).collect();
        let paths = || spec.volumes.iter().map(|it| &it.host_path.path.0).chain(&registered);
        let folders = paths().filter_map(|it| socket_folder(it));
        layout.socket_folders = folders.filter(|it| !matches!(*it, "" | "kubernetes.io")).map(Name::from).collect();
        layout.socket_folders.dedup();
        let is_named = !layout.names.is_empty();
        layout.names.extend(layout.socket_folders.iter().filter_map(|it| folders_driver(it, is_named)).map(Name::from));
        let dir_before = |folder: &str| paths().find_map(|it| Some(it.split_once(folder)?.0.into()));
        layout.kubelet_dir = dir_before("/plugins_registry").or_else(|| dir_before("/plugins/"));
        (is_csi || layout.has(Role::Provisioner) || layout.has(Role::Daemon)).then_some(layout)
    }

    pub fn container(&self, role: Role) -> Option<&DriverContainer> {
        self.containers.iter().find(|it| it.role == role)
    }

    pub fn has(&self, role: Role) -> bool {
        self.container(role).is_some()
    }

    /// Of a driver's container, only what is read here: no registry, and no other argument or variable.
    pub fn fields_read(container: &Value) -> Value {
        let container = Container::deserialize(container).unwrap_or_default();
        let args = Vec::from_iter(container.flags().into_iter().map(|(flag, value)| format!("--{flag}={value}")));
        let env = Vec::from_iter(container.name_variables().map(|it| json!({"name": *it.name, "value": *it.value})));
        json!({"image": container.image(), "args": args, "env": env})
    }
}
