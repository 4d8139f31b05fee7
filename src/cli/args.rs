//! The command line's shape. Its names are a public contract.

use std::{
    net::SocketAddr,
    path::{Path, PathBuf},
};

use clap::{ArgGroup, Args, Parser, Subcommand, ValueEnum};

use crate::{
    checks::reason_named,
    finding::Reason,
    model::{LabelSelector, Name, Taint},
    policy::Mode,
    source::live::Target,
};

#[derive(Parser)]
#[command(name = "volfit", version, about, max_term_width = 110)]
#[command(after_help = "Examples:
  volfit demo                                    See it work, with no cluster
  helm template app ./chart | volfit check -f -  Check a release before applying it
  volfit explain -A                              Say why things are stuck")]
pub struct Cli {
    #[command(flatten)]
    pub leading: LeadingFlags,
    #[command(subcommand)]
    pub command: Command,
}

// As with kubectl, these may stand before the command as well as after it.
#[derive(Args)]
pub struct LeadingFlags {
    /// The namespace, for check, explain, usage, doctor and what-if --delete
    #[arg(short, long, value_name = "NS")]
    pub namespace: Option<Name>,
    /// The kubeconfig to use
    #[arg(long, value_name = "FILE")]
    pub kubeconfig: Option<PathBuf>,
    /// The kubeconfig's context to use
    #[arg(long, value_name = "NAME")]
    pub context: Option<String>,
}

impl LeadingFlags {
    /// A flag after the command wins.
    pub fn pass_to(self, command: &mut Command) -> Result<(), &'static str> {
        let (cluster, namespace) = match command {
            Command::Check(it) => (&mut it.context.cluster, Some(&mut it.namespace)),
            Command::Explain(it) => (&mut it.context.cluster, Some(&mut it.namespace)),
            Command::Doctor(it) => (&mut it.context.cluster, Some(&mut it.namespace)),
            Command::Usage(it) => (&mut it.cluster, Some(&mut it.namespace)),
            Command::WhatIf(it) if it.is_deletion() => (&mut it.context.cluster, Some(&mut it.namespace)),
            Command::WhatIf(it) => (&mut it.context.cluster, None),
            Command::Serve(it) => (&mut it.context.cluster, None),
            Command::Snapshot(it) => (&mut it.cluster, None),
            Command::Reasons { .. } | Command::Demo { .. } | Command::Completion { .. } | Command::Version => {
                return Ok(());
            }
        };
        if cluster.snapshot.is_some() && (self.kubeconfig.is_some() || self.context.is_some()) {
            return Err("--snapshot cannot be used with --kubeconfig or --context");
        }
        match namespace {
            Some(namespace) => *namespace = namespace.take().or(self.namespace),
            None if self.namespace.is_some() => {
                return Err("this command covers the whole cluster, and takes no --namespace");
            }
            None => {}
        }
        cluster.kubeconfig = cluster.kubeconfig.take().or(self.kubeconfig);
        cluster.context = cluster.context.take().or(self.context);
        Ok(())
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Run the admission webhook and the scheduler extender, and write Events
    #[command(after_help = "Examples:
  volfit serve --listen 127.0.0.1:8443 --tls-cert certs/tls.crt --tls-key certs/tls.key --kubeconfig ~/.kube/config
  volfit serve --listen 127.0.0.1:8443 --tls-self-signed --allow-bind --no-events")]
    Serve(Box<Serve>),
    /// Judge manifests before they are applied
    #[command(after_help = "Exits 1 if anything is unsatisfiable, and 2 on bad input or no cluster.

Examples:
  volfit check -f deploy/
  volfit check -k overlays/prod
  helm template app ./chart | volfit check -f - -n shop
  volfit check -f app.yaml --snapshot prod.yaml -o sarif")]
    Check(Check),
    /// Say why pods, claims or workloads are stuck
    #[command(after_help = "Examples:
  volfit explain pod/db-0 -n shop
  volfit explain deploy/web pvc/data
  volfit explain pods -l app=db --watch
  volfit explain node/worker-3
  volfit explain -A")]
    Explain(Explain),
    /// List how full claims are, fullest first
    #[command(after_help = "With --above, exits 1 if any claim is listed.

Examples:
  volfit usage -A
  volfit usage -n shop -l app=db
  volfit usage -A --above 85 -o json")]
    Usage(Usage),
    /// Write what volfit reads of a cluster, for use with --snapshot
    #[command(after_help = "Examples:
  volfit snapshot > prod.yaml
  volfit snapshot --context staging -o json > staging.json")]
    Snapshot(Snapshot),
    /// Say what a change to the cluster would strand, or a deletion destroy
    #[command(
        after_help = "Exits 1 if anything would be stranded or destroyed, or a drain held for ever. It changes nothing.

Examples:
  volfit what-if --drain node-7
  volfit what-if --drain-selector topology.kubernetes.io/zone=eu-west-1a
  volfit what-if --taint dedicated=gpu:NoSchedule --on pool=large
  volfit what-if --delete namespace/shop
  helm get manifest shop -n shop | volfit what-if --delete -f - -n shop"
    )]
    WhatIf(WhatIf),
    /// List what is wrong with the cluster's storage, or about to be
    #[command(after_help = "Exits 1 if it finds an error; warnings alone give 0.

