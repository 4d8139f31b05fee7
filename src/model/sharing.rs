//! Makes equal strings and specs share one allocation, which is most of why the view is small.

use std::sync::Arc;

use super::{
    DriverLayout, Key, Labels, Name, NodeSelector, Object, Owner, Plugin, PodSpec, Requirement, Scheduling, Source,
    Toleration, pool::Pool,
};

impl Pool<Name> {
    fn share_list(&mut self, names: &mut Vec<Name>) {
        names.shrink_to_fit();
        names.iter_mut().for_each(|name| self.share(name));
    }

    fn share_requirements(&mut self, requirements: &mut Vec<Requirement>) {
        requirements.shrink_to_fit();
        for requirement in requirements {
            self.share(&mut requirement.key);
            self.share_list(&mut requirement.values);
        }
    }
}

#[derive(Clone, Default)]
pub struct Sharing {
    names: Pool<Name>,
    labels: Pool<Arc<Vec<(Name, Name)>>>,
    selectors: Pool<Arc<NodeSelector>>,
    tolerations: Pool<Arc<[Toleration]>>,
    specs: Pool<Arc<PodSpec>>,
    scheduling: Pool<Arc<Scheduling>>,
    owners: Pool<Arc<Owner>>,
    layouts: Pool<Arc<DriverLayout>>,
}

impl Sharing {
    pub fn share(&mut self, object: &mut Object) {
        match object {
            Object::Node(node) => {
                self.names.share(&mut node.name);
                self.share_labels(&mut node.labels);
                self.share_names(node.allocatable.0.iter_mut().map(|(name, _)| name));
            }
            Object::Volume(volume) => {
                self.share_labels(&mut volume.labels);
                self.share_selector(&mut volume.affinity);
                self.share_names([&mut volume.name, &mut volume.class, &mut volume.capacity.text]);
                self.share_names(volume.provisioned_by.iter_mut().chain(&mut volume.node_secret));
                if let Plugin::Csi(driver) = &mut volume.backend.plugin {
                    self.names.share(driver);
                }
                if let Some(Key { namespace, name }) = volume.claim.as_mut().map(|claim| &mut claim.key) {
                    self.share_names([namespace, name]);
                }
            }
            Object::Claim(claim) => {
                self.share_labels(&mut claim.labels);
                self.share_names([&mut claim.key.namespace, &mut claim.key.name, &mut claim.request.text]);
                self.share_names(
                    [&mut claim.class, &mut claim.volume_name, &mut claim.selected_node, &mut claim.helm_release]
                        .into_iter()
                        .flatten(),
                );
            }
            Object::Pod(pod) => {
                self.names.share(&mut pod.key.namespace);
                self.share_names(&mut pod.node);
                self.share_labels(&mut pod.labels);
                // A StatefulSet's pod has its name in a label too.
                if let Some((_, name)) = pod.labels.pairs().iter().find(|(_, value)| *value == pod.key.name) {
                    pod.key.name = name.clone();
                }
                if let Some(owner) = &mut pod.owner {
                    self.owners.share_with(owner, |owner| {
                        let Owner { group, kind, name, .. } = Arc::make_mut(owner);
                        [group, kind, name].into_iter().for_each(|name| self.names.share(name));
                    });
                }
                if let Some(driver) = &mut pod.driver {
                    self.layouts.share(&mut Arc::make_mut(driver).layout);
                }
                let mut specs = std::mem::take(&mut self.specs);
                specs.share_with(&mut pod.spec, |spec| self.share_spec(Arc::make_mut(spec)));
                self.specs = specs;
            }
            Object::Attachment(it) => self.share_names([&mut it.node, &mut it.driver, &mut it.volume]),
            Object::NodeDrivers(it) => {
                self.share_names(it.drivers.iter_mut().map(|(driver, _)| driver).chain([&mut it.node]));
            }
            _ => {}
        }
    }

    fn share_names<'a>(&mut self, names: impl IntoIterator<Item = &'a mut Name>) {
        names.into_iter().for_each(|name| self.names.share(name));
    }

    fn share_labels(&mut self, labels: &mut Labels) {
        let Some(pairs) = &mut labels.0 else { return };
        self.labels.share_with(pairs, |pairs| {
            let pairs = Arc::make_mut(pairs);
            pairs.shrink_to_fit();
            pairs.iter_mut().flat_map(|(key, value)| [key, value]).for_each(|name| self.names.share(name));
        });
    }

    fn share_selector(&mut self, selector: &mut Option<Arc<NodeSelector>>) {
        let Some(selector) = selector else { return };
        self.selectors.share_with(selector, |selector| {
            let NodeSelector(terms) = Arc::make_mut(selector);
            terms.shrink_to_fit();
            for term in terms {
                self.names.share_requirements(&mut term.labels);
                self.names.share_requirements(&mut term.fields);
            }
        });
    }

    fn share_spec(&mut self, spec: &mut PodSpec) {
        self.share_labels(&mut spec.node_selector);
        self.share_selector(&mut spec.affinity);
        self.tolerations.share(&mut spec.tolerations);
        self.scheduling.share_with(&mut spec.scheduling, |scheduling| {
            let Scheduling { requests, affinity, anti_affinity, spread, empty_dirs, .. } = Arc::make_mut(scheduling);
            self.names.share_list(empty_dirs);
            requests.0.shrink_to_fit();
            requests.0.iter_mut().for_each(|(name, _)| self.names.share(name));
            affinity.shrink_to_fit();
            anti_affinity.shrink_to_fit();
            spread.shrink_to_fit();
            let terms = affinity.iter_mut().chain(anti_affinity).map(|it| (&mut it.pods, &mut it.topology_key));
            for (pods, topology_key) in terms.chain(spread.iter_mut().map(|it| (&mut it.pods, &mut it.topology_key))) {
                self.names.share(topology_key);
                self.names.share_list(&mut pods.match_keys);
                pods.labels.iter_mut().for_each(|selector| self.names.share_requirements(&mut selector.0));
            }
        });
        spec.volumes.shrink_to_fit();
        for volume in &mut spec.volumes {
            self.names.share(&mut volume.name);
            if let Source::Claim(name) = &mut volume.source {
                self.names.share(name);
            }
        }
    }
}
