//! `volfit serve`.

use std::{
    io::IsTerminal,
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use tokio::{runtime, sync::watch};
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use tracing_subscriber::EnvFilter;

use super::{
    args::{LogFormat, Serve},
    exit::Failure,
    policy_file,
};
use crate::{
    control::{bind::Binder, certs, events::Reporter, lease, secret_path},
    policy::Policy,
    server::{self, App, Callers, listener, socket, tls},
    source::{
        View,
        access::AccessReviewer,
        files,
        live::{Api, Confirmer, watch_all},
    },
};

/// More threads than this only add memory.
const MAX_THREADS: usize = 4;

pub fn run(args: Serve) -> Result<(), Failure> {
    if args.allow_bind && !args.listen.ip().is_loopback() && args.client_ca.is_none() {
        return Err(
            "--allow-bind lets callers write to the cluster, so it needs a loopback --listen address or --client-ca"
                .into(),
        );
    }
    if !needs_no_secret(&args) && args.secret_path.is_none() && args.extender_secret.is_none() {
        return Err(format!(
            "whoever can reach {} could ask about any namespace; listen on 127.0.0.1, or give --secret-path, \
             --extender-secret, --client-ca or --allow-any-caller",
            args.listen
        )
        .into());
    }
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| EnvFilter::new("info,kube_client=off"));
    let log = tracing_subscriber::fmt().with_env_filter(filter).with_writer(std::io::stderr).log_internal_errors(false);
    match args.log_format {
        LogFormat::Json => log.json().flatten_event(true).init(),
        LogFormat::Text => {
            log.with_ansi(std::io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none()).init()
        }
    }
    // Lists and watches are parsed on a thread of their own, so that no review waits behind one.
    let sources = runtime::Builder::new_multi_thread().worker_threads(1).thread_name("sources").enable_all().build()?;
    let threads = std::thread::available_parallelism().map_or(1, |cores| cores.get().min(MAX_THREADS));
    let serving =
        runtime::Builder::new_multi_thread().worker_threads(threads).thread_name("serving").enable_all().build()?;

    let policy = args.context.policy.as_deref().map(policy_file::read).transpose()?.unwrap_or_default();
    let (mut app, api) = sources.block_on(assemble(&args, &policy))?;
    know_callers(&args, &mut app, api.as_ref(), &serving);
    let outcome = serving.block_on(serve(args, policy, Arc::new(app), api));
    sources.shutdown_background();
    serving.shutdown_background();
    outcome
}

async fn assemble(args: &Serve, policy: &Policy) -> Result<(App, Option<Api>), Failure> {
    let policy = policy.clone().with_mode(args.mode);
    if let Some(path) = &args.context.cluster.snapshot {
        return Ok((App::new(Arc::new(View::fixed(files::load_snapshot(path)?)), policy), None));
    }
    let (api, view) =
        (Api::connect_uncompressed(&args.context.cluster.target()).await?, Arc::new(View::to_be_watched()));
    watch_all(&api, &view);
    let mut app = App::new(Arc::clone(&view), policy);
    app.confirmer = Some(Confirmer::new(api.clone(), Arc::clone(&view)));
    app.api = Some(api.clone());
    app.access = Some(AccessReviewer::new(api.client.clone()));
    app.denials = (!args.no_events).then(Arc::default);
    app.binder = args.allow_bind.then(|| Binder {
        client: api.client.clone(),
        view,
        timeout: Duration::from_secs(args.bind_timeout),
        attempts: Default::default(),
    });
    Ok((app, Some(api)))
}

fn needs_no_secret(args: &Serve) -> bool {
    args.listen.ip().is_loopback() || args.client_ca.is_some() || args.allow_any_caller
}

/// Routes that need a secret and are given none answer nobody.
fn know_callers(args: &Serve, app: &mut App, api: Option<&Api>, runtime: &runtime::Runtime) {
    if args.secret_path.is_some() || !needs_no_secret(args) {
        let secrets;
        (app.admission_callers, secrets) = Callers::with_secret();
        if let Some((name, Api { client })) = args.secret_path.clone().zip(api) {
            let (routes, view) = (server::admission_routes(), Arc::clone(&app.view));
            runtime.spawn(secret_path::keep(client.clone(), name, routes, view, secrets));
        }
    }
    if args.extender_secret.is_some() || !needs_no_secret(args) {
        let secrets;
        (app.extender_callers, secrets) = Callers::with_secret();
        if let Some(file) = args.extender_secret.clone() {
            runtime.spawn(server::follow_secret_file(file, secrets));
        }
    }
}