Examples:
  volfit doctor
  volfit doctor --snapshot prod.yaml -o json")]
    Doctor(Doctor),
    /// Describe the reason codes
    #[command(after_help = "Examples:\n  volfit reasons\n  volfit reasons VolumeReleased")]
    Reasons {
        #[arg(value_parser = reason_named)]
        code: Option<Reason>,
        /// Print the whole reference page
        #[arg(long, conflicts_with = "code")]
        markdown: bool,
    },
    /// Run the real server on an example cluster, and show its answers
    #[command(after_help = "Examples:\n  volfit demo\n  volfit demo --keep")]
    Demo {
        /// Go on serving, and print a request to try
        #[arg(long)]
        keep: bool,
    },
    /// Print a shell completion script
    #[command(
        after_help = "Examples:\n  source <(volfit completion bash)\n  volfit completion fish > ~/.config/fish/completions/volfit.fish"
    )]
    Completion { shell: clap_complete::Shell },
    /// Print the version
    Version,
}

#[derive(Args)]
#[command(next_help_heading = "Cluster")]
pub struct ClusterArgs {
    /// The kubeconfig to use [default: $KUBECONFIG, ~/.kube/config, or the pod's account]
    #[arg(long, value_name = "FILE")]
    pub kubeconfig: Option<PathBuf>,
    /// The kubeconfig's context to use
    #[arg(long, value_name = "NAME")]
    pub context: Option<String>,
    /// Read the cluster from Kubernetes objects in a file, a folder or - instead
    #[arg(long, value_name = "FILE", conflicts_with_all = ["kubeconfig", "context"])]
    pub snapshot: Option<PathBuf>,
}

impl ClusterArgs {
    pub fn target(&self) -> Target {
        Target { kubeconfig: self.kubeconfig.clone(), context: self.context.clone() }
    }

    pub fn expect_one_standard_input(&self, files: &[PathBuf]) -> Result<(), &'static str> {
        let readers = files.iter().chain(&self.snapshot).filter(|path| *path == Path::new("-")).count();
        if readers > 1 { Err("standard input can be read only once") } else { Ok(()) }
    }
}

