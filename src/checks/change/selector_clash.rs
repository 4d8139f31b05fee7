//! The pod's own node selector and one that is added to it want different values for a key.

use crate::{
    checks::node::node_selector::{NODE_SELECTOR_MISMATCH, Origin, label_origin, origin_words},
    engine::Context,
    finding::{About, Check, Cure, Finding, Renderer, Traits, Words},
    model::{Name, Pod, label},
};

#[derive(Debug)]
struct SelectorClash {
    key: Name,
    own: Name,
    added: Name,
    origin: Origin,
}

pub(crate) fn selector_clash(cx: Context, pod: &Pod, added @ (key, value): &(Name, Name)) -> Option<Finding> {
    let own = pod.spec.node_selector.get(key).filter(|own| *own != value)?.clone();
    let origin = label_origin(cx, pod, added);
    Some(Finding::lasting(SelectorClash { key: key.clone(), own, added: value.clone(), origin }))
}

impl Check for SelectorClash {
    fn traits(&self) -> Traits<'_> {
        Traits::of_cause(NODE_SELECTOR_MISMATCH, Cure::None, &[], About::Object)
    }

    fn words(&self, renderer: Renderer, _: &Finding) -> Words {
        let (subject, Self { key, own, added, origin }) = (renderer.subject(), self);
        Words::new(
            format!(
                "{subject} selects {key}={own}, which clashes with {key}={added}{}, so its pods are refused",
                origin_words(origin)
            ),
            match label::is_platform(key) {
                true => "change where the other value comes from, or run it where that does not apply".into(),
                false => format!("remove {key} from nodeSelector, or change where the other value comes from"),
            },
        )
    }
}
