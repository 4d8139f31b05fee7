//! Tests on real kubelets. Run them with `scripts/test-nodes`; `rig` describes the clusters that they run on.

mod chart;
mod harness;
mod rig;
#[allow(dead_code, unused_imports, reason = "the cluster suite uses the rest")]
#[path = "../cluster/support/mod.rs"]
mod support;
mod symptoms;
mod updates;
mod upgrade;

use std::process::ExitCode;
use std::sync::LazyLock;

use libtest_mimic::{Arguments, Trial};

use crate::rig::{NodeCluster, sandbox};

/// A test's module and name, and the function that fails it by panicking.
type Test = (&'static str, &'static str, fn(&NodeCluster));

macro_rules! tests {
    ($($module:ident)::+: $($name:ident),+ $(,)?) => {{
        use $($module)::+ as module;
        const PATH: &str = concat!($(stringify!($module), "::"),+);
        &[$((PATH, stringify!($name), module::$name)),+]
    }};
}

enum Schedule {
    /// The tests change or judge what all of them use: the release, a node or the whole cluster.
    OneByOne,
    /// Each test keeps to a namespace of its own.
    Together,
}

/// Each cluster has a sandbox of its own, and they run side by side. Within one, stages run in this order.
///
/// Any test also passes alone.
const STAGES: &[(&str, Schedule, &[&[Test]])] = &[
    (
        "webhook",
        Schedule::OneByOne,
        &[tests!(chart:
            the_plain_manifests_install_and_uninstall_as_the_manual_says,
            the_webhook_answers_as_soon_as_helm_has_waited,
            only_the_api_server_gets_a_verdict,
            bad_claims_are_denied_throughout_a_rolling_restart,
        )],
    ),
    (
        "webhook",
        Schedule::Together,
        &[tests!(symptoms::serve:
            a_stuck_pod_and_its_workload_get_an_event_and_are_counted,
            a_healthy_move_of_a_disk_gets_no_event,
        )],
    ),
    (
        "scheduler",
        Schedule::OneByOne,
        &[tests!(chart:
            helm_does_not_succeed_while_the_second_scheduler_crashes,
            the_second_scheduler_starts_a_pod_with_a_new_disk,
            disk_pressure_evicts_other_pods_and_not_volfits,
        )],
    ),
    (
        "upgrade",
        Schedule::OneByOne,
        &[tests!(upgrade:
            helm_upgrades_and_rolls_back_with_every_request_checked,
            helm_upgrades_and_rolls_back_with_a_users_own_secret,
            helm_upgrades_and_rolls_back_with_a_certificate_as_from_cert_manager,
            the_plain_manifests_upgrade_and_go_back_with_no_request_refused,
        )],
    ),
    (
        "drivers",
        Schedule::Together,
        &[tests!(symptoms::driver:
            the_controller_is_scaled_to_zero,
            the_controllers_plugin_crashes,
            the_provisioner_lacks_a_permission,
            the_driver_cannot_unmount,
            a_disk_that_is_made_moved_grown_and_deleted_is_never_listed,
        )],
    ),
    // Its DaemonSet stands for the test driver's node plugin, so its pods would be blamed for other tests' faults.
    ("drivers", Schedule::OneByOne, &[tests!(symptoms::driver: a_taint_keeps_the_node_plugin_off_a_node)]),
    ("symptoms", Schedule::OneByOne, &[tests!(symptoms::healthy: nothing_is_stuck_in_a_cluster_that_works)]),
    (
        "symptoms",
        Schedule::Together,
        &[
            tests!(harness:
                nothing_of_the_machine_can_be_changed_or_reached,
                the_test_driver_fails_on_request_and_then_gives_a_disk,
            ),
            tests!(symptoms::attach:
                the_driver_reports_an_error,
                a_pod_on_another_node_has_the_disk,
                a_rollout_holds_its_own_disk,
                an_attachment_is_left_over,
                the_driver_cannot_detach_the_disk_from_its_last_node,
            ),
            tests!(symptoms::dead_node:
                it_keeps_the_disk_from_a_deployments_new_pod,
                it_keeps_a_stateful_sets_pod_terminating,
            ),
            tests!(symptoms::delete:
                a_claim_is_rescued_from_under_a_bare_pod,
                a_claim_is_rescued_from_under_a_deployment,
                a_claim_is_rescued_from_under_a_stateful_set,
                a_finalizer_holds_a_claim,
                a_finalizer_holds_a_replica,
                a_finished_pod_holds_a_claim,
                the_driver_cannot_delete_a_volume,
            ),
            tests!(symptoms::evict:
                an_empty_dir_outgrows_its_size_limit,
                a_pod_outgrows_the_sum_of_its_limits,
                a_container_outgrows_its_limit,
            ),
            tests!(symptoms::inside:
                a_user_may_not_write_to_roots_disk,
                the_mount_is_read_only,
                the_disk_has_no_inodes_left,
                the_disk_is_full_and_usage_agrees_with_df,
                a_viewer_gets_the_log_and_hears_why_there_are_no_figures,
            ),
            tests!(symptoms::cordon: a_replica_waits_for_its_drained_node),
            tests!(symptoms::lost_node:
                a_replica_starts_afresh_and_the_other_keeps_its_data,
                the_driver_cannot_detach_a_disk_from_it,
            ),
            tests!(symptoms::old_data:
                a_released_volume_goes_to_the_new_claim_and_not_to_a_stranger,
                a_replica_whose_claim_is_gone_gets_its_retained_volume_back,
                a_replica_whose_volume_is_gone_too_starts_empty,
            ),
            tests!(symptoms::mount:
                a_local_volumes_path_is_missing,
                a_host_path_is_missing,
                a_secret_is_missing,
                a_config_map_is_missing,
                a_config_maps_key_is_missing,
                the_driver_cannot_stage_the_disk,
                the_driver_cannot_publish_the_disk,
                a_claim_is_listed_twice,
            ),
            tests!(updates:
                a_stateful_set_is_made_again_around_its_pod_and_keeps_its_data,
                an_unbound_claim_is_made_again_with_another_size,
            ),
            tests!(symptoms::provision: the_provisioner_reports_an_error),
            tests!(symptoms::quota: a_deployments_pods_are_refused, a_stateful_sets_claims_are_refused),
            tests!(symptoms::resize:
                the_file_system_waits_for_a_pod,
                the_controller_reports_an_error,
                the_node_reports_an_error,
            ),
            tests!(symptoms::healthy: a_bad_image_gets_a_note_and_no_finding),
        ],
    ),
];

