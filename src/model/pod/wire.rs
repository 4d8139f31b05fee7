//! Reads a pod, or a pod template, from its JSON.

use std::{collections::HashSet, sync::Arc};

use serde::{Deserialize, Deserializer, de::IgnoredAny};

use super::{interior::Interior, resources::Requirements, status::Status};
use crate::model::{
    Amounts, Backend, Bounded, Claim, HostPort, Inline, Labels, Lax, Meta, Name, NodeSelector, Owner, Plugin, Pod,
    PodResources, PodSpec, PodTerm, PodVolume, Scheduling, Source, Spread, Toleration, meta::metadata::Parts,
    storage::backend::WireBackend, wiring,
};

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(in crate::model) struct Spec {
    node_name: Lax<Name>,
    service_account_name: Lax<Name>,
    node_selector: Labels,
    affinity: Lax<Affinity>,
    tolerations: Lax<Vec<Toleration>>,
    volumes: Bounded<WireVolume>,
    containers: Bounded<Container>,
    init_containers: Bounded<Container>,
    overhead: Amounts,
    resources: Lax<Requirements>,
    host_network: Lax<bool>,
    topology_spread_constraints: Bounded<Spread>,
    preemption_policy: Lax<Name>,
    runtime_class_name: Lax<Name>,
    scheduler_name: Lax<Name>,
    scheduling_gates: Lax<Vec<IgnoredAny>>,
    priority: Option<i64>,
    priority_class_name: Lax<Name>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Affinity {
    node_affinity: Lax<Required<Arc<NodeSelector>>>,
    pod_affinity: Lax<Required<Bounded<PodTerm>>>,
    pod_anti_affinity: Lax<Required<Bounded<PodTerm>>>,
}

#[derive(Default, Deserialize)]
struct Required<T> {
    #[serde(rename = "requiredDuringSchedulingIgnoredDuringExecution")]
    required: Option<T>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct WireVolume {
    name: Lax<Name>,
    persistent_volume_claim: Option<ClaimSource>,
    ephemeral: Lax<EphemeralSource>,
    empty_dir: Option<EmptyDir>,
    host_path: Option<HostPath>,
    // The common sources are named so that `flatten` does not buffer them.
    #[serde(rename = "projected")]
    _projected: IgnoredAny,
    #[serde(rename = "configMap")]
    _config_map: IgnoredAny,
    #[serde(rename = "secret")]
    _secret: IgnoredAny,
    #[serde(flatten)]
    backend: WireBackend,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct EmptyDir {
    medium: Lax<Name>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct HostPath {
    path: Lax<Name>,
    #[serde(rename = "type")]
    kind: Lax<Name>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct ClaimSource {
    claim_name: Lax<Name>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct EphemeralSource {
    volume_claim_template: Option<Arc<Claim>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Container {
    resources: Lax<Requirements>,
    ports: Lax<Vec<Port>>,
    restart_policy: Lax<Name>,
    volume_mounts: Lax<Vec<Named>>,
    volume_devices: Lax<Vec<Named>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Port {
    container_port: Lax<i32>,
    host_port: Lax<i32>,
    #[serde(rename = "hostIP")]
    host_ip: Lax<Name>,
    protocol: Lax<Name>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Named {
    name: Lax<Name>,
    read_only: Lax<bool>,
}

impl Container {
    fn is_sidecar(&self) -> bool {
        *self.restart_policy == "Always"
    }

    fn take_requests(&mut self) -> Amounts {
        std::mem::take(&mut self.resources.0.requests.0).or(&self.resources.limits)
    }
}

impl Spec {
    fn host_ports(&self) -> Vec<HostPort> {
        let running = self.init_containers.iter().filter(|it| it.is_sidecar()).chain(&*self.containers);
        let ports = running.flat_map(|container| &*container.ports).filter_map(|it| {
            let port = if *it.host_port == 0 && *self.host_network { *it.container_port } else { *it.host_port };
            (port > 0).then(|| HostPort {
                port: port.into(),
                protocol: it.protocol.clone().non_empty().unwrap_or(arcstr::literal!("TCP")),
                address: it.host_ip.clone().non_empty().filter(|address| address != "0.0.0.0"),
            })
        });
        ports.collect()
    }

    fn written_host_paths(&self) -> Vec<Name> {
        let mut paths = self.volumes.iter().filter_map(|it| Some((&it.name.0, it.host_path.as_ref()?))).peekable();
        if paths.peek().is_none() {
            return Vec::new();
        }
        let mounts = self.containers.iter().chain(&*self.init_containers).flat_map(|it| &*it.volume_mounts);
        let written: HashSet<&Name> = mounts.filter(|mount| !*mount.read_only).map(|mount| &mount.name.0).collect();
        let holds_data = |it: &HostPath| !matches!(it.kind.as_str(), "Socket" | "CharDevice" | "BlockDevice");
        paths.filter(|(name, it)| written.contains(name) && holds_data(it)).map(|(_, it)| it.path.0.clone()).collect()
    }

    fn take_scheduling(&mut self, is_stored: bool) -> Scheduling {
        let mut resources = PodResources {
            containers: self.containers.0.iter_mut().map(Container::take_requests).collect(),
            init_containers: self
                .init_containers
                .0
                .iter_mut()
                .map(|it| (it.take_requests(), it.is_sidecar()))
                .collect(),
            overhead: std::mem::take(&mut self.overhead),
            ..PodResources::default()
        };
        resources.set_pod_level(std::mem::take(&mut self.resources.0));
        // A snapshot of an earlier format has empty terms.
        let terms = |of: &mut Required<Bounded<PodTerm>>| -> Vec<PodTerm> {
            of.required.take().into_iter().flat_map(|it| it.0).filter(|it| !it.topology_key.is_empty()).collect()
        };
        Scheduling {
            requests: resources.total(&Amounts::default()),
            resources: (!is_stored).then(|| resources.into()),
            host_ports: self.host_ports(),
            affinity: terms(&mut self.affinity.0.pod_affinity.0),
            anti_affinity: terms(&mut self.affinity.0.pod_anti_affinity.0),
            spread: self.topology_spread_constraints.0.drain(..).filter(|it| it.is_required).collect(),
            priority: self.priority,
            priority_class: self.priority_class_name.clone().non_empty(),
            never_preempts: *self.preemption_policy == "Never",
            host_paths: self.written_host_paths(),
            empty_dirs: if is_stored { self.empty_dirs_on_disk() } else { Vec::new() },
        }
    }

    fn empty_dirs_on_disk(&self) -> Vec<Name> {
        let on_disk = self.volumes.iter().filter(|it| it.empty_dir.as_ref().is_some_and(|it| it.medium.is_empty()));
        on_disk.map(|volume| volume.name.0.clone()).collect()
    }

    /// `templates` names the volumes that a StatefulSet adds or replaces.
    fn into_model(mut self, templates: &[&Name], is_stored: bool) -> PodSpec {
        let follows_pods = self.affinity.pod_affinity.required.as_ref().is_some_and(|terms| !terms.is_empty());
        let scheduling = self.take_scheduling(is_stored);
        let listed = |list: fn(&Container) -> &[Named]| -> HashSet<&Name> {
            self.containers.iter().chain(&*self.init_containers).flat_map(list).map(|it| &it.name.0).collect()
        };
        let own = self.volumes.0.into_iter().filter_map(WireVolume::into_source);
        let mut volumes: Vec<_> = (templates.iter().map(|name| ((*name).clone(), Source::Template)))
            .chain(own.filter(|(name, _)| !templates.contains(&name)))
            .map(|(name, source)| PodVolume { name, source, mounted: false, device: false })
            .collect();
        if !volumes.is_empty() {
            let (mounts, devices) = (listed(|it| &it.volume_mounts), listed(|it| &it.volume_devices));
            for volume in &mut volumes {
                (volume.mounted, volume.device) = (mounts.contains(&volume.name), devices.contains(&volume.name));
            }
        }
        PodSpec {
            node_selector: self.node_selector,
            affinity: self.affinity.0.node_affinity.0.required,
            tolerations: self.tolerations.0.into(),
            volumes,
            ephemeral_storage: scheduling.requests.ephemeral_storage().unwrap_or(0),
            runtime_class: self.runtime_class_name.non_empty(),
            scheduler: self.scheduler_name.non_empty().filter(|name| name != "default-scheduler"),
            gated: !self.scheduling_gates.is_empty(),
            critical: self.priority >= Some(2_000_000_000) || self.priority_class_name.starts_with("system-"),
            follows_pods,
            scheduling: Arc::new(scheduling),
            miswiring: None,
        }
    }
}

impl WireVolume {
    fn into_source(self) -> Option<(Name, Source)> {
        let source = match (self.persistent_volume_claim, self.ephemeral.0.volume_claim_template) {
            (Some(source), _) => Source::Claim(source.claim_name.0),
            (None, Some(template)) => Source::Ephemeral(template),
            (None, None) => match self.backend.resolve() {
                (Backend { plugin: Plugin::Local | Plugin::Other, .. }, _) => return None,
                (backend, disk) => {
                    Source::Inline(Arc::new(Inline { backend, read_only: *disk.read_only, monitors: disk.monitors.0 }))
                }
            },
        };
        Some((self.name.0, source))
    }
}

fn owner(meta: &Meta) -> Option<Owner> {
    Some(match meta.deployment() {
        Some(name) => Owner { group: Name::new(), kind: arcstr::literal!("Deployment"), name, uid: None },
        None => Owner { uid: None, ..meta.controller()? },
    })
}

impl Pod {
    pub(in crate::model) fn from_parts(parts: Parts<Spec, Status>, templates: &[&Name]) -> Self {
        let Parts { metadata: Lax(meta), spec: Lax(mut spec), status: Lax(status) } = parts;
        let phase = status.phase();
        let empty_dirs = if status.is_evicted() { spec.empty_dirs_on_disk() } else { Vec::new() };
        let owner = owner(&meta).map(Arc::new);
        let service_account = std::mem::take(&mut spec.service_account_name).non_empty();
        Self {
            key: meta.key(),
            uid: meta.uid(),
            labels: meta.labels.clone(),
            owner,
            node: std::mem::take(&mut spec.node_name).non_empty(),
            spec: Arc::new(spec.into_model(templates, meta.uid().is_some())),
            phase,
            started: status.start_time,
            scheduled: status.is_scheduled(),
            terminating: meta.is_terminating(),
            mirror: meta.is_mirror(),
            has_owner: meta.has_owner(),
            asks_to_wait: meta.asks_to_wait(),
            driver: None,
            status: status.into_model(&meta, phase, empty_dirs, service_account),
        }
    }

    /// A field that only the interior has, and that cannot be read, costs no more than the interior.
    pub(in crate::model) fn parse(json: &str) -> serde_json::Result<Self> {
        let mut pod: Self = serde_json::from_str(json)?;
        if let Some(status) = pod.status.as_mut().filter(|it| it.interior.is_some()) {
            status.interior = Interior::read(json).ok().map(Box::new);
        }
        Arc::make_mut(&mut pod.spec).miswiring = wiring::of_pod(json);
        Ok(pod)
    }

    /// `serve` reads no log, so it keeps an interior only for what a runtime or a driver has said.
    pub(in crate::model) fn parse_for_serve(json: &str) -> serde_json::Result<Self> {
        let mut pod: Self = serde_json::from_str(json)?;
        let Some(status) = &mut pod.status else { return Ok(pod) };
        let may_tell =
            status.interior.take().is_some() && (status.failure.is_some() || json.contains("\"volumeHealth\""));
        if let Some(Ok(mut interior)) = may_tell.then(|| Interior::read(json)) {
            interior.forget_programs();
            status.interior = (!interior.containers.is_empty() || !interior.health.is_empty()).then(|| interior.into());
        }
        pod.status.take_if(|it| it.is_settled && it.interior.is_none());
        Ok(pod)
    }
}

impl<'de> Deserialize<'de> for Pod {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Parts::deserialize(input).map(|parts| Self::from_parts(parts, &[]))
    }
}