/// What every command that gives verdicts needs.
#[derive(Args)]
pub struct Environment {
    /// The policy file
    #[arg(long, value_name = "FILE")]
    pub policy: Option<PathBuf>,
    #[command(flatten)]
    pub cluster: ClusterArgs,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum LogFormat {
    #[default]
    Text,
    Json,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    #[default]
    Text,
    // Text with every object in full. A doc comment would give each value a paragraph in the help.
    Wide,
    Json,
    Yaml,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum CheckFormat {
    #[default]
    Text,
    Json,
    Yaml,
    Sarif,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum SnapshotFormat {
    #[default]
    #[value(alias = "text")]
    Yaml,
    Json,
}

#[derive(Args)]
#[command(group = ArgGroup::new("tls").required(true).args(["tls_cert", "tls_secret", "tls_self_signed"]))]
pub struct Serve {
    /// Where to serve the webhook and the extender, over TLS
    #[arg(long, value_name = "ADDR", default_value = "0.0.0.0:8443", value_parser = address)]
    pub listen: SocketAddr,
    /// Where to serve /healthz, /readyz and /metrics, over plain HTTP
    #[arg(long, value_name = "ADDR", value_parser = address)]
    pub metrics_listen: Option<SocketAddr>,
    /// What to do about findings [default: the policy's mode, or enforce]
    #[arg(long)]
    pub mode: Option<Mode>,
    /// Let /bind write to the cluster; needs a loopback address or --client-ca
    #[arg(long, conflicts_with = "no_extender")]
    pub allow_bind: bool,
    /// How long /bind waits for a volume; keep it under the scheduler's httpTimeout
    #[arg(long, value_name = "SECONDS", default_value_t = 4, value_parser = clap::value_parser!(u64).range(1..=3600))]
    pub bind_timeout: u64,
    /// Serve no extender routes
    #[arg(long)]
    pub no_extender: bool,
    /// Write no Events
    #[arg(long)]
    pub no_events: bool,
    /// The Lease that chooses the replica that writes Events
    #[arg(long, value_name = "NAME", default_value = "volfit")]
    pub lease: String,
    /// How long to go on serving, while not ready, after SIGTERM
    #[arg(long, value_name = "SECONDS", default_value_t = 0, value_parser = clap::value_parser!(u64).range(..=3600))]
    pub drain_delay: u64,
    /// The form of the log, on standard error; RUST_LOG filters it
    #[arg(long, value_name = "FORMAT", default_value = "json")]
    pub log_format: LogFormat,
    #[command(flatten)]
    pub context: Environment,
    /// The serving certificate, reloaded when it changes
    #[arg(long, value_name = "FILE", requires = "tls_key", help_heading = "TLS")]
    pub tls_cert: Option<PathBuf>,
    /// Its key
    #[arg(long, value_name = "FILE", requires = "tls_cert", help_heading = "TLS")]
    pub tls_key: Option<PathBuf>,
    /// Make and rotate a CA and a certificate, and share them through this Secret
    #[arg(long, value_name = "NAME", requires = "tls_name", conflicts_with = "snapshot", help_heading = "TLS")]
    pub tls_secret: Option<String>,
    /// A name for that certificate to cover; repeat for more
    #[arg(long, value_name = "DNS", help_heading = "TLS")]
    pub tls_name: Vec<String>,
    /// The ValidatingWebhookConfiguration whose caBundle to keep current
    #[arg(long, value_name = "NAME", requires = "tls_secret", help_heading = "TLS")]
    pub webhook_config: Option<String>,
    /// How long that certificate lasts, 10 seconds at the least; its CA lasts ten years
    #[arg(long, value_name = "SECONDS", default_value_t = 365 * 86_400, help_heading = "TLS")]
    #[arg(value_parser = clap::value_parser!(u64).range(5..=3650 * 86_400))]
    pub cert_lifetime: u64,
    /// Serve a throw-away certificate, as a loopback sidecar can
    #[arg(long, help_heading = "TLS")]
    pub tls_self_signed: bool,
    /// Accept only clients with a certificate from this CA
    #[arg(long, value_name = "FILE", help_heading = "TLS")]
    pub client_ca: Option<PathBuf>,
    /// Answer reviews only at the secret path in this ValidatingWebhookConfiguration
    #[arg(long, value_name = "NAME", conflicts_with = "snapshot", help_heading = "Callers")]
    pub secret_path: Option<String>,
    /// Answer the scheduler only under /SECRET/, with the secret from this file
    #[arg(long, value_name = "FILE", conflicts_with = "no_extender", help_heading = "Callers")]
    pub extender_secret: Option<PathBuf>,
    /// Answer whoever can connect, although --listen is not a loopback address
    #[arg(long, help_heading = "Callers")]
    pub allow_any_caller: bool,
}

/// Also takes `:8443` and `localhost:8443`.
fn address(text: &str) -> Result<SocketAddr, String> {
    let full = match text.split_once(':') {
        Some(("", port)) => format!("0.0.0.0:{port}"),
        Some(("localhost", port)) => format!("127.0.0.1:{port}"),
        _ => text.into(),
    };
    full.parse().map_err(|_| "write an IP address and a port, such as 127.0.0.1:8443".into())
}

#[derive(Args)]
#[command(group = ArgGroup::new("input").required(true).multiple(true))]
pub struct Check {
    /// Manifests: files, folders, or - for standard input. They are judged together, as one release
    #[arg(short = 'f', long = "filename", value_name = "FILE", group = "input", num_args = 1..)]
    pub files: Vec<PathBuf>,
    /// A folder with a kustomization, which `kubectl kustomize` builds
    #[arg(short, long, value_name = "DIR", group = "input")]
    pub kustomize: Option<PathBuf>,
    /// As for kubectl. Folders are always read to their depth.
    #[arg(short = 'R', long, hide = true)]
    pub recursive: bool,
    /// The namespace of objects that name none [default: the context's]
    #[arg(short, long, value_name = "NS")]
    pub namespace: Option<Name>,
    /// Exit 1 for what is blocked, unknown or risky, too
    #[arg(long)]
    pub strict: bool,
    /// Ask the installed webhook, by dry runs. It takes no right to read the cluster
    #[arg(long, conflicts_with_all = ["snapshot", "policy"])]
    pub server: bool,
    /// The form of the answer
    #[arg(short, long, value_enum, default_value_t, value_name = "FORMAT")]
    pub output: CheckFormat,
    #[command(flatten)]
    pub context: Environment,
}

#[derive(Args)]
pub struct Explain {
    /// Such as pod/NAME, pvc/NAME, deploy/NAME or node/NAME, or a kind such as pods [default: everything that is stuck]
    #[arg(value_name = "KIND[/NAME]")]
    pub objects: Vec<String>,
    /// Only what has these labels
    #[arg(short = 'l', long, value_name = "LABELS")]
    pub selector: Option<LabelSelector>,
    /// Go on, and answer again whenever the answer changes
    #[arg(short, long, conflicts_with = "snapshot")]
    pub watch: bool,
    /// The namespace to look in [default: the context's]
    #[arg(short, long, value_name = "NS")]
    pub namespace: Option<Name>,
    /// Look in every namespace
    #[arg(short = 'A', long)]
    pub all_namespaces: bool,
    /// The form of the answer
    #[arg(short, long, value_enum, default_value_t, value_name = "FORMAT")]
    pub output: Format,
    #[command(flatten)]
    pub context: Environment,
}

#[derive(Args)]
pub struct Usage {
    /// Only the claims that have these labels
    #[arg(short = 'l', long, value_name = "LABELS")]
    pub selector: Option<LabelSelector>,
    /// The namespace to look in [default: the context's]
    #[arg(short, long, value_name = "NS")]
    pub namespace: Option<Name>,
    /// Look in every namespace
    #[arg(short = 'A', long)]
    pub all_namespaces: bool,
    /// Only the claims that have used more than this much of their bytes or inodes
    #[arg(long, value_name = "PERCENT", value_parser = percentage)]
    pub above: Option<f64>,
    /// The form of the answer
    #[arg(short, long, value_enum, default_value_t, value_name = "FORMAT")]
    pub output: Format,
    #[command(flatten)]
    pub cluster: ClusterArgs,
}

fn percentage(text: &str) -> Result<f64, &'static str> {
    let number = text.trim_end_matches('%').trim().parse().ok();
    number.filter(|it| (0.0..=100.0).contains(it)).ok_or("write a number from 0 to 100")
}

#[derive(Args)]
pub struct Snapshot {
    /// JSON loads several times faster
    #[arg(short, long, value_enum, default_value_t, value_name = "FORMAT")]
    pub output: SnapshotFormat,
    /// Add the end of each log that `explain` would read. Credentials are masked; read it before you share it
    #[arg(long)]
    pub with_logs: bool,
    /// Add how full each claim is, which takes the right to get nodes/proxy
    #[arg(long)]
    pub with_usage: bool,
    #[command(flatten)]
    pub cluster: ClusterArgs,
}

#[derive(Args)]
#[command(group = ArgGroup::new("change").required(true).multiple(true))]
#[command(group = ArgGroup::new("deletion").multiple(true).conflicts_with_all(["drain", "drain_selector", "remove_label", "taint", "on", "delete_class"]))]
pub struct WhatIf {
    /// Drain this node
    #[arg(long, value_name = "NODE", group = "change", value_delimiter = ',')]
    pub drain: Vec<Name>,
    /// Drain the nodes with these labels: a pool, or a zone
    #[arg(long, value_name = "LABELS", group = "change")]
    pub drain_selector: Vec<LabelSelector>,
    /// Remove this label from the nodes
    #[arg(long, value_name = "KEY", group = "change")]
    pub remove_label: Vec<Name>,
    /// Put this taint, written key=value:Effect, on the nodes
    #[arg(long, value_name = "TAINT", group = "change")]
    pub taint: Vec<Taint>,
    /// The nodes that --remove-label and --taint apply to [default: all]
    #[arg(long, value_name = "LABELS")]
    pub on: Option<LabelSelector>,
    /// Delete this StorageClass
    #[arg(long, value_name = "NAME", group = "change")]
    pub delete_class: Vec<Name>,
    /// Delete these claims, volumes, namespaces, workloads or owners of any kind, or those in -f
    #[arg(long, value_name = "KIND/NAME", groups = ["change", "deletion"], num_args = 0..)]
    pub delete: Option<Vec<String>>,
    /// Manifests of what to delete: files, folders, or - for standard input
    #[arg(short = 'f', long = "filename", value_name = "FILE", requires = "delete", num_args = 1..)]
    pub files: Vec<PathBuf>,
    /// Scale a StatefulSet down, written statefulset/NAME=REPLICAS
    #[arg(long, value_name = "SET=N", groups = ["change", "deletion"])]
    pub scale: Vec<String>,
    /// The namespace of what is deleted or scaled [default: the context's]
    #[arg(short, long, value_name = "NS", requires = "deletion")]
    pub namespace: Option<Name>,
    /// The form of the answer
    #[arg(short, long, value_enum, default_value_t, value_name = "FORMAT")]
    pub output: Format,
    #[command(flatten)]
    pub context: Environment,
}

impl WhatIf {
    pub fn is_deletion(&self) -> bool {
        self.delete.is_some() || !self.scale.is_empty()
    }
}

#[derive(Args)]
pub struct Doctor {
    /// Only what concerns this namespace, and test the webhook there [default: the whole cluster]
    #[arg(short, long, value_name = "NS")]
    pub namespace: Option<Name>,
    /// The form of the answer
    #[arg(short, long, value_enum, default_value_t, value_name = "FORMAT")]
    pub output: Format,
    #[command(flatten)]
    pub context: Environment,
}
