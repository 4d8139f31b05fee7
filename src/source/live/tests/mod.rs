//! The watches and confirmation together, against a scripted API server. On a paused clock, waits take no time.

mod server;

use std::{sync::Arc, time::Duration};

use serde_json::json;
use tokio::time::Instant;

use self::server::{Script, Seen, Server};
use super::{Api, Confirmer, ReadError, Unconfirmed, watch_all};
use crate::{
    cluster::Premise,
    model::{AutoscalerStatus, Key, Kind},
    source::{Health, View},
};

/// Kinds of these sizes are listed whole, and caught up with.
const SIZES: [usize; 2] = [3, 600];

struct Rig {
    server: Server,
    api: Api,
    view: Arc<View>,
    confirmer: Arc<Confirmer>,
}

async fn until(what: &str, condition: impl Fn() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < Duration::from_secs(50), "gave up waiting for {what}");
        tokio::time::sleep(Duration::from_millis(5)).await;
    }
}

fn add_nodes(script: &mut Script, prefix: &str, count: usize) {
    (0..count).for_each(|index| script.put(Kind::Node, json!({"name": format!("{prefix}-{index}")})));
}

fn label(script: &mut Script, node: &str) {
    script.put(Kind::Node, json!({"name": node, "labels": {"disk": "ssd"}}));
}

impl Rig {
    fn spawn(prepare: impl FnOnce(&mut Script)) -> Self {
        let (server, view) = (Server::default(), Arc::new(View::to_be_watched()));
        prepare(&mut server.script());
        let api = server.api();
        watch_all(&api, &view);
        Self { confirmer: Confirmer::new(api.clone(), Arc::clone(&view)), server, api, view }
    }

    async fn start(prepare: impl FnOnce(&mut Script)) -> Self {
        let rig = Self::spawn(prepare);
        rig.until_current().await;
        rig
    }

    async fn with_nodes(count: usize) -> Self {
        Self::start(|script| add_nodes(script, "node", count)).await
    }

    async fn until_current(&self) {
        let is_current = || self.view.health() == Health::Fresh && self.view.age() == Some(Duration::ZERO);
        until("every kind to be current", is_current).await;
    }

    fn change<T>(&self, change: impl FnOnce(&mut Script) -> T) -> T {
        change(&mut self.server.script())
    }

    async fn confirm(&self, premise: Premise) -> Result<(), Unconfirmed> {
        self.confirmer.confirm(&[premise].into()).await
    }

    fn has(&self, kind: Kind, name: &str) -> bool {
        self.view.cluster.read().keys(kind).any(|key| key.name == name)
    }

    fn has_label(&self) -> bool {
        !self.view.cluster.read().nodes.with_label("disk").is_empty()
    }

    fn is_unreadable(&self, kind: Kind) -> bool {
        self.view.cluster.read().unreadable.contains(&kind)
    }

    fn requests(&self, kind: Kind) -> Vec<Seen> {
        self.change(|script| script.seen.iter().filter(|seen| seen.kind == kind).cloned().collect())
    }

    /// Adds nodes and a class that a backup does not have, waits for the view to have them, and restores the backup.
    async fn restore(&self, afterwards: impl FnOnce(&mut Script)) {
        let backup = self.change(|script| script.version());
        self.change(|script| {
            script.put(Kind::Class, json!({"name": "lost"}));
            add_nodes(script, "lost", 20);
        });
        until("the later objects", || self.has(Kind::Node, "lost-19") && self.has(Kind::Class, "lost")).await;
        self.change(|script| {
            script.restore(backup);
            add_nodes(script, "new", 3);
            afterwards(script);
        });
    }

