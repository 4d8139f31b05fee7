//! Who sent a request: one of Kubernetes' controllers, an operator, or someone who will read a denial.

use super::request::AdmissionRequest;
use crate::model::{Descriptor, Object};

/// How the field managers of tools that apply a person's manifests begin. Flux's helm-controller is among them.
const APPLYING_TOOLS: [&str; 6] = ["kubectl", "helm", "argocd", "kustomize-controller", "Terraform", "pulumi"];
/// In the names of the accounts that Argo CD and Flux are installed with.
const APPLYING_ACCOUNTS: [&str; 2] = ["argocd", ":flux-system:"];

pub(crate) fn is_service_account(user: &str) -> bool {
    user.starts_with("system:serviceaccount:")
}

pub(crate) fn is_controller_manager(user: &str) -> bool {
    user == "system:kube-controller-manager"
        || user.starts_with("system:serviceaccount:kube-system:")
            && (user.ends_with("-controller") || user.ends_with(":persistent-volume-binder"))
}

pub(super) fn is_garbage_collector(user: &str) -> bool {
    user == "system:serviceaccount:kube-system:generic-garbage-collector"
}

/// `descriptors` are the policy's.
pub(super) fn is_from_operator(descriptors: &[Descriptor], object: &Object, request: &AdmissionRequest) -> bool {
    let applies_for_person = || {
        APPLYING_TOOLS.iter().any(|tool| request.field_manager.starts_with(tool))
            || APPLYING_ACCOUNTS.iter().any(|account| request.user.contains(account))
    };
    is_service_account(request.user) && !applies_for_person() && shows_operator(descriptors, object)
}

/// It has an owner of any sort, or the labels that a known operator gives to what it makes.
pub(super) fn shows_operator(descriptors: &[Descriptor], object: &Object) -> bool {
    let is_labelled = |labels| Descriptor::all(descriptors).any(|it| it.is_operator_of(labels));
    match object {
        Object::Pod(it) => it.has_owner || is_labelled(&it.labels),
        Object::Claim(it) => it.has_owner || is_labelled(&it.labels),
        Object::Workload(it) => !it.owners.is_empty() || is_labelled(&it.labels) || is_labelled(&it.template.labels),
        Object::Custom(it) => !it.owners.is_empty(),
        _ => false,
    }
}