fn main() -> ExitCode {
    let mut arguments = Arguments::from_args();
    let chosen = |tests: &[&[Test]]| -> Vec<Trial> {
        tests.concat().iter().map(trial).filter(|trial| !arguments.is_filtered_out(trial)).collect()
    };
    let mut stages =
        Vec::from_iter(STAGES.iter().map(|(cluster, schedule, tests)| (*cluster, schedule, chosen(tests))));
    stages.retain(|(_, _, trials)| !trials.is_empty());
    if stages.is_empty() {
        eprintln!("No test matches. --list names them.");
        return ExitCode::FAILURE;
    }
    if !arguments.list {
        let Some(own) = sandbox::name() else {
            return sandbox::run_this_program_inside(&stages.iter().map(|(cluster, ..)| *cluster).collect());
        };
        stages.retain(|(cluster, ..)| *cluster == own);
    }
    let mut has_failed = false;
    for (_, schedule, trials) in stages {
        arguments.test_threads = Some(match schedule {
            Schedule::OneByOne => 1,
            Schedule::Together => trials.len(),
        });
        has_failed |= libtest_mimic::run(&arguments, trials).has_failed();
    }
    ExitCode::from(u8::from(has_failed))
}

fn trial(&(module, name, test): &Test) -> Trial {
    static CLUSTER: LazyLock<NodeCluster> = LazyLock::new(NodeCluster::start);
    Trial::test(format!("{module}{name}"), move || {
        test(&CLUSTER);
        Ok(())
    })
    // They need a build of the last release, so scripts/test-upgrade runs them.
    .with_ignored_flag(module == "upgrade::")
}
