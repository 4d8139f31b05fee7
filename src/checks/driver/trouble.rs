//! Whether a driver's pod is failing, by its status alone.

use crate::{
    engine::Context,
    model::{DriverPod, Failing, Pod, Role, Trouble},
};

/// A new pod's sidecars can start before their plugin, and fail once.
pub(super) const START: i64 = 30;
/// A container that keeps crashing is taken to be cured once it has run this long.
const PROOF_OF_LIFE: i64 = 60;

/// Whether its containers show that it cannot do `role`'s work. Unlike `pod_fault`, it reads nothing.
pub(super) fn trouble<'p>(cx: Context, pod: &'p Pod, role: Role) -> Option<&'p Trouble> {
    let DriverPod { layout, created, troubles, .. } = &**pod.driver.as_ref()?;
    let age = |time| cx.evidence().now.since(time);
    let is_current = |it: &&Trouble| match it.state {
        Failing::Restarted(at) => age(at).is_some_and(|age| age < PROOF_OF_LIFE),
        _ => age(*created).is_none_or(|age| age >= START),
    };
    let has_role =
        |it: &Trouble, role| layout.containers.iter().any(|own| own.name == it.container && own.role == role);
    // When the plugin crashes, its sidecars follow.
    let plugin = (role != Role::SnapshotController).then_some(Role::Plugin);
    let mut roles = [Role::Init].into_iter().chain(plugin).chain([role]);
    roles.find_map(|role| troubles.iter().filter(is_current).find(|it| has_role(it, role)))
}
