//! What is known of a class's provisioner.

use super::context::Context;
use crate::model::{Class, Migration, Name, RETIRED};

pub(crate) fn is_csi(cx: Context, class: &Class) -> bool {
    class.driver().contains("csi") || is_installed(cx, class.driver()) || Migration::of(&class.provisioner).is_some()
}

fn is_installed(cx: Context, driver: &Name) -> bool {
    cx.cluster.drivers.named(driver).is_some() || !cx.cluster.nodes.with_driver(driver).is_empty()
}

/// A provisioner's absence cannot be proved. This is true only where one would normally leave a trace.
pub(crate) fn is_missing(cx: Context, class: &Class) -> bool {
    let has_run = |name: &Name| cx.cluster.has_provisioned(name);
    match class.provisioner.strip_prefix("kubernetes.io/").filter(|_| class.driver() == &class.provisioner) {
        Some("host-path") => false,
        Some(plugin) => !RETIRED.iter().any(|it| it.field == plugin && cx.cluster.nodes.has_kubelet_before(it.since)),
        None if Migration::of(&class.provisioner).is_some_and(|it| cx.cluster.nodes.has_kubelet_before(it.since)) => {
            false
        }
        None => is_csi(cx, class) && !is_installed(cx, class.driver()) && !has_run(class.driver()),
    }
}