    async fn until_restored(&self) {
        let is_right =
            || self.has(Kind::Node, "new-2") && !self.has(Kind::Node, "lost-0") && !self.has(Kind::Class, "lost");
        until("the view to match the restored cluster", is_right).await;
        self.until_current().await;
        self.change(|script| add_nodes(script, "later", 1));
        until("a later change", || self.has(Kind::Node, "later-0")).await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_restore_is_noticed_when_the_watches_end_even_by_a_kind_whose_version_has_been_passed() {
    for size in SIZES {
        let rig = Rig::with_nodes(size).await;
        rig.restore(Script::end_watches).await;
        rig.until_restored().await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_restore_under_watches_that_stay_open_and_silent_confirms_nothing_and_is_mended() {
    for size in SIZES {
        for premise in [Premise::all(Kind::Node), Premise::named(Kind::Node, Key::new("", "new-0"))] {
            let rig = Rig::with_nodes(size).await;
            rig.restore(|_| ()).await;
            assert!(matches!(rig.confirm(premise.clone()).await, Err(Unconfirmed::Relisting(Kind::Node))));
            rig.until_restored().await;
            rig.confirm(premise).await.unwrap();
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_restore_that_no_version_shows_is_mended_after_the_outage() {
    let rig = Rig::with_nodes(3).await;
    rig.restore(|script| {
        (0..50).for_each(|_| script.tick());
        script.refuse = Some(Box::new(|_| Some((502, None))));
        script.end_watches();
    })
    .await;
    until("the outage to be met", || [Kind::Node, Kind::Class].iter().all(|it| rig.requests(*it).len() > 2)).await;
    rig.change(|script| script.refuse = None);
    rig.until_restored().await;
}

#[tokio::test(start_paused = true)]
async fn a_restore_that_only_the_count_or_an_expired_version_shows_confirms_nothing_and_is_mended() {
    for has_expired in [false, true] {
        let rig = Rig::with_nodes(600).await;
        rig.restore(|script| {
            (0..50).for_each(|_| script.tick());
            // From the view's own version a watch opens and stays silent, which leaves only the count to differ.
            script.oldest = rig.view.kinds[&Kind::Node].feed.lock().version as usize + usize::from(has_expired);
        })
        .await;
        assert!(matches!(rig.confirm(Premise::all(Kind::Node)).await, Err(Unconfirmed::Relisting(Kind::Node))));
        until("the nodes to be listed", || rig.has(Kind::Node, "new-2") && !rig.has(Kind::Node, "lost-0")).await;
    }
}

#[tokio::test(start_paused = true)]
async fn watches_that_open_and_then_fail_make_the_view_stale_until_one_lasts() {
    let rig = Rig::with_nodes(3).await;
    rig.change(|script| script.failing_watches.insert(Kind::Node));
    until("the view to be stale", || rig.view.health() == Health::Stale).await;
    assert!(rig.requests(Kind::Node).iter().filter(|seen| seen.is_watch()).count() > 3);
    rig.change(|script| script.failing_watches.clear());
    rig.until_current().await;
}

#[tokio::test(start_paused = true)]
async fn an_optional_kind_that_answers_500_is_gone_without_until_it_works() {
    let rig = Rig::start(|script| {
        script.put(Kind::NodePool, json!({"name": "general"}));
        script.refuse = Some(Box::new(|seen| (seen.kind == Kind::NodePool).then_some((500, None))));
    })
    .await;
    assert!(rig.is_unreadable(Kind::NodePool));
    rig.confirm(Premise::all(Kind::NodePool)).await.unwrap();
    rig.change(|script| script.refuse = None);
    until("the kind to be read", || rig.has(Kind::NodePool, "general") && !rig.is_unreadable(Kind::NodePool)).await;
}

#[tokio::test(start_paused = true)]
async fn a_required_kind_that_answers_500_is_waited_for() {
    let refuse = |seen: &Seen| (seen.kind == Kind::Node).then_some((500, None));
    let rig = Rig::spawn(|script| script.refuse = Some(Box::new(refuse)));
    until("several tries", || rig.requests(Kind::Node).len() > 4).await;
    assert_eq!((rig.view.health(), rig.is_unreadable(Kind::Node)), (Health::Starting, false));
}

#[tokio::test(start_paused = true)]
async fn a_node_pool_made_just_after_its_definition_is_seen_by_a_confirmation() {
    let refuse = |seen: &Seen| (seen.kind == Kind::NodePool).then_some((404, None));
    let rig = Rig::start(|script| script.refuse = Some(Box::new(refuse))).await;
    rig.confirm(Premise::all(Kind::NodePool)).await.unwrap();
    assert!(!rig.is_unreadable(Kind::NodePool));
    rig.change(|script| {
        script.refuse = None;
        script.put(Kind::NodePool, json!({"name": "general"}));
    });
    rig.confirm(Premise::all(Kind::NodePool)).await.unwrap();
    assert!(rig.has(Kind::NodePool, "general"));
}

#[tokio::test(start_paused = true)]
async fn retry_after_is_honoured_by_lists_and_watches() {
    for (is_watch, seconds) in [(false, 1), (false, 4), (true, 2)] {
        let is_refused = move |seen: &Seen| seen.kind == Kind::Node && seen.is_watch() == is_watch;
        let refuse = move |seen: &Seen| is_refused(seen).then_some((429, Some(seconds)));
        let rig = Rig::spawn(|script| script.refuse = Some(Box::new(refuse)));
        let tries = || rig.requests(Kind::Node).into_iter().skip_while(|seen| !is_refused(seen)).collect::<Vec<_>>();
        until("a second try", || tries().len() > 1).await;
        assert!(tries()[1].at - tries()[0].at >= Duration::from_secs(seconds), "{:?}", tries());
    }
}

#[tokio::test]
async fn the_client_passes_retry_after_on_and_does_not_retry_by_itself() {
    let server = Server::default();
    server.script().refuse = Some(Box::new(|_| Some((429, Some(7)))));
    let refusal = server.api_on_loopback().await.current_version(Kind::Node).await.unwrap_err();
    assert_eq!((refusal.retry_after, server.script().seen.len()), (Some(Duration::from_secs(7)), 1));
}

#[tokio::test(start_paused = true)]
async fn retry_after_is_honoured_by_tables() {
    let rig = Rig::with_nodes(1).await;
    let was_refused = std::sync::atomic::AtomicBool::new(false);
    let refuse = move |seen: &Seen| {
        let is_table = seen.parameters.contains_key("includeObject");
        (is_table && !was_refused.swap(true, std::sync::atomic::Ordering::Relaxed)).then_some((429, Some(1)))
    };
    rig.change(|script| script.refuse = Some(Box::new(refuse)));
    assert!(rig.api.volume_rows().await.is_ok());
    assert_eq!(rig.requests(Kind::Volume).iter().filter(|it| it.parameters.contains_key("includeObject")).count(), 2);
}

#[tokio::test(start_paused = true)]
async fn retry_after_is_bounded_and_honoured_by_confirmations() {
    let rig = Rig::with_nodes(3).await;
    rig.change(|script| script.refuse = Some(Box::new(|_| Some((429, Some(u64::MAX))))));
    assert_eq!(rig.api.current_version(Kind::Node).await.unwrap_err().retry_after, Some(Duration::from_secs(30)));
    let before = rig.requests(Kind::Node).len();
    for _ in 0..5 {
        assert!(matches!(rig.confirm(Premise::all(Kind::Node)).await, Err(Unconfirmed::Api(_))));
    }
    assert_eq!(rig.requests(Kind::Node).len(), before + 1);
}

#[tokio::test(start_paused = true)]
async fn the_autoscalers_status_is_read_in_every_namespace_or_else_in_kube_system() {
    for (may_read_all, namespaces) in [(true, &["autoscaling", "kube-system"][..]), (false, &["kube-system"])] {
        let is_refused =
            move |seen: &Seen| seen.kind == Kind::AutoscalerStatus && seen.namespace.is_none() && !may_read_all;
        let rig =
            Rig::start(|script| script.refuse = Some(Box::new(move |seen| is_refused(seen).then_some((403, None)))))
                .await;
        rig.change(|script| {
            script.freeze_open_watches();
            for namespace in ["autoscaling", "kube-system"] {
                script.put(Kind::AutoscalerStatus, json!({"name": AutoscalerStatus::NAME, "namespace": namespace}));
            }
        });
        rig.confirm(Premise::all(Kind::AutoscalerStatus)).await.unwrap();
        let held: Vec<_> = rig.view.cluster.read().keys(Kind::AutoscalerStatus).map(|key| key.namespace).collect();
        assert_eq!(held, namespaces);
        assert!(!rig.is_unreadable(Kind::AutoscalerStatus));
    }
}

#[tokio::test(start_paused = true)]
async fn a_status_that_may_be_read_nowhere_names_the_wider_permission() {
    let refuse = |seen: &Seen| (seen.kind == Kind::AutoscalerStatus).then_some((403, None));
    let rig = Rig::start(|script| script.refuse = Some(Box::new(refuse))).await;
    assert!(rig.is_unreadable(Kind::AutoscalerStatus));
    let error: ReadError = rig.api.list(Kind::AutoscalerStatus, None, |_| {}).await.unwrap_err();
    assert_eq!(error.to_string(), "missing permission: list configmaps in the whole cluster");
}

#[tokio::test(start_paused = true)]
async fn a_change_behind_a_backlog_on_a_slow_link_is_not_missed() {
    for has_forgotten_the_past in [false, true] {
        let rig = Rig::with_nodes(600).await;
        rig.change(|script| {
            script.oldest = if has_forgotten_the_past { script.version() } else { 0 };
            script.freeze_open_watches();
            script.pace = Duration::from_millis(60);
            (100..110).for_each(|index| script.put(Kind::Node, json!({"name": format!("node-{index}")})));
            label(script, "node-7");
            script.tick();
        });
        rig.confirm(Premise::all(Kind::Node)).await.unwrap();
        assert!(rig.has_label());
    }
}

#[tokio::test(start_paused = true)]
async fn a_creation_paired_with_a_deletion_is_not_missed() {
    let rig = Rig::with_nodes(600).await;
    rig.change(|script| {
        script.freeze_open_watches();
        script.delete(Kind::Node, "node-7");
        add_nodes(script, "other", 1);
        script.tick();
    });
    rig.confirm(Premise::all(Kind::Node)).await.unwrap();
    assert!(rig.has(Kind::Node, "other-0") && !rig.has(Kind::Node, "node-7"));
}

#[tokio::test(start_paused = true)]
async fn when_no_watch_delivers_a_large_kind_is_not_confirmed_and_names_and_labels_still_are() {
    let rig = Rig::with_nodes(600).await;
    rig.change(|script| {
        script.frozen_below = usize::MAX;
        label(script, "node-7");
        script.tick();
    });
    assert!(matches!(rig.confirm(Premise::all(Kind::Node)).await, Err(Unconfirmed::Late(Kind::Node))));
    assert!(!rig.has_label());
    rig.confirm(Premise::labelled(Kind::Node, &"disk=ssd".parse().unwrap())).await.unwrap();
    assert!(rig.has_label());
    rig.change(|script| script.delete(Kind::Node, "node-8"));
    rig.confirm(Premise::named(Kind::Node, Key::new("", "node-8"))).await.unwrap();
    assert!(!rig.has(Kind::Node, "node-8"));
}

#[tokio::test(start_paused = true)]
async fn confirming_a_large_quiet_kind_reads_three_objects() {
    let rig = Rig::with_nodes(600).await;
    let before = rig.change(|script| {
        script.tick();
        script.bytes_sent
    });
    rig.confirm(Premise::all(Kind::Node)).await.unwrap();
    let bytes = rig.change(|script| script.bytes_sent) - before;
    assert!((1500..2500).contains(&bytes), "{bytes}");
}

#[tokio::test(start_paused = true)]
async fn confirmations_that_wait_together_share_a_bounded_number_of_reads() {
    let rig = Rig::with_nodes(3).await;
    let before = rig.requests(Kind::Node).len();
    rig.change(|script| {
        script.freeze_open_watches();
        add_nodes(script, "new", 12);
    });
    let named = |index| Premise::named(Kind::Node, Key::new("", format!("new-{}", index % 100)));
    futures_util::future::try_join_all((0..300).map(|index| rig.confirm(named(index)))).await.unwrap();
    assert!(rig.has(Kind::Node, "new-11"));
    assert_eq!(rig.requests(Kind::Node).len() - before, 9, "eight names, and the whole kind for the rest");
}