async fn serve(args: Serve, policy: Policy, app: Arc<App>, api: Option<Api>) -> Result<(), Failure> {
    let mut signals = Signals::new()?;
    let (stop, tasks) = (CancellationToken::new(), TaskTracker::new());
    provide_certificate(&args, &app, api.as_ref())?;
    let acceptor = tls::acceptor(Arc::clone(&app.identity), args.client_ca.as_deref())?;
    let secure = socket::listen(args.listen)?;
    let mut metrics_address = None;
    if let Some(address) = args.metrics_listen {
        let plain = socket::listen(address)?;
        metrics_address = Some(plain.local_addr()?.to_string());
        tasks.spawn(listener::serve(plain, None, server::plain_routes(&app), stop.clone()));
    }
    tracing::info!(address = %secure.local_addr()?, metrics_address, version = env!("CARGO_PKG_VERSION"), "listening");
    tasks.spawn(listener::serve(secure, Some(acceptor), server::tls_routes(&app, !args.no_extender), stop.clone()));
    follow_policy(&args, policy, &app);
    if let Some(api) = api.filter(|_| !args.no_events) {
        report_events(api, args.lease, &app, &tasks, &stop);
    }

    signals.next().await;
    tracing::info!("draining");
    app.is_draining.store(true, Ordering::Relaxed);
    let drain = async {
        tokio::time::sleep(Duration::from_secs(args.drain_delay)).await;
        stop.cancel();
        tasks.close();
        tasks.wait().await;
    };
    tokio::select! {
        () = drain => tracing::info!("stopped"),
        () = signals.next() => tracing::warn!("stopped at once by a second signal"),
    }
    Ok(())
}

fn provide_certificate(args: &Serve, app: &App, api: Option<&Api>) -> Result<(), Failure> {
    let identity = Arc::clone(&app.identity);
    match (args.tls_cert.clone().zip(args.tls_key.clone()), args.tls_secret.clone().zip(api)) {
        (Some((cert, key)), _) => {
            identity.load(&cert, &key)?;
            tokio::spawn(tls::follow_files(identity, cert, key));
        }
        (None, Some((secret, Api { client }))) => {
            let settings = certs::Settings {
                namespace: client.default_namespace().into(),
                secret,
                names: args.tls_name.clone(),
                webhook_config: args.webhook_config.clone(),
                lifetime: Duration::from_secs(args.cert_lifetime),
                is_ca_copied: args.extender_secret.is_some(),
            };
            let publish = move |pair| identity.set(&pair).unwrap_or_else(|error| tracing::error!("{error}"));
            tokio::spawn(certs::keep(client.clone(), settings, publish));
        }
        (None, None) => {
            let names = ["localhost".into(), args.listen.ip().to_string()].into_iter().chain(args.tls_name.clone());
            identity.set(&certs::self_signed(&names.collect::<Vec<_>>())?.1)?;
        }
    }
    Ok(())
}

fn follow_policy(args: &Serve, loaded: Policy, app: &Arc<App>) {
    let (Some(path), mode, app) = (args.context.policy.clone(), args.mode, Arc::clone(app)) else { return };
    tokio::spawn(policy_file::follow(path, loaded, move |read| {
        app.metrics.count_policy_reload(read.is_ok());
        match read {
            Ok(policy) => {
                app.policy.store(Arc::new(policy.with_mode(mode)));
                tracing::info!("policy reloaded");
            }
            Err(error) => tracing::error!(%error, "policy refused; the last good one stays"),
        }
    }));
}

fn report_events(Api { client }: Api, lease: String, app: &Arc<App>, tasks: &TaskTracker, stop: &CancellationToken) {
    let (sender, mut leading) = watch::channel(false);
    let reporter = Reporter {
        client: client.clone(),
        view: Arc::clone(&app.view),
        policy: Arc::clone(&app.policy),
        leading: leading.clone(),
    };
    let (written, leader) = (app.metrics.events_written.clone(), app.metrics.leader.clone());
    tasks.spawn(lease::campaign(client.clone(), client.default_namespace().into(), lease, sender, stop.clone()));
    if let Some(denials) = app.denials.clone() {
        let written = written.clone();
        tokio::spawn(async move { denials.write(client, move || _ = written.inc()).await });
    }
    let (app, on_write) = (Arc::clone(app), move || _ = written.inc());
    tokio::spawn(reporter.run(on_write, move |tally| app.metrics.set_stuck(&tally)));
    tokio::spawn(async move {
        while leading.changed().await.is_ok() {
            leader.set((*leading.borrow()).into());
        }
    });
}

/// Ctrl-C, and SIGTERM where there is one.
pub struct Signals {
    #[cfg(unix)]
    terminate: tokio::signal::unix::Signal,
}

impl Signals {
    pub fn new() -> std::io::Result<Self> {
        Ok(Self {
            #[cfg(unix)]
            terminate: tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?,
        })
    }

    pub async fn next(&mut self) {
        #[cfg(unix)]
        let terminated = self.terminate.recv();
        #[cfg(not(unix))]
        let terminated = std::future::pending::<()>();
        tokio::select! {
            _ = tokio::signal::ctrl_c() => {}
            _ = terminated => {}
        }
    }
}
