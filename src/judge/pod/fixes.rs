//! Edits to a request. One is offered only if the engine, run again with it, no longer gives the finding.

use std::sync::Arc;

use super::findings::pod_findings;
use crate::{
    checks::claim::{
        class_missing::ClassMissing,
        modes_refused::{Limit, ModesRefused},
        no_volume::NoVolumes,
        outcome::claims_of,
        volume_mismatch::VolumeMismatch,
    },
    engine::{BindingOutcome, ClassChoice, Context, Miss, PodRequest, classes_in_place_of, classes_that_share},
    finding::{Caveat, Edit, Finding, Judgement},
    model::{Claim, Pod, Source, Toleration, label},
};

pub(crate) fn with_fixes(cx: Context, request: &PodRequest, claims: BindingOutcome) -> Judgement {
    let mut judgement: Judgement = pod_findings(cx, request, claims).into_iter().collect();
    // An edit would take the claim away from the volume that is being restored for it.
    for finding in judgement.findings.iter_mut().filter(|it| it.caveat != Some(Caveat::Restore)) {
        let edits = || finding.check.edits(cx.cluster).into_iter().find(|it| clears(cx, request, finding, it));
        finding.edit = class_edit(cx, request, finding).map(|edit| vec![edit]).or_else(edits).unwrap_or_default();
    }
    judgement
}

fn class_edit(cx: Context, request: &PodRequest, finding: &Finding) -> Option<Edit> {
    let claim = finding.claim()?;
    let wants_any_volume = claim.volume_name.is_none() && claim.selector.is_none();
    let lacks_modes = finding.facts::<ModesRefused>().is_some_and(|it| matches!(it.limit, Limit::Only(_)))
        || finding.facts::<VolumeMismatch>().is_some_and(|it| wants_any_volume && it.misses.contains(&Miss::Modes));
    let choices = match lacks_modes {
        true => classes_that_share(cx, claim),
        false if finding.facts::<ClassMissing>().is_some() || finding.facts::<NoVolumes>().is_some() => {
            classes_in_place_of(cx, claim)
        }
        false => return None,
    };
    choices.into_iter().find_map(|ClassChoice { mut classes, is_sure }| {
        classes.retain(|class| clears(cx, request, finding, &[Edit::Class(class.clone())]));
        match classes.as_slice() {
            [] => None,
            [only] if is_sure => Some(Edit::Class(only.clone())),
            _ => Some(Edit::ClassAmong { classes, are_suitable: is_sure }),
        }
    })
}

fn clears(cx: Context, request: &PodRequest, finding: &Finding, edit: &[Edit]) -> bool {
    let (mut request, mut claim) = (request.clone(), finding.claim().map(|claim| Claim::clone(claim)));
    edit.iter().for_each(|change| apply(change, &mut request.pod, claim.as_mut()));
    let is_claim_edited = claim.as_ref() != finding.claim().map(Arc::as_ref);
    if let Some(claim) = claim.filter(|_| is_claim_edited) {
        request.claims.insert(0, Arc::new(claim.instantiate(claim.key.clone(), None)));
    }
    let is_about_it = |other: &Finding| other.claim().map(|it| &it.key) == finding.claim().map(|it| &it.key);
    !edit.is_empty()
        && cx.spend(request.volumes().len() * 10)
        && !pod_findings(cx, &request, claims_of(cx, &request))
            .iter()
            .any(|other| other.repeats(finding) || is_claim_edited && other.is_lasting() && is_about_it(other))
}

fn apply(change: &Edit, pod: &mut Pod, claim: Option<&mut Claim>) {
    match (change.clone(), claim) {
        (Edit::Modes(modes), Some(claim)) => claim.modes = modes,
        (Edit::Size(size), Some(claim)) => claim.request = size,
        (Edit::VolumeMode(mode), Some(claim)) => claim.volume_mode = mode,
        (Edit::Class(class), Some(claim)) => claim.class = Some(class),
        (Edit::AttributesClass(class), Some(claim)) => claim.attributes_class = class,
        (Edit::VolumeName(name), Some(claim)) => claim.volume_name = name,
        (Edit::NoSelector, Some(claim)) => claim.selector = None,
        (Edit::NoBindingMarks, Some(claim)) => (claim.bind_completed, claim.selected_node) = (false, None),
        (Edit::NodeName(name), _) => pod.node = Some(name),
        (Edit::Hostname(name), _) => {
            Arc::make_mut(&mut pod.spec).node_selector = pod.spec.node_selector.with(&label::HOSTNAME.into(), &name);
            pod.node = None;
        }
        (Edit::Tolerate(taint), _) => {
            let toleration = Toleration { value: Some(taint.value), ..Toleration::of_key(taint.key, taint.effect) };
            Arc::make_mut(&mut pod.spec).tolerate([toleration]);
        }
        (Edit::Label { from, to }, _) => {
            let others = pod.spec.node_selector.without(&from.0);
            Arc::make_mut(&mut pod.spec).node_selector = others.pairs().iter().cloned().chain(to).collect();
        }
        (Edit::ClaimName { from, to }, _) => {
            let from = Source::Claim(from);
            for volume in Arc::make_mut(&mut pod.spec).volumes.iter_mut().filter(|it| it.source == from) {
                volume.source = Source::Claim(to.clone());
            }
        }
        _ => {}
    }
}
